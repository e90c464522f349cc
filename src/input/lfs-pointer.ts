import { defineRule, type Problem } from '../model/finding.js';

export const LFS_POINTER = defineRule(
  'manifest/lfs-pointer',
  'inconclusive',
  'A Git LFS pointer stands in for a file',
  'Run `git lfs pull`, or check out with `lfs: true`.',
);

const POINTER_BYTES = 1024;

/** The problem of a file that is only a pointer. A larger file is not read. */
export function lfsPointer(file: { readonly size: number; bytes(): Buffer }, path: string): Problem | undefined {
  if (file.size > POINTER_BYTES) return undefined;
  if (!/^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/.test(file.bytes().toString('latin1'))) return undefined;
  const message = 'This is a Git LFS pointer, so the file itself could not be checked.';
  const fix = 'Fetch it with git lfs pull. In a workflow, give actions/checkout the input lfs: true.';
  return { rule: LFS_POINTER, file: path, subject: path, message, fix, command: 'git lfs pull' };
}
