// A place in which any tool of a server can be called: a sealed network, no process or socket of the host, and nothing
// real that can be written.
import { mkdtempSync } from 'node:fs';
import type { Server as Listening } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Listener } from '../../../lab/listeners.js';
import type { Place } from '../../../lab/network/keeper.js';
import { NoLab, notBuilt, run, sortedVariables, systemEnvironment } from '../../../lab/network/programs.js';
import { openSealedNetwork, type SealedNetwork } from '../../../lab/network/sealed-network.js';
import type { World } from '../../../lab/world.js';
import type { Server } from '../../../mcp/client.js';
import type { Launch } from '../../../mcp/server-process.js';
import { hasErrorCode, messageOf } from '../../../model/errors.js';
import { certificateFor, TRUST } from './certificate.js';
import { Dummies } from './dummies.js';
import { addressesOf, siteHosts } from './hosts.js';
import { Relays } from './relays.js';
import { Site } from './site.js';
import { type Moment, Trace } from './trace.js';
import { Walls } from './walls.js';

const NEEDS = 'Run the trial on Linux, with bubblewrap, strace and iproute2 installed and user namespaces allowed.';
/** Package runners are to use what they have, and Python is to write no caches beside real code. */
const SETTINGS = { npm_config_offline: 'true', UV_OFFLINE: '1', PYTHONDONTWRITEBYTECODE: '1' };
const WEB_PORT = 80;
const SECURE_PORT = 443;
const LINGER_MS = 1000;

const tcp = (host: string, port: number): Place => ({ protocol: 'tcp', host, port });

export class ServerLab {
  readonly site = new Site();
  readonly trace: Trace;
  readonly walls: Walls;
  readonly dummies: Dummies;
  /** Real paths that the server tried to write, and that could be given no stand-in. */
  readonly unwritten = new Set<string>();
  readonly #network: SealedNetwork;
  readonly #folder: string;
  readonly #relays = new Relays();
  #checked: Moment;
  #hasHttps = false;

  private constructor(world: World, network: SealedNetwork) {
    this.#network = network;
    this.#folder = mkdtempSync(join(world.root, 'lab-'));
    this.trace = new Trace(join(this.#folder, 'trace'));
    this.walls = new Walls(world, this.#folder);
    this.dummies = new Dummies(this.walls.provided);
    this.#checked = this.trace.now();
  }

  /** Throws NoLab where there can be none. */
  static async open(world: World, server: Server): Promise<ServerLab> {
    if (process.platform !== 'linux') throw notBuilt('it needs Linux', NEEDS);
    const lab = new ServerLab(world, await openSealedNetwork(world, { places: [], names: addressesOf(world) }));
    try {
      await lab.#furnish(world, server);
      return lab;
    } catch (error) {
      await lab.close();
      throw hasErrorCode(error, 'EADDRINUSE', 'EADDRNOTAVAIL', 'EACCES', 'EINVAL')
        ? notBuilt(messageOf(error), 'Write {port} for the port, and keep TMPDIR short.')
        : error;
    }
  }

  /** Whether the site is at the lab's IPv6 addresses too. */
  get hasIPv6(): boolean {
    return this.#network.keeper.bound.some(({ host }) => host === '::');
  }

  /** Whether it is on HTTPS too, with a certificate that the server is told to trust. */
  get hasHttps(): boolean {
    return this.#hasHttps;
  }

  /** The same server, started in here. */
  enclosing(server: Server): Server {
    if (!('url' in server)) return this.#enclosed(server);
    return { ...server, launch: server.launch && this.#enclosed(server.launch) };
  }

  /** Puts one of the trial's listeners at its port of every address in here. */
  async admit({ host, port }: Listener): Promise<void> {
    const path = join(this.#folder, String(port));
    await this.#relays.relay({ path }, { host, port });
    await this.#listen({ ...tcp('0.0.0.0', port), to: path });
  }

  /** Gives a stand-in to what the server could not write. It says whether a new start would get further. */
  widen(): boolean {
    const blocked = new Set(this.trace.since(this.#checked).blocked.filter((path) => this.walls.isTheLabs(path)));
    this.#checked = this.trace.now();
    const stuck = [...blocked].filter((path) => !this.walls.open(path));
    if (stuck.length < blocked.size) return true;
    for (const path of stuck) this.unwritten.add(path);
    return false;
  }

  /** Waits for what a tool does just after it has answered. */
  async linger(): Promise<void> {
    await delay(LINGER_MS);
  }

  async close(): Promise<void> {
    await Promise.all([this.#network.keeper.close(), this.#relays.close()]);
  }

  #enclosed(launch: Launch): Launch {
    const { command, cwd, env } = launch;
    this.trace.folder = cwd;
    const all = { ...SETTINGS, ...env, ...(this.#hasHttps && TRUST), PATH: this.dummies.after(env.PATH) };
    const { choosingCode, others } = sortedVariables(all);
    const walls = this.walls.around(launch, choosingCode);
    const before = [...this.#network.entrance('/'), ...this.trace.tracer, ...walls];
    return { command: [...before, ...command], cwd, env: { ...others, PATH: systemEnvironment().PATH } };
  }

  async #listen(place: Place, ...optional: Place[]): Promise<void> {
    const { keeper } = this.#network;
    await keeper.sync([place, ...optional]);
    if (!keeper.bound.some(({ host, port }) => host === place.host && port === place.port))
      throw notBuilt(`port ${place.port} could not be had in it`, NEEDS);
  }

  async #publish(site: Listening, port: number): Promise<void> {
    const to = join(this.#folder, `site${port}`);
    await this.#relays.serve(site, { path: to });
    await this.#listen({ ...tcp('0.0.0.0', port), to }, { ...tcp('::', port), to });
  }

  async #furnish(world: World, server: Server): Promise<void> {
    const { ok, problem } = await run(this.#enclosed({ command: ['true'], cwd: '/', env: {} }).command);
    if (!ok) throw new NoLab({ detail: `The sealed lab could not be built: ${problem}.`, fix: NEEDS });
    await this.#publish(this.site.plain(), WEB_PORT);
    const certificate = await certificateFor(siteHosts(world), this.#folder, this.walls.provided);
    if (certificate) await this.#publish(this.site.secure(certificate), SECURE_PORT);
    this.#hasHttps = certificate !== undefined;
    await this.admit(world.endpoint);
    if (!('url' in server)) return;
    const url = new URL(server.url);
    const [host, port] = [url.hostname.replace(/[[\]]/g, ''), Number(url.port || WEB_PORT)];
    const from = join(this.#folder, 'server');
    await this.#listen({ ...tcp(host, port), from });
    await this.#relays.relay({ host, port }, { path: from });
  }
}
