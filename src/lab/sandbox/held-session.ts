// One start of the sandbox that runs several probes in turn. The first is its argument, and the others come by its input.
import { PassThrough } from 'node:stream';
import { shellWord } from '../../model/text.js';
import { randomId } from '../markers.js';
import { type ProcessRun, runProcess } from '../process.js';
import { isProbeShell, taggedProcesses } from '../process-tree.js';
import { deadlineMsOf, framed, outcomeOf, type ScriptOptions, type ScriptRun, Transcript, WHOLE } from '../script.js';
import type { World } from '../world.js';

const READY = '.ready';
const NEVER_MS = 2 ** 31 - 1;
const LOOK_EVERY_MS = 250;
/** How long a first probe that is known to be running may be silent, before its launcher is taken to hold output back. */
const SILENCE_MS = 4000;
const STILL_RUNNING: ProcessRun = {
  stdout: '',
  stderr: '',
  stdoutCut: false,
  status: null,
  signal: null,
  timedOut: false,
  seen: false,
};

/** Only whole lines of the trial's are run, and none from a terminal, which cuts long ones. */
function waiting(tag: string): string {
  return `[ ! -t 0 ] && read -r bp_line && [ "$bp_line" = ${tag} ] || exit 0
bp_break='
'
while printf '\\n%s:\\t%s\\t;;\\n' ${tag} ${READY} && IFS= read -r bp_line; do
  case $bp_line in *"#${tag}") eval "$bp_line" ;; *) exit 0 ;; esac
done
exit 0
`;
}

/** One probe's time in the session. */
interface Turn {
  readonly options: ScriptOptions;
  readonly transcript: Transcript;
  readonly onLine: () => void;
  readonly onReady: () => void;
}

export class HeldSession {
  /** It is in the arguments of the sandbox's processes. */
  readonly tag = `bp${randomId()}`;
  /** The folder that {session} names. */
  readonly folder: string;
  private readonly input = new PassThrough();
  private turn?: Turn;
  private process?: Promise<ProcessRun>;
  private hasEnded = false;
  private stop = (): void => undefined;

  constructor(private readonly world: World) {
    this.folder = world.newSession();
  }

  /** Whether it waits for another probe. */
  get isReady(): boolean {
    return !this.hasEnded && !this.turn && !this.input.writableEnded;
  }

  get isBusy(): boolean {
    return this.turn !== undefined;
  }

  private closeInput(): void {
    // Not every launcher passes on the end of its input.
    if (!this.input.writableEnded) this.input.end('end\n');
  }

  private start(text: string, { launcher = [], signal }: ScriptOptions): Promise<ProcessRun> {
    const { argv, cwd, env } = this.world.startOf(launcher, this.folder);
    const stopped = new Promise<void>((resolve) => (this.stop = resolve));
    const run = runProcess([...argv, 'sh', '-c', text], {
      cwd,
      env,
      signal,
      tag: this.tag,
      input: this.input,
      deadlineMs: NEVER_MS,
      watch: ({ endsWithin }) => Promise.race([endsWithin(NEVER_MS), stopped]).then(() => false),
      beforeCleanUp: async () => this.turn?.options.beforeCleanUp?.(),
      onLine: (line) => {
        const { turn } = this;
        const words = turn?.transcript.wordsIn(line);
        if (!turn || words === undefined) return;
        turn.onLine();
        if (words === READY) turn.onReady();
        else turn.transcript.add(words, this.stop);
      },
    });
    void Promise.allSettled([run]).then(() => (this.hasEnded = true));
    return run;
  }

  /** Waits until the probe has said all, or else until the session has ended. */
  private async follow(options: ScriptOptions, deadlineMs: number, onLine: () => void): Promise<ScriptRun> {
    const { world, tag, folder, process = Promise.resolve(STILL_RUNNING) } = this;
    const transcript = new Transcript(tag, options);
    const answered = new Promise<ProcessRun>((resolve) => {
      const onReady = (): void => {
        if (transcript.isComplete && !this.input.writableEnded) resolve(STILL_RUNNING);
        else this.closeInput();
      };
      this.turn = { options, transcript, onLine, onReady };
    });
    let timedOut = false;
    const timer = setTimeout(() => {
      timedOut = true;
      this.stop();
    }, deadlineMs);
    try {
      const run = await Promise.race([process, answered]);
      this.hasEnded ||= run !== STILL_RUNNING;
      return outcomeOf(world, { ...run, timedOut }, transcript, folder);
    } finally {
      clearTimeout(timer);
      this.turn = undefined;
    }
  }

  /** A launcher may keep its output, or read all of its input, until the end. After a silence, the session is let end. */
  async first(script: string, options: ScriptOptions): Promise<ScriptRun> {
    const { tag, world } = this;
    // A probe that only looks must see the input that the launcher gives.
    const own = `${options.onlyLooks ? '' : ': | '}(\n${framed(script, tag, options)})`;
    this.process = this.start([WHOLE, own, waiting(tag)].join('\n'), options);
    this.input.write(`${tag}\n`);
    const patienceMs = deadlineMsOf(world) / 3;
    let heardAt: number | undefined;
    const began = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      if (heardAt === undefined && taggedProcesses(tag, 'cmdline').some(isProbeShell)) heardAt = now;
      if (now > (heardAt === undefined ? began + patienceMs : heardAt + Math.min(SILENCE_MS, patienceMs)))
        this.closeInput();
    }, LOOK_EVERY_MS);
    try {
      const deadlineMs = (options.deadlineMs ?? deadlineMsOf(world)) + patienceMs;
      return await this.follow(options, deadlineMs, () => (heardAt = performance.now()));
    } finally {
      clearInterval(timer);
    }
  }

  next(script: string, options: ScriptOptions): Promise<ScriptRun> {
    const word = shellWord(framed(script, this.tag, options)).replaceAll('\n', () => `'"$bp_break"'`);
    this.input.write(`: | (eval ${word}) #${this.tag}\n`);
    if (options.endsSession) this.closeInput();
    return this.follow(options, options.deadlineMs ?? deadlineMsOf(this.world), () => undefined);
  }

  /** Lets the launcher end by itself, so that it can clean up. */
  async end(): Promise<void> {
    this.closeInput();
    const timer = setTimeout(this.stop, deadlineMsOf(this.world));
    await Promise.allSettled([this.process]);
    clearTimeout(timer);
  }
}
