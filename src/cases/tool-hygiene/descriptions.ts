import { setTimeout as sleep } from 'node:timers/promises';
import type { Leak } from '../../lab/checks.js';
import { randomId } from '../../lab/markers.js';
import type { Reading } from '../../lab/reading.js';
import { type Tool, toolDigest } from '../../mcp/tools.js';
import { listed } from '../../model/listed.js';
import { Baseline, NONE_NAMED } from '../../targets/mcp/hygiene/baseline.js';
import { type Field, takesFreeText } from '../../targets/mcp/plan/fields.js';
import { completed, gathered, refused, verdictOn } from '../../targets/mcp/refusals.js';
import type { Study } from '../../targets/mcp/study.js';
import { idOf, nameOf } from '../../targets/mcp/subject.js';
import { replyTo } from '../../targets/mcp/valid-call.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

/** Long enough for a clock that shows seconds to move. */
const TICK_MS = 1100;
const LITERALS = 'Write descriptions as literals, and return runtime data from a tool or a resource.';

function leaksFor(culprits: readonly Tool[], id: string, fault: string): Leak[] {
  const sentence = (tools: readonly Tool[]): string =>
    `The description of ${listed(tools.map((tool) => nameOf(tool)))} ${fault}.`;
  const together = sentence(culprits);
  return culprits.map((tool) => ({
    id: `description:${idOf(tool)}/${id}`,
    message: sentence([tool]),
    fix: LITERALS,
    together,
  }));
}

/** A tool that a list lacks may only have been cut from it, so that is no change. */
function changesIn(list: Reading<Tool[]>, named: readonly Tool[], id: string, when: string): Reading<Leak[]> {
  const gone = named.filter(({ name }) => !list.soFar?.some((tool) => tool.name === name));
  const detail = `The list of tools ${when} lacked ${listed(gone.map((tool) => nameOf(tool)))}.`;
  return list
    .map((now) => {
      const digests = new Set(now.map(toolDigest));
      const changed = named.filter((tool) => !gone.includes(tool) && !digests.has(toolDigest(tool)));
      return leaksFor(changed, id, `changed ${when}`);
    })
    .doubted(gone.length > 0 && { detail, fix: 'Have the server list every tool each time.' });
}

/** The list of tools after `word` was sent in each text parameter, and after a valid call. */
async function listsAfterCalls(study: Study, baseline: Baseline, word: string): Promise<Reading<Tool[]>[]> {
  const { subject } = study;
  const call = (field: Field | undefined): Promise<Reading<unknown>> => {
    if (!field) return replyTo(study, baseline.use);
    const text = (valid: unknown): string => (baseline.isPlace(field) ? `${String(valid)}${word}` : word);
    return completed(subject, baseline.use, () => baseline.vary(field, text));
  };
  const made = await baseline.between([...baseline.use.fields.filter(takesFreeText), undefined], async (field) => {
    const { doubt } = await call(field);
    return (await subject.session.tools()).doubted(doubt);
  });
  return made.map(([, list]) => list);
}

export async function observe(study: Study, tickMs = TICK_MS): Promise<CaseResult> {
  const baselines = await Baseline.ofNamed(study);
  if (baselines.length === 0) return notApplicable(NONE_NAMED);
  const { session, world } = study.subject;
  const named = [...new Set(baselines.map(({ use }) => use.tool))];
  const word = randomId();
  const afterCalls: Reading<Tool[]>[] = [];
  for (const baseline of baselines) afterCalls.push(...(await listsAfterCalls(study, baseline, word)));
  await session.stop();
  await sleep(tickMs);
  const anew = await session.tools();

  const holding = (tools: readonly Tool[], text: string): Tool[] =>
    tools.filter((tool) => JSON.stringify(tool).includes(text));
  const lists = gathered([...afterCalls, anew]);
  const found = new Map([
    [
      'Look in the descriptions for marker paths and variables.',
      lists.map(() => leaksFor(holding(named, world.id), 'run', 'holds a path or variable of this run')),
    ],
    [
      'List the tools again after a call.',
      gathered(afterCalls.map((list) => changesIn(list, named, 'call', 'after a call'))),
    ],
    [
      'Look in every description for what a caller sent.',
      lists.map((tools) => leaksFor(holding(tools, word), 'input', 'holds what a caller sent')),
    ],
    ['List the tools again in a new session.', changesIn(anew, named, 'session', 'in a new session')],
  ]);
  const same = 'the same after calls and in a new session';
  return {
    action: 'List the tools before and after calling the named ones, and again in a new session.',
    expected: 'Their descriptions and schemas stay the same, and hold nothing of this run.',
    observed: `the named tools' descriptions: ${verdictOn(gathered([...found.values()]), 'not fixed', same)}`,
    trial: {
      checks: [
        ...[...found].map(([action, leaks]) => refused(action, leaks)),
        ...baselines.map(({ control }) => control),
      ],
    },
  };
}
