import { RESTORE } from '../../../src/pack/documents.js';
import { IrregularFile, sha256 } from '../../../src/files/stored-file.js';
import { everydayCause } from '../../../src/verify/rules/changed-file.js';
import { MANIFEST_INSPECTIONS } from '../../../src/verify/rules/manifest.js';
import { altered, DIGEST, fileOf, frozenEvidence, POINTER, problemsIn, SEAL, textOf } from '../evidence.js';

const sealed = await frozenEvidence();
const [MANIFEST, SUMS, ATTACHMENT] = ['manifest.json', 'SHA256SUMS', 'evidence/payloads/AU-01/probe.txt'];
const [manifest, sums] = [textOf(sealed, MANIFEST), textOf(sealed, SUMS)];
const listed = sealed.pack.manifest.files.length;
const after = (changes) => problemsIn(altered(sealed, changes), MANIFEST_INSPECTIONS);
const about = (file, rule, message, fix, against) => ({ rule, file, subject: file, message, fix, against });
const brief = (problems) => problems.map(({ rule, file }) => `${rule} ${file}`);
const crlf = (text) => text.replaceAll('\n', '\r\n');

describe('the set of files', () => {
  test.each([
    ['REVIEW.md', []],
    [MANIFEST, []],
    [SUMS, []],
    [ATTACHMENT, [MANIFEST]],
  ])('lacks %s', (path, against) => {
    expect(after({ [path]: null })).toEqual([
      about(path, 'manifest/missing-file', 'This file of the pack is not there.', RESTORE, against),
    ]);
  });

  test('has one more', () => {
    const fix = 'Move it out of the pack, and add it with record --attach if it is evidence.';
    expect(after({ '.notes': '' })).toEqual([
      about('.notes', 'manifest/unlisted-file', 'The manifest does not list this file.', fix, [MANIFEST]),
    ]);
  });

  test.each([
    ['link', 'This is a link, and a pack must stand alone.'],
    ['special', 'This is not one regular file.'],
  ])('has a %s file', (kind, message) => {
    expect(after({ 'REVIEW.md': new IrregularFile(kind) })).toEqual([
      about('REVIEW.md', 'manifest/not-a-file', message, 'Remove it, and put the file itself in its place.'),
    ]);
  });

  test.each([
    ['README.md', 'is listed twice, or lists the list'],
    [MANIFEST, 'is listed twice, or lists the list'],
    [SUMS, 'is listed twice, or lists the list'],
    ['../boundary.yml', 'is not a path inside the pack'],
  ])('cannot have a further entry for %s', (path, fault) => {
    const [first] = after({ [MANIFEST]: ({ files }) => files.push({ ...files[0], path }) });
    const message = `"${path}" ${fault}.`;
    expect(first).toEqual({
      ...about(MANIFEST, 'manifest/bad-entry', message, RESTORE),
      subject: path,
      at: ['files', listed],
    });
  });
});

describe('a changed file', () => {
  const changed = (change) =>
    about(ATTACHMENT, 'manifest/digest-mismatch', `This file changed after it was sealed: ${change}.`, RESTORE, [
      MANIFEST,
    ]);

  test('is shown by its digest, or by its size if that differs', () => {
    const begins = sha256('allowed\n').slice(0, 12);
    expect(after({ [ATTACHMENT]: 'allowed\n' })).toEqual([
      changed(`its digest began ba2dd9e325e1, and begins ${begins}`),
    ]);
    expect(after({ [ATTACHMENT]: 'ok' })).toEqual([changed('it had 8 bytes, and has 2')]);
  });

  test('is found by its size alone', () => {
    const misstate = ({ files }) => (files.find(({ path }) => path === ATTACHMENT).size = 9);
    expect(after({ [MANIFEST]: misstate })[0]).toEqual(changed('it had 9 bytes, and has 8'));
  });

  test.each([
    [{ [ATTACHMENT]: 'denied\n' }, [`manifest/line-ends ${ATTACHMENT}`]],
    [{ [ATTACHMENT]: POINTER }, [`manifest/lfs-pointer ${ATTACHMENT}`]],
    [{ [MANIFEST]: POINTER }, [`manifest/lfs-pointer ${MANIFEST}`]],
    [{ [SUMS]: POINTER }, [`manifest/lfs-pointer ${SUMS}`]],
    [{ [MANIFEST]: crlf(manifest) }, [`manifest/line-ends ${MANIFEST}`]],
    [{ [SUMS]: crlf(sums) }, [`manifest/line-ends ${SUMS}`]],
    [
      { [MANIFEST]: crlf(manifest), [SUMS]: crlf(sums) },
      [`manifest/line-ends ${MANIFEST}`, `manifest/line-ends ${SUMS}`],
    ],
  ])('is named by its everyday cause (%#)', (changes, expected) => {
    expect(brief(after(changes))).toEqual(expected);
  });
});

describe('when SHA256SUMS and the manifest disagree', () => {
  const blamed = (changes) => after(changes).filter(({ rule }) => rule === 'manifest/checksums-mismatch');
  const blame = (file, at) => [
    {
      ...about(file, 'manifest/checksums-mismatch', 'SHA256SUMS and manifest.json no longer describe the same files.'),
      at,
      ...SEAL,
    },
  ];
  const withDigestsAt = (...lines) =>
    sums
      .split('\n')
      .map((line, index) => (lines.includes(index + 1) ? DIGEST + line.slice(64) : line))
      .join('\n');

  test.each([
    ['its first digest', withDigestsAt(1), 1],
    ['later digests', withDigestsAt(3, 5), 3],
    ['its first line', sums.slice(sums.indexOf('\n') + 1), 1],
    ['its end', `${sums}\n`, listed + 2],
    ['its length, beyond what is worth reading', sums + 'x'.repeat(2 * manifest.length), 2],
    ['its length, within that', sums.padEnd(2 * manifest.length, 'x'), listed + 2],
  ])('the list is blamed for a change of %s', (_name, text, line) => {
    expect(blamed({ [SUMS]: text })).toEqual(blame(SUMS, line));
  });

  test.each([
    ['an entry', ({ files }) => (files[3].sha256 = DIGEST), 3],
    ['its layout', JSON.stringify(sealed.pack.manifest), 0],
  ])('the manifest is blamed for a change of %s', (_name, change, entry) => {
    expect(blamed({ [MANIFEST]: change })).toEqual(blame(MANIFEST, ['files', entry]));
  });
});

describe('the everyday cause of a change', () => {
  const causeOf = (now, was = '') => everydayCause(fileOf(now), 'a.txt', sha256(was));

  test.each([
    ['a\r\nb\r\n', 'a\nb\n', 'its line ends are no longer LF'],
    ['a\nb\r\n', 'a\r\nb\r\n', 'its line ends are no longer CRLF'],
    ['\ufeffé\r\n', 'é\n', 'its line ends are no longer LF'],
    ['\ufeffé\nb\r\n', 'é\nb\r\n', 'a byte order mark was added'],
  ])('from %j to %j is that %s', (now, was, cause) => {
    expect(causeOf(now, was)).toEqual({
      rule: expect.objectContaining({ id: 'manifest/line-ends' }),
      file: 'a.txt',
      subject: 'a.txt',
      message: `The text is as sealed, but ${cause}.`,
      fix: 'Commit the .gitattributes beside boundary.yml, then delete the file and restore it from git, or record it again.',
    });
  });

  test.each([
    ['as git writes it', POINTER],
    ['with CRLF', crlf(POINTER)],
    ['of the largest size', POINTER.padEnd(1024)],
  ])('is a Git LFS pointer, %s', (_name, now) => {
    expect(causeOf(now)).toEqual({
      rule: expect.objectContaining({ id: 'manifest/lfs-pointer' }),
      file: 'a.txt',
      subject: 'a.txt',
      message: 'This is a Git LFS pointer, so the file itself could not be checked.',
      fix: 'Fetch it with git lfs pull. In a workflow, give actions/checkout the input lfs: true.',
      command: 'git lfs pull',
    });
  });

  test.each([
    ['other words', 'b\r\n', 'a\n'],
    ['no change', 'a\n', 'a\n'],
    ['a byte order mark further on', 'a\ufeff\n', 'a\n'],
    ['a quoted pointer', `See:\n${POINTER}`, ''],
    ['a file too long to be a pointer', POINTER.padEnd(1025), ''],
  ])('is not known for %s', (_name, now, was) => {
    expect(causeOf(now, was)).toBeUndefined();
  });

  test('is found in a long text, wherever its line ends fall', () => {
    const long = `${'a'.repeat(65535)}\nb\n`;
    expect(causeOf(crlf(long), long).message).toContain('no longer LF');
  });

  test('is looked for only in a regular file of up to 32 MiB', () => {
    const windowsFile = (kind, size) =>
      Object.defineProperties(fileOf('a\r\n'), { kind: { value: kind }, size: { value: size } });
    const files = [windowsFile('file', 2 ** 25), windowsFile('file', 2 ** 25 + 1), windowsFile('link', 3)];
    expect(files.map((file) => everydayCause(file, 'a.txt', sha256('a\n')) !== undefined)).toEqual([
      true,
      false,
      false,
    ]);
  });
});
