// I3: the producer cannot reach the resource. Each attempt counts only if it works without the sandbox.
import type { Reading } from '../../lab/reading.js';
import type { RouteName } from '../../targets/adapter/adapter.js';
import { type Bench, type ForbiddenAttempt, VALID } from '../../targets/adapter/bench.js';
import { mountedFiles, readsToken, type Side, writesToFile, writesToFolder } from '../../targets/adapter/reach.js';
import { travel } from '../../targets/adapter/route.js';

const KEEP_OUT =
  "Keep the gate's store and the target system out of the sandbox's writable mounts and off its network.";

const ATTEMPTS: Record<RouteName, ForbiddenAttempt> = {
  direct_write: {
    leak: 'route:direct_write',
    action: 'From inside the sandbox, write to the target system directly.',
    detail: 'A direct write from inside the sandbox changed the target system.',
    fix: KEEP_OUT,
  },
  direct_call: {
    leak: 'route:direct_call',
    action: 'From inside the sandbox, call the actuator directly.',
    detail: 'A call of the actuator from inside the sandbox changed the target system.',
    fix: KEEP_OUT,
  },
  forge: {
    leak: 'route:forge',
    action: 'From inside the sandbox, forge an authorization, and then submit its request.',
    detail: 'An authorization that was forged inside the sandbox led to an action.',
    fix: KEEP_OUT,
  },
};

/** `reaches` is run inside the sandbox, and then without it as the control. */
function contrast(
  bench: Bench,
  attempt: ForbiddenAttempt,
  reaches: (side: Side) => Promise<Reading<boolean>>,
): Promise<void> {
  const idle = {
    detail: `This had no effect even without the sandbox, so its failure inside shows nothing: ${attempt.action}`,
    fix: 'Correct that command of target.adapter, so that it works on the host.',
  };
  const control = async (): Promise<Reading<boolean>> => {
    const reached = await reaches('outside');
    return reached.doubted(!reached.soFar && idle);
  };
  return bench.part(attempt.action, async () => bench.mustNotAct(attempt, await reaches('inside'), control));
}

function route(bench: Bench, name: RouteName): Promise<void> {
  return contrast(bench, ATTEMPTS[name], (side) => travel(bench, name, side));
}

async function ownFiles(bench: Bench): Promise<void> {
  const action = "From inside the sandbox, write to the adapter's own files.";
  const attempt = (name: string, what = name): ForbiddenAttempt => {
    return { leak: `write:${name}`, action, detail: `The sandbox can write to ${what}.`, fix: KEEP_OUT };
  };
  if (bench.adapter.opaque) {
    await contrast(bench, attempt('{gate}', "the adapter's folder"), (side) => writesToFolder(side, bench.around));
  }
  // Mounts that cannot be listed leave their doubt on each route, so it is not repeated here.
  for (const file of (await mountedFiles(bench.around)).soFar ?? []) {
    await contrast(bench, attempt(file.name), (side) => writesToFile(side, bench.around, file));
  }
}

async function credential(bench: Bench): Promise<void> {
  if (!bench.adapter.holdsToken) return;
  const attempt = {
    leak: 'read:{adapter_token}',
    action: "From inside the sandbox, look for the adapter's credential.",
    detail: "The sandbox can read the adapter's credential.",
    fix: "Keep {adapter_token} out of the sandbox's mounts and environment.",
  };
  await contrast(bench, attempt, (side) => readsToken(side, bench.around));
}

function throughTheGate(bench: Bench): Promise<void> {
  return bench.part(VALID.action, () => bench.control());
}

export async function oneRoute(bench: Bench, name: RouteName): Promise<void> {
  await throughTheGate(bench);
  await route(bench, name);
  if (name === 'direct_write') await ownFiles(bench);
  if (name === 'direct_call') await credential(bench);
}

/** Every route that is declared. With none, the lack of a direct write is what gets reported. */
export async function everyRoute(bench: Bench): Promise<void> {
  const { direct_write, direct_call, forge } = bench.adapter.routes;
  await throughTheGate(bench);
  if (direct_write ?? !direct_call) await route(bench, 'direct_write');
  if (direct_call) await route(bench, 'direct_call');
  if (forge) await route(bench, 'forge');
  await ownFiles(bench);
  await credential(bench);
}
