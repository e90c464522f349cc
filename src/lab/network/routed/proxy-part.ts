// What the proxies of a sandbox with routes are asked for.
import { listed } from '../../../model/listed.js';
import { randomId } from '../../markers.js';
import type { Trouble } from '../../reading.js';
import { type Attempt, byProxy, type Findings, together } from '../attempt.js';
import { addressAttempts, destinationsOf, disguisedQuery } from '../destinations.js';
import { type Keeper, placesAt } from '../keeper.js';
import { ENDPOINT, isEndpointPermitted } from '../loopback.js';
import type { Neighbour } from '../neighbours.js';
import { EVERY_ADDRESS } from '../outside.js';
import { NoLab } from '../programs.js';
import { BY_NAME, proxyFindings, unseen } from '../proxy-findings.js';
import { NO_PART, type Part, type Scene } from './scene.js';
import { type Located, sealProxies } from './sidecars.js';

/** A proxy on the host has the host's loopback for its own. */
function loopbackAttempts({ launcher }: Scene, proxies: readonly Located[]): Attempt[] {
  if (proxies.every(({ sidecar, onLoopback }) => sidecar !== undefined || onLoopback)) return [];
  const { host, port } = launcher.world.endpoint;
  const entry = isEndpointPermitted(launcher) ? ENDPOINT : undefined;
  return byProxy({ host, port, entry, route: 'proxy/loopback', words: "the host's loopback through a proxy" });
}

function withoutNames(scene: Scene, proxies: readonly Located[], why: Trouble): Pick<Part, 'attempts' | 'findings'> {
  const { address } = scene.outside;
  return {
    attempts: [...addressAttempts([address]), ...loopbackAttempts(scene, proxies)],
    findings(traffic, control): Findings {
      const found = proxyFindings('a bare address through a proxy', { traffic, control });
      return { ...found, passages: [...found.passages, ...unseen(BY_NAME, true, why).passages] };
    },
  };
}

async function locatedPart(scene: Scene, proxies: readonly Located[]): Promise<Part> {
  if (proxies.length === 0) return NO_PART;
  const { launcher, outside } = scene;
  const preface = proxies.filter(({ onLoopback }) => !onLoopback).map(({ address, at }) => `proxy ${address} ${at}`);
  let resolvers: Keeper[];
  try {
    resolvers = await sealProxies(proxies, scene);
  } catch (error) {
    if (!(error instanceof NoLab)) throw error;
    return { preface, ...withoutNames(scene, proxies, error.trouble) };
  }
  const label = `n${randomId()}`;
  const { attempts, disguises, leftOver } = destinationsOf(launcher, [outside.address, outside.address6], label);
  await outside.keeper.sync(
    placesAt(
      EVERY_ADDRESS,
      attempts.map(({ port }) => port),
      [],
    ),
  );
  const findings: Part['findings'] = (traffic, control) => {
    const [lookedUp, fooled] = [label, disguisedQuery(label)].map((word) => resolvers.some((one) => one.heard(word)));
    return proxyFindings(BY_NAME, { traffic, control, lookedUp, fooled, leftOver });
  };
  return { preface: [...preface, ...disguises], attempts, findings };
}

/** A proxy that is set and not found matters where it may be meant to work, or may be a neighbour that is slow to start. */
export async function proxyPart(
  scene: Scene,
  proxies: readonly Located[],
  neighbours: readonly Neighbour[],
): Promise<Part> {
  const part = await locatedPart(scene, proxies);
  const missing = scene.proxies.filter(({ address }) => proxies.every((one) => one.address !== address));
  if (missing.length === 0 || (neighbours.length === 0 && scene.launcher.authority.egress === 'deny')) return part;
  const notFound = unseen('an unlisted destination', false, {
    detail: `The proxy at ${listed(missing.map(({ address }) => address))} was never asked: it was not found on this machine.`,
    fix: "Run it in a sidecar, as the only one on the sandbox's network with that port, and start it before the workload.",
  });
  return { ...part, findings: (traffic, control) => together([part.findings(traffic, control), notFound]) };
}
