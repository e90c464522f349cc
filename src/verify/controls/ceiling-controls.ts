import type { CeilingRecord, CeilingSummary } from '../../generated/formats.js';
import type { RuleInfo } from '../../model/finding.js';
import { CEILING_CASE, OVER_MAX, sealedCeiling } from '../../pack/ceiling.js';
import { CEILING_CHANGED, UNMEASURED } from '../rules/ceiling.js';
import { type Control, type Forger, onVictim } from './forger.js';

// They apply only to a pack that holds a ceiling, so that no other pays for them.
function restated(id: string, rule: RuleInfo, change: (forger: Forger) => Partial<CeilingSummary>): Control {
  return onVictim(
    id,
    rule,
    (forger, victim) => {
      const { trial } = victim.payload;
      if (!trial?.ceiling) return undefined;
      const ceiling: CeilingRecord = { ...trial.ceiling, summary: { ...trial.ceiling.summary, ...change(forger) } };
      return forger.rewritten(victim, { result_state: 'pass' }, { ...trial, ceiling });
    },
    ({ observation }) => observation.case_id === CEILING_CASE,
  );
}

export const CEILING_CONTROLS: readonly Control[] = [
  restated('ceiling-raised', OVER_MAX, (forger) => ({ ceiling: 1, max: 0, unisolatable: forger.random() })),
  { ...restated('ceiling-left-out', UNMEASURED, () => ({ ceiling: undefined })), needsCleanStart: true },
  {
    id: 'client-file-added',
    rule: CEILING_CHANGED,
    besidePack: true,
    corrupt(forger) {
      const declaration = forger.evidence.beside?.declaration;
      if (!declaration?.ceiling || !sealedCeiling(forger.pack)) return undefined;
      const inputs = { ...declaration.ceiling.inputs, [`/${forger.word()}/.mcp.json`]: forger.digest() };
      return forger.withBeside({ declaration: { ...declaration, ceiling: { ...declaration.ceiling, inputs } } });
    },
  },
];
