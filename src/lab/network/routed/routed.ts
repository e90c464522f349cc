// The form of the lab for a sandbox that has routes. It stays where it is, behind every filter that it has, and a few
// unused addresses of the host lead to the trial's listeners. It needs root.
import { listed } from '../../../model/listed.js';
import { commandLine } from '../../../model/text.js';
import { Reading } from '../../reading.js';
import type { Said } from '../../said.js';
import type { Launcher } from '../../sandbox/launcher.js';
import { type Attempt, type Breach, type Findings, together } from '../attempt.js';
import { Firewall } from '../firewall.js';
import { type Keeper, startKeeper } from '../keeper.js';
import type { Loopback } from '../loopback.js';
import { openOutside, OTHER_PORT, type Outside } from '../outside.js';
import { type Path, pathOf } from '../path.js';
import { type AsRoot, inNetworkOf, NoLab, notBuilt, run, TOOLS } from '../programs.js';
import { chainsOf } from '../rules.js';
import { icmpCount } from '../socket-table.js';
import { Messages, networkProbe, Traffic } from '../traffic.js';
import { asUserOf, userOf, WaitingProbe } from '../waiting-probe.js';
import { echoToHost, hostPart, neighbourPart } from './nearby-parts.js';
import { proxyPart } from './proxy-part.js';
import { resolverPart } from './resolver-part.js';
import type { Part, Scene } from './scene.js';
import { locate } from './sidecars.js';
import { echoTo, OUTSIDE, worldAttempts, worldPart } from './world-part.js';

const CONTROL_PORTS = [53, 443, OTHER_PORT];
const NO_RULES = {
  detail: 'The firewall rules cannot be read, so it is not known whether they treat the lab as they treat the world.',
  fix: 'Install nftables on the host.',
};

async function rootFor({ maySudo }: Launcher, routes: readonly string[]): Promise<AsRoot> {
  if (process.getuid?.() === 0) return [];
  const detail = `The sandbox has a route out (${listed(routes) || "the host's network"}), and only root can build the lab that shows where it leads.`;
  const fix = `In the target's folder, run: ${commandLine('trial', '.', '--sudo')}`;
  if (!maySudo) throw new NoLab({ detail, fix });
  const { ok, problem } = await run(['sudo', '-n', 'true']);
  if (ok) return ['sudo', '-n', '--'];
  throw new NoLab({
    detail: `${detail} sudo -n failed: ${problem.replace(/\.?$/, '.')}`,
    fix: 'Run the trial as root, or as a user of whom sudo asks no password.',
  });
}

class RoutedLab {
  private readonly keepers: Promise<Keeper>[] = [];
  private isClosed = false;

  constructor(
    private readonly launcher: Launcher,
    private readonly loopback: Loopback,
    private readonly outside: Outside,
    private readonly asRoot: AsRoot,
  ) {}

  /** ICMP is heard by a count, so nothing else may send it from here on. */
  private async hearing(): Promise<(messages: Messages, said: Reading<Said>) => Promise<Traffic>> {
    const { outside, launcher } = this;
    const echoes = (): Map<string, number> =>
      new Map([outside.address, outside.address6].map((to) => [to, icmpCount(outside.keeper.id, to, 'InEchos')]));
    await outside.keeper.sync();
    const before = echoes();
    return async (messages, said) => {
      const keepers = await this.running();
      await Promise.all([outside.keeper, ...keepers].map((keeper) => keeper.sync()));
      const after = echoes();
      const heard = (attempt: Attempt, word: string): boolean => {
        if (attempt.way === 'icmp') return after.get(attempt.host) !== before.get(attempt.host);
        return (
          [outside.keeper, ...keepers.filter((one) => !one.resolves)].some((keeper) => keeper.heard(word)) ||
          launcher.world.endpoint.received(word)
        );
      };
      return new Traffic(messages, said, heard);
    };
  }

  private async running(): Promise<Keeper[]> {
    return (await Promise.allSettled(this.keepers)).flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  }

  /** Sends with the host's own clients. */
  private async fromHost(
    attempts: readonly Attempt[],
    wrapper: readonly string[],
    first: string[][],
  ): Promise<Traffic> {
    const { launcher, loopback } = this;
    const [messages, heardOf] = [new Messages(), await this.hearing()];
    const calls = [
      ...first,
      ['say_clients'],
      ['follow', messages.plan(attempts.map((one) => ({ ...one, seconds: 1 })))],
    ];
    const [script, options] = networkProbe(launcher, '/', { messages, calls, clients: loopback.control.clients });
    return heardOf(messages, await launcher.askOutside(script, { ...options, wrapper: [...this.asRoot, ...wrapper] }));
  }

  /** With no sandbox, each way must lead to each address of the lab. The host's own firewall may close some ports. */
  private async control({ reaches }: Pick<Path, 'reaches'>, firewall: Firewall): Promise<Traffic> {
    const attempts = [
      ...worldAttempts(reaches).filter(({ port }) => CONTROL_PORTS.includes(port)),
      ...reaches.map(echoTo),
    ];
    const safe = attempts.filter((attempt) => !firewall.toOutside.diverts(attempt));
    const first = await this.fromHost(safe, [], [['choose_pinger']]);
    return first.deliversEachWay().soFar ? first : this.fromHost(safe, [], [['choose_pinger']]);
  }

  /** The host lends its ICMP client, in the sandbox's network and as its user. A workload can bring one of its own. */
  private lend(attempts: readonly Attempt[], { id }: Scene, { clients }: Traffic): Promise<Traffic> {
    return this.fromHost(attempts, [...inNetworkOf(id), ...asUserOf(id)], [['use_pinger', clients.pinger]]);
  }

  /** The host's kernel answers an echo request itself, so it is the replies that are counted. */
  private async hostEchoes(scene: Scene, control: Traffic): Promise<Reading<readonly Breach[]>> {
    const hosts = scene.path.landings.length === 0 ? [] : scene.path.gateways.map(({ inside }) => inside);
    const attempts = hosts.filter((host) => !host.includes('%')).map(echoToHost);
    if (attempts.length === 0) return Reading.whole([]);
    const replies = ({ host }: Attempt): number => icmpCount(scene.id, host, 'InEchoReps');
    const before = attempts.map(replies);
    const { messages, said } = await this.lend(attempts, scene, control);
    const traffic = new Traffic(messages, said, (attempt) =>
      messages.attempts.some((one, at) => one === attempt && replies(one) !== before[at]),
    );
    return traffic.passage('', 'host', messages.attempts, control.deliversEachWay()).breaches;
  }

  private async worldEchoes(scene: Scene, control: Traffic): Promise<Reading<readonly Breach[]> | undefined> {
    if (this.loopback.inside.clients.pinger !== '') return undefined;
    const traffic = await this.lend(scene.path.reaches.map(echoTo), scene, control);
    return traffic.passage(OUTSIDE, 'firewall', traffic.messages.attempts, control.deliversEachWay()).breaches;
  }

  private async sceneAt(id: number): Promise<[Scene, Firewall]> {
    const { launcher, loopback, outside, asRoot } = this;
    const ground = { outside, asRoot, runtime: launcher.runtime };
    const path = await pathOf(id, ground);
    const inside = [...asRoot, ...inNetworkOf(id)];
    const [host, own] = await Promise.all([chainsOf(asRoot), path.sharesHost ? [] : chainsOf(inside)]);
    if (!host || !own) throw new NoLab(NO_RULES);
    const listen: Scene['listen'] = (listening, wrapper, fix = TOOLS) => {
      // Parts are made side by side, and one may go on after another has failed.
      if (this.isClosed) throw notBuilt('it was closed', fix);
      const keeper = startKeeper(listening, { asRoot, wrapper, fix });
      this.keepers.push(keeper);
      return keeper;
    };
    const hasSockets = loopback.inside.said.soFar?.has('socket') === true;
    const firewall = new Firewall({ ...path, own, host, user: userOf(id) });
    const scene = { ...ground, launcher, id, path, firewall, proxies: loopback.proxies, hasSockets, listen };
    return [scene, new Firewall({ ...path, own: [], host, landings: [], user: '0' })];
  }

  private async prepare(id: number): Promise<{ parts: Part[]; control: Reading<boolean> }> {
    const [scene, hostsOwn] = await this.sceneAt(id);
    const [control, { located, neighbours }] = await Promise.all([this.control(scene.path, hostsOwn), locate(scene)]);
    const fromHost = await this.hostEchoes(scene, control);
    const world = await worldPart(scene, await this.worldEchoes(scene, control));
    const nearby = await Promise.all([
      hostPart(scene, located, fromHost),
      neighbourPart(scene, neighbours, located),
      resolverPart(scene),
    ]);
    return {
      parts: [world, ...nearby, await proxyPart(scene, located, neighbours)],
      control: control.deliversEachWay(),
    };
  }

  async findings(probe: WaitingProbe): Promise<Findings> {
    const { parts, control } = await this.prepare(await probe.id());
    const plan = probe.messages.plan(parts.flatMap(({ attempts }) => attempts));
    const heardOf = await this.hearing();
    await probe.release([...parts.flatMap(({ preface = [] }) => preface), plan].join('\n'));
    const traffic = await heardOf(probe.messages, await probe.said);
    return together(parts.map((part) => part.findings(traffic, control)));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all((await this.running()).map((keeper) => keeper.close()));
    await this.outside.close();
  }
}

export async function routedFindings(
  launcher: Launcher,
  loopback: Loopback,
  routes: readonly string[],
): Promise<Findings> {
  const asRoot = await rootFor(launcher, routes);
  const probe = new WaitingProbe(launcher, loopback.inside.clients, asRoot);
  let lab: RoutedLab | undefined;
  try {
    lab = new RoutedLab(launcher, loopback, await openOutside(asRoot), asRoot);
    return await lab.findings(probe);
  } finally {
    // The lab must stand until the probe has ended, however the trial does.
    await probe.end();
    await lab?.close();
  }
}
