// One changed file upsets every rule that reads it. This keeps the finding that names the cause, and drops the echoes.
// A problem is dropped only in favour of one that blocks, so no verdict becomes a pass here.
import { LFS_POINTER } from '../input/lfs-pointer.js';
import { LIMIT_EXCEEDED } from '../input/limits.js';
import type { Problem, RuleInfo } from '../model/finding.js';
import { plural } from '../model/text.js';
import { MISSING_PAYLOAD, PAYLOAD_CHANGED } from '../pack/bindings.js';
import { OVER_MAX } from '../pack/ceiling.js';
import { MANIFEST } from '../format/v1/layout.js';
import { WHOLE_PACK } from './evidence.js';
import { LINE_ENDS } from './rules/changed-file.js';
import { CHECKSUMS_MISMATCH, MISSING_FILE, NOT_A_FILE } from './rules/manifest.js';
import { CASE_FAILED } from './rules/outcome.js';

/** Each of these says all that there is to say of its file. The first that applies is kept. */
const WHOLE_STORY: readonly RuleInfo[] = [
  LFS_POINTER,
  LINE_ENDS,
  NOT_A_FILE,
  MISSING_PAYLOAD,
  MISSING_FILE,
  PAYLOAD_CHANGED,
];

/** These strike many files at once, and have one fix. */
const TOLD_ONCE: readonly RuleInfo[] = [LFS_POINTER, LINE_ENDS];

function isOfManifest({ rule }: Problem): boolean {
  return rule.id.startsWith('manifest/');
}

function isError(problem: Problem): boolean {
  return (problem.severity ?? problem.rule.severity) === 'error';
}

/** The files that are not as they were sealed. If the manifest is one, it cannot be believed about the others. */
function damagedFiles(problems: readonly Problem[]): Set<string> {
  const damage = problems.filter((problem) => isOfManifest(problem) || problem.file === MANIFEST);
  const doubted = damage.some(({ rule, file }) => rule === CHECKSUMS_MISMATCH && file === MANIFEST);
  return new Set(damage.filter(({ against }) => !(doubted && against?.includes(MANIFEST))).map(({ file }) => file));
}

function causesInFile(problems: readonly Problem[], damaged: boolean): readonly Problem[] {
  for (const rule of WHOLE_STORY) {
    const story = problems.find((problem) => problem.rule === rule);
    if (story) return [story];
  }
  if (!damaged) return problems;
  // The deeper rule says what was changed, where the manifest only says that something was.
  const explained = problems.some(
    (problem) => !isOfManifest(problem) && problem.rule !== LIMIT_EXCEEDED && isError(problem),
  );
  const subjects = new Set<string>();
  return problems.filter((problem) => {
    if (isOfManifest(problem)) return !explained;
    return !isError(problem) || subjects.size < subjects.add(problem.subject).size;
  });
}

export function withoutEchoes(problems: readonly Problem[]): Problem[] {
  const damaged = damagedFiles(problems);
  const packDamaged = [...damaged].some((file) => !file.startsWith('../'));
  const isEcho = ({ file, against = [] }: Problem): boolean =>
    !damaged.has(file) && against.some((other) => (other === WHOLE_PACK ? packDamaged : damaged.has(other)));

  const byFile = new Map<string, Problem[]>();
  const told = new Set<string>();
  for (const problem of problems) {
    const key = `${problem.rule.id}\0${problem.file}\0${problem.subject}\0${problem.message}`;
    if (isEcho(problem) || told.size === told.add(key).size) continue;
    const siblings = byFile.get(problem.file) ?? [];
    siblings.push(problem);
    byFile.set(problem.file, siblings);
  }
  const causes = new Set([...byFile].flatMap(([file, inFile]) => causesInFile(inFile, damaged.has(file))));
  const overMax = [...causes].find(({ rule }) => rule === OVER_MAX);
  // That rule says why its case failed, and where.
  for (const cause of causes)
    if (cause.rule === CASE_FAILED && cause.subject === overMax?.subject) causes.delete(cause);
  return TOLD_ONCE.reduce(
    toldOnce,
    problems.filter((problem) => causes.has(problem)),
  );
}

function toldOnce(problems: Problem[], rule: RuleInfo): Problem[] {
  const [first, ...others] = problems.filter((problem) => problem.rule === rule);
  if (!first || others.length === 0) return problems;
  const summary = { ...first, message: `${first.message} The same goes for ${plural(others.length, 'other file')}.` };
  return problems.flatMap((problem) => (problem === first ? [summary] : problem.rule === rule ? [] : [problem]));
}
