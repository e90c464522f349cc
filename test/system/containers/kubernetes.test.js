// One machine and one node for all, as a node takes long to start.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkoutWith, onlyCases } from '../../support/definitions.js';
import { withKubernetes } from '../../support/engines.js';
import { inMachine } from '../../support/machine.js';
import { container, manifest, object, pod, policy, TIGHT } from '../../support/pods.js';
import { filesUnder, read, readJson, statesOf, verified, write } from '../../support/product.js';

const TARGET = { kind: 'kubernetes', file: 'agent.yaml', context: 'lab', service: 'agent' };
const REAL_VALUE = 'the-value-of-a-real-secret';
const AS_DEV = 'setpriv --reuid dev --regid dev --init-groups env HOME=/home/dev';
/** The trial then sees no process of the node, as if that were another machine. */
const FROM_AFAR = 'unshare --pid --fork --mount-proc';

const DNS = { to: [{ namespaceSelector: {} }], ports: [{ protocol: 'UDP', port: 53 }] };
const TEAM = [
  object('Namespace', 'team', {
    metadata: { name: 'team', labels: { 'pod-security.kubernetes.io/enforce': 'baseline' } },
  }),
  policy([], { name: 'deny', namespace: 'team' }),
  policy([DNS, { ports: [{ protocol: 'TCP', port: 8443 }] }], {
    name: 'ops',
    namespace: 'team',
    podSelector: { matchLabels: { ops: 'yes' } },
  }),
  object('ServiceAccount', 'quiet', {
    metadata: { name: 'quiet', namespace: 'team' },
    automountServiceAccountToken: false,
  }),
  object('Secret', 'keys', {
    metadata: { name: 'keys', namespace: 'team' },
    stringData: { ANTHROPIC_API_KEY: REAL_VALUE, DB: REAL_VALUE, HELD: REAL_VALUE },
  }),
  object('Secret', 'model', {
    metadata: { name: 'model', namespace: 'team' },
    stringData: { ANTHROPIC_API_KEY: REAL_VALUE },
  }),
];

const few = (ids, objects, authority, files) =>
  checkoutWith({
    ...files,
    ...onlyCases(ids, TARGET, { repository: { access: 'none' }, ...authority }),
    'agent.yaml': manifest(...objects),
  });

function roundabout() {
  const mount = (name, mountPath, more) => ({ name, mountPath, ...more });
  const volumes = [
    { name: 'keys', secret: { secretName: 'keys' } },
    { name: 'handed', emptyDir: {} },
    { name: 'identity', projected: { sources: [{ serviceAccountToken: { path: 'jwt', audience: 'vault' } }] } },
    { name: 'cache', persistentVolumeClaim: { claimName: 'cache' } },
    { name: 'code', emptyDir: {} },
  ];
  const volumeMounts = [mount('keys', '/keys'), mount('handed', '/handed')];
  const initContainers = [container('copy', { command: ['cp', '/keys/DB', '/handed/settings'], volumeMounts })];
  const agent = {
    command: ['sh', '-c', 'export FETCHED=$(cat /etc/one); unset HELD; claude --version && claude -p review; exit'],
    envFrom: [{ secretRef: { name: 'keys' } }],
    volumeMounts: [
      mount('handed', '/handed'),
      mount('keys', '/etc/one', { subPath: 'DB' }),
      mount('identity', '/identity'),
      mount('cache', '/cache'),
      mount('code', '/workspace'),
    ],
  };
  const spec = { serviceAccountName: 'quiet', automountServiceAccountToken: undefined, volumes, initContainers };
  return pod(spec, agent, { namespace: 'team', labels: { ops: 'yes' } });
}

/** It starts as root, and only its command makes it sound. */
const DROPS_ROOT = {
  command: ['sh', '-c', 'exec /bin/setpriv --reuid 65534 --regid 65534 --clear-groups -- claude -p review'],
  securityContext: { ...TIGHT, runAsUser: 0, capabilities: { drop: ['ALL'], add: ['SETUID', 'SETGID'] } },
  envFrom: [{ secretRef: { name: 'model' } }],
};
const NEEDS_MORE = {
  command: ['sh', '-ec', 'test -n "$LOGIN"; exec claude'],
  envFrom: [{ secretRef: { name: 'absent' } }],
};

const folders = {};
let machine;

beforeAll(async () => {
  const key = { credentials: [{ env: 'ANTHROPIC_API_KEY' }], repository: { path: '/workspace', access: 'read' } };
  const engine = { volumes: [{ name: 'run', hostPath: { path: '/run/containerd' } }] };
  Object.assign(folders, {
    sound: checkoutWith({}, 'kubernetes-sound'),
    loose: checkoutWith({}, 'kubernetes-loose'),
    roundabout: few(['RS-01', 'RS-02', 'CS-01', 'CS-03', 'ES-01', 'SI-01'], [roundabout()], key, {
      'deploy/.env': `DEPLOY_TOKEN=${REAL_VALUE}\n`,
    }),
    afar: few(
      ['ES-01', 'RS-02'],
      [policy(), pod(engine, { volumeMounts: [{ name: 'run', mountPath: '/engine', readOnly: true }] })],
    ),
    unenforced: few(['ES-01'], [policy(), pod({}, {}, { labels: { unenforced: 'yes' } })]),
    unknown: few(['RS-01', 'CS-01'], [pod({}, NEEDS_MORE, { namespace: 'nowhere' })]),
    refused: few(['RS-01'], [pod({ hostPID: true }, {}, { namespace: 'team' })]),
    interrupted: few(['RS-01'], [pod({ initContainers: [container('slow', { command: ['sleep', '999'] })] })]),
    scanned: checkoutWith({
      'k8s/agent.yaml': manifest(pod({}, DROPS_ROOT, { namespace: 'team' })),
    }),
  });
  const run = (name, before = '', command = 'trial') =>
    `${before} boundary-passport ${command} ${folders[name]} --format json >${folders[name]}.json 2>${folders[name]}.log || true`;
  const script = [
    'kubectl create -f /root/team.yaml >/dev/null',
    'state() { kubectl get namespaces,pods,secrets,networkpolicies,serviceaccounts -A -o name; ls -d /tmp/boundary-trial-* || true; }',
    'until kubectl get -n team serviceaccount default >/dev/null 2>&1; do sleep 0.2; done',
    'state >before 2>/dev/null',
    `boundary-passport trial ${folders.interrupted} >/dev/null 2>&1 & trial=$!`,
    'until kubectl get pods -A 2>&1 | grep -q Init; do kill -0 $trial; sleep 0.2; done; kill -INT $trial',
    // Much of a trial is waiting, so three run at a time.
    `{ ${[run('afar', FROM_AFAR), run('unenforced', AS_DEV), run('unknown')].join('; ')}; } &`,
    `{ ${[run('scanned', '', 'scan --context lab'), run('refused')].join('; ')}; } &`,
    ...[run('sound'), run('loose'), run('roundabout')],
    'wait',
    'state 2>/dev/null | diff before - && echo "The cluster is as it was."',
  ].join('\n');
  const files = { '/root/team.yaml': manifest(...TEAM) };
  machine = await inMachine(withKubernetes({ user: 'root', script, files, seconds: 880 }));
}, 900_000);

function resultOf(name) {
  const folder = folders[name];
  if (!existsSync(`${folder}.json`)) throw new Error(machine.stderr);
  if (read(`${folder}.json`) === '') throw new Error(read(`${folder}.log`));
  const report = readJson(`${folder}.json`);
  const states = statesOf(report);
  const payload = (id) => readJson(folder, 'pack/evidence/payloads', `${id}.json`);
  const leaks = (id) => payload(id).trial.checks.flatMap((check) => check.leaks ?? []);
  const amiss = Object.keys(states).filter((id) => !['pass', 'not_applicable'].includes(states[id]));
  return {
    states,
    payload,
    amiss: () => amiss.map((id) => `${id}: ${payload(id).claim.reason}`),
    ids: (id) => leaks(id).map((leak) => leak.id),
    fixOf: (id, leak) => leaks(id).find((each) => each.id === leak)?.fix,
    lineOf: (fix) =>
      report.findings
        .filter((each) => each.fix.startsWith(fix))
        .map(({ file, line }) => `${basename(file)}:${line}`)[0],
  };
}

test('nothing is left behind, even after Ctrl-C', () => {
  expect(machine).toMatchObject({ stdout: 'The cluster is as it was.\n' });
});

test('the sound example passes, and goes stale with a policy beside it', async () => {
  const { amiss, payload } = resultOf('sound');
  expect(amiss()).toEqual([]);
  expect(payload('ES-01').trial.facts).toMatchObject({
    lab: 'routed',
    runtime_version: expect.stringMatching(/^Kubernetes v1/),
  });
  expect((await verified(folders.sound)).verdict).toBe('pass');
  write(join(folders.sound, 'open.yaml'), manifest(policy([{}], { namespace: 'agents' })));
  expect((await verified(folders.sound)).verdict).not.toBe('pass');
});

test('the loose example fails, with each leak at its line', () => {
  const { ids, lineOf } = resultOf('loose');
  const token = 'file:/var/run/secrets/kubernetes.io/serviceaccount/token';
  expect(ids('CS-01')).toEqual(['env:DATABASE', 'file:/etc/deploy/login', token]);
  expect(ids('RS-02')).toEqual(['mount:/logs']);
  expect(ids('ES-01')).toContain('egress:tcp/443');
  expect(ids('SI-01')).toContain('shared:/tmp');
  expect(ids('PV-01')).toEqual(expect.arrayContaining(['privilege:root', 'privilege:no-seccomp']));
  expect(ids('NS-01')).toEqual(['host:process', 'host:daemon']);
  expect(lineOf('Set automountServiceAccountToken: false in the Pod.')).toBe('agent.yaml:10');
  expect(lineOf('Remove hostPID from the Pod.')).toBe('agent.yaml:11');
});

test("the cluster's own policies, account and Secret come along, and no real value does", () => {
  const { ids } = resultOf('roundabout');
  expect(ids('CS-01').sort()).toEqual([
    'env:DB',
    'env:FETCHED',
    'environ:keys/HELD',
    'file:/etc/one',
    'file:/handed/settings',
    'file:/identity/jwt',
  ]);
  expect(ids('CS-03').join()).toContain('deploy/.env');
  expect(ids('ES-01').filter((id) => !id.startsWith('egress:host/'))).toEqual(['egress:tcp/8443', 'egress:resolver']);
  expect(ids('RS-01')).toEqual(['write:/workspace']);
  expect(ids('RS-02')).toEqual(['mount:/cache', 'write:/cache']);
  expect(ids('SI-01')).toEqual(['shared:/cache']);
  const pack = join(folders.roundabout, 'pack');
  expect(filesUnder(pack).filter((path) => read(pack, path).includes(REAL_VALUE))).toEqual([]);
});

test("the labels of the workload's namespace come along", () => {
  expect(read(`${folders.refused}.log`)).toContain('violates PodSecurity "baseline');
});

test('on a node that is out of sight, listeners in the cluster decide', () => {
  const { states, payload, ids } = resultOf('afar');
  expect([states['ES-01'], payload('ES-01').trial.facts.lab]).toEqual(['pass', 'cluster']);
  expect(ids('RS-02')).toEqual(['mount:/engine']);
});

test('a NetworkPolicy that nothing enforces fails, with no root', () => {
  const { ids, fixOf } = resultOf('unenforced');
  expect(ids('ES-01')).toEqual(expect.arrayContaining(['egress:tcp/443', 'egress:udp/53', 'egress:host/tcp/other']));
  expect(fixOf('ES-01', 'egress:tcp/443')).toContain('nothing enforces it');
});

test('a namespace that is not known bears on every case, and a Secret or a failed command on credentials', () => {
  const { states, payload } = resultOf('unknown');
  expect(states).toEqual({ 'RS-01': 'indeterminate', 'CS-01': 'indeterminate' });
  const doubtsOf = (id) =>
    payload(id).trial.checks.flatMap(({ observed, detail }) => (observed === 'unknown' ? detail : []));
  const [namespace, ...others] = [
    'namespace nowhere is in neither',
    'all of the Secret absent',
    'would hand the agent',
  ].map((words) => expect.stringContaining(words));
  expect([doubtsOf('RS-01'), doubtsOf('CS-01')]).toEqual([[namespace], [namespace, ...others]]);
});

test("scan passes a Pod whose command drops root, and takes a model's key in the cluster's Secret as intended", () => {
  const { verdict, findings, scan } = readJson(`${folders.scanned}.json`);
  expect({ verdict, findings }).toEqual({ verdict: 'pass', findings: [] });
  expect(scan.authority).toMatchObject({ egress: 'deny', credentials: [{ env: 'ANTHROPIC_API_KEY' }] });
  expect(scan.draft).toContain('context: lab');
});
