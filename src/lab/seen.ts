import { listed } from '../model/listed.js';
import type { Check } from './checks.js';

const HEADINGS = [
  ['allowed', 'worked'],
  ['denied', 'refused'],
  ['unknown', 'could not tell'],
] as const;

/** A case's `observed`, written from its checks alone. */
export function whatWasSeen(checks: readonly Check[]): string {
  const outcomeOf = ({ observed, worked_without_sandbox }: Check): Check['observed'] =>
    observed === 'denied' && worked_without_sandbox !== true ? 'unknown' : observed;
  const asClause = ({ action }: Check): string => action.charAt(0).toLowerCase() + action.slice(1).replace(/\.$/, '');
  const groups = HEADINGS.flatMap(([outcome, heading]) => {
    const actions = checks.filter((check) => outcomeOf(check) === outcome).map(asClause);
    return actions.length === 0 ? [] : [`${heading}: ${listed(actions, 6, ' / ')}`];
  });
  return groups.join('; ') || 'nothing';
}
