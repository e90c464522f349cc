import { payloadPath } from '../../format/v1/layout.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { onVictim } from '../controls/forger.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

export const TRIAL_WARNING = defineRule(
  'observation/worth-mending',
  'warning',
  'The trial saw a risk that fails no case',
  'Follow the fix that the finding gives.',
);

function trialWarnings({ pack }: Evidence): Problem[] {
  return (pack.observations ?? []).flatMap(({ case_id }) =>
    (pack.payload(case_id)?.trial?.warnings ?? []).map(({ message, fix }) => ({
      rule: TRIAL_WARNING,
      file: payloadPath(case_id),
      subject: case_id,
      message,
      fix,
      cause: { advice: fix, reason: message },
    })),
  );
}

const WARNING = { message: 'A settings file can be created.', fix: 'Protect it.' };

export const TRIAL_WARNING_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: trialWarnings,
    controls: [
      onVictim(
        'warned-of-by-the-trial',
        TRIAL_WARNING,
        (forger, victim) => forger.rewritten(victim, {}, { checks: [], ...victim.payload.trial, warnings: [WARNING] }),
        ({ payload }) => payload.trial !== undefined,
      ),
    ],
  }),
];
