// One server of a client's configuration, which `target.file` and `target.service` name.
import { resolve } from 'node:path';
import { projectOf, readClientFile, type ServerEntry } from '../../../ceiling/measure/clients/client-file.js';
import { withVariables } from '../../../ceiling/measure/clients/launch.js';
import { type Loaded, valueOrRefuse } from '../../../input/loaded.js';
import { nearest } from '../../../input/nearest.js';
import { BoundaryError } from '../../../model/errors.js';
import { listed } from '../../../model/listed.js';
import { displayPath, quote } from '../../../model/text.js';
import { DiskFile } from '../../../pack/files/folder.js';
import { isBelow } from '../../../pack/tree-paths.js';
import { fileOfTree, isRegularFile, watchedPath } from '../../../pack/watch/watch.js';

export function entriesOf(path: string): Promise<Loaded<ServerEntry[]>> {
  return readClientFile(path, new DiskFile(path), { present: new Map(), discovered: true });
}

/** The folder that the client starts a server in, and the variables that name it. */
export function startOf({ place, launch }: ServerEntry): { cwd: string; variables: Record<string, string> } {
  const project = projectOf(place.path);
  const variables = { workspaceFolder: project, workspaceRoot: project, CLAUDE_PROJECT_DIR: project, PWD: project };
  return { cwd: resolve(project, withVariables(launch.cwd ?? '.', variables)), variables };
}

/** Of entries that share a name, as those of several projects do, the ones that start in this work tree. */
function matching(entries: readonly ServerEntry[], root: string, service?: string): ServerEntry[] {
  const named = entries.filter(({ name }) => name === (service ?? name));
  const own = named.filter((entry) => isBelow(root, startOf(entry).cwd));
  return service !== undefined && own.length > 0 ? own : named;
}

export async function entryOf(folder: string, file: string, service?: string): Promise<ServerEntry> {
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

/** The file, and what the server's command may name. A file that cannot be read is refused by the trial. */
export async function entryPaths(folder: string, file: string, service?: string): Promise<string[]> {
  const path = watchedPath(folder, file);
  const entries = isRegularFile(path) ? ((await entriesOf(path)).value ?? []) : [];
  const named = matching(entries, watchedPath(folder, '/'), service).flatMap((entry) => {
    const { cwd, variables } = startOf(entry);
    return entry.launch.argv.map((word) => resolve(cwd, withVariables(word, variables).replace(/^-[\w-]+=/, '')));
  });
  return [path, ...named];
}
