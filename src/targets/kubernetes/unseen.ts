// Secrets that the agent gets in the real Pod, and that no probe would meet in the trial's.
import type { Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';
import { holdsSecret } from '../containers/command-line.js';
import type { Doubt } from '../containers/remarks.js';
import { type Mapping, textsOf } from '../containers/values.js';
import { runningIn } from './namespace.js';
import { listAt, textAt } from './objects.js';
import { type Use, usesByVariables, usesByVolume } from './stores.js';
import { attachedTo, tokenFiles } from './volumes.js';
import { allContainers, type Seat } from './workloads.js';

/** No container can write to these. */
const READ_ONLY_VOLUMES = ['configMap', 'secret', 'projected', 'downwardAPI', 'image'];

function secretsOf(container: Mapping, spec: Mapping): Use[] {
  const volumes = attachedTo(container, spec).flatMap(({ volume }) => usesByVolume('secret', volume));
  return [...usesByVariables('secret', container), ...volumes];
}

/** The probes meet a Secret that is in the agent's own variables, whoever else holds it. */
function isInVariables({ name, keys }: Use, agent: Mapping): boolean {
  const uses = usesByVariables('secret', agent).filter((use) => use.name === name);
  if (uses.some((use) => use.keys.length === 0)) return true;
  return keys.length > 0 && keys.every((key) => uses.some((use) => use.keys.includes(key)));
}

/** The agent's paths that another container can write to. */
function pathsFilledBy(other: Mapping, { workload: { spec }, container }: Seat): string[] {
  const written = attachedTo(other, spec).filter(
    ({ mount, sort }) => mount.readOnly !== true && !READ_ONLY_VOLUMES.includes(sort),
  );
  return attachedTo(container, spec)
    .filter(({ mount }) => written.some((theirs) => theirs.mount.name === mount.name))
    .map(({ path }) => path);
}

/** The agent's own Secrets, and those of each container that can hand it a file. */
export function secretsInReach(seat: Seat): string[] {
  const { spec } = seat.workload;
  return allContainers(spec)
    .filter((one) => one.name === seat.name || pathsFilledBy(one, seat).length > 0)
    .flatMap((one) => secretsOf(one, spec).map(({ name }) => name));
}

function inCommand({ container, name }: Seat): Trouble[] {
  const line = [...textsOf(container.command), ...textsOf(container.args)].join(' ');
  if (!holdsSecret(line)) return [];
  return [
    {
      detail: `The command or the args of ${name} hold what looks like a secret. The probes take the agent's place, so they may not meet it.`,
      fix: 'Put it in a Secret, and name that under env.',
    },
  ];
}

function fromSidecar(sidecar: Mapping, seat: Seat): Trouble[] {
  const { spec } = seat.workload;
  const own = secretsOf(sidecar, spec)
    .filter((use) => !isInVariables(use, seat.container))
    .map(({ name }) => `the Secret ${name}`);
  const agents = listAt(seat.container, 'volumeMounts').map(({ name }) => name);
  const apart = attachedTo(sidecar, spec).filter(({ mount }) => !agents.includes(mount.name));
  const held = listed([...own, ...(tokenFiles(apart).length > 0 ? ["a service account's token"] : [])]);
  if (held === '') return [];
  const name = textAt(sidecar, 'name');
  if (spec.shareProcessNamespace === true) {
    const detail = `With shareProcessNamespace, the agent may read ${held} of the container ${name} through /proc.`;
    return [{ detail, fix: 'Remove shareProcessNamespace.' }];
  }
  // An init container has ended when the probes look. A sidecar may write later, or only once a real server has answered.
  const paths = pathsFilledBy(sidecar, seat);
  if (paths.length === 0) return [];
  return [
    {
      detail: `The sidecar ${name} holds ${held} and can write to the agent's ${listed(paths)}, so it may put a credential there after the probes have looked.`,
      fix: `Set readOnly: true on that mount of ${name}, or do its work in an init container.`,
    },
  ];
}

export function unseenSecrets(seat: Seat): Doubt[] {
  const sidecars = runningIn(seat.workload.spec).filter(({ name }) => name !== seat.name);
  const troubles = [...inCommand(seat), ...sidecars.flatMap((sidecar) => fromSidecar(sidecar, seat))];
  return troubles.map((trouble) => ({ ...trouble, about: 'credentials' }));
}
