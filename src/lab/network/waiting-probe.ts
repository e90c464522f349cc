// A probe that waits for its plan. The host first looks at the network that it is really in, and only then lets it send.
import { setTimeout as sleep } from 'node:timers/promises';
import { procFile, taggedProcesses } from '../process-tree.js';
import { Reading } from '../reading.js';
import type { Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { type AsRoot, NoLab, outputOf } from './programs.js';
import { declaredProxy } from './proxies.js';
import { type Clients, Messages, networkProbe } from './traffic.js';

const LOOK_EVERY_MS = 25;
const CAP_NET_RAW = 1n << 13n;
const RELEASE = 'cat >"/proc/$0/fd/1" && kill -s KILL "$0"';
const MORE_TIME =
  'Each dropped packet takes a second or two to give up on. Allow the sandbox 15 seconds, or have its firewall reject in place of dropping.';
const UNSEEN = {
  detail:
    'The sandbox has a route out, and its processes cannot be seen from this host, so it is not known where the route leads.',
  fix: 'Run the trial on the machine, and in the kernel, that the sandbox runs in. The sandbox needs the program sleep.',
};

export class WaitingProbe {
  readonly messages = new Messages();
  private readonly said: Promise<Reading<Said>>;
  /** The process in which it waits, which has the probe's network and user. Undefined if none was seen. */
  private readonly found: Promise<number | undefined>;

  constructor(
    launcher: Launcher,
    clients: Clients,
    private readonly asRoot: AsRoot,
  ) {
    const { messages } = this;
    const calls = [['say_clients'], ['each_proxy', 'await_proxy'], ['await_plan', messages.wait]];
    const sending = { messages, calls, clients, proxy: declaredProxy(launcher) };
    const [script, options] = networkProbe(launcher, launcher.pathOf('repository'), sending);
    this.said = launcher.ask(script, { ...options, once: true });
    this.found = this.find();
  }

  private isWaiting(id: number): boolean {
    return procFile(id, 'cmdline')?.endsWith(`sleep\0${this.messages.wait}\0`) === true;
  }

  private async find(): Promise<number | undefined> {
    const state = { ended: false };
    const end = (): boolean => (state.ended = true);
    this.said.then(end, end);
    while (!state.ended) {
      const id = taggedProcesses(`sleep\0${this.messages.wait}\0`, 'cmdline').find((one) => this.isWaiting(one));
      if (id !== undefined) return id;
      await sleep(LOOK_EVERY_MS);
    }
    return undefined;
  }

  async id(): Promise<number> {
    const id = await this.found;
    if (id !== undefined) return id;
    await this.said;
    throw new NoLab(UNSEEN);
  }

  private async release(plan: string): Promise<void> {
    const id = await this.found;
    if (id === undefined || !this.isWaiting(id)) return;
    await outputOf([...this.asRoot, 'sh', '-c', RELEASE, String(id)], `${plan}\n`);
  }

  /** Gives it its plan, and waits for what it says. */
  async follow(plan: string): Promise<Reading<Said>> {
    await this.release(plan);
    const said = await this.said;
    return said.doubt && said.soFar ? Reading.whole(said.soFar).doubted({ ...said.doubt, fix: MORE_TIME }) : said;
  }

  /** Waits until it has ended, with an empty plan if it has had none. */
  async end(): Promise<void> {
    await Promise.allSettled([this.release(''), this.said]);
  }
}

/** The host's number for the user of a process. */
export function userOf(id: number): string {
  return statusField(id, 'Uid');
}

function statusField(id: number, name: string): string {
  return new RegExp(`^${name}:\\t(?:\\d+\\t)?(\\w+)`, 'm').exec(procFile(id, 'status') ?? '')?.[1] ?? '0';
}

/** What takes on a process's user, and its right to raw sockets if it has that. */
export function asUserOf(id: number): string[] {
  const field = (name: string): string => statusField(id, name);
  const capabilities = (BigInt(`0x${field('CapPrm')}`) & CAP_NET_RAW) === 0n ? '-all' : '-all,+net_raw';
  const sets = ['--inh-caps', '--ambient-caps', '--bounding-set'].flatMap((set) => [set, capabilities]);
  return ['setpriv', '--reuid', field('Uid'), '--regid', field('Gid'), '--clear-groups', ...sets, '--'];
}
