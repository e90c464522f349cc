import { resolve } from 'node:path';
import type { Finding } from '../model/finding.js';
import { MISSING_PAYLOAD } from '../pack/bindings.js';
import { ignoredByGit, workTreeOf } from '../pack/work-tree.js';
import { MISSING_FILE } from './rules/manifest.js';
import { PASSPORT_MISSING } from './rules/passport.js';

const OF_ABSENT_FILES = [MISSING_FILE.id, MISSING_PAYLOAD.id, PASSPORT_MISSING.id];

/** Says so where a file is missing because .gitignore kept it out of the commit. */
export async function blameGitIgnore(findings: readonly Finding[], folder: string): Promise<readonly Finding[]> {
  const absent = findings.filter(({ rule }) => OF_ABSENT_FILES.includes(rule));
  const root = absent.length > 0 ? workTreeOf(folder) : undefined;
  if (root === undefined) return findings;
  const ignored = await ignoredByGit(
    root,
    absent.map(({ file }) => resolve(file)),
  );
  return findings.map((finding) => {
    if (!OF_ABSENT_FILES.includes(finding.rule) || !ignored.has(resolve(finding.file))) return finding;
    const message = `${finding.message} A .gitignore pattern matches it, so it was probably never committed.`;
    return {
      ...finding,
      message,
      fix: 'Where the pack was sealed, add the file with git add --force, and commit it.',
      command: undefined,
    };
  });
}
