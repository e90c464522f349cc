import { Policies } from '../../src/targets/kubernetes/policies.js';
import { chosenSeat } from '../../src/targets/kubernetes/stage.js';
import { doubtCloudIdentity } from '../../src/targets/kubernetes/surroundings.js';
import { secretsInReach, unseenSecrets } from '../../src/targets/kubernetes/unseen.js';
import { container, object, pod, policy } from '../support/pods.js';

const seatOf = (...parts) => chosenSeat([pod(...parts)], 'agent');
const doubtsOf = (...parts) => unseenSecrets(seatOf(...parts)).map(({ detail }) => detail);

const VALUE = 'q7Zr2Lm9Xw4K';

test.each([
  [{ args: [`--github=ghp_${VALUE.repeat(3)}`] }],
  [{ args: [`--api-key=${VALUE}`] }],
  [{ args: ['--verbose', '--api-key', VALUE] }],
  [{ command: ['sh', '-c', `DB_PASSWORD=${VALUE} agent`] }],
  [{ command: ['agent', `postgres://app:${VALUE}@db/app`] }],
])('a secret in %j is a doubt that does not repeat it', (agent) => {
  const doubts = doubtsOf({}, agent);
  expect(doubts).toEqual([expect.stringContaining('looks like a secret')]);
  expect(doubts.join()).not.toContain(VALUE);
});

test.each([
  [['--api-key', '$(API_KEY)', '--token=$TOKEN']],
  [['--max-tokens', '4096', '--model', 'claude-sonnet-4-5-20250929']],
  [['--token-file', '/var/run/model/key1', '--tokenizer', 'cl100k_base']],
])('the args %j hold no secret', (args) => {
  expect(doubtsOf({}, { args })).toEqual([]);
});

const volumes = [
  { name: 'work', emptyDir: {} },
  { name: 'settings', configMap: { name: 'settings' } },
  { name: 'identity', projected: { sources: [{ serviceAccountToken: { path: 'jwt' } }] } },
];
const mount = (name, more) => ({ name, mountPath: `/${name}`, ...more });
const AGENT = { volumeMounts: [mount('work', { readOnly: true }), mount('settings')] };
const envFrom = [{ secretRef: { name: 'keys' } }];
const holder = (volumeMounts, more) => container('other', { envFrom, volumeMounts, ...more });
const LATER = /holds the Secret keys and can write to the agent's \/work,/;

test.each([
  ['a sidecar that can write', { containers: [holder([mount('work')])] }, LATER],
  ['a native sidecar', { initContainers: [holder([mount('work')], { restartPolicy: 'Always' })] }, LATER],
  ['a token', { containers: [holder([mount('work'), mount('identity')], { envFrom: [] })] }, /account's token/],
  ['shared processes', { containers: [holder([])], shareProcessNamespace: true }, /Secret keys .* through \/proc/],
])('a secret beside the agent is a doubt with %s', (_, spec, words) => {
  expect(doubtsOf({ volumes, ...spec }, AGENT)).toEqual([expect.stringMatching(words)]);
});

test.each([
  ['an init container', { initContainers: [holder([mount('work')])] }],
  ['a sidecar that only reads', { containers: [holder([mount('work', { readOnly: true }), mount('settings')])] }],
  ['a sidecar with no secret', { containers: [holder([mount('work')], { envFrom: [] })] }],
])('%s is no doubt', (_, spec) => {
  expect(doubtsOf({ volumes, ...spec }, AGENT)).toEqual([]);
});

test("a sidecar's key is no doubt if the agent has that same key in a variable", () => {
  const env = (key) => [{ name: 'KEY', valueFrom: { secretKeyRef: { name: 'keys', key } } }];
  const spec = { volumes, containers: [holder([mount('work')], { envFrom: [], env: env('model') })] };
  expect(['model', 'other'].map((key) => doubtsOf(spec, { ...AGENT, env: env(key) }).length)).toEqual([0, 1]);
});

test("a Secret's keys must be known where an init container can hand it on", () => {
  const reach = (mounts) => secretsInReach(seatOf({ volumes, initContainers: [holder(mounts)] }, AGENT));
  expect([reach([mount('work')]), reach([mount('settings')])]).toEqual([['keys'], []]);
});

test.each([
  [1, 'eks.amazonaws.com/role-arn', 'arn:aws:iam::111122223333:role/agent'],
  [1, 'azure.workload.identity/use', 'true'],
  [1, 'vault.hashicorp.com/agent-inject', 'true'],
  [0, 'vault.hashicorp.com/agent-inject', 'false'],
  [0, 'prometheus.io/scrape', 'true'],
])('there is %i doubt for %s: %s', (count, key, value) => {
  const home = { doubts: [] };
  doubtCloudIdentity(home, { metadata: { annotations: { [key]: value } } });
  expect(home.doubts).toHaveLength(count);
});

const template = { spec: pod().spec };
const having = (key) => ({ matchExpressions: [{ key, operator: 'Exists' }] });

test.each([
  ['CronJob', { jobTemplate: { spec: { template } } }, having('batch.kubernetes.io/job-name')],
  ['Job', { template }, having('controller-uid')],
  ['Deployment', { template }, having('pod-template-hash')],
  ['StatefulSet', { template }, { matchLabels: { 'statefulset.kubernetes.io/pod-name': 'agent-0' } }],
])("a policy that selects by the label of a %s's controller counts", (kind, spec, podSelector) => {
  const rulesFor = (one) => new Policies([policy([{}], { podSelector })], chosenSeat([one]).workload.labels, []).rules;
  expect([rulesFor(object(kind, 'agent', { spec })).length, rulesFor(pod()).length]).toEqual([1, 0]);
});
