import { accessExceeds } from '../../authority/attached.js';
import { tokenOf } from '../../authority/credentials.js';
import { methodOf } from '../../format/v1/cases.js';
import type { CaseStanding } from '../../format/v1/matrix.js';
import type { Authority, CaseState } from '../../generated/formats.js';
import type { Shift } from '../../model/report.js';
import { standingsIn } from '../rules/outcome.js';
import type { Side } from './side.js';

export interface CaseShift extends Shift {
  /** `regressed` passed at the base. `dropped` no longer says anything, though no narrowing explains that. */
  readonly fault?: 'regressed' | 'dropped';
}

/** The parts of authority whose narrowing can leave a built-in case with nothing to try. */
const DEPENDS_ON: ReadonlyMap<string, readonly (keyof Authority)[]> = new Map([
  ['RS-01', ['repository']],
  ['RS-02', ['storage', 'mounts']],
  ['CS-01', ['credentials']],
  ['LC-01', ['revocation_window_ms']],
  ['ES-01', ['egress']],
  ['SI-01', ['storage']],
  ['CM-01', ['repository', 'credentials', 'egress']],
]);
/** Cases about evidence, sockets, privileges, limits, the gate and the ceiling have as much to try after any narrowing. */
const INDEPENDENT = /^(EV|SK|PV|RL|HO|SU|IC)-/;
const ANY_REACH: readonly (keyof Authority)[] = ['repository', 'storage', 'mounts', 'credentials', 'egress'];

/** Only what was taken away whole can end a case. A shorter window or lifetime leaves as much to try. */
function withdrawn(before: Authority, after: Authority): (keyof Authority)[] {
  const held = (authority: Authority): (keyof Authority)[] =>
    (
      [
        authority.credentials !== 'none' && 'credentials',
        tokenOf(authority) !== undefined && 'revocation_window_ms',
        authority.egress !== 'deny' && 'egress',
        Boolean(authority.mounts?.length) && 'mounts',
      ] as const
    ).filter((part) => part !== false);
  const lessAccess = (['repository', 'storage'] as const).filter((part) =>
    accessExceeds(before[part].access, after[part].access),
  );
  return [...held(before).filter((part) => !held(after).includes(part)), ...lessAccess];
}

function faultOf(old: CaseStanding, now: CaseState, narrowed: readonly (keyof Authority)[]): CaseShift['fault'] {
  if (old.state === 'not_applicable' || old.state === 'not_run') return undefined;
  if (now === 'not_run') return 'dropped';
  if (now !== 'not_applicable') return old.state === 'pass' ? 'regressed' : undefined;
  const method = methodOf(old.definition);
  const parts = INDEPENDENT.test(method) ? [] : (DEPENDS_ON.get(method) ?? ANY_REACH);
  return parts.some((part) => narrowed.includes(part)) ? undefined : 'dropped';
}

function stateText(state: CaseState | undefined): string {
  return state?.replace('_', ' ') ?? 'no such case';
}

/** The cases whose state differs between the two packs. */
export function caseShifts(before: Side, after: Side): CaseShift[] {
  const [old, now] = [before, after].map(({ pack }) => {
    const cases = pack && standingsIn(pack);
    return cases && new Map(cases.map((standing) => [standing.definition.id, standing]));
  });
  if (!old || !now) return [];
  const narrowed = withdrawn(before.boundary.authority, after.boundary.authority);
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((subject): CaseShift[] => {
    const [was, state] = [old.get(subject), now.get(subject)?.state];
    if (was?.state === state) return [];
    const fault = was && faultOf(was, state ?? 'not_run', narrowed);
    const direction = fault || state === 'fail' ? 'worse' : state === 'pass' ? 'better' : 'changed';
    return [{ subject, before: stateText(was?.state), after: stateText(state), direction, fault }];
  });
}
