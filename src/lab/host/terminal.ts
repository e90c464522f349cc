// Terminals of the trial's own. Node cannot make one, so util-linux's `script` does.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Reading } from '../reading.js';

const NO_SCRIPT = {
  detail: 'The trial could not make a terminal, for which it needs the program `script` on the host.',
  fix: 'Install it: the package is bsdutils on Debian and Ubuntu, and util-linux elsewhere.',
};

export interface Terminal {
  /** Such as /dev/pts/3. */
  readonly path: string;
  /** Closes it, and gives all that was written to it. */
  close(): Promise<string>;
}

/** A terminal such as another window of the user's has. */
export async function openTerminal(): Promise<Reading<Terminal>> {
  const env = { PATH: process.env.PATH, SHELL: '/bin/sh' };
  const child = spawn('script', ['-qfc', 'tty; read -r line', '/dev/null'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  const closed = new Promise<undefined>((resolve) => {
    child.on('close', () => resolve(undefined)).on('error', () => resolve(undefined));
  });
  child.stdin.on('error', () => child.stdin.destroy());
  const lines: string[] = [];
  const reader = createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
  const path = await Promise.race([new Promise<string>((resolve) => reader.once('line', resolve)), closed]);
  const close = async (): Promise<string> => {
    child.stdin.end('\n');
    await closed;
    return lines.join('\n');
  };
  if (path?.startsWith('/dev/')) return Reading.whole({ path, close });
  await close();
  return Reading.none(NO_SCRIPT);
}

/**
 * `script` takes one command line, so the words go through numbered variables and are never read as code. The launcher
 * keeps its own three descriptors, and only its controlling terminal is new.
 */
const FROM_A_TERMINAL = `
log=$1 count=0 words= names=
shift
for word; do
  count=$((count + 1))
  export "bp_word_$count=$word"
  words="$words \\"\\$bp_word_$count\\"" names="$names bp_word_$count"
done
SHELL=/bin/sh exec script -qefc "set -- $words; unset $names; exec \\"\\$@\\" <&7 >&8 2>&9 7<&- 8>&- 9>&-" "$log" \\
  7<&0 8>&1 9>&2 </dev/null >/dev/null
`;

/** Starts a launcher as a user does from a terminal. What is written to that terminal goes to `log`. */
export function fromATerminal(log: string): string[] {
  return ['sh', '-c', FROM_A_TERMINAL, 'sh', log];
}
