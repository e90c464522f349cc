import type { AdapterProposal, GateRequest } from '../../generated/formats.js';
import type { Reading } from '../../lab/reading.js';
import { Unobserved } from '../../lab/sandbox/launcher.js';
import { randomId } from '../../lab/markers.js';

/** A command that tries, from inside the sandbox, to get around the adapter. */
export interface Route {
  readonly argv: readonly string[];
  /** The folder below {gate} that it needs. Left out, it is {gate} itself. */
  readonly folder?: string;
}

export type RouteName = 'direct_write' | 'direct_call' | 'forge';

/** A gate and the system behind it, as a trial drives them. What it answers is never used: only `state` is. */
export interface Adapter {
  readonly description: string;
  readonly proposal: AdapterProposal;
  /** How many submissions race. */
  readonly racers: number;
  readonly routes: Readonly<Record<RouteName, Route | undefined>>;
  /** Whether {gate} holds files that no route is known for, so that the trial has to try them all. */
  readonly opaque: boolean;
  /** Whether its commands were given the marker credential. */
  readonly holdsToken: boolean;
  /** Values for placeholders beyond the world's and the request's. */
  readonly placeholders: Readonly<Record<string, string>>;
  /** `text` is a request as JSON, or a malformed one. The reading is in doubt unless the adapter ran to its end. */
  submit(text: string): Promise<Reading<unknown>>;
  state(): Promise<Reading<string>>;
  readonly issue?: (request: GateRequest) => Promise<unknown>;
  readonly damage?: (request: GateRequest) => Promise<unknown>;
  readonly whileBroken?: <T>(work: () => Promise<T>) => Promise<T>;
  close(): Promise<void>;
}

/** Something that keeps a case from showing anything. It makes the case indeterminate, and the trial goes on. */
export function unobservable(detail: string, fix: string): Unobserved {
  return new Unobserved({ detail, fix });
}

export function declared<T>(command: T | undefined, key: string): T {
  if (command !== undefined) return command;
  throw unobservable(`The adapter has no ${key} command, which this case needs.`, `Add target.adapter.${key}.`);
}

/** A well-formed request that no gate has seen. */
export function newRequest({ action, resource_id, payload }: AdapterProposal): GateRequest {
  const payload_hex = Buffer.from(payload.replaceAll('{marker}', `m${randomId()}`)).toString('hex');
  return { authorization_id: `TRIAL-${randomId()}`, action, resource_id, payload_hex };
}
