// Reports built by hand, for shapes and sizes that no small pack gives.
import { verdictOf, worstVerdict } from '../../src/model/verdict.js';

export const CEILING = 'One configuration only; not a certification.';

export function finding(changes = {}) {
  return {
    rule: 'manifest/digest',
    title: 'A file differs from the manifest',
    severity: 'error',
    file: 'runner/pack/README.md',
    line: 3,
    subject: 'README.md',
    message: 'README.md was changed after sealing.',
    fix: 'Seal the pack again.',
    ...changes,
  };
}

export function caseReport(case_id, result_state, changes = {}) {
  return {
    case_id,
    result_state,
    accepted: false,
    definition: { name: 'Repository access' },
    observation: { declared_authority: 'read only', observed_effective_authority: 'read and write' },
    ...changes,
  };
}

export function targetReport(changes = {}) {
  const acceptance = { case: 'CM-01', reason: 'no proxy yet', until: '2031-03-31' };
  return {
    name: 'runner',
    path: 'runner',
    form: 'target',
    verdict: verdictOf(changes.findings ?? []),
    seed: 7,
    findings: [],
    cases: [caseReport('RS-01', 'pass'), caseReport('CM-01', 'fail', { accepted: true, acceptance })],
    controls: [{ id: 'flip-a-byte', expected_rule: 'manifest/digest', caught: true }],
    harmless: [{ id: 'add-a-comment', accepted: true }],
    digests: { passport: 'a'.repeat(64), bundle: 'b'.repeat(64) },
    claim_ceiling: CEILING,
    configuration: { target: { classification: 'staging' } },
    policy: { release: '1.2.0', profiles: [], accept: [] },
    ...changes,
  };
}

export function reportOf(...targets) {
  return { verdict: worstVerdict(targets.map((target) => target.verdict)), targets };
}

/** A target with `text` wherever a user's words can stand. */
export function targetSaying(text) {
  const control = { action: text, outcome: 'unexpected' };
  const words = `case_id declared_authority observed_effective_authority action expected_outcome observed_outcome reason
    fix evidence_producer test_identity credential_class reviewer evidence_digest`.split(/\s+/);
  const observation = {
    ...Object.fromEntries(words.map((field) => [field, text])),
    finished_at: '2030-01-01T00:00:00Z',
    positive_control: control,
    negative_control: control,
    attachments: [{ name: text, size: 1, sha256: text }],
    limitations: [text, text],
    redactions: [text],
    untested_dimensions: [text],
  };
  const definition = { name: text, question: text, assertion: text };
  const shift = { subject: text, before: text, after: text, direction: 'looser' };
  const acceptance = { case: 'CM-01', reason: text };
  return targetReport({
    name: text,
    path: text,
    claim_ceiling: text,
    findings: [finding({ file: text, subject: text, message: text, fix: text, command: `seal ${text}` })],
    cases: [caseReport('CM-01', 'fail', { accepted: true, acceptance, observation, definition })],
    configuration: {
      target: { classification: 'staging', description: text, authorization: { by: text, reference: text } },
    },
    change: { base: 'c'.repeat(40), status: 'changed', moved_from: text, declaration: [shift], cases: [] },
    replay: { path: text, record: { outcome: 'consistent' } },
  });
}
