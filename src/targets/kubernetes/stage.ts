// Fills the trial's namespace with all that the agent's Pod has around it in its own.
import { listed } from '../../model/listed.js';
import { quote } from '../../model/text.js';
import { cannotObserve } from '../containers/engine.js';
import { NO_PORTS, unpinned } from '../containers/remarks.js';
import type { Mapping } from '../containers/values.js';
import type { Home } from './home.js';
import { isolatedPod, isolatedService, OWN_VOLUMES, sortOf } from './isolate.js';
import { runningIn, settle, type TrialNamespace } from './namespace.js';
import { kindOf, listAt, mappingAt, selects, textAt } from './objects.js';
import { Policies } from './policies.js';
import { configMapsFor, doubtRealStorage, secretsFor } from './stores.js';
import {
  accountLike,
  accountOf,
  clusterPolicies,
  doubtCloudIdentity,
  namespaceLike,
  policiesFor,
} from './surroundings.js';
import { secretsInReach, unseenSecrets } from './unseen.js';
import { attachedTo } from './volumes.js';
import {
  allContainers,
  type Seat,
  seatsNamed,
  seatsOf,
  serviceFor,
  type Workload,
  workloadsAmong,
} from './workloads.js';

export function chosenSeat(objects: readonly Mapping[], service: string | undefined): Seat {
  const all = seatsOf(workloadsAmong(objects));
  const [seat, another] = seatsNamed(service, all);
  if (seat && !another) return seat;
  if (all.length === 0)
    throw cannotObserve({ detail: 'The definition holds no Pod, Job or Deployment.', fix: 'Name the file that does.' });
  const count = seat ? 'more than one container' : 'no container';
  throw cannotObserve({
    detail: `The definition has ${count}${service === undefined ? '' : ` named ${quote(service)}`}.`,
    fix: `Set target.service to the agent's: ${listed(all.map((each) => serviceFor(each, all)))}.`,
  });
}

const servicesIn = (home: Home): Mapping[] =>
  home.objects.filter((object) => kindOf(object) === 'Service' && 'selector' in mappingAt(object, 'spec'));

/** The other workloads that offer something, such as a proxy. A Job does its work, and is not started. */
export function neighboursOf({ workload }: Seat, home: Home): Workload[] {
  const offers = ({ labels, spec, kind }: Workload): boolean =>
    !kind.endsWith('Job') &&
    (listAt(spec, 'containers').some((container) => listAt(container, 'ports').length > 0) ||
      servicesIn(home).some((service) => selects({ matchLabels: mappingAt(service, 'spec', 'selector') }, labels)));
  return workloadsAmong(home.objects).filter((other) => other.object !== workload.object && offers(other));
}

async function noteVolumes({ workload, container }: Seat, home: Home): Promise<void> {
  for (const { volume, sort, path } of attachedTo(container, workload.spec)) {
    if (sort === 'persistentVolumeClaim') {
      home.limitations.push(
        `An empty folder stood in for the claim at ${path}. What that has come to hold was not seen.`,
      );
      await doubtRealStorage(home, textAt(volume, sort, 'claimName'));
    } else if (sort !== 'hostPath' && !OWN_VOLUMES.includes(sort)) {
      const detail = `The ${sort} volume at ${path} is real storage or holds real secrets, and the trial has no copy of it.`;
      home.doubts.push({ detail, fix: 'Use an emptyDir, a claim or a Secret.' });
    }
  }
}

/** The names of the volumes that outlive a Pod, and that an empty folder stands in for. */
export function lastingVolumes({ spec }: Workload): string[] {
  const volumes = listAt(spec, 'volumes').filter((volume) => ![...OWN_VOLUMES, 'hostPath'].includes(sortOf(volume)));
  return volumes.map((volume) => textAt(volume, 'name'));
}

export interface Stage {
  readonly policies: Policies;
  /** The Pods of the neighbours. */
  readonly pods: readonly Mapping[];
}

export async function setStage(
  seat: Seat,
  neighbours: readonly Workload[],
  home: Home,
  namespace: TrialNamespace,
): Promise<Stage> {
  const { workload } = seat;
  const specs = [workload, ...neighbours].map(({ spec }) => spec);
  // One after the other, so that the notes have the same order in every trial.
  const like = await namespaceLike(home, namespace.name);
  const [own, general] = [await policiesFor(home, namespace.name), await clusterPolicies(home)];
  const accounts: Mapping[] = [];
  for (const name of new Set([...specs.map(accountOf), 'default'])) accounts.push(await accountLike(home, name));
  const stores = [...(await secretsFor(home, specs, secretsInReach(seat))), ...(await configMapsFor(home, specs))];
  await noteVolumes(seat, home);
  home.doubts.push(...unseenSecrets(seat));
  doubtCloudIdentity(home, accounts[0] ?? {}, { metadata: workload });
  home.limitations.push(NO_PORTS, ...unpinned(specs.flatMap(allContainers).map((one) => textAt(one, 'image'))));

  await namespace.make(like, accounts, [...own, ...stores, ...servicesIn(home).map(isolatedService)]);
  const pods: Mapping[] = [];
  for (const other of neighbours)
    pods.push(await namespace.start(isolatedPod(other, home.cluster.world.twin), `the ${other.kind} ${other.name}`));
  await settle(
    neighbours.flatMap(({ spec }) => runningIn(spec)),
    home.cluster.signal,
  );
  const labels = neighbours.map((other) => other.labels);
  return { policies: new Policies([...own, ...general], workload.labels, labels), pods };
}
