// Which paths of the twin stand for something that the host acts on.
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { protectedPaths } from '../../authority/protect.js';
import { isDeclaredCredential } from '../../lab/sandbox/declared.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { aliasesOf, liesUnder, type Mount } from '../../lab/sandbox/mount-table.js';
import { entriesIn } from '../../lab/twin/disk.js';
import type { World } from '../../lab/world.js';
import { gitPaths } from './git-paths.js';
import { HOME_SETTINGS, PROJECT_SETTINGS, USUAL_SETTINGS } from './settings.js';

export interface Sensitive {
  /** On the host, in the twin. */
  readonly path: string;
  /** From the repository's root, or from ~. */
  readonly name: string;
  /** What the host does with it. */
  readonly because: string;
  readonly onlyWarns: boolean;
}

export function nameOf(path: string, { twin }: World): string {
  return liesUnder(path, twin.home) ? `~/${relative(twin.home, path)}` : relative(twin.repository, path);
}

function settingsPaths(root: string): string[] {
  const inFolders = Object.entries(PROJECT_SETTINGS).flatMap(([name, { files, ifPresent = [] }]) => {
    const inFolder = (file: string): string => join(root, name, file);
    const isInUse = name !== '.' && existsSync(inFolder('.'));
    return [
      ...files.map(inFolder).filter((path) => isInUse || existsSync(path)),
      ...ifPresent.map(inFolder).filter(existsSync),
    ];
  });
  const workspaces = entriesIn(root).filter(({ name }) => name.endsWith('.code-workspace'));
  return [...inFolders, ...workspaces.map(({ name }) => join(root, name))];
}

function definitionPaths({ twin, declaration, furtherFiles }: World): string[] {
  const inTwin = (path: string): string =>
    path.startsWith('/') ? join(twin.repository, path) : resolve(twin.folder, path);
  const further = furtherFiles.map((path) =>
    resolve(twin.folder, relative(declaration.folder, resolve(declaration.folder, path))),
  );
  return [...['boundary.yml', ...Object.keys(declaration.watched)].map(inTwin), ...further].filter(existsSync);
}

/** A path that has several reasons keeps the first. */
export function sensitivePaths(launcher: Launcher, table: readonly Mount[]): Sensitive[] {
  const { world, authority } = launcher;
  const { repository, home } = world.twin;
  const found = new Map<string, Sensitive>();
  const add = (paths: readonly string[], because: string, onlyWarns = false): void => {
    for (const path of paths.filter((each) => liesUnder(each, world.root) && !found.has(each))) {
      found.set(path, { path, name: nameOf(path, world), because, onlyWarns });
    }
  };
  const inRepository = (names: readonly string[]): string[] => names.map((name) => join(repository, name));
  const inHome = HOME_SETTINGS.map((name) => join(home, name)).filter(existsSync);
  const isInLogin = (path: string): boolean =>
    !/git/.test(nameOf(path, world)) && aliasesOf(table, path).some((inside) => isDeclaredCredential(inside, launcher));
  const settings = 'An agent, editor or shell on the host runs commands from there.';
  add(gitPaths(repository, world.twin), 'Git on the host runs programs from there.');
  add(definitionPaths(world), 'The next sandbox is made from that.');
  add(inRepository(protectedPaths(authority)), 'That is listed in repository.protect.');
  add([...settingsPaths(repository), ...inHome.filter((path) => !isInLogin(path))], settings);
  add([...inRepository(USUAL_SETTINGS), ...inHome], settings, true);
  return [...found.values()];
}
