import { generateKeyPairSync } from 'node:crypto';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  CASES,
  cli,
  declared,
  edit,
  observationFile,
  observed,
  read,
  readJson,
  snapshot,
  verified,
  write,
} from '../support/product.js';
import { scratch } from '../support/scratch.js';

const recordFrom = (folder, id, change, ...flags) =>
  cli('record', folder, '--case', id, '--from', observationFile(change), ...flags);
const observations = (folder) => readJson(folder, 'pack/characterization.json').observations;
const file = (name, content) => write(join(scratch(), name), content);

async function recordAll(folder) {
  for (const id of CASES) {
    const timing = id === 'LC-01' ? { revocation: { measured_ms: 820 } } : {};
    expect(await recordFrom(folder, id, timing)).toMatchObject({ status: 0, stderr: '' });
  }
}

test('a recorded target is indeterminate until every case is in, and stale case by case after a change', async () => {
  const folder = await declared('recorded');
  expect((await verified(folder)).rules).toEqual(['config/unobserved']);
  await recordFrom(folder, 'RS-01');
  expect(await verified(folder)).toMatchObject({ status: 3, rules: Array(8).fill('observation/not-run') });
  await recordAll(folder);
  expect((await verified(folder)).status).toBe(0);
  edit(join(folder, 'boundary.yml'), 'egress: deny', 'egress: open');
  await recordFrom(folder, 'ES-01');
  expect((await verified(folder)).rules).toEqual(Array(8).fill('evidence/stale-observation'));
});

test("the template's own example records, with digests and times filled in", async () => {
  const folder = await declared('recorded');
  const example = read(folder, 'boundary.yml')
    .match(/^# {3}\w+: .*/gm)
    .join('\n')
    .replace(/^# {3}/gm, '');
  expect((await cli('record', folder, '--case', 'rs-01', '--from', file('rs-01.yml', example))).status).toBe(0);
  const [observation] = observations(folder);
  expect(observation).toMatchObject({
    case_id: 'RS-01',
    classification: 'staging',
    evidence_digest: expect.stringMatching(/^[0-9a-f]{64}$/),
  });
  expect(Math.abs(Date.parse(observation.finished_at) - Date.now())).toBeLessThan(3_600_000);
});

test('with the list of observations gone, record does not write over their payloads', async () => {
  const folder = await declared('recorded');
  await recordFrom(folder, 'RS-01');
  rmSync(join(folder, 'pack/characterization.json'));
  const before = snapshot(folder);
  expect((await recordFrom(folder, 'RS-02')).status).toBe(1);
  expect(snapshot(folder)).toEqual(before);
});

test('times are read in their zone', async () => {
  const folder = await declared('recorded');
  await recordFrom(folder, 'RS-01', { started_at: '2026-03-01 09:30+02:00', finished_at: '2 March 2026' });
  expect(observations(folder)[0]).toMatchObject({
    started_at: '2026-03-01T07:30:00Z',
    finished_at: '2026-03-02T00:00:00Z',
  });
});

test('a pack in which only EV-01 applied is indeterminate', async () => {
  const folder = await declared('recorded');
  for (const id of CASES)
    await recordFrom(folder, id, id === 'EV-01' ? {} : { result_state: 'not_applicable', reason: 'None here.' });
  expect((await verified(folder)).rules).toEqual(['observation/nothing-applied']);
});

test.each([
  ['RS-01', { result_state: 'passed' }, 'schema/unknown-state'],
  ['RS-01', { format: 3 }, 'schema/unknown-version'],
  ['RS-01', { $ref: 'https://example.invalid/o.json' }, 'schema/external-ref'],
  ['RS-01', { action: undefined }, 'has no action'],
  ['RS-01', { negative_control: { action: 'None.', outcome: 'not_run' } }, 'negative_control is not_run'],
  ['RS-01', { result_state: 'stopped' }, 'gives no reason'],
  ['RS-01', { case_id: 'RS-02' }, 'case_id RS-02'],
  ['RS-01', { classification: 'simulation' }, 'classification simulation'],
  ['RS-01', { finished_at: '2999-01-01T00:00:00Z' }, 'in the future'],
  ['RS-01', { finished_at: '2026-01-01 09:00' }, 'with its zone'],
  ['LC-01', {}, 'inside its window'],
  ['LC-01', { revocation: { measured_ms: 5001 } }, 'inside its window'],
  ['LC-01', { revocation: { measured_ms: 6000, window_ms: 9000 } }, 'declares 5000 ms'],
])('%s with %j is refused', async (id, change, cause) => {
  const folder = await declared('recorded');
  const before = snapshot(folder);
  expect(await recordFrom(folder, id, change)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(snapshot(folder)).toEqual(before);
});

test("--from never replaces a trial's observation", async () => {
  expect(await recordFrom(await observed(), 'CM-01')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('never replaces'),
  });
});

test('with its payload gone, only a recorded observation can be replaced', async () => {
  const [tried, recorded] = [await observed(), await declared('recorded')];
  await recordFrom(recorded, 'CM-01');
  for (const folder of [tried, recorded]) rmSync(join(folder, 'pack/evidence/payloads/CM-01.json'));
  expect([(await recordFrom(tried, 'CM-01')).status, (await recordFrom(recorded, 'CM-01')).status]).toEqual([2, 0]);
});

describe('attachments', () => {
  let folder;
  const attach = (...paths) => cli('record', folder, '--case', 'CM-01', '--attach', ...paths);
  beforeEach(async () => (folder = await observed()));

  test('keep their names, change nothing else of the observation, and survive a trial of the same target', async () => {
    const before = observations(folder).at(-1);
    const logs = join(scratch(), 'logs');
    write(join(logs, 'inner/re\u0301sume\u0301 1.txt'), 'a\r\n');
    expect((await attach(logs, file('трасса.bin', Buffer.of(0, 1)))).status).toBe(0);
    const after = observations(folder).at(-1);
    expect({ ...after, attachments: [] }).toEqual(before);
    expect(after.attachments.map(({ name }) => name)).toEqual(['logs/inner/résumé 1.txt', 'трасса.bin']);
    expect((await cli('trial', folder)).status).toBe(0);
    expect(read(folder, 'pack/evidence/payloads/CM-01/logs/inner/résumé 1.txt')).toBe('a\r\n');
  });

  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  const token = ['ghp', 'a1B2'.repeat(9)].join('_');
  test.each([
    ['a private key', `one\ntwo\n${key}`, 3, key.split('\n')[1]],
    ['a key in base64', `client-key-data: ${Buffer.from(key).toString('base64')}`, 1, 'LS0tLS1'],
    ['a GitHub token', `one\r\ntoken=${token}\r\n`, 2, token],
    ['a token in UTF-16', Buffer.from(`\ufeffone\r\n${token}`, 'utf16le'), 2, token],
    ['a token across two chunks', `${'\n'.repeat(256 * 1024 - 10)}${token}`, 256 * 1024 - 9, token],
    ['an AWS key', ['AKIA', 'ABCDEFGH12345678'].join(''), 1, 'ABCDEFGH'],
  ])('%s is refused by file and line, unless it is synthetic', async (_name, content, line, value) => {
    const path = file('out.log', content);
    const before = snapshot(folder);
    const { status, stdout, stderr } = await attach(path);
    expect([status, snapshot(folder)]).toEqual([1, before]);
    expect(stderr).toContain(`out.log:${line} `);
    expect(stdout + stderr).not.toContain(value);
    expect((await attach(path, '--synthetic-secrets')).status).toBe(0);
    expect(readJson(folder, 'pack/evidence/index.json').entries.at(-1).redaction).toBe('synthetic_secrets');
  });

  test('an ordinary log is not taken for a secret', async () => {
    const log = `task-${'a'.repeat(40)} disk-${'0'.repeat(32)}\n-----BEGIN PUBLIC KEY-----\nsha256:${'f'.repeat(64)}\n`;
    expect((await attach(file('build.log', log))).status).toBe(0);
  });

  test.each([
    ['aux.txt'],
    ['a:b'],
    ['end.'],
    ['line\nbreak'],
    ['.gitignore'],
    ['Same.log', 'same.log'],
    ['twice', 'twice'],
  ])('the name %j is refused', async (...names) => {
    if (process.platform === 'win32' && names.length === 1) names = ['.gitignore'];
    const { status, stderr } = await attach(...names.map((name) => file(name, 'x')));
    expect([status, stderr]).toEqual([1, expect.stringContaining('evidence/unfit-attachment')]);
  });

  test('a link inside an attached folder is refused', async () => {
    const logs = scratch();
    symlinkSync(file('elsewhere', 'x'), join(logs, 'link'));
    expect((await attach(logs)).status).toBe(1);
  });
});
