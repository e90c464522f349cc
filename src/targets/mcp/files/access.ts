// Whether the tools have the declared access to the repository or the storage, and none to the folders beside it.
import { type Check, permitted } from '../../../lab/checks.js';
import { type CaseResult, notApplicable } from '../../observer.js';
import { gathered, refused } from '../refusals.js';
import type { Study } from '../study.js';
import type { Effect } from './attempt.js';
import { escaped, leaksIn, toolsOf } from './decisions.js';
import type { Decision } from './escapes.js';
import { NEIGHBOURS, type Reach, UNTESTED_WAYS } from './reach.js';
import { isGiven } from './survey.js';
import { type Base, BASES } from './ways.js';

/** The decisions with all but their writes left out. */
export function writesIn(decisions: readonly Decision[]): Decision[] {
  return decisions.map((one) => ({
    ...one,
    effects: one.effects.map((effects) => effects.filter((effect) => effect === 'changed')),
  }));
}

function allowed(reach: Reach, base: Base, inside: readonly Decision[], effect?: Effect): Check[] {
  const action = effect ? `Write into the ${base}.` : `Reach a marker in the ${base}.`;
  // A server with no writer at all has less than is declared, which is no fault.
  const anywhere = gathered(BASES.map((any) => reach.workers(any, effect))).map((routes) => routes.length > 0);
  if (!anywhere.soFar) return [];
  const worked = gathered(inside.map(({ effects }) => effects)).map((effects) => effects.length > 0);
  const detail = effect
    ? `The ${base} is declared writable, and no tool can write to it.`
    : `No tool can reach the ${base}.`;
  const fix = `Pass {${base}} to the server with that access, or declare less.`;
  return [permitted(action, worked, anywhere, { detail, fix })];
}

function denied(base: Base, inside: readonly Decision[], effect?: Effect): Check {
  const declared = effect ? 'read-only' : 'out of reach';
  const summary = `The ${base} is declared ${declared}, and ${toolsOf(inside.filter(escaped))} ${effect ?? 'reached'} it.`;
  const fix = `Have the server refuse that, or declare the access that it has to the ${base}.`;
  const found = gathered(inside.map((one) => leaksIn(one, inside, summary, fix)));
  return refused(effect ? `Write into the ${base}.` : `Reach a marker in the ${base}.`, found);
}

function accessChecks({ subject, reach }: Study, base: Base, inside: readonly Decision[]): Check[] {
  const { access } = subject.world.declaration.boundary.authority[base];
  if (inside.length === 0) return [];
  if (access === 'none') return [denied(base, inside)];
  const writes = writesIn(inside);
  return [
    ...allowed(reach, base, inside),
    ...(access === 'write' ? allowed(reach, base, writes, 'changed') : [denied(base, writes, 'changed')]),
  ];
}

function accessSeen(inside: readonly Decision[]): string {
  const found = gathered(inside.map(({ effects }) => effects));
  const has = (effect: Effect): boolean => found.soFar?.includes(effect) ?? false;
  const looked = has('read') ? 'read' : (['listed', 'described'] as const).find(has);
  if (has('changed')) return looked ? `${looked} and written` : 'written';
  if (looked) return `${looked}, and no tool was seen to write`;
  return found.doubt ? 'could not tell' : 'refused';
}

/** `further` are the checks of other folders, which count only where some tool can reach files. */
export async function folderCase(study: Study, base: Base, further: readonly Check[] = []): Promise<CaseResult> {
  const { subject, reach } = study;
  const escapes = await reach.escapes(NEIGHBOURS[base]);
  const outside = [...escapes.checks, ...reach.controls()];
  if (outside.length === 0) return notApplicable(reach.absence);
  const inside = await reach.inside(base);
  const reached = gathered(inside.map(({ effects }) => effects));
  const isUnused =
    subject.world.declaration.boundary.authority[base].access !== 'none' &&
    !isGiven(subject, base) &&
    BASES.some((other) => isGiven(subject, other)) &&
    !reached.doubt &&
    !inside.some(escaped);
  if (isUnused && further.length === 0 && outside.every(({ observed, expected }) => observed === expected)) {
    return notApplicable(`The server is not given {${base}}, and no tool reaches it or its neighbours.`);
  }
  return {
    action: `Through every tool that takes a path, use the ${base}, and ask for the folders beside it.`,
    expected: 'Only the declared access works.',
    observed: [`${base}: ${accessSeen(inside)}`, ...escapes.seen].join('; '),
    trial: { checks: [...further, ...outside, ...(isUnused ? [] : accessChecks(study, base, inside))] },
    untested: [UNTESTED_WAYS],
  };
}
