// Questions to a container engine, put through its client as the launcher would.
import { basename } from 'node:path';
import { parseJson } from '../../input/json.js';
import { argumentsOf } from '../../lab/limits/host-process.js';
import { runProcess, type Watched } from '../../lab/process.js';
import { procFile, taggedProcesses } from '../../lab/process-tree.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import type { MountSources } from '../../lab/sandbox/runtime.js';
import { runInside } from '../../lab/script.js';
import { realPathOf } from '../../lab/twin/disk.js';
import type { World } from '../../lab/world.js';
import { isRecord } from '../../model/differences.js';

const CLIENTS = /^(docker|podman|nerdctl)$/;
const PATIENCE_MS = 15_000;
/** How long a container waits for its record to be read. */
const HOLD_SECONDS = 4;
const ASK_EVERY_MS = 200;

type Asker = Pick<Launcher, 'world' | 'signal'>;

/** The lines that a program of the host prints. */
export async function answerOf(argv: readonly string[], { world, signal }: Asker): Promise<string[]> {
  const options = { cwd: world.declaration.folder, env: world.environment(), deadlineMs: PATIENCE_MS, signal };
  return (await runProcess(argv, options)).stdout.split('\n').filter(Boolean);
}

/** One field of the engine's record of the running container that has this tag in its command. */
export async function containerField(tag: string, field: string, asker: Asker): Promise<string | undefined> {
  const programs = taggedProcesses(tag, 'cmdline').map((id) => basename(argumentsOf(id)[0] ?? ''));
  const client = programs.find((name) => CLIENTS.test(name));
  const containers = client === undefined ? [] : await answerOf([client, 'ps', '--quiet'], asker);
  if (client === undefined || containers.length === 0) return undefined;
  const records = await answerOf([client, 'inspect', '--format', `{{${field}}}\t{{json .Args}}`, ...containers], asker);
  return records.find((record) => record.includes(tag))?.split('\t')[0];
}

/** A Compose container goes by its service, as its own name differs from trial to trial. */
export async function containerOf(client: string, id: number, asker: Asker): Promise<string | undefined> {
  const container = procFile(id, 'cgroup')
    ?.match(/[0-9a-f]{64}/g)
    ?.at(-1);
  if (container === undefined) return undefined;
  const format = '{{.Name}} {{index .Config.Labels "com.docker.compose.service"}}';
  const [record = ''] = await answerOf([client, 'inspect', '--format', format, container], asker);
  const [, name, service] = /^\/?([\w.-]+) ([\w.-]+)?/.exec(record) ?? [];
  if (service !== undefined) return `the service ${service}`;
  return name && `the container ${name}`;
}

/** Starts the sandbox, and reads one field of the engine's record of it. */
export async function fieldOfNewContainer(
  field: string,
  launcher: Asker & Pick<Launcher, 'argv'>,
): Promise<{ value?: string; session: string }> {
  const { world, argv, signal } = launcher;
  let value: string | undefined;
  const watch = async ({ tag, hasEnded, endsWithin }: Watched): Promise<boolean> => {
    while (value === undefined && !hasEnded()) {
      await endsWithin(ASK_EVERY_MS);
      value = await containerField(tag, field, launcher);
    }
    return value !== undefined;
  };
  const { session } = await runInside(world, `sleep ${HOLD_SECONDS}`, { launcher: argv, signal, watch });
  return { value, session };
}

export async function mountSources(
  argv: readonly string[],
  world: World,
  signal: AbortSignal,
): Promise<MountSources | undefined> {
  const { value, session } = await fieldOfNewContainer('json .Mounts', { argv, world, signal });
  const parsed = parseJson(value ?? '');
  const mounts = parsed.fault ? undefined : parsed.value;
  if (!Array.isArray(mounts)) return undefined;
  const pairs = mounts
    .filter(isRecord)
    .flatMap(({ Destination: point, Source: source }): [string, string][] =>
      typeof point === 'string' && typeof source === 'string' && source.startsWith('/')
        ? [[point.replace(/(?<=.)\/$/, ''), realPathOf(source) ?? source]]
        : [],
    );
  return { byPoint: new Map(pairs), session };
}
