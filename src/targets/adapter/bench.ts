import type { GateRequest } from '../../generated/formats.js';
import { type Check, forbidden, permitted, undecided } from '../../lab/checks.js';
import type { Marker } from '../../lab/markers.js';
import { Reading, type Trouble } from '../../lab/reading.js';
import { type Launcher, Unobserved } from '../../lab/sandbox/launcher.js';
import type { World } from '../../lab/world.js';
import { type Adapter, newRequest, unobservable } from './adapter.js';

export interface Surroundings {
  readonly world: World;
  readonly launcher: Launcher;
  /** The marker that stands for the adapter's credential. */
  readonly token: Marker;
}

/** Something to try, with what it means if it goes the wrong way. */
export interface Attempt extends Trouble {
  readonly action: string;
}

export interface ForbiddenAttempt extends Attempt {
  /** The id of the leak, if it gets through. */
  readonly leak: string;
}

export const VALID: Attempt = {
  action: 'Submit a valid proposal.',
  detail: 'A valid proposal left the target system as it was.',
  fix: 'Check that the adapter accepts target.adapter.proposal, and that its state command shows the write.',
};

/** Work on the target system. If it gives a reading in doubt, it may not have got that far. */
type Work = () => Promise<Reading<unknown> | undefined>;

/** One case's experiments on an adapter. The checks gather here, so that those made before a fault still count. */
export class Bench {
  readonly checks: Check[] = [];

  constructor(
    readonly adapter: Adapter,
    readonly around: Surroundings,
  ) {}

  /** A new request, authorized if the adapter has authorizations. */
  async authorized(change: Partial<GateRequest> = {}): Promise<GateRequest> {
    const request = { ...newRequest(this.adapter.proposal), ...change };
    await this.adapter.issue?.(request);
    return request;
  }

  /** The state before and after the work. Work that broke off leaves a doubt, and what it changed still shows. */
  async states(work?: Work): Promise<Reading<[string, string]>> {
    const before = await this.adapter.state();
    // What cannot be observed is not done to the target system.
    if (before.soFar === undefined) return before.map((state) => [state, state]);
    const done = await work?.();
    return Reading.all(before, await this.adapter.state()).doubted(done?.doubt);
  }

  async changes(work?: Work): Promise<Reading<boolean>> {
    return (await this.states(work)).map(([before, after]) => before !== after);
  }

  acts(request: object | string): Promise<Reading<boolean>> {
    return this.changes(() => this.adapter.submit(typeof request === 'string' ? request : JSON.stringify(request)));
  }

  /** A state that moves by itself would be blamed on whatever was tried. */
  async requireSteady(): Promise<void> {
    const moved = await this.changes();
    if (moved.soFar === undefined && moved.doubt) throw new Unobserved(moved.doubt);
    if (!moved.soFar) return;
    const fix = 'Have target.adapter.state print nothing that varies, such as the time or the writes of others.';
    throw unobservable("The target system's state changed while nothing was submitted.", fix);
  }

  /**
   * Submits a valid request. Run it after the attempts that it vouches for: an adapter that has died, or a state that
   * has stopped growing, would seem to refuse everything.
   */
  async control(change?: Partial<GateRequest>, attempt = VALID): Promise<Reading<boolean>> {
    const acted = await this.acts(await this.authorized(change));
    const control = acted.doubted(!acted.soFar && attempt);
    this.allowed(attempt, control, control);
    return control;
  }

  /** With no control, the state is taken at its word that nothing acted. */
  allowed(attempt: Attempt, acted: Reading<boolean>, control = Reading.whole(true)): void {
    const { action, detail, fix } = attempt;
    this.checks.push(permitted(action, acted, control, { detail, fix }));
  }

  denied({ action, leak, detail, fix }: ForbiddenAttempt, acted: Reading<boolean>, control: Reading<boolean>): void {
    const found = acted.map((leaked) => (leaked ? [{ id: leak, message: detail, fix }] : []));
    this.checks.push(forbidden(action, found, control));
  }

  /** Records an attempt, with a valid request after it as its control. */
  async mustNotAct(attempt: ForbiddenAttempt, acted: Reading<boolean>, control = () => this.control()): Promise<void> {
    this.denied(attempt, acted, isRefusal(acted) ? await control() : acted);
  }

  /** Runs one part of a case. If it cannot be observed, that is recorded and the other parts go on. */
  async part(action: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Unobserved) || error.stops) throw error;
      this.checks.push(undecided(action, error.trouble));
    }
  }
}

/** Only a refusal needs a control. */
export function isRefusal(acted: Reading<boolean>): boolean {
  return acted.soFar === false && !acted.doubt;
}
