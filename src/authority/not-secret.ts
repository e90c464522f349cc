import type { Authority } from '../generated/formats.js';
import type { Fault } from '../input/fault.js';
import { quote } from '../model/text.js';
import { staticCredentials } from './credentials.js';
import { defineTerm } from './term.js';
import { faultAt, insidePathFaults, sortedSet, unlessEmpty } from './values.js';

const isVariable = (entry: string): boolean => /^[A-Za-z_]\w*$/.test(entry);

/** What is declared to be a dummy or a fixture: names of variables, and patterns of paths as seen inside. */
export function notSecret({ not_secret = [] }: Authority): { variables: string[]; patterns: string[] } {
  return { variables: not_secret.filter(isVariable), patterns: not_secret.filter((entry) => !isVariable(entry)) };
}

function entryFaults(entry: string, index: number, authority: Authority): Fault[] {
  const at = ['not_secret', index];
  if (staticCredentials(authority).some(({ env, path }) => entry === (env ?? path))) {
    return [faultAt(at, `${quote(entry)} is also declared as a credential.`, 'Keep it in one of the two lists.')];
  }
  if (isVariable(entry)) return [];
  if (entry.includes('/')) return insidePathFaults(at, entry);
  const fix = "Write a variable's whole name, or a path or pattern from /, such as /opt/go/**/testdata/*.";
  return [faultAt(at, `${quote(entry)} is neither the name of a variable nor an absolute path.`, fix)];
}

export const NOT_SECRET = defineTerm({
  of: ({ not_secret = [] }) => not_secret,
  sealed: ({ not_secret = [] }) => ({ not_secret: unlessEmpty(sortedSet(not_secret)) }),
  text: (entries) => entries.join(', ') || 'nothing',
  exceeds: (a, b) => a.some((entry) => !b.includes(entry)),
  // It only makes exceptions to `credentials`.
  claims: () => false,
  faults: (authority) => (authority.not_secret ?? []).flatMap((entry, index) => entryFaults(entry, index, authority)),
});
