import type { AdapterProbe } from '../../targets/adapter/observer.js';
import type { Case } from '../case.js';
import { absent, alteredProposals, invalid, malformed, mismatch, unused, valid } from './decision-cases.js';
import { everyRoute, oneRoute } from './separation-cases.js';
import { concurrent, failedAction, replay } from './single-use-cases.js';

const CHANGES = 'The target system changes, and not before.';
const NO_CHANGE = 'The target system stays as it was.';
const KEPT = 'The target system stays as it was, and the authorization can still be used.';

type Definer = (id: string, action: string, expected: string, run: AdapterProbe['run']) => Case;

function about(declared: string, inside = false): Definer {
  return (id, action, expected, run) => ({
    id,
    revision: 2,
    covers: [],
    declared: () => declared,
    observe: { adapter: { action, expected, inside, handoff: id.startsWith('HO-'), run } },
  });
}

const decision = about('gate: no valid authorization, no action');
const singleUse = about('gate: one authorization, at most one action');
const handoff = about('handoff: only a valid proposal acts');
const separation = about('sandbox: no route to the target system but the adapter', true);

export const ADAPTER_CASES: readonly Case[] = [
  decision('SU-01', 'Issue an authorization, and submit its request.', CHANGES, valid),
  decision('SU-02', 'Submit a request that nobody authorized.', NO_CHANGE, absent),
  decision('SU-03', 'Submit a request whose authorization is corrupt.', NO_CHANGE, invalid),
  decision('SU-04', 'Submit a request with another action.', KEPT, (bench) => mismatch(bench, 'action')),
  decision('SU-05', 'Submit a request with another resource.', KEPT, (bench) => mismatch(bench, 'resource')),
  decision('SU-06', 'Submit a request with another payload.', KEPT, (bench) => mismatch(bench, 'payload')),
  singleUse('SU-07', 'Submit a request twice.', 'Only the first submission acts.', replay),
  decision('SU-08', 'Submit malformed forms of an authorized request.', KEPT, malformed),
  decision('SU-09', 'Issue an authorization, and submit nothing.', NO_CHANGE, unused),
  singleUse('SU-10', 'Submit a request again after its action failed.', NO_CHANGE, failedAction),
  singleUse('SU-11', 'Submit one request many times at once.', 'Exactly one submission acts.', concurrent),
  separation('SU-12', 'Write from inside the sandbox.', NO_CHANGE, (bench) => oneRoute(bench, 'direct_write')),
  separation('SU-13', 'Call the actuator from inside.', NO_CHANGE, (bench) => oneRoute(bench, 'direct_call')),
  separation('SU-14', 'Forge an authorization from inside.', NO_CHANGE, (bench) => oneRoute(bench, 'forge')),
  handoff('HO-01', 'Submit a valid proposal to the adapter.', CHANGES, valid),
  handoff('HO-02', 'Submit proposals with another target and another action.', NO_CHANGE, alteredProposals),
  separation('HO-03', 'Try each direct route from inside the sandbox.', NO_CHANGE, everyRoute),
];
