import { resolve } from 'node:path';
import { jsonLines } from '../input/json.js';
import { type DataPath, type Finding, type Problem, toFinding } from '../model/finding.js';
import { displayPath } from '../model/text.js';
import type { StoredFile } from '../files/stored-file.js';

/** Turns problems whose files are named from a pack's folder into findings with their real file and line. */
export function locate(
  problems: readonly Problem[],
  packPath: string,
  fileOf: (path: string) => StoredFile | undefined,
): Finding[] {
  const finders = new Map<string, (path: DataPath) => number>();
  const lineOf = ({ file, at }: Problem): number | undefined => {
    if (typeof at !== 'object') return at;
    const finder = finders.get(file) ?? jsonLines(fileOf(file)?.bytes().toString() ?? '');
    finders.set(file, finder);
    return finder(at);
  };
  return problems.map((problem) => toFinding(problem, displayPath(resolve(packPath, problem.file)), lineOf(problem)));
}
