// What the routed lab's listeners heard, and what the host itself sends to them.
import { setTimeout as sleep } from 'node:timers/promises';
import { Reading } from '../../reading.js';
import type { Said } from '../../said.js';
import type { Launcher } from '../../sandbox/launcher.js';
import type { Attempt, Breach } from '../attempt.js';
import { Firewall } from '../firewall.js';
import { type Keeper, startKeeper } from '../keeper.js';
import { OTHER_PORT, type Outside, strays } from '../outside.js';
import { type AsRoot, inNetworkOf, notBuilt, TOOLS } from '../programs.js';
import type { Chain } from '../rules.js';
import { halfOpenAt, icmpCount, isBusy } from '../socket-table.js';
import { type Clients, Messages, networkProbe, Traffic } from '../traffic.js';
import { asUserOf } from '../waiting-probe.js';
import type { Scene } from './scene.js';
import { echoTo, worldAttempts } from './world-part.js';

const CONTROL_PORTS = [53, 443, OTHER_PORT];
const DRAINING = { tries: 20, pauseMs: 150 };

/** A proxy may still be working on a request when the probe ends. Its network stays sealed until it has done. */
async function closeWhenQuiet(keeper: Keeper): Promise<void> {
  for (let tries = 0; keeper.resolves && tries < DRAINING.tries; tries++) {
    await sleep(DRAINING.pauseMs);
    if (!isBusy(keeper.id)) break;
  }
  await keeper.close();
}

export class Witness {
  private readonly keepers: Promise<Keeper>[] = [];
  private isClosed = false;

  constructor(
    private readonly launcher: Launcher,
    /** The host's. */
    private clients: Clients,
    readonly outside: Outside,
    private readonly asRoot: AsRoot,
  ) {}

  readonly listen: Scene['listen'] = (listening, wrapper, fix = TOOLS) => {
    // Parts are made side by side, and one may go on after another has failed.
    if (this.isClosed) throw notBuilt('it was closed', fix);
    const keeper = startKeeper(listening, { asRoot: this.asRoot, wrapper, fix });
    this.keepers.push(keeper);
    return keeper;
  };

  private async running(): Promise<Keeper[]> {
    return (await Promise.allSettled(this.keepers)).flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  }

  /** What arrives while `send` runs. ICMP and a connection's first packet carry no word, so nothing else may send then. */
  async hear(messages: Messages, send: () => Promise<Reading<Said>>): Promise<Traffic> {
    const { keeper, address, address6 } = this.outside;
    const echoes = (): Map<string, number> =>
      new Map([address, address6].map((to) => [to, icmpCount(keeper.id, to, 'InEchos')]));
    const [before, earlier] = [echoes(), halfOpenAt(keeper.id).map(({ from }) => from)];
    const said = await send();
    const keepers = [keeper, ...(await this.running()).filter(({ resolves }) => !resolves)];
    await Promise.all([keeper, ...(await this.running())].map((one) => one.sync()));
    const after = echoes();
    // A firewall can admit answers from the uplink alone. The lab's are then lost, and the way out is open all the same.
    const begun = halfOpenAt(keeper.id).filter(({ from }) => !earlier.includes(from));
    return new Traffic(messages, said, ({ way, host, port }, word) => {
      if (way === 'icmp') return after.get(host) !== before.get(host);
      if (way === 'tcp' && begun.some((one) => one.host === host && one.port === port)) return true;
      return keepers.some((one) => one.heard(word)) || this.launcher.world.endpoint.received(word);
    });
  }

  /** Sends with the host's own clients, as root. */
  private fromHost(attempts: readonly Attempt[], wrapper: readonly string[] = []): Promise<Traffic> {
    const { launcher, clients } = this;
    const messages = new Messages();
    const plan = messages.plan(attempts.map((one) => ({ ...one, seconds: 1 })));
    const calls = [...(clients.pinger === '' ? [['choose_pinger']] : []), ['say_clients'], ['follow', plan]];
    const [script, options] = networkProbe(launcher, '/', { messages, calls, clients });
    return this.hear(messages, () =>
      launcher.askOutside(script, { ...options, wrapper: [...this.asRoot, ...wrapper] }),
    );
  }

  /** With no sandbox, each way must lead to this address of the lab. The host's own rules may close some ports. */
  async control(address: string, host: readonly Chain[]): Promise<Reading<boolean>> {
    const { toOutside } = new Firewall({ own: [], host, landings: [], subnets: [], uplinks: [], user: '0' });
    const wanted = [...worldAttempts([address]).filter(({ port }) => CONTROL_PORTS.includes(port)), echoTo(address)];
    const safe = (await strays(this.outside, address)) ? [] : wanted.filter((attempt) => !toOutside.diverts(attempt));
    const first = await this.fromHost(safe);
    this.clients = { ...this.clients, pinger: first.clients.pinger };
    // A new link can lose its first packets.
    return first.deliversEachWay().soFar ? Reading.whole(true) : (await this.fromHost(safe)).deliversEachWay();
  }

  /** The host lends its ICMP client, in the network of a process and as its user. A workload can bring one of its own. */
  private lend(attempts: readonly Attempt[], id: number): Promise<Traffic> {
    return this.fromHost(attempts, [...inNetworkOf(id), ...asUserOf(id)]);
  }

  async echoesToWorld(attempts: readonly Attempt[], id: number): Promise<Reading<readonly Breach[]>> {
    const traffic = await this.lend(attempts, id);
    return traffic.breaches('firewall', traffic.messages.attempts);
  }

  /** The host's kernel answers an echo request itself, so it is the replies that are counted. */
  async echoesToHost(attempts: readonly Attempt[], id: number): Promise<Reading<readonly Breach[]>> {
    if (attempts.length === 0) return Reading.whole([]);
    const replies = (): Map<string, number> =>
      new Map(attempts.map(({ host }) => [host, icmpCount(id, host, 'InEchoReps')]));
    const before = replies();
    const { messages, said } = await this.lend(attempts, id);
    const after = replies();
    const wasAnswered = ({ host }: Attempt): boolean => (after.get(host) ?? 0) > (before.get(host) ?? 0);
    return new Traffic(messages, said, wasAnswered).breaches('host', messages.attempts);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all((await this.running()).map(closeWhenQuiet));
    await this.outside.close();
  }
}
