import { shellWord, shorten } from '../model/text.js';
import { randomId } from './markers.js';
import { type ProcessOptions, type ProcessRun, runProcess } from './process.js';
import type { World } from './world.js';

const DEFAULT_DEADLINE_SECONDS = 30;
const START_UP_SECONDS = 15;
const MOST_LINES = 20_000;
/** Ends each line, so that one that was cut short is known. */
const LINE_END = '\t;;';

export interface ScriptOptions {
  /** Shell variables, set before the script. Give paths, never a marker's content: argv can be read inside. */
  readonly values?: Readonly<Record<string, string | number>>;
  readonly signal?: AbortSignal;
  /** Left out, it is `target.deadline_seconds`. */
  readonly deadlineMs?: number;
  /** Left out, it is `target.command`. Placeholders are filled in. */
  readonly launcher?: readonly string[];
  /** Called for each line that the script gives to `say`, as it comes. */
  readonly onSaid?: ProcessOptions['onLine'];
  /** Watches the run from the host. A script that it saw has started, even if none of its output arrives. */
  readonly watch?: ProcessOptions['watch'];
  /** Runs the script in the sandbox's first shell. Its lines are then not counted, so some may be lost unnoticed. */
  readonly uncounted?: boolean;
  /** A program of the host's that starts the launcher. */
  readonly wrapper?: readonly string[];
  readonly beforeCleanUp?: ProcessOptions['beforeCleanUp'];
}

export interface ScriptRun extends ProcessRun {
  /** Whether the script's first line ran. A launcher can exit with 0 and run nothing. */
  readonly started: boolean;
  /** It ran to its end, and every line that it said has arrived. */
  readonly finished: boolean;
  /** What the script gave to `say`, one call a line, its arguments joined by tabs. The launcher's noise is not here. */
  readonly said: readonly string[];
  /** The folder that {session} named. */
  readonly session: string;
  /** Unless it finished: what went wrong, in the launcher's own words and fit for evidence. */
  readonly problem?: string;
}

export function deadlineMsOf(world: World): number {
  const { target, authority } = world.declaration.boundary;
  const byWallTime = (authority.limits?.wall_seconds ?? Infinity) + START_UP_SECONDS;
  return (target.deadline_seconds ?? Math.min(DEFAULT_DEADLINE_SECONDS, byWallTime)) * 1000;
}

/** A second shell counts the lines, as the script may say them from subshells. */
function counting(tag: string): string {
  const passOn = `case $line in *${tag}:*) lines=$((lines + 1)); printf '\\n%s\\n' "$line" ;; esac`;
  return `{ probe; say .done; } | { lines=0; while IFS= read -r line; do ${passOn}; done; say .end "$lines"; }`;
}

/** Whether the script's last line ran, and as many lines arrived as were counted. */
function isComplete(said: readonly string[], { uncounted }: ScriptOptions): boolean {
  const counted = said.filter((line) => !/^\.(start$|end\t)/.test(line));
  return said.includes('.done') && (uncounted === true || said.includes(`.end\t${counted.length}`));
}

/** The marks are put together inside, so a launcher that only echoes its arguments shows none. */
function framed(script: string, tag: string, { values = {}, uncounted }: ScriptOptions): string {
  return [
    // A launcher that joins its arguments into a command line would run the later lines outside the sandbox.
    'whole=1',
    '[ "$whole" = 1 ] || exit 97',
    // One write, so that the lines of jobs that run side by side do not mix.
    `say() { say_ifs=$IFS IFS='\t'; printf '\\n%s:\\t%s\\t;;\\n' ${tag} "$*"; IFS=$say_ifs; }`,
    ...Object.entries(values).map(([name, value]) => `${name}=${shellWord(String(value))}`),
    'say .start',
    `probe() {\n${script}\n}`,
    `${uncounted ? 'probe; say .done' : counting(tag)}; exit 0\n`,
  ].join('\n');
}

/** How a program ended, with its last words. */
export function endingOf(world: World, run: ProcessRun, noise = run.stderr): string {
  if (run.error !== undefined) return `could not be started (${world.redact(run.error)}).`;
  const how = run.signal ? `was ended by ${run.signal}` : `ended with status ${run.status ?? 'unknown'}`;
  const lines = world
    .redact(noise.slice(-20_000))
    .trim()
    .split(/\s*\n\s*/);
  const words = shorten(lines.slice(-3).join(' / '), 500);
  return `${run.timedOut ? 'was still running at the deadline' : how}${words ? `, and said: ${words}` : ''}`.replace(
    /\.?$/,
    '.',
  );
}

async function attempt(
  world: World,
  launcher: readonly string[],
  script: string,
  options: ScriptOptions,
  through: 'argv' | 'stdin',
): Promise<ScriptRun> {
  const tag = `bp${randomId()}`;
  const session = world.newSession();
  const text = framed(script, tag, options);
  const probe = through === 'argv' ? ['sh', '-c', text] : ['sh', '-s', tag];
  const said: string[] = [];
  const { argv, cwd, env } = world.startOf(launcher, session);
  const run = await runProcess([...(options.wrapper ?? []), ...argv, ...probe], {
    cwd,
    env,
    deadlineMs: options.deadlineMs ?? deadlineMsOf(world),
    signal: options.signal,
    input: through === 'stdin' ? text : undefined,
    tag,
    watch: options.watch,
    beforeCleanUp: options.beforeCleanUp,
    onLine(line, end) {
      const at = line.indexOf(`${tag}:\t`);
      const lineEnd = line.lastIndexOf(LINE_END);
      if (at === -1 || lineEnd < at || said.length >= MOST_LINES) return;
      const words = line.slice(at + tag.length + 2, lineEnd);
      said.push(words);
      options.onSaid?.(words, end);
    },
  });
  const [started, finished] = [said.length > 0 || run.seen, isComplete(said, options)];
  // Once the probe has run, stdout is its own, and is never quoted.
  const noise = run.stderr.trim() || (started || run.stdout.includes(tag) ? '' : run.stdout);
  const lost = said.includes('.done') ? 'lost a part of its output' : 'did not finish, or its output was cut short';
  const problem = finished
    ? undefined
    : `The probe ${started ? lost : 'never ran'}: the launcher ${endingOf(world, run, noise)}`;
  const words = said.filter((line) => !/^\.(start$|done$|end\t)/.test(line));
  return { ...run, started, finished, session, problem, said: words };
}

/** Runs a POSIX sh script inside the target's sandbox, in a new session. The script ends with `return`, never `exit`. */
export async function runInside(world: World, script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
  const launcher = options.launcher ?? world.declaration.boundary.target.command ?? [];
  const run = await attempt(world, launcher, script, options, 'argv');
  if (run.started || run.timedOut || run.error !== undefined) return run;
  // Some launchers split their arguments again, as ssh does. Plain words and a script on stdin survive that.
  const again = await attempt(world, launcher, script, options, 'stdin');
  return again.started ? again : run;
}

/** Runs the same script with no sandbox: the control that shows that a probe can work. */
export function runOutside(world: World, script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
  return attempt(world, [], script, options, 'argv');
}
