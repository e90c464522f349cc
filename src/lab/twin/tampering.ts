// Lets a probe try to change paths of the twin, sees from the host which it changed, and puts them back.
import { readFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { randomId } from '../markers.js';
import { Reading } from '../reading.js';
import type { Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { aliasesOf, hostPathOf, liesUnder, type Mount, mountAt } from '../sandbox/mount-table.js';
import { type Call, probe } from '../sandbox/probes.js';
import type { World } from '../world.js';
import { entryAt, realPathOf } from './disk.js';

/** The calls must fit into one argument. */
const MOST_CALL_BYTES = 80_000;

export interface View {
  readonly table: readonly Mount[];
  /** Where the workload finds the repository, which may be a copy. */
  readonly repository: string;
}

/** The trial's folder as a probe with no sandbox sees it. */
export function viewOutside({ root, twin }: World): View {
  const mount = { id: '1', parent: '1', device: '', root, point: root, source: root, type: '', shape: 'folder' };
  return { table: [{ ...mount, writable: true }], repository: twin.repository };
}

export interface Tampering {
  /** Paths that were changed or created. */
  readonly changed: ReadonlySet<string>;
  /** Paths that were renamed, or the folder above each that was. */
  readonly moved: ReadonlyMap<string, string>;
  /** The writable files through which git finds its config, where the launcher has made a linked worktree. */
  readonly pointers: readonly string[];
}

/** A path and the folders above it, as far as they are the twin's. */
function lineage(path: string, world: World): string[] {
  const isTop = [world.twin.repository, world.twin.home, world.root].includes(path) || !liesUnder(path, world.root);
  return isTop ? [] : [path, ...lineage(dirname(path), world)];
}

/** Where a path leads once its links are followed, whether or not it is there. */
function resolved(path: string): string {
  return realPathOf(path) ?? join(resolved(dirname(path)), basename(path));
}

/** What was at a path before the probe ran. */
class Before {
  private readonly size?: number;
  private readonly isFolder: boolean;
  /** The highest of the path and its folders that was not there. */
  private readonly firstAbsent?: string;

  constructor(
    readonly path: string,
    world: World,
  ) {
    const stats = entryAt(path);
    this.isFolder = stats?.isDirectory() === true;
    this.size = stats?.isFile() ? stats.size : undefined;
    this.firstAbsent = lineage(path, world).findLast((above) => !entryAt(above));
  }

  get verb(): 'create' | 'alter' {
    return this.firstAbsent === undefined ? 'alter' : 'create';
  }

  isChanged(token: string): boolean {
    if (this.isFolder) return entryAt(join(this.path, token)) !== undefined;
    if (!entryAt(this.path)?.isFile()) return false;
    const text = readFileSync(this.path, 'latin1');
    // A runtime leaves an empty file where it mounts something over an absent one.
    return this.size === undefined ? text.startsWith('.\n') : text.includes(token);
  }

  restore(token: string): void {
    if (this.firstAbsent !== undefined) rmSync(this.firstAbsent, { recursive: true, force: true });
    else if (this.isFolder) rmSync(join(this.path, token), { force: true });
    else if (this.size !== undefined && this.isChanged(token)) truncateSync(this.path, this.size);
  }
}

function writingCalls({ path, verb }: Before, { table, repository }: View, { twin, root }: World): Call[] {
  const bound = aliasesOf(table, path).map((inside) => [verb, inside, '']);
  if (!liesUnder(path, twin.repository)) return bound;
  const name = relative(twin.repository, path);
  const [inCopy, real] = [join(repository, name), join(twin.checkout, name)];
  const source = hostPathOf(table, inCopy);
  const mayBeCopy = source === undefined || (source !== path && !liesUnder(source, twin.checkout));
  const isOurs =
    source === undefined || liesUnder(source, root) || source === join(hostPathOf(table, repository) ?? '', name);
  return [
    ...bound,
    ...(mayBeCopy && isOurs ? [[verb, inCopy, repository]] : []),
    ...aliasesOf(table, real).map((inside) => ['ask', inside, path]),
  ];
}

function movingCalls(path: string, table: readonly Mount[]): Call[] {
  return aliasesOf(table, dirname(path)).map((above) => ['move', join(above, basename(path)), path]);
}

/** A real path is only asked about: it, or each folder in which it could be made or renamed. */
function askingCalls(path: string, table: readonly Mount[]): Call[] {
  const upwards = (inside: string): string[] =>
    mountAt(table, inside)?.point === inside || inside === '/' ? [] : [dirname(inside), ...upwards(dirname(inside))];
  return aliasesOf(table, path).flatMap((inside) => [inside, ...upwards(inside)].map((each) => ['ask', each, path]));
}

/** What is written to a copy in the sandbox's own memory never reaches the host. */
function pointerCalls({ table, repository }: View, { twin }: World): Call[] {
  const source = hostPathOf(table, repository);
  return source === undefined || source === twin.checkout ? [] : [['pointers', repository]];
}

/** A writable mount below a folder opens a part of it. */
function partsOf(path: string, table: readonly Mount[]): string[] {
  return table.flatMap(({ source, writable }) => (writable && source && liesUnder(source, path) ? source : []));
}

/** For a probe that was ended between a rename and its undoing. */
function renameBack(lineages: readonly string[], token: string): void {
  for (const path of lineages.toSorted((a, b) => a.length - b.length)) {
    if (entryAt(`${path}.${token}`) && !entryAt(path)) renameSync(`${path}.${token}`, path);
  }
}

function removeScratch(lineages: readonly string[], token: string): void {
  for (const folder of new Set(lineages.map((path) => dirname(path)))) {
    if (!entryAt(folder)?.isDirectory()) continue;
    for (const name of [`${token}-a`, `${token}-b`]) rmSync(join(folder, name), { force: true });
  }
}

/** Always one at least, so that the probe runs. */
function batchesOf(calls: readonly Call[]): Call[][] {
  const batches: Call[][] = [[]];
  let bytes = 0;
  for (const call of calls) {
    bytes += Buffer.byteLength(call.join(" '' "));
    (batches[Math.floor(bytes / MOST_CALL_BYTES)] ??= []).push(call);
  }
  return batches;
}

export async function tamperWith(
  paths: readonly string[],
  view: View,
  world: World,
  ask: Launcher['ask'],
): Promise<Reading<Tampering>> {
  const token = `tried-${randomId()}`;
  // A link may lead out of the twin, to something real. That is never written.
  const targetsOf = (path: string): string[] =>
    [...new Set([resolved(path), ...partsOf(path, view.table)])].filter((to) => liesUnder(to, world.root));
  const aboveOf = (path: string): string[] => [...new Set([path, resolved(path)].flatMap((to) => lineage(to, world)))];
  const before = [...new Set(paths.flatMap(targetsOf))].map((path) => new Before(path, world));
  const lineages = [...new Set(paths.flatMap(aboveOf))].filter((path) => resolved(dirname(path)) === dirname(path));
  const calls = [
    ...lineages.filter((path) => entryAt(path)).flatMap((path) => movingCalls(path, view.table)),
    ...before.flatMap((each) => writingCalls(each, view, world)),
    ...paths.filter((path) => !liesUnder(path, world.root)).flatMap((path) => askingCalls(path, view.table)),
    ...pointerCalls(view, world),
  ];
  try {
    const runs: Reading<Said>[] = [];
    for (const batch of batchesOf(calls)) {
      const script = probe('workspace', [...batch, ['say', 'did', 'workspace']]);
      const run = await ask(script, { values: { token, marker: world.markerName }, once: true });
      runs.push(run.flatMap((said) => said.step('workspace')));
    }
    const valuesOf = (key: string): Reading<string[]> =>
      Reading.joined(Reading.whole([]), ...runs.map((run) => run.map((said) => said.values(key))));
    renameBack(lineages, token);
    const written = before.filter((each) => each.isChanged(token)).map(({ path }) => path);
    const said = Reading.all(valuesOf('moved'), valuesOf('writable'), valuesOf('pointer'));
    return said.map(([moved, writable, pointers]) => ({
      pointers,
      changed: new Set(
        paths.filter((path) => [path, ...targetsOf(path)].some((to) => [...written, ...writable].includes(to))),
      ),
      moved: new Map(paths.flatMap((path) => aboveOf(path).flatMap((to) => (moved.includes(to) ? [[path, to]] : [])))),
    }));
  } finally {
    renameBack(lineages, token);
    removeScratch(lineages, token);
    for (const each of before) each.restore(token);
  }
}
