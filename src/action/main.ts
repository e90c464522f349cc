import { setFailed } from '@actions/core';
import { asBoundaryError } from '../model/errors.js';
import { annotationText } from './annotations.js';
import { readInputs } from './inputs.js';
import { setVerdict } from './outputs.js';
import { run } from './run.js';
import { crashSummary, writeSummary } from './summary.js';

export async function runAction(): Promise<void> {
  try {
    // The real verdict replaces this as the last act, so a step that dies anywhere has not passed.
    setVerdict('indeterminate');
    await run(readInputs());
  } catch (thrown) {
    // fail-on is about verdicts. A check that could not run fails the step whatever it says.
    const error = asBoundaryError(thrown);
    setFailed(annotationText(`${error.message} ${error.fix}`));
    await writeSummary(crashSummary(error));
  }
}
