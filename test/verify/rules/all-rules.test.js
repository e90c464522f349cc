import { INSPECTIONS } from '../../../src/verify/inspections.js';
import { altered, frozenEvidence, problemsIn, withBeside } from '../evidence.js';

const sealed = await frozenEvidence();
const rulesIn = (evidence) => problemsIn(evidence, INSPECTIONS).map(({ rule }) => rule);

test.each([
  ['a target', sealed],
  ['a bare pack', { ...sealed, beside: undefined }],
  ['a target whose boundary.yml cannot be used', withBeside(sealed, { declaration: undefined })],
])('%s that is as sealed has nothing but its acceptance and its untried limit', (_name, evidence) => {
  expect(rulesIn(evidence)).toEqual(['policy/accepted', 'observation/term-untried']);
});

describe.each([
  ['manifest.json', 'manifest/missing-file', 'schema/invalid'],
  ['policy.json', 'manifest/missing-file', 'schema/invalid'],
  ['characterization.json', 'manifest/missing-file', 'observation/incomplete'],
  ['evidence/index.json', 'manifest/missing-file', 'evidence/malformed-binding'],
  ['evidence/target-configuration.json', 'manifest/missing-file', 'schema/invalid'],
  ['profile/authority-boundary.json', 'profile/mismatch', 'schema/invalid'],
  ['profile/ours.json', 'profile/mismatch', 'schema/invalid'],
  ['evidence/payloads/IC-01.json', 'evidence/missing-payload', 'schema/invalid'],
  ['viewer/field_guide.jsonl', 'manifest/missing-file', 'viewer/malformed'],
  ['coverage-matrix.md', 'manifest/missing-file', 'matrix/malformed'],
])('%s', (path, ifGone, ifWrong) => {
  // These compare digests, and so need not read the file.
  const OF_BYTES =
    /^(manifest|bundle|passport)\/|^evidence\/(orphaned|payload-changed|binding-mismatch|target-mismatch|stale-observation)$/;

  test.each([
    ['gone', null, ifGone],
    ['of the wrong shape', '{"format": 1}', ifWrong],
  ])('that is %s is reported, and the rules that would read it say nothing', (_name, content, expected) => {
    const rules = new Set(rulesIn(altered(sealed, { [path]: content })));
    rules.delete('policy/accepted');
    rules.delete('observation/term-untried');
    expect([...rules].filter((rule) => rule === expected || !OF_BYTES.test(rule))).toEqual([expected]);
  });
});
