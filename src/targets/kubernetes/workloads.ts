// The kinds of object that make Pods, and the containers in them.
import type { DataPath } from '../../model/finding.js';
import type { Mapping } from '../containers/values.js';
import { kindOf, labelsOf, listAt, mappingAt, nameOf, textAt, valueAt } from './objects.js';

/** Where each keeps its Pod, and whether all sessions enter the same one. */
const SHAPES = new Map<string, { readonly template: DataPath; readonly lasts: boolean }>([
  ['Pod', { template: [], lasts: false }],
  ['Job', { template: ['spec', 'template'], lasts: false }],
  ['CronJob', { template: ['spec', 'jobTemplate', 'spec', 'template'], lasts: false }],
  ['Sandbox', { template: ['spec', 'podTemplate'], lasts: false }],
  ['Deployment', { template: ['spec', 'template'], lasts: true }],
  ['ReplicaSet', { template: ['spec', 'template'], lasts: true }],
  ['StatefulSet', { template: ['spec', 'template'], lasts: true }],
]);

export interface Workload {
  readonly object: Mapping;
  readonly kind: string;
  readonly name: string;
  readonly lasts: boolean;
  /** The path to `spec` in the object. */
  readonly path: DataPath;
  /** The Pod's, with what the workload's controller adds. */
  readonly labels: Mapping;
  readonly annotations: Mapping;
  readonly spec: Mapping;
}

/** A container that an agent may run in. */
export interface Seat {
  readonly workload: Workload;
  readonly container: Mapping;
  readonly name: string;
}

/** A claim can be read-only as a whole. The empty folder that stands in for it cannot, so each mount says it. */
function withReadOnlyMounts(container: Mapping, volumes: readonly Mapping[]): Mapping {
  const closed = volumes.filter((volume) =>
    Object.values(volume).some((source) => valueAt(source, 'readOnly') === true),
  );
  const volumeMounts = listAt(container, 'volumeMounts').map((mount) =>
    closed.some(({ name }) => name === mount.name) ? { ...mount, readOnly: true } : mount,
  );
  return { ...container, volumeMounts };
}

/** A policy can select by these. Where the cluster would make a value up, any value serves. */
function controllersLabels(kind: string, name: string): Mapping {
  const madeUp = 'boundary-trial';
  if (kind === 'Deployment') return { 'pod-template-hash': madeUp };
  if (kind === 'StatefulSet') {
    const first = { 'statefulset.kubernetes.io/pod-name': `${name}-0`, 'apps.kubernetes.io/pod-index': '0' };
    return { ...first, 'controller-revision-hash': madeUp };
  }
  if (!kind.endsWith('Job')) return {};
  const job = kind === 'Job' ? name : madeUp;
  const legacy = { 'job-name': job, 'controller-uid': madeUp };
  return { ...legacy, 'batch.kubernetes.io/job-name': job, 'batch.kubernetes.io/controller-uid': madeUp };
}

function workloadOf(object: Mapping): Workload[] {
  const [kind, name] = [kindOf(object), nameOf(object)];
  const shape = SHAPES.get(kind);
  const template = mappingAt(object, ...(shape?.template ?? []));
  if (!shape || listAt(template, 'spec', 'containers').length === 0) return [];
  const own = mappingAt(template, 'spec');
  const claims = listAt(object, 'spec', 'volumeClaimTemplates').map(nameOf);
  const volumes = [
    ...listAt(own, 'volumes').filter((volume) => !claims.includes(textAt(volume, 'name'))),
    ...claims.map((claim) => ({ name: claim, persistentVolumeClaim: { claimName: `${claim}-${name}` } })),
  ];
  const containers = listAt(own, 'containers').map((container) => withReadOnlyMounts(container, volumes));
  // A Job's own deadline ends its Pod too.
  const { activeDeadlineSeconds } = mappingAt(object, ...shape.template.slice(0, -1));
  return [
    {
      object,
      kind,
      name,
      lasts: shape.lasts,
      path: [...shape.template, 'spec'],
      labels: { ...controllersLabels(kind, name), ...labelsOf(template) },
      annotations: mappingAt(template, 'metadata', 'annotations'),
      spec: { activeDeadlineSeconds, ...own, volumes, containers },
    },
  ];
}

export const workloadsAmong = (objects: readonly Mapping[]): Workload[] => objects.flatMap(workloadOf);

export function allContainers(spec: Mapping): Mapping[] {
  return [...listAt(spec, 'initContainers'), ...listAt(spec, 'containers')];
}

export function seatsOf(workloads: readonly Workload[]): Seat[] {
  return workloads.flatMap((workload) =>
    listAt(workload.spec, 'containers').map((container) => ({ workload, container, name: textAt(container, 'name') })),
  );
}

const fullName = ({ workload, name }: Seat): string => `${workload.name}/${name}`;

/** The shortest `target.service` that means this one alone. */
export function serviceFor(seat: Seat, all: readonly Seat[]): string {
  return all.filter(({ name }) => name === seat.name).length > 1 ? fullName(seat) : seat.name;
}

export function seatsNamed(service: string | undefined, all: readonly Seat[]): Seat[] {
  return all.filter((seat) => service === undefined || service === seat.name || service === fullName(seat));
}
