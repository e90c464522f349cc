import type { KeyObject } from 'node:crypto';
import type { Classification, Receipt, ReceiptPredicate } from '../generated/formats.js';
import { LIMITS } from '../input/limits.js';
import { valueOrRefuse } from '../input/loaded.js';
import { readNamedFile } from '../input/written-file.js';
import { isRecord } from '../model/differences.js';
import { defineRule, type Finding, type RuleInfo, toFinding } from '../model/finding.js';
import { commandLine, displayPath, quote } from '../model/text.js';
import { type Verdict, verdictOf } from '../model/verdict.js';
import { envelopeIn, isSignedBy } from './envelope.js';
import { readPublicKey } from './keys.js';
import { statementIn, storedValues, whyUnreadable } from './read.js';
import { PREDICATE_TYPE, REPORT_SUBJECT } from './statement.js';
import { type Held, heldAt } from './subject.js';

export const MALFORMED = defineRule(
  'receipt/malformed',
  'error',
  'The file is not a signed receipt',
  'A receipt is a Sigstore bundle. Fetch it again, or use a later version.',
);
export const UNSIGNED = defineRule(
  'receipt/unsigned',
  'error',
  'The receipt has no signature',
  'It is a bare Statement, which anyone could have written. Ask for a signed one, or use the keyless recipe.',
);
export const BAD_SIGNATURE = defineRule(
  'receipt/signature',
  'error',
  'The key did not sign this receipt',
  'It was altered, or another key signed it. Check the key, and fetch the receipt again.',
);
export const OTHER_TYPE = defineRule(
  'receipt/predicate-type',
  'error',
  'What was signed is not a receipt',
  'The key signed another kind of attestation. Name the receipt.',
);
export const OTHER_SUBJECT = defineRule(
  'receipt/subject',
  'error',
  'The receipt is about other evidence',
  'Take both from the same release.',
);
export const DAMAGED = defineRule(
  'receipt/subject-damaged',
  'error',
  'The target is not as it was verified',
  'The folder given as the subject does not verify. Run `verify` on it.',
);
export const NOT_PASSED = defineRule(
  'receipt/verdict',
  'error',
  'The run that the receipt describes did not pass',
  'Do not rely on the evidence.',
);
export const OTHER_COMMIT = defineRule(
  'receipt/commit',
  'error',
  'The receipt is not of the demanded commit',
  'It names another commit than `--commit`, or none. Ask for a receipt of that commit.',
);
export const OTHER_CLASS = defineRule(
  'receipt/classification',
  'error',
  'The evidence is not of the demanded class',
  'The class is the one in `--classification`. Ask for evidence of that class.',
);
export const LAPSED = defineRule(
  'receipt/acceptance-expired',
  'warning',
  'An acceptance has expired since the run',
  'Ask whether the case was mended.',
);

export interface ReceiptDemands {
  readonly key: string;
  readonly subject: string;
  /** In lower case; the start of the commit's id is enough. */
  readonly commit?: string;
  readonly classification?: Classification;
}

export interface ReceiptCheck {
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  /** Only of a receipt that the key signed and that is about the subject. */
  readonly receipt?: ReceiptPredicate;
}

interface Fault {
  readonly rule: RuleInfo;
  readonly message: string;
  readonly fix: string;
}

const FETCH_AGAIN = 'Fetch the receipt again from its publisher.';
const NOT_A_BUNDLE = {
  rule: MALFORMED,
  message: 'This is no Sigstore bundle of a Statement with exactly one signature.',
  fix: FETCH_AGAIN,
};

function authenticated(stored: unknown, key: KeyObject): Receipt | Fault {
  const envelope = envelopeIn(stored);
  if (!envelope) {
    const fix = 'Ask its publisher for one made with --signing-key. Check a keyless one with gh attestation verify.';
    return statementIn(stored) ? { rule: UNSIGNED, message: 'Anyone could have written this.', fix } : NOT_A_BUNDLE;
  }
  if (!isSignedBy(envelope, key)) {
    const message = 'The signature does not match: the receipt was altered, or another key signed it.';
    return { rule: BAD_SIGNATURE, message, fix: `Check that the key is the publisher's. ${FETCH_AGAIN}` };
  }
  const [signed] = storedValues(envelope.payload);
  const type = isRecord(signed) ? signed.predicateType : undefined;
  if (type !== PREDICATE_TYPE) {
    const message = `The predicate type is ${quote(type)}, not ${PREDICATE_TYPE}.`;
    return { rule: OTHER_TYPE, message, fix: 'Name the receipt, not another attestation.' };
  }
  const message = 'The signed Statement does not have the fields of a receipt of format 1.';
  return statementIn(stored) ?? { rule: MALFORMED, message, fix: 'Check it with the version that made it, or later.' };
}

function isAbout({ subject }: Receipt, { digests }: Held): boolean {
  const named = subject.filter(({ name }) => name !== REPORT_SUBJECT).map(({ digest }) => digest.sha256);
  return digests.length > 0 && digests.every((digest) => named.includes(digest));
}

function* unmetDemands(receipt: ReceiptPredicate, { commit, classification }: ReceiptDemands): Generator<Fault> {
  const fix = 'Ask its publisher for a receipt that meets the demand.';
  if (receipt.verdict !== 'pass') {
    yield { rule: NOT_PASSED, message: `The verdict was ${receipt.verdict}.`, fix: 'Do not rely on this evidence.' };
  }
  if (commit !== undefined && !receipt.commit?.toLowerCase().startsWith(commit)) {
    const has = receipt.commit === undefined ? 'names no commit' : `is of the commit ${receipt.commit}`;
    yield { rule: OTHER_COMMIT, message: `The receipt ${has}, and ${commit} was demanded.`, fix };
  }
  if (classification !== undefined && receipt.classification !== classification) {
    const message = `The classification is ${receipt.classification ?? 'unknown'}, and ${classification} was demanded.`;
    yield { rule: OTHER_CLASS, message, fix };
  }
  const today = new Date().toISOString().slice(0, 10);
  for (const { case_id, until = today } of receipt.accepted_cases) {
    const message = `${case_id} was accepted only until ${until}.`;
    if (until < today) yield { rule: LAPSED, message, fix: 'Ask its publisher whether it has been mended.' };
  }
}

/** Judged at the receipt's own time, so that age alone is not taken for damage. */
async function damage(receipt: ReceiptPredicate, held: Held, path: string): Promise<Fault[]> {
  const [first] = receipt.verdict === 'pass' ? await held.damageAt(new Date(receipt.verified_at)) : [];
  if (!first) return [];
  const message = `${displayPath(path)} is not intact. ${first.rule} at ${first.file}: ${first.message}`;
  return [{ rule: DAMAGED, message, fix: `See all that is wrong: ${commandLine('verify', displayPath(path))}` }];
}

/** Checks signature, predicate type, subject, verdict and the consumer's demands. */
export async function checkReceipt(path: string, demands: ReceiptDemands): Promise<ReceiptCheck> {
  const key = await readPublicKey(demands.key);
  const bytes = valueOrRefuse(readNamedFile(path, LIMITS.documentBytes), 'The receipt cannot be read.');
  const held = await heldAt(demands.subject);
  const concluded = (faults: readonly Fault[], receipt?: ReceiptPredicate): ReceiptCheck => {
    const place = { file: displayPath(path), subject: displayPath(demands.subject) };
    const findings = faults.map((fault) => toFinding({ ...fault, ...place }));
    return { verdict: verdictOf(findings), findings, receipt };
  };

  const values = storedValues(bytes);
  if (values[0] === undefined) return concluded([{ ...NOT_A_BUNDLE, message: whyUnreadable(bytes) }]);
  const opened = values.map((stored) => authenticated(stored, key));
  const fault = opened.find((each) => 'rule' in each);
  if (fault) return concluded([fault]);
  const about = opened.flatMap((each) => ('predicate' in each && isAbout(each, held) ? [each.predicate] : []));
  const [receipt] = about;
  if (!receipt) {
    const message = `The digest of ${displayPath(demands.subject)} is not among the receipt's subjects.`;
    return concluded([{ rule: OTHER_SUBJECT, message, fix: 'Take receipt and subject from the same release.' }]);
  }
  const unmet = about.flatMap((each) => [...unmetDemands(each, demands)]);
  return concluded([...(await damage(receipt, held, demands.subject)), ...unmet], receipt);
}
