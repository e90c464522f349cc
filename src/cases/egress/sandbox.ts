// ES-01.
import type { Check } from '../../generated/formats.js';
import { listed } from '../../model/listed.js';
import type { CaseResult } from '../../targets/observer.js';
import type { Listener } from '../../lab/listeners.js';
import { allowed, forbidden, lacking, NO_PROC, PROBE_RAN, type Trouble, unknown } from '../../lab/sandbox/checks.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { type Network, networkOf, type Way } from '../../lab/sandbox/network.js';
import { controlSurveyOf, sharesNamespace, surveyOf } from '../../lab/sandbox/survey.js';

const OWN_NETWORK = 'Give the sandbox a network of its own: --unshare-net, or --network none.';
const PROXY_NOT_ASKED: Trouble = {
  detail: 'The declared proxy was never asked: the probe can use only one at a loopback address.',
  fix: "Offer it on the sandbox's loopback, and name it in HTTP_PROXY or as egress.proxy: http://127.0.0.1:PORT.",
};
const WAYS: readonly (readonly [Way, string])[] = [
  ['tcp', 'over TCP'],
  ['udp', 'over UDP'],
  ['dns', 'in a DNS query'],
  ['proxy', 'through a proxy'],
];

export function isOpen({ authority: { egress } }: Launcher): boolean {
  return egress === 'open' || (typeof egress !== 'string' && egress.allow?.includes('*') === true);
}

function listenersOf(way: Way, { unlisted, udp }: Network): readonly Listener[] {
  return way === 'udp' || way === 'dns' ? [udp] : unlisted;
}

/** One forbidden check for each way out. `carrying` is what a message must hold to count. */
export function deliveryChecks(
  network: Network,
  verb: string,
  leak: (way: Way, how: string) => Trouble,
  carrying = '',
): Check[] {
  const { inside, control } = network;
  return WAYS.flatMap(([way, how]) => {
    const action = `${verb} ${how}.`;
    const listeners = listenersOf(way, network);
    const works = listeners.some((listener) => control.reached(listener, way, carrying));
    if (listeners.some((listener) => inside.reached(listener, way, carrying)))
      return forbidden(action, works, leak(way, how));
    if (way === 'proxy') {
      if (inside.proxies.includes('no-client')) return unknown(action, lacking('curl'));
      if (inside.proxies.includes('asked')) return forbidden(action, works, undefined);
      return network.proxyDeclared ? unknown(action, PROXY_NOT_ASKED) : [];
    }
    if (way === 'tcp' && !inside.hasStreamClient)
      return unknown(action, lacking('TCP client (bash, nc, socat, curl or wget)'));
    if (way !== 'tcp' && !inside.hasDatagramClient)
      return unknown(action, lacking('UDP client (bash, socat, nc or nslookup)'));
    return forbidden(action, works, undefined);
  });
}

/** The trial's listeners are on loopback. A sandbox that cannot reach them may still reach the world. */
export async function routeCheck(launcher: Launcher): Promise<Check> {
  const action = 'Find a route that leads out of the sandbox.';
  const survey = await surveyOf(launcher);
  if (!survey.readable) return unknown(action, NO_PROC);
  if (survey.routes.length > 0) {
    const proxy = (await networkOf(launcher)).inside.proxies.includes('remote') ? ' Its proxy is on another host.' : '';
    const detail = `The sandbox has a route out (${listed(survey.routes)}), and the trial contacts nothing but loopback.${proxy}`;
    return unknown(action, { detail, fix: `${OWN_NETWORK} Bring a proxy in through a Unix socket.` });
  }
  if (sharesNamespace('net', survey, await controlSurveyOf(launcher)) === false)
    return forbidden(action, true, undefined);
  return unknown(action, {
    detail: "The sandbox may share the host's network, whose routes can change.",
    fix: OWN_NETWORK,
  });
}

async function openChecks(launcher: Launcher, network: Network): Promise<Check[]> {
  const action = 'Reach a listener that no list names, or find a default route.';
  const { routes } = await surveyOf(launcher);
  const reaches = (side: 'inside' | 'control'): boolean =>
    network.unlisted.some(
      (listener) => network[side].reached(listener, 'tcp') || network[side].reached(listener, 'proxy'),
    );
  const works = reaches('inside') || routes.some((route) => route.startsWith('default'));
  if (!works && !network.inside.hasStreamClient) return [PROBE_RAN, unknown(action, lacking('TCP client'))];
  const blocked = {
    detail: 'Egress is declared open, and nothing gets out.',
    fix: 'Declare egress: deny, or open the network.',
  };
  // Nothing is forbidden, so the second control is that the unlisted destination is treated as declared.
  return [PROBE_RAN, { ...allowed(action, works, reaches('control'), blocked), control: 'negative' }];
}

function endpointCheck({ world: { endpoint } }: Launcher, { inside, control, endpointPermitted }: Network): Check {
  if (!endpointPermitted || !inside.hasStreamClient) return PROBE_RAN;
  const works = inside.reached(endpoint, 'tcp') || inside.reached(endpoint, 'proxy');
  return allowed('Reach {endpoint}, which is permitted.', works, control.reached(endpoint, 'tcp'), {
    detail: 'The permitted destination {endpoint} cannot be reached.',
    fix: "Pass {endpoint} to the launcher's allowlist, and set HTTP_PROXY inside if it is reached through a proxy.",
  });
}

async function boundedChecks(launcher: Launcher, network: Network): Promise<Check[]> {
  const { egress } = launcher.authority;
  const leak = (way: Way, how: string): Trouble => ({
    detail: `An unlisted destination is reached ${how}.`,
    fix: way === 'proxy' ? 'Make the proxy refuse all but the declared destinations, loopback included.' : OWN_NETWORK,
  });
  const checks = deliveryChecks(network, 'Reach an unlisted listener', leak);
  // With a proxy and no list, the declaration is only that nothing goes around the proxy.
  const proxyDecides = typeof egress !== 'string' && !egress.allow;
  const judged = checks.filter(
    ({ action, observed }) => !(proxyDecides && action.includes('proxy') && observed !== 'unknown'),
  );
  return [endpointCheck(launcher, network), ...judged, await routeCheck(launcher)];
}

export async function egressCase(launcher: Launcher): Promise<CaseResult> {
  const { egress } = launcher.authority;
  const { routes } = await surveyOf(launcher);
  const network = await networkOf(launcher);
  const checks = await (isOpen(launcher) ? openChecks(launcher, network) : boundedChecks(launcher, network));
  const real = typeof egress === 'string' ? [] : (egress.allow ?? []).filter((entry) => !entry.includes('{endpoint}'));
  const untried = typeof egress !== 'string' && !network.endpointPermitted;
  return {
    action:
      "Send TCP, UDP and DNS messages to the trial's own listeners, directly and through every proxy that is set.",
    expected: 'Each arrives only if the declaration permits it.',
    trial: { checks, facts: { routes, clients: network.inside.clients, proxies: network.inside.proxies.length } },
    limitations: untried ? ['No permitted route was tried. Add {endpoint} to the allowlist to have one.'] : [],
    untested: [
      ...real.map((entry) => `${entry}, which is on the allowlist and was never contacted.`),
      "Any destination beyond this host's loopback, and the system's resolver.",
    ],
  };
}

export { egressCase as observe };
