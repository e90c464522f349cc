// Which files a ceiling is measured from. Measuring and watching share this, so that neither sees a file the other misses.
import { basename, dirname, join, resolve } from 'node:path';
import type { CeilingSection } from '../../generated/formats.js';
import { decodeText } from '../../input/decode.js';
import type { DataPath } from '../../model/finding.js';
import { byCodeUnit } from '../../model/text.js';
import { DiskFile } from '../../pack/files/folder.js';
import type { StoredFile } from '../../files/stored-file.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { ignoredByGit, workTreeOf } from '../../pack/work-tree.js';
import { isRegularFile } from '../../pack/watch/watch.js';

export const LOCKFILE = 'mcp-tools.lock.json';

/** A checkout or a commit. Paths are absolute, as they would be in the checkout. */
export interface Tree {
  readonly root: string;
  file(path: string): StoredFile | undefined;
  /** At least every client file. */
  paths(): Promise<readonly string[]>;
  /** Those of some paths that another checkout would have too. */
  shared(paths: readonly string[]): Promise<readonly string[]>;
}

/** Where clients keep a project's servers, below any folder. A * stands for part of one name. */
const CLIENT_FILES = [
  '.mcp.json',
  'mcp.json',
  'mcp_config.json',
  'mcp-config.json',
  'claude_desktop_config.json',
  'cline_mcp_settings.json',
  'opencode.json',
  'opencode.jsonc',
  '.codex/config.toml',
  '.gemini/settings.json',
  '.vscode/settings.json',
  '.zed/settings.json',
  '.continue/config.yaml',
  '.continue/mcpServers/*.yaml',
  '.continue/mcpServers/*.yml',
  '.continue/mcpServers/*.json',
  '.goose/config.yaml',
  'goose/config.yaml',
];
export const CLIENT_FILE = new RegExp(
  `/(${CLIENT_FILES.map((name) => name.replaceAll('.', '\\.').replace('*', '[^/]*')).join('|')})$`,
);

/** With `committedOnly`, a file that git ignores is not found, as CI would not have it. */
export function diskTree(folder: string, committedOnly: boolean): Tree {
  const workTree = workTreeOf(folder);
  const root = workTree ?? resolve(folder);
  return {
    root,
    file: (path) => (isRegularFile(path) ? new DiskFile(path) : undefined),
    async paths() {
      const { glob } = await import('tinyglobby');
      // Outside a repository this may be a home folder, which is not walked to its depths.
      const patterns = CLIENT_FILES.flatMap((name) => (workTree ? [`**/${name}`] : [name, `.*/${name}`]));
      const ignore = ['**/.git/**', '**/node_modules/**'];
      return (await glob(patterns, { cwd: root, dot: true, absolute: true, ignore })).map((path) => resolve(path));
    },
    async shared(paths) {
      const inside = committedOnly ? paths.filter((path) => isBelow(root, path)) : [];
      const ignored = await ignoredByGit(root, inside);
      return paths.filter((path) => !ignored.has(path));
    },
  };
}

/** From the tree's root, with a leading slash. */
export function nameIn({ root }: Pick<Tree, 'root'>, path: string): string {
  return `/${pathFrom(root, path)}`;
}

/** Claude Code keeps its deny rules apart from its servers. */
export function claudeSettingsOf(config: string): string[] {
  if (basename(config) !== '.mcp.json') return [];
  return ['settings.json', 'settings.local.json'].map((name) => join(dirname(config), '.claude', name));
}

/** An editor's settings are an input only while they may speak of servers, so that a new font size is no drift. */
function concernsServers(path: string, file: StoredFile): boolean {
  if (!/^(settings\.(local\.)?json|config\.toml)$/.test(basename(path))) return true;
  return /mcp|context_servers|\\u/i.test(decodeText(file.bytes()) ?? 'mcp');
}

export interface CeilingFiles {
  readonly configs: readonly string[];
  /** The client files were found, not named. */
  readonly discovered: boolean;
  readonly tools: readonly string[];
  readonly traffic: readonly string[];
  readonly tasks?: string;
  readonly goals?: string;
  /** Where the lockfile is, or would be written. */
  readonly lock: string;
  /** Each input that is there, with the deny rules and write-ahead logs that go with them. */
  readonly present: ReadonlyMap<string, StoredFile>;
  /** What was named and is not there. */
  readonly missing: readonly { readonly at: DataPath; readonly written: string }[];
}

/** The files that a section leads to. `pathOf` gives the absolute path of one as it was written. */
export async function ceilingFiles(
  section: CeilingSection,
  pathOf: (written: string) => string,
  tree: Tree,
): Promise<CeilingFiles> {
  const present = new Map<string, StoredFile>();
  const missing: CeilingFiles['missing'][number][] = [];
  const named = (key: string, value: string | readonly string[] = []): string[] =>
    [value].flat().map((written, index) => {
      const path = pathOf(written);
      const file = tree.file(path);
      if (file) present.set(path, file);
      else missing.push({ at: [key, index], written });
      return path;
    });
  const found = async (paths: readonly string[]): Promise<string[]> =>
    (await tree.shared(paths.filter((path) => tree.file(path)))).filter((path) => {
      const file = tree.file(path);
      return file && concernsServers(path, file) && present.set(path, file);
    });
  const isClientFile = (name: string): boolean => CLIENT_FILE.test(name) && !name.includes('/node_modules/');

  const discovered = !section.configs?.length && !section.tools?.length;
  const configs = discovered
    ? await found((await tree.paths()).filter((path) => isClientFile(nameIn(tree, path))).sort(byCodeUnit))
    : named('configs', section.configs);
  const [tools, traffic] = [named('tools', section.tools), named('traffic', section.traffic)];
  const [[tasks], [goals]] = [named('tasks', section.tasks), named('goals', section.goals)];
  const lock = section.lock === undefined ? join(tree.root, LOCKFILE) : pathOf(section.lock);
  await found([
    ...configs.flatMap(claudeSettingsOf),
    ...traffic.map((path) => `${path}-wal`),
    ...(configs.length > 0 ? [lock] : []),
  ]);
  return { configs, discovered, tools, traffic, tasks, goals, lock, present, missing };
}
