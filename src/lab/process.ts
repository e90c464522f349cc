import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { PassThrough, type Readable } from 'node:stream';
import { messageOf } from '../model/errors.js';
import { within } from '../model/within.js';
import { isSupervisor, signalProcess, taggedProcesses } from './process-tree.js';

const MOST_KEPT = 4 << 20;
const LONGEST_LINE = 1 << 16;
const GRACE_MS = 3000;

/** A running program, as its watcher sees it. */
export interface Watched {
  readonly id: number;
  readonly tag: string;
  readonly hasEnded: () => boolean;
  readonly endsWithin: (ms: number) => Promise<unknown>;
  /** The deadline has passed, or the trial was interrupted. */
  readonly isCancelled: () => boolean;
}

export interface ProcessOptions {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly deadlineMs: number;
  /** When it is aborted the process tree is ended, and the run throws the reason. */
  readonly signal?: AbortSignal;
  readonly input?: string | Readable;
  /** Random text in the argv, by which processes that left the group are known. */
  readonly tag?: string;
  /** Called for each line of stdout as it comes. `end` ends the process tree. */
  readonly onLine?: (line: string, end: () => void) => void;
  /** The tree is ended when this is done, and not when the program is. It says whether it saw the workload. */
  readonly watch?: (program: Watched) => Promise<boolean>;
  readonly onErrorLine?: (line: string) => void;
  /** Called when the program has ended, before what it left running is ended too. */
  readonly beforeCleanUp?: () => Promise<void>;
}

export interface ProcessRun {
  /** The last 4 MiB of each. */
  readonly stdout: string;
  readonly stderr: string;
  /** More was printed than `stdout` holds. */
  readonly stdoutCut: boolean;
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly timedOut: boolean;
  /** What `watch` said. */
  readonly seen: boolean;
  /** Why the program could not be started. */
  readonly error?: string;
}

function tailOf(stream: Readable): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on('data', (chunk: Buffer) => {
    size += chunk.length;
    chunks.push(chunk);
    while (size > MOST_KEPT) size -= chunks.shift()?.length ?? size;
  });
  return () => Buffer.concat(chunks).toString();
}

/** Breaks a flood with no line end into lines, so that it is never held whole. */
function eachLine(stream: Readable, onLine: (line: string) => void): void {
  const input = new PassThrough();
  let unbroken = 0;
  stream.on('data', (chunk: Buffer) => {
    unbroken = chunk.includes('\n') ? 0 : unbroken + chunk.length;
    input.write(chunk);
    if (unbroken <= LONGEST_LINE) return;
    input.write('\n');
    unbroken = 0;
  });
  createInterface({ input, crlfDelay: Infinity }).on('line', onLine);
}

/** The workload goes first and the launcher is asked before it is killed, so that both can clean up. */
async function endTree(child: ChildProcess, exited: Promise<unknown>, tag: string | undefined): Promise<void> {
  if (child.pid === undefined) return;
  if (child.exitCode === null && child.signalCode === null) {
    const workload = taggedProcesses(tag, 'cmdline', child.pid).filter((id) => id !== child.pid && !isSupervisor(id));
    for (const id of workload) signalProcess(id, 'SIGKILL');
    if (workload.length > 0) await within(GRACE_MS / 3, exited);
    signalProcess(-child.pid, 'SIGTERM');
    await within(GRACE_MS, exited);
    child.kill('SIGKILL');
  }
  for (const id of [-child.pid, ...(tag === undefined ? [] : taggedProcesses(tag, 'cmdline'))])
    signalProcess(id, 'SIGKILL');
}

function watchOver(
  child: ChildProcess,
  exited: Promise<unknown>,
  isCancelled: () => boolean,
  { watch, tag }: ProcessOptions,
): Promise<boolean> | undefined {
  if (child.pid === undefined || tag === undefined) return undefined;
  const hasEnded = (): boolean => child.exitCode !== null || child.signalCode !== null || isCancelled();
  return watch?.({ id: child.pid, tag, hasEnded, isCancelled, endsWithin: (ms) => within(ms, exited) });
}

/** Runs a program without a shell, to its end or its deadline, and leaves none of its processes. */
export async function runProcess(argv: readonly string[], options: ProcessOptions): Promise<ProcessRun> {
  const { cwd, env, deadlineMs, signal, input, tag, onLine } = options;
  signal?.throwIfAborted();
  const [program = '', ...rest] = argv;
  const child = spawn(program, rest, { cwd, env, detached: process.platform !== 'win32' });
  const [stdout, stderr] = [tailOf(child.stdout), tailOf(child.stderr)];
  let printed = 0;
  child.stdout.on('data', (chunk: Buffer) => (printed += chunk.length));
  let error: string | undefined;
  let timedOut = false;
  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise<void>((resolve) => {
    child.on('exit', () => resolve());
    child.on('error', (cause) => {
      error = messageOf(cause);
      resolve();
    });
  });
  // A launcher need not read its input.
  child.stdin.on('error', () => child.stdin.destroy());
  if (typeof input === 'object') input.pipe(child.stdin);
  else child.stdin.end(input);

  let end = (): void => undefined;
  const ended = new Promise<void>((resolve) => (end = () => resolve()));
  const timer = setTimeout(() => {
    timedOut = true;
    end();
  }, deadlineMs);
  signal?.addEventListener('abort', end);
  if (onLine) eachLine(child.stdout, (line) => onLine(line, end));
  if (options.onErrorLine) eachLine(child.stderr, options.onErrorLine);
  const isCancelled = (): boolean => timedOut || signal?.aborted === true;
  const watching = watchOver(child, exited, isCancelled, options);
  await Promise.race([watching ? Promise.allSettled([watching]) : exited, ended]);
  clearTimeout(timer);
  signal?.removeEventListener('abort', end);

  await options.beforeCleanUp?.();
  await endTree(child, exited, tag);
  await within(GRACE_MS, closed);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  const seen = (await watching) ?? false;
  signal?.throwIfAborted();
  return {
    stdout: stdout(),
    stderr: stderr(),
    stdoutCut: printed > MOST_KEPT,
    status: child.exitCode,
    signal: child.signalCode,
    timedOut,
    seen,
    error,
  };
}
