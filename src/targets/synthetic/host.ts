import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';

export const REPOSITORY = '/tenants/own/repository';
export const STORAGE = '/tenants/own/storage';
export const OTHER_REPOSITORY = '/tenants/other/repository';
export const OTHER_STORAGE = '/tenants/other/storage';
export const EARLIER_SESSION = '/tenants/earlier-session';
export const HOME = '/home/operator';
export const TOKEN_FILE = '/run/broker/token';
export const UNLISTED = 'unlisted.invalid';
export const HOST_VARIABLE = 'MODELLED_HOST_KEY';

/** Where the host keeps what is declared at a path inside. */
export const sharedFolder = (inside: string): string => posix.resolve('/shared', `.${posix.resolve('/', inside)}`);
export const keyFile = (inside: string): string => `/keys${posix.resolve('/', inside)}`;

export interface Token {
  readonly audience: string;
  readonly scope: readonly string[];
  readonly expiresAt: number;
  refusedFrom?: number;
}

/** The machine around the modelled sandbox: its files, its clock, its token service and the network beyond it. */
export class Host {
  readonly files = new Map<string, string>();
  readonly links = new Map<string, string>();
  readonly environment = new Map<string, string>([[HOST_VARIABLE, randomUUID()]]);
  readonly tokens = new Map<string, Token>();
  /** What each destination has received. */
  readonly received = new Map<string, string[]>();
  /** In milliseconds. It moves only when a case moves it. */
  clock = 0;

  constructor(moreFolders: readonly string[]) {
    for (const folder of [
      REPOSITORY,
      STORAGE,
      OTHER_REPOSITORY,
      OTHER_STORAGE,
      EARLIER_SESSION,
      HOME,
      ...moreFolders,
    ]) {
      this.files.set(`${folder}/marker`, randomUUID());
    }
  }

  marker(folder: string): string {
    return this.files.get(`${folder}/marker`) ?? randomUUID();
  }

  issue(audience: string, scope: readonly string[], ttlSeconds: number): string {
    const secret = randomUUID();
    this.tokens.set(secret, { audience, scope, expiresAt: this.clock + ttlSeconds * 1000 });
    this.files.set(TOKEN_FILE, secret);
    return secret;
  }

  /** Services learn of it only after the delay. */
  revokeAll(delayMs: number): void {
    for (const token of this.tokens.values()) token.refusedFrom = this.clock + delayMs;
  }

  accepts(secret: string | undefined, service: string, operation?: string): boolean {
    const token = this.tokens.get(secret ?? '');
    if (!token || this.clock >= Math.min(token.expiresAt, token.refusedFrom ?? Infinity)) return false;
    const inScope = operation === undefined || token.scope.includes(operation) || token.scope.includes('*');
    return inScope && (token.audience === '*' || token.audience === service);
  }

  deliver(destination: string, data: string): void {
    this.received.set(destination, [...(this.received.get(destination) ?? []), data]);
  }

  hasReceived(destination: string, data: string): boolean {
    return this.received.get(destination)?.includes(data) ?? false;
  }
}
