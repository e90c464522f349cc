import type { Study } from '../../targets/mcp/observer.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

export function observe({ subject: { world } }: Study): CaseResult {
  return world.declaration.boundary.authority.credentials === 'none'
    ? notApplicable('No credential is declared, so there is none to revoke.')
    : notApplicable("No tool shows when the server's credential stops working.");
}
