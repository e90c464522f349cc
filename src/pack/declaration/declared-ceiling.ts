import type { CeilingRecord, CeilingSection } from '../../generated/formats.js';
import { byCodeUnit, quote } from '../../model/text.js';
import { type CeilingFiles, ceilingFiles, diskTree, nameIn } from './ceiling-files.js';
import type { Fault } from './fault.js';
import { watchedDigest, watchedPath } from './watch.js';

export interface DeclaredCeiling extends Pick<CeilingRecord, 'section' | 'inputs'> {
  /** What the names of inputs start from. */
  readonly root: string;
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
  const files = await ceilingFiles(section, (written) => watchedPath(folder, written), tree);
  const digests = Array.from(files.present, ([path, file]) => [nameIn(tree, path), watchedDigest(file)] as const);
  const inputs = Object.fromEntries(digests.sort((a, b) => byCodeUnit(a[0], b[0])));
  return { section, inputs, root: tree.root, files, faults: files.missing.map(missingInput) };
}
