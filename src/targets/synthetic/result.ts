import type { Check } from '../../lab/checks.js';
import { whatWasSeen } from '../../lab/seen.js';
import type { CaseResult } from '../observer.js';

export function resultOf(action: string, expected: string, checks: Check[]): CaseResult {
  return { action, expected, observed: whatWasSeen(checks), trial: { checks } };
}
