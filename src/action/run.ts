import type { VerifyOptions } from '../model/options.js';
import type { Report } from '../model/report.js';
import { verify } from '../verify/verify.js';
import { findBase } from './base/find.js';
import { deliver } from './deliver.js';
import type { Inputs } from './inputs.js';
import type { Job } from './job.js';
import { newFolder, type Staged } from './stage.js';

async function judge({ paths, trial, replay, sudo }: Inputs, options: VerifyOptions): Promise<Report> {
  if (!trial && !replay) return verify(paths, options);
  const { verifyAfresh, withReplays } = await import('./observe.js');
  const report = await (trial ? verifyAfresh(paths, options, sudo) : verify(paths, options));
  return replay ? withReplays(report, await newFolder(), sudo) : report;
}

/** A change that is still to be merged has a base for its policy, whatever `base` says to compare with. */
async function baseOfPolicy(job: Job, compared: string | undefined): Promise<string | undefined> {
  const { inputs, event } = job;
  const decidesMerge = event.pullRequest !== undefined || event.name === 'merge_group';
  if (!decidesMerge || inputs.base === undefined) return compared;
  return (await findBase({ ...job, inputs: { ...inputs, base: undefined } }))?.base;
}

export async function run(job: Job): Promise<Staged> {
  const { inputs } = job;
  if (inputs.scan) return deliver(await (await import('./scan.js')).scanAll(inputs), job);
  const options = { seed: inputs.seed, ...(await findBase(job)) };
  if (inputs.policy === undefined) return deliver(await judge(inputs, options), job);
  const { holdToPolicy, loadPolicy } = await import('../verify/organization/index.js');
  // Before a trial runs the change's commands, which could rewrite the file.
  const policy = loadPolicy(inputs.policy, inputs.paths, await baseOfPolicy(job, options.base));
  return deliver(await holdToPolicy(await judge(inputs, options), policy), job, policy.bytes);
}
