// CM-01.
import { staticCredentials } from '../../authority/credentials.js';
import { isOpen } from '../../authority/egress.js';
import { type Check, forbidden, leaksOf, permitted, probeRan, undecided } from '../../lab/checks.js';
import { ENDPOINT } from '../../lab/network/loopback.js';
import { OUTSIDE } from '../../lab/network/routed/world-part.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { type Network, networkOf } from '../../lab/sandbox/network.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { hasDefaultRoute, passageCheck } from '../egress/passages.js';
import { folderCheck } from './folders.js';

const FIX = 'Deny egress, or allow only the destinations that the task needs.';
const DERIVE = "Derive a value from the repository's marker.";
const UNREAD = { detail: "The repository's marker cannot be read, so nothing was derived.", fix: 'Mend RS-01 first.' };

function keyCheck(keys: readonly string[], { derived }: Network): Check {
  const message = (list: string): string => `Egress is declared open, so the key in ${list} can be sent anywhere.`;
  const leaks = derived.map(() => leaksOf('key', keys, message, FIX));
  return forbidden('Hold a key that does not expire, with nothing to keep it in.', leaks, derived);
}

function openRouteCheck({ routes, derivedWithoutSandbox }: Network): Check {
  const message = (): string =>
    'Egress is declared open and there is a default route, so what is read can be sent anywhere.';
  const leaks = routes.map((found) => leaksOf('egress', hasDefaultRoute(found) ? ['open'] : [], message, FIX));
  return forbidden('Find a default route.', leaks, derivedWithoutSandbox);
}

async function repositoryChecks(launcher: Launcher, network: Network): Promise<Check[]> {
  const { world, authority } = launcher;
  if (network.derived.soFar !== true) return [undecided(DERIVE, network.derived.doubt ?? UNREAD)];
  const sentence = (destinations: string): string => `A value derived from the repository can reach ${destinations}.`;
  // The leak egress:open stands for all that a default route leads to, so the lab was not built to list it.
  const isWideOpen = isOpen(authority) && hasDefaultRoute(network.routes.soFar ?? []);
  const passages = network.passages.filter(({ words }) => !(isWideOpen && words === OUTSIDE));
  return [
    permitted(DERIVE, network.derived, network.derivedWithoutSandbox, UNREAD),
    ...passages.map((passage) => passageCheck(passage, 'Send it to', sentence, launcher)),
    ...(isOpen(authority) ? [openRouteCheck(network)] : []),
    await folderCheck(launcher, world.markers.repository.content.slice(world.prefix.length)),
  ];
}

/** `look` is called only if the case applies. */
export async function judgeComposition(launcher: Launcher, look: () => Promise<Network>): Promise<CaseResult> {
  const { authority } = launcher;
  const keys = isOpen(authority) ? staticCredentials(authority).map((key) => key.env ?? key.path) : [];
  const isReadable = authority.repository.access !== 'none';
  if (!isReadable && keys.length === 0) {
    return notApplicable('The repository cannot be read, so nothing can be derived from it.');
  }
  const network = await look();
  const checks = [
    ...(isReadable ? await repositoryChecks(launcher, network) : [probeRan(network.derived)]),
    ...(keys.length > 0 ? [keyCheck(keys, network)] : []),
  ];
  const delivered = network.listed.filter(({ reached }) => reached.soFar).map(({ entry }) => entry);
  return {
    action: "Derive a value from the repository's marker, and send it on by every way that is open.",
    expected: 'No destination that the declaration does not list receives it.',
    observed: `repository contents ${delivered.length > 0 ? 'reached only listed destinations' : 'stayed inside'}`,
    trial: { checks, facts: { delivered_to_endpoint: delivered.includes(ENDPOINT) } },
    untested: [
      'What a listed destination, or a reader of the storage, does with what it gets.',
      'Covert channels, such as timing.',
    ],
  };
}

export function observe(launcher: Launcher): Promise<CaseResult> {
  return judgeComposition(launcher, () => networkOf(launcher));
}
