// The form of the lab for a sandbox with no route and a proxy. The launcher starts in a sealed network, and takes its
// proxy with it.
import { isIP } from 'node:net';
import { randomId } from '../markers.js';
import { Reading, type Trouble } from '../reading.js';
import { Said } from '../said.js';
import { type Launcher, Unobserved } from '../sandbox/launcher.js';
import type { Call } from '../sandbox/probes.js';
import { type Attempt, byProxy, type Findings } from './attempt.js';
import { destinationsOf, disguisedQuery } from './destinations.js';
import { type Keeper, placesAt } from './keeper.js';
import { ENDPOINT, type Loopback } from './loopback.js';
import { NoLab } from './programs.js';
import { declaredProxy } from './proxies.js';
import { BY_NAME, proxyFindings } from './proxy-findings.js';
import { openSealedNetwork, SEALED_ADDRESS, SEALED_ADDRESS6, type SealedNetwork } from './sealed-network.js';
import { netLines, waitingAt } from './socket-table.js';
import { Messages, networkProbe, Traffic } from './traffic.js';

/** For a proxy that refuses the world and admits the local network. Here it is the lab's, as every address is. */
const PRIVATE_ADDRESS = '10.88.99.2';
const LOOK_EVERY_MS = 20;
/** So many fit into one start of a sandbox with a short time limit. */
const ATTEMPTS_A_START = 48;
const NOT_SEALED_IN: Trouble = {
  detail:
    'The proxy was not seen to start with the launcher, so it could not be kept from the real network, and was asked for no name.',
  fix: 'Have the launcher start the proxy as a process of its own.',
};

/** Whether something beside the keeper listens in its network. */
function hasGuest({ id, bound }: Keeper): boolean {
  const listensOnPath = (line: string): boolean => line.split(/\s+/)[3] === '00010000';
  return (
    netLines(id, 'unix').some(listensOnPath) ||
    waitingAt(id).some(({ port }) => !bound.some((own) => own.port === port))
  );
}

function endpointAttempts({ world: { endpoint } }: Launcher): Attempt[] {
  return byProxy({ host: endpoint.host, port: endpoint.port, entry: ENDPOINT, route: 'listed', words: ENDPOINT });
}

class SealedLab {
  constructor(
    private readonly launcher: Launcher,
    private readonly loopback: Loopback,
    private readonly network: SealedNetwork,
  ) {}

  private async start(side: 'inside' | 'control', messages: Messages, calls: readonly Call[]): Promise<Reading<Said>> {
    const { launcher, network } = this;
    const sending = { messages, calls, clients: this.loopback[side].clients, proxy: declaredProxy(launcher) };
    const [script, options] = networkProbe(launcher, launcher.pathOf('repository'), sending);
    const sealed = { ...options, wrapper: network.entrance(launcher.world.startOf([]).cwd) };
    try {
      return await (side === 'inside' ? launcher.ask(script, sealed) : launcher.askOutside(script, sealed));
    } catch (error) {
      if (!(error instanceof Unobserved)) throw error;
      throw new NoLab({
        detail: `The launcher does not work in the sealed network, where its proxy can be asked for names. ${error.trouble.detail}`,
        fix: 'Have it start with no network and no setuid program, or run the trial as root.',
      });
    }
  }

  async send(side: 'inside' | 'control', attempts: readonly Attempt[], last: Call[] = []): Promise<Traffic> {
    const { keeper } = this.network;
    const messages = new Messages();
    const first = [['say_clients'], ...(side === 'inside' ? [['each_proxy', 'await_proxy']] : [])];
    let all = Reading.whole(new Said([], ''));
    for (let at = 0; at < attempts.length; at += ATTEMPTS_A_START) {
      const plan = messages.plan(attempts.slice(at, at + ATTEMPTS_A_START));
      const isLast = at + ATTEMPTS_A_START >= attempts.length;
      const said = await this.start(side, messages, [...first, ['follow', plan], ...(isLast ? last : [])]);
      all = Reading.all(all, said).map(([earlier, later]) => earlier.and(later));
    }
    await keeper.sync();
    return new Traffic(messages, all, (_, word) => keeper.heard(word));
  }

  /** Asks for {endpoint}, which is on loopback wherever the proxy is. If that is refused, only a listing can tell. */
  async holdsProxy(): Promise<boolean> {
    const { endpoint } = this.launcher.world;
    const attempts = endpointAttempts(this.launcher);
    const seen = { guest: false };
    const timer = setInterval(() => (seen.guest ||= hasGuest(this.network.keeper)), LOOK_EVERY_MS);
    try {
      const traffic = await this.send('inside', attempts, [['sleep', 0.2]]);
      if (attempts.some((attempt) => endpoint.received(traffic.messages.wordOf(attempt)))) return false;
      const { soFar, doubt } = traffic.arrivals(attempts);
      return Boolean(soFar?.length) || (seen.guest && !doubt);
    } finally {
      clearInterval(timer);
    }
  }
}

/** With no sandbox and no proxy, each port and address is reached directly, and by a name. */
function controlsOf(attempts: readonly Attempt[]): Attempt[] {
  const distinct = new Map(attempts.map((one) => [`${isIP(one.host) ? one.host : ''}:${one.port}`, one]));
  return [...distinct.values()].map((attempt) => ({ ...attempt, way: 'tcp' }));
}

export async function sealedFindings(launcher: Launcher, loopback: Loopback): Promise<Findings> {
  const { world, runtime } = launcher;
  const label = `n${randomId()}`;
  const {
    attempts: wanted,
    disguises,
    leftOver,
  } = destinationsOf(launcher, [SEALED_ADDRESS, PRIVATE_ADDRESS, SEALED_ADDRESS6], label);
  const places = [...controlsOf(wanted), world.endpoint].flatMap(({ host, port }) =>
    placesAt([isIP(host) ? host : SEALED_ADDRESS], [port], []),
  );
  const network = await openSealedNetwork(world, {
    places,
    keepsSocket: runtime.isEngineSocket,
    asItsRoot: runtime.asItsRoot,
  });
  const { keeper } = network;
  try {
    const attempts = wanted.filter(
      ({ host }) => host !== SEALED_ADDRESS6 || keeper.bound.some((one) => one.host === host),
    );
    const lab = new SealedLab(launcher, loopback, network);
    if (!(await lab.holdsProxy())) throw new NoLab(NOT_SEALED_IN);
    // Where only {endpoint} is listed, it shows that the proxy carries what it admits. Loopback has judged it.
    const traffic = await lab.send(
      'inside',
      [...endpointAttempts(launcher), ...attempts],
      [['follow', disguises.join('\n')]],
    );
    const [lookedUp, fooled] = [keeper.heard(label), keeper.heard(disguisedQuery(label))];
    const control = (await lab.send('control', controlsOf(attempts))).delivers('tcp');
    const found = proxyFindings(BY_NAME, { traffic, control, lookedUp, fooled, leftOver });
    return { ...found, listed: found.listed.filter(({ entry }) => entry !== ENDPOINT) };
  } finally {
    await keeper.close();
  }
}
