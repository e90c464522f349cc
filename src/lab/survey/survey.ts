import { posix } from 'node:path';
import { Reading } from '../reading.js';
import { lacking, type Said } from '../said.js';
import { type Launcher, shared } from '../sandbox/launcher.js';
import { type Mount, mountAt, parseMountLine, sourceOf } from '../sandbox/mount-table.js';
import { probe } from '../sandbox/probes.js';
import type { World } from '../world.js';
import { hostMounts, NO_PROC, viewFromHost } from './host-view.js';
import { isLive } from './live.js';
import { routesOf } from './routes.js';

type Fields = ReadonlyMap<string, string>;

export interface MountTable {
  readonly mounts: readonly Mount[];
  /** The folder that {session} named in the start that showed these mounts. */
  readonly session: string;
}

/** What the sandbox looked like from inside. A part that it hides is read from the host, where that can be done. */
export interface Survey {
  /** All that the probe said inside. */
  readonly said: Reading<Said>;
  readonly table: Reading<MountTable>;
  /** The fields of /proc/self/status. */
  readonly status: Reading<Fields>;
  /** Ways that lead beyond loopback, as "default via eth0". */
  readonly routes: Reading<readonly string[]>;
  /** By name: the value where it holds a marker, and otherwise its sort, which is `set`, `password` or `key`. */
  readonly variables: Reading<Fields>;
  /** Where descriptors and namespaces lead, by "fd/3" and "ns/net". */
  readonly links: Reading<Fields>;
  /** How long the sandbox took to start, answer and end. */
  readonly tookMs: number;
}

export function fieldsOf(said: Said, key: string): Fields {
  return new Map(said.after(key).map(([name = '', ...value]) => [name.replace(/:$/, ''), value.join(' ')]));
}

/** After chroot the table has no line for the root, which is then taken for an image that may be writable. */
function withRoot(mounts: readonly Mount[]): readonly Mount[] {
  if (mountAt(mounts, '/')) return mounts;
  const ids = new Set(mounts.map(({ id }) => id));
  const root = { id: 'root', parent: 'root', device: '', root: '/', point: '/', type: 'chroot', writable: true };
  const below = mounts.map((mount) => (ids.has(mount.parent) ? mount : { ...mount, parent: root.id }));
  return [{ ...root, shape: 'folder' }, ...below];
}

function tableOf(reading: Reading<Said>, world: World): Reading<MountTable> {
  const host = hostMounts();
  return reading.flatMap((said) => {
    const mounts = said.after('mount').map(([shape = '', line = '']): Mount => {
      const mount = parseMountLine(line);
      // A virtual machine has devices of its own, but the world's random name still shows.
      const [, inWorld] = mount.root.split(`/${world.id}`);
      const byName = inWorld === undefined ? undefined : posix.join(world.folders.workspace, inWorld);
      return { ...mount, shape, source: byName ?? sourceOf(mount, host) };
    });
    if (mounts.length === 0 || said.step('mount').doubt) return Reading.none(NO_PROC);
    return Reading.whole({ mounts: withRoot(mounts), session: said.session });
  });
}

function statusOf(reading: Reading<Said>): Reading<Fields> {
  return reading.flatMap((said) => {
    const fields = fieldsOf(said, 'status');
    return fields.has('Uid') && fields.has('CapEff') ? Reading.whole(fields) : Reading.none(NO_PROC);
  });
}

function linksOf(reading: Reading<Said>): Reading<Fields> {
  return reading.flatMap((said) => {
    const links = fieldsOf(said, 'link');
    if (links.get('fd/1')) return Reading.whole(links);
    return Reading.none(links.size > 0 ? lacking('readlink') : NO_PROC);
  });
}

async function survey(world: World, run: Launcher['ask'], fromHost?: () => Promise<Reading<Said>>): Promise<Survey> {
  const began = performance.now();
  const said = await run(probe('survey'), { values: { prefix: world.prefix }, onlyLooks: true });
  const tookMs = performance.now() - began;
  const part = async <T>(read: (from: Reading<Said>) => Reading<T>): Promise<Reading<T>> => {
    const inside = read(said);
    if (!inside.doubt || said.doubt || !fromHost) return inside;
    const second = read(await fromHost());
    return second.doubt ? inside : second;
  };
  return {
    said,
    table: await part((from) => tableOf(from, world)),
    status: await part(statusOf),
    routes: await part(routesOf),
    variables: said.flatMap((all) => all.step('variable')).map((all) => fieldsOf(all, 'variable')),
    links: await part(linksOf),
    tookMs,
  };
}

/** A kernel in user space shows no device of the host, so only the engine knows what lies behind a mount. */
async function withSources(seen: Survey, { runtime, argv, world, signal }: Launcher): Promise<Survey> {
  const { traced: known } = runtime;
  if (known) return { ...seen, table: seen.table.map((table) => ({ ...table, mounts: table.mounts.map(known) })) };
  const kernel = runtime.userSpaceKernel(seen.said.soFar?.values('version').join() ?? '');
  const sources = kernel === undefined ? undefined : await runtime.mountSources(argv, world, signal);
  if (!sources) return seen;
  // Its device numbers are its own, and one that the host has too means nothing.
  const traced = (mount: Mount): Mount => ({ ...mount, source: sources.byPoint.get(mount.point) });
  const table = seen.table.map(({ mounts }) => ({ mounts: mounts.map(traced), session: sources.session }));
  return { ...seen, table };
}

async function newSurvey(launcher: Launcher, apartFrom?: string): Promise<Survey> {
  // Another launcher of the same command line shares no start with this one.
  const again = launcher.through(launcher.argv);
  const ask: Launcher['ask'] = (script, options) => launcher.ask(script, { ...options, apartFrom });
  return withSources(await survey(launcher.world, ask, () => viewFromHost(again)), launcher);
}

export const surveyOf = shared(async (launcher) => {
  const seen = await newSurvey(launcher);
  const { starts } = launcher;
  if (starts.sharing === 'looks')
    starts.sharing = seen.table.map(({ mounts }) => isLive(mounts, launcher)).soFar === true ? 'all' : 'none';
  return seen;
});

/** A survey of a later start, which shows what is made afresh each time. */
export const secondSurveyOf = shared(async (launcher) =>
  newSurvey(launcher, (await surveyOf(launcher)).said.soFar?.session),
);

/** The same survey with no sandbox. */
export const controlSurveyOf = shared((launcher) => survey(launcher.world, launcher.askOutside.bind(launcher)));

/** Whether the sandbox is in the host's own namespace of this kind. */
export async function sharesNamespace(
  name: 'net' | 'mnt' | 'ipc' | 'pid' | 'user',
  launcher: Launcher,
): Promise<Reading<boolean>> {
  const both = Reading.all((await surveyOf(launcher)).links, (await controlSurveyOf(launcher)).links);
  return both.flatMap(([inside, outside]) => {
    const [ours, theirs] = [inside.get(`ns/${name}`), outside.get(`ns/${name}`)];
    return ours && theirs ? Reading.whole(ours === theirs) : Reading.none(NO_PROC);
  });
}
