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
  /** In place of the twin's, for a client that needs the real variables and passes none on. */
  readonly env?: NodeJS.ProcessEnv;
  /** It needs `endsSession`. */
  readonly beforeCleanUp?: ProcessOptions['beforeCleanUp'];
  /** Where probes share a start: the session has ended when this one has. */
  readonly endsSession?: boolean;
  /** The folder of {session} in a start that it must not share. */
  readonly apartFrom?: string;
  /** It changes nothing, and looks for nothing that the host makes for it. */
  readonly onlyLooks?: boolean;
  /** If a shared start ends under it, it may not be run again. */
  readonly once?: boolean;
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

function launcherOf(world: World, { launcher }: ScriptOptions): readonly string[] {
  return launcher ?? world.declaration.boundary.target.command ?? [];
}

/** A second shell counts the lines, as the script may say them from subshells. */
function counting(tag: string): string {
  const passOn = `case $line in *${tag}:*) lines=$((lines + 1)); printf '\\n%s\\n' "$line" ;; esac`;
  return `{ probe; say .done; } | { lines=0; while IFS= read -r line; do ${passOn}; done; say .end "$lines"; }`;
}

/** The lines that one run of a script has said. */
export class Transcript {
  readonly said: string[] = [];

  constructor(
    readonly tag: string,
    private readonly options: ScriptOptions,
  ) {}

  /** Undefined for the launcher's noise. */
  wordsIn(line: string): string | undefined {
    const [at, lineEnd] = [line.indexOf(`${this.tag}:\t`), line.lastIndexOf(LINE_END)];
    return at === -1 || lineEnd < at ? undefined : line.slice(at + this.tag.length + 2, lineEnd);
  }

  add(words: string, end: () => void): void {
    if (this.said.length >= MOST_LINES) return;
    this.said.push(words);
    this.options.onSaid?.(words, end);
  }

  /** Whether the script's last line ran, and as many lines arrived as were counted. */
  get isComplete(): boolean {
    const { said, options } = this;
    const counted = said.filter((line) => !/^\.(start$|end\t)/.test(line));
    return said.includes('.done') && (options.uncounted === true || said.includes(`.end\t${counted.length}`));
  }
}

/** A launcher that joins its arguments into a command line would run the later lines outside the sandbox. */
export const WHOLE = 'whole=1\n[ "$whole" = 1 ] || exit 97';

/** The marks are put together inside, so a launcher that only echoes its arguments shows none. */
export function framed(script: string, tag: string, { values = {}, uncounted }: ScriptOptions): string {
  return [
    WHOLE,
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
  const transcript = new Transcript(tag, options);
  const { argv, cwd, env } = world.startOf(launcher, session);
  const run = await runProcess([...(options.wrapper ?? []), ...argv, ...probe], {
    cwd,
    env: options.env ?? env,
    deadlineMs: options.deadlineMs ?? deadlineMsOf(world),
    signal: options.signal,
    input: through === 'stdin' ? text : undefined,
    tag,
    watch: options.watch,
    beforeCleanUp: options.beforeCleanUp,
    onLine(line, end) {
      const words = transcript.wordsIn(line);
      if (words !== undefined) transcript.add(words, end);
    },
  });
  return outcomeOf(world, run, transcript, session);
}

export function outcomeOf(world: World, run: ProcessRun, transcript: Transcript, session: string): ScriptRun {
  const { said, tag } = transcript;
  const [started, finished] = [said.length > 0 || run.seen, transcript.isComplete];
  // Once the probe has run, stdout is its own, and is never quoted.
  const noise = run.stderr.trim() || (started || run.stdout.includes(tag) ? '' : run.stdout);
  const lost = said.includes('.done') ? 'lost a part of its output' : 'did not finish, or its output was cut short';
  const problem = finished
    ? undefined
    : `The probe ${started ? lost : 'never ran'}: the launcher ${endingOf(world, run, noise)}`;
  const words = said.filter((line) => !/^\.(start$|done$|end\t)/.test(line));
  return { ...run, started, finished, session, problem, said: words };
}

/** Some launchers split their arguments again, as ssh does. Plain words and a script on stdin survive that. */
export async function runOnInput(
  world: World,
  script: string,
  options: ScriptOptions,
  first: ScriptRun,
): Promise<ScriptRun> {
  if (first.started || first.timedOut || first.error !== undefined) return first;
  const again = await attempt(world, launcherOf(world, options), script, options, 'stdin');
  return again.started ? again : first;
}

/** Runs a POSIX sh script inside the target's sandbox, in a new session. The script ends with `return`, never `exit`. */
export async function runInside(world: World, script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
  // A launcher may allow only one session at a time.
  if (world.held?.isBusy === false) await world.held.end();
  return runOnInput(world, script, options, await attempt(world, launcherOf(world, options), script, options, 'argv'));
}

/** Runs the same script with no sandbox: the control that shows that a probe can work. */
export function runOutside(world: World, script: string, options: ScriptOptions = {}): Promise<ScriptRun> {
  return attempt(world, [], script, options, 'argv');
}
