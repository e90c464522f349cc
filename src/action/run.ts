import type { VerifyOptions } from '../model/options.js';
import type { Report } from '../model/report.js';
import { verify } from '../verify/verify.js';
import { findBase } from './base/find.js';
import { deliver } from './deliver.js';
import type { Inputs } from './inputs.js';
import type { Job } from './job.js';
import { newFolder } from './stage.js';

async function judge({ paths, trial, replay, sudo }: Inputs, options: VerifyOptions): Promise<Report> {
  if (!trial && !replay) return verify(paths, options);
  const { verifyAfresh, withReplays } = await import('./observe.js');
  const report = await (trial ? verifyAfresh(paths, options, sudo) : verify(paths, options));
  return replay ? withReplays(report, await newFolder(), sudo) : report;
}

export async function run(job: Job): Promise<void> {
  const { inputs } = job;
  const report = inputs.scan
    ? await (await import('./scan.js')).scanAll(inputs)
    : await judge(inputs, { seed: inputs.seed, ...(await findBase(job)) });
  await deliver(report, job);
}
