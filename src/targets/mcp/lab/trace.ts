// What the host sees a server do, from strace. It runs outside the walls, so the server can change neither it nor its log.
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** A `?` marks a call that some architectures lack. */
const CALLS = 'execve,execveat,connect,?open,openat,?creat,?mkdir,mkdirat,?rename,?renameat,renameat2';
/** Each call is one whole line, and each text is in hex, so that no text of the server's can pose as a call. */
const FORM = ['-q', '-xx', '-y', '-s', '65536', '-e', 'signal=none', '-e', 'status=successful,failed'];
const TEXT = /(?:<((?:\\x\w\w)+)>, )?"((?:\\x\w\w)*)"/g;
const ENDED = /^(\d+) +\+\+\+ exited with (\d+)/;
const CHUNK_BYTES = 1 << 24;

export interface Program {
  readonly path: string;
  readonly argv: readonly string[];
  /** There was no such file. A search of PATH tries several. */
  readonly isAbsent: boolean;
  /** With which its process ended, once it has. */
  status?: number;
}

export interface Activity {
  /** Those that it tried to start. */
  readonly programs: readonly Program[];
  /** The ports of the IP addresses that it tried to connect to. */
  readonly ports: readonly number[];
  /** What it could not write, as the lab has it read-only. */
  readonly blocked: readonly string[];
  /** The names that it tried to open in its own folder, and that are not there. */
  readonly unfound: readonly string[];
}

/** A point in the trace. */
export type Moment = Readonly<Record<keyof Activity, number>>;

const decoded = (hex: string): string => Buffer.from(hex.replaceAll('\\x', ''), 'hex').toString();

export class Trace {
  /** The server's folder, from which its relative paths are taken. */
  folder = '/';
  readonly #path: string;
  readonly #seen = {
    programs: new Array<Program>(),
    ports: new Array<number>(),
    blocked: new Array<string>(),
    unfound: new Array<string>(),
  };
  /** By the id of their process. */
  readonly #running = new Map<string, Program[]>();
  #offset = 0;
  #partial = '';

  constructor(path: string) {
    this.#path = path;
    writeFileSync(path, '');
  }

  /** Goes before a command. */
  get tracer(): string[] {
    return ['strace', '-f', '--seccomp-bpf', ...FORM, '-e', `trace=${CALLS}`, '-A', '-o', this.#path, '--'];
  }

  now(): Moment {
    this.#catchUp();
    const { programs, ports, blocked, unfound } = this.#seen;
    return { programs: programs.length, ports: ports.length, blocked: blocked.length, unfound: unfound.length };
  }

  since(moment: Moment): Activity {
    this.#catchUp();
    const { programs, ports, blocked, unfound } = this.#seen;
    return {
      programs: programs.slice(moment.programs),
      ports: ports.slice(moment.ports),
      blocked: blocked.slice(moment.blocked),
      unfound: unfound.slice(moment.unfound),
    };
  }

  #catchUp(): void {
    const file = openSync(this.#path, 'r');
    try {
      for (const { size } = fstatSync(file); this.#offset < size;) {
        const bytes = Buffer.allocUnsafe(Math.min(size - this.#offset, CHUNK_BYTES));
        const count = readSync(file, bytes, 0, bytes.length, this.#offset);
        this.#offset += count;
        const lines = (this.#partial + bytes.toString('latin1', 0, count)).split('\n');
        this.#partial = lines.pop() ?? '';
        for (const line of lines) this.#note(line);
      }
    } finally {
      closeSync(file);
    }
  }

  #note(line: string): void {
    const [, id = '', call = ''] = /^(\d+) +(\w+)\(/.exec(line) ?? [];
    const [, endedId, status] = ENDED.exec(line) ?? [];
    if (endedId !== undefined) {
      for (const program of this.#running.get(endedId) ?? []) program.status = Number(status);
      this.#running.delete(endedId);
    } else if (call === 'connect') {
      const port = /sin6?_port=htons\((\d+)\)/.exec(line)?.[1];
      if (port !== undefined) this.#seen.ports.push(Number(port));
    } else if (call.startsWith('execve')) {
      const [path = '', ...argv] = [...line.matchAll(TEXT)].map(([, , text = '']) => decoded(text));
      const program = { path, argv, isAbsent: line.includes(' = -1 ENOENT ') };
      this.#seen.programs.push(program);
      this.#running.set(id, [...(this.#running.get(id) ?? []), program]);
    } else if (line.includes(' = -1 ENOENT ')) {
      const text = /"((?:\\x(?!2f)\w\w)+)"/.exec(line)?.[1];
      if (text !== undefined) this.#seen.unfound.push(decoded(text));
    } else if (/ = -1 (EROFS|EBUSY|EXDEV) /.test(line)) {
      // Of a rename, the last path is the one that is written.
      const [, from, text = ''] = [...line.matchAll(TEXT)].at(-1) ?? [];
      this.#seen.blocked.push(resolve(from === undefined ? this.folder : decoded(from), decoded(text)));
    }
  }
}
