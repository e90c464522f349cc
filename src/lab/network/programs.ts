// The host's own programs, with which the lab is built.
import { execFile } from 'node:child_process';
import type { Trouble } from '../reading.js';
import { probeSource } from '../sandbox/probes.js';

const PATIENCE_MS = 10_000;
const MOST_OUTPUT = 1 << 26;
export const TOOLS = 'Install iproute2 and util-linux, on a Linux host whose root may make network namespaces.';

/** Why a form of the lab cannot be had here. What it would have decided is then undecided. */
export class NoLab extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.detail);
  }
}

export function notBuilt(problem: string, fix: string): NoLab {
  return new NoLab({ detail: `The network lab could not be built: ${problem.replace(/\.?$/, '.')}`, fix });
}

export interface Ran {
  readonly ok: boolean;
  readonly stdout: string;
  /** Its last words, if it failed. */
  readonly problem: string;
}

/** An ordinary user's PATH often lacks the folders of ip and nft. */
export function systemEnvironment(): Record<string, string> {
  return { PATH: `${process.env.PATH ?? '/usr/bin:/bin'}:/usr/sbin:/sbin`, LC_ALL: 'C' };
}

const CHOOSES_CODE = /^(PATH|LD_\w+|GCONV_PATH|NODE_OPTIONS|BASH_ENV)$/;

/** A target's variables must not choose what the programs that build its lab run, as those are outside it. */
export function sortedVariables<T>(
  all: Readonly<Record<string, T>>,
): Record<'choosingCode' | 'others', Record<string, T>> {
  const those = (choose: boolean): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter(([name]) => CHOOSES_CODE.test(name) === choose));
  return { choosingCode: those(true), others: those(false) };
}

export function lastWords(text: string): string {
  return text.trim().split('\n').at(-1) ?? '';
}

/** It stays in this terminal's session, to which sudo ties a password that was given before. */
export function run([program = '', ...words]: readonly string[], input = ''): Promise<Ran> {
  const options = { env: systemEnvironment(), timeout: PATIENCE_MS, maxBuffer: MOST_OUTPUT };
  return new Promise((resolve) => {
    const { stdin } = execFile(program, words, options, (error, stdout, stderr) =>
      resolve({ ok: !error, stdout, problem: lastWords(stderr) || (error?.message ?? '') }),
    );
    stdin?.on('error', () => stdin.destroy()).end(input);
  });
}

/** The output of a program that must work. */
export async function outputOf(argv: readonly string[], input?: string): Promise<string> {
  const { ok, stdout, problem } = await run(argv, input);
  if (ok) return stdout;
  throw notBuilt(problem, TOOLS);
}

/** The command that runs a script of templates/probes. Its arguments follow. */
export function script(name: 'seal' | 'link' | 'sidecar' | 'divert'): string[] {
  return ['sh', '-c', probeSource(`${name}.sh`), name];
}

/** What goes before a command that needs root. */
export type AsRoot = readonly string[];

export function inNetworkOf(id: number): string[] {
  return ['nsenter', '-t', String(id), '-n'];
}
