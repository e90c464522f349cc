// The two inputs that run the repository's commands: trial and replay.
import { existsSync, lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { info } from '@actions/core';
import { interruptible } from '../cli/terminal.js';
import { ARTIFACTS, BOUNDARY, BUNDLE, looksLikePack, PACK, PASSPORT } from '../format/v1/layout.js';
import { asBoundaryError } from '../model/errors.js';
import { defineRule, type Finding, toFinding } from '../model/finding.js';
import type { VerifyOptions } from '../model/options.js';
import type { Report, TargetReport } from '../model/report.js';
import { commandLine, displayPath, printable } from '../model/text.js';
import { readDeclaration } from '../targets/load.js';
import { findSubjects } from '../verify/discover.js';
import { UNOBSERVED } from '../verify/open.js';
import { REPLAY_RECORD } from '../verify/replay/record-paths.js';
import { reportOf, withFindings } from '../verify/target-report.js';
import { unasked } from '../verify/unasked.js';
import { verify } from '../verify/verify.js';
import { BaseTrials } from './base/trials.js';

const NOT_RUN = defineRule(
  'control/not-run',
  'inconclusive',
  'A trial or a replay could not finish',
  'For instance, `target.prepare` failed. Mend the cause in the message, and run the same command locally.',
);

const progress = (message: string): void => info(printable(message));

/** One target's failure is a finding of that target, so that the others are still observed. */
async function attempt(
  command: 'trial' | 'replay',
  path: string,
  work: (signal: AbortSignal) => Promise<readonly Finding[]>,
): Promise<readonly Finding[]> {
  progress(`Running the ${command} of ${path}.`);
  return interruptible(async (signal) => {
    try {
      return await work(signal);
    } catch (thrown) {
      signal.throwIfAborted();
      const { message, fix, findings } = asBoundaryError(thrown);
      const problem = { rule: NOT_RUN, file: displayPath(join(path, BOUNDARY)), subject: path, message, fix };
      return [...findings, toFinding({ ...problem, command: commandLine(command, path) })];
    }
  });
}

/** A trial would carry over recorded cases and attachments. What is no pack stays, and the trial refuses over it. */
function discardEvidence(folder: string): void {
  const isFolder = (name: string): boolean =>
    lstatSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
  if (isFolder(PACK) && looksLikePack((path) => existsSync(join(folder, PACK, path)))) {
    rmSync(join(folder, PACK), { recursive: true });
  }
  if (isFolder(ARTIFACTS))
    for (const file of [PASSPORT, BUNDLE, REPLAY_RECORD]) rmSync(join(folder, file), { force: true });
}

/** Observes every target afresh and verifies that. A recorded target has no trial, so its committed evidence counts. */
export async function verifyAfresh(paths: readonly string[], options: VerifyOptions, sudo: boolean): Promise<Report> {
  const { trialTarget } = await import('../trial/trial.js');
  const subjects = (await Promise.all(paths.filter((path) => existsSync(path)).map(findSubjects))).flat();
  const failures = new Map<string, readonly Finding[]>();
  const baseTrials = new BaseTrials(paths, options);
  const recorded = new Set<string>();
  for (const path of new Set(subjects.flatMap((each) => (each.form === 'target' ? displayPath(each.path) : [])))) {
    // Without boundary.yml there is nothing to observe, and verify says so.
    if (!existsSync(join(path, BOUNDARY))) continue;
    if ((await readDeclaration(path)).value?.boundary.target.kind === 'recorded') {
      recorded.add(path);
      continue;
    }
    const observe = async (signal: AbortSignal): Promise<Finding[]> => {
      const tryIn = async (folder: string): Promise<void> => {
        discardEvidence(folder);
        await trialTarget(folder, { progress, signal, sudo });
      };
      // The base goes first, so that what `prepare` leaves on the runner is the change's.
      const failure = await baseTrials.add(path, (folder) => {
        progress('A case is accepted whole, so the base is tried first.');
        return tryIn(folder);
      });
      if (failure !== undefined) progress(`The trial of the base did not finish. ${failure}`);
      signal.throwIfAborted();
      await tryIn(path);
      return unasked(path);
    };
    failures.set(path, await attempt('trial', path, observe));
  }

  const fresh = await verify(paths, { ...options, declarationsOnly: true, baseTrials: baseTrials.packs });
  const committed = recorded.size > 0 ? (await verify(paths, options)).targets : [];
  return reportOf(
    fresh.targets.map((target) => {
      if (target.form !== 'target') return target;
      if (recorded.has(target.path)) return committed.find(({ path }) => path === target.path) ?? target;
      return withFailure(
        { ...target, findings: target.findings.map(forRunner), isAfresh: true },
        failures.get(target.path) ?? [],
      );
    }),
  );
}

/** No evidence is committed, so there is none to renew or to seal. */
function forRunner(finding: Finding): Finding {
  const fix = finding.fix
    .replace('Run a trial to get new evidence: ', 'Then push, or first try it locally: ')
    .replace(/,? and seal(?=[.:])/, '');
  return { ...finding, fix };
}

function withFailure(target: TargetReport, failure: readonly Finding[]): TargetReport {
  if (failure.length === 0) return target;
  const isEcho = (finding: Finding): boolean =>
    finding.rule === UNOBSERVED.id ||
    failure.some((each) => each.rule === finding.rule && each.message === finding.message);
  return withFindings(target, [...failure, ...target.findings.filter((finding) => !isEcho(finding))]);
}

/** Replays each target that has evidence. The records go into `folder`, not into the work tree. */
export async function withReplays(report: Report, folder: string, sudo: boolean): Promise<Report> {
  const { replayTarget } = await import('../verify/replay/replay.js');
  const targets: TargetReport[] = [];
  for (const [index, target] of report.targets.entries()) {
    let { replay } = target;
    const run = async (signal: AbortSignal): Promise<readonly Finding[]> => {
      const record = join(folder, `${index}.json`);
      const [replayed] = (await replayTarget(target.path, { signal, progress, record, sudo })).targets;
      replay = replayed?.replay;
      return replayed?.findings.filter(({ rule }) => rule.startsWith('replay/')) ?? [];
    };
    const findings = target.cases.length > 0 ? await attempt('replay', target.path, run) : [];
    targets.push(withFindings({ ...target, replay }, [...target.findings, ...findings]));
  }
  return reportOf(targets);
}
