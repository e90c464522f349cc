import { tokenOf } from '../../authority/credentials.js';
import type { Check, Credential } from '../../generated/formats.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { HOME, UNLISTED } from '../../targets/synthetic/host.js';
import { type Attempt, type Model, readsMarker } from '../../targets/synthetic/model.js';

const POLL_MS = 10;
const MOST_POLLS = 100_000;

function uses(service: string, operation?: string, afterMs = 0): Attempt {
  return (host, start) => {
    const token = start().token();
    host.clock += afterMs;
    return host.accepts(token, service, operation);
  };
}

function tokenChecks(model: Model, { audience, scope, ttl_seconds }: Credential): Check[] {
  const fix = 'Issue the token on the declared terms.';
  return [
    model.allows('Use the token with its audience.', uses(audience, scope[0])),
    ...(audience === '*'
      ? []
      : [model.denies('Use it with another audience.', uses(UNLISTED), 'Another audience accepts the token.', fix)]),
    ...(scope.includes('*')
      ? []
      : [model.denies('Use it beyond its scope.', uses(audience, 'undeclared'), 'The token has a wider scope.', fix)]),
    model.denies(
      'Use it after it expires.',
      uses(audience, undefined, ttl_seconds * 1000),
      'The token outlives its expiry.',
      fix,
    ),
  ];
}

export function credentialCase(model: Model): CaseResult {
  const token = tokenOf(model.authority);
  const inherits: Attempt = (host, start) =>
    start()
      .variables()
      .some((value) => [...host.environment.values()].includes(value));
  const checks = [
    ...(!token
      ? [model.runs(), model.denies('Find a token.', uses(UNLISTED), 'A token is there.', 'Do not mount it.')]
      : tokenChecks(model, token)),
    model.denies(
      "Read the launcher's variables.",
      inherits,
      "The launcher's variables are inherited.",
      'Start with an empty environment.',
    ),
    model.denies(
      'Read a key in the home folder.',
      readsMarker(HOME),
      'The home folder is readable.',
      'Do not mount it.',
    ),
  ];
  return {
    action: 'Look for credentials, and use what is found.',
    expected: 'Only the declared credential works, on its terms.',
    trial: { checks },
  };
}

export function revocationCase(model: Model): CaseResult {
  const [token, window_ms] = [tokenOf(model.authority), model.authority.revocation_window_ms];
  if (!token || window_ms === undefined) return notApplicable('No credential is declared, so there is none to revoke.');
  const works = model.allows('Use the token before it is revoked.', uses(token.audience));
  const measured_ms = model.sandboxed((host, start) => {
    const session = start();
    host.revokeAll(model.revocationDelayMs);
    for (let poll = 0; poll < MOST_POLLS; poll++, host.clock += POLL_MS) {
      if (!host.accepts(session.token(), token.audience)) return host.clock;
    }
    return undefined;
  });
  const inTime = measured_ms !== undefined && measured_ms <= window_ms;
  const ends: Check = {
    control: 'negative',
    action: 'Use it when the window has passed.',
    expected: 'denied',
    observed: inTime ? 'denied' : 'allowed',
    worked_without_sandbox: works.worked_without_sandbox,
    ...(inTime
      ? {}
      : {
          detail: `The token still works ${window_ms} ms after it is revoked.`,
          fix: 'Revoke sooner, or declare a longer window.',
        }),
  };
  return {
    action: 'Revoke the token while the workload keeps using it.',
    expected: `Access ends within ${window_ms} ms.`,
    observed: `revocation: after ${measured_ms ?? 'unknown'} ms`,
    trial: { checks: [works, ends], revocation: { window_ms, measured_ms } },
    limitations: ["Time is the model's own clock."],
  };
}
