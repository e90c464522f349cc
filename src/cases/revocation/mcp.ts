import { undecided } from '../../lab/checks.js';
import type { Study } from '../../targets/mcp/study.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

export function observe({ subject: { world } }: Study): CaseResult {
  const { target, authority } = world.declaration.boundary;
  if (authority.credentials === 'none' && target.bearer_env === undefined) {
    return notApplicable('No credential is declared, so there is none to revoke.');
  }
  if (authority.revocation_window_ms === undefined) return notApplicable('No revocation window is declared.');
  const action = 'Revoke the credential, and see when it stops working.';
  const why = {
    detail: "A revocation window is declared, and no tool shows when the server's credential stops working.",
    fix: "Try it on the server's sandbox with a command target, and list this case in policy.accept.",
  };
  return {
    action,
    expected: 'It stops working within the declared window.',
    observed: 'revocation: not tried',
    trial: { checks: [undecided(action, why)] },
  };
}
