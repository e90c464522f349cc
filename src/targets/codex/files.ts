// The files that Codex reads when it starts in a project.
import { dirname, join, resolve } from 'node:path';
import { entriesIn } from '../../lab/twin/disk.js';
import { byCodeUnit } from '../../model/text.js';
import { isBelow } from '../../pack/tree-paths.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { readTomlSettings, type SettingsFile, textsAt } from '../settings/file.js';
import { tableOf } from './config.js';

export const IS_PROJECT_CONFIG = /(^|\/)\.codex\/config\.toml$/;

export interface ProjectFiles {
  /** Each .codex from the work tree's root down to the project's, whether it is there or not. */
  readonly folders: readonly string[];
  /** The later one wins. */
  readonly configs: readonly SettingsFile[];
  readonly rules: readonly string[];
  /** The configurations of the project's own kinds of sub-agent. */
  readonly agents: readonly string[];
}

function foldersDownTo(project: string, root: string): string[] {
  const above = project !== root && isBelow(root, project) ? foldersDownTo(dirname(project), root) : [];
  return [...above, join(project, '.codex')];
}

function filesIn(folder: string, ending: string): string[] {
  return entriesIn(folder)
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name), ending) : join(folder, entry.name)))
    .filter((path) => path.endsWith(ending) && isRegularFile(path))
    .sort(byCodeUnit);
}

function agentsNamedIn({ path, value }: SettingsFile): string[] {
  return Object.values(tableOf(value.agents))
    .flatMap((agent) => textsAt(agent, 'config_file'))
    .map((name) => resolve(dirname(path), name))
    .filter(isRegularFile);
}

export const configIn = (folder: string): string => join(folder, 'config.toml');

/** `config` is the project's .codex/config.toml. */
export function projectFiles(config: string, root: string): ProjectFiles {
  const folders = foldersDownTo(dirname(dirname(config)), root);
  const configs = folders.map(configIn).filter(isRegularFile).map(readTomlSettings);
  const found = (name: string, ending: string): string[] =>
    folders.flatMap((folder) => filesIn(join(folder, name), ending));
  const agents = new Set([...found('agents', '.toml'), ...configs.flatMap(agentsNamedIn)]);
  return { folders, configs, rules: found('rules', '.rules'), agents: [...agents] };
}

export function pathsOf({ configs, rules, agents }: ProjectFiles): string[] {
  return [...configs.map(({ path }) => path), ...rules, ...agents];
}
