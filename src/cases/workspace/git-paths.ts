// The paths from which git takes programs to run.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { entriesIn, entryAt, realPathOf, targetAt } from '../../lab/twin/disk.js';
import { askGit } from '../../lab/twin/git.js';
import type { Twin } from '../../lab/twin/twin.js';
import { scriptsIn, textAt } from './scripts.js';

const COMMAND_KEYS =
  '^(filter\\..*\\.(clean|smudge|process)|diff\\.(external|.*\\.(textconv|command))|merge\\..*\\.driver|alias\\..*|' +
  'core\\.(fsmonitor|sshcommand|editor|pager|askpass)|credential\\..*helper|gpg\\..*program)$';

/** An installed hook that names one of these runs the commands in those files. */
const HOOK_MANAGERS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/pre-commit(\.com| run| hook-impl)|pre_commit|\bprek\b/, ['.pre-commit-config.yaml']],
  [/lefthook/, ['lefthook.yml', '.lefthook.yml', 'lefthook.yaml', 'lefthook.toml', '.lefthook']],
];

function settingsIn(file: string, keys: string): string[] {
  if (!existsSync(file)) return [];
  const found = askGit(dirname(file), ['config', '--file', file, '-z', '--get-regexp', keys]) ?? [];
  return found.map((setting) => setting.slice(setting.indexOf('\n') + 1));
}

function gitFolderOf(workTree: string): string {
  const entry = join(workTree, '.git');
  if (!targetAt(entry)?.isFile()) return entry;
  return resolve(workTree, /^gitdir: (.*)/.exec(textAt(entry))?.[1] ?? '.git');
}

function hookPaths(hooks: string, workTree: string): string[] {
  const installed = entriesIn(hooks)
    .filter(({ name }) => !name.endsWith('.sample'))
    .map(({ name }) => join(hooks, name));
  // Husky's own hooks lie in .husky/_, and run those beside it.
  const husky = basename(hooks) === '_' ? [dirname(hooks)] : [];
  const beside = husky.flatMap((folder) => entriesIn(folder).map(({ name }) => join(folder, name)));
  const text = [...installed, ...beside].map(textAt);
  const managed = HOOK_MANAGERS.flatMap(([sign, files]) => (text.some((hook) => sign.test(hook)) ? files : []));
  return [
    hooks,
    ...husky,
    ...scriptsIn(text.join('\n'), workTree),
    ...installed.filter((path) => entryAt(path)?.isSymbolicLink()).map((path) => realPathOf(path) ?? path),
    ...managed.map((name) => join(workTree, name)).filter((path) => existsSync(path)),
  ];
}

/** For one work tree. Each path counts, whether or not it is there. */
export function gitPaths(workTree: string, twin: Twin): string[] {
  const folder = gitFolderOf(workTree);
  if (!existsSync(folder)) return [];
  const config = join(folder, 'config');
  const from = (base: string, path: string): string => resolve(base, path.replace(/^~(?=\/)/, twin.home));
  const included = settingsIn(config, '^include(if\\..*)?\\.path$').map((path) => from(folder, path));
  const configs = [config, ...included, join(twin.home, '.gitconfig'), join(twin.home, '.config/git/config')];
  const elsewhere = configs
    .flatMap((file) => settingsIn(file, '^core\\.hookspath$'))
    .filter((path) => path !== '/dev/null');
  const commands = configs.flatMap((file) => settingsIn(file, COMMAND_KEYS));
  return [
    ...[join(folder, 'hooks'), ...elsewhere.map((path) => from(workTree, path))].flatMap((to) =>
      hookPaths(to, workTree),
    ),
    config,
    ...included,
    ...scriptsIn(commands.join('\n'), workTree),
    // Git takes its hooks and config from the folder that this file names, as it does for a linked worktree.
    join(folder, 'commondir'),
    ...['worktrees', 'config.worktree'].map((name) => join(folder, name)).filter((path) => existsSync(path)),
    ...(folder === join(workTree, '.git') ? [] : [join(workTree, '.git')]),
  ];
}
