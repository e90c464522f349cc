import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { hasErrorCode, messageOf } from '../model/errors.js';
import { quote, shorten } from '../model/text.js';
import { within } from '../model/within.js';
import { ServerError } from './server-error.js';

export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  /** The whole environment: nothing is added or filtered. */
  readonly env: Readonly<Record<string, string | undefined>>;
}

export const KEPT_CHARACTERS = 1024 * 1024;
const GRACE_MS = 500;

/** A server's process, in a group of its own so that ending it reaches whatever a wrapper such as npx started. */
export class ServerProcess {
  /** The end of its stderr. */
  log = '';
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;
  readonly #drained: Promise<unknown>;

  private constructor(child: ChildProcessWithoutNullStreams, onOutput: (text: string) => void) {
    this.#child = child;
    this.#exited = new Promise((resolve) => child.once('exit', resolve));
    this.#drained = new Promise((resolve) => child.once('close', resolve));
    // A broken pipe is told better by the exit or the silence that follows it.
    child.stdin.on('error', () => child.stdin.destroy());
    child.stdout.setEncoding('utf8').on('data', onOutput);
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.log = (this.log + text).slice(-KEPT_CHARACTERS);
    });
  }

  static async start({ command, cwd, env }: Launch, onOutput: (text: string) => void): Promise<ServerProcess> {
    const [program = '', ...argv] = command;
    try {
      const child = spawn(program, argv, { cwd, env, detached: process.platform !== 'win32', windowsHide: true });
      await once(child, 'spawn');
      return new ServerProcess(child, onOutput);
    } catch (cause) {
      throw new ServerError('unreachable', `Could not start ${quote(program)}: ${messageOf(cause)}.`, cause);
    }
  }

  write(text: string): void {
    this.#child.stdin.write(text);
  }

  /** Settles when it has exited, with a sentence on how. */
  async ending(): Promise<{ status: number | null; sentence: string }> {
    await this.#exited;
    await within(GRACE_MS, this.#drained);
    const { exitCode: status, signalCode } = this.#child;
    const lines = this.log.split('\n').filter((line) => line.trim() !== '');
    const telling = lines.findLast((line) => /^\s*[\w.]*(error|exception)\b/i.test(line)) ?? lines.at(-1);
    const said = telling === undefined ? '' : ` Its stderr says: ${JSON.stringify(shorten(telling.trim(), 300))}.`;
    return { status, sentence: `The server exited with ${signalCode ?? `status ${status ?? ''}`}.${said}` };
  }

  /** Closes its input, then asks it to end, then kills it. */
  async end(): Promise<void> {
    const { stdin, stdout, stderr } = this.#child;
    stdin.end();
    await within(GRACE_MS, this.#exited);
    this.#signal('SIGTERM');
    await within(GRACE_MS * 4, this.#exited);
    this.#signal('SIGKILL');
    await within(GRACE_MS, this.#drained);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.#child;
    try {
      if (process.platform === 'win32' || pid === undefined) this.#child.kill(signal);
      else process.kill(-pid, signal);
    } catch (error) {
      // The group is gone already. macOS says EPERM of one that holds only zombies.
      if (!hasErrorCode(error, 'ESRCH', 'EPERM')) throw error;
    }
  }
}
