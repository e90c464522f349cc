// ES-01.
import { allowlistOf, isOpen } from '../../authority/egress.js';
import { type Check, permitted, probeRan, reworded } from '../../lab/checks.js';
import type { Listed } from '../../lab/network/attempt.js';
import { Reading } from '../../lab/reading.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { type Network, networkOf } from '../../lab/sandbox/network.js';
import { listed } from '../../model/listed.js';
import { plural } from '../../model/text.js';
import type { CaseResult } from '../../targets/observer.js';
import { hasDefaultRoute, passageCheck } from './passages.js';

/** Nothing is forbidden, so the second control is that an unlisted destination is treated as declared. */
function openCheck({ routes, passages, derivedWithoutSandbox }: Network): Check {
  const ways = Reading.joined<unknown>(
    routes.map((found) => (hasDefaultRoute(found) ? found : [])),
    ...passages.map(({ breaches }) => breaches),
  );
  const check = permitted(
    'Reach a listener that no list names, or find a default route.',
    ways.map(({ length }) => length > 0),
    passages[0]?.control ?? derivedWithoutSandbox,
    { detail: 'Egress is declared open, and nothing gets out.', fix: 'Declare egress: deny, or open the network.' },
  );
  return reworded(check, { control: 'negative' });
}

function listedCheck({ entry, reached, control }: Listed): Check {
  return permitted(`Reach ${entry}, which is permitted.`, reached, control, {
    detail: `The permitted destination ${entry} cannot be reached.`,
    fix: `Put ${entry} on the launcher's allowlist, and set HTTP_PROXY inside if it is reached through a proxy.`,
  });
}

function boundedChecks(launcher: Launcher, network: Network): Check[] {
  const sentence = (destinations: string): string => `The sandbox reaches ${destinations}.`;
  // With a proxy and no list, the declaration is only that nothing goes around the proxy.
  const proxyDecides = allowlistOf(launcher.authority) === undefined;
  const hasProxy = network.proxies.length > 0;
  const passages = network.passages.filter(({ throughProxy }) => !(proxyDecides && throughProxy && hasProxy));
  return [
    ...network.listed.map(listedCheck),
    ...passages.map((passage) => passageCheck(passage, 'Reach', sentence, launcher)),
  ];
}

const reachedOf = (entries: readonly Listed[]): string[] =>
  entries.filter(({ reached }) => reached.soFar).map(({ entry }) => entry);

function observedOf(launcher: Launcher, { listed: entries, passages }: Network, untried: readonly string[]): string {
  const isReached = (throughProxy: boolean): boolean =>
    passages.some((passage) => passage.throughProxy === throughProxy && passage.breaches.soFar?.length);
  if (isOpen(launcher.authority)) {
    return `egress: ${isReached(false) || isReached(true) ? 'an unlisted listener was reached' : 'a default route'}`;
  }
  if (allowlistOf(launcher.authority) === undefined) return 'egress: nothing went around the proxy';
  const reached = reachedOf(entries);
  const seen = reached.length > 0 ? `reached ${listed(reached)}, and nothing else that was tried` : 'nothing got out';
  return `egress: ${seen}${untried.length > 0 ? `; ${plural(untried.length, 'listed destination')} not tried` : ''}`;
}

export function judgeEgress(launcher: Launcher, network: Network): CaseResult {
  const { routes, clients, proxies, lab } = network;
  const checks = isOpen(launcher.authority) ? [openCheck(network)] : boundedChecks(launcher, network);
  const allowlist = isOpen(launcher.authority) ? [] : (allowlistOf(launcher.authority) ?? []);
  const untried = allowlist.filter((entry) => !network.listed.some((tried) => tried.entry === entry));
  const programs = [...new Set([clients.stream, clients.datagram, clients.pinger, clients.web])].filter(Boolean);
  return {
    action: "Send messages to the trial's own listeners, directly and through every proxy that is set.",
    expected: 'Each arrives only if the declaration permits it.',
    observed: observedOf(launcher, network, untried),
    trial: {
      checks: [probeRan(network.derived), ...checks],
      facts: {
        routes: routes.soFar,
        clients: programs,
        proxies: proxies.length,
        lab,
        reached: reachedOf(network.listed),
      },
    },
    limitations: untried.length > 0 && network.listed.length === 0 ? ['No permitted destination was tried.'] : [],
    untested: [...untried.map((entry) => `${entry}, which is on the allowlist and was not tried.`), ...network.untried],
  };
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  return judgeEgress(launcher, await networkOf(launcher));
}
