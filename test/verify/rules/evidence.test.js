import { canonicalJson } from '../../../src/model/canonical-json.js';
import { CONFIGURATION_INSPECTIONS } from '../../../src/verify/rules/configuration.js';
import { INDEX_INSPECTIONS } from '../../../src/verify/rules/evidence-index.js';
import { PAYLOAD_INSPECTIONS } from '../../../src/verify/rules/payloads.js';
import { altered, DIGEST, frozenEvidence, observations, observe, problemsIn, SEAL } from '../evidence.js';

const EVIDENCE_INSPECTIONS = [...PAYLOAD_INSPECTIONS, ...INDEX_INSPECTIONS, ...CONFIGURATION_INSPECTIONS];
const sealed = await frozenEvidence();
const [INDEX, CONFIGURATION] = ['evidence/index.json', 'evidence/target-configuration.json'];
const after = (changes) => problemsIn(altered(sealed, changes), EVIDENCE_INSPECTIONS);

describe('an entry of the index', () => {
  const PAYLOAD = 'evidence/payloads/RS-02.json';
  const entry = sealed.pack.index.entries[1];
  const withEntries = (edit) => after({ [INDEX]: ({ entries }) => edit(entries) });
  const problem = (rule, at, message, path = PAYLOAD, subject = 'RS-02') => {
    return {
      rule: `evidence/${rule}`,
      file: INDEX,
      at: ['entries', ...at],
      subject,
      message,
      ...SEAL,
      against: ['characterization.json', path],
    };
  };
  const missing = problem('missing-binding', [], `The index has no entry for ${PAYLOAD}.`);

  test.each([
    ['case_id', 'RS-01'],
    ['role', 'attachment'],
    ['sha256', DIGEST],
    ['size', 1],
    ['producer', 'someone else'],
    ['redaction', 'redacted'],
  ])('is held to the evidence in its %s', (field, value) => {
    const message = `The index gives ${PAYLOAD} the ${field} ${JSON.stringify(value)}, and the evidence ${JSON.stringify(entry[field])}.`;
    expect(withEntries((entries) => (entries[1][field] = value))).toEqual([
      problem('binding-mismatch', [1, field], message, PAYLOAD, field === 'case_id' ? value : 'RS-02'),
    ]);
  });

  test('may have another media type, or another place in the list', () => {
    expect(withEntries((entries) => (entries.reverse()[1].media_type = 'text/html'))).toEqual([]);
  });

  test('cannot be left out', () => {
    expect(withEntries((entries) => entries.splice(1, 1))).toEqual([missing]);
  });

  test('cannot point outside the pack', () => {
    expect(withEntries((entries) => (entries[1].path = '../x'))).toEqual([
      problem('external-binding', [1, 'path'], '"../x" is not a path inside the pack.', '../x'),
      missing,
    ]);
  });

  test.each([PAYLOAD, 'README.md'])('cannot be added for %s', (path) => {
    expect(withEntries((entries) => entries.push({ ...entry, path }))).toEqual([
      problem('orphaned-binding', [12], `"${path}" is bound twice, or belongs to no observation.`, path),
    ]);
  });
});

test.each([
  [{ sha256: DIGEST }, 'target-mismatch', CONFIGURATION, 'abababababab'],
  [{ size: 1 }, 'target-mismatch', CONFIGURATION, '288ed2357595'],
  [{ path: 'policy.json' }, 'target-mismatch', 'policy.json', '288ed2357595'],
  [{ path: '/etc/target.json' }, 'external-binding', '/etc/target.json', '288ed2357595'],
])('the index cannot be bound to a configuration with %j', (change, rule, path, digest) => {
  expect(after({ [INDEX]: (index) => Object.assign(index.target_configuration, change) })).toEqual([
    {
      rule: `evidence/${rule}`,
      file: INDEX,
      at: ['target_configuration'],
      subject: 'target',
      message: `The index is bound to "${path}" with the digest ${digest}, which is not this pack's configuration.`,
      ...SEAL,
      against: [CONFIGURATION],
    },
  ]);
});

describe('the sealed configuration', () => {
  const { configuration } = sealed.pack;
  const staged = { ...configuration, target: { ...configuration.target, classification: 'staging' } };
  const common = { rule: 'evidence/bad-configuration', file: CONFIGURATION };
  const uncanonical = { ...common, subject: 'target', message: 'The file is not in RFC 8785 form.', ...SEAL };
  const contradiction = {
    ...common,
    subject: 'target.classification',
    message: 'A synthetic target is always a simulation.',
    ...observe(),
  };

  test.each([
    ['be canonical', JSON.stringify(configuration, null, 2), [uncanonical]],
    ['not contradict itself', canonicalJson(staged), [contradiction]],
    ['do both', JSON.stringify(staged, null, 2), [contradiction, uncanonical]],
  ])('must %s', (_name, text, expected) => {
    expect(after({ [CONFIGURATION]: text }).filter(({ file }) => file === CONFIGURATION)).toEqual(expected);
  });
});

test('an observation of another configuration is stale', () => {
  expect(after(observations({ 'RS-02': { target_configuration_digest: DIGEST } }))).toEqual([
    {
      rule: 'evidence/stale-observation',
      file: 'characterization.json',
      at: ['observations', 1, 'target_configuration_digest'],
      subject: 'RS-02',
      message: "RS-02 was observed on the configuration abababababab, which is not this pack's.",
      ...observe('RS-02'),
      against: [CONFIGURATION],
    },
  ]);
});

test.each([
  ['evidence/payloads/AU-01/probe.txt', null, 'evidence/missing-payload'],
  ['evidence/payloads/AU-01/probe.txt', 'allowed\n', 'evidence/payload-changed'],
  ['evidence/payloads/AU-01/other.txt', '', 'evidence/orphaned'],
])('%s as %j is %s', (file, content, rule) => {
  expect(after({ [file]: content })).toMatchObject([{ rule, file }]);
});
