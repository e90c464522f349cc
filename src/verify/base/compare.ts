import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BOUNDARY } from '../../format/v1/layout.js';
import { asBoundaryError, BoundaryError } from '../../model/errors.js';
import { blocks, type Finding, type Problem, toFinding } from '../../model/finding.js';
import type { BaseOptions } from '../../model/options.js';
import type { Change, Report, TargetReport } from '../../model/report.js';
import { displayPath, quote } from '../../model/text.js';
import { readFolder } from '../../pack/files/folder.js';
import { Pack } from '../../pack/pack.js';
import { projectOf } from '../../pack/submodules.js';
import { isWithin, pathFrom } from '../../pack/tree-paths.js';
import { workTreeOf } from '../../pack/work-tree.js';
import { withCheckoutBlamed } from '../left-out.js';
import { NOTHING_FOUND } from '../open.js';
import { emptyReport, reportOf, withFindings } from '../target-report.js';
import { UNSEARCHED } from '../unsearched.js';
import { BaseProject } from './base-project.js';
import { type BaseTarget, sameName } from './base-tree.js';
import { compareTarget } from './compare-target.js';
import { allowable } from './leniency.js';
import { reachSince } from './reach.js';
import { type Departure, departures } from './removed.js';
import { BASE_DAMAGED, BASE_UNREACHABLE, MOVED_AWAY, TARGET_REMOVED } from './rules.js';
import { leftOutChanges } from './sparse-targets.js';
import { uncomparedIn, unreadProblem } from './unread-submodules.js';
import { workSide } from './work-side.js';

interface Base {
  readonly root: string;
  readonly project: BaseProject;
  readonly options: BaseOptions;
}

function changeOf({ project }: Base, status: Change['status']): Change {
  return { base: project.id, status, declaration: [], cases: [] };
}

function adding(target: TargetReport, problem: Problem): TargetReport {
  return withFindings(target, [...target.findings, toFinding(problem)]);
}

function blank(path: string): TargetReport {
  return withFindings(emptyReport({ path, form: 'none' }), []);
}

function uncompared(target: TargetReport, error: unknown, { base }: BaseOptions): TargetReport {
  const { message, fix } = asBoundaryError(error);
  const file = target.form === 'target' ? displayPath(join(target.path, BOUNDARY)) : target.path;
  const text = `The base ${quote(base)} could not be compared: ${message}`;
  return adding(target, { rule: BASE_UNREACHABLE, file, subject: 'base', message: text, fix });
}

function counterpart({ project }: Base, name: string, folder: string): BaseTarget | undefined {
  const { targets } = project;
  const named = [...targets, project.targetAt(folder) ?? []].flat().filter((target) => sameName(target.name, name));
  const inFolder = (target: BaseTarget): boolean => target.folder === folder;
  return named.find(inFolder) ?? named[0] ?? targets.find((target) => target.name === undefined && inFolder(target));
}

function packIn(folder: string | undefined): Pack | undefined {
  const files = folder === undefined ? undefined : readFolder(folder).value;
  return files && new Pack(files);
}

async function compared(target: TargetReport, base: Base): Promise<TargetReport> {
  const { project, options } = base;
  if (target.form === 'none') return target;
  if (target.form !== 'target') {
    throw new BoundaryError('usage', 'only a target has a base.', "Name the target's folder, or leave out the base.");
  }
  // A leading / in boundary.yml is the root of the target's own repository, which may be a submodule.
  const root = workTreeOf(target.path) ?? base.root;
  const work = await workSide(root, target.path);
  if (!work && target.verdict !== 'pass') return target;
  if (!work) throw new BoundaryError('environment', `${BOUNDARY} changed after it was verified.`, 'Run it again.');
  const [folder, file] = [pathFrom(base.root, target.path), displayPath(join(target.path, BOUNDARY))];
  const unread = project.unread.find(({ path }) => isWithin(path, folder));
  if (unread) {
    const problem = uncomparedIn(base.root, unread, file);
    return adding(target, problem.rule === BASE_DAMAGED ? allowable(problem, target.path, options) : problem);
  }
  const earlier = counterpart(base, work.after.boundary.target.name, folder);
  if (!earlier) return { ...target, change: { ...changeOf(base, 'new'), reach: reachSince(undefined, work.after) } };

  const { side, damage } = project.read(earlier, options.declarationsOnly ?? false);
  const before = side && { ...side, folder: pathFrom(root, join(base.root, earlier.folder)) };
  const others = {
    wasTried: options.baseTrials?.has(target.path) ?? false,
    trial: packIn(options.baseTrials?.get(target.path)),
    committed: () => project.read(earlier, false).side?.pack,
  };
  const held = before
    ? await compareTarget(target, { root, commit: project.id, before, others, ...work }, options)
    : target;
  if (damage === undefined) return held;
  const problem = {
    rule: BASE_DAMAGED,
    file,
    subject: damage,
    message: `The base's ${damage} cannot be read, so it cannot be shown that the bar is as high as it was.`,
    fix: 'Compare the two by eye.',
  };
  return adding(held, allowable(problem, target.path, options));
}

/** Adds what became of a target that left its folder: to the report of whatever is there now, or as one of its own. */
function withDeparture(reports: readonly TargetReport[], { target, to }: Departure, base: Base): TargetReport[] {
  const path = displayPath(join(base.root, target.folder));
  const name = target.name ?? path;
  const place = { file: displayPath(join(path, BOUNDARY)), subject: name };
  const successor = reports.find((report) => report.path === path && report.form !== 'none');
  const removed = `The base has the target ${name} in ${target.folder}, and no target has that name now.`;
  const moved = `The target ${name} moved from ${target.folder} to ${to ?? ''}, which this run does not verify.`;
  const departure =
    to === undefined
      ? { rule: TARGET_REMOVED, ...place, message: removed, fix: 'Restore it.' }
      : { rule: MOVED_AWAY, ...place, message: moved, fix: 'Verify its new path too.' };
  const problem = allowable(departure, path, base.options);
  if (successor) return reports.map((report) => (report === successor ? adding(report, problem) : report));
  const change = changeOf(base, to === undefined ? 'removed' : 'changed');
  return [...reports, adding({ ...blank(path), name, change }, problem)];
}

const isMissed = (finding: Finding): boolean => finding.rule === UNSEARCHED.id && blocks(finding);

async function compareTree(
  root: string | undefined,
  given: readonly TargetReport[],
  paths: readonly string[],
  options: BaseOptions,
): Promise<TargetReport[]> {
  if (root === undefined) {
    throw new BoundaryError('usage', 'this is not in a git work tree.', 'Run it in a clone, or leave out the base.');
  }
  const project = new BaseProject(root, options.base);
  const base: Base = { root, project, options };
  const reports: TargetReport[] = [];
  for (const target of given) {
    reports.push(await compared(target, base).catch((error: unknown) => uncompared(target, error, options)));
  }
  const covers = (path: string, folder: string): boolean =>
    isWithin(pathFrom(root, path), folder) || pathFrom(root, path) === pathFrom(root, join(root, folder, BOUNDARY));
  const asked = (folder: string): boolean => paths.some((path) => covers(path, folder));
  // To name a boundary.yml is to ask about that one target, as a job for each target does.
  const singly = paths.length > 0 && paths.every((path) => basename(path) === BOUNDARY);
  const verified = given.filter(({ form }) => form === 'target').map(({ path }) => pathFrom(root, path));
  // A target in a folder that could not be opened has not left, and the search has said that it is missed.
  const closed = given.flatMap(({ findings }) => findings.filter(isMissed)).map(({ file }) => pathFrom(root, file));
  const inSight = project.targets.filter(({ folder }) => !closed.some((each) => isWithin(each, folder)));
  const left = (await departures(root, inSight, verified, asked)).filter(({ target, to }) =>
    to === undefined ? !singly || asked(target.folder) : !singly && asked(target.folder) && !asked(to),
  );
  // A path is empty for a good reason when its last target was removed, and the removal is what is judged.
  const emptied = ({ form, path, findings }: TargetReport): boolean =>
    form === 'none' &&
    !findings.some(isMissed) &&
    left.some(({ target, to }) => to === undefined && covers(path, target.folder));
  const [first, ...others] = left.reduce(
    (all, departure) => withDeparture(all, departure, base),
    reports.filter((report) => !emptied(report)),
  );
  const unsearched = project.unread.filter(
    ({ path }) => asked(path) && !verified.some((folder) => isWithin(path, folder)),
  );
  const unseen = [
    ...unsearched.map((each) => unreadProblem(root, each, options)),
    ...leftOutChanges(root, project.id, asked),
  ];
  return first ? [unseen.reduce(adding, first), ...others] : [];
}

async function compareTrees(
  targets: readonly TargetReport[],
  paths: readonly string[],
  options: BaseOptions,
): Promise<TargetReport[]> {
  const reports: TargetReport[] = [];
  const trees = new Set([...targets.map(({ path }) => path), ...paths].map(workTreeOf));
  const projects = new Map([...trees].map((tree) => [tree, tree && projectOf(tree, paths, options.base)]));
  for (const root of new Set(projects.values())) {
    const given = targets.filter(({ path }) => projects.get(workTreeOf(path)) === root);
    const asked = paths.filter((path) => projects.get(workTreeOf(path)) === root);
    try {
      reports.push(...(await compareTree(root, given, asked, options)));
    } catch (error) {
      const affected = given.length > 0 ? given : asked.map(blank);
      reports.push(...affected.map((target) => uncompared(target, error, options)));
    }
  }
  return reports;
}

/**
 * The merge gate: holds verified targets against the base commit, and adds the base's targets that are gone from the
 * work tree. `paths` are those that were verified. One that does not exist must have held a target at the base.
 */
export async function compareWithBase(report: Report, paths: readonly string[], options: BaseOptions): Promise<Report> {
  const reported = new Set(report.targets.map(({ path }) => path));
  const missing = paths.filter((path) => !existsSync(path) && !reported.has(displayPath(path)));
  const placeholders = missing.map((path) => {
    const message = `${displayPath(path)} does not exist.`;
    const problem = { rule: NOTHING_FOUND, file: displayPath(path), subject: displayPath(path), message };
    const findings = [toFinding({ ...problem, fix: 'Name a target, or a folder of targets.' })];
    return withFindings(blank(path), withCheckoutBlamed(findings, path));
  });
  return reportOf(await compareTrees([...report.targets, ...placeholders], paths, options));
}
