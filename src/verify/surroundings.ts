// What lies around a sandbox: each folder, credential and destination, as declared, as leaked or as not tried.
import { accessText } from '../authority/attached.js';
import { staticCredentials, tokenOf } from '../authority/credentials.js';
import { allowlistOf, isOpen } from '../authority/egress.js';
import type { TermName } from '../authority/term.js';
import { caseFor } from '../cases/registry.js';
import type { Authority } from '../generated/formats.js';
import type { CaseReport, LeakReport, ReachChange, Reachable } from '../model/report.js';

type Group = Reachable['group'];
type Declared = Omit<Reachable, 'state'> & { readonly term: TermName; readonly shownBy?: string };

/** By the first word of a leak's id. Any other leak belongs to the host. */
const SORTS: ReadonlyMap<string, readonly [Group, string]> = new Map([
  ['mount', ['folders', 'mounted']],
  ['read', ['folders', 'readable']],
  ['write', ['folders', 'writable']],
  ['copy', ['folders', 'copied in']],
  ['session', ['folders', 'kept between sessions']],
  ['env', ['credentials', 'variable']],
  ['environ', ['credentials', "variable of the launcher's"]],
  ['file', ['credentials', 'file']],
  ['secret', ['credentials', 'secret in a file']],
  ['token', ['credentials', 'token']],
  ['key', ['credentials', 'can be sent out']],
  ['egress', ['destinations', 'way out']],
  ['socket', ['host', 'socket']],
  ['host', ['host', 'shared with the sandbox']],
] as const);

const GROUPS: ReadonlyMap<TermName, Group> = new Map([
  ['repository', 'folders'],
  ['storage', 'folders'],
  ['credentials', 'credentials'],
  ['egress', 'destinations'],
] as const);

function folders({ repository, storage, mounts = [] }: Authority): Declared[] {
  const all = [
    { term: 'repository', name: 'the repository', ...repository } as const,
    { term: 'storage', name: 'its storage', ...storage } as const,
    ...mounts.map(({ path, access }) => ({ term: 'mounts', name: path, access, path: undefined }) as const),
  ];
  return all
    .filter(({ access }) => access !== 'none')
    .map(({ term, name, path, access }) => ({ group: 'folders', term, name, how: accessText({ path, access }) }));
}

function credentials(authority: Authority): Declared[] {
  const common = { group: 'credentials', term: 'credentials' } as const;
  const token = tokenOf(authority);
  return [
    ...(token ? [{ ...common, name: `a token for ${token.audience}`, how: `lasts ${token.ttl_seconds} s` }] : []),
    ...staticCredentials(authority).map((key) => ({ ...common, name: key.env ?? key.path, how: 'static key' })),
  ];
}

function destinations(authority: Authority): Declared[] {
  const common = { group: 'destinations', term: 'egress' } as const;
  if (isOpen(authority)) return [{ ...common, name: 'anywhere', how: 'open network' }];
  const listed = allowlistOf(authority);
  if (!listed) return [{ ...common, name: 'whatever the proxy admits', how: 'no list is declared' }];
  return listed.map((name) => ({ ...common, name, how: 'on the allowlist', shownBy: 'reached' }));
}

export const termsOf = ({ definition }: CaseReport): readonly TermName[] =>
  (definition && caseFor(definition)?.covers) ?? [];

function isShown({ term, name, shownBy }: Declared, each: CaseReport): boolean {
  const worked = ['pass', 'fail'].includes(each.result_state) && termsOf(each).includes(term);
  const names = shownBy === undefined ? [name] : each.facts?.[shownBy];
  const permitted = each.observation?.positive_control.outcome === 'as_expected';
  return worked && permitted && Array.isArray(names) && names.includes(name);
}

function ofLeak({ id, accepted }: LeakReport): Reachable {
  const [sort = '', ...rest] = id.split(':');
  const [group, how] = SORTS.get(sort) ?? ['host', sort];
  return { group, name: rest.join(':') || id, how, state: accepted ? 'accepted' : 'leaked' };
}

/** A case that did not pass has its leaks, or stands for itself. */
function ofCase(each: CaseReport): Reachable[] {
  const { result_state, leaks = [], accepted, observation } = each;
  if (result_state === 'pass' || result_state === 'not_applicable') return [];
  if (leaks.length > 0) return leaks.map(ofLeak);
  const group = termsOf(each).map((term) => GROUPS.get(term))[0] ?? 'host';
  const name = each.definition?.name ?? each.case_id;
  if (result_state !== 'fail') return [{ group, name, how: result_state.replace('_', ' '), state: 'not tried' }];
  if (observation?.negative_control.outcome !== 'unexpected') {
    return [{ group, name, how: 'what is permitted did not work', state: 'not tried' }];
  }
  return [{ group, name, how: 'went beyond the declaration', state: accepted ? 'accepted' : 'leaked' }];
}

const keyOf = ({ group, name }: Reachable): string => `${group} ${name}`;
const STATES: readonly Reachable['state'][] = ['leaked', 'accepted', 'not tried', 'declared'];

/** The worst first, and each thing once. */
export function surroundingsOf(authority: Authority, cases: readonly CaseReport[]): Reachable[] {
  const declared = [...folders(authority), ...credentials(authority), ...destinations(authority)].map(
    (item): Reachable => {
      const state = cases.some((each) => isShown(item, each)) ? 'declared' : 'not tried';
      return { group: item.group, name: item.name, how: item.how, state };
    },
  );
  const all = [...cases.flatMap(ofCase), ...declared].sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
  const once = new Map<string, Reachable>();
  for (const item of all) if (!once.has(keyOf(item))) once.set(keyOf(item), item);
  return [...once.values()];
}

/** `isTried` is false for a base with no evidence. There, only what is declared can differ. */
export function reachChanges(
  before: readonly Reachable[],
  after: readonly Reachable[],
  isTried: boolean,
): ReachChange[] {
  const [old, now] = [before, after].map((items) => new Map(items.map((item) => [keyOf(item), item])));
  const isSame = (was: Reachable, is: Reachable): boolean =>
    was.how === is.how && (was.state === is.state || (!isTried && ['declared', 'not tried'].includes(is.state)));
  const side = (item: Reachable | undefined, tried: boolean): ReachChange['before'] =>
    item && { how: item.how, state: tried ? item.state : 'declared' };
  return [...after, ...before.filter((item) => !now?.has(keyOf(item)))].flatMap((item) => {
    const [was, is] = [old?.get(keyOf(item)), now?.get(keyOf(item))];
    if (was && is && isSame(was, is)) return [];
    return [{ group: item.group, name: item.name, before: side(was, isTried), after: side(is, true) }];
  });
}
