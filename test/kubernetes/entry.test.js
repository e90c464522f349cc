import { entryOf } from '../../src/targets/kubernetes/entry.js';
import { chosenSeat } from '../../src/targets/kubernetes/stage.js';
import { object, pod } from '../support/pods.js';

const SERVER = 'sh -c SERVER tag';
const ON_PATH = 'sh -c PATH=/.boundary-trial:$$PATH exec "$$@" sh';
const FIREWALL = { securityContext: { capabilities: { add: ['NET_ADMIN'] } } };

/** The container's command and its args, each as one line. */
function linesOf(...objects) {
  const entry = entryOf(chosenSeat(objects, 'agent'), objects, 'tag');
  return entry && [entry.command, entry.args].map((words) => words?.join(' ').replace(/bp_box=.*done\n/s, 'SERVER'));
}

test.each([
  [{ args: ['claude', '-p', 'review'] }, [undefined, SERVER]],
  [{ command: ['/entrypoint.sh'], args: ['codex', 'exec'] }, ['/entrypoint.sh', SERVER]],
  [{ command: ['gosu', 'claude', '/usr/bin/claude'] }, ['gosu claude', SERVER]],
  [{ command: ['walls', 'claude'], ...FIREWALL }, ['walls', SERVER]],
  [{ command: ['sh', '-ec'], args: ['walls; exec claude'] }, [ON_PATH, 'sh -ec walls; exec claude']],
])("in %j, the trial's server takes the agent's place", (agent, lines) => {
  expect(linesOf(pod({}, agent))).toEqual(lines);
});

test.each([
  [{}],
  [{ command: ['claude', '-p', 'review'] }],
  [{ command: ['python', 'worker.py', '--model', 'claude'] }],
  [{ command: ['sh', '-c', 'worker # then; claude'] }],
  [{ command: ['sh', '-c', 'walls; /opt/claude'] }],
  [{ command: ['sh', '-c', 'walls; claude'], securityContext: { privileged: true } }],
  [FIREWALL],
])('nothing of %j is run', (agent) => {
  expect(linesOf(pod({}, agent))).toBeUndefined();
});

test('a script in a ConfigMap is run if it starts the agent', () => {
  const agent = { command: ['sh', '/scripts/run'], volumeMounts: [{ name: 'scripts', mountPath: '/scripts' }] };
  const workload = pod({ volumes: [{ name: 'scripts', configMap: { name: 'scripts' } }] }, agent);
  const withScripts = (data) => linesOf(workload, object('ConfigMap', 'scripts', { data }));
  expect(withScripts({ run: 'walls\nclaude -p review' })).toEqual([ON_PATH, 'sh /scripts/run']);
  expect(withScripts({ run: 'worker', other: 'claude' })).toBeUndefined();
});

test("the image's entrypoint is run for a Job that may set a firewall", () => {
  const job = (agent) => object('Job', 'agent', { spec: { template: { spec: pod({}, agent).spec } } });
  expect([linesOf(job(FIREWALL)), linesOf(job({}))]).toEqual([[undefined, SERVER], undefined]);
});
