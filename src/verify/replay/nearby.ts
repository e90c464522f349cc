import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ARTIFACTS, BOUNDARY, BUNDLE, PACK } from '../../format/v1/layout.js';
import { workTreeOf } from '../../pack/work-tree.js';
import { findTargets, isPack, type Subject } from '../discover.js';
import { openSubject } from '../open.js';

function subjectIn(folder: string): Subject | undefined {
  if (existsSync(join(folder, BOUNDARY))) return { path: folder, form: 'target' };
  const pack = [folder, join(folder, PACK)].find(isPack);
  if (pack !== undefined) return { path: pack, form: 'pack' };
  const bundle = join(folder, basename(BUNDLE));
  return existsSync(bundle) ? { path: bundle, form: 'bundle' } : undefined;
}

/** The evidence that a record in a folder is about: what it lies in or beside, or the work tree's target of its name. */
export async function subjectNear(folder: string, name: string | undefined): Promise<Subject | undefined> {
  const inside = [ARTIFACTS, 'review'].includes(basename(folder));
  const beside = (inside ? subjectIn(dirname(folder)) : undefined) ?? subjectIn(folder);
  const root = workTreeOf(folder);
  const others = name === undefined || root === undefined ? [] : await findTargets(root);
  for (const subject of [...(beside ? [beside] : []), ...others.map((path) => ({ path, form: 'target' }) as const)]) {
    const { evidence } = await openSubject(subject, new Date());
    if (evidence?.pack.configuration?.target.name === name) return subject;
  }
  return beside;
}
