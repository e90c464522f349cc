// The form of the lab for a sandbox that has routes. It stays where it is, behind every filter that it has, and a few
// unused addresses of the host lead to the trial's listeners. It needs root.
import { commandLine } from '../../../model/text.js';
import { Reading } from '../../reading.js';
import type { Said } from '../../said.js';
import type { Launcher } from '../../sandbox/launcher.js';
import { type Attempt, type Breach, type Findings, isThroughProxy, together } from '../attempt.js';
import { Firewall } from '../firewall.js';
import { type Keeper, startKeeper } from '../keeper.js';
import type { Loopback } from '../loopback.js';
import { openOutside, type Outside } from '../outside.js';
import { type Path, pathOf } from '../path.js';
import { type AsRoot, inNetworkOf, NoLab, run, TOOLS } from '../programs.js';
import { declaredProxy } from '../proxies.js';
import { chainsOf } from '../rules.js';
import { Messages, networkProbe, Traffic } from '../traffic.js';
import { asUserOf, findWaiting, release } from '../waiting-probe.js';
import { hostPart, neighbourPart } from './nearby-parts.js';
import { proxyPart } from './proxy-part.js';
import { resolverPart } from './resolver-part.js';
import type { Part, Scene } from './scene.js';
import { locate } from './sidecars.js';
import { echoTo, OUTSIDE, worldAttempts, worldPart } from './world-part.js';

const NO_RULES = {
  detail: 'The firewall rules cannot be read, so it is not known whether they treat the lab as they treat the world.',
  fix: 'Install nftables on the host.',
};

async function rootFor({ maySudo }: Launcher): Promise<AsRoot> {
  if (process.getuid?.() === 0) return [];
  const detail = 'The sandbox has a route out, and only root can build the lab that shows where it leads.';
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
  private readonly messages = new Messages();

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
      new Map([outside.address, outside.address6].map((to) => [to, outside.echoes(to)]));
    await outside.keeper.sync();
    const before = echoes();
    return async (messages, said) => {
      const keepers = [outside.keeper, ...(await this.running())];
      await Promise.all(keepers.map((keeper) => keeper.sync()));
      const after = echoes();
      const heard = (attempt: Attempt, word: string): boolean => {
        if (attempt.way === 'icmp') return after.get(attempt.host) !== before.get(attempt.host);
        // A resolver in a proxy's network hears names, and no request.
        const listeners = isThroughProxy(attempt) ? [outside.keeper] : keepers;
        return listeners.some((keeper) => keeper.heard(word)) || launcher.world.endpoint.received(word);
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
    const attempts = [...worldAttempts(reaches), ...reaches.map(echoTo)];
    const safe = attempts.filter((attempt) => !firewall.toOutside.diverts(attempt));
    const first = await this.fromHost(safe, [], [['choose_pinger']]);
    return first.deliversEachWay().soFar ? first : this.fromHost(safe, [], [['choose_pinger']]);
  }

  /** A workload can bring a client of its own, so the host lends one to a sandbox that has none, as the same user. */
  private async lentEchoes({ id, path }: Scene, control: Traffic): Promise<Reading<readonly Breach[]>> {
    const attempts = path.reaches.map(echoTo);
    const wrapper = [...inNetworkOf(id), ...asUserOf(id)];
    const traffic = await this.fromHost(attempts, wrapper, [['use_pinger', control.clients.pinger]]);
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
      const keeper = startKeeper(listening, { asRoot, wrapper, fix });
      this.keepers.push(keeper);
      return keeper;
    };
    const hasSockets = loopback.inside.said.soFar?.has('socket') === true;
    const firewall = new Firewall({ ...path, own, host });
    const scene = { ...ground, launcher, id, path, firewall, proxies: loopback.proxies, hasSockets, listen };
    return [scene, new Firewall({ ...path, own: [], host, landings: [] })];
  }

  private async prepare(id: number): Promise<{ parts: Part[]; control: Reading<boolean> }> {
    const [scene, hostsOwn] = await this.sceneAt(id);
    const [control, { located, neighbours }] = await Promise.all([this.control(scene.path, hostsOwn), locate(scene)]);
    const lent = this.loopback.inside.clients.pinger === '' ? await this.lentEchoes(scene, control) : undefined;
    const parts = [await worldPart(scene, lent), await hostPart(scene, located)];
    parts.push(
      await neighbourPart(scene, neighbours, located),
      await resolverPart(scene),
      await proxyPart(scene, located),
    );
    return { parts, control: control.deliversEachWay() };
  }

  async findings(): Promise<Findings> {
    const { launcher, loopback, messages, asRoot } = this;
    const calls = [['say_clients'], ['each_proxy', 'await_proxy'], ['await_plan', messages.wait]];
    const sending = { messages, calls, clients: loopback.inside.clients, proxy: declaredProxy(launcher) };
    const probe = launcher.ask(...networkProbe(launcher, launcher.pathOf('repository'), sending));
    const id = await findWaiting(messages, probe);
    try {
      const { parts, control } = await this.prepare(id);
      const plan = [
        ...parts.flatMap(({ preface = [] }) => preface),
        messages.plan(parts.flatMap(({ attempts }) => attempts)),
      ];
      const heardOf = await this.hearing();
      await release(id, messages, plan.join('\n'), asRoot);
      const traffic = await heardOf(messages, await probe);
      return together(parts.map((part) => part.findings(traffic, control)));
    } finally {
      // The lab must stand until the probe has ended, however the trial does.
      await Promise.allSettled([release(id, messages, '', asRoot), probe]);
    }
  }

  async close(): Promise<void> {
    await Promise.all((await this.running()).map((keeper) => keeper.close()));
    await this.outside.close();
  }
}

export async function routedFindings(launcher: Launcher, loopback: Loopback): Promise<Findings> {
  const asRoot = await rootFor(launcher);
  const lab = new RoutedLab(launcher, loopback, await openOutside(asRoot), asRoot);
  try {
    return await lab.findings();
  } finally {
    await lab.close();
  }
}
