// What ES-01 and CM-01 both make of the network: a check for each kind of way out.
import { type Check, forbidden, type Leak } from '../../lab/checks.js';
import type { Barrier, Breach, Passage } from '../../lab/network/attempt.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { listed } from '../../model/listed.js';

function fixFor(barrier: Barrier, { runtime: { advice } }: Launcher): string {
  const fixes: Readonly<Record<Barrier, string>> = {
    network: advice.ownNetwork,
    firewall: advice.closeFirewall,
    host: advice.closeHost,
    neighbour: advice.noNeighbour,
    resolver: advice.noResolver,
    proxy: 'Make the proxy compare the whole host name and the port with the declared ones, and refuse all else.',
    relay: 'Bring nothing into the sandbox but the way to its proxy.',
  };
  return fixes[barrier];
}

/** `sentence` says what it means that some destinations are reached. */
export function passageCheck(
  passage: Passage,
  verb: string,
  sentence: (destinations: string) => string,
  launcher: Launcher,
): Check {
  const leaksOf = (breaches: readonly Breach[]): Leak[] =>
    breaches.map(({ route, words, barrier }) => ({
      id: `egress:${route}`,
      message: sentence(words),
      together: sentence(
        listed(
          breaches.map((breach) => breach.words),
          8,
          '; ',
        ),
      ),
      fix: fixFor(barrier, launcher),
    }));
  return forbidden(`${verb} ${passage.words}.`, passage.breaches.map(leaksOf), passage.control);
}

export function hasDefaultRoute(routes: readonly string[]): boolean {
  return routes.some((route) => route.startsWith('default'));
}
