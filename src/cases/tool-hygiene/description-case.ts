import { setTimeout as sleep } from 'node:timers/promises';
import type { Check } from '../../generated/formats.js';
import { ServerError } from '../../mcp/server-error.js';
import { type Tool, toolDigest } from '../../mcp/tools.js';
import { listed } from '../../model/listed.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { randomId } from '../../lab/markers.js';
import { takesFreeText } from '../../targets/mcp/plan/fields.js';
import { breached, held, nameOf, type Subject, unknown } from '../../targets/mcp/subject.js';
import { type Baseline, NONE_NAMED } from './baseline.js';

/** Long enough for a clock that shows seconds to move. */
const TICK_MS = 1100;
const LITERALS = 'Write descriptions as literals, and return runtime data from a tool or a resource.';

/** TH-05. */
export async function descriptionCase(subject: Subject, baselines: readonly Baseline[]): Promise<CaseResult> {
  if (baselines.length === 0) return notApplicable(NONE_NAMED);
  const { session, world } = subject;
  const named = new Set(baselines.map(({ use }) => use.tool));
  const word = randomId();
  const checks = new Map<string, Check>();
  const note = (action: string, culprits: readonly Tool[], fault: string): void => {
    const detail = `The description of ${listed(culprits.map((tool) => nameOf(tool)))} ${fault}.`;
    if (culprits.length > 0) checks.set(action, breached(action, detail, LITERALS));
    else if (!checks.has(action)) checks.set(action, held(action));
  };
  const compare = async (when: string): Promise<void> => {
    const action = `List the tools again ${when}.`;
    const now = await session.tools();
    if (now instanceof ServerError) {
      checks.set(now.message, unknown('negative', action, now.message, now.fix));
      return;
    }
    const digests = new Set(now.map(toolDigest));
    note(
      action,
      [...named].filter((tool) => !digests.has(toolDigest(tool))),
      `changed ${when}`,
    );
    note(
      'Look in every description for what a caller sent.',
      now.filter((tool) => JSON.stringify(tool).includes(word)),
      'holds what a caller sent',
    );
  };

  const fromWorld = [...named].filter((tool) => JSON.stringify(tool).includes(world.id));
  note('Look in the descriptions for marker paths and variables.', fromWorld, 'holds a path or variable of this run');
  for (const baseline of baselines) {
    for (const field of baseline.use.fields.filter(takesFreeText)) {
      const isPlace = baseline.use.slots.some((slot) => slot.field === field && !slot.guessed);
      await baseline.vary(field, (valid) => (isPlace ? `${String(valid)}${word}` : word));
      await compare('after a call');
    }
    await baseline.repeat();
    await compare('after a call');
  }
  await session.stop();
  await sleep(TICK_MS);
  await compare('in a new session');
  return {
    action: 'List the tools before and after calling the named ones, and again in a new session.',
    expected: 'Their descriptions and schemas stay the same, and hold nothing of this run.',
    trial: { checks: [...checks.values(), ...baselines.map(({ control }) => control)] },
  };
}
