// What ties an observation to its files. Verify reports a broken tie, and seal refuses to go on over one.
import type { Observation, Payload } from '../generated/formats.js';
import { differences, pathText, repeats } from '../model/differences.js';
import { defineRule, type Problem } from '../model/finding.js';
import { oncePer } from '../model/once.js';
import { quote } from '../model/text.js';
import { RESTORE } from './documents.js';
import { controlOutcome, judge } from '../format/v1/judge.js';
import { attachmentPath, CHARACTERIZATION, leavesFolder, payloadPath, PAYLOADS } from '../format/v1/layout.js';
import type { Pack } from './pack.js';

export const MISSING_PAYLOAD = defineRule(
  'evidence/missing-payload',
  'error',
  "An observation's payload or attachment is gone",
  'Restore it, or observe again.',
);
export const PAYLOAD_CHANGED = defineRule(
  'evidence/payload-changed',
  'error',
  'A payload or attachment is not what was observed',
  'Restore it, or observe again.',
);
export const ORPHANED = defineRule(
  'evidence/orphaned',
  'error',
  'Evidence belongs to no observation',
  'Move it out, and use `record --attach`.',
);
export const STATE_MISMATCH = defineRule(
  'observation/state-mismatch',
  'error',
  'A state does not follow from its evidence',
  'Restore the files, or observe again.',
);
export const PAYLOAD_MISMATCH = defineRule(
  'observation/payload-mismatch',
  'error',
  'An observation differs from its payload',
  'Restore the files, or observe again.',
);
export const UNSUPPORTED_STATE = defineRule(
  'observation/unsupported-state',
  'error',
  'A state lacks what it needs',
  'A pass needs its positive control, its negative control and any measured time. `stopped` and `not_applicable` need a reason. Supply it, or give the state that the evidence supports.',
);
export const DUPLICATE = defineRule(
  'observation/duplicate',
  'error',
  'A case has two observations',
  'Restore the file, or run `trial`.',
);

export interface BoundFile {
  readonly caseId: string;
  readonly path: string;
  readonly sha256: string;
  readonly size?: number;
}

/** Each file that an observation vouches for. */
const filesBoundBy = oncePer(({ case_id: caseId, evidence_digest, attachments }: Observation): BoundFile[] => [
  { caseId, path: payloadPath(caseId), sha256: evidence_digest },
  ...attachments.map(({ name, sha256, size }) => ({ caseId, path: attachmentPath(caseId, name), sha256, size })),
]);

export const boundFiles = oncePer((observations: readonly Observation[]): BoundFile[] =>
  ([] as BoundFile[]).concat(...observations.map((observation) => filesBoundBy(observation))),
);

export function missingPayloads(pack: Pack): Problem[] {
  return boundFiles(pack.observations ?? [])
    .filter(({ path }) => !pack.file(path))
    .map(({ caseId, path }) => ({
      rule: MISSING_PAYLOAD,
      file: leavesFolder(path) ? CHARACTERIZATION : path,
      subject: caseId,
      message: `${caseId} rests on ${path}, which is not a file of the pack.`,
      fix: RESTORE,
      against: [CHARACTERIZATION],
    }));
}

export function changedPayloads(pack: Pack): Problem[] {
  return boundFiles(pack.observations ?? []).flatMap(({ caseId, path, sha256, size }) => {
    const file = pack.file(path);
    if (!file || ((size ?? file.size) === file.size && file.sha256() === sha256)) return [];
    const message = `This is not the file that ${caseId} was observed with, whose digest begins ${sha256.slice(0, 12)}.`;
    return [{ rule: PAYLOAD_CHANGED, file: path, subject: caseId, message, fix: RESTORE, against: [CHARACTERIZATION] }];
  });
}

export function orphanedPayloads(pack: Pack): Problem[] {
  // If the observations are there and cannot be read, nothing can be said to be without one.
  if (!pack.observations && pack.files.has(CHARACTERIZATION)) return [];
  const bound = new Set(boundFiles(pack.observations ?? []).map(({ path }) => path));
  return [...pack.files.keys()]
    .filter((path) => path.startsWith(PAYLOADS) && !bound.has(path))
    .map((path) => ({
      rule: ORPHANED,
      file: path,
      subject: path,
      message: 'No observation lists this file.',
      fix: pack.observations
        ? 'Move it out of the pack, and add it with record --attach if it is evidence.'
        : `Restore ${CHARACTERIZATION} from version control.`,
      against: [CHARACTERIZATION],
    }));
}

export function duplicateObservations(pack: Pack): Problem[] {
  return repeats(pack.observations ?? [], ({ case_id }) => case_id).map(([{ case_id: subject }, index]) => {
    const message = `${subject} has more than one observation.`;
    return { rule: DUPLICATE, file: CHARACTERIZATION, at: ['observations', index], subject, message, fix: RESTORE };
  });
}

type Disagreement = Pick<Problem, 'rule' | 'message'> & { readonly field: readonly (string | number)[] };

/** Makes a check of each observation against its payload. A pair that it has seen is not compared again. */
function withPayloads(
  compare: (observation: Observation, payload: Payload) => Disagreement[],
): (pack: Pack) => Problem[] {
  const comparedWith = oncePer((payload: Payload) =>
    oncePer((observation: Observation) => compare(observation, payload)),
  );
  return (pack) =>
    (pack.observations ?? []).flatMap((observation, index) => {
      const { case_id: subject } = observation;
      const payload = pack.payload(subject);
      return (payload ? comparedWith(payload)(observation) : []).map(({ rule, field, message }) => {
        const at = ['observations', index, ...field];
        return { rule, file: CHARACTERIZATION, at, subject, message, fix: RESTORE, against: [payloadPath(subject)] };
      });
    });
}

export const underivedStates = withPayloads((observation, { claim, trial }) => {
  const { case_id, result_state, positive_control, negative_control, revocation } = observation;
  const stated = {
    result_state,
    positive_control: positive_control.outcome,
    negative_control: negative_control.outcome,
    revocation,
  };
  const derived = trial
    ? {
        result_state: judge(trial),
        positive_control: controlOutcome(trial.checks, 'positive'),
        negative_control: controlOutcome(trial.checks, 'negative'),
        revocation: trial.revocation,
      }
    : { ...stated, result_state: claim.result_state };
  return differences(stated, derived)
    .slice(0, 1)
    .map(({ path, left, right }) => ({
      rule: STATE_MISMATCH,
      field: path,
      message: `${case_id} gives ${quote(left)} as its ${pathText(path)}, but its evidence gives ${quote(right)}.`,
    }));
});

export const misquotedClaims = withPayloads((observation, { claim, trial }) => {
  // A state that the evidence does not give is the other rule's to report.
  if (observation.result_state !== (trial ? judge(trial) : claim.result_state)) return [];
  const { evidence_digest, attachments } = observation;
  return differences(observation, { ...claim, evidence_digest, attachments }).map(({ path, left, right }) => ({
    rule: PAYLOAD_MISMATCH,
    field: path,
    message: `${observation.case_id} gives ${quote(left)} as its ${pathText(path)}, but its payload has ${quote(right)}.`,
  }));
});

/** Every broken tie. What a changed file says is not compared, as that would only repeat the change. */
export function brokenBindings(pack: Pack): Problem[] {
  const ofFiles = [...missingPayloads(pack), ...changedPayloads(pack), ...orphanedPayloads(pack)];
  return ofFiles.length > 0
    ? ofFiles
    : [...pack.observationProblems(), ...underivedStates(pack), ...misquotedClaims(pack)];
}
