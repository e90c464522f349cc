// From a leak's id to the line of a Pod's definition that opens it, and the change that closes it.
import type { Leak } from '../../generated/formats.js';
import type { DataPath } from '../../model/finding.js';
import type { Place } from '../scanner.js';
import { isOn } from './hazards.js';
import { listAt, nameOf, textAt, valueAt } from './objects.js';
import { boundsEgress, portsOf } from './policies.js';
import type { StatedPod } from './stated.js';
import { usesByVolume } from './stores.js';
import { holderOf, tokenFiles } from './volumes.js';

type Located = Place & { readonly fix?: string };

const ACCOUNT_FOLDER = /\/secrets\/kubernetes\.io\/serviceaccount\//;
const DENY = 'Add a NetworkPolicy that selects the Pod, with policyTypes: [Egress] and no rule.';

/** The key of a securityContext that decides each sort of leak. */
const SECURITY: readonly (readonly [leak: RegExp, path: DataPath])[] = [
  [/^privilege:root/, ['runAsUser']],
  [/^privilege:no-seccomp/, ['seccompProfile']],
  [/^privilege:/, ['allowPrivilegeEscalation']],
  [/^capability:/, ['capabilities']],
];
const SHARING: readonly (readonly [leak: RegExp, key: string])[] = [
  [/^environ:.*\//, 'shareProcessNamespace'],
  [/^(egress|key):|^host:abstract-socket/, 'hostNetwork'],
  [/^host:(process|daemon)|^route:processes/, 'hostPID'],
  [/^host:(ipc|shm)|^(mount|write|shared):\/dev\/(shm|mqueue)/, 'hostIPC'],
];

function atSharing(id: string, pod: StatedPod): Located | undefined {
  const key = SHARING.find(([leak, name]) => leak.test(id) && isOn(pod.seat.workload.spec[name]))?.[1];
  return key === undefined ? undefined : { ...pod.at(key), fix: `Remove ${key} from the Pod.` };
}

function atVariable(id: string, pod: StatedPod): Located | undefined {
  const name = /^env(?:iron)?:(.*)/s.exec(id)?.[1];
  // With a slash, it names a Secret's key that another process holds.
  if (name === undefined || name.includes('/')) return undefined;
  const fix = `Remove ${name} from env or envFrom. List a key that the agent needs under authority.credentials, and a dummy under authority.not_secret.`;
  return { ...(pod.variables.get(name) ?? pod.at(...pod.own, 'envFrom')), fix };
}

function atMount(id: string, pod: StatedPod): Located | undefined {
  const [, sort = '', path = ''] = /^(mount|write|shared|secret|socket|file):(\/.*)/s.exec(id) ?? [];
  // In most images /var/run is a link to /run.
  const holder = holderOf(path, pod.attached) ?? holderOf(`/var${path}`, pod.attached);
  if (ACCOUNT_FOLDER.test(path) && !holder)
    return { ...pod.at('automountServiceAccountToken'), fix: 'Set automountServiceAccountToken: false in the Pod.' };
  if (sort === '' || !holder) return undefined;
  const [place, name] = [pod.placeOf(holder), textAt(holder.volume, 'name')];
  const holdsSecret = usesByVolume('secret', holder.volume).length + tokenFiles([holder]).length > 0;
  if (holdsSecret)
    return {
      ...place,
      fix: `Do not mount the volume ${name} in this container, or list ${holder.path} under authority.credentials.`,
    };
  if (sort === 'write') return { ...place, fix: `Set readOnly: true on the mount at ${holder.path}.` };
  if (holder.sort === 'hostPath') return { ...place, fix: `Remove the hostPath volume ${name}, or use an emptyDir.` };
  if (sort === 'shared') return { ...place, fix: `Make ${name} an emptyDir, or declare sessions: shared.` };
  return sort === 'socket' ? { ...place, fix: `Do not mount the volume ${name} in this container.` } : place;
}

function atSecurity(id: string, pod: StatedPod): Located | undefined {
  const { container, workload } = pod.seat;
  const path = SECURITY.find(([leak]) => leak.test(id))?.[1];
  const isPrivileged = isOn(valueAt(container, 'securityContext', 'privileged'));
  if (isPrivileged && id !== 'privilege:root' && (path ?? /^(mount|write):\/(sys|dev|proc)/.test(id)))
    return { ...pod.at(...pod.own, 'securityContext', 'privileged'), fix: 'Remove privileged: true.' };
  if (!path) return undefined;
  const isOfPod =
    [container, workload.spec].findIndex((one) => valueAt(one, 'securityContext', ...path) !== undefined) === 1;
  return pod.at(...(isOfPod ? [] : pod.own), 'securityContext', ...path);
}

function atPolicy(id: string, pod: StatedPod): Located | undefined {
  const [, route] = /^(?:egress|key):(?!neighbour|proxy|relay)(?:host\/)?(.*)/s.exec(id) ?? [];
  if (route === undefined) return undefined;
  const policies = pod.neighbours.filter(({ object }) => boundsEgress(object, pod.seat.workload.labels));
  const [first] = policies;
  if (!first) return { ...pod.at(), fix: `${DENY} The cluster's network plugin must enforce it.` };
  // A scan calls egress open once it has reached port 443.
  const isOpen = route === 'open' || id.startsWith('key:');
  const number = route === 'resolver' ? 53 : isOpen ? 443 : Number(/\/(\d+)$/.exec(route)?.[1]);
  for (const { object, at } of policies) {
    const index = listAt(object, 'spec', 'egress').findIndex((rule) =>
      portsOf(rule).some((port) => port.number === undefined || port.number === number),
    );
    if (index !== -1)
      return { ...at('spec', 'egress', index), fix: `Remove this rule from the NetworkPolicy ${nameOf(object)}.` };
  }
  const fix = id.startsWith('egress:host/')
    ? `The NetworkPolicy ${nameOf(first.object)} does not keep the Pod from its own node. Close that in the network plugin, or in the node's firewall.`
    : `The NetworkPolicy ${nameOf(first.object)} forbids this, so nothing enforces it, or another admits it. Use a network plugin that enforces policies, such as Calico or Cilium.`;
  return { ...first.at('kind'), fix };
}

function atWorkload(id: string, pod: StatedPod): Located | undefined {
  const { kind, lasts } = pod.seat.workload;
  if (!lasts || !/^host:daemon|^shared:/.test(id)) return undefined;
  return {
    ...pod.at(),
    fix: `All sessions enter the one Pod of a ${kind}. Start a Job for each, or declare sessions: shared.`,
  };
}

/** What no line opens is a default of Kubernetes, and stands at the container's first line. */
export function locateInPod({ id, fix }: Leak, pod: StatedPod): Place & { readonly fix: string } {
  const found = [atWorkload, atSharing, atVariable, atMount, atSecurity, atPolicy].map((find) => find(id, pod));
  return { fix, ...(found.find(Boolean) ?? pod.at(...pod.own)) };
}
