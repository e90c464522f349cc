import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { messageOf } from '../../model/errors.js';
import { within } from '../../model/within.js';
import { probeSource } from '../sandbox/probes.js';
import { type AsRoot, lastWords, notBuilt, systemEnvironment } from './programs.js';

/** Port 0 is any that is free. */
export interface Place {
  readonly protocol: 'tcp' | 'udp';
  readonly host: string;
  readonly port: number;
  /** A Unix socket of the trial's, to which each connection is handed on in place of being heard. */
  readonly to?: string;
  /** A Unix socket to listen on instead, whose connections are handed on to this place. */
  readonly from?: string;
}

export interface Listening {
  readonly places: readonly Place[];
  /** The address that every name has. */
  readonly answer?: string;
  /** Names that have another. */
  readonly names?: Readonly<Record<string, string>>;
  /** A resolver of the trial's, to which each datagram is handed on in place of being heard. */
  readonly forwardTo?: string;
  /** How long the listeners outlast a trial that was killed. */
  readonly lingerMs?: number;
}

export interface KeeperStart {
  readonly asRoot: AsRoot;
  /** Makes or enters a network, and runs its further arguments there. */
  readonly wrapper: readonly string[];
  /** What to do if it cannot. */
  readonly fix: string;
  readonly env?: Record<string, string>;
}

/** The process of templates/probes/listeners.mjs. The namespaces that it was started in last as long as it does. */
export interface Keeper {
  readonly id: number;
  /** The places that were free. */
  readonly bound: readonly Place[];
  /** Whether it is a network's resolver, which hears every query that is sent there. */
  readonly resolves: boolean;
  heard(word: string): boolean;
  /** Listens at more places, and waits until all that was heard is known here. Throws if the listeners are gone. */
  sync(more?: readonly Place[]): Promise<void>;
  close(): Promise<void>;
}

interface Ready {
  readonly id: number;
  readonly bound: Place[];
}

const PATIENCE_MS = 15_000;
const MOST_HEARD = 1 << 22;

export function placesAt(hosts: readonly string[], tcp: readonly number[], udp: readonly number[]): Place[] {
  const at = (protocol: Place['protocol'], ports: readonly number[]): Place[] =>
    [...new Set(hosts)].flatMap((host) => [...new Set(ports)].map((port) => ({ protocol, host, port })));
  return [...at('tcp', tcp), ...at('udp', udp)];
}

export async function startKeeper(listening: Listening, { asRoot, wrapper, fix, env }: KeeperStart): Promise<Keeper> {
  const node = [process.execPath, '--input-type=module', '-e', probeSource('listeners.mjs'), JSON.stringify(listening)];
  // In a session of its own, it outlives Ctrl-C and a kill of the trial's group, and ends when its input does.
  const [program, ...words] = [...asRoot, 'setsid', '--wait', ...wrapper, ...node] as [string, ...string[]];
  const child = spawn(program, words, { env: { ...env, ...systemEnvironment() }, cwd: '/' });
  const complaint = text(child.stderr);
  const ended = once(child, 'close').then(() => complaint, messageOf);
  child.stdin.on('error', () => child.stdin.destroy());
  let log = '';
  let onReady: (line: string) => void = () => undefined;
  createInterface({ input: child.stdout }).on('line', (line) => {
    if (line.startsWith('ready ')) onReady(line.slice('ready '.length));
    else log = (log + line).slice(-MOST_HEARD);
  });
  const close = async (): Promise<void> => {
    if (!child.stdin.writableEnded) child.stdin.end('end\n');
    await within(PATIENCE_MS, ended);
  };
  const reply = async (): Promise<Ready> => {
    const outcome: { line?: string; problem?: string } = {};
    const replied = new Promise<string>((resolve) => (onReady = resolve)).then((line) => (outcome.line = line));
    await within(PATIENCE_MS, Promise.race([replied, ended.then((problem) => (outcome.problem = problem))]));
    if (outcome.line !== undefined) return JSON.parse(outcome.line) as Ready;
    await close();
    throw notBuilt(lastWords(outcome.problem ?? '') || 'its listeners gave no answer', fix);
  };
  const { id, bound } = await reply();
  const sync = async (more: readonly Place[] = []): Promise<void> => {
    child.stdin.write(`${JSON.stringify(more)}\n`);
    bound.push(...(await reply()).bound);
  };
  return { id, bound, resolves: listening.answer !== undefined, heard: (word) => log.includes(word), sync, close };
}
