import { besidePack, PASSPORT } from '../format/v1/layout.js';
import { lfsPointer } from '../input/lfs-pointer.js';
import { blocks, toFinding } from '../model/finding.js';
import type { TargetReport } from '../model/report.js';
import { displayPath } from '../model/text.js';
import { oversized } from '../pack/documents.js';
import { DiskFile } from '../pack/files/folder.js';
import { locate } from '../pack/locate.js';
import type { Subject } from './discover.js';
import { blameGitIgnore } from './git-ignored.js';
import { unchecked } from './inspection.js';
import { judgeEvidence } from './judge-evidence.js';
import { openSubject } from './open.js';
import { CLAIM_LIMIT, emptyReport, withFindings } from './target-report.js';

export interface SubjectOptions {
  readonly seed?: number;
  readonly now: Date;
}

async function openAndJudge(subject: Subject, { seed, now }: SubjectOptions): Promise<TargetReport> {
  const { evidence, packPath, declaration, findings } = await openSubject(subject, now);
  const empty = emptyReport(subject, seed);
  const declaredName = declaration?.boundary.target.name;
  if (!evidence) return withFindings({ ...empty, name: declaredName ?? empty.name }, findings);

  const { pack, beside } = evidence;
  const excess = [
    ...oversized(pack.files),
    ...oversized(new Map(beside?.passport && [[besidePack(PASSPORT), beside.passport]])),
  ];
  if (excess.length > 0)
    return withFindings({ ...empty, name: declaredName ?? empty.name }, [
      ...findings,
      ...locate(excess, packPath, () => undefined),
    ]);
  const { problems, claim_ceiling = CLAIM_LIMIT, ...judgement } = await judgeEvidence(evidence, seed);
  const located = locate(problems, packPath, (path) =>
    path === besidePack(PASSPORT) ? beside?.passport : pack.file(path),
  );
  const placed =
    declaration && located.some(({ cause }) => cause)
      ? await (await import('./written-lines.js')).atWrittenLines(located, judgement.cases, declaration)
      : located;
  const name = declaredName ?? judgement.configuration?.target.name ?? empty.name;
  return withFindings({ ...empty, ...judgement, name, claim_ceiling }, [
    ...findings,
    ...(await blameGitIgnore(placed, subject.path)),
  ]);
}

/** What the checkout has to do with a subject's findings, and the folders in which more subjects may lie. */
async function withSurroundings(report: TargetReport, { path, form, unsearched }: Subject): Promise<TargetReport> {
  let { findings } = report;
  if (form !== 'bundle' && findings.some(blocks)) {
    findings = (await import('./left-out.js')).withCheckoutBlamed(findings, path, report.configuration?.watched);
  }
  if (unsearched) findings = [...unsearched.map((await import('./unsearched.js')).unsearchedFinding), ...findings];
  return withFindings(report, findings);
}

/** Whatever goes wrong with one subject is a finding of that subject, so that the others are still verified. */
export async function verifySubject(subject: Subject, options: SubjectOptions): Promise<TargetReport> {
  try {
    const isFile = ['bundle', 'viewer', 'checksums'].includes(subject.form);
    const pointer = isFile ? lfsPointer(new DiskFile(subject.path), displayPath(subject.path)) : undefined;
    if (pointer) return withFindings(emptyReport(subject, options.seed), [toFinding(pointer)]);
    if (subject.form === 'viewer') return (await import('./lone/viewer.js')).verifyViewer(subject, options.seed);
    if (subject.form === 'checksums')
      return await (await import('./lone/checksums.js')).verifyChecksums(subject, options.seed);
    return await withSurroundings(await openAndJudge(subject, options), subject);
  } catch (error) {
    return withFindings(emptyReport(subject, options.seed), [toFinding(unchecked(error), displayPath(subject.path))]);
  }
}
