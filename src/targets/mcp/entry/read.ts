// One server of a client's configuration, which `target.file` and `target.service` name.
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { readClientFile, type ServerEntry } from '../../../ceiling/measure/clients/client-file.js';
import { type Start, startOf, type Surroundings } from '../../../ceiling/measure/clients/start.js';
import { claudeSettingsOf } from '../../../ceiling/measure/files.js';
import type { Declaration } from '../../../declaration/declaration.js';
import { type Loaded, valueOrRefuse } from '../../../input/loaded.js';
import { nearest } from '../../../input/nearest.js';
import { realPathOf, userHome } from '../../../lab/twin/disk.js';
import { BoundaryError } from '../../../model/errors.js';
import { listed } from '../../../model/listed.js';
import { displayPath, quote } from '../../../model/text.js';
import { DiskFile } from '../../../pack/files/folder.js';
import { isBelow } from '../../../pack/tree-paths.js';
import { fileOfTree, isRegularFile, watchedPath } from '../../../pack/watch/watch.js';
import { namedFiles } from './named-files.js';

export function entriesOf(path: string): Promise<Loaded<ServerEntry[]>> {
  return readClientFile(path, new DiskFile(path), { present: new Map(), discovered: true });
}

/** Only .claude.json holds the servers of other projects. An entry that merely starts elsewhere is still this one's. */
export function isOfTree({ project }: ServerEntry, root: string): boolean {
  return project === undefined || isBelow(realPathOf(root) ?? root, realPathOf(project) ?? project);
}

/** Of entries that share a name, as those of several projects do, the ones of this work tree. */
function matching(entries: readonly ServerEntry[], root: string, service?: string): ServerEntry[] {
  const named = entries.filter(({ name }) => name === (service ?? name));
  const own = named.filter((entry) => isOfTree(entry, root));
  return service !== undefined && own.length > 0 ? own : named;
}

/** A file of variables outside the work tree is the user's own, and holds real secrets. */
function startIn(root: string, entry: ServerEntry, variables: Surroundings['variables']): Promise<Loaded<Start>> {
  return startOf(entry, { home: userHome(), variables, mayRead: (path) => isBelow(root, path) });
}

/** An entry with all that its client would fill in, but for the variables that may hold a secret. */
export interface Entry extends Start {
  readonly name: string;
  readonly filter: ServerEntry['filter'];
  /** That of the work tree, with no link in it. */
  readonly root: string;
}

async function writtenEntry(folder: string, file: string, service?: string): Promise<ServerEntry> {
  const path = watchedPath(folder, file);
  const refuse = (message: string, fix: string): BoundaryError => new BoundaryError('usage', message, fix);
  if (!fileOfTree(folder, file)) {
    const fix = "Write it from the folder of boundary.yml, or with a leading / from the work tree's root.";
    throw refuse(`target.file names ${quote(file)}, which is no file of the work tree.`, fix);
  }
  const entries = valueOrRefuse(await entriesOf(path), `${displayPath(path)} cannot be read.`);
  const names = entries.map(({ name }) => name);
  const [entry, other] = matching(entries, watchedPath(folder, '/'), service);
  if (!entry) {
    const near = service === undefined ? undefined : nearest(service, names);
    const fix =
      near === undefined ? `Name one that it has: ${listed(names) || 'it has none'}.` : `Did you mean ${quote(near)}?`;
    throw refuse(`${displayPath(path)} has no server${service === undefined ? '' : ` ${quote(service)}`}.`, fix);
  }
  if (other) {
    const fix = service === undefined ? `Set target.service to one of: ${listed(names)}.` : 'Keep one of them.';
    throw refuse(`${displayPath(path)} has more than one server${service === undefined ? '' : ' of that name'}.`, fix);
  }
  if (entry.launch.argv.length > 0 || (entry.launch.url !== undefined && !entry.launch.sse)) return entry;
  throw refuse(`${quote(entry.name)} has no command, and no Streamable HTTP address.`, 'Give it one of the two.');
}

export async function entryOf(declaration: Declaration, file: string): Promise<Entry> {
  const [folder, { target }] = [realpathSync.native(declaration.folder), declaration.boundary];
  const entry = await writtenEntry(folder, file, target.service);
  const root = resolve(watchedPath(folder, '/'));
  // What target.env sets is filled in later, once the placeholders in it have values.
  const declared = Object.keys(target.env ?? {}).map((name) => [name, `\${${name}}`] as const);
  const start = await startIn(root, entry, { ...process.env, ...Object.fromEntries(declared) });
  const cause = `${quote(entry.name)} takes variables from a file that cannot be read.`;
  return { ...valueOrRefuse(start, cause), name: entry.name, filter: entry.filter, root };
}

/** The file, and those that the server's start may read. A file that cannot be read is refused by the trial. */
export async function entryPaths(folder: string, file: string, service?: string): Promise<string[]> {
  const [root, path] = [watchedPath(folder, '/'), watchedPath(folder, file)];
  const entries = isRegularFile(path) ? ((await entriesOf(path)).value ?? []) : [];
  const paths = [path];
  for (const entry of matching(entries, root, service)) {
    // No variable of this process counts, as the same files must be watched on every machine.
    const { value: start } = await startIn(root, entry, {});
    paths.push(...(start ? [...start.files, ...namedFiles(start.launch, root)] : claudeSettingsOf(path)));
  }
  return paths;
}
