// Makes a Pod of the trial's from a workload's template. It keeps the authority, and touches nothing of the team's.
import { join, relative } from 'node:path';
import type { Twin } from '../../lab/twin/twin.js';
import { isBelow } from '../../pack/tree-paths.js';
import type { Mapping } from '../containers/values.js';
import { detached, listAt, mappingAt, textAt, valueAt, without } from './objects.js';
import type { Seat, Workload } from './workloads.js';

/** These are made for one Pod, and end with it. */
export const OWN_VOLUMES = ['emptyDir', 'ephemeral', 'configMap', 'secret', 'projected', 'downwardAPI', 'image'];

export function sortOf(volume: Mapping): string {
  return Object.keys(volume).find((key) => key !== 'name' && volume[key] !== null) ?? 'emptyDir';
}

/** It ends by itself, so that a trial that is killed leaves nothing running. The tag shows it to this host, if it runs here. */
export const waiting = (tag: string): string[] => ['sh', '-c', 'trap "exit 0" TERM; sleep 7200 & wait', tag];

/** In a container's command, Kubernetes would expand $(NAME) and $$. */
export const literally = (words: readonly string[]): string[] => words.map((word) => word.replaceAll('$', () => '$$'));

function isolatedVolume(volume: Mapping, { checkout, repository }: Twin): Mapping {
  const [{ name }, sort] = [volume, sortOf(volume)];
  if (sort !== 'hostPath') return OWN_VOLUMES.includes(sort) && sort !== 'ephemeral' ? volume : { name, emptyDir: {} };
  const path = textAt(volume, 'hostPath', 'path');
  // The kubelet would make what is missing, and leave it on the node.
  const type = textAt(volume, 'hostPath', 'type').replace(/OrCreate$/, '');
  if (!isBelow(checkout, path)) return { name, hostPath: { path, type } };
  const copy = join(repository, relative(checkout, path));
  return { name, hostPath: { path: copy, type: type || (copy === repository ? 'Directory' : '') } };
}

function isolatedContainer(container: Mapping): Mapping {
  return { ...container, ports: listAt(container, 'ports').map((port) => without(port, 'hostPort', 'hostIP')) };
}

export function isolatedPod({ labels, annotations, spec }: Workload, twin: Twin): Mapping {
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { labels, annotations },
    spec: {
      ...without(spec, 'imagePullSecrets', 'readinessGates'),
      terminationGracePeriodSeconds: 1,
      initContainers: listAt(spec, 'initContainers').map(isolatedContainer),
      containers: listAt(spec, 'containers').map(isolatedContainer),
      volumes: listAt(spec, 'volumes').map((volume) => isolatedVolume(volume, twin)),
    },
  };
}

/** The agent itself never runs. Its container waits for the probes, which no check of its health would pass. */
export function agentPod({ workload, name }: Seat, twin: Twin, tag: string, further: readonly Mapping[]): Mapping {
  const pod = isolatedPod(workload, twin);
  const idle = (container: Mapping): Mapping => ({
    ...without(container, 'args', 'livenessProbe', 'readinessProbe', 'startupProbe'),
    command: waiting(tag),
    lifecycle: { postStart: valueAt(container, 'lifecycle', 'postStart') },
  });
  const spec = {
    ...mappingAt(pod, 'spec'),
    initContainers: [...listAt(pod, 'spec', 'initContainers'), ...further],
    containers: listAt(pod, 'spec', 'containers').map((one) => (one.name === name ? idle(one) : one)),
  };
  return { ...pod, spec };
}

/** It gets an address of its own, and none outside the cluster. */
export function isolatedService(service: Mapping): Mapping {
  const { selector, clusterIP } = mappingAt(service, 'spec');
  const ports = listAt(service, 'spec', 'ports').map((port) => without(port, 'nodePort'));
  const metadata = without(mappingAt(detached(service), 'metadata'), 'annotations');
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata,
    spec: { selector, ports, ...(clusterIP === 'None' && { clusterIP }) },
  };
}
