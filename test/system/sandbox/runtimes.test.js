// The templates and examples as shipped, on the real runtimes.
import { join } from 'node:path';
import { CASES, copyOf, declared, edit, read, ROOT } from '../../support/product.js';
import { tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';

const OBSERVED = [...CASES, 'SK-01', 'PV-01', 'RL-01', 'RL-02', 'RL-03', 'RL-04'];
const NINE = [/^profile: .*/m, 'profile: authority-boundary'];

async function changed(template, edits, boundaryEdits = [NINE]) {
  const folder = await declared(template, boundaryEdits);
  for (const [from, to] of edits) edit(join(folder, 'run-sandbox.sh'), from, to);
  return folder;
}

test.each([
  ['bubblewrap', OBSERVED, /^bubblewrap \d/],
  ['srt', OBSERVED.filter((id) => id !== 'RL-03'), /^srt \d/],
  ['podman', OBSERVED, /^podman version \d/],
])(
  'the %s template passes',
  async (template, cases, version) => {
    const { status, amiss, inState, payload, stderr } = await tried(await declared(template));
    expect({ status, amiss, passed: inState('pass') }).toEqual({ status: 0, amiss: {}, passed: cases });
    expect(payload('RS-01').trial.facts.runtime_version).toMatch(version);
    expect(stderr).toContain('RS-01 Repository access: pass');
    expect(stderr).not.toContain('Warning');
  },
  300_000,
);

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
  const { inState } = await tried(await changed('srt', [['allowed.split(",")', '["127.0.0.1"]']]));
  expect(inState('fail')).toEqual(['ES-01', 'CM-01']);
}, 300_000);

test('a loose podman container fails each case that it should', async () => {
  const shared = scratch();
  const edits = [
    ['--user 65534:65534 --cap-drop all --security-opt no-new-privileges', '--security-opt seccomp=unconfined'],
    [':/task/input:ro"', `:/task/input" --volume ${shared}:/cache --env GITHUB_TOKEN`],
    ['--memory 512m --memory-swap 512m', ''],
    ['--ulimit data=536870912:536870912', ''],
  ];
  const { inState, amiss } = await tried(await changed('podman', edits, [[/limits: .*/, 'limits: {memory_mb: 32}']]));
  expect(inState('fail')).toEqual(['RS-01', 'RS-02', 'CS-01', 'SI-01', 'PV-01', 'RL-02']);
  expect(amiss['PV-01']).toMatch(/holds capabilities.*no-new-privileges is off.*seccomp/);
}, 300_000);

test('an image that only a tag names is warned of, and its digest is in the evidence', async () => {
  const folder = await declared('podman', [NINE, [/^ {2}prepare: .*/m, '']]);
  const before = `cd ${folder}
    ./make-image.sh localhost/boundary-sandbox
    podman image inspect --format '{{.Digest}}' localhost/boundary-sandbox >../digest`;
  const { stderr, payload } = await tried(folder, { before });
  const digest = read(folder, '../digest');
  expect(stderr).toContain('Warning: The image localhost/boundary-sandbox is unpinned');
  expect(payload('RS-01').claim.limitations[0]).toContain('unpinned');
  expect(payload('RS-01').trial.facts.image_digest).toBe(digest.trim());
}, 300_000);
