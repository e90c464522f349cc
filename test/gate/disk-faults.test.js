// The real file system, with one call at a time made to fail or watched.
import * as real from 'node:fs/promises';
import { rmSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { jest } from '@jest/globals';
import { posixTest } from '../support/platform.js';

let before = () => undefined;
const watched =
  (name, call) =>
  async (...argv) => {
    await before(name, ...argv);
    return call(...argv);
  };
const open = async (path, ...rest) => {
  const file = await real.open(path, ...rest);
  const { sync, close } = file;
  file.sync = () => watched('sync', () => sync.call(file))(path);
  file.close = () => watched('close', () => close.call(file))(path);
  return file;
};
const calls = ['link', 'lstat', 'readFile', 'rename', 'rm', 'writeFile'].map((name) => [
  name,
  watched(name, real[name]),
]);
jest.unstable_mockModule('node:fs/promises', () => ({ ...real, ...Object.fromEntries(calls), open }));

const { denial, failure, issuedGate, newGate, SUCCESS } = await import('../support/gate.js');
const { filesUnder } = await import('../support/product.js');

afterEach(() => (before = () => undefined));

function failing(call, place, code) {
  before = (name, path) => {
    if (name === call && path.includes(place)) throw Object.assign(new Error(code), { code });
  };
}

function writesOf(gate) {
  const steps = [];
  before = (name, path, _content, options) => {
    const place = relative(gate.folder, path).replace(/\.[\w-]{36}\.tmp$/, '~');
    const manner = name === 'writeFile' ? ` ${options.flag} ${options.flush}` : '';
    if (!['lstat', 'readFile', 'rm'].includes(name)) steps.push(`${name} ${place}${manner}`);
  };
  return steps;
}

posixTest('the claim is on disk before the action starts', async () => {
  const gate = await issuedGate();
  const steps = writesOf(gate);
  await gate.execute();
  expect(steps.filter((step) => /auth|protected/.test(step))).toEqual([
    'writeFile runtime/auth/consumed/AUTH-001.claim~ wx true',
    'link runtime/auth/consumed/AUTH-001.claim~',
    'sync runtime/auth/consumed',
    'close runtime/auth/consumed',
    'writeFile runtime/protected/effect.bin~ wx true',
    'rename runtime/protected/effect.bin~',
    'sync runtime/protected',
    'close runtime/protected',
  ]);
});

posixTest("a command's payload is closed once it has run", async () => {
  const gate = await issuedGate();
  await gate.actuator(['true']);
  const steps = writesOf(gate);
  await gate.execute();
  expect(steps.filter((step) => step.includes('actuators'))).toEqual([
    'writeFile runtime/actuators/payload~ wx true',
    'close runtime/actuators/payload~',
  ]);
});

posixTest('init flushes each folder that it adds to', async () => {
  const gate = await newGate();
  rmSync(gate.root, { recursive: true });
  const steps = writesOf(gate);
  await gate.run('init');
  expect(new Set(steps.filter((step) => step.startsWith('sync')))).toEqual(
    new Set(['sync ', 'sync runtime', 'sync runtime/auth']),
  );
});

test.each([
  ['writeFile', 'ENOSPC'],
  ['link', 'EROFS'],
])('a claim that fails at %s with %s does not act, and uses up nothing', async (call, code) => {
  const gate = await issuedGate();
  failing(call, 'consumed', code);
  expect(await gate.execute()).toMatchObject({ ...denial('CLAIM_FAILED', 'ISSUED'), detail: code });
  expect((await gate.revoke()).status).toBe(3);
  expect([gate.effect(), filesUnder(gate.path('auth/consumed'))]).toEqual([null, []]);
  before = () => undefined;
  expect(await gate.execute()).toMatchObject(SUCCESS);
});

posixTest('a claim that may not be durable does not act, and stays', async () => {
  const gate = await issuedGate();
  failing('sync', 'consumed', 'EIO');
  expect(await gate.execute()).toMatchObject(denial('CLAIM_FAILED', 'ISSUED', 'CONSUMED'));
  expect(gate.effect()).toBeNull();
});

test('a full disk leaves the protected file as it was, and issues nothing', async () => {
  const gate = await issuedGate();
  writeFileSync(gate.path('protected/effect.bin'), 'old');
  failing('writeFile', 'protected', 'ENOSPC');
  expect(await gate.execute()).toMatchObject(failure('ENOSPC'));
  expect(gate.effect()).toBe('old');
  failing('writeFile', 'issued', 'ENOSPC');
  expect(await gate.issue({ authorization_id: 'B' })).toMatchObject({ status: 3, stdout: '' });
  expect((await gate.inspect('B')).state).toBe('ABSENT');
});

test('a claim that cannot be looked for is not taken to be absent', async () => {
  const gate = await issuedGate();
  failing('lstat', '.claim', 'EACCES');
  expect(await gate.execute()).toMatchObject({ status: 3, stdout: '' });
  expect(gate.effect()).toBeNull();
});

test('a record that cannot be read is invalid', async () => {
  const gate = await issuedGate();
  failing('readFile', 'issued', 'EIO');
  const detail = 'Its record cannot be used. It cannot be read: EIO.';
  expect(await gate.execute()).toMatchObject({ ...denial('INVALID_AUTHORIZATION', 'INVALID'), detail });
});

test('an effect that cannot be read hides no result', async () => {
  const gate = await issuedGate();
  failing('lstat', 'effect.bin', 'EIO');
  const stderr = expect.stringContaining('The protected file could not be read');
  expect(await gate.execute()).toMatchObject({ ...SUCCESS, effect_present_after: false, stderr });
});

test('a revocation between the decision and the claim wins', async () => {
  const gate = await issuedGate();
  before = async (name) => {
    if (name !== 'link') return;
    before = () => undefined;
    await gate.revoke();
  };
  expect(await gate.execute()).toMatchObject(denial('REVOKED_AUTHORIZATION', 'ISSUED', 'REVOKED'));
  expect(gate.effect()).toBeNull();
});

test('a claim that was lost to a rival and then vanishes still does not act', async () => {
  const gate = await issuedGate();
  before = (name) => {
    if (name === 'link') writeFileSync(gate.claim, '');
    if (name === 'rm') rmSync(gate.claim, { force: true });
  };
  const detail = expect.stringContaining('something else writes to the store');
  expect(await gate.execute()).toMatchObject({ ...denial('CLAIM_FAILED', 'ISSUED'), detail });
  expect(gate.effect()).toBeNull();
});
