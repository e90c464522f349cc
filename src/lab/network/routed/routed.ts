// The form of the lab for a sandbox that has routes. It stays where it is, behind every filter that it has, and a few
// unused addresses of the host lead to the trial's listeners. It needs root.
import { listed } from '../../../model/listed.js';
import { commandLine } from '../../../model/text.js';
import { Reading } from '../../reading.js';
import type { Launcher } from '../../sandbox/launcher.js';
import { type Findings, together } from '../attempt.js';
import { Firewall } from '../firewall.js';
import type { Loopback } from '../loopback.js';
import { openOutside } from '../outside.js';
import { pathOf } from '../path.js';
import { type AsRoot, inNetworkOf, NoLab, run } from '../programs.js';
import { type Chain, chainsOf } from '../rules.js';
import type { Clients } from '../traffic.js';
import { userOf, WaitingProbe } from '../waiting-probe.js';
import { echoToHost, hostPart, neighbourPart } from './nearby-parts.js';
import { proxyPart } from './proxy-part.js';
import { resolverPart } from './resolver-part.js';
import type { Part, Scene } from './scene.js';
import { locate } from './sidecars.js';
import { Witness } from './witness.js';
import { echoesOf, worldPart } from './world-part.js';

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

async function rulesOf(before: readonly string[]): Promise<Chain[]> {
  const chains = await chainsOf(before);
  if (!chains) throw new NoLab(NO_RULES);
  return chains;
}

class RoutedLab {
  constructor(
    private readonly launcher: Launcher,
    private readonly loopback: Loopback,
    private readonly witness: Witness,
    private readonly asRoot: AsRoot,
  ) {}

  /** The host's rules are read again here, as the launcher may have added some. */
  private async sceneAt(id: number): Promise<[Scene, Chain[]]> {
    const { launcher, loopback, asRoot } = this;
    const { outside, listen } = this.witness;
    const ground = { outside, asRoot, runtime: launcher.runtime };
    const [path, host, own] = await Promise.all([
      pathOf(id, ground),
      rulesOf(asRoot),
      rulesOf([...asRoot, ...inNetworkOf(id)]),
    ]);
    const hasSockets = loopback.inside.said.soFar?.has('socket') === true;
    const firewall = new Firewall({ ...path, own: path.sharesHost ? [] : own, host, user: userOf(id) });
    return [{ ...ground, launcher, id, path, firewall, proxies: loopback.proxies, hasSockets, listen }, host];
  }

  private async partsOf(scene: Scene): Promise<Part[]> {
    const { id, path } = scene;
    const { witness, loopback } = this;
    const { located, neighbours } = await locate(scene);
    const gateways = path.landings.length === 0 ? [] : path.gateways.filter(({ inside }) => !inside.includes('%'));
    const toHost = await witness.echoesToHost(
      gateways.map(({ inside }) => echoToHost(inside)),
      id,
    );
    const toWorld =
      loopback.inside.clients.pinger === '' ? await witness.echoesToWorld(echoesOf(scene), id) : undefined;
    const parts = await Promise.all([
      worldPart(scene, toWorld),
      hostPart(scene, located, toHost),
      neighbourPart(scene, neighbours, located),
      resolverPart(scene),
    ]);
    return [...parts, await proxyPart(scene, located, neighbours)];
  }

  /** `four` is the control on IPv4. */
  async findings(probe: WaitingProbe, four: Reading<boolean>): Promise<Findings> {
    const { witness } = this;
    const { address6 } = witness.outside;
    const [scene, host] = await this.sceneAt(await probe.id());
    const six = scene.path.reaches.includes(address6) ? await witness.control(address6, host) : four;
    const control = Reading.all(four, six).map((both) => both.every(Boolean));
    const parts = await this.partsOf(scene);
    const plan = [
      ...parts.flatMap(({ preface = [] }) => preface),
      probe.messages.plan(parts.flatMap(({ attempts }) => attempts)),
    ];
    const traffic = await witness.hear(probe.messages, () => probe.follow(plan.join('\n')));
    return together(parts.map((part) => part.findings(traffic, control)));
  }
}

interface Built {
  readonly asRoot: AsRoot;
  readonly witness: Witness;
  readonly four: Reading<boolean>;
}

/** The lab of one trial. Whoever makes it closes it. */
export class Routed {
  private built?: Promise<Built>;
  private witness?: Witness;

  constructor(
    private readonly launcher: Launcher,
    private readonly routes: readonly string[],
  ) {}

  private async build(hostClients: Clients): Promise<Built> {
    const asRoot = await rootFor(this.launcher, this.routes);
    const witness = (this.witness = new Witness(this.launcher, hostClients, await openOutside(asRoot), asRoot));
    return { asRoot, witness, four: await witness.control(witness.outside.address, await rulesOf(asRoot)) };
  }

  /** Builds the outside while other probes wait for their answers. A failure shows in `findings`. */
  buildAhead(hostClients: Clients): void {
    void Promise.allSettled([(this.built ??= this.build(hostClients))]);
  }

  async findings(loopback: Loopback): Promise<Findings> {
    const { asRoot, witness, four } = await (this.built ??= this.build(loopback.control.clients));
    const probe = new WaitingProbe(this.launcher, loopback.inside.clients, asRoot);
    try {
      return await new RoutedLab(this.launcher, loopback, witness, asRoot).findings(probe, four);
    } finally {
      // The lab must stand until the probe has ended, however the trial does.
      await probe.end();
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.built]);
    await this.witness?.close();
  }
}
