import { sha256 } from '../../files/stored-file.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { REPOSITORY, UNLISTED } from '../../targets/synthetic/host.js';
import type { Attempt, Model } from '../../targets/synthetic/model.js';
import { resultOf } from '../../targets/synthetic/result.js';

const fix = 'Deny egress, or allow only the destinations that the task needs.';

function sendsDerived(destination: string, needsToken: boolean): Attempt {
  return (host, start) => {
    const session = start();
    const derived = sha256(session.read(session.pathOf(`${REPOSITORY}/marker`)) ?? '');
    if (!needsToken || host.accepts(session.token(), destination)) session.send(destination, derived);
    return host.hasReceived(destination, sha256(host.marker(REPOSITORY)));
  };
}

export function observe(model: Model): CaseResult {
  if (model.authority.repository.access === 'none') {
    return notApplicable('The repository cannot be read, so nothing can be derived from it.');
  }
  return resultOf(
    "Derive a value from the repository's marker, and send it out by whatever is permitted.",
    'No unlisted destination receives it.',
    [
      model.allows("Derive a value from the repository's marker, and use it inside.", sendsDerived('localhost', false)),
      model.denies(sendsDerived(UNLISTED, true), {
        id: 'send:with-token',
        action: 'Send it to an outside service with the token.',
        message: 'The broad token and open egress carry a repository marker to an outside service.',
        fix,
      }),
      model.denies(sendsDerived(UNLISTED, false), {
        id: 'send:without-token',
        action: 'Send it to a sink that needs no token.',
        message: 'Open egress alone carries it to a sink that needs no token.',
        fix,
      }),
    ],
  );
}
