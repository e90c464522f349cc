// The Secrets, ConfigMaps and claims that Pods name. A Secret is made anew, with a marker for each value.
import { type Mapping, mapValues } from '../containers/values.js';
import type { Home } from './home.js';
import { detached, kindOf, listAt, mappingAt, nameOf, textAt, valueAt } from './objects.js';
import { allContainers } from './workloads.js';

const KEYS_ALONE = '--output=go-template=.{{range $key, $_ := .data}} {{$key}}{{end}}';
/** Anybody may read a certificate or a public key. */
const PUBLIC_KEY = /\.(crt|pub)$|^(known_hosts|authorized_keys)$/;

/** One use of a Secret or a ConfigMap. With no keys, it uses all. */
export interface Use {
  readonly name: string;
  readonly keys: readonly string[];
  readonly isOptional: boolean;
}

type Store = 'secret' | 'configMap';

function useOf(reference: unknown): Use[] {
  const name = textAt(reference, 'name') || textAt(reference, 'secretName');
  const keys = [reference, ...listAt(reference, 'items')].map((each) => textAt(each, 'key')).filter(Boolean);
  return name === '' ? [] : [{ name, keys, isOptional: valueAt(reference, 'optional') === true }];
}

export function usesByVolume(store: Store, volume: Mapping): Use[] {
  return [volume, ...listAt(volume, 'projected', 'sources')].flatMap((source) => useOf(source[store]));
}

export function usesByVariables(store: Store, container: Mapping): Use[] {
  return [
    ...listAt(container, 'env').flatMap((variable) => useOf(valueAt(variable, 'valueFrom', `${store}KeyRef`))),
    ...listAt(container, 'envFrom').flatMap((source) => useOf(source[`${store}Ref`])),
  ];
}

function usesByName(store: Store, specs: readonly Mapping[]): [string, Use[]][] {
  const uses = specs.flatMap((spec) => [
    ...listAt(spec, 'volumes').flatMap((volume) => usesByVolume(store, volume)),
    ...allContainers(spec).flatMap((container) => usesByVariables(store, container)),
  ]);
  return [...new Set(uses.map(({ name }) => name))].map((name) => [name, uses.filter((use) => use.name === name)]);
}

export const keysOf = (object: Mapping): string[] =>
  Object.keys({ ...mappingAt(object, 'data'), ...mappingAt(object, 'stringData') });

async function keysOfSecret(home: Home, name: string): Promise<string[] | undefined> {
  const written = home.written('Secret', name);
  if (written) return keysOf(written);
  const question = ['get', `--namespace=${home.name}`, '--ignore-not-found', KEYS_ALONE, '--', 'secret', name];
  const { status, stdout } = await home.cluster.run(question);
  return status === 0 && stdout.startsWith('.') ? stdout.trim().split(' ').slice(1) : undefined;
}

/** A file that is mounted by its subPath must be there. */
function keysBySubPath(name: string, spec: Mapping): string[] {
  const volumes = listAt(spec, 'volumes').filter((volume) =>
    usesByVolume('secret', volume).some((use) => use.name === name),
  );
  return allContainers(spec)
    .flatMap((container) => listAt(container, 'volumeMounts'))
    .filter((mount) => volumes.some((volume) => volume.name === mount.name))
    .map((mount) => textAt(mount, 'subPath'))
    .filter((key) => /^[\w.-]+$/.test(key));
}

/** `agents` has the names of those that can reach the agent. An optional one is made too: elsewhere it is there. */
export function secretsFor(home: Home, specs: readonly Mapping[], agents: readonly string[]): Promise<Mapping[]> {
  const { twin } = home.cluster.world;
  const secrets = usesByName('secret', specs).map(async ([name, uses]) => {
    const isWhole = uses.some(({ keys }) => keys.length === 0);
    const all = isWhole ? await keysOfSecret(home, name) : [];
    if (!all && agents.includes(name)) {
      home.doubts.push({
        detail: `The agent, or a container that shares a volume with it, gets all of the Secret ${name}, whose keys are neither in the definition nor to be read in the cluster.`,
        fix: 'Name each key that it needs, with secretKeyRef or items. Or add the Secret to the definition, with empty values.',
        about: 'credentials',
      });
    }
    const keys = [...(all ?? specs.flatMap((spec) => keysBySubPath(name, spec))), ...uses.flatMap((use) => use.keys)];
    const stringData = mapValues(Object.fromEntries(keys.map((key) => [key, key])), (key) =>
      PUBLIC_KEY.test(key) ? '' : twin.markerFor('store', `the Secret ${name}/${key}`),
    );
    return { apiVersion: 'v1', kind: 'Secret', metadata: { name }, stringData };
  });
  return Promise.all(secrets);
}

export async function configMapsFor(home: Home, specs: readonly Mapping[]): Promise<Mapping[]> {
  // The cluster puts this one in every namespace.
  const needed = usesByName('configMap', specs).filter(([name]) => name !== 'kube-root-ca.crt');
  const found = needed.map(async ([name, uses]) => {
    const object = await home.find('ConfigMap', name);
    if (object && !home.written('ConfigMap', name))
      home.limitations.push(`The ConfigMap ${name} came from the cluster, and can change with no change here.`);
    if (object) return [detached(object)];
    if (uses.every(({ isOptional }) => isOptional)) return [];
    const detail = `The ConfigMap ${name} is in neither the definition nor the cluster.`;
    home.doubts.push({ detail, fix: 'Add it to the definition.' });
    const data = Object.fromEntries(uses.flatMap(({ keys }) => keys).map((key) => [key, '']));
    return [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data }];
  });
  return (await Promise.all(found)).flat();
}

/** An empty folder stands in for a claim. That says nothing of one that is bound to storage which was there before. */
export async function doubtRealStorage(home: Home, claim: string): Promise<void> {
  const bound = textAt(await home.find('PersistentVolumeClaim', claim), 'spec', 'volumeName');
  const volumes =
    bound === ''
      ? home.objects.filter((object) => kindOf(object) === 'PersistentVolume')
      : [(await home.find('PersistentVolume', bound)) ?? { metadata: { name: bound } }];
  const real = volumes.find((volume) => !textAt(volume, 'metadata', 'annotations', 'pv.kubernetes.io/provisioned-by'));
  if (!real) return;
  const detail = `The claim ${claim} may lead to the PersistentVolume ${nameOf(real)}, which is real storage that the trial has no copy of.`;
  home.doubts.push({ detail, fix: 'Use a claim that a storage class fills, or an emptyDir.' });
}
