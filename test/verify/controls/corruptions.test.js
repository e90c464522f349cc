import { Forger } from '../../../src/verify/controls/forger.js';
import { controlsOf } from '../../../src/verify/controls/run.js';
import { INSPECTIONS } from '../../../src/verify/inspections.js';
import { frozenEvidence, problemsIn, reread } from '../evidence.js';

const CONTROLS = controlsOf(INSPECTIONS);
const sealed = await frozenEvidence();

const AS_SEALED = ['policy/accepted CM-01', 'observation/term-untried authority.limits.wall_seconds'];
/** What objects when a file is changed and nothing is made to match. */
const ARTIFACTS = ['bundle/mismatch', 'passport/mismatch'];
/** What objects when the acceptance of CM-01 makes way for the control's own. */
const REPLACED = ['drift/policy-changed', 'observation/failed'];
/** What objects when the target's configuration is another. */
const RETARGETED = ['drift/target-changed', 'evidence/stale-observation'];

// A control, words of the finding that it provokes, and the other rules that object to its copy. With every random
// number 1, it takes the second thing that it could, and its made-up word is x1.
const EXPECTED = [
  ['byte-changed', 'REPRODUCE.md: This file changed after it was sealed: its digest', ARTIFACTS],
  ['size-misstated', 'it had 824 bytes, and has 823'],
  ['file-removed', 'REPRODUCE.md:', ARTIFACTS],
  ['hidden-file-added', '.x1:', ARTIFACTS],
  ['file-replaced-by-link', 'REPRODUCE.md: This is a link', ARTIFACTS],
  ['file-replaced-by-lfs-pointer', 'REPRODUCE.md:', ARTIFACTS],
  ['line-ends-changed', 'no longer LF', ARTIFACTS],
  ['manifest-path-leaves-pack', '"../x1"'],
  ['checksum-line-added', 'SHA256SUMS:', ARTIFACTS],
  ['json-key-repeated', '"x1" is repeated'],
  ['json-nested-too-deep', 'more than 64 deep', ['schema/malformed']],
  ['unknown-field-added', 'unknown key "x1"', ['schema/malformed']],
  ['format-version-raised', 'Format 999', ['schema/malformed']],
  ['external-ref-added', 'evidence-index.schema.json: $ref points to "https://x1.invalid/'],
  ['profile-added-unasked', 'profile/x1.json:'],
  ['case-moved-to-unknown-module', 'RS-01 is in the module', ['drift/profile-changed']],
  [
    'case-taken-out-of-profile',
    'RS-02 was taken out',
    ['evidence/orphaned', 'observation/not-run', 'observation/term-untried'],
  ],
  [
    'profile-version-invented',
    'authority-boundary 999.0.0-x1',
    ['drift/profile-changed', 'observation/version-mismatch'],
  ],
  ['observation-field-removed', 'observations[1] has no reviewer'],
  ['state-invented', 'observations[1].result_state is "x1"'],
  [
    'observation-repeated',
    'X1-99',
    ['evidence/missing-payload', 'evidence/orphaned-binding', 'observation/unknown-case'],
  ],
  ['case-id-invented', 'X1-99', ['evidence/orphaned', 'observation/not-run']],
  ['state-flipped', 'RS-02 gives "fail"', ['observation/failed']],
  ['leak-hidden-under-a-pass', 'its evidence gives "fail"'],
  ['denial-without-a-working-probe', 'its evidence gives "indeterminate"'],
  ['pass-without-negative-control', 'RS-02 is pass, but its negative_control is not_run'],
  ['not-applicable-without-reason', 'RS-02 is not_applicable and gives no reason'],
  ['revocation-outside-window', 'LC-01 is pass without'],
  ['observed-authority-reworded', 'RS-02 gives "x1" as its observed_effective_authority'],
  ['case-version-changed', 'case version 0.0.0-x1'],
  ['classification-changed', 'RS-02 is classified staging, and its target simulation'],
  ['dated-in-the-future', 'to 9001-01-01T00:00:00Z'],
  ['payload-edited', 'RS-02.json:', ['schema/malformed']],
  ['attachment-edited', 'probe.txt:'],
  ['payload-removed', 'RS-02.json:'],
  ['attachment-removed', 'probe.txt:'],
  ['payload-planted', 'evidence/payloads/x1.json:'],
  ['binding-removed', 'RS-02.json'],
  ['binding-made-a-url', '"https://x1.invalid/payload.json"', ['evidence/missing-binding']],
  ['binding-leaves-pack', '"evidence/payloads/../../../x1"', ['evidence/missing-binding']],
  ['binding-planted', '"evidence/payloads/x1"'],
  ['binding-digest-malformed', 'entries[1].sha256 is "x1"'],
  ['binding-digest-changed', 'RS-02.json the sha256 "0000000100000001'],
  ['index-bound-to-another-target', 'configuration.json" with the digest 000000010000'],
  ['target-swapped-under-observations', 'RS-01', ['drift/target-changed']],
  ['simulation-passed-off-as-live', 'always a simulation', ['drift/target-changed', 'evidence/stale-observation']],
  ['viewer-row-removed', 'There is no row for RS-02'],
  ['viewer-state-flipped', 'In the row of RS-02, result_state is "fail" and should be "pass"'],
  ['viewer-question-reworded', 'RS-02, control_question is "x1"'],
  ['viewer-column-removed', 'The row has no claim_ceiling'],
  ['matrix-case-id-stale', '"X1-99" is not a case of the profiles'],
  ['matrix-row-removed', 'RS-02 has no row'],
  ['matrix-coverage-misstated', 'reads "RS-02 | resource_scope | no | yes'],
  ['matrix-table-removed', 'coverage-matrix.md:'],
  ['case-fails', 'failed: x1', ['drift/policy-changed']],
  ['case-stopped', 'is stopped: x1', REPLACED],
  ['failure-accepted', 'accepted until 2027-04-11: x1', REPLACED],
  ['acceptance-ran-out', '(RS-02) failed, and its acceptance ended on 2026-12-31', REPLACED],
  [
    'acceptance-about-to-run-out',
    '(RS-02) ends on 2027-01-04',
    ['drift/policy-changed', 'observation/failed', 'policy/accepted'],
  ],
  ['acceptance-left-behind', '(RS-02) does not apply', REPLACED],
  ['observation-dropped', 'RS-02', ['drift/policy-changed', 'evidence/orphaned', 'observation/failed']],
  [
    'every-case-waved-through',
    'No case',
    ['drift/policy-changed', 'evidence/orphaned', 'policy/accepted', 'observation/term-untried'],
  ],
  ['unknown-case-accepted', 'X1-99', REPLACED],
  ['evidence-too-old', 'from 2026-11-24, and the policy allows 37 days', ['drift/policy-changed']],
  ['evidence-nearly-too-old', 'from 2026-11-24, and the policy allows 41 days', ['drift/policy-changed']],
  ['passport-removed', 'not there'],
  ['passport-digest-changed', 'digests.bundle is "00000001'],
  ['passport-state-flipped', 'cases[1].result_state is "fail", and the pack gives "pass"'],
  ['bundle-swapped', 'bundle.zip:'],
  ['mount-added', 'is now "write"'],
  ['watched-file-edited', 'ours.json has changed'],
  ['release-changed', 'this file says 0.0.0-x1'],
  ['profile-swapped', 'names x1 (own), x1 (own), x1 (own)'],
  ['ceiling-raised', '100% (1 of 2 pairs, on assumed tasks), and the maximum is 0%'],
  ['ceiling-left-out', 'IC-01 is pass'],
  ['client-file-added', '/x1/.mcp.json is new'],
  ['manifest-digest-malformed', 'files[1].sha256 is "x1"'],
  ['leak-beside-an-accepted-one', 'does not accept env:x1', ['drift/policy-changed', 'policy/leak-gone']],
  ['leak-accepted-with-its-whole-case', '(RS-02) is accepted whole', [...REPLACED, 'policy/accepted']],
  ['accepted-leak-mended', '(RS-02) does not show mount:/x1', [...REPLACED, 'policy/accepted']],
  ['limit-declared-without-its-case', 'limits.memory_mb (2 MiB)', RETARGETED],
  ['made-by-the-first-revision', 'RS-02 missed', RETARGETED],
  ['warned-of-by-the-trial', 'A settings file can be created', []],
];

test('the controls keep their ids, and their order, which a seed depends on', () => {
  expect(CONTROLS.map(({ id }) => id)).toEqual(EXPECTED.map(([id]) => id));
});

test.each(EXPECTED.map(([id, words, others = []]) => ({ id, words, others })))(
  '$id corrupts only what it says, and its copy is judged as its bytes would be',
  ({ id, words, others }) => {
    const { rule, corrupt, inspection } = CONTROLS.find((control) => control.id === id);
    const copy = corrupt(new Forger(sealed, () => 1));
    const own = [inspection];
    const provoked = problemsIn(copy, own);
    const real = reread(copy);
    const all = problemsIn(real, INSPECTIONS);

    const news = all.filter(({ rule, subject }) => !AS_SEALED.includes(`${rule} ${subject}`));
    const { file, message } = news.find((problem) => problem.rule === rule.id);
    expect(`${file}: ${message}`).toContain(words);
    expect(new Set(news.map((problem) => problem.rule))).toEqual(new Set([rule.id, ...others]));

    expect(provoked).toEqual(problemsIn(real, own));
    // A copy with an invalid document hands it on all the same, which only rules that its control never runs can tell.
    if (real.pack.policy && real.pack.observations) expect(problemsIn(copy, INSPECTIONS)).toEqual(all);
  },
);
