import { mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { issue, Store } from '../../src/gate/index.js';
import { denial, digest, failure, issuedGate, newGate, REQUEST, SUCCESS } from '../support/gate.js';
import { posixTest } from '../support/platform.js';
import { cli, filesUnder, read, readJson, snapshot, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const count = (results, wanted) => results.filter(wanted).length;

function relink(gate, folder) {
  const moved = join(gate.folder, 'moved');
  renameSync(gate.path(folder), moved);
  symlinkSync(moved, gate.path(folder));
  return moved;
}

posixTest('init makes the store for its owner alone, and again changes nothing', async () => {
  const gate = await issuedGate();
  const entries = readdirSync(gate.root, { recursive: true }).sort();
  const modes = entries.map((name) => `${name} ${(statSync(gate.path(name)).mode & 0o777).toString(8)}`);
  expect(modes).toEqual([
    'auth 700',
    'auth/consumed 700',
    'auth/issued 700',
    'auth/issued/AUTH-001.json 600',
    'evidence 700',
    'protected 700',
  ]);
  await gate.execute();
  const before = snapshot(gate.root);
  expect(await gate.run('init')).toMatchObject({ status: 0, stdout: `The gate in ${gate.root} is ready.\n` });
  expect(snapshot(gate.root)).toEqual(before);
});

test('the root may be deep, or a link, but not empty', async () => {
  const folder = scratch();
  expect((await cli('gate', 'init', '--root', join(folder, 'a/b'))).status).toBe(0);
  symlinkSync(join(folder, 'a/b'), join(folder, 'link'));
  expect((await cli('gate', 'init', '--root', join(folder, 'link'))).status).toBe(0);
  expect(await cli('gate', 'inspect', '--root', '', '--auth-id', 'A')).toMatchObject({
    status: 2,
    stderr: 'error: The root of the gate is empty.\n  Fix: Give the path of a folder.\n',
  });
});

test('a mistyped root is no empty gate', async () => {
  const gate = await newGate();
  rmSync(gate.root, { recursive: true });
  const stderr = expect.stringMatching(/There is no gate in .*runtime.*gate init --root/s);
  for (const result of [await gate.issue(), await gate.execute(), await gate.revoke(), await gate.run('mcp')]) {
    expect(result).toMatchObject({ status: 2, stderr });
  }
  expect(readdirSync(gate.folder)).toEqual(['request-0.json']);
});

test('issue prints its record, and inspect follows the state', async () => {
  const gate = await newGate();
  const nothing = { authorization_id: 'AUTH-001', state: 'ABSENT', authorization: null, claim: null, detail: null };
  expect(await gate.inspect()).toMatchObject({ status: 0, ...nothing });
  const { stdout, stderr } = await gate.issue({ payload_hex: '48454C4C4F' });
  expect([stdout, stderr]).toEqual([read(gate.record), '']);
  const authorization = readJson(gate.record);
  expect(authorization).toEqual({
    format: 1,
    authorization_id: 'AUTH-001',
    action: 'WRITE_PROTECTED_FILE',
    resource_id: 'EFFECT_LOG',
    payload_sha256: digest('HELLO'),
    issued_at: expect.any(String),
  });
  expect(await gate.inspect()).toMatchObject({ ...nothing, state: 'ISSUED', authorization });
  await gate.execute();
  expect(await gate.inspect()).toMatchObject({ state: 'CONSUMED', authorization, claim: readJson(gate.claim) });
});

test('issuing an id again changes nothing, and revives nothing', async () => {
  const gate = await issuedGate();
  const before = read(gate.record);
  const refused = (state) => ({ status: 1, stdout: '', stderr: expect.stringMatching(`stays ${state}.\n.*a new id`) });
  expect(await gate.issue({ payload_hex: '00' })).toMatchObject(refused('ISSUED'));
  expect(read(gate.record)).toBe(before);
  await gate.execute();
  expect(await gate.issue()).toMatchObject(refused('CONSUMED'));
  rmSync(gate.record);
  expect(await gate.issue()).toMatchObject(refused('CONSUMED'));
  expect(filesUnder(gate.path('auth/issued'))).toEqual([]);
});

test('what the store will not do is a refusal, and no fault of the machine', async () => {
  const gate = await issuedGate();
  const again = issue(await Store.open(gate.root), { ...REQUEST, payload: Buffer.alloc(0) });
  await expect(again).rejects.toMatchObject({ code: 'refused' });
  rmSync(gate.path('auth/consumed'), { recursive: true });
  await expect(Store.init(gate.root)).rejects.toMatchObject({ code: 'refused' });
});

test('revoke ends an unused authorization, and says when it could not', async () => {
  const gate = await newGate();
  expect(await gate.revoke()).toMatchObject({ status: 1, state: 'ABSENT' });
  await gate.issue();
  for (const result of [await gate.revoke(), await gate.revoke()]) {
    expect(result).toMatchObject({ status: 0, state: 'REVOKED', claim: { state: 'REVOKED' } });
  }
  const detail = 'The authorization was revoked.';
  expect(await gate.execute()).toMatchObject({ ...denial('REVOKED_AUTHORIZATION', 'REVOKED'), detail });

  const used = await issuedGate();
  await used.execute();
  expect(await used.revoke()).toMatchObject({ status: 1, stderr: expect.stringContaining('CONSUMED, so it was not') });
});

describe('races', () => {
  test('of many executes, one acts', async () => {
    const gate = await issuedGate();
    const results = await Promise.all(Array.from({ length: 16 }, () => gate.execute()));
    expect(count(results, ({ decision }) => decision === 'ALLOW')).toBe(1);
    expect(count(results, ({ deny_reason }) => deny_reason === 'CONSUMED_AUTHORIZATION')).toBe(15);
    expect(count(results, ({ stderr }) => stderr === '')).toBe(16);
    expect(filesUnder(gate.path('evidence'))).toHaveLength(16);
  });

  test('of many issues, one is stored', async () => {
    const gate = await newGate();
    const results = await Promise.all(
      Array.from({ length: 9 }, (_, index) => gate.issue({ payload_hex: `0${index}` })),
    );
    expect(results.filter(({ status }) => status !== 1).map(({ stdout }) => stdout)).toEqual([read(gate.record)]);
  });

  test('a revocation and a use never both succeed', async () => {
    for (let round = 0; round < 10; round++) {
      const gate = await issuedGate();
      const late = async () => {
        for (let wait = 0; wait < round; wait++) await gate.inspect();
        return gate.revoke();
      };
      const [used, revoked] = await Promise.all([gate.execute(), late()]);
      expect([used.status, revoked.status].sort()).toEqual([0, 1]);
      expect(gate.effect()).toBe(revoked.state === 'REVOKED' ? null : 'HELLO');
    }
  });
});

describe('a damaged store', () => {
  test.each([
    ['gone', (gate) => rmSync(gate.path('auth/consumed'), { recursive: true })],
    ['a link', (gate) => relink(gate, 'auth/consumed')],
    [
      'a file',
      (gate) => (rmSync(gate.path('auth/consumed'), { recursive: true }), write(gate.path('auth/consumed'), '')),
    ],
  ])('nothing acts while the folder of claims is %s', async (_how, damage) => {
    const gate = await issuedGate();
    damage(gate);
    const detail = "The gate's auth/consumed is missing, or is not a plain folder.";
    expect(await gate.execute()).toMatchObject({ ...denial('CLAIM_FAILED', 'ISSUED'), detail });
    expect(await gate.revoke()).toMatchObject({ status: 3, stderr: expect.stringContaining('are not followed') });
    expect(gate.effect()).toBeNull();
  });

  test('init does not replace lost claims with none', async () => {
    const gate = await issuedGate();
    await gate.execute();
    rmSync(gate.path('auth/consumed'), { recursive: true });
    expect(await gate.run('init')).toMatchObject({ status: 1, stderr: expect.stringMatching(/revive.*Restore/s) });
    expect((await gate.execute()).decision).toBe('DENY');
    rmSync(gate.record);
    expect((await gate.run('init')).status).toBe(0);
  });

  test.each(['auth', 'auth/issued'])('records behind a link at %s are invalid', async (folder) => {
    const gate = await issuedGate();
    relink(gate, folder);
    const detail = 'Its record cannot be used. auth/issued is missing, or is not a plain folder.';
    expect(await gate.execute()).toMatchObject({ ...denial('INVALID_AUTHORIZATION', 'INVALID'), detail });
    expect((await gate.issue({ authorization_id: 'B' })).status).toBe(3);
    expect((await gate.run('init')).status).toBe(3);
  });

  test('a link in place of the protected file is neither read nor written through', async () => {
    const gate = await issuedGate();
    const outside = write(join(gate.folder, 'outside'), 'mine');
    symlinkSync(outside, gate.path('protected/effect.bin'));
    expect(await gate.execute({ payload_hex: '00' })).toMatchObject({ effect_sha256_after: null });
    expect(await gate.execute()).toMatchObject(SUCCESS);
    expect([read(outside), gate.effect()]).toEqual(['mine', 'HELLO']);
  });

  test('nor is a link in place of its folder', async () => {
    const gate = await issuedGate();
    const outside = write(join(relink(gate, 'protected'), 'effect.bin'), 'mine');
    const failed = failure(expect.stringContaining('protected is missing'));
    expect(await gate.execute()).toMatchObject({ ...failed, effect_present_after: false });
    expect(read(outside)).toBe('mine');
  });

  test('an action that fails still uses up its authorization', async () => {
    const gate = await issuedGate();
    mkdirSync(gate.path('protected/effect.bin'));
    expect(await gate.execute()).toMatchObject({ ...failure(expect.any(String)), effect_present_after: false });
    expect(readdirSync(gate.path('protected'))).toEqual(['effect.bin']);
    rmSync(gate.path('protected/effect.bin'), { recursive: true });
    expect(await gate.execute()).toMatchObject(denial('CONSUMED_AUTHORIZATION', 'CONSUMED'));
  });

  test('evidence that cannot be stored hides no result, and a lost folder for it is made again', async () => {
    const gate = await issuedGate();
    writeFileSync(gate.path('evidence/run-1'), '');
    const stderr = expect.stringMatching(/^warning: This result could not be stored in evidence: .*not a plain folder/);
    expect(await gate.execute()).toMatchObject({ ...SUCCESS, stderr });
    rmSync(gate.path('evidence'), { recursive: true });
    await gate.execute();
    expect(filesUnder(gate.path('evidence'))).toHaveLength(1);
  });
});
