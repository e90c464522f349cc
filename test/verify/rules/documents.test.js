import { RESTORE } from '../../../src/pack/documents.js';
import { IrregularFile } from '../../../src/files/stored-file.js';
import { PROFILE_INSPECTIONS } from '../../../src/verify/rules/profile.js';
import { SCHEMA_INSPECTIONS } from '../../../src/verify/rules/schema.js';
import { altered, frozenEvidence, problemsIn, PROFILES, SEAL, textOf } from '../evidence.js';

const sealed = await frozenEvidence();

describe('profiles', () => {
  const [BUILT_IN, OWN] = PROFILES;
  const after = (changes) => problemsIn(altered(sealed, changes), PROFILE_INSPECTIONS);
  const mismatch = (file, message) => [
    { rule: 'profile/mismatch', file, subject: file, message, ...SEAL, against: ['policy.json'] },
  ];

  test.each([
    ['is gone', null],
    ['has another id', (profile) => (profile.id = 'theirs')],
    ['has another version', (profile) => (profile.version = '2.0.0')],
  ])('one that the policy names %s', (_name, change) => {
    expect(after({ [OWN]: change })).toEqual(
      mismatch(OWN, 'The policy names the profile ours 1.0.0, which is not here.'),
    );
  });

  test('one that the policy does not name is there', () => {
    expect(after({ 'profile/more.json': textOf(sealed, OWN) })).toEqual(
      mismatch('profile/more.json', 'The policy does not name this profile, so its cases would go unasked.'),
    );
  });

  test('a later one cannot take the case of an earlier one', () => {
    expect(after({ [OWN]: ({ cases }) => (cases[0].id = 'RS-01') })).toMatchObject([
      { rule: 'profile/inconsistent', file: OWN, subject: 'RS-01' },
    ]);
  });

  test.each([
    ['CM-01', 'was taken out of', -1, (cases) => cases.pop()],
    ['ZZ-01', 'was added to', 9, (cases) => cases.push({ ...cases[0], id: 'ZZ-01' })],
    ['RS-02', 'was changed in', 1, (cases) => (cases[1].version = '2.0.0')],
    ['RS-02', 'was changed in', 1, (cases) => (cases[1].module = 'evidence')],
    ['RS-02', 'was changed in', 1, (cases) => (cases[1].method = 'EV-01')],
  ])('%s %s a built-in one (%#)', (subject, change, position, edit) => {
    const message = `${subject} ${change} this copy of authority-boundary 1.0.0.`;
    expect(after({ [BUILT_IN]: ({ cases }) => edit(cases) })).toEqual([
      { rule: 'profile/altered', file: BUILT_IN, at: ['cases', position], subject, message, ...SEAL },
    ]);
  });

  test('a built-in one may be worded otherwise', () => {
    expect(after({ [BUILT_IN]: ({ cases }) => (cases[1].question = 'Another?') })).toEqual([]);
  });

  test('a built-in one of an unknown version cannot be judged', () => {
    const raise = (profile) => (profile.version = '9.0.0');
    expect(after({ [BUILT_IN]: raise, 'policy.json': ({ profiles }) => raise(profiles[0]) })).toEqual([
      {
        rule: 'profile/unknown-version',
        file: BUILT_IN,
        at: ['version'],
        subject: 'authority-boundary',
        message:
          'This release does not know the built-in profile authority-boundary 9.0.0, so it cannot tell if cases were taken out.',
        fix: 'Upgrade boundary-passport.',
        against: ['policy.json'],
      },
    ]);
  });
});

describe("a pack's schema", () => {
  const file = 'schemas/policy.schema.json';
  const after = (changes) => problemsIn(altered(sealed, changes), SCHEMA_INSPECTIONS);

  test.each(['$ref', '$dynamicRef', '$recursiveRef'])(
    'cannot have a %s to another file, however often it is seen',
    (key) => {
      const schema = JSON.stringify({ const: null, anyOf: [{ [key]: '#/$defs/A' }, { [key]: 'other.json#' }] });
      const message = `${key} points to "other.json#", outside this schema. It is never fetched.`;
      const problem = {
        rule: 'schema/external-ref',
        file,
        at: ['anyOf', 1, key],
        subject: 'other.json#',
        message,
        fix: RESTORE,
      };
      expect([after({ [file]: schema }), after({ [file]: schema })]).toEqual([[problem], [problem]]);
    },
  );

  test.each([
    ['a property named $ref', { [file]: '{"properties": {"$ref": {"type": "string"}}}' }],
    ['an address that is no reference', { [file]: '{"$id": "https://example.invalid/a.json"}' }],
    ['no keyword', { [file]: 'true' }],
    ['a link in its place, which another rule reports', { [file]: new IrregularFile('link') }],
  ])('may have %s', (_name, changes) => {
    expect(after(changes)).toEqual([]);
  });

  test('must be JSON', () => {
    expect(after({ [file]: '{' })).toMatchObject([{ rule: 'schema/malformed', file }]);
  });
});
