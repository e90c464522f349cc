import { IrregularFile } from '../../../src/files/stored-file.js';
import { PASSPORT_INSPECTIONS } from '../../../src/verify/rules/passport.js';
import { altered, fileOf, frozenEvidence, POINTER, problemsIn, SEAL, withBeside } from '../evidence.js';

const sealed = await frozenEvidence();
const after = (beside) => problemsIn(withBeside(sealed, beside), PASSPORT_INSPECTIONS);

describe('a passport', () => {
  const file = '../artifacts/evidence-passport.json';
  const text = sealed.beside.passport.bytes().toString();
  const reading = (content) => after({ passport: fileOf(content) });
  const mismatch = (message, subject, at) => [
    { rule: 'passport/mismatch', file, at, subject, message, ...SEAL, against: ['.'] },
  ];

  test.each([undefined, new IrregularFile('link')])('must be a regular file (%#)', (passport) => {
    const message = 'The passport is not there as a regular file.';
    expect(after({ passport })).toEqual([{ rule: 'passport/missing', file, subject: 'passport', message, ...SEAL }]);
  });

  test('is shown at its first wrong field, and the others are named', () => {
    const renamed = text.replace('frozen-format-1', 'other');
    const first = 'target.name is "other", and the pack gives "frozen-format-1".';
    expect(reading(renamed)).toEqual(mismatch(first, 'target.name', ['target', 'name']));
    expect(reading(renamed.replace('"fail"', '"pass"').replace('verify .', 'verify'))).toEqual(
      mismatch(`${first} These differ too: cases[8].result_state, commands.verify.`, 'target.name', ['target', 'name']),
    );
  });

  test('is not compared with a pack from which none follows', () => {
    const broken = withBeside(altered(sealed, { 'policy.json': '{' }), { bundle: undefined });
    expect(problemsIn(broken, PASSPORT_INSPECTIONS)).toEqual([]);
  });

  test('must have the very bytes that were sealed', () => {
    const message = 'The fields are right, but the bytes, and so the digest, are not as sealed.';
    expect(reading(`${text}\n`)).toEqual(mismatch(message, 'passport'));
  });

  test.each([
    ['schema/malformed', '{', SEAL],
    ['schema/unknown-version', text.replace('"format": 1', '"format": 2'), { fix: expect.stringMatching(/upgrade/i) }],
    ['manifest/lfs-pointer', POINTER, { command: 'git lfs pull' }],
    ['manifest/line-ends', text.replaceAll('\n', '\r\n'), { fix: expect.stringContaining('.gitattributes') }],
  ])('can be %s, with the fix for that', (rule, content, mend) => {
    expect(reading(content)).toMatchObject([{ rule, file, ...mend }]);
  });
});

describe('a bundle', () => {
  const file = '../artifacts/bundle.zip';
  const bytes = sealed.beside.bundle.bytes();
  const message = 'This is not the zip that the pack seals to.';
  const mismatch = { rule: 'bundle/mismatch', file, subject: 'bundle', message, ...SEAL, against: ['.'] };

  test.each([
    ['cut short', fileOf(bytes.subarray(0, -1)), [mismatch]],
    ['a link to the right bytes', Object.assign(fileOf(bytes), { kind: 'link' }), [mismatch]],
    ['a Git LFS pointer', fileOf(POINTER), [expect.objectContaining({ rule: 'manifest/lfs-pointer', file })]],
    ['left out', undefined, []],
  ])('that is %s', (_name, bundle, expected) => {
    expect(after({ bundle })).toEqual(expected);
  });

  test('and the passport are both held to the pack as it stands', () => {
    expect(problemsIn(altered(sealed, { 'REVIEW.md': '' }), PASSPORT_INSPECTIONS)).toMatchObject([
      mismatch,
      { rule: 'passport/mismatch', subject: 'digests.bundle' },
    ]);
  });
});
