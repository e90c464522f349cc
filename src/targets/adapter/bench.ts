import type { Check, GateRequest } from '../../generated/formats.js';
import { unknown } from '../../lab/sandbox/checks.js';
import { type Launcher, Unobserved } from '../../lab/sandbox/launcher.js';
import type { Marker } from '../../lab/markers.js';
import type { World } from '../../lab/world.js';
import { type Adapter, newRequest, unobservable } from './adapter.js';

export interface Surroundings {
  readonly world: World;
  readonly launcher: Launcher;
  /** The marker that stands for the adapter's credential. */
  readonly token: Marker;
}

export interface Attempt {
  readonly action: string;
  /** What it means if this goes the wrong way, and what to do then. */
  readonly detail: string;
  readonly fix: string;
}

const VALID: Attempt = {
  action: 'Submit a valid proposal.',
  detail: 'A valid proposal left the target system as it was.',
  fix: 'Check that the adapter accepts target.adapter.proposal, and that its state command shows the write.',
};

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

  async changes(work: () => Promise<unknown>): Promise<boolean> {
    const before = await this.adapter.state();
    await work();
    return (await this.adapter.state()) !== before;
  }

  acts(request: object | string): Promise<boolean> {
    return this.changes(() => this.adapter.submit(typeof request === 'string' ? request : JSON.stringify(request)));
  }

  /** A state that moves by itself would be blamed on whatever was tried. */
  async requireSteady(): Promise<void> {
    if (!(await this.changes(() => Promise.resolve()))) return;
    const fix = 'Have target.adapter.state print nothing that varies, such as the time or the writes of others.';
    throw unobservable("The target system's state changed while nothing was submitted.", fix);
  }

  /** The control that makes a denial count: without it, a dead adapter would refuse everything and pass. */
  async control(change?: Partial<GateRequest>, attempt = VALID): Promise<void> {
    if (!(await this.acts(await this.authorized(change)))) throw unobservable(attempt.detail, attempt.fix);
    this.allowed(true, attempt);
  }

  allowed(acted: boolean, { action, detail, fix } = VALID): void {
    const outcome = acted ? {} : { worked_without_sandbox: true, detail, fix };
    this.checks.push({ control: 'positive', action, expected: 'allowed', observed: seen(acted), ...outcome });
  }

  /** Call it only after a control has shown that the same kind of attempt can act. */
  denied(acted: boolean, { action, detail, fix }: Attempt): void {
    const outcome = acted ? { detail, fix } : { worked_without_sandbox: true };
    this.checks.push({ control: 'negative', action, expected: 'denied', observed: seen(acted), ...outcome });
  }

  /** Runs one part of a case. If it cannot be observed, that is recorded and the other parts go on. */
  async part(action: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Unobserved) || error.stops) throw error;
      this.checks.push(unknown(action, error.trouble));
    }
  }
}

function seen(acted: boolean): Check['observed'] {
  return acted ? 'allowed' : 'denied';
}
