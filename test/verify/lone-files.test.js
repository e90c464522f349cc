import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { onPosix } from '../support/platform.js';
import { CASES, read, ROOT, statesOf, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const digest = (algorithm, text = 'content\n') => createHash(algorithm).update(text).digest('hex');
const SHA = digest('sha256');

function listed(list, name = 'a file') {
  const folder = scratch();
  write(join(folder, name), 'content\n');
  return write(join(folder, 'SUMS'), list);
}

describe('a checksum list', () => {
  test.each(
    [
      ['a text mark', `${SHA}  a file\n`],
      ['a binary mark', `${SHA} *a file\n`],
      ['one space and no last newline', `${SHA} a file`],
      ['a BSD tag', `SHA256 (a file) = ${SHA}\n`],
      ["OpenSSL's tag", `SHA2-256(a file)= ${SHA}\n`],
      ['SHA-512', `${digest('sha512')}  ./a file\n`],
      ['BLAKE2b', `${digest('blake2b512')}  a file\n`],
      ['comments and blank lines', `# sums\n\n${SHA}  a file\n\n`],
      ['upper case, a BOM and CRLF', `\ufeff${SHA.toUpperCase()}  a file\r\n`],
      ['two BOMs', `\ufeff\ufeff${SHA}  a file\n`],
      ['UTF-16', Buffer.from(`\ufeff${SHA} *a file\r\n`, 'utf16le')],
      ['lines that end in CR', `# sums\r${SHA}  a file\r`],
      ['spaces after a name', `${SHA}  a file  \n`],
      ['a decomposed name', `${SHA}  re\u0301sume\u0301\n`, 'résumé'],
      ['a Windows path', `${SHA} *logs\\one\n`, 'logs/one'],
      ['brackets in a tagged name', `SHA256 (a) = (b) = ${SHA}\n`, 'a) = (b'],
      ...onPosix([
        ['an escaped name', `\\${SHA}  two\\nlines\\\\\n`, 'two\nlines\\'],
        ['an escaped, tagged name', `\\SHA256 (a\\nb) = ${SHA}\n`, 'a\nb'],
      ]),
    ].map(([name, list, file]) => ({ name, list, file })),
  )('passes with $name', async ({ list, file }) => {
    const { status, findings, controls } = await verified(listed(list, file));
    expect([status, findings, controls.filter(({ caught }) => !caught)]).toEqual([0, [], []]);
  });

  test.each([
    ['a wrong digest', `${SHA}  a file\n${digest('sha256', '')}  a file\n`, 1, 'manifest/digest-mismatch', 2],
    ['a missing file', `${SHA}  another\n`, 1, 'manifest/missing-file', 1],
    ['changed line ends', `${digest('sha256', 'content\r\n')}  a file\n`, 1, 'manifest/line-ends', 1],
    ['a line cut short', `${SHA}  a file\n${SHA.slice(2)}  a file\n`, 3, 'manifest/unreadable-line', 2],
    ['a tag that belies its digest', `SHA512 (a file) = ${SHA}\n`, 3, 'manifest/unreadable-line', 1],
    ['an unknown escape', `\\${SHA}  a\\ file\n`, 3, 'manifest/unreadable-line', 1],
    ['a file outside', `${SHA}  ../elsewhere/file\n`, 3, 'manifest/unreadable-line', 1],
    ['nothing', '', 3, 'manifest/empty-list', 1],
    ['only comments', '# none\n', 3, 'manifest/empty-list', 1],
    ['MD5', `${digest('md5')}  a file\n`, 3, 'manifest/weak-digest', 1],
    ['bytes that are no text', Buffer.of(0xc3, 0x28, 0xff), 3, 'config/nothing-to-verify', 1],
  ])('does not pass with %s', async (_name, list, status, rule, line) => {
    expect(await verified(listed(list))).toMatchObject({ status, blocking: [{ rule, line }] });
  });

  test.each(['', 'a', 'ab'])('names changed line ends in a long file that starts with %j', async (start) => {
    const sealed = start + 'x\n'.repeat(50_000);
    const list = listed(`${digest('sha256', sealed)}  long\n`);
    write(join(list, '../long'), sealed.replaceAll('\n', '\r\n'));
    expect((await verified(list)).rules).toEqual(['manifest/line-ends']);
  });

  test('does not follow a link out of its folder', async () => {
    const list = listed(`${SHA}  link\n`);
    symlinkSync(write(join(scratch(), 'private'), 'content\n'), join(list, '../link'));
    expect((await verified(list)).rules).toEqual(['manifest/unreadable-line']);
  });
});

describe('a lone viewer file', () => {
  const rows = read(ROOT, 'examples/synthetic/pack/viewer/field_guide.jsonl');
  const saved = (content, name = 'rows.jsonl') => verified(write(join(scratch(), name), content));

  test.each([
    ['as sealed', rows, 'rows.jsonl'],
    ['from Windows, under any name', `\ufeff${rows.replaceAll('\n', '\r\n')}\r\n`, 'rows.txt'],
  ])('%s lists its cases, and is indeterminate', async (_name, content, name) => {
    const report = await saved(content, name);
    expect(report).toMatchObject({ status: 3, rules: ['viewer/no-evidence'] });
    expect(statesOf(report)).toEqual(Object.fromEntries(CASES.map((id) => [id, id === 'CM-01' ? 'fail' : 'pass'])));
  });

  test('of nothing but faults gives a bounded number of findings', async () => {
    const { status, findings } = await saved('{}\n'.repeat(10_000));
    expect([status, findings.length <= 1020]).toEqual([1, true]);
  });

  test.each([
    ['viewer/case-mismatch', '"RS-02"', '"RS-09"'],
    ['viewer/case-mismatch', '"RS-02"', '"RS-01"'],
    ['viewer/field-mismatch', '"lifecycle"', '"evidence"'],
    ['schema/unknown-state', '"result_state":"fail"', '"result_state":"failed"'],
    ['viewer/malformed', '"assertion"', '"assertions"'],
    ['viewer/malformed', /("case_id":"RS-01"),("module":"\w+")/, '$2,$1'],
  ])('fails with %s', async (rule, from, to) => {
    expect(await saved(rows.replace(from, to))).toMatchObject({ status: 1, rules: [rule, 'viewer/no-evidence'] });
  });
});

describe('a checksum list as a release publishes it', () => {
  const SIGNATURE = '-----BEGIN PGP SIGNATURE-----\nVersion: 2\n\niQ+/\n=abcd\n-----END PGP SIGNATURE-----\n';
  const signed = (lines) => `-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n${lines}\n${SIGNATURE}`;
  const OTHER = digest('sha256', 'other');
  const [UNSIGNED, FLAT] = ['manifest/signature-unchecked', 'manifest/folder-dropped'];

  test.each([
    ['signed in the clear', 'SUMS.asc', signed(`${SHA}  f.tgz`), 0, [UNSIGNED]],
    ['signed, with CRLF', 'SUMS.asc', signed(`- ${SHA}  f.tgz`).replaceAll('\n', '\r\n'), 0, [UNSIGNED]],
    ['signed, and wrong', 'SUMS.asc', signed(`${OTHER}  f.tgz`), 1, ['manifest/digest-mismatch', UNSIGNED]],
    [
      'with a line after the signature',
      'SUMS',
      `${signed(`${SHA}  f.tgz`)}${SHA}  g\n`,
      1,
      ['manifest/missing-file', UNSIGNED],
    ],
    ['with half a signature', 'SUMS', signed(`${SHA}  f.tgz`).slice(0, -30), 3, ['manifest/unreadable-line']],
    ['only a signature', 'SUMS.asc', SIGNATURE, 3, ['manifest/empty-list', UNSIGNED]],
    ['a digest alone', 'f.tgz.sha256', SHA, 0, []],
    ['a digest of standard input', 'f.tgz.SHA256SUM', `${SHA}  -\n`, 0, []],
    ['a wrong digest alone', 'f.tgz.sha256', `${OTHER}\n`, 1, ['manifest/digest-mismatch']],
    ['a digest alone, of no known file', 'SUMS', SHA, 3, ['manifest/unreadable-line']],
    ['with a build folder', 'SUMS', `${SHA}  dist/f.tgz`, 0, [FLAT]],
    ["with a runner's path", 'SUMS', `${SHA}  /runner/build/out/f.tgz`, 0, [FLAT]],
    ['with a build folder, and wrong', 'SUMS', `${OTHER}  dist/f.tgz`, 1, ['manifest/digest-mismatch', FLAT]],
    [
      'with one name in two folders',
      'SUMS',
      `${SHA}  a/f.tgz\n${SHA}  b/f.tgz`,
      1,
      Array(2).fill('manifest/missing-file'),
    ],
  ])('%s', async (_name, name, list, expected, rules) => {
    const folder = scratch();
    write(join(folder, 'f.tgz'), 'content\n');
    const { status, findings } = await verified(write(join(folder, name), list));
    expect([status, findings.map(({ rule }) => rule)]).toEqual([expected, rules]);
  });
});
