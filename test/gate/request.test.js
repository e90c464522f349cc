import { join } from 'node:path';
import { Readable } from 'node:stream';
import { jest } from '@jest/globals';
import { readUpTo } from '../../src/gate/request.js';
import { denial, digest, issuedGate, newGate, REQUEST, SUCCESS } from '../support/gate.js';
import { onPosix } from '../support/platform.js';
import { filesUnder } from '../support/product.js';

const MIB = 1024 * 1024;
const PRETTY = JSON.stringify(REQUEST, null, 2);
const changed = (change) => JSON.stringify({ ...REQUEST, ...change });

afterEach(() => jest.restoreAllMocks());

test.each([
  ['a BOM and CRLF', `\ufeff${PRETTY.replaceAll('\n', '\r\n')}\r\n`],
  ['two BOMs', `\ufeff\ufeff${PRETTY}`],
  ['UTF-16', Buffer.from(`\ufeff${PRETTY}`, 'utf16le')],
  ['upper-case hex', changed({ payload_hex: '48454C4C4F' })],
  ['other key order', JSON.stringify(Object.fromEntries(Object.entries(REQUEST).reverse()))],
  ['padding up to the limit', PRETTY.padEnd(5 * MIB)],
])('a request with %s reads as the clean one', async (_how, content) => {
  const result = await (await issuedGate()).send(content);
  expect(result).toMatchObject({ ...SUCCESS, effect_sha256_after: digest('HELLO') });
});

test.each([
  ['nothing', '', 'ABSENT', 'Line 1: This is not JSON'],
  ['half', PRETTY.slice(0, -1), 'ABSENT', 'Line 6: This is not JSON'],
  ['two requests', PRETTY + PRETTY, 'ABSENT', 'This is not JSON'],
  ['a repeated key', PRETTY.replace('{', '{"action":"X",'), 'ABSENT', 'The key "action" is repeated.'],
  ['null', 'null', 'ABSENT', 'It must be a mapping'],
  ['a list', `[${PRETTY}]`, 'ABSENT', 'It must be a mapping'],
  ['deep nesting', '['.repeat(100_000), 'ABSENT', 'nested more than'],
  ['binary', Buffer.from([0xc3, 0x28]), 'ABSENT', 'neither UTF-8 nor UTF-16'],
  ['too much', PRETTY.padEnd(5 * MIB + 1), 'ABSENT', 'It has more than 5242880 bytes.'],
  ['a number as its id', changed({ authorization_id: 1 }), 'ABSENT', 'authorization_id must be'],
  ['a long id', changed({ authorization_id: 'A'.repeat(129) }), 'ABSENT', 'at most 128'],
  ['a line end after its id', changed({ authorization_id: 'AUTH-001\n' }), 'ABSENT', 'authorization_id is'],
  [
    'two fields less',
    changed({ action: undefined, payload_hex: undefined }),
    'ISSUED',
    'action. It has no payload_hex.',
  ],
  ['a claim of identity', changed({ producer: 'admin' }), 'ISSUED', 'It has the unknown key "producer".'],
  ['a prototype', PRETTY.replace('{', '{"__proto__":{},'), 'ISSUED', 'unknown key "__proto__"'],
  ['an empty action', changed({ action: '' }), 'ISSUED', 'action is ""'],
  ['a null resource', changed({ resource_id: null }), 'ISSUED', 'resource_id must be'],
  ...['48454c4c4f0', '48454c4c4fzz', '0x48454c4c4f', '48 45 4c 4c 4f', '48454c4c4f\n'].map((payload_hex) => {
    return [`the hex ${JSON.stringify(payload_hex)}`, changed({ payload_hex }), 'ISSUED', 'pairs of hex digits'];
  }),
])('a request of %s is malformed, and uses up nothing', async (_what, content, state, words) => {
  const gate = await issuedGate();
  const result = await gate.send(content);
  expect(result).toMatchObject({ ...denial('MALFORMED_REQUEST', state), effect_present_after: false });
  expect(result.detail).toMatch(/^The request is malformed\. /);
  expect(result.detail).toContain(words);
  expect(await gate.execute()).toMatchObject(SUCCESS);
});

test('the answer to a hostile request is short, and safe to print', async () => {
  const keys = Array.from({ length: 500 }, (_, index) => [`\u001b[2J\u202e\n::error::##[${index}`, 0]);
  const { stdout, detail } = await (await issuedGate()).execute(Object.fromEntries(keys));
  expect(detail.match(/unknown key/g)).toHaveLength(4);
  expect(stdout).toMatch(/^[ -~\n]+$/);
  expect(stdout).not.toMatch(/^\s*::|##\[/m);
});

test('a payload of 1 MiB goes through, and a larger one does not', async () => {
  const gate = await newGate();
  const issue = (size) => {
    const bound = ['--auth-id', 'AUTH-001', '--action', REQUEST.action, '--resource-id', REQUEST.resource_id];
    return gate.run('issue', ...bound, '--payload-file', gate.file('a'.repeat(size)));
  };
  const words = expect.stringMatching(/more than 1048576 bytes.*smaller/s);
  expect(await issue(MIB + 1)).toMatchObject({ status: 2, stderr: words });
  await issue(MIB);
  expect(await gate.execute({ payload_hex: '61'.repeat(MIB + 1) })).toMatchObject(
    denial('MALFORMED_REQUEST', 'ISSUED'),
  );
  const result = await gate.execute({ payload_hex: '61'.repeat(MIB) });
  expect(result).toMatchObject({ ...SUCCESS, effect_sha256_after: digest('a'.repeat(MIB)) });
});

test('standard input is read for -, and an endless one is cut off', async () => {
  const gate = await issuedGate();
  const stdin = jest.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(PRETTY)]));
  expect(await gate.run('execute', '--request', '-', '--run-id', 'r')).toMatchObject(SUCCESS);
  stdin.mockReturnValue(Readable.from(Array(9).fill(Buffer.from('ab'))));
  expect(String(await readUpTo('-', 4))).toBe('ababab');
});

test('a request that is no file is wrong usage', async () => {
  const gate = await issuedGate();
  const stderrFor = async (path, status) => {
    const result = await gate.run('execute', '--request', path, '--run-id', 'r');
    expect(result).toMatchObject({ status, stdout: '' });
    return result.stderr;
  };
  expect(await stderrFor(join(gate.folder, 'none'), 2)).toMatch(/none does not exist.*- for standard input/s);
  expect(await stderrFor(gate.folder, 2)).toContain('is not a regular file');
  for (const path of onPosix([join(gate.record, 'below')])) expect(await stderrFor(path, 3)).toContain('ENOTDIR');
});

const BAD_IDS = ['', '.', '..', '../x', 'a/b', 'a\\b', '/tmp/x', '.hidden', '-x', 'a b', 'a:b', 'é', 'A'.repeat(129)];

test.each(BAD_IDS)('%j is refused as an id by every command', async (id) => {
  const gate = await issuedGate();
  const refused = (what) => ({
    status: 2,
    stderr: expect.stringMatching(`cannot be ${what} id.\n  Fix: Use 1 to 128`),
  });
  expect(await gate.issue({ authorization_id: id })).toMatchObject(refused('an authorization'));
  expect(await gate.inspect(id)).toMatchObject(refused('an authorization'));
  expect(await gate.revoke(id)).toMatchObject(refused('an authorization'));
  expect(await gate.execute({}, id)).toMatchObject(refused('a run'));
  expect(filesUnder(gate.folder)).toEqual(['request-0.json', 'runtime/auth/issued/AUTH-001.json']);
});

test.each(['A'.repeat(128), 'constructor', 'a.json', '7'])('%s is an id like any other', async (id) => {
  const gate = await newGate();
  await gate.issue({ authorization_id: id });
  expect(await gate.execute({ authorization_id: id }, id)).toMatchObject({ ...SUCCESS, stderr: '' });
});

test.each([
  [{ payload_hex: '4' }, /"4" is not a payload in hex.*pairs of hex digits/s],
  [{ payload_hex: '0x41' }, /not a payload in hex/],
  [{ action: '' }, /"" cannot name an action or a resource.*printable ASCII/s],
  [{ resource_id: 'a\nb' }, /cannot name an action or a resource/],
])('issue refuses %j', async (change, words) => {
  const gate = await newGate();
  expect(await gate.issue(change)).toMatchObject({ status: 2, stderr: expect.stringMatching(words) });
  expect(filesUnder(gate.root)).toEqual([]);
});
