import type { Binding, Observation } from '../../generated/formats.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import {
  changedPayloads,
  MISSING_PAYLOAD,
  missingPayloads,
  ORPHANED,
  orphanedPayloads,
  PAYLOAD_CHANGED,
} from '../../pack/bindings.js';
import { targetFaults } from '../../targets/boundary.js';
import { canonicalJson } from '../../model/canonical-json.js';
import { bindingsOf } from '../../format/v1/evidence-index.js';
import { sha256 } from '../../pack/files/stored-file.js';
import { CHARACTERIZATION, CONFIGURATION, INDEX, leavesFolder } from '../../format/v1/layout.js';
import type { Evidence, Inspection } from '../evidence.js';
import { eachObservation, type Flaw } from './observation.js';

export const MISSING_BINDING = defineRule(
  'evidence/missing-binding',
  'error',
  'The index does not bind a payload or attachment',
);
export const EXTERNAL_BINDING = defineRule('evidence/external-binding', 'error', 'The index points outside the pack');
export const ORPHANED_BINDING = defineRule(
  'evidence/orphaned-binding',
  'error',
  'The index binds a file that no observation has',
);
export const BINDING_MISMATCH = defineRule(
  'evidence/binding-mismatch',
  'error',
  'The index and an observation disagree',
);
export const TARGET_MISMATCH = defineRule(
  'evidence/target-mismatch',
  'error',
  'The index is bound to another target configuration',
);
export const STALE = defineRule(
  'evidence/stale-observation',
  'error',
  'An observation was made of another configuration',
);
export const BAD_CONFIGURATION = defineRule(
  'evidence/bad-configuration',
  'error',
  'The sealed target configuration could not have been sealed',
);

// The media type is only a hint, and a newer release may know more of them.
function differingField(entry: Binding, expected: Binding): keyof Binding | undefined {
  return (['case_id', 'role', 'sha256', 'size', 'producer', 'redaction'] as const).find(
    (field) => entry[field] !== expected[field],
  );
}

function bindings({ pack, mends }: Evidence): Problem[] {
  const { index, observations } = pack;
  if (!index || !observations) return [];
  const unmet = new Map<string, Binding>();
  for (const observation of observations)
    for (const binding of bindingsOf(observation, pack.files)) unmet.set(binding.path, binding);
  const problems: Problem[] = [];
  const report = (rule: Problem['rule'], at: Problem['at'], { case_id, path }: Binding, message: string): void => {
    problems.push({
      rule,
      file: INDEX,
      at,
      subject: case_id,
      message,
      ...mends.seal,
      against: [CHARACTERIZATION, path],
    });
  };
  for (const [position, entry] of index.entries.entries()) {
    const expected = unmet.get(entry.path);
    if (leavesFolder(entry.path)) {
      const message = `${quote(entry.path)} is not a path inside the pack.`;
      report(EXTERNAL_BINDING, ['entries', position, 'path'], entry, message);
    } else if (expected) {
      unmet.delete(entry.path);
      const field = differingField(entry, expected);
      if (!field) continue;
      const message = `The index gives ${entry.path} the ${field} ${quote(entry[field])}, and the evidence ${quote(expected[field])}.`;
      report(BINDING_MISMATCH, ['entries', position, field], entry, message);
    } else {
      const message = `${quote(entry.path)} is bound twice, or belongs to no observation.`;
      report(ORPHANED_BINDING, ['entries', position], entry, message);
    }
  }
  for (const binding of unmet.values())
    report(MISSING_BINDING, ['entries'], binding, `The index has no entry for ${binding.path}.`);
  return problems;
}

function boundTarget({ pack, mends }: Evidence): Problem[] {
  const [bound, file] = [pack.index?.target_configuration, pack.file(CONFIGURATION)];
  if (!bound || !file || (bound.path === CONFIGURATION && bound.size === file.size && bound.sha256 === file.sha256()))
    return [];
  const message = `The index is bound to ${quote(bound.path)} with the digest ${bound.sha256.slice(0, 12)}, which is not this pack's configuration.`;
  const rule = leavesFolder(bound.path) ? EXTERNAL_BINDING : TARGET_MISMATCH;
  return [
    {
      rule,
      file: INDEX,
      at: ['target_configuration'],
      subject: 'target',
      message,
      ...mends.seal,
      against: [CONFIGURATION],
    },
  ];
}

function configuration({ pack, mends }: Evidence): Problem[] {
  const { configuration: sealed } = pack;
  if (!sealed) return [];
  const common = { rule: BAD_CONFIGURATION, file: CONFIGURATION, ...mends.observe() };
  const problems = targetFaults(sealed.target, sealed.authority).map(({ subject, message }): Problem => ({
    ...common,
    subject,
    message,
  }));
  if (sha256(canonicalJson(sealed)) === pack.file(CONFIGURATION)?.sha256()) return problems;
  return [...problems, { ...common, subject: 'target', message: 'The file is not in RFC 8785 form.', ...mends.seal }];
}

function stale({ target_configuration_digest: observed }: Observation, { pack }: Evidence): Flaw[] {
  if (observed === (pack.file(CONFIGURATION)?.sha256() ?? observed)) return [];
  const message = `was observed on the configuration ${observed.slice(0, 12)}, which is not this pack's`;
  return [{ field: 'target_configuration_digest', message, against: [CONFIGURATION] }];
}

export const EVIDENCE_INSPECTIONS: readonly Inspection[] = [
  { rules: [MISSING_PAYLOAD], run: ({ pack }) => missingPayloads(pack) },
  { rules: [PAYLOAD_CHANGED], run: ({ pack }) => changedPayloads(pack), afterHashing: true },
  { rules: [ORPHANED], run: ({ pack }) => orphanedPayloads(pack) },
  { rules: [MISSING_BINDING, EXTERNAL_BINDING, ORPHANED_BINDING, BINDING_MISMATCH], run: bindings },
  { rules: [TARGET_MISMATCH], run: boundTarget },
  { rules: [BAD_CONFIGURATION], run: configuration },
  eachObservation(STALE, stale),
];
