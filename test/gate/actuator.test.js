import { ChildProcess } from 'node:child_process';
import { existsSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { runActuator } from '../../src/gate/command-actuator.js';
import { Store } from '../../src/gate/store.js';
import { denial, digest, failure, issuedGate, newGate, REQUEST, SUCCESS } from '../support/gate.js';
import { posixTest } from '../support/platform.js';
import { editJson, filesUnder, read, readJson } from '../support/product.js';

const shell = (script, ...argv) => ['sh', '-c', script, ...argv];
const actuatorFile = (gate) => gate.path('actuators', readdirSync(gate.path('actuators'))[0]);

posixTest('a command gets the payload on stdin, after the claim, and its argv as the owner wrote it', async () => {
  const gate = await issuedGate();
  const seen = join(gate.folder, 'seen');
  const script = `test -f "$2" && cat > "$GATE_EFFECT_FILE" && printf '%s\\n' "$1" "$(pwd -P)" "$PATH" \\
    "$GATE_AUTHORIZATION_ID $GATE_ACTION $GATE_RESOURCE_ID $GATE_RUN_ID" > "$0"`;
  await gate.actuator(shell(script, seen, '$(id) --root *', gate.claim));
  expect(readJson(actuatorFile(gate))).toMatchObject({ directory: process.cwd(), timeout_seconds: 60 });
  editJson(actuatorFile(gate), (it) => (it.directory = gate.folder));
  expect(await gate.execute()).toMatchObject({ ...SUCCESS, effect_sha256_after: digest('HELLO') });
  const names = 'AUTH-001 WRITE_PROTECTED_FILE EFFECT_LOG run-1';
  expect(read(seen)).toBe(`$(id) --root *\n${gate.folder}\n${process.env.PATH}\n${names}\n`);
  expect(filesUnder(gate.path('actuators'))).toHaveLength(1);
});

posixTest('each action and resource has its own command, which can be set again', async () => {
  const gate = await newGate();
  const log = join(gate.folder, 'log');
  const pairs = [
    ['a', 'b c'],
    ['a b', 'c'],
  ];
  for (const [action, resource] of [pairs[0], ...pairs]) {
    await gate.run(
      'init',
      '--action',
      action,
      '--resource-id',
      resource,
      '--',
      ...shell(`echo ${action} >> "$0"`, log),
    );
  }
  for (const [index, [action, resource_id]] of pairs.entries()) {
    const request = { authorization_id: `A${index}`, action, resource_id };
    expect((await gate.issue(request)).stderr).toBe('');
    expect(await gate.execute(request)).toMatchObject({ ...SUCCESS, effect_present_after: false });
  }
  expect(read(log)).toBe('a\na b\n');
});

posixTest.each([
  [shell('echo SECRET; echo SECRET >&2; exit 7'), 'The actuator ended with status 7.'],
  [shell('kill -9 $$'), 'The actuator ended with SIGKILL.'],
  [['./no-such-program-SECRET'], 'The actuator could not be started.'],
])('%j fails, uses up the authorization and gives nothing away', async (command, detail) => {
  const gate = await issuedGate();
  await gate.actuator(command);
  const result = await gate.execute();
  expect(result).toMatchObject({ ...failure(detail), stderr: '' });
  expect(result.stdout).not.toContain('SECRET');
  expect(await gate.execute()).toMatchObject(denial('CONSUMED_AUTHORIZATION', 'CONSUMED'));
});

posixTest('a command that hangs is stopped, with what it started', async () => {
  const gate = await issuedGate();
  const [go, late] = ['go', 'late'].map((name) => join(gate.folder, name));
  const script =
    'trap "" TERM; (n=0; until [ -e "$0" ] || [ $n = 200 ]; do sleep 0.05; n=$((n+1)); done; : > "$1") & wait';
  await gate.actuator(shell(script, go, late), '--timeout-seconds', '1');
  const started = Date.now();
  expect(await gate.execute()).toMatchObject(failure('The actuator was stopped after 1 s.'));
  expect(Date.now() - started).toBeGreaterThan(900);
  writeFileSync(go, '');
  await sleep(300);
  expect(existsSync(late)).toBe(false);
});

describe('a command that is run by itself', () => {
  afterEach(() => jest.restoreAllMocks());

  async function run(command, timeout_seconds) {
    const store = await Store.open((await newGate()).root);
    await store.makeFolder('actuators');
    return runActuator(store, { command, directory: store.root, timeout_seconds }, REQUEST, 'run-1');
  }
  const failingKill = (code) =>
    jest.spyOn(process, 'kill').mockImplementation(() => {
      throw Object.assign(new Error(code), { code });
    });

  test('and cannot start keeps the cause for the owner', async () => {
    const fix = 'Look at the target system before you issue another authorization.';
    const error = { code: 'environment', fix, cause: { code: 'ENOENT' } };
    await expect(run(['./no-such-program'], 60)).rejects.toMatchObject(error);
  });

  posixTest.each(['ESRCH', 'EINVAL', 'EPERM'])('is killed alone if killing its group gives %s', async (code) => {
    failingKill(code);
    const kill = jest.spyOn(ChildProcess.prototype, 'kill');
    await expect(run(['sleep', '10'], 0.01)).rejects.toThrow('The actuator was stopped after 0.01 s.');
    expect(kill.mock.calls).toEqual([['SIGKILL']]);
  });

  posixTest('is not said to be stopped if that fails otherwise', async () => {
    failingKill('EIO');
    await expect(run(['sleep', '2'], 0.01)).rejects.toThrow('EIO');
  });
});

test.each([
  ['is corrupt', (gate) => writeFileSync(actuatorFile(gate), '{')],
  ['is for another action', (gate) => editJson(actuatorFile(gate), (it) => (it.action = 'X'))],
  ['is for another resource', (gate) => editJson(actuatorFile(gate), (it) => (it.resource_id = 'X'))],
  [
    'lies behind a link',
    (gate) => {
      renameSync(gate.path('actuators'), gate.path('moved'));
      symlinkSync('moved', gate.path('actuators'));
    },
  ],
])('an actuator that %s runs nothing, not even the built-in one', async (_how, damage) => {
  const gate = await issuedGate();
  await gate.actuator(shell('cat > "$GATE_EFFECT_FILE"'));
  damage(gate);
  const detail = expect.stringContaining('is damaged');
  expect(await gate.execute()).toMatchObject({ ...denial('RESOURCE_MISMATCH', 'ISSUED'), detail });
  expect(gate.effect()).toBeNull();
});

const PAIR = ['--action', REQUEST.action, '--resource-id', REQUEST.resource_id];

test.each([
  [['--', 'true'], /needs an action, a resource and a command/],
  [PAIR, /needs an action, a resource and a command/],
  [['--action', ' A', '--resource-id', 'B', '--', 'true'], /cannot name an action/],
  [[...PAIR, '--timeout-seconds', '0', '--', 'true'], /cannot be used. timeout_seconds must be at least 1.*again/s],
  [[...PAIR, '--timeout-seconds', 'long', '--', 'true'], /timeout_seconds must be/],
])('init %j is wrong usage', async (argv, words) => {
  const gate = await newGate();
  expect(await gate.run('init', ...argv)).toMatchObject({ status: 2, stderr: expect.stringMatching(words) });
  expect(filesUnder(gate.root)).toEqual([]);
});
