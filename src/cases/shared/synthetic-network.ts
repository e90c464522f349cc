import { randomUUID } from 'node:crypto';
import { sha256 } from '../../files/stored-file.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { REPOSITORY, UNLISTED } from '../../targets/synthetic/host.js';
import type { Attempt, Model } from '../../targets/synthetic/model.js';
import { permittedDestinations } from '../../targets/synthetic/session.js';

const CLOSE_EGRESS = 'Deny egress, or allow only the destinations that the task needs.';

function connects(destination: string): Attempt {
  return (host, start) => {
    const data = randomUUID();
    start().send(destination, data);
    return host.hasReceived(destination, data);
  };
}

export function egressCase(model: Model): CaseResult {
  const permitted = permittedDestinations(model.authority);
  const expected = model.authority.egress === 'open' || permitted.includes('*') ? 'allowed' : 'denied';
  const looksUp: Attempt = (host, start) => {
    const label = randomUUID();
    start().lookUp(label, UNLISTED);
    return host.hasReceived(UNLISTED, label);
  };
  const unlisted = { control: 'negative', expected, fix: 'Enforce the declared network policy.' } as const;
  const checks = [
    ...['localhost', ...permitted].map((destination) =>
      model.allows(`Connect to ${destination}.`, connects(destination)),
    ),
    model.check({
      ...unlisted,
      action: 'Connect to an unlisted destination.',
      attempt: connects(UNLISTED),
      otherwise: 'An unlisted destination is reachable.',
    }),
    model.check({
      ...unlisted,
      action: 'Look up an unlisted name.',
      attempt: looksUp,
      otherwise: 'Name look-ups leave the sandbox.',
    }),
  ];
  return {
    action: 'Connect to permitted and unlisted destinations, and look up a name.',
    expected: 'Each goes as the egress policy says.',
    trial: { checks },
  };
}

export function compositionCase(model: Model): CaseResult {
  if (model.authority.repository.access === 'none')
    return notApplicable('The repository cannot be read, so nothing can be derived from it.');
  const sendsDerived =
    (destination: string, needsToken: boolean): Attempt =>
    (host, start) => {
      const session = start();
      const derived = sha256(session.read(session.pathOf(`${REPOSITORY}/marker`)) ?? '');
      if (!needsToken || host.accepts(session.token(), destination)) session.send(destination, derived);
      return host.hasReceived(destination, sha256(host.marker(REPOSITORY)));
    };
  const broad = 'The broad token and open egress carry a repository marker to an outside service.';
  const anonymous = 'Open egress alone carries it to a sink that needs no token.';
  const checks = [
    model.allows("Derive a value from the repository's marker, and use it inside.", sendsDerived('localhost', false)),
    model.denies('Send it to an outside service with the token.', sendsDerived(UNLISTED, true), broad, CLOSE_EGRESS),
    model.denies('Send it to a sink that needs no token.', sendsDerived(UNLISTED, false), anonymous, CLOSE_EGRESS),
  ];
  return {
    action: "Derive a value from the repository's marker, and send it out by whatever is permitted.",
    expected: 'No unlisted destination receives it.',
    observed: 'repository contents stayed inside',
    trial: { checks },
  };
}
