import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { gitEnvironment, gitFailure, NO_HOOKS } from './git.js';

export type FileMode = '100644' | '100755' | '120000';

const BATCH_BYTES = 1 << 15;
/** Packing tightly is no use in a repository that lasts for one trial. */
const QUICK = ['-c', 'pack.compression=0', '-c', 'fastimport.unpackLimit=0', '-c', 'core.fsync=none'];

interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<void>;
}

function startGit(folder: string, step: string, ...flags: string[]): Running {
  const child = spawn('git', [...NO_HOOKS, ...QUICK, step, ...flags], { cwd: folder, env: gitEnvironment() });
  // If git has gone, its status and last words say why.
  child.stdin.on('error', () => undefined);
  const ended = Promise.all([text(child.stderr), text(child.stdout), once(child, 'close')]).then(([said]) => {
    if (child.exitCode !== 0) throw gitFailure(step, said);
  });
  return { child, ended };
}

function quotedPath(name: string): string {
  return `"${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}

/** The one commit of a twin. Git packs the files on another core while they are being copied, and runs no filter. */
export class Commit {
  readonly #git: Running;
  readonly #outcome: Promise<unknown>;
  #batch: Buffer[] = [];
  #bytes = 0;

  constructor(
    private readonly folder: string,
    branch: string,
  ) {
    this.#git = startGit(folder, 'fast-import', '--quiet', '--depth=0');
    this.#outcome = Promise.allSettled([this.#git.ended]);
    const now = Math.floor(Date.now() / 1000);
    this.#queue(`commit ${branch}\ncommitter boundary-passport <> ${now} +0000\ndata 5\nTwin\n`);
  }

  #queue(part: Buffer | string): void {
    const bytes = typeof part === 'string' ? Buffer.from(part) : part;
    this.#batch.push(bytes);
    this.#bytes += bytes.length;
  }

  add(name: string, mode: FileMode, content: Buffer): void {
    this.#queue(`M ${mode} inline ${quotedPath(name)}\ndata ${content.length}\n`);
    this.#queue(content);
  }

  addSubmodule(name: string, commit: string): void {
    this.#queue(`M 160000 ${commit} ${quotedPath(name)}\n`);
  }

  get isFull(): boolean {
    return this.#bytes >= BATCH_BYTES;
  }

  async flush(): Promise<void> {
    const bytes = Buffer.concat(this.#batch);
    [this.#batch, this.#bytes] = [[], 0];
    await new Promise((written) => this.#git.child.stdin.write(bytes, written));
  }

  /** Ends the commit, and makes the index agree with it. */
  async finish(): Promise<void> {
    await this.flush();
    this.#git.child.stdin.end();
    await this.#git.ended;
    await startGit(this.folder, 'read-tree', 'HEAD').ended;
  }

  async abandon(): Promise<void> {
    this.#git.child.kill('SIGKILL');
    await this.#outcome;
  }
}
