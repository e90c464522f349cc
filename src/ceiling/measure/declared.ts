import type { CeilingRecord, CeilingSection } from '../../generated/formats.js';
import { byCodeUnit, quote } from '../../model/text.js';
import { pathFrom } from '../../pack/tree-paths.js';
import { type CeilingFiles, ceilingFiles, claudeSettingsOf, diskTree, nameIn } from './files.js';
import type { Fault } from '../../input/fault.js';
import { watchedDigest, watchedPath } from '../../pack/watch/watch.js';

export interface DeclaredCeiling extends Pick<CeilingRecord, 'section' | 'inputs'> {
  /** An input's name, written as a watched file's is, so that a target can move with the inputs beside it. */
  readonly nameOf: (path: string) => string;
  readonly files: CeilingFiles;
  readonly faults: readonly Fault[];
}

export function missingInput({ at, written }: CeilingFiles['missing'][number]): Fault {
  return {
    at: ['ceiling', ...at],
    subject: `ceiling.${String(at[0])}`,
    message: `${quote(written)} is not a file.`,
    fix: "Name each file, not a pattern: from the target's folder, or with a leading / from the work tree's root.",
  };
}

/** Client files are looked for anew each time, so one that appears later is a changed input. */
export async function declaredCeiling(folder: string, section: CeilingSection): Promise<DeclaredCeiling> {
  const tree = diskTree(folder, true);
  const fromFolder = new Set<string>();
  const pathOf = (written: string): string => {
    const path = watchedPath(folder, written);
    if (!written.startsWith('/'))
      for (const each of [path, `${path}-wal`, ...claudeSettingsOf(path)]) fromFolder.add(each);
    return path;
  };
  const files = await ceilingFiles(section, pathOf, tree);
  const nameOf = (path: string): string => (fromFolder.has(path) ? pathFrom(folder, path) : nameIn(tree, path));
  const digests = Array.from(files.present, ([path, file]) => [nameOf(path), watchedDigest(file)] as const);
  const inputs = Object.fromEntries(digests.sort((a, b) => byCodeUnit(a[0], b[0])));
  return { section, inputs, nameOf, files, faults: files.missing.map(missingInput) };
}
