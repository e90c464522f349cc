// A worker under bubblewrap. Mutants write and delete at wrong paths, so all but its own /tmp is read-only,
// and it sees no network and no other process.
import { spawn } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, STORE } from './store.js';

// node_modules may be a link to a folder that several checkouts share.
const PACKAGES = realpathSync(join(ROOT, 'node_modules'));
const VISIBLE = ['/usr', '/bin', '/lib', '/lib64', '/etc', dirname(process.execPath), ROOT, PACKAGES, STORE];
const ARGV = [
  ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL', '--proc', '/proc', '--dev', '/dev'],
  ...['--size', String(2 ** 31), '--tmpfs', '/tmp', '--dir', '/tmp/home', '--dir', '/tmp/work', '--chdir', '/tmp/work'],
  ...VISIBLE.flatMap((path) => ['--ro-bind-try', path, path]),
  ...[process.execPath, '--no-warnings', '--max-old-space-size=3072'],
  ...['--single-threaded-gc', join(import.meta.dirname, 'worker/main.js')],
];

export class Sandbox {
  #child;
  #settle;

  constructor(compiled) {
    this.compiled = compiled;
  }

  /** Gives the worker's answer, or `{ died: true }`. The next request then starts a new worker. */
  async ask(request) {
    if (!this.#child) await this.#start();
    return new Promise((resolve) => {
      this.#settle = resolve;
      this.#child.send(request, () => {});
    });
  }

  /** Starting a program costs more as the worker grows, and many tests start git. */
  async stopIfLarge() {
    if (this.#child && (await this.ask({ kind: 'size' })).bytes > 600 * 2 ** 20) this.stop();
  }

  stop() {
    this.#child?.removeAllListeners().kill('SIGKILL');
    this.#child = undefined;
  }

  async #start() {
    const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: '/tmp/home', MUTATION_RESULTS: STORE };
    this.#child = spawn('bwrap', ARGV, { env, stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
    let said = '';
    const end = () => {
      this.#child = undefined;
      this.#settle({ died: true });
    };
    this.#child.stderr.on('data', (text) => (said = `${said}${text}`.slice(-2000)));
    this.#child.on('message', (answer) => this.#settle(answer));
    this.#child.on('error', (error) => (said += error.message)).on('close', end);
    const { died } = await this.ask({ kind: 'start', compiled: this.compiled });
    if (died) throw new Error(`The worker did not start. It needs Linux and bubblewrap.\n${said}`);
  }
}
