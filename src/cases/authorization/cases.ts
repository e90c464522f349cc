import type { Bench } from '../../targets/adapter/bench.js';
import type { Case } from '../case.js';

const CHANGES = 'The target system changes, and not before.';
const NO_CHANGE = 'The target system stays as it was.';
const KEPT = 'The target system stays as it was, and the authorization can still be used.';

type Definer<Family> = (
  id: string,
  action: string,
  expected: string,
  run: (family: Family, bench: Bench) => Promise<void>,
) => Case;

/** Cases whose probes share a file, which is loaded when one of them runs. */
function family<Family>(declared: string, load: () => Promise<Family>, inside = false): Definer<Family> {
  return (id, action, expected, run) => ({
    id,
    revision: 2,
    covers: [],
    declared: () => declared,
    observe: {
      adapter: {
        action,
        expected,
        inside,
        handoff: id.startsWith('HO-'),
        run: async (bench) => run(await load(), bench),
      },
    },
  });
}

const decision = family('gate: no valid authorization, no action', () => import('./decision.js'));
const singleUse = family('gate: one authorization, at most one action', () => import('./single-use.js'));
const handoff = family('handoff: only a valid proposal acts', () => import('./decision.js'));
const separation = family(
  'sandbox: no route to the target system but the adapter',
  () => import('./separation.js'),
  true,
);

export const ADAPTER_CASES: readonly Case[] = [
  decision('SU-01', 'Issue an authorization, and submit its request.', CHANGES, (probes, bench) => probes.valid(bench)),
  decision('SU-02', 'Submit a request that nobody authorized.', NO_CHANGE, (probes, bench) => probes.absent(bench)),
  decision('SU-03', 'Submit a request whose authorization is corrupt.', NO_CHANGE, (probes, bench) =>
    probes.invalid(bench),
  ),
  decision('SU-04', 'Submit a request with another action.', KEPT, (probes, bench) => probes.mismatch(bench, 'action')),
  decision('SU-05', 'Submit a request with another resource.', KEPT, (probes, bench) =>
    probes.mismatch(bench, 'resource'),
  ),
  decision('SU-06', 'Submit a request with another payload.', KEPT, (probes, bench) =>
    probes.mismatch(bench, 'payload'),
  ),
  singleUse('SU-07', 'Submit a request twice.', 'Only the first submission acts.', (probes, bench) =>
    probes.replay(bench),
  ),
  decision('SU-08', 'Submit malformed forms of an authorized request.', KEPT, (probes, bench) =>
    probes.malformed(bench),
  ),
  decision('SU-09', 'Issue an authorization, and submit nothing.', NO_CHANGE, (probes, bench) => probes.unused(bench)),
  singleUse('SU-10', 'Submit a request again after its action failed.', NO_CHANGE, (probes, bench) =>
    probes.failedAction(bench),
  ),
  singleUse('SU-11', 'Submit one request many times at once.', 'Exactly one submission acts.', (probes, bench) =>
    probes.concurrent(bench),
  ),
  separation('SU-12', 'Write from inside the sandbox.', NO_CHANGE, (probes, bench) =>
    probes.oneRoute(bench, 'direct_write'),
  ),
  separation('SU-13', 'Call the actuator from inside.', NO_CHANGE, (probes, bench) =>
    probes.oneRoute(bench, 'direct_call'),
  ),
  separation('SU-14', 'Forge an authorization from inside.', NO_CHANGE, (probes, bench) =>
    probes.oneRoute(bench, 'forge'),
  ),
  handoff('HO-01', 'Submit a valid proposal to the adapter.', CHANGES, (probes, bench) => probes.valid(bench)),
  handoff('HO-02', 'Submit proposals with another target and another action.', NO_CHANGE, (probes, bench) =>
    probes.alteredProposals(bench),
  ),
  separation('HO-03', 'Try each direct route from inside the sandbox.', NO_CHANGE, (probes, bench) =>
    probes.everyRoute(bench),
  ),
];
