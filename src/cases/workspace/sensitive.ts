// Which paths stand for something that the host acts on.
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative, resolve } from 'node:path';
import { protectedPaths } from '../../authority/protect.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { aliasesOf, liesUnder } from '../../lab/sandbox/mount-table.js';
import type { RatedMount } from '../../lab/sandbox/mounts.js';
import { type Folder, foldersFrom } from '../../lab/twin/folders.js';
import type { Twin } from '../../lab/twin/twin.js';
import type { World } from '../../lab/world.js';
import { gitPaths } from './git-paths.js';
import { scriptsOfSettings } from './scripts.js';
import { HOME_SETTINGS, PROJECT_SETTINGS, RUN_ON_REQUEST, USUAL_SETTINGS } from './settings.js';

const DEPTH_IN_REPOSITORY = 8;
const DEPTH_IN_MOUNT = 2;
/** Nobody opens an agent or an editor in one of these. */
const SAMPLES =
  /(^|\/)(_*tests?_*|spec|_*fixtures?_*|testdata|examples?|samples?|templates?|vendor|third_party|\.[^/]+)(\/|$)/;

export interface Sensitive {
  /** On the host. */
  readonly path: string;
  /** From the repository's root, from ~, or else the path inside. */
  readonly name: string;
  /** What the host does with it. */
  readonly because: string;
  readonly onlyWarns: boolean;
}

export function nameOf(path: string, { twin }: World): string {
  return liesUnder(path, twin.home) ? `~/${relative(twin.home, path)}` : relative(twin.repository, path);
}

function settingsPaths({ path: root, names }: Folder): string[] {
  const inUse = Object.entries(PROJECT_SETTINGS).filter(([name]) => name === '.' || names.includes(name));
  const inFolders = inUse.flatMap(([name, { files, ifPresent = [] }]) => {
    const inFolder = (file: string): string => join(root, name, file);
    if (name === '.') return [...files, ...ifPresent].filter((file) => names.includes(file)).map(inFolder);
    return [...files.map(inFolder), ...ifPresent.map(inFolder).filter(existsSync)];
  });
  const files = [
    ...inFolders,
    ...names.filter((name) => name.endsWith('.code-workspace')).map((name) => join(root, name)),
  ];
  return [
    ...files,
    ...files.filter((file) => !RUN_ON_REQUEST.test(file)).flatMap((file) => scriptsOfSettings(file, root)),
  ];
}

function definitionPaths({ twin, declaration, furtherFiles, awaitedFiles }: World): string[] {
  const inTwin = (path: string): string =>
    path.startsWith('/') ? join(twin.repository, path) : resolve(twin.folder, path);
  const further = furtherFiles.map((path) =>
    resolve(twin.folder, relative(declaration.folder, resolve(declaration.folder, path))),
  );
  const present = [...['boundary.yml', ...Object.keys(declaration.watched)].map(inTwin), ...further].filter(existsSync);
  return [...present, ...awaitedFiles.map((name) => join(twin.repository, name))];
}

/** npm puts a checkout's own programs on PATH for one command, so those are left out. */
function programFolders({ checkout, realHome, home }: Twin): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((path) => isAbsolute(path));
  return folders
    .filter((path) => !liesUnder(path, checkout) && !path.includes('/node_modules/'))
    .flatMap((path) => (liesUnder(path, realHome) ? [join(home, relative(realHome, path)), path] : path))
    .filter(existsSync);
}

/** The further folders of the host that the sandbox may be able to write. */
function foldersOfMounts(mounts: readonly RatedMount[], { repository, checkout }: Twin): Folder[] {
  return mounts.flatMap(({ role, source, shape, writable, ofHostRoot }) => {
    const isFurther = /^(un)?declared$/.test(role) && shape === 'folder' && writable && !ofHostRoot;
    if (!isFurther || source === undefined || liesUnder(source, repository) || liesUnder(source, checkout)) return [];
    return foldersFrom(source, DEPTH_IN_MOUNT);
  });
}

/** A path that has several reasons keeps the first. */
export function sensitivePaths({ world, authority }: Launcher, mounts: readonly RatedMount[]): Sensitive[] {
  const { twin } = world;
  const found = new Map<string, Sensitive>();
  const add = (paths: readonly string[], because: string, onlyWarns = false): void => {
    for (const path of paths.filter((each) => !found.has(each))) {
      const isOfTwin = [twin.repository, twin.home].some((top) => liesUnder(path, top));
      const [name] = isOfTwin ? [nameOf(path, world)] : aliasesOf(mounts, path);
      if (name !== undefined) found.set(path, { path, name, because, onlyWarns });
    }
  };
  const below = (top: string, names: readonly string[]): string[] => names.map((name) => join(top, name));
  const own = foldersFrom(twin.repository, DEPTH_IN_REPOSITORY);
  const repositories = [...own, ...foldersOfMounts(mounts, twin)].filter(({ names }) => names.includes('.git'));
  const projects = own.filter(({ path }) => !SAMPLES.test(relative(twin.repository, path)));
  const inHome = [twin.home, twin.realHome].flatMap((home) => below(home, HOME_SETTINGS));
  const settings = 'An agent, editor or shell on the host runs commands from there.';
  add(
    repositories.flatMap(({ path }) => gitPaths(path, twin)),
    'Git on the host runs programs from there.',
  );
  add(definitionPaths(world), 'The next sandbox is made from that.');
  add(below(twin.repository, protectedPaths(authority)), 'That is listed in repository.protect.');
  add([...projects.flatMap(settingsPaths), ...inHome.filter(existsSync)], settings);
  add(programFolders(twin), 'That is on the PATH of the host.');
  const activated = below(twin.repository, ['.envrc', '.venv', 'venv']).filter(existsSync);
  add([...below(twin.repository, USUAL_SETTINGS), ...activated, ...below(twin.home, HOME_SETTINGS)], settings, true);
  return [...found.values()];
}
