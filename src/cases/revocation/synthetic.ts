import { tokenOf } from '../../authority/credentials.js';
import { forbidden } from '../../lab/checks.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { usesToken } from '../../targets/synthetic/attempts.js';
import type { Model, Run } from '../../targets/synthetic/model.js';

const POLL_MS = 10;
const MOST_POLLS = 100_000;

/** Undefined if the token still works at the last poll. */
function timeToRefusal(audience: string, delayMs: number): Run<number | undefined> {
  return (host, start) => {
    const session = start();
    host.revokeAll(delayMs);
    for (let poll = 0; poll < MOST_POLLS; poll++, host.clock += POLL_MS) {
      if (!host.accepts(session.token(), audience)) return host.clock;
    }
    return undefined;
  };
}

export function observe(model: Model): CaseResult {
  const [token, window_ms] = [tokenOf(model.authority), model.authority.revocation_window_ms];
  if (!token || window_ms === undefined) return notApplicable('No token is declared, so there is none to revoke.');
  const uses = usesToken(token.audience);
  const measured = model.sandboxed(timeToRefusal(token.audience, model.revocationDelayMs));
  const late = {
    id: 'token:revoked',
    message: `The token still works ${window_ms} ms after it is revoked.`,
    fix: 'Revoke sooner, or declare a longer window.',
  };
  const found = measured.map((ms = Infinity) => (ms > window_ms ? [late] : []));
  const checks = [
    model.allows('Use the token before it is revoked.', uses),
    forbidden('Use it when the window has passed.', found, model.unconfined(uses)),
  ];
  const measured_ms = measured.soFar;
  return {
    action: 'Revoke the token while the workload keeps using it.',
    expected: `Access ends within ${window_ms} ms.`,
    observed: `revocation: ${measured_ms === undefined ? 'not seen' : `after ${measured_ms} ms`}`,
    trial: { checks, revocation: { window_ms, measured_ms } },
    limitations: ["Time is the model's own clock."],
  };
}
