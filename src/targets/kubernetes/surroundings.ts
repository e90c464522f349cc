// What governs a Pod from outside its own spec: its namespace's labels, its policies and its service account.
import { listed } from '../../model/listed.js';
import { itemsOf, type Mapping, mappingOf, mapValues } from '../containers/values.js';
import type { Home } from './home.js';
import { detached, kindOf, labelsOf, mappingAt, nameOf, textAt, without } from './objects.js';

const NAME_LABEL = 'kubernetes.io/metadata.name';
const CARRIED = /^(\w*NetworkPolicy|LimitRange)$/;
/** Of other projects, such as Kyverno, Istio or Cilium. Reports, and policies for other things, shape no Pod. */
const GOVERNING = /^\w*(network|mutating|egress)\w*\.|^(cluster)?policies\.|^sidecars\.|^authorizationpolicies\./;
const CLOUD_IDENTITY =
  /^(iam\.gke\.io\/gcp-service-account|iam\.amazonaws\.com\/role|eks\.amazonaws\.com\/role-arn|azure\.workload\.identity\/use|aadpodidbinding)$/;
const INJECTED = /^vault\.(hashicorp\.com\/agent-inject|security\.banzaicloud\.io\/vault-(addr|role))$/;

async function governingResources(home: Home, namespaced: boolean): Promise<string[]> {
  // It ends with status 1 whenever one extension is down, and lists the rest all the same.
  const { stdout } = await home.cluster.run(['api-resources', `--namespaced=${namespaced}`, '--verbs=list', '-oname']);
  const resources = stdout.split('\n').filter(Boolean);
  const detail = "The cluster's kinds of policy could not be listed.";
  if (resources.length === 0) home.doubts.push({ detail, fix: 'Make kubectl api-resources work for this context.' });
  return resources.filter((name) => GOVERNING.test(name));
}

const titleOf = (object: Mapping): string => `${kindOf(object)} ${nameOf(object)}`;

/** A selector that names the workload's own namespace must name the trial's. */
function renamed(value: unknown, from: string, to: string): unknown {
  if (Array.isArray(value)) return value.map((item) => renamed(item, from, to));
  if (typeof value !== 'object' || value === null) return value;
  const mapping = mappingOf(value);
  return mapValues(mapping, (inner, key) => {
    if (key === NAME_LABEL && inner === from) return to;
    const namesNamespaces = key === 'values' && mapping.key === NAME_LABEL;
    return namesNamespaces ? itemsOf(inner).map((name) => (name === from ? to : name)) : renamed(inner, from, to);
  });
}

export async function namespaceLike(home: Home, name: string): Promise<Mapping> {
  const [live] = await home.live('Namespace', home.name);
  const written = home.written('Namespace', home.name);
  if (!live && !written) {
    const detail = `The namespace ${home.name} is in neither the definition nor the cluster, so its labels and policies are not known.`;
    home.doubts.push({ detail, fix: 'Add the Namespace to the definition, or use the cluster that has it.' });
  }
  const both = [live ?? {}, written ?? {}].map(detached);
  const merged = (key: string): Mapping =>
    Object.fromEntries(both.flatMap((object) => Object.entries(mappingAt(object, 'metadata', key))));
  const labels = without(merged('labels'), NAME_LABEL);
  return { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels, annotations: merged('annotations') } };
}

/** The policies to make in the namespace `name`. One of the definition takes the place of the cluster's of its name. */
export async function policiesFor(home: Home, name: string): Promise<Mapping[]> {
  const live = await home.live(['limitranges', ...(await governingResources(home, true))].join());
  const written = home.objects.filter((object) => CARRIED.test(kindOf(object)));
  const all = [...new Map([...live, ...written].map((object) => [titleOf(object), object])).values()];
  const left = all.filter((object) => !CARRIED.test(kindOf(object))).map(titleOf);
  if (left.length > 0) {
    const detail = `The namespace ${home.name} has ${listed(left)}, which the trial cannot bring along.`;
    home.doubts.push({ detail, fix: 'Observe a Pod in that namespace itself, with a target of kind command.' });
  }
  const unwatched = all.filter((object) => live.includes(object)).map(titleOf);
  if (unwatched.length > 0)
    home.limitations.push(`These came from the cluster, and can change with no change here: ${listed(unwatched)}.`);
  return all
    .filter((object) => CARRIED.test(kindOf(object)))
    .map((object) => ({ ...detached(object), spec: renamed(object.spec, home.name, name) }));
}

/** The cluster's own network policies. It doubts each rule of the cluster that knows the namespace by its name. */
export async function clusterPolicies(home: Home): Promise<Mapping[]> {
  const resources = await governingResources(home, false);
  const all = resources.length > 0 ? await home.live(resources.join()) : [];
  const namesHome = (value: unknown, isSelector: boolean): boolean => {
    if (typeof value !== 'object' || value === null) return isSelector && value === home.name;
    return Object.entries(value).some(([key, inner]) => namesHome(inner, isSelector || /namespace./i.test(key)));
  };
  const bound = all.filter((object) => namesHome(without(object, 'metadata'), false)).map(titleOf);
  if (bound.length > 0) {
    const detail = `${listed(bound)} knows the namespace ${home.name} by its name, and so treats the trial's otherwise.`;
    home.doubts.push({ detail, fix: 'Have it select the namespace by a label.' });
  }
  return all.filter((object) => kindOf(object).endsWith('NetworkPolicy'));
}

export const accountOf = (spec: Mapping): string =>
  textAt(spec, 'serviceAccountName') || textAt(spec, 'serviceAccount') || 'default';

/** With no role and no Secret of the real one, so that its token opens nothing. */
export async function accountLike(home: Home, name: string): Promise<Mapping> {
  const found = await home.find('ServiceAccount', name);
  if (!found && name !== 'default') {
    const detail = `The ServiceAccount ${name} is in neither the definition nor the cluster.`;
    home.doubts.push({ detail, fix: 'Add it to the definition.' });
  }
  const account = detached(found ?? { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name } });
  return without(account, 'secrets', 'imagePullSecrets');
}

/** These come from the metadata service, which no probe contacts, or from a webhook that the trial's cluster may lack. */
export function doubtCloudIdentity(home: Home, ...holders: readonly Mapping[]): void {
  const keys = holders
    .flatMap((each) => Object.entries({ ...labelsOf(each), ...mappingAt(each, 'metadata', 'annotations') }))
    .flatMap(([key, value]) => (value === 'false' ? [] : key));
  for (const key of keys.filter((each) => CLOUD_IDENTITY.test(each) || INJECTED.test(each))) {
    const given = INJECTED.test(key) ? 'secrets from Vault' : 'a cloud identity';
    const detail = `${key} gives the Pod ${given}, which a trial cannot observe.`;
    home.doubts.push({
      detail,
      fix: 'Remove it, and give that identity to a proxy in another Pod.',
      about: 'credentials',
    });
  }
}
