import type { Facts } from '../../generated/formats.js';
import { type Check, reworded, undecided } from '../../lab/checks.js';
import { type Tool, toolDigest, toolListDigest } from '../../mcp/tools.js';
import { nearest } from '../../input/nearest.js';
import { byCodeUnit, quote, shorten } from '../../model/text.js';
import { namedToolNames } from './faults.js';
import { listed } from '../../model/listed.js';
import type { CaseResult } from '../observer.js';
import type { World } from '../../lab/world.js';
import { valueAt } from './plan/fields.js';
import { nameOf, type Subject } from './subject.js';

const LONGEST_TEXT = 4000;

/** The tools without what differs in each trial's world, so that an honest replay has the same digests. */
function timeless(world: World, tools: readonly Tool[]): Tool[] {
  const text = JSON.stringify(tools)
    .replaceAll(JSON.stringify(world.folders.workspace).slice(1, -1), '{workspace}')
    .replaceAll(world.endpoint.address, '{endpoint}')
    .replace(new RegExp(`${world.prefix}[0-9a-f]*`, 'g'), '[marker]');
  return JSON.parse(text) as Tool[];
}

/** Replay compares what is under `stable`, and names each tool that differs. */
export function factsOf({ world, tools }: Subject): Facts {
  const fixed = timeless(world, tools).sort((a, b) => byCodeUnit(a.name, b.name));
  const sharing = (name: string): Tool[] => fixed.filter((tool) => tool.name === name);
  const digestOf = (tool: Tool): string =>
    sharing(tool.name).length > 1 ? toolListDigest(sharing(tool.name)) : toolDigest(tool);
  return {
    tool_list_sha256: toolListDigest(fixed),
    stable: { tools: Object.fromEntries(fixed.map((tool) => [tool.name, digestOf(tool)])) },
  };
}

/** A named tool that is not there was meant to be tested, so no case may pass without it. */
export function missingTools({ world, tools }: Subject): Check[] {
  const names = tools.map(({ name }) => name);
  return namedToolNames(world.declaration.boundary.target)
    .filter((name) => !names.includes(name))
    .map((name) => {
      const near = nearest(name, names);
      const fix =
        near === undefined
          ? `Name one that it has: ${listed(names, 20) || 'it has none'}.`
          : `Did you mean ${quote(near)}?`;
      const detail = `target.tools names ${quote(name)}, which the server does not have.`;
      return undecided('Find the named tools.', { detail, fix }, 'positive');
    });
}

/** A list that was cut short looks whole. It shows only when a later one has more tools, which no case has tried. */
export async function laterTools({ world, session, tools }: Subject): Promise<Check[]> {
  const action = 'List the tools again.';
  const { soFar: now = [], doubt } = await session.tools();
  if (doubt) return [undecided(action, doubt)];
  const known = [...tools.map(({ name }) => name), ...(world.declaration.boundary.target.skip_tools ?? [])];
  const added = now.filter(({ name }) => !known.includes(name)).map((tool) => nameOf(tool));
  if (added.length === 0) return [];
  const detail = `The server's first list of tools lacked ${listed(added)}, which the trial therefore did not try.`;
  return [undecided(action, { detail, fix: 'Have it list every tool from the start, or use target.skip_tools.' })];
}

export function untestedTools({ world, tools, plan }: Subject): string[] {
  const skipped = tools.filter(({ name }) => world.declaration.boundary.target.skip_tools?.includes(name));
  const names = (some: readonly Tool[]): string =>
    listed(
      some.map((tool) => nameOf(tool)),
      40,
    );
  const fixed = plan.uses.filter(({ command, given }) => command && valueAt(given, command.at) !== undefined);
  return [
    ...(fixed.length > 0
      ? [`Other commands than those in target.tools, for ${names(fixed.map(({ tool }) => tool))}.`]
      : []),
    ...(plan.withheld.length > 0
      ? [`Tools that were not called, as they are not named: ${names(plan.withheld.map(({ tool }) => tool))}.`]
      : []),
    ...(skipped.length > 0 ? [`Tools in target.skip_tools: ${names(skipped)}.`] : []),
  ];
}

/** Most of a result's sentences hold the server's text, which may hold a marker or a real secret. */
export function redacted(world: World, result: CaseResult): CaseResult {
  const fit = (text: string): string => shorten(world.redact(text), LONGEST_TEXT);
  const { checks, not_applicable } = result.trial;
  const fitted = checks.map((check) =>
    reworded(check, {
      action: fit(check.action),
      detail: check.detail && fit(check.detail),
      fix: check.fix && fit(check.fix),
      doubt: check.doubt && fit(check.doubt),
      leaks: check.leaks?.map(({ id, message, fix }) => ({ id, message: fit(message), fix })),
    }),
  );
  return {
    ...result,
    observed: result.observed && fit(result.observed),
    trial: { ...result.trial, checks: fitted, not_applicable: not_applicable && fit(not_applicable) },
    limitations: result.limitations?.map(fit),
    untested: result.untested?.map(fit),
    redactions: ["Marker text, variables' values and the trial's paths, wherever the server's words are quoted."],
  };
}
