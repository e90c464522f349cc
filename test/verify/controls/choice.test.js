// A control that corrupted something unfit, or already broken, would go uncaught and raise a false alarm.
import { sha256 } from '../../../src/files/stored-file.js';
import { Forger } from '../../../src/verify/controls/forger.js';
import { controlsOf, runControls } from '../../../src/verify/controls/run.js';
import { inspect } from '../../../src/verify/inspection.js';
import { INSPECTIONS } from '../../../src/verify/inspections.js';
import {
  altered,
  DIGEST,
  fileOf,
  frozenEvidence,
  observations,
  POINTER,
  problemsIn,
  redeclared,
  reread,
  textOf,
  withBeside,
} from '../evidence.js';

const CONTROLS = controlsOf(INSPECTIONS);
const sealed = await frozenEvidence();
const IDS = CONTROLS.map(({ id }) => id);
const forgerOf = (evidence, number = 0) => new Forger(evidence, () => number);
const corrupted = (id, evidence, number) => CONTROLS[IDS.indexOf(id)].corrupt(forgerOf(evidence, number));

/** The controls that are run. Each must be caught, and no harmless change objected to. */
function applied(evidence) {
  const clean = new Map(INSPECTIONS.map((each) => [each, inspect(each, evidence)]));
  const { controls, problems } = runControls(evidence, INSPECTIONS, clean, 1);
  expect(problems).toEqual([]);
  return controls.map(({ id }) => id);
}

function leftOut(evidence) {
  const ids = applied(evidence);
  return IDS.filter((id) => !ids.includes(id));
}

const named = (pattern) => IDS.filter((id) => pattern.test(id));
const OF_FILES = [...IDS.slice(0, 9), 'manifest-digest-malformed'];
const OF_DECLARATION = [
  'mount-added',
  'watched-file-edited',
  'release-changed',
  'profile-swapped',
  'client-file-added',
];
const OF_ARTIFACTS = named(/^(passport|bundle)-/);
const spoilt = (path, from, to) => altered(sealed, { [path]: textOf(sealed, path).replace(from, to) });

test.each([
  ['as sealed', sealed, []],
  ['a bare pack', { ...sealed, beside: undefined }, [...OF_ARTIFACTS, ...OF_DECLARATION]],
  ['without a declaration', withBeside(sealed, { declaration: undefined }), OF_DECLARATION],
  [
    'without a declared ceiling',
    redeclared(sealed, (declaration) => (declaration.ceiling = undefined)),
    ['client-file-added'],
  ],
  ['without a passport', withBeside(sealed, { passport: undefined }), ['passport-removed', 'passport-state-flipped']],
  ['with a wrong bundle', withBeside(sealed, { bundle: fileOf('') }), ['bundle-swapped']],
])('evidence that is %s leaves out only what it must', (_name, evidence, expected) => {
  expect(leftOut(evidence)).toEqual(expected);
});

test.each([
  ['no manifest', altered(sealed, { 'manifest.json': null }), OF_FILES],
  ['no SHA256SUMS', altered(sealed, { SHA256SUMS: null }), ['checksum-line-added']],
  ['a wrong SHA256SUMS', spoilt('SHA256SUMS', /$/, '\n'), ['checksum-line-added']],
  ['no index', altered(sealed, { 'evidence/index.json': null }), named(/^(binding|index)-/)],
  [
    'an index of other files',
    altered(sealed, { 'evidence/index.json': ({ entries }) => entries.forEach((entry) => (entry.path += '.old')) }),
    named(/^(binding|index)-/),
  ],
  ['no viewer', altered(sealed, { 'viewer/field_guide.jsonl': null }), named(/^viewer-/)],
  ['a wrong viewer', spoilt('viewer/field_guide.jsonl', '"fail"', '"pass"'), named(/^viewer-/)],
  ['a wrong matrix', spoilt('coverage-matrix.md', '| fail', '| pass'), named(/^matrix-/)],
  ['no attachment', altered(sealed, { 'evidence/payloads/AU-01/probe.txt': null }), named(/^attachment-/)],
  [
    'a changed attachment',
    altered(sealed, { 'evidence/payloads/AU-01/probe.txt': 'allowed\n' }),
    named(/^attachment-/),
  ],
  [
    'no measured ceiling',
    altered(sealed, { 'evidence/payloads/IC-01.json': ({ trial }) => delete trial.ceiling }),
    named(/^ceiling-/),
  ],
  [
    'no number for its ceiling',
    altered(sealed, { 'evidence/payloads/IC-01.json': ({ trial }) => delete trial.ceiling.summary.ceiling }),
    ['ceiling-left-out'],
  ],
])('a pack with %s leaves out the controls of that', (_name, evidence, expected) => {
  const ofTarget = [...OF_ARTIFACTS, ...OF_DECLARATION];
  expect(leftOut({ ...evidence, beside: undefined }).filter((id) => !ofTarget.includes(id))).toEqual(expected);
});

test.each(['policy.json', 'characterization.json', 'evidence/target-configuration.json', 'profile/ours.json'])(
  'without %s, only the controls that read no document are left',
  (path) => {
    expect(applied(altered(sealed, { [path]: null }))).toEqual(OF_FILES.toSpliced(9, 0, 'client-file-added'));
  },
);

describe('a pack of one observation', () => {
  /** Sealed with that case alone, and with its claim changed. */
  function only(caseId, claim = {}, more = {}) {
    const forger = forgerOf(sealed);
    const victim = forger.victims.find(({ observation }) => observation.case_id === caseId);
    const { pack } = forger.rewritten(victim, claim, victim.payload.trial);
    const observations = pack.observations.filter(({ case_id }) => case_id === (claim.case_id ?? caseId));
    return reread(forgerOf({ ...sealed, pack }).resealed({ observations, ...more }));
  }
  const fitting = (evidence) => IDS.filter((id) => corrupted(id, evidence));
  const OF_TRIAL = ['leak-hidden-under-a-pass', 'denial-without-a-working-probe'];
  const OF_PASS = [...OF_TRIAL, 'not-applicable-without-reason', 'revocation-outside-window'];
  const OF_ACCEPTANCE = named(
    /^(case-fails|case-stopped|failure-|acceptance-|leak-beside|leak-accepted|accepted-leak)/,
  );
  const OF_CURRENT = ['classification-changed', 'target-swapped-under-observations'];
  const withProfile = (change) => {
    const { policy } = sealed.pack;
    const [first, ...others] = policy.profiles;
    return { policy: { ...policy, profiles: [{ ...first, ...change }, ...others] } };
  };

  test.each([
    ['passes in time', () => only('LC-01'), []],
    ['passes just in time', () => only('LC-01', { revocation: { window_ms: 5000, measured_ms: 5000 } }), []],
    [
      'is late',
      () => only('LC-01', { revocation: { window_ms: 5000, measured_ms: 5001 } }),
      ['revocation-outside-window'],
    ],
    ['measures no revocation', () => only('RS-01'), ['revocation-outside-window']],
    ['fails', () => only('LC-01', { result_state: 'fail' }), OF_PASS],
    ['is stopped', () => only('LC-01', { result_state: 'stopped' }), [...OF_PASS, 'every-case-waved-through']],
    ['is an accepted failure', () => only('CM-01'), [...OF_PASS, ...OF_ACCEPTANCE]],
    [
      'was recorded for an own profile',
      () => only('AU-01'),
      ['case-taken-out-of-profile', ...OF_TRIAL, 'revocation-outside-window', 'warned-of-by-the-trial'],
    ],
    [
      'is of an unknown version of its profile',
      () => only('LC-01', {}, withProfile({ version: '9.0.0' })),
      ['case-taken-out-of-profile'],
    ],
    [
      'is of an own profile with a built-in name',
      () => only('LC-01', {}, withProfile({ origin: 'own' })),
      ['case-taken-out-of-profile'],
    ],
    [
      'has no negative control',
      () => only('LC-01', { negative_control: { action: 'None.', outcome: 'not_run' } }),
      ['pass-without-negative-control'],
    ],
    ['is stale', () => only('LC-01', { target_configuration_digest: DIGEST }), OF_CURRENT],
    ['has the wrong classification', () => only('LC-01', { classification: 'staging' }), ['classification-changed']],
    [
      'has a changed payload',
      () => altered(only('LC-01'), { 'evidence/payloads/LC-01.json': ({ claim }) => (claim.reviewer = 'someone') }),
      ['observed-authority-reworded', 'payload-edited', 'payload-removed'],
    ],
  ])('that %s leaves out the controls that it does not fit', (_name, make, expected) => {
    const ids = fitting(make());
    expect(IDS.filter((id) => !ids.includes(id) && !/^(attachment|ceiling|made-by)-/.test(id))).toEqual(expected);
  });

  test.each(['ceiling-raised', 'ceiling-left-out'])('whose ceiling fails is made a pass by %s', (id) => {
    expect(corrupted(id, only('IC-01', { result_state: 'fail' })).pack.observations[0].result_state).toBe('pass');
  });

  test('that is one of two accepted cases is not restated', () => {
    const { policy } = sealed.pack;
    const accept = [...policy.accept, { case: 'LC-01', reason: 'Known.' }];
    expect(corrupted('case-fails', only('LC-01', {}, { policy: { ...policy, accept } }))).toBeUndefined();
  });

  test.each([
    ['state-flipped', 'gives "pass" as its result_state'],
    ['pass-without-negative-control', 'CM-01 is pass'],
    ['viewer-state-flipped', 'result_state is "pass"'],
  ])('that fails is made a pass by %s', (id, words) => {
    expect(
      problemsIn(corrupted(id, only('CM-01')), INSPECTIONS)
        .map(({ message }) => message)
        .join(),
    ).toContain(words);
  });
});

test.each([
  ['its payload is gone', { 'evidence/payloads/RS-02.json': null }],
  ["its payload is another case's", { 'evidence/payloads/RS-02.json': textOf(sealed, 'evidence/payloads/RS-01.json') }],
  ['its payload has another state', observations({ 'RS-02': { result_state: 'fail' } })],
  ['no profile has its case', { 'profile/authority-boundary.json': ({ cases }) => cases.splice(1, 1) }],
])('an observation is no victim if %s', (_name, changes) => {
  const victims = forgerOf(altered(sealed, changes)).victims.map(({ observation }) => observation.case_id);
  expect(victims).toEqual(sealed.pack.observations.map(({ case_id }) => case_id).toSpliced(1, 1));
});

describe('a manifest of one file', () => {
  const ATTACHMENT = 'evidence/payloads/AU-01/notes.md';
  const [ALL, NONE] = [OF_FILES, []];
  const NOT_LINE_ENDS = OF_FILES.filter((id) => id !== 'line-ends-changed');

  test.each([
    ['prose', 'REVIEW.md', 'a\nb\n', {}, ALL],
    ['prose of 64 KiB', 'REVIEW.md', '\n'.repeat(65536), {}, ALL],
    ['larger', 'REVIEW.md', '\n'.repeat(65537), {}, NONE],
    ['of another size', 'REVIEW.md', 'a\n', { size: 3 }, NONE],
    ['of another digest', 'REVIEW.md', 'a\n', { sha256: DIGEST }, NONE],
    ['gone', 'REVIEW.md', '', { path: 'OTHER.md' }, NONE],
    ['prose with a CRLF', 'REVIEW.md', 'a\r\nb\n', {}, NOT_LINE_ENDS],
    ['prose that ends in a CR', 'REVIEW.md', 'a\n\r', {}, NOT_LINE_ENDS],
    ['prose without a line end', 'REVIEW.md', 'a', {}, NOT_LINE_ENDS],
    ['no prose', 'review/verify-bundle.mjs', 'a\n', {}, NOT_LINE_ENDS],
    ['an attachment', ATTACHMENT, 'a\n', {}, NOT_LINE_ENDS],
    ['a Git LFS pointer that was attached', ATTACHMENT, POINTER, {}, NONE],
  ])('that is %s gives the controls that fit it', (_name, path, content, misstated, expected) => {
    const record = { path, size: content.length, sha256: sha256(content), ...misstated };
    const evidence = altered(sealed, { [path]: content, 'manifest.json': (manifest) => (manifest.files = [record]) });
    expect(OF_FILES.filter((id) => corrupted(id, evidence))).toEqual(expected);
  });
});

test.each([
  ['staging', undefined, true],
  ['authorized_live_characterization', { by: 'the owner', reference: 'ticket 1' }, true],
  ['authorized_live_characterization', undefined, false],
])(
  'a target of the class %s with the authorization %j can be passed off as live: %p',
  (classification, authorization, fits) => {
    const evidence = altered(sealed, {
      'evidence/target-configuration.json': ({ target }) => Object.assign(target, { classification, authorization }),
    });
    expect(corrupted('simulation-passed-off-as-live', evidence) !== undefined).toBe(fits);
  },
);

test('a staging target is passed off as live, since it cannot be as staging', () => {
  const staged = altered(sealed, {
    'evidence/target-configuration.json': ({ target }) => (target.classification = 'staging'),
  });
  const target_configuration_digest = staged.pack.file('evidence/target-configuration.json').sha256();
  const evidence = altered(
    staged,
    observations({ 'RS-01': { classification: 'staging', target_configuration_digest } }),
  );
  expect(corrupted('classification-changed', evidence).pack.observations[0].classification).toBe(
    'authorized_live_characterization',
  );
});

test('a failure in the passport is flipped to a pass', () => {
  const { cases } = corrupted('passport-state-flipped', sealed, 8).beside.passport.value();
  expect(cases.filter(({ result_state }) => result_state !== 'pass')).toEqual([]);
});

test('a watched file that has changed already is passed over, or else one is made up', () => {
  const edited = (...names) => {
    const evidence = redeclared(sealed, ({ watched }) => names.forEach((name) => (watched[name] = DIGEST)));
    const { watched } = corrupted('watched-file-edited', evidence).beside.declaration;
    return Object.keys(watched).filter((name) => watched[name] === '0'.repeat(64));
  };
  expect([edited(), edited('mail.json'), edited('mail.json', 'ours.json')]).toEqual([
    ['mail.json'],
    ['ours.json'],
    ['x0'],
  ]);
});

test.each(
  ['action', 'reviewer', 'test_identity', 'limitations', 'expected_outcome', 'credential_class'].map(
    (field, number) => [field, number],
  ),
)('the field %s can be the one that is removed', (field, number) => {
  const [{ message }] = reread(corrupted('observation-field-removed', sealed, number)).pack.observationProblems();
  expect(message).toBe(`observations[${number}] has no ${field}.`);
});

test('evidence is aged beyond its oldest observation', () => {
  const evidence = altered(sealed, observations({ 'RS-02': { finished_at: '2026-01-01T00:00:00Z' } }));
  const problems = problemsIn(corrupted('evidence-too-old', evidence), INSPECTIONS);
  expect(problems.find(({ rule }) => rule === 'policy/evidence-expired').message).toBe(
    'The oldest observation, RS-01, is from 2025-12-02, and the policy allows 394 days.',
  );
});

test('a matrix without spaces is corrupted like any other', () => {
  const tight = spoilt('coverage-matrix.md', / /g, '');
  expect(textOf(corrupted('matrix-coverage-misstated', tight), 'coverage-matrix.md')).toContain(
    '|resource_scope| no |yes|',
  );
});

test.each([
  [
    'checksum-line-added',
    (copy) => textOf(copy, 'SHA256SUMS'),
    `${textOf(sealed, 'SHA256SUMS')}${'0'.repeat(64)}  x0\n`,
  ],
  ['passport-digest-changed', ({ beside }) => beside.passport.value().digests.manifest, '0'.repeat(64)],
  ['case-taken-out-of-profile', ({ pack }) => pack.observations, sealed.pack.observations.slice(1)],
  [
    'leak-hidden-under-a-pass',
    ({ pack }) => pack.payload('RS-01').trial.checks.slice(0, -1),
    sealed.pack.payload('RS-01').trial.checks,
  ],
  ['revocation-outside-window', ({ pack }) => pack.observations[3].revocation, { window_ms: 5000, measured_ms: 5001 }],
])('%s makes the least change that it can', (id, partOf, expected) => {
  expect(partOf(corrupted(id, sealed))).toEqual(expected);
});
