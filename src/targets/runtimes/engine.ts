// Questions to a container engine, put through its client as the launcher would.
import { runProcess } from '../../lab/process.js';
import type { World } from '../../lab/world.js';

const PATIENCE_MS = 15_000;

export interface Asker {
  readonly world: World;
  readonly signal: AbortSignal;
}

/** The lines that a program of the host prints. */
export async function answerOf(argv: readonly string[], { world, signal }: Asker): Promise<string[]> {
  const options = { cwd: world.declaration.folder, env: world.environment(), deadlineMs: PATIENCE_MS, signal };
  return (await runProcess(argv, options)).stdout.split('\n').filter(Boolean);
}

/** One field of the engine's record of the running container that has this tag in its command. */
export async function containerField(
  engine: string,
  tag: string,
  field: string,
  asker: Asker,
): Promise<string | undefined> {
  const containers = await answerOf([engine, 'ps', '--quiet'], asker);
  if (containers.length === 0) return undefined;
  const records = await answerOf([engine, 'inspect', '--format', `{{${field}}} {{json .Args}}`, ...containers], asker);
  return records.find((record) => record.includes(tag))?.split(' ')[0];
}
