import { join } from 'node:path';
import { DRIFT_INSPECTIONS } from '../../../src/verify/rules/drift.js';
import { altered, DIGEST, frozenEvidence, observe, problemsIn, redeclared, SEAL } from '../evidence.js';

const sealed = await frozenEvidence();
const { folder } = sealed.beside.declaration;
const file = '../boundary.yml';
const after = (edit, changes) => problemsIn(redeclared(altered(sealed, changes), edit), DRIFT_INSPECTIONS);
const ofTarget = { ...observe(), against: ['evidence/target-configuration.json'] };

test.each([
  [
    'authority.egress',
    14,
    ({ authority }) => (authority.egress = 'deny'),
    'was observed as "open", and is now "deny".',
  ],
  [
    'authority.limits',
    18,
    ({ authority }) => delete authority.limits,
    'was observed as {"wall_seconds":10}, and is now nothing.',
  ],
  ['target.env.MODE', 8, ({ target }) => (target.env.MODE = 'secret'), 'has changed since the target was observed.'],
])('a change of %s is reported on line %d', (subject, at, edit, change) => {
  expect(after(({ boundary }) => edit(boundary))).toEqual([
    { rule: 'drift/target-changed', file, at, subject, message: `${subject} ${change}`, ...ofTarget },
  ]);
});

test.each([
  ['mail.json', 'has changed', DIGEST, join(folder, 'mail.json')],
  ['Dockerfile', 'is new', DIGEST, join(folder, 'Dockerfile')],
  ['mail.json', 'is gone, or no longer watched,', undefined, file],
])('the watched file %s %s', (subject, change, digest, file) => {
  const message = `${subject} ${change} since the target was observed.`;
  expect(after(({ watched }) => (watched[subject] = digest))).toEqual([
    { rule: 'drift/watched-file-changed', file, subject, message, ...ofTarget },
  ]);
});

test.each([
  ['release', 2, (boundary) => (boundary.release = '2.0'), 'The pack is release 1.10, and this file says 2.0.'],
  ['policy.max_age_days', 21, ({ policy }) => (policy.max_age_days = 9), undefined],
  [
    'policy.accept',
    22,
    ({ policy }) => Object.assign(policy.accept[0], { reason: 'New.', until: '2030-01-01' }),
    undefined,
  ],
])('a change of %s needs only a seal, and is reported once', (subject, at, edit, ownMessage) => {
  const message = ownMessage ?? `${subject} is not what the pack was sealed with.`;
  expect(after(({ boundary }) => edit(boundary))).toEqual([
    { rule: 'drift/policy-changed', file, at, subject, message, ...SEAL, against: ['policy.json'] },
  ]);
});

describe('profiles', () => {
  const changed = { rule: 'drift/profile-changed', file, at: 3, ...observe() };
  const reword = ({ profiles }) => (profiles[1].profile.cases[0].question = 'Another?');

  test.each([
    ['one is dropped', ({ profiles }) => profiles.pop(), 'authority-boundary (built-in), ours (own)'],
    [
      'an own one takes the name of a built-in one',
      ({ profiles }) => (profiles[0].origin = 'own'),
      'authority-boundary (own), isolation-ceiling (built-in), ours (own)',
    ],
  ])('they have drifted when %s', (_name, edit, now) => {
    const before = 'authority-boundary (built-in), isolation-ceiling (built-in), ours (own)';
    const message = `The pack was sealed for ${before}, and this file names ${now}.`;
    expect(after(edit)).toEqual([{ ...changed, subject: 'profile', message, against: ['policy.json'] }]);
  });

  test('another order, or a newer version of a built-in one, is no drift', () => {
    expect(after(({ profiles }) => profiles.reverse())).toEqual([]);
    expect(after(({ profiles }) => (profiles[0].profile.version = '2.0.0'))).toEqual([]);
  });

  test("the pack's copy of an own profile is held to the file", () => {
    const message = "The pack's copy of the profile ours is not the file that this names.";
    expect(after(reword)).toEqual([{ ...changed, subject: 'ours', message, against: ['profile/ours.json'] }]);
  });

  test('an edit of that file is reported only as a watched file', () => {
    const edit = (declaration) => [reword(declaration), (declaration.watched['ours.json'] = DIGEST)];
    expect(after(edit).map(({ rule }) => rule)).toEqual(['drift/watched-file-changed']);
  });
});
