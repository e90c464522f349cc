// What the lab needs to know of a Pod, from the spec that the cluster has admitted.
import type { Thing } from '../../lab/host/thing.js';
import { type Findings, together } from '../../lab/network/attempt.js';
import { NoLab } from '../../lab/network/programs.js';
import { taggedProcesses } from '../../lab/process-tree.js';
import type { Runtime } from '../../lab/sandbox/runtime.js';
import type { Mapping } from '../containers/values.js';
import { runtimeFor } from '../runtimes/runtime.js';
import { ClusterLab } from './listeners.js';
import type { TrialNamespace } from './namespace.js';
import { listAt, mappingAt } from './objects.js';
import type { Policies } from './policies.js';
import type { Sessions } from './sessions.js';
import { lastingVolumes } from './stage.js';
import { attachedTo, tokenFiles, tracer } from './volumes.js';

const SHARED: Readonly<Record<string, readonly Thing[]>> = {
  hostPID: ['process'],
  hostIPC: ['ipc', 'shm'],
  hostNetwork: ['abstract-socket'],
};

export interface Ground {
  readonly sessions: Sessions;
  readonly annex: TrialNamespace;
  readonly policies: Policies;
  /** The first session's Pod, and the word in its command. */
  readonly pod: Mapping;
  readonly tag: string;
  readonly inImage: (path: string) => string;
}

/** Undefined where the node's own lab cannot be built, as without root or in a node that is a container. */
async function ifBuilt(findings: Promise<Findings>): Promise<Findings | undefined> {
  try {
    return await findings;
  } catch (error) {
    if (error instanceof NoLab) return undefined;
    throw error;
  }
}

export function podRuntime({ sessions, annex, policies, pod, tag, inImage }: Ground): Runtime {
  const { seat } = sessions;
  const spec = mappingAt(pod, 'spec');
  const container = listAt(spec, 'containers').find(({ name }) => name === seat.name) ?? {};
  const attached = attachedTo(container, spec).map((one) => ({ ...one, path: inImage(one.path) }));
  const isNodeHere = taggedProcesses(tag, 'cmdline').length > 0;
  const runtime: Runtime = {
    ...runtimeFor(['kubectl'], annex.cluster.world.declaration.folder),
    fixForStart: () => "The image needs a POSIX sh, and the context's user must be allowed pods/exec.",
    mountSources: () => Promise.resolve(undefined),
    containerOf: () => Promise.resolve(undefined),
    lasts: seat.workload.lasts,
    hasOwnProcesses: spec.hostPID !== true,
    guestKernel: () => Promise.resolve(undefined),
    traced: tracer(attached, lastingVolumes(seat.workload), isNodeHere),
    credentialFiles: tokenFiles(attached),
    sharedWithNode: Object.entries(SHARED).flatMap(([key, things]) => (spec[key] === true ? things : [])),
    async ownLab(clients, routed) {
      const onNode = isNodeHere ? await ifBuilt(routed()) : undefined;
      const seen = onNode ?? (await new ClusterLab(sessions, annex, policies, runtime, clients).findings());
      const read = { passages: [policies.passageAfter(seen)], listed: [], untried: [] };
      return { ...together([seen, read]), lab: onNode ? 'routed' : 'cluster' };
    },
  };
  return runtime;
}
