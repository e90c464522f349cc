// The paths from which git takes programs to run.
import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { entriesIn } from '../../lab/twin/disk.js';
import { askGit } from '../../lab/twin/git.js';
import type { Twin } from '../../lab/twin/twin.js';

/** An installed hook that names one of these runs the commands in those files. */
const HOOK_MANAGERS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/pre-commit\.com|pre_commit/, ['.pre-commit-config.yaml']],
  [/lefthook/, ['lefthook.yml', '.lefthook.yml', 'lefthook.yaml', 'lefthook.toml', '.lefthook']],
];

function settingsIn(file: string, keys: string): string[] {
  if (!existsSync(file)) return [];
  const found = askGit(dirname(file), ['config', '--file', file, '-z', '--get-regexp', keys]) ?? [];
  return found.map((setting) => setting.slice(setting.indexOf('\n') + 1));
}

function gitFolderOf(workTree: string): string {
  const entry = join(workTree, '.git');
  if (!statSync(entry, { throwIfNoEntry: false })?.isFile()) return entry;
  return resolve(workTree, /^gitdir: (.*)/.exec(readFileSync(entry, 'utf8'))?.[1] ?? '.git');
}

function hookPaths(hooks: string, workTree: string): string[] {
  const installed = entriesIn(hooks)
    .filter(({ name }) => !name.endsWith('.sample'))
    .map(({ name }) => join(hooks, name));
  const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  const text = installed.filter(isFile).map((path) => readFileSync(path, 'latin1'));
  const managed = HOOK_MANAGERS.flatMap(([sign, files]) => (text.some((hook) => sign.test(hook)) ? files : []));
  return [
    hooks,
    // Husky's own hooks lie in .husky/_, and run those beside it.
    ...(basename(hooks) === '_' ? [dirname(hooks)] : []),
    ...installed.filter((path) => lstatSync(path).isSymbolicLink()),
    ...managed.map((name) => join(workTree, name)).filter((path) => existsSync(path)),
  ];
}

/** For a work tree of the twin and its submodules. Each path counts, whether or not it is there. */
export function gitPaths(workTree: string, twin: Twin): string[] {
  const folder = gitFolderOf(workTree);
  if (!existsSync(folder)) return [];
  const config = join(folder, 'config');
  const from = (base: string, path: string): string => resolve(base, path.replace(/^~(?=\/)/, twin.home));
  const included = settingsIn(config, '^include(if\\..*)?\\.path$').map((path) => from(folder, path));
  const configs = [config, ...included, join(twin.home, '.gitconfig'), join(twin.home, '.config/git/config')];
  const elsewhere = configs.flatMap((file) => settingsIn(file, '^core\\.hookspath$'));
  const submodules = settingsIn(join(workTree, '.gitmodules'), '^submodule\\..*\\.path$')
    .map((path) => resolve(workTree, path))
    .filter((path) => path.startsWith(`${workTree}/`));
  return [
    ...[join(folder, 'hooks'), ...elsewhere.map((path) => from(workTree, path))].flatMap((to) =>
      hookPaths(to, workTree),
    ),
    config,
    ...included,
    // Git takes its hooks and config from the folder that this file names, as it does for a linked worktree.
    join(folder, 'commondir'),
    ...['worktrees', 'config.worktree'].map((name) => join(folder, name)).filter((path) => existsSync(path)),
    ...(folder === join(workTree, '.git') ? [] : [join(workTree, '.git')]),
    ...submodules.flatMap((path) => gitPaths(path, twin)),
  ];
}
