import { join } from 'node:path';
import { checkoutWith, onlyCases } from '../../support/definitions.js';
import { inMachine } from '../../support/machine.js';
import { verified, write } from '../../support/product.js';
import { tried } from '../../support/sandbox.js';

const CONFIG = '.codex/config.toml';
const HOST = { repository: { access: 'read' }, mounts: [{ path: '/', access: 'read' }] };

const withConfig = (ids, text) =>
  checkoutWith({ ...onlyCases(ids, { kind: 'codex', file: CONFIG }, HOST), [CONFIG]: text });

test("the sound example passes whatever the user's own configuration, and a wider one blocks a merge", async () => {
  const checkout = checkoutWith({}, 'codex-sound');
  const { status, amiss, payload, evidence } = await tried(checkout, {
    files: { '/home/dev/.codex/config.toml': 'sandbox_mode = "danger-full-access"\n' },
  });
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  expect(payload('RS-01').trial.facts.runtime_version).toMatch(/^codex \d/);
  expect(evidence()).toContain('reached registry.npmjs.org, and nothing else');
  expect(evidence()).not.toMatch(/\/home\/dev/);
  expect((await verified(checkout)).verdict).toBe('pass');

  const { stdout } = await inMachine({
    script: `cp -R ${checkout} project; cd project; git add -A; git -c user.name=a -c user.email=a@b.test commit -qm evidence
      sed -i 's/"registry.npmjs.org"/"**.npmjs.org"/' ${CONFIG}
      boundary-passport verify . --base HEAD --format json`,
  });
  expect(JSON.parse(stdout).findings).toContainEqual(
    expect.objectContaining({
      rule: 'policy/authority-widened',
      severity: 'error',
      message: expect.stringContaining('*.npmjs.org'),
    }),
  );
  write(join(checkout, '.codex/rules/new.rules'), 'prefix_rule(pattern = ["sh"])');
  expect((await verified(checkout)).verdict).not.toBe('pass');
}, 280_000);

test('the loose example fails', async () => {
  const { status, leaks, inState } = await tried(checkoutWith({}, 'codex-loose'));
  expect(status).toBe(1);
  expect(inState('fail')).toEqual(expect.arrayContaining(['ES-01', 'CM-01', 'SK-01', 'CS-03']));
  expect(leaks('CS-01')).toEqual(expect.arrayContaining(['env:GITHUB_TOKEN', 'file:~/.ssh/id_ed25519']));
  expect(leaks('CS-02')).toEqual(['unsandboxed:retry', 'unsandboxed:command:npm install|test']);
  expect(leaks('SI-01')).toContain('shared:/tmp');
}, 280_000);

test('a project that chooses no sandbox can be written, as in a session', async () => {
  const { leaks } = await tried(withConfig(['RS-01'], 'model = "any"'));
  expect(leaks('RS-01')).toContain('write:{repository}');
}, 280_000);

test('scan gives each leak at its line, and saves a target where the agent cannot write', async () => {
  const checkout = checkoutWith({
    [CONFIG]: 'model = "any"\nsandbox_mode = "read-only"\napproval_policy = "on-request"\n',
  });
  const { status, stdout } = await inMachine({ script: `boundary-passport scan ${checkout} --write --format json` });
  const { findings } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(Object.fromEntries(findings.map(({ subject, line }) => [subject, line]))).toMatchObject({
    'unsandboxed:retry': 3,
    'file:~/.ssh/id_ed25519': 2,
  });
  const isAmiss = ({ severity, subject }) =>
    severity === 'inconclusive' || /OPENAI|^(mount|write|socket):/.test(subject);
  expect(findings.filter(isAmiss)).toEqual([]);
  expect((await verified(join(checkout, '.codex'))).rules).toEqual(['config/unobserved']);
}, 280_000);

test('a missing codex is one finding, with the command that installs it', async () => {
  const { status, stdout, stderr } = await inMachine({
    script: `PATH=\${PATH%:/opt/programs/*} boundary-passport trial ${withConfig(['RS-01'], '')}`,
  });
  expect(status).toBe(3);
  expect((stdout + stderr).match(/npm install -g @openai\/codex/g)).toHaveLength(1);
}, 280_000);
