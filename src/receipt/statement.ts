import type { Receipt, ReceiptPredicate, ReceiptSubject } from '../generated/formats.js';
import { BoundaryError } from '../model/errors.js';
import type { TargetReport } from '../model/report.js';
import { VERSION } from '../model/version.js';

export const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
/** Our own, because in-toto's test result cannot say `indeterminate`. */
export const PREDICATE_TYPE = 'urn:boundary-passport:receipt:v1';
export const REPORT_SUBJECT = 'report.json';

/** Where a run took place, as far as the caller knows. */
export type Origin = Pick<ReceiptPredicate, 'commit' | 'tag' | 'image_digest' | 'workflow_run'>;

/** SHA-256 of the files that the receipt travels with. */
export interface SubjectDigests {
  readonly passport?: string;
  readonly bundle?: string;
  readonly report: string;
}

function subjectsOf({ passport, bundle, report }: SubjectDigests): ReceiptSubject[] {
  const named = (name: string, sha256: string | undefined): ReceiptSubject[] =>
    sha256 === undefined ? [] : [{ name, digest: { sha256 } }];
  const evidence = [...named('evidence-passport.json', passport), ...named('bundle.zip', bundle)];
  // A Statement needs a subject, and a run that found no evidence still has its report.
  return evidence.length > 0 ? evidence : named(REPORT_SUBJECT, report);
}

/** A passing receipt must never name bytes other than those that were verified. */
function requireVerifiedBytes(target: TargetReport, digests: SubjectDigests): void {
  const changed = (verified?: string, present?: string): boolean => verified !== undefined && verified !== present;
  if (changed(target.digests.passport, digests.passport) || changed(target.digests.bundle, digests.bundle)) {
    throw new BoundaryError(
      'environment',
      `The evidence in ${target.path} changed after it was verified.`,
      'Let whatever writes to that folder finish, and run it again.',
    );
  }
}

/** The unsigned receipt of one verify run of one target, whatever its verdict. */
export function statementOf(target: TargetReport, digests: SubjectDigests, time: Date, origin: Origin = {}): Receipt {
  if (target.verdict === 'pass') requireVerifiedBytes(target, digests);
  return {
    _type: STATEMENT_TYPE,
    subject: subjectsOf(digests),
    predicateType: PREDICATE_TYPE,
    predicate: {
      format: 1,
      verdict: target.verdict,
      target: target.name,
      release: target.policy?.release,
      classification: target.configuration?.target.classification,
      target_configuration_digest: target.digests.target_configuration,
      policy_digest: target.digests.policy,
      accepted_cases: target.cases
        .filter((each) => each.accepted)
        .map(({ case_id, result_state, acceptance }) => {
          return {
            case_id,
            result_state,
            leaks: acceptance?.leaks,
            reason: acceptance?.reason,
            until: acceptance?.until,
          };
        }),
      controls: target.controls.map(({ id, expected_rule, caught }) => ({ id, expected_rule, caught })),
      seed: target.seed,
      ...origin,
      verified_at: time.toISOString(),
      verifier: { name: 'boundary-passport', version: VERSION },
      claim_ceiling: target.claim_ceiling,
    },
  };
}
