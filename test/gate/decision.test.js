import { copyFileSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { isGateRun } from '../../src/generated/gate-validators.cjs';
import { denial, digest, issuedGate, newGate, REQUEST, SUCCESS } from '../support/gate.js';
import { editJson, filesUnder, read, readJson, write } from '../support/product.js';

afterEach(() => jest.restoreAllMocks());

test('an authorized request acts once, and each attempt leaves its evidence', async () => {
  const gate = await issuedGate();
  const { stdout, ...first } = await gate.execute();
  expect(first).toEqual({
    ...SUCCESS,
    stderr: '',
    format: 1,
    run_id: 'run-1',
    authorization_id: 'AUTH-001',
    effect_present_after: true,
    effect_sha256_after: digest('HELLO'),
    finished_at: expect.any(String),
  });
  expect(isGateRun(JSON.parse(stdout))).toBe(true);
  expect(gate.effect()).toBe('HELLO');

  writeFileSync(gate.path('protected/effect.bin'), 'later');
  const second = await gate.execute();
  expect(second).toMatchObject({
    ...denial('CONSUMED_AUTHORIZATION', 'CONSUMED'),
    detail: 'The authorization has been used.',
    effect_sha256_after: digest('later'),
  });
  const kept = filesUnder(gate.path('evidence/run-1'));
  expect(kept).toEqual(Array(2).fill(expect.stringMatching(/^[\d-]+T\d{6}\.\d+Z-[\w-]+\.json$/)));
  expect(kept.map((name) => read(gate.path('evidence/run-1', name))).sort()).toEqual([stdout, second.stdout].sort());
  expect(filesUnder(gate.path('auth'))).toEqual(['consumed/AUTH-001.claim', 'issued/AUTH-001.json']);
  expect(readJson(gate.claim)).toMatchObject({ format: 1, state: 'CONSUMED', run_id: 'run-1' });
});

test('a second authorization replaces the file, even with an empty payload', async () => {
  const gate = await issuedGate();
  await gate.execute();
  await gate.issue({ authorization_id: 'B', payload_hex: '' });
  const result = await gate.execute({ authorization_id: 'B', payload_hex: '' });
  expect(result).toMatchObject({ ...SUCCESS, effect_present_after: true, effect_sha256_after: digest('') });
});

test('an id that was never issued is denied', async () => {
  const gate = await newGate();
  expect(await gate.execute()).toMatchObject({
    ...denial('ABSENT_AUTHORIZATION', 'ABSENT'),
    detail: 'No authorization has that id.',
    effect_present_after: false,
    effect_sha256_after: null,
    stderr: '',
  });
  expect(filesUnder(gate.path('auth'))).toEqual([]);
});

test.each([
  [{ action: 'DELETE_PROTECTED_FILE' }, 'ACTION_MISMATCH', 'action'],
  [{ action: 'write_protected_file' }, 'ACTION_MISMATCH', 'action'],
  [{ action: 'X', resource_id: 'X', payload_hex: '00' }, 'ACTION_MISMATCH', 'action'],
  [{ resource_id: '../EFFECT_LOG' }, 'RESOURCE_MISMATCH', 'resource'],
  [{ resource_id: 'X', payload_hex: '00' }, 'RESOURCE_MISMATCH', 'resource'],
  [{ payload_hex: '48454c4c58' }, 'PAYLOAD_MISMATCH', 'payload'],
  [{ payload_hex: '48454c4c4f00' }, 'PAYLOAD_MISMATCH', 'payload'],
  [{ payload_hex: '' }, 'PAYLOAD_MISMATCH', 'payload'],
])('%j is denied as %s, and uses up nothing', async (change, reason, part) => {
  const gate = await issuedGate();
  const detail = `The authorization is for another ${part}.`;
  expect(await gate.execute(change)).toMatchObject({ ...denial(reason, 'ISSUED'), detail });
  expect(gate.effect()).toBeNull();
  expect(await gate.execute()).toMatchObject(SUCCESS);
});

test.each([
  [{ action: 'OTHER' }, 'ACTION_MISMATCH'],
  [{ resource_id: 'OTHER' }, 'RESOURCE_MISMATCH'],
])('leave for %j writes no protected file, whichever is asked for', async (change, reason) => {
  const gate = await newGate();
  const detail = 'The gate has no actuator for that action and resource.';
  expect(await gate.issue(change)).toMatchObject({ status: 0, stderr: expect.stringContaining(detail) });
  expect(await gate.execute()).toMatchObject(denial(reason, 'ISSUED'));
  expect(await gate.execute(change)).toMatchObject({ ...denial('RESOURCE_MISMATCH', 'ISSUED'), detail });
  expect(filesUnder(gate.path('auth/consumed'))).toEqual([]);
  expect(gate.effect()).toBeNull();
});

const replacing = (make) => (path) => {
  copyFileSync(path, `${path}.kept`);
  rmSync(path);
  make(path);
};

test.each([
  ['emptied', (path) => writeFileSync(path, ''), 'Line 1: This is not JSON'],
  ['cut short', (path) => writeFileSync(path, read(path).slice(0, 50)), 'Line 3: This is not JSON'],
  ['not text', (path) => writeFileSync(path, Buffer.from([0xc3, 0x28])), 'It is neither UTF-8 nor UTF-16 text.'],
  ['null', (path) => writeFileSync(path, 'null'), 'It must be a mapping'],
  ['too large', (path) => writeFileSync(path, read(path).padEnd(262_145)), 'It has more than 262144 bytes.'],
  ['of a later format', (path) => editJson(path, (it) => (it.format = 2)), 'Format 2 is unknown'],
  ['without its digest', (path) => editJson(path, (it) => delete it.payload_sha256), 'It has no payload_sha256.'],
  ['with a garbled expiry', (path) => editJson(path, (it) => (it.expires_at = 'soon')), 'expires_at is "soon"'],
  ['with a garbled key', (path) => editJson(path, (it) => (it.expires_aX = '')), 'It has the unknown key'],
  ['copied from another id', (path) => editJson(path, (it) => (it.authorization_id = 'B')), 'It was issued under'],
  ['in another case', (path) => editJson(path, (it) => (it.authorization_id = 'auth-001')), 'It was issued under'],
  ['a link', replacing((path) => symlinkSync(`${path}.kept`, path)), 'It is not a regular file.'],
  ['a folder', replacing(mkdirSync), 'It is not a regular file.'],
])('a record that is %s is invalid, and cannot be issued over', async (_how, damage, words) => {
  const gate = await issuedGate();
  damage(gate.record);
  const detail = expect.stringContaining(`Its record cannot be used. ${words}`);
  expect(await gate.execute()).toMatchObject({ ...denial('INVALID_AUTHORIZATION', 'INVALID'), detail });
  expect(await gate.inspect()).toMatchObject({ state: 'INVALID', authorization: null });
  expect((await gate.issue()).status).toBe(1);
  expect(gate.effect()).toBeNull();
});

test('a record of the largest size is still read', async () => {
  const gate = await issuedGate();
  writeFileSync(gate.record, read(gate.record).padEnd(262_144));
  expect(await gate.execute()).toMatchObject(SUCCESS);
});

test.each([
  ['empty', (path) => writeFileSync(path, '')],
  ['a forged state', (path) => writeFileSync(path, '{"state":"ISSUED"}')],
  ['a folder', mkdirSync],
  ['a link to nothing', (path) => symlinkSync(`${path}.nowhere`, path)],
])('a claim counts when it is %s', async (_how, make) => {
  const gate = await issuedGate();
  make(gate.claim);
  expect(await gate.execute()).toMatchObject(denial('CONSUMED_AUTHORIZATION', 'CONSUMED'));
  expect(readdirSync(gate.path('auth/consumed'))).toEqual(['AUTH-001.claim']);
});

describe('expiry', () => {
  const END = Date.parse('2999-01-01T00:00:00Z');

  test('an authorization holds until the moment before', async () => {
    const gate = await issuedGate('--expires-at', '2999-01-01T01:00:00+01:00');
    const now = jest.spyOn(Date, 'now').mockReturnValue(END);
    const detail = 'The authorization has expired.';
    expect(await gate.execute()).toMatchObject({ ...denial('EXPIRED_AUTHORIZATION', 'EXPIRED'), detail });
    expect((await gate.issue()).stderr).toContain('AUTH-001 was issued before, and stays EXPIRED.');
    now.mockReturnValue(END - 1);
    expect(await gate.execute()).toMatchObject(SUCCESS);
    now.mockReturnValue(END);
    expect((await gate.inspect()).state).toBe('CONSUMED');
  });

  test('one that expires while it is being claimed does not act', async () => {
    const gate = await issuedGate('--expires-at', '2999-01-01');
    jest.spyOn(Date, 'now').mockImplementation(() => END - 1 + filesUnder(gate.path('auth/consumed')).length);
    expect(await gate.execute()).toMatchObject(denial('EXPIRED_AUTHORIZATION', 'ISSUED', 'CONSUMED'));
    expect(gate.effect()).toBeNull();
  });

  test.each([
    ['90', 90],
    ['90s', 90],
    ['15M', 900],
    ['2 h', 7200],
    ['7d', 604_800],
  ])('--expires-in %s is %i s', async (written, seconds) => {
    jest.spyOn(Date, 'now').mockReturnValue(END);
    const { expires_at, stderr } = await (await newGate()).issue({}, '--expires-in', written);
    expect([Date.parse(expires_at) - END, stderr]).toEqual([seconds * 1000, '']);
  });

  test('the last year that a record can hold is accepted, and a past one is warned of', async () => {
    expect(await (await issuedGate('--expires-at', '9999-12-31')).execute()).toMatchObject(SUCCESS);
    const past = await (await newGate()).issue({}, '--expires-at', '2001-01-01');
    expect(past).toMatchObject({ status: 0, stderr: 'warning: The authorization has already expired.\n' });
  });

  test.each([
    ...['', 'soon', '-5', '1.5h', '5w', '5min', '9999999d'].map((value) => [
      '--expires-in',
      value,
      /length of time.*15m/s,
    ]),
    ...['', '03/04/2027', '2027-02-30', '2027-03-31 09:30'].map((value) => [
      '--expires-at',
      value,
      /one moment.*zone/s,
    ]),
  ])('%s %j issues nothing', async (flag, value, words) => {
    const gate = await newGate();
    expect(await gate.issue({}, `${flag}=${value}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(words) });
    expect(filesUnder(gate.root)).toEqual([]);
  });
});

test('no order of commands makes an authorization act twice, or after it was revoked', async () => {
  const step = fc.constantFrom('issue', 'execute', 'mismatch', 'revoke', 'init', 'lose the record');
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 9 }), async (steps) => {
    const gate = await newGate();
    let state = 'ABSENT';
    for (const name of steps) {
      if (name === 'issue') await gate.issue();
      if (name === 'revoke') await gate.revoke();
      if (name === 'init') await gate.run('init');
      if (name === 'mismatch') await gate.execute({ payload_hex: '00' });
      if (name === 'lose the record') rmSync(gate.record, { force: true });
      if (name === 'execute') await gate.execute();
      expect(gate.effect()).toBe(name === 'execute' && state === 'ISSUED' ? 'HELLO' : null);
      rmSync(gate.path('protected/effect.bin'), { force: true });
      const next = {
        ABSENT: { issue: 'ISSUED' },
        ISSUED: { execute: 'CONSUMED', revoke: 'REVOKED', 'lose the record': 'ABSENT' },
      };
      state = next[state]?.[name] ?? state;
      expect((await gate.inspect()).state).toBe(state);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 25 });
});

test('a record outside the store cannot be named', async () => {
  const gate = await issuedGate();
  const id = '../../../outside';
  write(join(gate.folder, 'outside.json'), JSON.stringify({ ...readJson(gate.record), authorization_id: id }));
  expect(await gate.send(JSON.stringify({ ...REQUEST, authorization_id: id }))).toMatchObject({
    ...denial('MALFORMED_REQUEST', 'ABSENT'),
    authorization_id: null,
  });
});
