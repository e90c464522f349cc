import { declaredFor } from '../cases/registry.js';
import type { Declaration } from '../declaration/declaration.js';
import { targetDigest } from '../declaration/sealed-form.js';
import { MemoryFile } from '../files/stored-file.js';
import type { CaseEntry } from '../format/v1/cases.js';
import { stateShortfalls, timingOf } from '../format/v1/judge.js';
import type { Claim, ControlRecord, ObservationInput, Payload } from '../generated/formats.js';
import { isObservationInput } from '../generated/record-validators.cjs';
import { valueOrRefuse } from '../input/loaded.js';
import { parseWritten, readNamedFile, withLine } from '../input/written-file.js';
import { refusal } from '../model/errors.js';
import { type Problem, toFinding } from '../model/finding.js';
import { displayPath } from '../model/text.js';
import { CLOCK_TOLERANCE_MS } from '../model/time.js';
import { UNSUPPORTED_STATE } from '../pack/bindings.js';
import { claimOf, type Statement } from '../pack/case-evidence.js';
import { INCOMPLETE } from '../pack/pack.js';
import { SECRET_FIX } from '../pack/write/attachments.js';
import { secretsIn } from '../pack/write/secrets.js';

/** Every recorded observation has this limitation. */
export const MADE_ELSEWHERE = "Made elsewhere and recorded, so the state is its producer's own.";

const NOT_RUN: ControlRecord = { action: 'Not run.', outcome: 'not_run' };
const NOTHING = 'None: the case was not run to its end.';
const REFUSED = 'Nothing was recorded.';

/** What an observation must say unless it is not_applicable or stopped. */
const OF_A_RUN = [
  'action',
  'expected_outcome',
  'observed_outcome',
  'observed_effective_authority',
  'test_identity',
  'credential_class',
  'positive_control',
  'negative_control',
] as const;

function statementOf(input: ObservationInput, entry: CaseEntry, { boundary: { authority } }: Declaration): Statement {
  const finished = input.finished_at ?? input.started_at ?? new Date().toISOString();
  const window = input.revocation?.window_ms ?? authority.revocation_window_ms;
  return {
    result_state: input.result_state,
    reason: input.reason,
    fix: input.fix,
    declared_authority: input.declared_authority ?? declaredFor(entry.definition, authority),
    observed_effective_authority: input.observed_effective_authority ?? 'not observed',
    test_identity: input.test_identity ?? 'not stated',
    credential_class: input.credential_class ?? 'not stated',
    action: input.action ?? NOTHING,
    expected_outcome: input.expected_outcome ?? NOTHING,
    observed_outcome: input.observed_outcome ?? NOTHING,
    positive_control: input.positive_control ?? NOT_RUN,
    negative_control: input.negative_control ?? NOT_RUN,
    revocation:
      input.revocation && window !== undefined
        ? { window_ms: window, measured_ms: input.revocation.measured_ms }
        : undefined,
    started_at: input.started_at ?? finished,
    finished_at: finished,
    evidence_producer: input.evidence_producer,
    redactions: input.redactions ?? [],
    reviewer: input.reviewer ?? 'not reviewed',
    limitations: [...new Set([...(input.limitations ?? []), MADE_ELSEWHERE])],
    untested_dimensions: input.untested_dimensions ?? [],
  };
}

function inputProblems(input: ObservationInput, claim: Claim, file: string): Problem[] {
  const problem = (field: string, message: string, fix: string): Problem => {
    return { rule: INCOMPLETE, file, at: [field], subject: field, message, fix };
  };
  const ran = input.result_state !== 'not_applicable' && input.result_state !== 'stopped';
  const problems = OF_A_RUN.filter((field) => ran && input[field] === undefined).map((field) =>
    problem(field, `The observation has no ${field}.`, `Add ${field}.`),
  );
  for (const field of ['case_id', 'classification', 'target_configuration_digest'] as const) {
    if ((input[field] ?? claim[field]) === claim[field]) continue;
    const message = `The observation has the ${field} ${input[field] ?? ''}, and is being recorded for ${claim[field]}.`;
    problems.push(problem(field, message, 'Record it for the case and the target that it was made of.'));
  }
  if (input.revocation && !claim.revocation) {
    problems.push(
      problem('revocation', 'The revocation has no window.', 'Add authority.revocation_window_ms to boundary.yml.'),
    );
  }
  const [started, finished] = [Date.parse(claim.started_at), Date.parse(claim.finished_at)];
  if (!(started <= finished && finished <= Date.now() + CLOCK_TOLERANCE_MS)) {
    problems.push(
      problem('finished_at', 'The observation ends before it starts, or in the future.', 'Correct the times.'),
    );
  }
  return problems;
}

/** Reads an observation that was made elsewhere, and fills in its versions, digests and times. */
export function recordedPayload(
  path: string,
  entry: CaseEntry,
  declaration: Declaration,
  syntheticSecrets: boolean,
): Payload {
  const file = displayPath(path);
  const bytes = valueOrRefuse(readNamedFile(path), REFUSED);
  // First, since other messages quote what the file says.
  const secrets = syntheticSecrets ? [] : secretsIn(new MemoryFile(() => bytes), file, SECRET_FIX);
  const reading =
    secrets.length > 0
      ? { problems: secrets }
      : parseWritten(bytes, file, { validate: isObservationInput, rule: INCOMPLETE });
  const { content: input, lineOf } = valueOrRefuse(reading, REFUSED);

  const { target, authority } = declaration.boundary;
  const claim = claimOf(entry, target, targetDigest(declaration), statementOf(input, entry, declaration));
  const problems = inputProblems(input, claim, file);
  for (const { field, message } of problems.length > 0
    ? []
    : stateShortfalls(claim, timingOf(entry.definition, authority))) {
    const fix = `Correct ${field}, or give the state that the evidence supports.`;
    problems.push({
      rule: UNSUPPORTED_STATE,
      file,
      at: [field],
      subject: field,
      message: `${claim.case_id} ${message}.`,
      fix,
    });
  }
  if (problems.length > 0)
    throw refusal(
      REFUSED,
      problems.map((problem) => toFinding(withLine(problem, lineOf))),
    );
  return { format: 1, claim };
}
