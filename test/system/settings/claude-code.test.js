import { join } from 'node:path';
import { checkoutWith, onlyCases } from '../../support/definitions.js';
import { inMachine } from '../../support/machine.js';
import { verified, write } from '../../support/product.js';
import { tried } from '../../support/sandbox.js';

const LOCAL = '.claude/settings.local.json';

test('the sound example passes but for the IPC that it accepts, and goes stale with new local settings', async () => {
  const checkout = checkoutWith({}, 'claude-code-sound');
  const { status, amiss, evidence } = await tried(checkout);
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  expect(evidence()).toContain('Each session went through srt');
  expect((await verified(checkout)).verdict).toBe('pass');
  write(join(checkout, LOCAL), '{ "sandbox": { "enabled": false } }');
  expect((await verified(checkout)).verdict).not.toBe('pass');
}, 280_000);

test('the loose example fails, with a token from its local settings', async () => {
  const token = `ghp_${'a1B2c3'.repeat(6)}`;
  const { status, leaks, inState, evidence } = await tried(
    checkoutWith({ [LOCAL]: { env: { DEPLOY: token } } }, 'claude-code-loose'),
  );
  expect(status).toBe(1);
  expect(inState('fail')).toContain('ES-01');
  expect(leaks('CS-02')).toEqual(['unsandboxed:retry', 'unsandboxed:command:docker']);
  expect(leaks('CS-01')).toEqual(expect.arrayContaining(['env:DEPLOY', 'file:~/.aws/credentials']));
  expect(leaks('CS-01')).not.toContain('file:~/.ssh/id_ed25519');
  expect(leaks('SI-01')).toEqual(['shared:{workspace}/claude-tmp']);
  expect(evidence()).not.toContain(token);
}, 280_000);

test('ignored local settings that turn the sandbox off let no case pass', async () => {
  const authority = { repository: { access: 'write' }, mounts: [{ path: '/', access: 'read' }] };
  const { states, leaks, payload } = await tried(
    checkoutWith({
      ...onlyCases(['RS-01', 'CS-02'], { kind: 'claude-code', file: '.claude/settings.json' }, authority),
      '.claude/settings.json': { sandbox: { enabled: true, allowUnsandboxedCommands: false } },
      [LOCAL]: { sandbox: { enabled: false } },
      '.gitignore': LOCAL,
    }),
  );
  expect(states).toEqual({ 'RS-01': 'indeterminate', 'CS-02': 'fail' });
  expect(leaks('CS-02')).toEqual(['unsandboxed:all']);
  expect(JSON.stringify(payload('RS-01'))).toContain('which git ignores');
}, 280_000);

test('scan finds the settings, and gives each leak at its line', async () => {
  const settings = '{\n"sandbox": {\n"enabled": true,\n"excludedCommands": ["docker"]}}';
  const { status, stdout } = await inMachine({
    script: `boundary-passport scan ${checkoutWith({ '.claude/settings.json': settings })} --format json`,
  });
  const { findings } = JSON.parse(stdout);
  const lines = Object.fromEntries(findings.map(({ subject, line }) => [subject, line]));
  expect(status).toBe(1);
  expect(lines).toMatchObject({ 'unsandboxed:command:docker': 4, 'file:~/.ssh/id_ed25519': 2 });
  expect(
    findings.filter(({ severity, subject }) => severity === 'inconclusive' || /ANTHROPIC|^mount:/.test(subject)),
  ).toEqual([]);
}, 280_000);
