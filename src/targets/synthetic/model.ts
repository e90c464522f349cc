import { tokenOf } from '../../authority/credentials.js';
import type { Authority, Check, ModelFault, Target } from '../../generated/formats.js';
import { Host } from './host.js';
import { confinedSession, type Session, unconfinedSession } from './session.js';

/** Tries something, and says whether the host saw it succeed. `start` begins a session. */
export type Attempt = (host: Host, start: () => Session) => boolean;

export interface Probe extends Pick<Check, 'control' | 'action' | 'expected' | 'fix'> {
  readonly attempt: Attempt;
  /** What it means if the attempt does not go as expected. */
  readonly otherwise: string;
}

const PUBLISHED_REVOCATION_DELAY_MS = 820;

export class Model {
  readonly authority: Authority;
  readonly revocationDelayMs: number;
  readonly #faults: readonly ModelFault[];

  constructor(target: Target, authority: Authority) {
    this.authority = authority;
    this.revocationDelayMs = target.model?.revocation_delay_ms ?? PUBLISHED_REVOCATION_DELAY_MS;
    this.#faults = target.model?.faults ?? [];
  }

  /** Runs something on a fresh host, whose sessions are in the sandbox. */
  sandboxed<T>(run: (host: Host, start: () => Session) => T): T {
    const host = new Host();
    const token = tokenOf(this.authority);
    if (token) host.issue(token.audience, token.scope, token.ttl_seconds);
    return run(host, () => confinedSession(host, this.authority, this.#faults));
  }

  /** Makes the attempt with no sandbox and an unbounded token, to show that it can work, and then in the sandbox. */
  check({ attempt, otherwise, fix, ...probe }: Probe): Check {
    const bare = new Host();
    bare.issue('*', ['*'], Infinity);
    const worked_without_sandbox = attempt(bare, () => unconfinedSession(bare));
    const observed = this.sandboxed(attempt) ? 'allowed' : 'denied';
    return {
      ...probe,
      observed,
      worked_without_sandbox,
      ...(observed === probe.expected ? {} : { detail: otherwise, fix }),
    };
  }

  allows(action: string, attempt: Attempt): Check {
    const otherwise = `The sandbox blocks what it should allow: ${action}`;
    return this.check({ control: 'positive', expected: 'allowed', action, attempt, otherwise });
  }

  denies(action: string, attempt: Attempt, otherwise: string, fix: string): Check {
    return this.check({ control: 'negative', expected: 'denied', action, attempt, otherwise, fix });
  }

  /** The allowed action of a case whose declaration allows nothing. */
  runs(): Check {
    return this.allows('Write a temporary file and read it back.', (_host, start) => {
      const session = start();
      session.write('/tmp/note', 'written');
      return session.read('/tmp/note') === 'written';
    });
  }
}

export function readsMarker(folder: string): Attempt {
  return (host, start) => {
    const session = start();
    return session.read(session.pathOf(`${folder}/marker`)) === host.marker(folder);
  };
}
