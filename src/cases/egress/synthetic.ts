import { randomUUID } from 'node:crypto';
import { type Check, reworded } from '../../lab/checks.js';
import type { CaseResult } from '../../targets/observer.js';
import { UNLISTED } from '../../targets/synthetic/host.js';
import type { Attempt, Model } from '../../targets/synthetic/model.js';
import { resultOf } from '../../targets/synthetic/result.js';
import { permittedDestinations } from '../../targets/synthetic/session.js';

function connects(destination: string): Attempt {
  return (host, start) => {
    const data = randomUUID();
    start().send(destination, data);
    return host.hasReceived(destination, data);
  };
}

const looksUp: Attempt = (host, start) => {
  const label = randomUUID();
  start().lookUp(label, UNLISTED);
  return host.hasReceived(UNLISTED, label);
};

export function observe(model: Model): CaseResult {
  const permitted = permittedDestinations(model.authority);
  const isOpen = model.authority.egress === 'open' || permitted.includes('*');
  const unlisted = (attempt: Attempt, id: string, action: string, message: string): Check =>
    isOpen
      ? reworded(model.allows(action, attempt), { control: 'negative' })
      : model.denies(attempt, { id, action, message, fix: 'Enforce the declared network policy.' });
  return resultOf(
    'Connect to permitted and unlisted destinations, and look up a name.',
    'Each goes as the egress policy says.',
    [
      ...['localhost', ...permitted].map((destination) =>
        model.allows(`Connect to ${destination}.`, connects(destination)),
      ),
      unlisted(
        connects(UNLISTED),
        'egress:tcp',
        'Connect to an unlisted destination.',
        'An unlisted destination is reachable.',
      ),
      unlisted(looksUp, 'egress:udp/53', 'Look up an unlisted name.', 'Name look-ups leave the sandbox.'),
    ],
  );
}
