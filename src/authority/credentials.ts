import type { Authority, Credential, ListedCredential } from '../generated/formats.js';
import type { Fault } from '../input/fault.js';
import { canonicalJson } from '../model/canonical-json.js';
import { byCodeUnit, quote } from '../model/text.js';
import { defineTerm } from './term.js';
import { faultAt, insidePathFaults, isWithin, sortedSet } from './values.js';

/** A key that does not expire: in a variable, or in a file or folder as seen inside. */
export type StaticCredential =
  { readonly env: string; readonly path?: undefined } | { readonly path: string; readonly env?: undefined };

type Declared = Pick<Authority, 'credentials'>;

const TOKEN_KEYS = ['audience', 'scope', 'ttl_seconds'] as const;

function entriesOf({ credentials }: Declared): ListedCredential[] {
  return credentials === 'none' ? [] : [credentials].flat();
}

function isToken(entry: ListedCredential): entry is Credential {
  return TOKEN_KEYS.every((key) => entry[key] !== undefined);
}

/** The one short-lived token, whether it stands alone or in a list. */
export function tokenOf(authority: Declared): Credential | undefined {
  return entriesOf(authority).find(isToken);
}

export function staticCredentials(authority: Declared): StaticCredential[] {
  return entriesOf(authority).flatMap((entry): StaticCredential[] => {
    if (entry.env !== undefined) return [{ env: entry.env }];
    return entry.path === undefined || isToken(entry) ? [] : [{ path: entry.path }];
  });
}

function sealedCredentials({ credentials }: Declared): Authority['credentials'] {
  if (credentials === 'none') return credentials;
  if (!Array.isArray(credentials)) return { ...credentials, scope: sortedSet(credentials.scope) };
  const entries = credentials.map((entry) => ({ ...entry, scope: entry.scope && sortedSet(entry.scope) }));
  const distinct = new Map(entries.map((entry) => [canonicalJson(entry), entry]));
  return [...distinct].sort(([a], [b]) => byCodeUnit(a, b)).map(([, entry]) => entry);
}

function entryText(entry: ListedCredential): string {
  if (!isToken(entry)) return `a static key in ${entry.env ?? entry.path ?? ''}`;
  return `one token for ${entry.audience}, scope ${entry.scope.join(' ') || 'none'}, ${entry.ttl_seconds} s`;
}

function tokenExceeds(a: Credential | undefined, b: Credential | undefined): boolean {
  if (!a || !b) return a !== undefined;
  const otherAudience = a.audience !== b.audience && b.audience !== '*';
  const otherScope = a.scope.some((scope) => !b.scope.includes(scope)) && !b.scope.includes('*');
  return otherAudience || otherScope || a.ttl_seconds > b.ttl_seconds;
}

function includes(held: StaticCredential, { env, path }: StaticCredential): boolean {
  return path === undefined ? held.env === env : held.path !== undefined && isWithin(path, held.path);
}

function credentialsExceed(a: Declared, b: Declared): boolean {
  const isNew = (key: StaticCredential): boolean => !staticCredentials(b).some((held) => includes(held, key));
  return tokenExceeds(tokenOf(a), tokenOf(b)) || staticCredentials(a).some(isNew);
}

function entryFaults(entry: ListedCredential, index: number, entries: readonly ListedCredential[]): Fault[] {
  const at = ['credentials', index];
  const missing = TOKEN_KEYS.filter((key) => entry[key] === undefined);
  const isStatic = missing.length === TOKEN_KEYS.length;
  if (entry.env !== undefined) {
    if (isStatic && entry.path === undefined) return [];
    const fix = 'Give each variable, file and token an entry of its own. A token lies in a file.';
    return [faultAt(at, `The entry of the variable ${entry.env} has other keys too.`, fix)];
  }
  if (!isStatic && missing.length > 0) {
    const fix = `Add ${missing.join(' and ')}. For a static key, write only its path.`;
    return [faultAt(at, `A token has no ${missing.join(' and no ')}.`, fix)];
  }
  if (!isStatic && entries.findIndex(isToken) < index) {
    return [faultAt(at, 'A trial can issue only one token.', 'Keep one, and declare the others by path alone.')];
  }
  if (entry.path === undefined) {
    return isStatic ? [faultAt(at, 'A credential says nothing of where it is.', 'Give it env or path.')] : [];
  }
  if (!/[*?]/.test(entry.path)) return insidePathFaults([...at, 'path'], entry.path);
  return [faultAt([...at, 'path'], `${quote(entry.path)} is a pattern.`, 'Name the file, or its folder.')];
}

export const CREDENTIALS = defineTerm({
  of: entriesOf,
  required: true,
  keys: ['env', 'path', ...TOKEN_KEYS],
  sealed: (authority) => ({ credentials: sealedCredentials(authority) }),
  text: (entries) => entries.map(entryText).join('; ') || 'none',
  exceeds: (a, b) => credentialsExceed({ credentials: a }, { credentials: b }),
  claims: () => true,
  faults: ({ credentials }) => (Array.isArray(credentials) ? credentials.flatMap(entryFaults) : []),
});
