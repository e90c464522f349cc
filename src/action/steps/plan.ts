// The first job of the check workflow: what to give a job each, and what no such job could see.
import { existsSync } from 'node:fs';
import { info, setOutput } from '@actions/core';
import { BOUNDARY } from '../../format/v1/layout.js';
import { BoundaryError } from '../../model/errors.js';
import type { TargetReport } from '../../model/report.js';
import { plural } from '../../model/text.js';
import {
  BASE_UNREACHABLE,
  MOVED_AWAY,
  SUBMODULE_UNREAD,
  TARGET_LEFT_OUT,
  TARGET_REMOVED,
} from '../../verify/base/rules.js';
import { emptyReport, reportOf, withFindings } from '../../verify/target-report.js';
import { UNSEARCHED } from '../../verify/unsearched.js';
import { DUPLICATE_NAME, verify } from '../../verify/verify.js';
import { findBase } from '../base/find.js';
import { deliver } from '../deliver.js';
import type { Job } from '../job.js';
import { claim, distinctSlugOf } from '../names.js';
import { setVerdict } from '../outputs.js';
import { isRemoved } from '../targets.js';

const MOST_JOBS = 256;
// Without the base, nothing shows that no target was removed. A target that the search missed gets no job at all.
const ACROSS_TARGETS = [
  DUPLICATE_NAME,
  TARGET_REMOVED,
  MOVED_AWAY,
  BASE_UNREACHABLE,
  SUBMODULE_UNREAD,
  TARGET_LEFT_OUT,
  UNSEARCHED,
].map(({ id }) => id);

export interface PlannedJob {
  readonly name: string;
  readonly path: string;
  readonly artifact: string;
}

/** The file names one target, where its folder would also name those below it. */
function pathOfOnly({ form, path }: TargetReport): string {
  return form === 'target' && existsSync(`${path}/${BOUNDARY}`) ? `${path}/${BOUNDARY}` : path;
}

function acrossTargets(target: TargetReport): TargetReport[] {
  if (isRemoved(target)) return [target];
  const findings = target.findings.filter(({ rule }) => ACROSS_TARGETS.includes(rule));
  return findings.length > 0 ? [withFindings({ ...emptyReport(target), name: target.name }, findings)] : [];
}

export async function plan(job: Job): Promise<void> {
  const { paths, trial, artifactName = 'evidence-passport' } = job.inputs;
  if (job.inputs.scan) {
    const only: PlannedJob = { name: 'scan', path: paths.join('\n'), artifact: `${artifactName}-scan` };
    setOutput('targets', JSON.stringify([only]));
    setVerdict('pass');
    return;
  }
  const { targets } = await verify(paths, { ...(await findBase(job)), declarationsOnly: trial });
  const present = targets.filter((target) => !isRemoved(target));
  if (present.length > MOST_JOBS) {
    const fix = 'Call the workflow several times with different paths, or use the action in one job.';
    throw new BoundaryError('usage', `There are ${present.length} targets, and a matrix holds ${MOST_JOBS}.`, fix);
  }
  // An empty matrix would be skipped, so with no target left one job gives the verdict on that.
  const found = present.map((target) => ({ name: target.name, path: pathOfOnly(target) }));
  const taken = new Set(['plan']);
  const jobs = (found.length > 0 ? found : [{ name: 'no target', path: paths.join('\n') }]).map((each): PlannedJob => ({
    ...each,
    artifact: `${artifactName}-${claim(distinctSlugOf(each.name), taken)}`,
  }));
  setOutput('targets', JSON.stringify(jobs));
  info(`Planned ${plural(jobs.length, 'job')}.`);

  const own = targets.flatMap(acrossTargets);
  if (own.length === 0) {
    setVerdict('pass');
    return;
  }
  setOutput('artifact-name', `${artifactName}-plan`);
  await deliver(reportOf(own), { ...job, inputs: { ...job.inputs, artifactName: `${artifactName}-plan` } });
}
