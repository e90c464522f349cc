// What a Pod is given of its node.
import type { Trouble } from '../../lab/reading.js';
import type { DataPath } from '../../model/finding.js';
import { needsOfRealPath, needsOfSetting, type Setting } from '../containers/needs.js';
import { type Mapping, textsOf } from '../containers/values.js';
import type { Need, Place } from '../scanner.js';
import { listAt, textAt, valueAt } from './objects.js';
import { allContainers, type Seat, type Workload } from './workloads.js';

const SHARING = Object.entries({ hostNetwork: 'network_mode', hostPID: 'pid', hostIPC: 'ipc' });
/** A socket works even where it is mounted read-only. */
const HOLDS_SOCKETS = /^\/(var\/?)?$|^(\/var)?\/run(\/|$)|\.sock$|^\/var\/lib(\/kubelet)?\/?$/;

/** A setting under the name that a Compose service has for it, and its path in the Pod's spec. */
export type PodSetting = readonly [Setting, DataPath];

/** kubectl also takes yes and on for true. */
export const isOn = (value: unknown): boolean => value === true || /^(y|yes|on)$/i.test(textsOf(value).join());

export function sharingOf(spec: Mapping): PodSetting[] {
  return SHARING.flatMap(([key, name]): PodSetting[] => (isOn(spec[key]) ? [[[name, 'host'], [key]]] : []));
}

/** `path` leads to the container. */
export function privilegesOf(container: Mapping, path: DataPath): PodSetting[] {
  const at = (...rest: DataPath): DataPath => [...path, 'securityContext', ...rest];
  const added = textsOf(valueAt(container, 'securityContext', 'capabilities', 'add'));
  const privileged: PodSetting = [['privileged', 'true'], at('privileged')];
  return [
    ...(isOn(valueAt(container, 'securityContext', 'privileged')) ? [privileged] : []),
    ...added.map((name): PodSetting => [['cap_add', name], at('capabilities', 'add')]),
  ];
}

/** Each needs a yes in a scan. */
export function needsOfPod(spec: Mapping, at?: (...path: DataPath) => Place): Need[] {
  const settings = ['initContainers', 'containers'].flatMap((key) =>
    listAt(spec, key).flatMap((container, index) => privilegesOf(container, [key, index])),
  );
  const placed = (needs: readonly Need[], path: DataPath): Need[] =>
    needs.map(({ what }) => ({ what, place: at?.(...path) }));
  return [
    ...[...sharingOf(spec), ...settings].flatMap(([setting, path]) => placed(needsOfSetting(setting), path)),
    ...listAt(spec, 'volumes').flatMap((volume, index) => {
      const path = textAt(volume, 'hostPath', 'path');
      return path === '' ? [] : placed(needsOfRealPath(path), ['volumes', index, 'hostPath']);
    }),
  ];
}

export function hazardsOfContainer(container: Mapping, spec: Mapping): Trouble[] {
  const paths = listAt(container, 'volumeMounts').flatMap(({ name, readOnly }) => {
    const path = textAt(
      listAt(spec, 'volumes').find((volume) => volume.name === name),
      'hostPath',
      'path',
    );
    return path !== '' && (readOnly !== true || HOLDS_SOCKETS.test(path)) ? [path] : [];
  });
  const needs = [
    ...[...sharingOf(spec), ...privilegesOf(container, [])].flatMap(([setting]) => needsOfSetting(setting)),
    ...paths.flatMap(needsOfRealPath),
  ];
  return needs.map(({ what }) => ({
    detail: `The container ${textAt(container, 'name')} runs its own program and ${what}, so it could change real things.`,
    fix: 'Take that away.',
  }));
}

/** With any of these, the agent's container runs only the probes. So only the others, and its postStart, are reasons not to start. */
export function hazardsOf({ workload, container }: Seat, neighbours: readonly Workload[]): Trouble[] {
  const runsItsOwn = (one: Mapping): boolean =>
    one !== container || valueAt(one, 'lifecycle', 'postStart') !== undefined;
  return [workload, ...neighbours].flatMap(({ spec }) =>
    allContainers(spec)
      .filter(runsItsOwn)
      .flatMap((one) => hazardsOfContainer(one, spec)),
  );
}
