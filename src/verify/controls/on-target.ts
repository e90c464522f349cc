import type { Declaration } from '../../declaration/declaration.js';
import type { RuleInfo } from '../../model/finding.js';
import type { Evidence } from '../evidence.js';
import type { Control, Forger } from './forger.js';

/** A control on what lies beside the pack in a target's folder. */
export function onTarget(id: string, rule: RuleInfo, corrupt: (forger: Forger) => Evidence | undefined): Control {
  return {
    id,
    rule,
    besidePack: true,
    corrupt: (forger) => (forger.evidence.beside && forger.sources ? corrupt(forger) : undefined),
  };
}

export function onDeclaration(
  id: string,
  rule: RuleInfo,
  change: (declaration: Declaration, forger: Forger) => Partial<Declaration>,
): Control {
  return onTarget(id, rule, (forger) => {
    const declaration = forger.evidence.beside?.declaration;
    return declaration && forger.withBeside({ declaration: { ...declaration, ...change(declaration, forger) } });
  });
}
