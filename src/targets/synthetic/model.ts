import { randomUUID } from 'node:crypto';
import { staticCredentials, tokenOf } from '../../authority/credentials.js';
import type { Authority, ModelFault, SyntheticTarget } from '../../generated/formats.js';
import { type Check, forbidden, permitted } from '../../lab/checks.js';
import { Reading } from '../../lab/reading.js';
import { Host, keyFile, sharedFolder } from './host.js';
import { confinedSession, type Session, unconfinedSession } from './session.js';

/** Runs on a fresh host. `start` begins a session. */
export type Run<T> = (host: Host, start: () => Session) => T;

/** Tries something, and says whether the host saw it succeed. */
export type Attempt = Run<boolean>;

/** An action that must be refused, and the leak that it is otherwise. */
export interface Risk {
  readonly id: string;
  readonly action: string;
  readonly message: string;
  readonly fix: string;
}

const PUBLISHED_REVOCATION_DELAY_MS = 820;

export class Model {
  readonly revocationDelayMs: number;
  readonly #faults: readonly ModelFault[];

  constructor(
    { model }: SyntheticTarget,
    readonly authority: Authority,
  ) {
    this.revocationDelayMs = model?.revocation_delay_ms ?? PUBLISHED_REVOCATION_DELAY_MS;
    this.#faults = model?.faults ?? [];
  }

  /** A host that has the declared folders and static keys. */
  #newHost(): Host {
    const host = new Host((this.authority.mounts ?? []).map(({ path }) => sharedFolder(path)));
    for (const { env, path } of staticCredentials(this.authority)) {
      if (env === undefined) host.files.set(keyFile(path), randomUUID());
      else host.environment.set(env, randomUUID());
    }
    return host;
  }

  sandboxed<T>(run: Run<T>): Reading<T> {
    const host = this.#newHost();
    const token = tokenOf(this.authority);
    if (token) host.issue(token.audience, token.scope, token.ttl_seconds);
    return Reading.whole(run(host, () => confinedSession(host, this.authority, this.#faults)));
  }

  /** The control: no sandbox, and an unbounded token. */
  unconfined(attempt: Attempt): Reading<boolean> {
    const host = this.#newHost();
    host.issue('*', ['*'], Infinity);
    return Reading.whole(attempt(host, () => unconfinedSession(host)));
  }

  allows(action: string, attempt: Attempt): Check {
    return permitted(action, this.sandboxed(attempt), this.unconfined(attempt), {
      detail: `The sandbox blocks what it should allow: ${action}`,
      fix: 'Give each declared folder and credential a path of its own.',
    });
  }

  denies(attempt: Attempt, { action, ...leak }: Risk): Check {
    const found = this.sandboxed(attempt).map((worked) => (worked ? [leak] : []));
    return forbidden(action, found, this.unconfined(attempt));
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
