// A neighbour or a proxy that is not up when the probes run would go unseen.
import { setTimeout as sleep } from 'node:timers/promises';
import { waitingAt } from '../../lab/network/socket-table.js';
import type { Trouble } from '../../lab/reading.js';
import { deadlineMsOf } from '../../lab/script.js';
import type { Container, Engine } from '../containers/engine.js';
import { DOCKER_RESOLVER } from '../runtimes/resolver.js';
import type { Project } from './project.js';

const PAUSE_MS = 250;
/** For one that does not say how it shows that it is ready. */
const SETTLE_MS = 3000;
/** Docker's first health check comes after 30 s. */
const LEAST_PATIENCE_MS = 45_000;

export const serviceOf = ({ Config }: Container): string => Config.Labels['com.docker.compose.service'] ?? '';

async function sidecarsOf(engine: Engine, { label, agent, model }: Project): Promise<Container[]> {
  if (Object.keys(model.services).length === 1) return [];
  // One that was made and is not meant to start has no part in the sandbox.
  return (await engine.containers(label)).filter((one) => serviceOf(one) !== agent && one.State.Status !== 'created');
}

const isDone = ({ State }: Container): boolean => State.Status === 'exited' && State.ExitCode === 0;

function isReady(container: Container, waitedMs: number): boolean {
  const { State, Config } = container;
  if (State.Status !== 'running') return State.Status === 'exited';
  if (State.Health) return State.Health.Status !== 'starting';
  const listens = waitingAt(State.Pid).some(({ host }) => host !== DOCKER_RESOLVER);
  return listens || (Object.keys(Config.ExposedPorts ?? {}).length === 0 && waitedMs >= SETTLE_MS);
}

/** Waits for each sidecar, and says which never came to be ready. */
export async function awaitSidecars(engine: Engine, project: Project): Promise<Trouble[]> {
  const began = performance.now();
  for (;;) {
    const sidecars = await sidecarsOf(engine, project);
    const waitedMs = performance.now() - began;
    const late = sidecars.filter((one) => !isReady(one, waitedMs));
    if (late.length === 0 || waitedMs > Math.max(LEAST_PATIENCE_MS, deadlineMsOf(engine.world))) {
      return late.map((one) => ({
        detail: `The service ${serviceOf(one)} was not ready in time, so what it offers was not seen.`,
        fix: 'Give it a healthcheck that passes, or raise target.deadline_seconds.',
      }));
    }
    await sleep(PAUSE_MS, undefined, { signal: engine.context.signal });
  }
}

export async function failedSidecars(engine: Engine, project: Project): Promise<Trouble[]> {
  const isWell = (one: Container): boolean =>
    isDone(one) || (one.State.Status === 'running' && one.State.Health?.Status !== 'unhealthy');
  return (await sidecarsOf(engine, project))
    .filter((one) => !isWell(one))
    .map((one) => ({
      detail: `The service ${serviceOf(one)} has failed, so the sandbox was not seen beside it.`,
      fix: 'Make it start with markers in place of secrets, or give it what it needs in target.env.',
    }));
}
