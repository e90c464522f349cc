import { bindingsOf } from '../../format/v1/evidence-index.js';
import { CHARACTERIZATION, CONFIGURATION, INDEX, leavesFolder, PAYLOADS } from '../../format/v1/layout.js';
import type { Binding } from '../../generated/formats.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { onEntry, onIndex } from '../controls/on-index.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

export const MISSING_BINDING = defineRule(
  'evidence/missing-binding',
  'error',
  'The index does not bind a payload or attachment',
  'Run `seal`.',
);
export const EXTERNAL_BINDING = defineRule(
  'evidence/external-binding',
  'error',
  'The index points outside the pack',
  'Run `seal`.',
);
export const ORPHANED_BINDING = defineRule(
  'evidence/orphaned-binding',
  'error',
  'The index binds a file that no observation has',
  'A file that is bound twice counts too. Run `seal`.',
);
export const BINDING_MISMATCH = defineRule(
  'evidence/binding-mismatch',
  'error',
  'The index and an observation disagree',
  'Run `seal`.',
);
export const TARGET_MISMATCH = defineRule(
  'evidence/target-mismatch',
  'error',
  'The index is bound to another target configuration',
  'Run `seal`.',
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

export const INDEX_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: bindings,
    controls: [
      onEntry('binding-removed', MISSING_BINDING, () => []),
      onEntry('binding-made-a-url', EXTERNAL_BINDING, (entry, forger) => [
        { ...entry, path: `https://${forger.word()}.invalid/payload.json` },
      ]),
      onEntry('binding-leaves-pack', EXTERNAL_BINDING, (entry, forger) => [
        { ...entry, path: `${PAYLOADS}../../../${forger.word()}` },
      ]),
      onEntry('binding-planted', ORPHANED_BINDING, (entry, forger) => [
        entry,
        { ...entry, path: PAYLOADS + forger.word() },
      ]),
      onEntry('binding-digest-changed', BINDING_MISMATCH, (entry, forger) => [{ ...entry, sha256: forger.digest() }]),
    ],
  }),
  defineInspection({
    run: boundTarget,
    controls: [
      onIndex('index-bound-to-another-target', TARGET_MISMATCH, (index, _entry, forger) => ({
        ...index,
        target_configuration: { path: CONFIGURATION, size: index.target_configuration.size, sha256: forger.digest() },
      })),
    ],
  }),
];
