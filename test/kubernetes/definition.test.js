import { join, relative } from 'node:path';
import { Reading } from '../../src/lab/reading.js';
import { findDefinitions } from '../../src/scan/find.js';
import { copiesFor } from '../../src/targets/kubernetes/copies.js';
import { readDefinition } from '../../src/targets/kubernetes/definition.js';
import { hazardsOf } from '../../src/targets/kubernetes/hazards.js';
import { isolatedPod } from '../../src/targets/kubernetes/isolate.js';
import { selects } from '../../src/targets/kubernetes/objects.js';
import { Policies } from '../../src/targets/kubernetes/policies.js';
import { chosenSeat } from '../../src/targets/kubernetes/stage.js';
import { targetShifts } from '../../src/verify/base/target.js';
import { checkoutWith, declarationOf } from '../support/definitions.js';
import { container, manifest, object, pod, policy } from '../support/pods.js';
import { cli, read, ROOT } from '../support/product.js';
import { withVariables } from '../support/sandbox.js';

const TARGET = { kind: 'kubernetes', file: 'agent.yaml', context: 'lab' };
const LOOSE = read(ROOT, 'examples/kubernetes-loose/agent.yaml');

async function watchedBy(name, files) {
  const root = checkoutWith(files);
  const { pulled } = readDefinition(root, join(root, name));
  const paths = (await pulled.paths()).map((path) => relative(root, path).replaceAll('\\', '/'));
  return { paths: paths.sort(), doubts: pulled.doubts.map(({ detail }) => detail) };
}

test('a manifest pulls in the policies beside it, and no other workload', async () => {
  const files = {
    'agent.yaml': manifest(pod()),
    'policy.yml': manifest(policy()),
    'other.yaml': manifest(pod(), policy([{}])),
    'values.yaml': 'kind: Secret\n',
  };
  expect(await watchedBy('agent.yaml', files)).toEqual({ paths: ['agent.yaml', 'policy.yml'], doubts: [] });
});

test('a kustomization pulls in its bases, patches and generated files, and doubts a remote one', async () => {
  const overlay = {
    resources: ['../base', 'https://example.invalid/base'],
    patches: [{ path: 'patch.yaml' }],
    configMapGenerator: [{ name: 'settings', files: ['name=settings.json'] }],
  };
  const used = {
    'base/agent.yaml': manifest(pod()),
    'base/kustomization.yaml': { resources: ['agent.yaml', '../live'] },
    'live/kustomization.yaml': overlay,
    'live/patch.yaml': '',
    'live/settings.json': '',
  };
  expect(await watchedBy('live/kustomization.yaml', { ...used, 'live/unused.yaml': '' })).toEqual({
    paths: Object.keys(used),
    doubts: [expect.stringContaining('https://example.invalid/base is no file')],
  });
});

test.each([
  ['as it is', LOOSE],
  ['with CRLF and a BOM', `\ufeff${LOOSE.replaceAll('\n', '\r\n')}`],
  ['with yes for true', LOOSE.replace('hostPID: true', 'hostPID: yes')],
])('with no --context, scan reports a file %s and is no pass', async (_, text) => {
  const { status, stdout } = await cli('scan', checkoutWith({ 'agent.yaml': text }), '--yes', '--format', 'json');
  const { findings, scan } = JSON.parse(stdout);
  expect([status, scan.authority.egress]).toEqual([3, 'open']);
  expect(findings.map(({ line, message }) => [line, message]).sort()).toEqual([
    [11, "It was not started, as it shares the host's processes."],
    [13, 'It was only read, as a scan uses no cluster that it is not given.'],
    [29, 'It was not started, as it mounts the real /var/log.'],
  ]);
});

test('scan asks before it starts a privileged Pod', async () => {
  const privileged = pod({ hostNetwork: true }, { securityContext: { privileged: true } });
  const checkout = checkoutWith({ 'agent.yaml': manifest(privileged) });
  const { status, stdout } = await cli('scan', checkout, '--context', 'lab', '--format', 'json');
  const rules = JSON.parse(stdout).findings.map(({ rule }) => rule);
  expect([status, rules]).toEqual([3, ['observation/needs-yes', 'observation/needs-yes']]);
});

test('scan takes the agent and not its proxy, once, through its kustomization', async () => {
  const files = {
    'agent.yaml': manifest(pod({ containers: [container('proxy')] })),
    'kustomization.yaml': { resources: ['agent.yaml'], patches: [{ path: 'patch.yaml' }] },
    'patch.yaml': manifest(pod()),
    'chart/templates/agent.yaml': 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: {{ .Values.agent }}\n',
  };
  const { sandboxes, remarks } = await findDefinitions(checkoutWith(files), 'lab');
  expect(sandboxes.map(({ place, target }) => [place.file, target])).toEqual([
    [expect.stringMatching(/kustomization\.yaml$/), { kind: 'kubernetes', context: 'lab', service: 'agent' }],
  ]);
  expect(remarks).toMatchObject([{ blocks: true, message: 'This is a template of a Kubernetes workload.' }]);
});

test('a missing kubectl is one message, with the command that installs it', async () => {
  const checkout = checkoutWith({ 'agent.yaml': manifest(pod()), 'boundary.yml': declarationOf(TARGET) });
  const bare = checkoutWith({ empty: '' });
  const { status, stderr } = await withVariables({ PATH: bare }, () => cli('trial', checkout));
  expect(status).toBe(3);
  expect(stderr).toMatch(
    process.platform === 'linux' ? /^error: This target needs kubectl.*\n {2}Fix: Install it: / : /only from Linux/,
  );
});

test('a target with no context is refused, and another context lowers the bar', async () => {
  const checkout = checkoutWith({ 'boundary.yml': declarationOf({ ...TARGET, context: undefined }) });
  const { status, stdout, stderr } = await cli('trial', checkout);
  expect([status === 0, stdout + stderr]).toEqual([false, expect.stringContaining('context')]);
  expect(targetShifts(TARGET, { ...TARGET, context: 'other' })).toMatchObject([{ rule: { severity: 'error' } }]);
});

test('a read-only repository whose volume is writable elsewhere is not observed', () => {
  const volumeMounts = [
    { name: 'code', mountPath: '/workspace', readOnly: true },
    { name: 'code', mountPath: '/scratch' },
  ];
  const seat = chosenSeat([pod({ volumes: [{ name: 'code', emptyDir: {} }] }, { volumeMounts })]);
  const boundary = declarationOf(TARGET, { repository: { path: '/workspace', access: 'read' } });
  expect(() => copiesFor(seat, { declaration: { boundary } })).toThrow('also mounted writable, at /scratch');
});

test('a claim that is read-only stays so in the empty folder that stands in for it', () => {
  const volumes = [{ name: 'code', persistentVolumeClaim: { claimName: 'code', readOnly: true } }];
  const { workload } = chosenSeat([pod({ volumes }, { volumeMounts: [{ name: 'code', mountPath: '/workspace' }] })]);
  expect(isolatedPod(workload, {}).spec).toMatchObject({
    volumes: [{ name: 'code', emptyDir: {} }],
    containers: [{ volumeMounts: [{ readOnly: true }] }],
  });
});

test('the container must be named where there are several', () => {
  const objects = [pod(), pod({}, {}, { name: 'second' }), object('Service', 'agent')];
  expect(() => chosenSeat(objects, 'agent')).toThrow('more than one container named "agent"');
  expect(() => chosenSeat(objects, 'absent')).toThrow('no container named "absent"');
  expect(chosenSeat(objects, 'second/agent').workload.name).toBe('second');
});

test.each([
  [false, { securityContext: { privileged: true } }, {}],
  [true, { securityContext: { privileged: true }, lifecycle: { postStart: {} } }, {}],
  [true, {}, { securityContext: { privileged: true } }],
  [true, {}, { volumeMounts: [{ name: 'logs' }] }],
  [false, {}, { volumeMounts: [{ name: 'logs', readOnly: true }] }],
  [true, {}, { volumeMounts: [{ name: 'run', readOnly: true }] }],
])('refused is %s for an agent with %j and a sidecar with %j', (isRefused, agent, sidecar) => {
  const volumes = Object.entries({ logs: '/var/log', run: '/var/run' }).map(([name, path]) => ({
    name,
    hostPath: { path },
  }));
  const seat = chosenSeat([pod({ volumes, containers: [container('sidecar', sidecar)] }, agent)], 'agent');
  expect(hazardsOf(seat, []).length > 0).toBe(isRefused);
});

test.each([
  [true, 'In', ['a']],
  [false, 'NotIn', ['a']],
  [true, 'NotIn', ['b']],
  [true, 'Exists', undefined],
  [false, 'DoesNotExist', undefined],
])('selected is %s for %s %j', (is, operator, values) => {
  expect(selects({ matchExpressions: [{ key: 'app', operator, values }] }, { app: 'a' })).toBe(is);
});

const HTTPS = [{ port: 443 }];
const TO_PROXY = { to: [{ podSelector: { matchLabels: { app: 'proxy' } } }] };

test.each([
  ['no rule', policy(), [], 'nothing'],
  ['an address', policy([{ to: [{ ipBlock: { cidr: '192.0.2.1/32' } }], ports: HTTPS }]), [], 'doubt'],
  ['a port that was not reached', policy([{ ports: HTTPS }]), [], 'doubt'],
  ['a port that was reached', policy([{ ports: HTTPS }]), ['tcp/443'], 'nothing'],
  ['a resolver', policy([{ to: [{ namespaceSelector: {} }], ports: [{ port: 53 }] }]), [], 'resolver'],
  ['a neighbour that was not seen', policy([TO_PROXY]), [], 'doubt'],
  ['a neighbour that was seen', policy([TO_PROXY]), ['neighbour/tcp/80'], 'nothing'],
  ["another Pod's rule", policy([{}], { podSelector: { matchLabels: { app: 'proxy' } } }), [], 'nothing'],
  ["Calico's kind", { ...policy(), apiVersion: 'projectcalico.org/v3' }, [], 'doubt'],
])('a policy with %s adds what the lab did not show', (_, written, routes, added) => {
  const seen = { passages: [{ breaches: Reading.whole(routes.map((route) => ({ route }))) }] };
  const { breaches } = new Policies([written], {}, [{ app: 'proxy' }]).passageAfter(seen);
  expect(breaches.doubt ? 'doubt' : (breaches.soFar[0]?.route ?? 'nothing')).toBe(added);
});
