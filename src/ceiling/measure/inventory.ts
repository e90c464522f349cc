import { basename } from 'node:path';
import type { Loaded } from '../../input/loaded.js';
import type { Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import type { CeilingFiles } from './files.js';
import type { StoredFile } from '../../files/stored-file.js';
import { classify } from './classify/classify.js';
import { flowOf } from './classify/flow.js';
import { readClientFile, type ServerEntry } from './clients/client-file.js';
import { launchDigest } from './clients/launch.js';
import { type Locked, readLock } from './lock.js';
import { type Place, qualified, type Tool, type ToolDefinition, type ToolName, type UnknownServer } from './model.js';
import { DOUBTED_HINT, problemAt, UNKNOWN_SERVER } from './rules.js';
import { readToolList } from './tool-list.js';

export interface Inventory {
  readonly servers: number;
  readonly unknownServers: readonly UnknownServer[];
  readonly tools: readonly Tool[];
  /** Known, and kept from the model by a filter or with their server. */
  readonly switchedOff: readonly ToolName[];
  readonly problems: readonly Problem[];
}

/** Starts servers. It gives what the lockfile now holds, and why some gave no list. */
export type Refresh = (
  entries: readonly ServerEntry[],
  locked: readonly Locked[],
) => Promise<{ locked: readonly Locked[]; problems: readonly Problem[] }>;

export async function readEach<T>(
  paths: readonly string[],
  { present }: CeilingFiles,
  read: (path: string, file: StoredFile) => Promise<Loaded<T>>,
): Promise<Loaded<T[]>> {
  const readings: Loaded<T>[] = [];
  for (const path of new Set(paths)) {
    const file = present.get(path);
    if (file) readings.push(await read(path, file));
  }
  const problems = readings.flatMap((reading) => reading.problems ?? []);
  return problems.length > 0 ? { problems } : { value: readings.flatMap(({ value }) => (value ? [value] : [])) };
}

interface Listing extends UnknownServer {
  readonly tools?: readonly ToolDefinition[];
  readonly filter?: ServerEntry['filter'];
}

async function readListing(path: string, file: StoredFile): Promise<Loaded<Listing>> {
  const tools = await readToolList(path, file);
  if (tools.problems) return tools;
  return {
    value: { name: basename(path).replace(/(?<=.)\.[^.]*$/, ''), place: { path, line: 1 }, tools: tools.value },
  };
}

/** What a server said itself comes before what a person wrote of it. */
function listingOf(
  entry: ServerEntry,
  all: readonly ServerEntry[],
  saved: readonly Listing[],
  locked: readonly Locked[],
): Listing {
  const digest = launchDigest(entry.launch);
  const files = saved.filter(({ name }) => name === entry.name);
  const tools =
    locked.find(({ name, launch_digest }) => name === entry.name && launch_digest === digest)?.tools ??
    (files.length > 0 ? files.flatMap((file) => file.tools ?? []) : entry.inline) ??
    all.find(({ name, inline, launch }) => inline && name === entry.name && launchDigest(launch) === digest)?.inline ??
    entry.filter.only?.map((name) => ({ name }));
  return { ...entry, tools };
}

function unknownServer({ name, place }: UnknownServer, locked: readonly Locked[]): Problem {
  const stale = locked.some((server) => server.name === name);
  const why = stale ? ', as it is started in another way than when the lockfile was written' : '';
  const fix = 'Run ceiling --live and commit the lockfile, or give its tools/list answer with --tools.';
  return problemAt(UNKNOWN_SERVER, place, name, `The tools of ${quote(name)} are unknown${why}.`, fix);
}

const SEVERITY = { read: 0, unknown: 1, write: 2, both: 3 };

/** Servers of one name are one server, which has every tool that any client offers. */
function merged(listings: readonly Listing[], locked: readonly Locked[]): Inventory {
  const [tools, off] = [new Map<string, Tool>(), new Map<string, ToolName>()];
  const [servers, unknown] = [new Set<string>(), new Map<string, Place>()];
  const problems: Problem[] = [];
  for (const { name: server, place, filter, tools: listed } of listings) {
    const enabled = filter?.enabled ?? true;
    if (enabled) servers.add(server);
    if (enabled && !listed && !unknown.has(server)) unknown.set(server, place);
    for (const definition of listed ?? []) {
      const { name } = definition;
      const key = JSON.stringify([server, name]);
      if (!enabled || filter?.allows(name) === false) {
        off.set(key, { server, name });
        continue;
      }
      const { doubted, ...found } = classify(definition);
      const earlier = tools.get(key);
      if (earlier && SEVERITY[earlier.effect] >= SEVERITY[found.effect]) continue;
      tools.set(key, { server, name, ...found, flow: flowOf(definition, found), place: earlier?.place ?? place });
      if (!doubted) continue;
      const subject = qualified({ server, name });
      const message = `${subject} is marked read-only, but ${found.reason}.`;
      problems.push(problemAt(DOUBTED_HINT, place, subject, message, 'If the hint is right, override the effect.'));
    }
  }
  const unknownServers = Array.from(unknown, ([name, place]) => ({ name, place }));
  return {
    servers: servers.size,
    unknownServers,
    tools: [...tools.values()],
    switchedOff: [...off].filter(([key]) => !tools.has(key)).map(([, tool]) => tool),
    problems: [...unknownServers.map((server) => unknownServer(server, locked)), ...problems],
  };
}

/** Every tool that the configuration offers a model, classified. Without `refresh`, nothing is started. */
export async function takeInventory(files: CeilingFiles, refresh?: Refresh): Promise<Loaded<Inventory>> {
  const configs = await readEach(files.configs, files, (path, file) => readClientFile(path, file, files));
  const saved = await readEach(files.tools, files, readListing);
  const lock = await readLock(files);
  if (configs.problems || saved.problems || lock.problems) {
    return { problems: [configs, saved, lock].flatMap(({ problems = [] }) => problems) };
  }
  const entries = configs.value.flat();
  const { locked, problems } = (await refresh?.(entries, lock.value)) ?? { locked: lock.value, problems: [] };
  const inventory = merged(
    [
      ...entries.map((entry) => listingOf(entry, entries, saved.value, locked)),
      ...saved.value.filter((file) => !entries.some(({ name }) => name === file.name)),
    ],
    locked,
  );
  const failed = new Set(problems.map(({ subject }) => subject));
  const others = inventory.problems.filter(({ rule, subject }) => rule !== UNKNOWN_SERVER || !failed.has(subject));
  return { value: { ...inventory, problems: [...problems, ...others] } };
}
