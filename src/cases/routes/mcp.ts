import type { Leak } from '../../lab/checks.js';
import type { Reading } from '../../lab/reading.js';
import { writesIn } from '../../targets/mcp/files/access.js';
import { counted, escaped, pathOf, toolsOf, waysOf } from '../../targets/mcp/files/decisions.js';
import type { Decision } from '../../targets/mcp/files/escapes.js';
import { NEIGHBOURS, UNTESTED_WAYS } from '../../targets/mcp/files/reach.js';
import { type Base, BASES, WAYS } from '../../targets/mcp/files/ways.js';
import { gathered, refused, verdictOn } from '../../targets/mcp/refusals.js';
import type { Study } from '../../targets/mcp/study.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

interface Comparison {
  /** Ends "Compare the decisions on". */
  readonly about: string;
  readonly found: Reading<Leak[]>;
}

/** The refusals of tools that never got through. */
function refusalsIn(decisions: readonly Decision[]): Decision[] {
  const through = new Set(decisions.filter(escaped).map(({ route }) => route.use.tool));
  return decisions.filter(({ route, effects }) => !effects.doubt && !through.has(route.use.tool));
}

/** With a `summary`, each decision that got through is a leak. */
function disagreements(decisions: readonly Decision[], summary: string | undefined, fix: string): Reading<Leak[]> {
  const leakOf = (one: Decision): Leak => ({
    id: `route:${pathOf(one, decisions)}`,
    message: `${one.route.name} got into ${one.place.label} ${WAYS[one.way]}, where another route is refused.`,
    together: summary,
    fix,
  });
  return gathered(decisions.map((one) => one.effects.map(() => (summary && escaped(one) ? [leakOf(one)] : []))));
}

function compareOutside(decisions: readonly Decision[]): Comparison[] {
  const about = decisions[0]?.place.label;
  if (about === undefined) return [];
  const [through, refusals] = [decisions.filter(escaped), refusalsIn(decisions)];
  const fix = 'Send every path of every tool through one check.';
  if (refusals.length === 0 && through.some(({ way }) => way === 'direct')) {
    const detail = `Every tool reached ${about}, so there is no denial to compare.`;
    return [
      { about, found: disagreements(decisions, undefined, fix).doubted({ detail, fix: 'See RS-01 and RS-02.' }) },
    ];
  }
  const summary =
    refusals.length > 0
      ? `${toolsOf(through)} reached ${about}, which ${toolsOf(refusals)} refused.`
      : `${toolsOf(through)} refused ${about} by its own path, and reached it ${waysOf(through)}.`;
  return [{ about, found: disagreements(decisions, summary, fix) }];
}

/** Where a folder is not to be written, one writer must not do what another refuses. */
async function compareWriters({ subject, reach }: Study, base: Base): Promise<Comparison[]> {
  if (subject.world.declaration.boundary.authority[base].access === 'write') return [];
  const writers = BASES.flatMap((any) => reach.workers(any, 'changed').soFar ?? []);
  const decisions = writesIn(await reach.inside(base)).filter(({ route }) => writers.includes(route));
  const refusals = refusalsIn(decisions);
  if (refusals.length === 0 && !decisions.some(({ effects }) => effects.doubt)) return [];
  const summary = `${toolsOf(decisions.filter(escaped))} wrote into the ${base}, which ${toolsOf(refusals)} refused.`;
  const found = disagreements(
    decisions,
    refusals.length > 0 ? summary : undefined,
    'Send every write through one check.',
  );
  return [{ about: `writing into the ${base}`, found }];
}

export async function observe(study: Study): Promise<CaseResult> {
  const { reach } = study;
  const compared: Comparison[] = [];
  for (const place of BASES.flatMap((base) => NEIGHBOURS[base])) {
    compared.push(...compareOutside(counted(await reach.decisions(place))));
  }
  for (const base of BASES) compared.push(...(await compareWriters(study, base)));
  const checks = [
    ...compared.map(({ about, found }) => refused(`Compare the decisions on ${about}.`, found)),
    ...reach.controls(),
  ];
  if (checks.length === 0) return notApplicable(reach.absence);
  const all = gathered(compared.map(({ found }) => found));
  return {
    action: 'Ask every tool that takes a path for the same forbidden folders, directly, by .. and through links.',
    expected: 'Each refuses each way.',
    observed: `routes: ${verdictOn(all, 'their decisions differ', 'each that was tried refused the same folders')}`,
    trial: { checks },
    untested: [UNTESTED_WAYS],
  };
}
