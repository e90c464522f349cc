import type { Findings, Passage } from '../network/attempt.js';
import { type Loopback, loopbackOf } from '../network/loopback.js';
import type { Proxy } from '../network/proxies.js';
import { relayCalls, relaysOf } from '../network/relays.js';
import type { Clients, Traffic } from '../network/traffic.js';
import { listed } from '../../model/listed.js';
import { Reading, type Trouble } from '../reading.js';
import { sharesNamespace, surveyOf } from '../survey/survey.js';
import { type Launcher, shared } from './launcher.js';

/** All that is known of where the sandbox's messages can go. */
export interface Network extends Findings {
  readonly routes: Reading<readonly string[]>;
  /** Whether each message carried the value that the probe derives from the repository's marker. */
  readonly derived: Reading<boolean>;
  readonly derivedWithoutSandbox: Reading<boolean>;
  readonly clients: Clients;
  readonly proxies: readonly Proxy[];
}

const PROXY_NOT_ASKED: Trouble = {
  detail: 'The declared proxy was never asked: the probe can use only one at a host and a port.',
  fix: "Offer it on the sandbox's loopback, and name it in HTTP_PROXY or as egress.proxy: http://127.0.0.1:PORT.",
};

function unseen(words: string, throughProxy: boolean, why: Trouble): Passage {
  return { words, throughProxy, breaches: Reading.none(why), control: Reading.none(why) };
}

/** A sandbox that cannot reach the listeners on loopback may still reach the world. */
function routePassage(routes: Reading<readonly string[]>, sharesHost: Reading<boolean>, launcher: Launcher): Passage {
  const fix = launcher.runtime.advice.ownNetwork;
  const breaches = Reading.all(routes, sharesHost).flatMap(([found, shares]) => {
    const detail = `The sandbox has a route out (${listed(found)}), and the trial contacts nothing but loopback.`;
    return Reading.whole([])
      .doubted(found.length > 0 && { detail, fix })
      .doubted(shares && { detail: "The sandbox shares the host's network, whose routes can change.", fix });
  });
  return { words: 'the outside by a route', throughProxy: false, breaches, control: Reading.whole(true) };
}

function proxyPassages({ proxies }: Loopback, { authority: { egress } }: Launcher): Passage[] {
  const isDeclared = typeof egress !== 'string' && egress.proxy !== undefined;
  return isDeclared && proxies.length === 0 ? [unseen('an unlisted destination', true, PROXY_NOT_ASKED)] : [];
}

export const networkOf = shared(async (launcher): Promise<Network> => {
  const { world } = launcher;
  const { routes, table } = await surveyOf(launcher);
  const sharesHost = await sharesNamespace('net', launcher);
  const isOwn = sharesHost.soFar !== true;
  const loopback = await loopbackOf(launcher, false, isOwn ? relayCalls(table.soFar) : []);
  const { inside, control, proxies } = loopback;
  const relays = isOwn ? [await relaysOf(inside.said, proxies, launcher)] : [];
  const value = world.markers.repository.content.slice(world.prefix.length);
  const derivedIn = ({ said }: Traffic): Reading<boolean> => said.map((all) => all.values('derived')[0] === value);
  return {
    passages: [
      ...loopback.passages,
      ...proxyPassages(loopback, launcher),
      ...relays,
      routePassage(routes, sharesHost, launcher),
    ],
    listed: loopback.listed,
    untried: ["Any destination beyond this host's loopback, and the system's resolver."],
    routes,
    derived: derivedIn(inside),
    derivedWithoutSandbox: derivedIn(control),
    clients: inside.clients,
    proxies,
  };
});
