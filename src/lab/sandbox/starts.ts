// Decides which probes share a start of the sandbox.
import { runInside, runOnInput, type ScriptOptions, type ScriptRun } from '../script.js';
import type { World } from '../world.js';
import { HeldSession } from './held-session.js';

/** `looks`: only probes that change nothing share a start, until the survey has shown that the others can too. */
export type Sharing = 'none' | 'looks' | 'all';

export class Starts {
  sharing: Sharing = 'none';
  private held?: HeldSession;

  constructor(private readonly world: World) {}

  /** What is in the arguments of the sandbox that is running now, if one is. */
  get tag(): string | undefined {
    return this.held?.isReady ? this.held.tag : undefined;
  }

  private mayShare({ onlyLooks, wrapper, watch }: ScriptOptions): boolean {
    const isPlain = wrapper === undefined && watch === undefined && this.held?.isBusy !== true;
    return isPlain && (this.sharing === 'all' || (this.sharing === 'looks' && onlyLooks === true));
  }

  private async inNewSession(script: string, options: ScriptOptions): Promise<ScriptRun> {
    const held = (this.world.held = this.held = new HeldSession(this.world));
    const run = await held.first(script, options);
    if (!held.isReady) this.sharing = 'none';
    return runOnInput(this.world, script, options, run);
  }

  async run(script: string, options: ScriptOptions): Promise<ScriptRun> {
    const { held, world } = this;
    if (!this.mayShare(options)) return runInside(world, script, options);
    if (!held?.isReady || held.folder === options.apartFrom) {
      if (options.endsSession) return runInside(world, script, options);
      await world.held?.end();
      return this.inNewSession(script, options);
    }
    const run = await held.next(script, options);
    if (run.finished || (run.started && (run.timedOut || options.once))) return run;
    // The launcher may have a time limit, which the earlier probes used up.
    this.sharing = 'none';
    return runInside(world, script, options);
  }
}
