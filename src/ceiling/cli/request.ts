import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { CeilingSection } from '../../generated/formats.js';
import { valueOrRefuse } from '../../input/loaded.js';
import { readNamedFile } from '../../input/written-file.js';
import { BoundaryError } from '../../model/errors.js';
import type { DataPath } from '../../model/finding.js';
import { displayPath } from '../../model/text.js';
import { ceilingSection } from '../section/section.js';
import { ceilingFiles, diskTree } from '../measure/files.js';
import { isRegularFile, watchedPath } from '../../pack/watch/watch.js';
import { BOUNDARY } from '../../format/v1/layout.js';
import type { LiveOptions } from '../measure/live.js';
import { measure } from '../measure/measure.js';
import type { Measurement, Place } from '../measure/model.js';

function withPaths(section: CeilingSection, pathOf: (written: string) => string): CeilingSection {
  const { configs, tools, traffic, tasks, goals, lock } = section;
  const lists = { configs: configs?.map(pathOf), tools: tools?.map(pathOf), traffic: traffic?.map(pathOf) };
  const all = {
    ...section,
    ...lists,
    tasks: tasks && pathOf(tasks),
    goals: goals && pathOf(goals),
    lock: lock && pathOf(lock),
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

/** The folder that is meant, where no client file or list of tools is named. */
function folderOf({ configs = [], tools = [] }: CeilingSection): string | undefined {
  const [only, ...others] = configs;
  if (only === undefined) return tools.length === 0 ? '.' : undefined;
  if (others.length > 0) return undefined;
  if (statSync(only, { throwIfNoEntry: false })?.isDirectory()) return only;
  return basename(only) === BOUNDARY && isRegularFile(only) ? dirname(only) : undefined;
}

interface Declared {
  readonly section: CeilingSection;
  readonly placeOf: (at: DataPath) => Place;
}

async function declaredIn(folder: string): Promise<Declared | undefined> {
  const path = resolve(join(folder, BOUNDARY));
  if (!isRegularFile(path)) return undefined;
  const { parseBoundary } = await import('../../targets/boundary.js');
  const refused = `${displayPath(path)} cannot be used.`;
  const bytes = valueOrRefuse(readNamedFile(path), refused);
  const { content, lineOf } = valueOrRefuse(parseBoundary(bytes, displayPath(path)), refused);
  const section = ceilingSection(content);
  return (
    section && {
      section: withPaths(section, (written) => watchedPath(folder, written)),
      placeOf: (at) => ({ path, line: lineOf(['ceiling', ...at]) }),
    }
  );
}

/**
 * Measures what a command line names. Given a target's folder, or nothing while in one, it starts from that target's
 * ceiling section. With `live`, it first starts the servers and writes the lockfile.
 */
export async function measureCeiling(given: CeilingSection, live?: LiveOptions): Promise<Measurement> {
  const folder = folderOf(given);
  const declared = folder === undefined ? undefined : await declaredIn(folder);
  const own = withPaths(folder === undefined ? given : { ...given, configs: undefined }, (path) => resolve(path));
  const inherited = { ...declared?.section, ...(own.traffic ? { tasks: undefined } : {}) };
  const section = { ...inherited, ...own, overrides: { ...inherited.overrides, ...own.overrides } };
  const tree = diskTree(folder ?? '.', declared !== undefined);
  const files = await ceilingFiles(section, (path) => path, tree);
  const [missing] = files.missing;
  if (missing)
    throw new BoundaryError('usage', `${displayPath(missing.written)} is not a file.`, 'Give the path of a file.');
  const placeOf = declared?.placeOf ?? (() => ({ path: files.configs[0] ?? files.tools[0] ?? tree.root, line: 1 }));
  const refresh = live && (await import('../measure/live.js')).liveRefresh(files.lock, live);
  return measure({ section, files, placeOf, refresh });
}
