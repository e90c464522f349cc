// Removes all that a trial made in the engine. Each thing is known by a name or a label that holds the trial's random id.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listed } from '../../model/listed.js';
import { cannotObserve, type Engine } from './engine.js';

const ROUNDS = 4;

/** What is the trial's, beyond all that has its name. Whoever starts something adds to it first. */
export class Made {
  /** Of containers. */
  readonly labels: string[] = [];
  /** Parts of the names of images. */
  readonly images: string[] = [];
  /** The images that were there before the trial. */
  older: readonly string[] = [];
  /** An image with a shell, once one is known. */
  image?: string;
}

function holdsForeignFolder(folder: string): boolean {
  if (lstatSync(folder).uid !== process.getuid?.()) return true;
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.some((entry) => entry.isDirectory() && holdsForeignFolder(join(folder, entry.name)));
}

/** A container's user can leave folders in the twin that only a container can open again. */
async function openTwin(engine: Engine, image: string | undefined): Promise<void> {
  const { workspace } = engine.world.folders;
  if (image === undefined || process.getuid?.() === 0 || !holdsForeignFolder(workspace)) return;
  const container = ['--rm', '--network', 'none', '--user', '0', '--volume', `${workspace}:/twin`];
  await engine.run(['docker', 'run', ...container, '--entrypoint', 'chmod', image, '-R', 'a+rwX', '/twin']);
}

/** The classic builder labels neither its containers nor the images of earlier stages, so they are known from its log. */
function namedInLog({ log }: Engine, pattern: RegExp): (id: string) => boolean {
  const named = new Set(log.flatMap((line) => pattern.exec(line)?.[1] ?? []));
  return (id) => named.has(id);
}

/** A build also names the images that it only reused. */
async function stages(engine: Engine, { older }: Made): Promise<string[]> {
  const dangling = await engine.docker('images', '--quiet', '--filter', 'dangling=true');
  return dangling.filter(namedInLog(engine, /-> ([0-9a-f]{12})\b/)).filter((id) => !older.includes(id));
}

async function containersOf(engine: Engine, { labels }: Made): Promise<string[]> {
  const all = ['ps', '--all', '--quiet'];
  const found = await Promise.all(labels.map((label) => engine.docker(...all, '--filter', `label=${label}`)));
  const ofBuilds = (await engine.docker(...all)).filter(namedInLog(engine, /Running in ([0-9a-f]{12})\b/));
  return [...new Set([...found.flat(), ...ofBuilds])];
}

/** Says what was still there after the last try. */
async function removeAll(engine: Engine, list: () => Promise<string[]>, ...command: string[]): Promise<string[]> {
  for (let round = 0; ; round++) {
    const found = await list();
    if (found.length === 0 || round === ROUNDS) return found;
    await engine.run(['docker', ...command, ...found]);
  }
}

function requireGone(left: readonly string[]): void {
  if (left.length > 0)
    throw cannotObserve({ detail: `Docker did not remove ${listed(left)}.`, fix: 'Remove that by hand.' });
}

export async function cleanUp(engine: Engine, made: Made): Promise<void> {
  if (made.labels.length === 0) return;
  engine.isClosing = true;
  const named = async (parts: readonly string[], ...question: string[]): Promise<string[]> =>
    (await engine.docker(...question)).filter((name) => parts.some((part) => name.includes(part)));
  const own = (kind: string) => () => named([engine.name], kind, 'ls', '--format', '{{.Name}}');
  const images = async (): Promise<string[]> => [
    ...(await named([engine.name, ...made.images], 'images', '--format', '{{.Repository}}:{{.Tag}}')),
    ...(await stages(engine, made)),
  ];
  const containers = await removeAll(engine, () => containersOf(engine, made), 'rm', '--force', '--volumes');
  await openTwin(engine, made.image);
  const { afterwards } = engine.context;
  if (afterwards) {
    engine.outliveWorld();
    afterwards(async () => requireGone(await removeAll(engine, images, 'rmi')));
  }
  const others = await Promise.all([
    removeAll(engine, own('network'), 'network', 'rm'),
    removeAll(engine, own('volume'), 'volume', 'rm'),
    afterwards ? [] : removeAll(engine, images, 'rmi'),
  ]);
  requireGone([...containers, ...others.flat()]);
}
