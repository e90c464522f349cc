// What exactly is reported of a checksum list or a viewer file that is given alone.
import { createHash } from 'node:crypto';
import { symlinkSync, truncateSync } from 'node:fs';
import { join, parse } from 'node:path';
import { jest } from '@jest/globals';
import { LIMITS } from '../../src/input/limits.js';
import { displayPath } from '../../src/model/text.js';
import { DiskFile } from '../../src/pack/files/folder.js';
import { builtInProfile } from '../../src/pack/profiles.js';
import { verifyChecksums } from '../../src/verify/lone/checksums.js';
import { listedFiles } from '../../src/verify/lone/listed-files.js';
import { readLoneText } from '../../src/verify/lone/text-file.js';
import { verifyViewer } from '../../src/verify/lone/viewer.js';
import { onPosix } from '../support/platform.js';
import { read, ROOT, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const digest = (text, algorithm = 'sha256') => createHash(algorithm).update(text).digest('hex');
const finding = (rule, severity, line, subject, message, fix) => {
  return { rule, severity, title: expect.stringMatching(/\w/), line, subject, message, fix };
};

describe('a checksum list', () => {
  const folder = scratch();
  const file = displayPath(join(folder, 'SUMS'));
  write(join(folder, 'a'), 'a');
  const A = `${digest('a')}  a`;
  const checked = (lines, seed) => {
    write(file, Buffer.isBuffer(lines) ? lines : lines.join('\n'));
    return verifyChecksums({ path: file, form: 'checksums' }, seed);
  };
  afterEach(() => jest.restoreAllMocks());

  const FORM = 'Write each line as sha256sum does: the digest, two spaces, and the name.';
  const unreadable = (more) =>
    finding('manifest/unreadable-line', 'inconclusive', 2, 'line 2', `This line is not a checksum.${more}`, FORM);
  const mismatch = finding(
    'manifest/digest-mismatch',
    'error',
    2,
    'a',
    '"a" does not have this digest.',
    'Fetch the file again.',
  );
  const missing = finding(
    'manifest/missing-file',
    'error',
    2,
    'b',
    '"b" is not there as a regular file.',
    'Put it beside the list.',
  );
  const outside = finding(
    'manifest/unreadable-line',
    'inconclusive',
    2,
    '../b',
    `"../b" is outside the list's folder and the working directory, and is not read.`,
    'Verify from a folder that holds the file.',
  );
  const weak = (name) =>
    finding(
      'manifest/weak-digest',
      'inconclusive',
      2,
      'a',
      `Two different files can be given one ${name} digest, so a match proves too little.`,
      'Make the list again with sha256sum.',
    );
  const empty = finding(
    'manifest/empty-list',
    'inconclusive',
    1,
    file,
    'The list is empty, so nothing was checked.',
    FORM,
  );
  const binary = finding(
    'config/nothing-to-verify',
    'inconclusive',
    1,
    file,
    'This is neither a zip nor text in UTF-8 or UTF-16.',
    'Name a target, a pack, a bundle, a checksum list or a viewer file.',
  );

  test.each([
    ['each strong digest', ['sha224', 'sha384', 'sha512', 'blake2b512'].map((name) => `${digest('a', name)}  a`), []],
    ['a wrong SHA-256', [A, `${digest('b')}  a`], [mismatch]],
    ['a wrong SHA-512', [A, `${digest('b', 'sha512')}  a`], [mismatch]],
    ['a missing file', [A, `${digest('b')}  b`], [missing]],
    ['a file outside', [A, `${digest('b')}  ../b`], [outside]],
    ['a line that is no checksum', ['', 'x'], [unreadable('')]],
    ['several', [A, 'x', 'y', 'z'], [unreadable(' The same goes for 2 other lines.')]],
    ['MD5', [A, `${digest('a', 'md5')}  a`], [weak('md5')]],
    ['a wrong SHA-1', [A, `${digest('b', 'sha1')}  a`], [mismatch, weak('sha1')]],
    ['no line', [], [empty]],
    ['no text', Buffer.of(0xc3, 0x28), [binary]],
  ])('with %s', async (_, lines, findings) => {
    expect((await checked(lines)).findings).toEqual(findings.map((each) => ({ ...each, file })));
  });

  test('that passes has had four corruptions caught, and says how little that shows', async () => {
    const report = await checked([A]);
    expect(report).toMatchObject({ verdict: 'pass', claim_ceiling: expect.stringContaining('nothing of other files') });
    expect(report.controls).toEqual([
      { id: 'digest-changed', expected_rule: 'manifest/digest-mismatch', caught: true },
      { id: 'file-removed', expected_rule: 'manifest/missing-file', caught: true },
      { id: 'line-cut-short', expected_rule: 'manifest/unreadable-line', caught: true },
      { id: 'list-emptied', expected_rule: 'manifest/empty-list', caught: true },
    ]);
  });

  test('takes its seed from its text, unless one is given', async () => {
    expect([(await checked([A])).seed, (await checked([A], 7)).seed]).toEqual([parseInt(digest(A).slice(0, 8), 16), 7]);
  });

  test('has no line corrupted whose file is not there', async () => {
    expect((await checked([`${digest('b')}  b`, `${digest('b')}  ../b`])).controls).toEqual([]);
  });

  test('has its controls caught whatever the algorithm, and on a Git LFS pointer', async () => {
    const pointer = 'version https://git-lfs.github.com/spec/v1\n';
    write(join(folder, 'pointer'), pointer);
    for (const line of [`${digest('a', 'sha512')}  a`, `${digest(pointer)}  pointer`]) {
      const { verdict, controls } = await checked([line]);
      expect([verdict, controls.map(({ caught }) => caught)]).toEqual(['pass', [true, true, true, true]]);
    }
  });

  test('names changed line ends, without a word of sealing', async () => {
    write(join(folder, 'windows'), 'a\r\n');
    expect((await checked([`${digest('a\n')}  windows`])).findings).toMatchObject([
      {
        rule: 'manifest/line-ends',
        message: 'The text is as listed, but its line ends are no longer LF.',
        fix: expect.stringContaining('mark it -text'),
      },
    ]);
  });

  test('is no pass if a fault in reading lets a corruption through', async () => {
    jest.spyOn(DiskFile.prototype, 'sha256').mockReturnValueOnce(digest(digest('a')));
    expect(await checked([A])).toMatchObject({
      verdict: 'indeterminate',
      findings: [{ rule: 'control/uncaught', file, subject: 'digest-changed' }],
    });
  });
});

describe('a text', () => {
  const reading = (text) => readLoneText(write(join(scratch(), 'text'), text), 3);
  const EXCEEDED = { problems: [{ rule: { id: 'limit/exceeded' } }] };

  test.each(['\n', '\r'])('whose lines end in %j is read whole, or not at all', (end) => {
    expect(reading(`a${end}`.repeat(3))).toEqual({ value: 'a\na\na\n' });
    expect(reading(`a${end}`.repeat(4))).toMatchObject(EXCEEDED);
  });

  test('that is too large is not read', () => {
    const path = write(join(scratch(), 'text'), '');
    truncateSync(path, LIMITS.documentBytes + 1);
    expect(readLoneText(path, 3)).toMatchObject(EXCEEDED);
  });
});

describe('a listed name', () => {
  const [start, folder] = [process.cwd(), scratch()];
  for (const name of ['list/near', 'list/both', 'here/far', 'here/both', 'list-2/a', 'list/\u00e9', 'list/o\u0308']) {
    write(join(folder, name), name);
  }
  symlinkSync(join(folder, 'list/near'), join(folder, 'link'));
  afterEach(() => process.chdir(start));

  function found(names, from = join(folder, 'here')) {
    process.chdir(from);
    const files = listedFiles(join(folder, 'list/SUMS'), names);
    return names.map((name) =>
      files.get(name) instanceof DiskFile ? String(files.get(name).bytes()) : files.get(name),
    );
  }

  test.each([
    ["starts at the list's folder", ['both', 'far'], ['list/both', undefined]],
    ['starts at the working directory if none is found there', ['far', 'none'], ['here/far', undefined]],
    ["is missed from the list's folder if none is found at all", ['none', '../here'], [undefined, 'outside']],
    ['may lead into the working directory', ['../here/far'], ['here/far']],
    ['may not lead to a folder that only starts alike', ['../list-2/a', 'near'], ['outside', 'list/near']],
    ['may not come back through a link outside', ['../link'], ['outside']],
    ...onPosix([['is missing if one of its spellings is inside', ['..\\none'], [undefined]]]),
    ['may be composed or decomposed', ['e\u0301', '\u00f6'], ['list/\u00e9', 'list/o\u0308']],
  ])('%s', (_, names, contents) => {
    expect(found(names)).toStrictEqual(contents);
  });

  test("may lead anywhere from the system's root", () => {
    expect(found(['../list-2/a'], parse(folder).root)).toEqual(['list-2/a']);
  });
});

describe('a viewer file', () => {
  const [ROW] = read(ROOT, 'examples/synthetic/pack/viewer/field_guide.jsonl').split('\n');
  const file = displayPath(join(scratch(), 'rows.jsonl'));
  const checked = (...rows) => verifyViewer({ path: write(file, rows.join('\n')), form: 'viewer' }, undefined);
  const [definition] = builtInProfile('authority-boundary').cases;
  const alone = (count) =>
    finding(
      'viewer/no-evidence',
      'inconclusive',
      1,
      file,
      `The file states ${count}, and holds none of the evidence behind them.`,
      'Verify the pack or the bundle that it came from.',
    );
  const unknown = (id, hint) =>
    finding(
      'viewer/case-mismatch',
      'error',
      2,
      id,
      `${id} is not a case of any built-in profile.`,
      `Correct the id${hint}. If it is of your own profile, verify the whole pack.`,
    );

  test("is not failed for a case in a module of the publisher's own", () => {
    const own = JSON.stringify({ ...JSON.parse(ROW), case_id: 'OWN-01', module: 'audit' });
    expect(checked(ROW, own).findings).toMatchObject([
      { rule: 'viewer/case-mismatch', severity: 'inconclusive', line: 2 },
      { rule: 'viewer/no-evidence' },
    ]);
  });

  test('lists its cases, none of them accepted', () => {
    expect(checked(ROW)).toMatchObject({
      verdict: 'indeterminate',
      findings: [{ ...alone('1 result'), file }],
      cases: [{ case_id: 'RS-01', result_state: 'pass', accepted: false, definition }],
    });
  });

  test.each([
    ['a misspelt id', ROW.replace('"RS-01"', '"EV-011"'), unknown('EV-011', ', perhaps to EV-01')],
    ['an id like no other', ROW.replace('"RS-01"', '"SOMETHING-ELSE"'), unknown('SOMETHING-ELSE', '')],
    [
      'a row twice',
      ROW,
      finding('viewer/case-mismatch', 'error', 2, 'RS-01', 'RS-01 has more than one row.', 'Keep one.'),
    ],
    [
      'the wrong module',
      ROW.replace('"RS-01"', '"LC-01"'),
      finding(
        'viewer/field-mismatch',
        'error',
        2,
        'LC-01',
        `LC-01 is not in the module ${definition.module}.`,
        'Write lifecycle.',
      ),
    ],
  ])('with %s fails', (_, row, expected) => {
    expect(checked(ROW, row).findings).toEqual([expected, alone('2 results')].map((each) => ({ ...each, file })));
  });

  test('with a malformed row is not told to seal', () => {
    const malformed = { rule: 'viewer/malformed', line: 2, fix: 'Correct the row, or export the file again.' };
    expect(checked(ROW, '{').findings).toMatchObject([malformed, alone('1 result')]);
  });

  test('with too many lines is not read', () => {
    const { findings, cases } = checked(ROW, '\n'.repeat(LIMITS.tableLines));
    expect([findings[0], cases]).toMatchObject([
      { rule: 'limit/exceeded', fix: expect.stringMatching(/^Make it/) },
      [],
    ]);
  });
});
