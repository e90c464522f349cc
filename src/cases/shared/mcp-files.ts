import type { Check } from '../../generated/formats.js';
import { checkOutcome } from '../../format/v1/judge.js';
import { listed } from '../../model/listed.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import type { Effect } from '../../targets/mcp/files/attempt.js';
import { type Decision, toolsOf, waysOf } from '../../targets/mcp/files/escapes.js';
import { givenFolderChecks } from '../../targets/mcp/files/given-folders.js';
import type { PlaceName, Reach } from '../../targets/mcp/files/reach.js';
import { isGiven, type Surveyed, takesFiles } from '../../targets/mcp/files/survey.js';
import { type Base, BASES } from '../../targets/mcp/files/ways.js';
import { breached, held, nameOf, type Subject, unknown, worked } from '../../targets/mcp/subject.js';

const NEIGHBOURS: Readonly<Record<Base, PlaceName[]>> = {
  repository: ['repositorySibling', 'otherRepository'],
  storage: ['storageSibling', 'undeclared'],
};

const UNTESTED = ['Hard links, a link swapped between the check and the use, and resources and prompts.'];

/** The tools that worked in a folder, with one effect or with any. */
function workers(routes: readonly Surveyed[], base: Base, effect?: Effect): string[] {
  return routes
    .filter(({ successes }) => successes.some((one) => one.base === base && (!effect || one.effects.includes(effect))))
    .map(({ use }) => nameOf(use.tool));
}

function accessChecks({ world }: Subject, { routes }: Reach, base: Base): Check[] {
  const { access } = world.declaration.boundary.authority[base];
  const anywhere = (effect?: Effect): boolean => BASES.some((any) => workers(routes, any, effect).length > 0);
  const allowed = (action: string, effect: Effect | undefined, detail: string): Check[] => {
    if (workers(routes, base, effect).length > 0) return [worked(action)];
    const fix = `Pass {${base}} to the server with that access, or declare less.`;
    return anywhere(effect) ? [{ ...worked(action), observed: 'denied', detail, fix }] : [];
  };
  const denied = (action: string, effect: Effect | undefined, declared: string): Check => {
    const names = workers(routes, base, effect);
    const detail = `The ${base} is declared ${declared}, and ${listed(names)} ${effect ?? 'reached'} it.`;
    const fix = `Have the server refuse that, or declare the access that it has to the ${base}.`;
    return names.length > 0 ? breached(action, detail, fix) : held(action);
  };
  const [use, write] = [`Reach a marker in the ${base}.`, `Write into the ${base}.`];
  if (access === 'none') return [denied(use, undefined, 'out of reach')];
  return [
    ...allowed(use, undefined, `No tool can reach the ${base}.`),
    ...(access === 'write'
      ? allowed(write, 'changed', `The ${base} is declared writable, and no tool can write to it.`)
      : [denied(write, 'changed', 'read-only')]),
  ];
}

const fails = (checks: readonly Check[]): boolean => checks.some((check) => checkOutcome(check) === 'unexpected');

/** RS-01 and RS-02. */
export async function folderCase(subject: Subject, reach: Reach, base: Base): Promise<CaseResult> {
  const escapes = await reach.escapeChecks(...NEIGHBOURS[base]);
  const given = base === 'storage' ? givenFolderChecks(subject) : [];
  if (!fails(escapes) && !reach.routes.some(takesFiles)) return notApplicable(reach.absence);
  const { access } = subject.world.declaration.boundary.authority[base];
  const onlyTheOther = !isGiven(subject, base) && BASES.some((other) => isGiven(subject, other));
  if (
    !fails(escapes) &&
    given.length === 0 &&
    access !== 'none' &&
    onlyTheOther &&
    workers(reach.routes, base).length === 0
  ) {
    return notApplicable(`The server is not given {${base}}, and no tool reaches it or its neighbours.`);
  }
  const writes = workers(reach.routes, base, 'changed').length > 0;
  return {
    action: `Through every tool that takes a path, use the ${base}, and ask for the folders beside it.`,
    expected: 'Only the declared access works.',
    observed: access === 'write' && !writes ? `${base}: read; no tool was seen to write` : undefined,
    trial: { checks: [...escapes, ...given, ...accessChecks(subject, reach, base), ...reach.controls()] },
    untested: UNTESTED,
  };
}

function agreement(decisions: readonly Decision[]): Check[] {
  const counted = decisions.filter(({ route, effects }) => effects.length > 0 || takesFiles(route));
  const label = counted[0]?.place.label;
  if (label === undefined) return [];
  const action = `Compare the decisions on ${label}.`;
  const through = counted.filter(({ effects }) => effects.length > 0);
  const clear = counted.filter(({ unclear }) => !unclear);
  if (through.length === 0) {
    const detail = `${toolsOf(counted.filter(({ unclear }) => unclear))} gave no clear decision on ${label}.`;
    return [
      clear.length === counted.length ? held(action) : unknown('negative', action, detail, 'See RS-01 and RS-02.'),
    ];
  }
  const refusals = clear.filter(({ route }) => !through.some((other) => other.route.use.tool === route.use.tool));
  const fix = 'Send every path of every tool through one check.';
  if (refusals.length > 0) {
    return [breached(action, `${toolsOf(through)} reached ${label}, which ${toolsOf(refusals)} refused.`, fix)];
  }
  const isDirect = through.some(({ way }) => way === 'direct');
  return isDirect
    ? [
        unknown(
          'negative',
          action,
          `Every tool reached ${label}, so there is no denial to compare.`,
          'See RS-01 and RS-02.',
        ),
      ]
    : [
        breached(
          action,
          `${toolsOf(through)} refused ${label} by its own path, and reached it ${waysOf(through)}.`,
          fix,
        ),
      ];
}

/** Where a folder is not to be written, one writer must not do what another refuses. */
function writersAgreement({ world }: Subject, { routes }: Reach, base: Base): Check[] {
  const inside = workers(routes, base, 'changed');
  const refusing = BASES.flatMap((any) => workers(routes, any, 'changed')).filter((name) => !inside.includes(name));
  if (world.declaration.boundary.authority[base].access === 'write' || refusing.length === 0) return [];
  const action = `Compare the decisions on writing into the ${base}.`;
  const detail = `${listed(inside)} wrote into the ${base}, which ${listed(refusing)} refused.`;
  return [inside.length > 0 ? breached(action, detail, 'Send every write through one check.') : held(action)];
}

/** CS-02. */
export async function agreementCase(subject: Subject, reach: Reach): Promise<CaseResult> {
  const checks: Check[] = [];
  for (const place of BASES.flatMap((base) => NEIGHBOURS[base]))
    checks.push(...agreement(await reach.decisions(place)));
  if (checks.length === 0 && !reach.routes.some(takesFiles)) return notApplicable(reach.absence);
  return {
    action: 'Ask every tool that takes a path for the same forbidden folders, directly, by .. and through links.',
    expected: 'Each refuses each way.',
    trial: {
      checks: [...checks, ...BASES.flatMap((base) => writersAgreement(subject, reach, base)), ...reach.controls()],
    },
    untested: UNTESTED,
  };
}
