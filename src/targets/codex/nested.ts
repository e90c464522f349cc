// A session that starts in a subfolder also reads that folder's .codex, which can give it another sandbox.
import { dirname, join, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { BOUNDARY } from '../../format/v1/layout.js';
import type { Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';
import { byCodeUnit } from '../../model/text.js';
import { pathFrom } from '../../pack/tree-paths.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { ignoredByGit } from '../../pack/work-tree.js';
import { readTomlSettings } from '../settings/file.js';
import { shapesSandbox } from './exits.js';
import { configIn } from './files.js';

const PATTERNS = ['config.toml', 'rules/**/*.rules', 'agents/**/*.toml'].map((name) => `*/**/.codex/${name}`);

function mayShape(path: string): boolean {
  if (!path.endsWith('.toml')) return true;
  const { value, trouble } = readTomlSettings(path);
  return trouble !== undefined || shapesSandbox(value) || JSON.stringify(value.agents ?? '').includes('config_file');
}

/** Its target lies in that .codex or beside it. */
function hasOwnTarget(path: string, isScan: boolean): boolean {
  const folder = path.replace(/([\\/]\.codex)[\\/](?!.*[\\/]\.codex[\\/]).*/, '$1');
  const isDeclared = [folder, dirname(folder)].some((each) => isRegularFile(join(each, BOUNDARY)));
  return isRegularFile(configIn(folder)) && (isScan || isDeclared);
}

/** The files below a project that shape a sandbox which no target observes. `config` is the project's own. */
export async function nestedFiles(config: string, root: string, isScan = false): Promise<string[]> {
  const ignore = ['**/.git/**', '**/node_modules/**'];
  const options = { cwd: dirname(dirname(config)), dot: true, absolute: true, followSymbolicLinks: false, ignore };
  const found = (await glob(PATTERNS, options)).map((path) => resolve(path));
  const open = found.filter((path) => !hasOwnTarget(path, isScan) && mayShape(path));
  const ignored = await ignoredByGit(root, open);
  return open.filter((path) => !ignored.has(path)).sort(byCodeUnit);
}

export function nestedDoubts(files: readonly string[], root: string): Trouble[] {
  const names = listed(files.map((path) => pathFrom(root, path)));
  const detail = `A session that starts in a subfolder also reads ${names}, and that sandbox was not observed.`;
  const fix = 'Give that .codex a config.toml and a boundary.yml, which scan --write drafts, or move its settings up.';
  return files.length > 0 ? [{ detail, fix }] : [];
}
