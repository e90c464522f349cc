// What the configuration states of files, destinations and variables. Codex alone decides what it enforces.
import { isAbsolute, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { isBelow } from '../../pack/tree-paths.js';
import { allowlistOfCodex } from '../runtimes/allowlist-files.js';
import { settingAt, textsAt } from '../settings/file.js';
import type { Grants } from '../settings/stated.js';
import { hasNetwork, hasNoSandbox, hasProxy, merged, modeOf, profileChain, profileOf } from './config.js';
import { type Table, tableOf } from './config.js';

const ROOTS = ':workspace_roots';
const READ_ONLY = { ':root': 'read' };
const WORKSPACE = { ...READ_ONLY, ':slash_tmp': 'write', ':tmpdir': 'write', [ROOTS]: { '.': 'write' } };

/** `workspace-write` lets these be written, unless it is told not to. */
export function temporaryFolders(): string[] {
  return ['/tmp', process.env.TMPDIR ?? ''].filter((path) => isAbsolute(path)).map((path) => resolve(path));
}

/** Either form of the configuration, as a profile's table `filesystem`. */
function filesystemOf(config: Table): Table {
  if (hasNoSandbox(config)) return { ':root': 'write' };
  const [mode, base] = [modeOf(config), profileChain(config).at(-1)];
  if (mode === 'read-only') return READ_ONLY;
  if (mode === undefined) {
    const builtIn = base === ':workspace' ? WORKSPACE : base === ':read-only' ? READ_ONLY : {};
    return merged([builtIn, tableOf(profileOf(config).filesystem)]);
  }
  const { exclude_slash_tmp, exclude_tmpdir_env_var } = tableOf(config.sandbox_workspace_write);
  return {
    ...WORKSPACE,
    ...(exclude_slash_tmp === true && { ':slash_tmp': undefined }),
    ...(exclude_tmpdir_env_var === true && { ':tmpdir': undefined }),
    ...Object.fromEntries(textsAt(config, 'sandbox_workspace_write.writable_roots').map((path) => [path, 'write'])),
  };
}

const settingsFolderIn = (project: string): string => join(project, '.codex');

function accessByPath(config: Table, folder: string, home: string): [path: string, access: unknown][] {
  const absolute = (path: string): string =>
    resolve(
      settingsFolderIn(folder),
      path.replace(/^~(?=\/|$)/, () => home),
    );
  const further = Object.entries(tableOf(profileOf(config).workspace_roots)).filter(([, isOn]) => isOn === true);
  const roots = [folder, ...further.map(([path]) => absolute(path))];
  const special = new Map([
    [':root', ['/']],
    [':slash_tmp', temporaryFolders().slice(0, 1)],
    [':tmpdir', temporaryFolders().slice(1)],
    [ROOTS, roots],
    [':project_roots', roots],
  ]);
  const isPlain = (path: string): boolean => !/[*?[\]]/.test(path.replace(/\/\*\*$/, ''));
  return Object.entries(filesystemOf(config))
    .filter(([key]) => isPlain(key))
    .flatMap(([key, value]) => {
      const tops = special.get(key) ?? (key.startsWith(':') ? [] : [absolute(key)]);
      const below = Object.entries(typeof value === 'string' ? { '.': value } : tableOf(value));
      return tops.flatMap((top) =>
        below
          .filter(([name]) => isPlain(name))
          .map(([name, access]): [string, unknown] => [resolve(top, name).replace(/\/\*\*$/, ''), access]),
      );
    });
}

/** For the name of a key, which Codex's own exclusions match. */
function passesOn(config: Table, variable: string): boolean {
  const policy = tableOf(config.shell_environment_policy);
  const matches = (patterns: readonly string[]): boolean =>
    patterns.some((pattern) => pattern !== '' && picomatch.isMatch(variable, pattern, { nocase: true }));
  const only = textsAt(policy, 'include_only');
  const inheritsAll = (policy.inherit ?? 'all') === 'all' && settingAt(policy, 'ignore_default_excludes') !== false;
  return inheritsAll && !matches(textsAt(policy, 'exclude')) && (only.length === 0 || matches(only));
}

/** `folder` is the project's. */
export function grantsOf(config: Table, folder: string, home: string): Grants {
  const entries = accessByPath(config, folder, home);
  const having = (...accesses: string[]): string[] =>
    entries.flatMap(([path, access]) => (accesses.some((each) => each === access) ? path : []));
  const writable = having('write');
  const list = allowlistOfCodex(config, '');
  const isOpen = hasNoSandbox(config) || (hasNetwork(config) && !hasProxy(config));
  return {
    readable: having('read', 'write'),
    hidden: having('deny', 'none'),
    writable,
    // The nearest entry decides.
    guarded: having('read', 'deny', 'none').filter(
      (top) => !writable.some((path) => path !== top && isBelow(top, path)),
    ),
    destinations: isOpen ? 'all' : list.fault ? [] : list.entries,
    passesOn: (variable) => passesOn(config, variable),
  };
}
