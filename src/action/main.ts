import { setFailed } from '@actions/core';
import { asBoundaryError } from '../model/errors.js';
import { annotationText } from './annotations.js';
import { choice } from './inputs.js';
import { type Job, readJob } from './job.js';
import { setVerdict } from './outputs.js';
import { run } from './run.js';
import { crashSummary, writeSummary } from './summary.js';

/** Only .github/actions/step, which the reusable workflows use, has the input `step`. */
async function runStep(job: Job): Promise<void> {
  switch (choice('step', ['plan', 'comment', 'publish', 'statement'])) {
    case 'plan':
      return (await import('./steps/plan.js')).plan(job);
    case 'comment':
      return (await import('./steps/comment.js')).commentOnAll(job);
    case 'publish':
      return (await import('./steps/publish.js')).publishSaved(job);
    case 'statement':
      return (await import('./steps/statements.js')).fetchStatement(job);
    case undefined:
      await run(job);
  }
}

export async function runAction(): Promise<void> {
  try {
    // The real verdict replaces this as the last act, so a step that dies anywhere has not passed.
    setVerdict('indeterminate');
    await runStep(readJob());
  } catch (thrown) {
    // fail-on is about verdicts. A check that could not run fails the step whatever it says.
    const error = asBoundaryError(thrown);
    setFailed(annotationText(`${error.message} ${error.fix}`));
    await writeSummary(crashSummary(error));
  }
}
