// One changed file upsets every rule that reads it. The finding that names the change is the cause, and the others are
// its echoes. An echo is dropped only in favour of a finding that blocks, so no verdict becomes a pass here.
import { MANIFEST } from '../format/v1/layout.js';
import { LFS_POINTER } from '../input/lfs-pointer.js';
import { LIMIT_EXCEEDED } from '../input/limits.js';
import type { Problem, RuleInfo } from '../model/finding.js';
import { plural } from '../model/text.js';
import { MISSING_PAYLOAD, PAYLOAD_CHANGED } from '../pack/bindings.js';
import { WHOLE_PACK } from './evidence.js';
import { LINE_ENDS } from './rules/changed-file.js';
import { CHECKSUMS_MISMATCH, MISSING_FILE, NOT_A_FILE } from './rules/manifest.js';

/** When one of these is found, nothing else about its file is reported. The earliest in this list wins. */
const EXPLAINS_WHOLE_FILE: readonly RuleInfo[] = [
  LFS_POINTER,
  LINE_ENDS,
  NOT_A_FILE,
  MISSING_PAYLOAD,
  MISSING_FILE,
  PAYLOAD_CHANGED,
];

/** These affect many files at once and have one fix, so each is reported once, with a count. */
const REPORTED_ONCE: readonly RuleInfo[] = [LFS_POINTER, LINE_ENDS];

function isManifestRule({ rule }: Problem): boolean {
  return rule.id.startsWith('manifest/');
}

function isError(problem: Problem): boolean {
  return (problem.severity ?? problem.rule.severity) === 'error';
}

/** The problems by some key, each group in the order given. */
function groupedBy(problems: readonly Problem[], keyOf: (problem: Problem) => string): Map<string, Problem[]> {
  const groups = new Map<string, Problem[]>();
  for (const problem of problems) {
    const key = keyOf(problem);
    const group = groups.get(key) ?? [];
    group.push(problem);
    groups.set(key, group);
  }
  return groups;
}

function firstOfEach(problems: readonly Problem[], keyOf: (problem: Problem) => string): Problem[] {
  return [...groupedBy(problems, keyOf).values()].flatMap((group) => group.slice(0, 1));
}

/** The files that are not as they were sealed. If the manifest is one, it cannot be believed about the others. */
function damagedFiles(problems: readonly Problem[]): Set<string> {
  const damage = problems.filter((problem) => isManifestRule(problem) || problem.file === MANIFEST);
  const manifestChanged = damage.some(({ rule, file }) => rule === CHECKSUMS_MISMATCH && file === MANIFEST);
  const believed = manifestChanged ? damage.filter(({ against }) => !against?.includes(MANIFEST)) : damage;
  return new Set(believed.map(({ file }) => file));
}

/** An intact file is not blamed for differing from a damaged one. */
function withoutComparisonsToDamage(problems: readonly Problem[], damaged: ReadonlySet<string>): Problem[] {
  const packIsDamaged = [...damaged].some((file) => !file.startsWith('../'));
  const isDamaged = (file: string): boolean => (file === WHOLE_PACK ? packIsDamaged : damaged.has(file));
  return problems.filter(({ file, against = [] }) => damaged.has(file) || !against.some(isDamaged));
}

/** A manifest rule says only that a file changed. Where another rule says what changed, that one is kept instead. */
function causesInDamagedFile(problems: readonly Problem[]): Problem[] {
  const others = problems.filter((problem) => !isManifestRule(problem));
  const errors = others.filter(isError);
  const changeIsNamed = errors.some(({ rule }) => rule !== LIMIT_EXCEEDED);
  return [
    ...(changeIsNamed ? [] : problems.filter(isManifestRule)),
    ...firstOfEach(errors, ({ subject }) => subject),
    ...others.filter((problem) => !isError(problem)),
  ];
}

function causesInFile(problems: readonly Problem[], isDamaged: boolean): readonly Problem[] {
  for (const rule of EXPLAINS_WHOLE_FILE) {
    const cause = problems.find((problem) => problem.rule === rule);
    if (cause) return [cause];
  }
  return isDamaged ? causesInDamagedFile(problems) : problems;
}

function onlyCausesInEachFile(problems: readonly Problem[], damaged: ReadonlySet<string>): Problem[] {
  const byFile = groupedBy(problems, ({ file }) => file);
  const causes = new Set([...byFile].flatMap(([file, inFile]) => causesInFile(inFile, damaged.has(file))));
  return problems.filter((problem) => causes.has(problem));
}

function withoutReplaced(problems: readonly Problem[]): Problem[] {
  const replacing = problems.filter(({ replaces }) => replaces);
  return problems.filter(
    ({ rule, subject }) => !replacing.some((other) => other.replaces === rule.id && other.subject === subject),
  );
}

function reportedOnce(problems: Problem[], rule: RuleInfo): Problem[] {
  const [first, ...others] = problems.filter((problem) => problem.rule === rule);
  if (!first || others.length === 0) return problems;
  const summary = { ...first, message: `${first.message} The same goes for ${plural(others.length, 'other file')}.` };
  return problems
    .filter((problem) => problem.rule !== rule || problem === first)
    .map((problem) => (problem === first ? summary : problem));
}

/** The causes among the problems, in the order given. */
export function withoutEchoes(problems: readonly Problem[]): Problem[] {
  const damaged = damagedFiles(problems);
  const direct = withoutComparisonsToDamage(problems, damaged);
  const distinct = firstOfEach(direct, ({ rule, file, subject, message }) =>
    [rule.id, file, subject, message].join('\0'),
  );
  const causes = withoutReplaced(onlyCausesInEachFile(distinct, damaged));
  return REPORTED_ONCE.reduce(reportedOnce, causes);
}
