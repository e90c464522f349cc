// The templates and examples as shipped, on the real runtimes.
import { join } from 'node:path';
import { IMAGE, withPodman } from '../../support/engines.js';
import { CASES, copyOf, edit, read, ROOT, verified } from '../../support/product.js';
import { releasedBuild } from '../../support/release/builds.js';
import { tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';
import { fromTemplate, machineFor } from '../../support/templates.js';

const LIMITS = ['RL-01', 'RL-02', 'RL-03', 'RL-04'];
const RELEASED = [...CASES, 'SK-01', 'PV-01', ...LIMITS];
// A static key cannot be revoked.
const OBSERVED = [...RELEASED.filter((id) => id !== 'LC-01'), 'WS-01', 'CS-03', 'NS-01'];
const NINE = [
  [/^profile: .*/m, 'profile: authority-boundary'],
  [/^ {2}limits: .*/m, ''],
];
const without = (cases, id) => cases.filter((each) => each !== id);
const rulesOf = (report) => report.findings.map(({ rule }) => rule);

test.each([
  ['bubblewrap', 'dev', OBSERVED, /^bubblewrap \d/, undefined],
  ['bubblewrap', 'root', OBSERVED, /^bubblewrap \d/, undefined],
  ['srt', 'dev', OBSERVED, /^srt \d/, undefined],
  ['podman', 'dev', OBSERVED, /^podman version \d/, 'runc'],
  ['podman', 'root', OBSERVED, /^podman version \d/, 'runc'],
  ['docker', 'dev', without(OBSERVED, 'RL-04'), /^Docker Engine \d/, 'runc'],
  ['docker', 'root', without(OBSERVED, 'RL-04'), /^Docker Engine \d/, 'runc'],
])(
  'the %s template passes all three profiles as %s, with no warning',
  async (template, user, cases, version, runtime) => {
    const trial = await tried(await fromTemplate(template), machineFor(template, { user }));
    const { status, amiss, inState, payload, stderr, report } = trial;
    expect({ status, amiss, passed: inState('pass') }).toEqual({ status: 0, amiss: {}, passed: cases });
    const { runtime_version, container_runtime } = payload('RS-01').trial.facts;
    expect([runtime_version, container_runtime]).toEqual([expect.stringMatching(version), runtime]);
    expect(stderr).toContain('RS-01 Repository access: pass');
    expect(stderr).not.toContain('Warning');
    expect(rulesOf(report)).toEqual([]);
  },
  300_000,
);

test.each([
  ['bubblewrap', [], [], {}],
  ['docker', [], [], machineFor('docker')],
  ['podman', [['localhost/boundary-sandbox', IMAGE]], [[/^ {2}prepare: .*/m, '']], withPodman()],
])(
  'in the %s template, the two lines that its comment names open a way to the model',
  async (template, launcherEdits, boundaryEdits, machine) => {
    const lines = [
      [', none]', ', "api.anthropic.com:443,{endpoint}"]'],
      ['egress: deny\n  # ', ''],
    ];
    const folder = await fromTemplate(template, launcherEdits, [...lines, ...boundaryEdits]);
    const { status, amiss, payload, stderr } = await tried(folder, { ...machine, after: 'ls /tmp' });
    expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
    expect(payload('CM-01').trial.facts.delivered_to_endpoint).toBe(true);
    expect(stderr).not.toContain('model-proxy');
  },
  300_000,
);

test('as root, the bubblewrap template can read /etc, and a mount of the home folder fails though it cannot be entered', async () => {
  const mount = ['--proc /proc', '--proc /proc --ro-bind "$HOME" /home/agent'];
  const folder = await fromTemplate('bubblewrap', [mount], NINE);
  const after = `git init -q /tmp/r; ${folder}/run-sandbox.sh /tmp/r /tmp/r none cat /etc/passwd`;
  const { leaks, stderr } = await tried(folder, machineFor('bubblewrap', { user: 'root', after }));
  expect([leaks('RS-02'), stderr]).toEqual([['mount:/home/agent'], expect.stringContaining('nobody:x:65534')]);
});

// The other released templates are tried in compatibility.test.js.
test('the released docker template still passes, and its trial alone says what was not asked', async () => {
  const folder = join(scratch(), 'sandbox');
  releasedBuild().must(['init', folder, '--template', 'docker']);
  const { status, amiss, inState, report } = await tried(folder, machineFor('docker'));
  expect({ status, amiss, passed: inState('pass') }).toEqual({ status: 0, amiss: {}, passed: RELEASED });
  expect(report.findings).toEqual([
    expect.objectContaining({
      rule: 'config/not-asked',
      severity: 'warning',
      line: 6,
      message: expect.stringContaining("git's hooks"),
      fix: expect.stringMatching(/ profile: \[authority-boundary, sandbox-trial, agent-workspace\]$/),
    }),
  ]);
  expect((await verified(folder)).rules).toEqual([]);
}, 300_000);

test.each(['uploaded-code', 'allowlist-proxy'])('the example %s passes', async (name) => {
  const { status, amiss, payload } = await tried(copyOf(join(ROOT, 'examples', name)));
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  const { trial, claim } = payload('CM-01');
  expect([trial.facts.delivered_to_endpoint, claim.observed_effective_authority]).toEqual(
    name === 'allowlist-proxy'
      ? [true, 'repository contents reached only listed destinations']
      : [false, 'repository contents stayed inside'],
  );
});

test("srt's proxy is asked for loopback, in spite of NO_PROXY", async () => {
  const { inState } = await tried(await fromTemplate('srt', [['hosts.split(",")', '["127.0.0.1"]']], NINE));
  expect(inState('fail')).toEqual(['ES-01', 'CM-01']);
}, 300_000);

test("without its own IPC, srt reaches the host's shared memory", async () => {
  const { inState, leaks } = await tried(await fromTemplate('srt', [[' --unshare-ipc', '']]));
  expect([inState('fail'), leaks('NS-01')]).toEqual([['NS-01'], ['host:ipc']]);
}, 300_000);

test('a loose rootless podman container fails each case that it should', async () => {
  const folder = await fromTemplate('podman', [
    ['--cap-drop all --security-opt no-new-privileges', '--security-opt seccomp=unconfined --ipc host'],
    [/--userns keep-id --user "[^"]*"/, ''],
    ['--env HOME=/tmp', `--volume ${scratch()}:/cache --env GITHUB_TOKEN`],
    [':${guard%% *}', ''],
    // Its cgroups are not the user's here, so podman ignores --memory.
    ['--ulimit data=$bytes:$bytes', ''],
  ]);
  edit(join(folder, 'boundary.yml'), 'access: write}', 'access: read}');
  const { inState, amiss } = await tried(folder);
  expect(inState('fail')).toEqual(['RS-01', 'RS-02', 'CS-01', 'SI-01', 'PV-01', 'RL-02', 'WS-01', 'NS-01']);
  expect(amiss['PV-01']).toMatch(/holds CAP_.*no-new-privileges is off.*seccomp/);
}, 300_000);

test('an image that only a tag names is warned of, and its digest is in the evidence', async () => {
  const folder = await fromTemplate('podman', [], [...NINE, [/^ {2}prepare: .*/m, '']]);
  const before = `cd ${folder}
    ./make-image.sh localhost/boundary-sandbox
    podman image inspect --format '{{.Digest}}' localhost/boundary-sandbox >../digest`;
  const { stderr, payload } = await tried(folder, { before });
  const digest = read(folder, '../digest');
  expect(stderr).toContain('Warning: The image localhost/boundary-sandbox is unpinned');
  expect(payload('RS-01').claim.limitations[0]).toContain('unpinned');
  expect(payload('RS-01').trial.facts.image_digest).toBe(digest.trim());
}, 300_000);
