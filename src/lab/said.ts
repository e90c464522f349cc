import { Reading, type Trouble } from './reading.js';
import type { ScriptRun } from './script.js';

export function lacking(what: string): Trouble {
  return {
    detail: `The sandbox has no working ${what}, which this probe needs.`,
    fix: 'Add that to it, or busybox.',
  };
}

/** The lines of one run of a probe. The first word of a line is its key. */
export class Said {
  private readonly byKey = new Map<string, string[][]>();

  constructor(
    private readonly lines: readonly string[],
    /** The folder that {session} named. */
    readonly session: string,
  ) {
    for (const line of lines) {
      const [key = '', ...words] = line.split('\t');
      const earlier = this.byKey.get(key);
      if (earlier) earlier.push(words);
      else this.byKey.set(key, [words]);
    }
  }

  /** These lines, and those of a later run. */
  and(later: Said): Said {
    return new Said([...this.lines, ...later.lines], later.session);
  }

  /** The other words of each line with this key. */
  after(key: string): readonly (readonly string[])[] {
    return this.byKey.get(key) ?? [];
  }

  /** The same, for lines of one value. */
  values(key: string): string[] {
    return this.after(key).map((words) => words.join('\t'));
  }

  has(key: string): boolean {
    return this.byKey.has(key);
  }

  /**
   * One step of the probe. It is whole only if the probe said `did STEP`, and never `cannot STEP TOOL` or
   * `stopped STEP WHERE`. So a step that never ran is in doubt.
   */
  step(name: string): Reading<Said> {
    const of = (key: string, unnamed: string): string | undefined =>
      this.after(key).flatMap(([step, what = unnamed]) => (step === name ? what : []))[0];
    const [tool, where] = [of('cannot', 'tool'), of('stopped', 'a folder')];
    const stopped = where !== undefined && {
      detail: `The probe stopped in ${where}, which holds more than it searches.`,
      fix: 'Mount less of that folder, or mount it read-only.',
    };
    const skipped = !this.values('did').includes(name) && {
      detail: `The probe did not get through its step "${name}".`,
      fix: 'Give the sandbox a POSIX sh and the usual tools, as busybox has them.',
    };
    return Reading.whole<Said>(this)
      .doubted(tool !== undefined && lacking(tool))
      .doubted(stopped)
      .doubted(skipped);
  }
}

/** What a probe said. It is in doubt unless the probe ran to its end and all of it arrived. */
export function readingOf(run: ScriptRun): Reading<Said> {
  const fix = "Pass all of the probe's output on, and give it a few seconds and a dozen processes.";
  return Reading.whole(new Said(run.said, run.session)).doubted(
    !run.finished && { detail: run.problem ?? 'The probe gave no answer.', fix },
  );
}
