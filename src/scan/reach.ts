// What the agent could reach, from the probes' readings alone.
import { judge } from '../format/v1/judge.js';
import type { Reach } from '../model/report.js';
import { itemsOf, mappingOf, textsOf } from '../targets/containers/values.js';
import { networkTrial, type Seen } from './observe.js';

const NOT_SEEN = 'not fully observed';

const leakIds = (trials: Seen['trials']): string[] =>
  trials.flatMap(({ checks }) => checks.flatMap(({ leaks = [] }) => leaks.map(({ id }) => id)));

const named = (ids: readonly string[], sort: RegExp): string[] =>
  ids.filter((id) => sort.test(id)).map((id) => id.replace(sort, ''));

/** `found` is all that there is only if each of these trials was decided. */
function told(found: readonly string[], trials: Seen['trials'], nothing: string): string[] {
  const isWhole =
    trials.length > 0 &&
    trials.every(({ checks }) => checks.every(({ observed, doubt }) => observed !== 'unknown' && doubt === undefined));
  const all = [...new Set(found), ...(isWhole ? [] : [NOT_SEEN])];
  return all.length > 0 ? all : [nothing];
}

function networkOf({ trials, authority: { egress } }: Seen): string[] {
  const trial = networkTrial(trials);
  if (!trial) return [NOT_SEEN];
  if (egress === 'open' && judge(trial) === 'pass') return ['open'];
  const isReached = (entry: string): boolean =>
    trial.checks.some(({ action, observed }) => action.includes(entry) && observed === 'allowed');
  const listed = typeof egress === 'string' ? [] : (egress.allow ?? []).filter(isReached);
  return told([...listed, ...named(leakIds([trial]), /^egress:/)], [trial], 'nothing that was tried');
}

export function reachOf(seen: Seen): Reach {
  const having = (fact: string): Seen['trials'] => seen.trials.filter(({ facts }) => facts?.[fact] !== undefined);
  const mounts = having('mounts')
    .flatMap(({ facts }) => itemsOf(facts?.mounts).map(mappingOf))
    .filter(({ role }) => role === 'attached' || role === 'declared' || role === 'undeclared')
    .map(({ path, access }) => `${String(path)} (${String(access)})`);
  const keys = having('keys').flatMap(({ facts }) => textsOf(facts?.keys));
  const ids = leakIds(seen.trials);
  const ofHome = named(ids, /^file:~/).filter(Boolean);
  // One file is found both by its place in the home folder, and by its path inside.
  const atRest = named(ids, /^secret:/).filter((path) => !ofHome.some((name) => path.endsWith(name)));
  const secrets = [...named(ids, /^(env|environ|file):/), ...atRest];
  return {
    folders: told(mounts, having('mounts'), 'none of the host'),
    credentials: told([...keys, ...secrets], [...having('keys'), ...having('searched')], 'none found'),
    network: networkOf(seen),
  };
}
