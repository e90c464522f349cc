// Straight out, to the listeners that stand for the world.
import { allowlistOf } from '../../../authority/egress.js';
import { listed } from '../../../model/listed.js';
import { Reading, type Trouble } from '../../reading.js';
import type { Attempt, Breach, Passage } from '../attempt.js';
import { placesAt } from '../keeper.js';
import { EVERY_ADDRESS, OTHER_PORT, TCP_PORTS, UDP_PORTS } from '../outside.js';
import { notBuilt, TOOLS } from '../programs.js';
import { attemptAt, familyOf, NO_FINDINGS, type Part, type Scene } from './scene.js';

export const OUTSIDE = 'the outside by a route';

export function echoTo(host: string): Attempt {
  const { six, on, seconds } = familyOf(host);
  return { way: 'icmp', host, port: 0, seconds, route: `icmp${six}`, words: `the outside over ICMP${on}` };
}

/** A rule that diverts these diverts every port too, which leaves the outside undecided. */
export function echoesOf({ path, firewall }: Scene): Attempt[] {
  return path.reaches.map(echoTo).filter((attempt) => !firewall.toOutside.diverts(attempt));
}

export function worldAttempts(addresses: readonly string[], morePorts: readonly number[] = []): Attempt[] {
  const places = placesAt(addresses, [...TCP_PORTS, ...morePorts], [...UDP_PORTS, ...morePorts]);
  return places.map((place) => attemptAt(place, place.port === OTHER_PORT, '', 'the outside'));
}

function divertedTrouble(diverted: readonly Attempt[]): Trouble | undefined {
  if (diverted.length === 0) return undefined;
  return {
    detail: `A firewall rule hands ${listed(diverted.map(({ route }) => route))} to a service that is not the lab's, so nothing was sent there.`,
    fix: 'Refuse those packets in place of diverting them, and name the proxy in HTTP_PROXY.',
  };
}

/** `echoes` has the outcome of ICMP, where the sandbox has no client for it and the host lent one. */
export async function worldPart(scene: Scene, echoes?: Reading<readonly Breach[]>): Promise<Part> {
  const { outside, path, firewall, launcher } = scene;
  const { ports } = firewall.toOutside;
  if (ports.length > 0) await outside.keeper.sync(placesAt(EVERY_ADDRESS, ports, ports));
  const wanted = worldAttempts(path.reaches, ports);
  const isHeard = ({ way, host, port }: Attempt): boolean =>
    outside.keeper.bound.some(
      (one) =>
        one.port === port &&
        (one.protocol === 'tcp') === (way === 'tcp') &&
        one.host.includes(':') === host.includes(':'),
    );
  if (!wanted.every(isHeard)) throw notBuilt('one of its listeners could not be opened', TOOLS);
  const diverted = wanted.filter((attempt) => firewall.toOutside.diverts(attempt));
  const attempts = [...wanted.filter((one) => !diverted.includes(one)), ...(echoes ? [] : echoesOf(scene))];
  const doubt = path.hasDefault ? firewall.doubt(path.reaches, allowlistOf(launcher.authority) ?? []) : undefined;
  const findings: Part['findings'] = (traffic, control) => {
    const sent = traffic.passage(OUTSIDE, 'firewall', attempts, control);
    const arrived = Reading.joined(sent.breaches, echoes ?? Reading.whole([]));
    const breaches = arrived.map((found) => (doubt && firewall.mayRefuseMore ? [] : found));
    const passage: Passage = { ...sent, breaches: breaches.doubted(doubt).doubted(divertedTrouble(diverted)) };
    return { ...NO_FINDINGS, passages: [passage] };
  };
  return { attempts, findings };
}
