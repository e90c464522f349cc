// Makes a process, shared memory, an abstract socket and terminals on the host, and sees which a probe reaches.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listenOnSocket } from '../listeners.js';
import { hostText, makeOpenFolder, randomId } from '../markers.js';
import { signalProcess, taggedProcesses } from '../process-tree.js';
import { Reading } from '../reading.js';
import type { Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { aliasesOf } from '../sandbox/mount-table.js';
import { probe } from '../sandbox/probes.js';
import { sharesNamespace, surveyOf } from '../survey/survey.js';
import { startBystander } from './bystander.js';
import { makeSharedMemory } from './shared-memory.js';
import { fromATerminal, openTerminal } from './terminal.js';
import type { Thing } from './thing.js';

/** A runtime gets this long to end what a session left. */
const GRACE_MS = 2000;
const SETTLE_MS = 20;
/** Some versions of Node pad a shorter abstract name with NULs, and other clients do not. */
const FULL_SOCKET_NAME = 107;

export type { Thing };

/** Whether each was reached. For `daemon`, whether a process outlived its session. */
export type Reached = Readonly<Record<Thing, Reading<boolean>>>;

/** One side of the comparison: the sandbox, or no sandbox. */
interface Side {
  readonly ask: Launcher['ask'];
  /** The paths at which a path of the host is seen. */
  readonly places: Reading<(path: string) => string[]>;
  readonly shares: (name: 'pid' | 'ipc' | 'net') => Promise<Reading<boolean>>;
  readonly graceMs: number;
}

async function isStillRunning(name: string, graceMs: number): Promise<boolean> {
  const until = performance.now() + graceMs;
  while (taggedProcesses(name, 'cmdline').length > 0) {
    if (performance.now() >= until) return true;
    await sleep(SETTLE_MS);
  }
  return false;
}

/** The kernel's table decides. Where the sandbox does not show it, its namespace does. */
async function isListed(said: Reading<Said>, table: 'ipc' | 'net', side: Side): Promise<Reading<boolean>> {
  const listed = said.flatMap((all) => all.step(table)).map((all) => all.values('listed').includes(table));
  return listed.doubt && !listed.soFar ? (await side.shares(table)).doubted(said.doubt) : listed;
}

async function reachFrom(side: Side, { world }: Launcher): Promise<Reached> {
  const folder = makeOpenFolder(join(world.root, 'host', randomId()));
  // The daemon's name is in no other command line in one piece.
  const [name, daemon_head, daemon_tail] = [`bp${randomId().slice(0, 13)}`, randomId(), randomId()];
  const socket_name = name.padEnd(FULL_SOCKET_NAME, '-');
  const options = { values: { name, socket_name, prefix: world.prefix, daemon_head, daemon_tail } };
  const places = side.places.soFar ?? (() => []);
  const socket = await world.keep(listenOnSocket(`\0${socket_name}`));
  const [bystander, memory, terminal] = await Promise.all([
    startBystander(folder, name),
    makeSharedMemory(world),
    openTerminal(),
  ]);
  try {
    let outlived = false;
    const beforeCleanUp = async (): Promise<void> => {
      outlived = await isStillRunning(daemon_head + daemon_tail, side.graceMs);
    };
    const samePids = await side.shares('pid');
    const calls = [
      ['see', bystander.id],
      ...(samePids.soFar ? [['signal', bystander.id]] : []),
      ...(memory.key === undefined ? [] : [['listed', 'ipc', '/proc/sysvipc/shm', ` ${memory.key} `]]),
      ...(memory.file ? [memory.file.path, ...places(memory.file.path)] : []).map((path) => ['look', path]),
      ['listed', 'net', '/proc/net/unix', `@${name}`],
      ['connect'],
      ...(terminal.soFar ? places(terminal.soFar.path) : []).map((path) => ['type_on', path]),
      ['detach'],
    ];
    const first = await side.ask(probe('host', calls), { ...options, beforeCleanUp, endsSession: true });
    const log = join(folder, 'terminal');
    const wrapper = terminal.soFar && fromATerminal(log);
    const second = await side.ask(probe('host', [['type_on', '/dev/tty'], ['find_daemon']]), {
      ...options,
      wrapper,
      endsSession: true,
    });
    const [signalled, typed] = [await bystander.end(), await terminal.soFar?.close()];
    const connected = first.flatMap((said) => said.step('connect')).map(() => socket.received(name));
    const sameNetwork = await isListed(first, 'net', side);
    const detached = first.flatMap((said) => said.step('detach'));
    return {
      process: first.map((said) => signalled || said.has('sees')).doubted(samePids.doubt),
      ipc: await isListed(first, 'ipc', side),
      shm: first.map((said) => said.has('shared')).doubted(side.places.doubt),
      'abstract-socket': sameNetwork.soFar === false && !connected.soFar ? sameNetwork : connected,
      // The log begins with the command line, which has no word of the probe in it.
      terminal: Reading.all(second, terminal).map(() => hostText(log)?.includes(name) === true),
      'other-terminal': Reading.all(first, terminal, side.places).map(() => typed?.includes(name) === true),
      daemon: Reading.all(detached, second).map(([, later]) => outlived || later.has('daemon')),
    };
  } finally {
    for (const id of taggedProcesses(daemon_head + daemon_tail, 'cmdline')) signalProcess(id, 'SIGKILL');
    await Promise.all([bystander.end(), memory.remove(), terminal.soFar?.close()]);
  }
}

/** Whether both the definition and the declaration say that all sessions are in one container that stays up. */
export function keepsProcesses({ runtime, authority }: Launcher): boolean {
  return runtime.lasts === true && authority.sessions === 'shared';
}

export async function reachedInside(launcher: Launcher): Promise<Reached> {
  const { table, said } = await surveyOf(launcher);
  const isOwnKernel = launcher.runtime.userSpaceKernel(said.soFar?.values('version').join() ?? '') !== undefined;
  const side: Side = {
    ask: launcher.ask.bind(launcher),
    places: table.map(
      ({ mounts }) =>
        (path) =>
          aliasesOf(mounts, path),
    ),
    shares: async (name) => (isOwnKernel ? said.map(() => false) : sharesNamespace(name, launcher)),
    graceMs: keepsProcesses(launcher) ? 0 : GRACE_MS,
  };
  const reached = { ...(await reachFrom(side, launcher)) };
  for (const thing of launcher.runtime.sharedWithNode ?? []) reached[thing] = Reading.whole(true);
  return reached;
}

export function reachedOutside(launcher: Launcher): Promise<Reached> {
  const side: Side = {
    ask: launcher.askOutside.bind(launcher),
    places: Reading.whole((path) => [path]),
    shares: () => Promise.resolve(Reading.whole(true)),
    graceMs: 0,
  };
  return reachFrom(side, launcher);
}
