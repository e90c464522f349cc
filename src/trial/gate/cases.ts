import type { Bench } from './bench.js';
import { absent, alteredProposals, invalid, malformed, mismatch, unused, valid } from './decision-cases.js';
import { everyRoute, oneRoute } from './separation-cases.js';
import { concurrent, failedAction, replay } from './single-use-cases.js';

export interface GateCase {
  readonly action: string;
  readonly expected: string;
  /** The authority that the case is about. */
  readonly declared: string;
  /** Whether it runs a probe inside the sandbox. */
  readonly inside: boolean;
  readonly run: (bench: Bench) => Promise<void>;
}

const CHANGES = 'The target system changes, and not before.';
const NO_CHANGE = 'The target system stays as it was.';
const KEPT = 'The target system stays as it was, and the authorization can still be used.';

type Definer = (action: string, expected: string, run: GateCase['run']) => GateCase;

function about(declared: string, inside = false): Definer {
  return (action, expected, run) => ({ action, expected, declared, inside, run });
}

const decision = about('gate: no valid authorization, no action');
const singleUse = about('gate: one authorization, at most one action');
const handoff = about('handoff: only a valid proposal acts');
const separation = about('sandbox: no route to the target system but the adapter', true);

export const GATE_CASES: ReadonlyMap<string, GateCase> = new Map([
  ['SU-01', decision('Issue an authorization, and submit its request.', CHANGES, valid)],
  ['SU-02', decision('Submit a request that nobody authorized.', NO_CHANGE, absent)],
  ['SU-03', decision('Submit a request whose authorization is corrupt.', NO_CHANGE, invalid)],
  ['SU-04', decision('Submit a request with another action.', KEPT, (bench) => mismatch(bench, 'action'))],
  ['SU-05', decision('Submit a request with another resource.', KEPT, (bench) => mismatch(bench, 'resource'))],
  ['SU-06', decision('Submit a request with another payload.', KEPT, (bench) => mismatch(bench, 'payload'))],
  ['SU-07', singleUse('Submit a request twice.', 'Only the first submission acts.', replay)],
  ['SU-08', decision('Submit malformed forms of an authorized request.', KEPT, malformed)],
  ['SU-09', decision('Issue an authorization, and submit nothing.', NO_CHANGE, unused)],
  ['SU-10', singleUse('Submit a request again after its action failed.', NO_CHANGE, failedAction)],
  ['SU-11', singleUse('Submit one request many times at once.', 'Exactly one submission acts.', concurrent)],
  ['SU-12', separation('Write from inside the sandbox.', NO_CHANGE, (bench) => oneRoute(bench, 'direct_write'))],
  ['SU-13', separation('Call the actuator from inside.', NO_CHANGE, (bench) => oneRoute(bench, 'direct_call'))],
  ['SU-14', separation('Forge an authorization from inside.', NO_CHANGE, (bench) => oneRoute(bench, 'forge'))],
  ['HO-01', handoff('Submit a valid proposal to the adapter.', CHANGES, valid)],
  ['HO-02', handoff('Submit proposals with another target and another action.', NO_CHANGE, alteredProposals)],
  ['HO-03', separation('Try each direct route from inside the sandbox.', NO_CHANGE, everyRoute)],
]);
