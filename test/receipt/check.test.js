import { join } from 'node:path';
import { storedForm } from '../../src/receipt/envelope.js';
import { parseSigningKey } from '../../src/receipt/keys.js';
import { statementIn } from '../../src/receipt/read.js';
import { changeOneByte, commitAll } from '../support/action.js';
import { keyPair } from '../support/keys.js';
import { cli, copyOf, edit, observed, read, readJson, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const key = keyPair();
let target, commit, receipt;
beforeAll(async () => {
  target = await observed();
  commit = commitAll(target);
  receipt = await signed(target);
});

async function signed(path, { privatePath } = key) {
  const file = join(scratch(), 'new/receipt.json');
  await cli('verify', path, '--receipt', file, '--signing-key', privatePath);
  return file;
}

const stored = (value) => write(join(scratch(), 'receipt.json'), JSON.stringify(value));

function resigned(change) {
  const statement = statementIn(readJson(receipt));
  change(statement);
  return stored(storedForm(statement, key.privateKey));
}

async function check(file, subject = target, ...flags) {
  const argv = ['receipt', 'verify', file, '--key', key.publicPath, '--subject', subject, '--format', 'json', ...flags];
  const { status, stdout } = await cli(...argv);
  return [status, ...(stdout ? JSON.parse(stdout).findings.map(({ rule }) => rule) : [])];
}

test.each(['.', 'boundary.yml', 'pack', 'artifacts/bundle.zip', 'artifacts/evidence-passport.json'])(
  'accepts %s as the subject',
  async (path) => expect(await check(receipt, join(target, path))).toEqual([0]),
);

test.each(['P-256', 'Ed25519'])('prints the classification and the accepted cases, under %s', async (kind) => {
  const own = keyPair(kind);
  const file = await signed(target, own);
  const { status, stdout } = await cli('receipt', 'verify', file, '--key', own.publicPath, '--subject', target);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Classification +simulation[^]*Accepted cases +CM-01 \(fail\)/);
  expect(await check(file)).toEqual([1, 'receipt/signature']);
});

test('demands are met or refused, and an empty one is wrong usage', async () => {
  const demand = (...flags) => check(receipt, target, ...flags);
  expect(await demand('--commit', commit.slice(0, 7).toUpperCase(), '--classification', 'simulation')).toEqual([0]);
  expect(await demand('--commit', 'a'.repeat(40))).toEqual([1, 'receipt/commit']);
  expect(await demand('--classification', 'staging')).toEqual([1, 'receipt/classification']);
  for (const flag of ['--commit', '--classification']) expect(await demand(flag, '')).toEqual([2]);
});

test('a declaration that is not committed gives a receipt of no commit', async () => {
  const changed = copyOf(target);
  edit(join(changed, 'boundary.yml'), 'release: 0.1.0', 'release: 0.2.0');
  await cli('seal', changed);
  expect(await check(await signed(changed), changed, '--commit', commit)).toEqual([1, 'receipt/commit']);
});

test('refuses what is altered, unsigned, of another type, or no receipt', async () => {
  const bundle = readJson(receipt);
  const withPayload = (payload) => stored({ ...bundle, dsseEnvelope: { ...bundle.dsseEnvelope, payload } });
  expect(await check(withPayload(btoa('{}')))).toEqual([1, 'receipt/signature']);
  expect(await check(withPayload(`!${bundle.dsseEnvelope.payload}`))).toEqual([1, 'receipt/malformed']);
  expect(await check(stored(statementIn(bundle)))).toEqual([1, 'receipt/unsigned']);
  expect(await check(resigned((each) => (each.predicateType = 'urn:other')))).toEqual([1, 'receipt/predicate-type']);
  expect(await check(resigned((each) => delete each.predicate.verdict))).toEqual([1, 'receipt/malformed']);
  for (const text of ['', 'null', '[]', '{"a":']) {
    expect(await check(write(join(scratch(), 'file'), text))).toEqual([1, 'receipt/malformed']);
  }
});

test.each([
  ['is empty', () => ' \n'],
  ['Line 1: This line is a Markdown code fence', (text) => `\`\`\`json\n${text}\`\`\`\n`],
  ['not JSON, or was cut short', (text) => text.slice(0, 200)],
  ['neither UTF-8 nor UTF-16', (text) => Buffer.from(`${text}é`, 'latin1')],
])('a file that cannot be read says: %s', async (cause, damage) => {
  const file = write(join(scratch(), 'file'), damage(read(receipt)));
  const { status, stdout } = await cli('receipt', 'verify', file, '--key', key.publicPath, '--subject', target);
  expect([status, stdout]).toEqual([1, expect.stringContaining(cause)]);
});

test('refuses another subject, a damaged or drifted target, and a run that failed', async () => {
  const [damaged, drifted] = [copyOf(target), copyOf(target)];
  changeOneByte(damaged);
  edit(join(drifted, 'boundary.yml'), /revocation_window_ms: \d+/, 'revocation_window_ms: 60000');
  expect(await check(receipt, join(target, 'pack/manifest.json'))).toEqual([1, 'receipt/subject']);
  expect(await check(receipt, damaged)).toEqual([1, 'receipt/subject']);
  expect(await check(receipt, drifted)).toEqual([1, 'receipt/subject-damaged']);
  expect(await check(await signed(drifted), target)).toEqual([1, 'receipt/verdict']);
});

test('warns of an acceptance that has expired since', async () => {
  const file = resigned(({ predicate }) => (predicate.accepted_cases[0].until = '2020-01-01'));
  expect(await check(file)).toEqual([0, 'receipt/acceptance-expired']);
});

test('several targets give a line each, and each is checked against its own', async () => {
  const folder = scratch();
  for (const name of ['a', 'b']) await observed([], join(folder, name));
  edit(join(folder, 'b/boundary.yml'), /revocation_window_ms: \d+/, 'revocation_window_ms: 60000');
  const file = await signed(folder);
  expect(read(file).trimEnd().split('\n')).toHaveLength(2);
  expect(await check(file, join(folder, 'a'))).toEqual([0]);
  expect(await check(file, join(folder, 'b'))).toEqual([1, 'receipt/verdict']);
  expect(await check(file, folder)).toEqual([2]);
});

test('a receipt and a key saved on Windows read as the clean ones', async () => {
  const windows = (path) =>
    write(join(scratch(), 'file'), Buffer.from(`\ufeff${read(path).replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(await check(windows(await signed(target, { privatePath: windows(key.privatePath) })))).toEqual([0]);
});

test.each([' ', '\\n', '\n    '])('a key whose line ends became %j is read', (end) => {
  expect(parseSigningKey(key.pem.replaceAll('\n', end)).equals(key.privateKey)).toBe(true);
});

test('a key that cannot be used is wrong usage, and no message repeats it', async () => {
  const file = (text) => write(join(scratch(), 'key.pem'), text);
  const encrypted = key.privateKey.export({
    type: 'pkcs8',
    format: 'pem',
    cipher: 'aes-128-cbc',
    passphrase: 'made up',
  });
  const unusable = [key.pem, key.secret, key.publicPath, file(key.pem.slice(0, 120)), file(encrypted)];
  for (const value of [...unusable, keyPair('RSA').privatePath, keyPair('P-384').privatePath]) {
    const result = await cli('verify', target, '--receipt', join(scratch(), 'receipt'), '--signing-key', value);
    expect(result.status).toBe(2);
    expect(result.stdout + result.stderr).not.toContain(key.secret);
  }
});

test('the receipt never overwrites the key', async () => {
  const { status } = await cli('verify', target, '--receipt', key.privatePath, '--signing-key', key.privatePath);
  expect([status, read(key.privatePath)]).toEqual([2, key.pem]);
});

test('a receipt of two signatures or over 10,000 lines is refused', async () => {
  const bundle = readJson(receipt);
  const signedTimes = (count) => {
    const signatures = Array(count).fill(bundle.dsseEnvelope.signatures[0]);
    return stored({ ...bundle, dsseEnvelope: { ...bundle.dsseEnvelope, signatures } });
  };
  expect(await check(signedTimes(1))).toEqual([0]);
  expect(await check(signedTimes(2))).toEqual([1, 'receipt/malformed']);
  const line = `${JSON.stringify(bundle)}\n`;
  const withBlanks = (count) => write(join(scratch(), 'receipt.json'), line + ' \n'.repeat(count) + line);
  expect(await check(withBlanks(9998))).toEqual([0]);
  expect(await check(withBlanks(9999))).toEqual([1, 'receipt/malformed']);
});

test("a receipt is read in each of DSSE's kinds of base64", async () => {
  const bundle = readJson(receipt);
  const { payload, signatures } = bundle.dsseEnvelope;
  const spelt = (change) => {
    const dsseEnvelope = {
      ...bundle.dsseEnvelope,
      payload: change(payload),
      signatures: [{ sig: change(signatures[0].sig) }],
    };
    return stored({ ...bundle, dsseEnvelope });
  };
  expect(await check(spelt((text) => text.replaceAll('+', '-').replaceAll('/', '_')))).toEqual([0]);
  expect(await check(spelt((text) => Buffer.from(text, 'base64').toString('base64url')))).toEqual([0]);
  expect(await check(spelt((text) => `*${text}`))).toEqual([1, 'receipt/malformed']);
});
