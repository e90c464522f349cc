// Runs tests against one mutant until one fails or the effort is spent.
import { labelOf, takeBest } from './plan.js';

/** Runs one step. With no mutant it is the control, which must pass. */
function runStep(sandbox, { test, fresh }, mutant) {
  const limit = 3000 + 5 * (test.ms + (fresh ? test.setUpMs : 0));
  return sandbox.ask({ kind: 'run', suite: test.suite, index: test.index, fresh, limit, mutant });
}

export async function passesControl(sandbox, step) {
  const { died, failure } = await runStep(sandbox, step);
  if (step.fresh) await sandbox.ask({ kind: 'closeFresh' });
  return !died && failure === undefined;
}

/** A test that failed with no mutant to blame gets a fresh suite from now on. If it had one, it is dropped. */
export function distrust(sandbox, { test, fresh }) {
  test[fresh ? 'dropped' : 'needsFresh'] = true;
  console.error(`${fresh ? 'dropped' : 'isolated'} ${labelOf(test)}`);
  sandbox.stop();
}

/** A timeout or crash counts only if it happens again in a new worker, in which the control has passed. */
async function runConfirmingDeath(sandbox, step, mutant) {
  const outcome = await runStep(sandbox, step, mutant);
  if (!outcome.died) return outcome;
  if (!(await passesControl(sandbox, step))) return { restarted: true, failure: 'control', hits: 0, ms: 0 };
  return { ...(await runStep(sandbox, step, mutant)), restarted: true };
}

export async function attempt(sandbox, mutant, steps, capMs) {
  const taken = [];
  const result = { status: 'survived', ms: 0, restarted: false };
  while (steps.length > 0 && result.ms < capMs && !result.step) {
    const step = takeBest(steps, taken);
    // A slow test may come first, and may not stretch the cap later.
    if (taken.length > 0 && result.ms + step.test.ms > 1.5 * capMs) result.skipped = true;
    else if (!step.test.dropped) {
      step.fresh ||= step.test.needsFresh === true;
      const { died, restarted, failure, hits, endless, ms = 0 } = await runConfirmingDeath(sandbox, step, mutant);
      result.ms += ms;
      result.restarted ||= restarted === true;
      const failed = failure !== undefined;
      const loadedWithMutant =
        step.fresh && !restarted && taken.some((it) => it.reached && it.test.suite === step.test.suite);
      if (died || (failed && (hits > 0 || loadedWithMutant))) {
        Object.assign(result, { status: died || endless ? 'timeout' : 'killed', step, controlled: died });
      } else if (failed) {
        distrust(sandbox, step);
        result.restarted = true;
        steps.push(step);
      } else {
        taken.push({ ...step, reached: step.fresh && hits > 0 });
        // A cache may have hidden the mutant.
        if (hits === 0 && !step.fresh) steps.push({ ...step, fresh: true });
      }
    }
  }
  if (result.step?.fresh || taken.some(({ fresh }) => fresh)) await sandbox.ask({ kind: 'closeFresh' });
  return { ...result, capped: !result.step && (steps.length > 0 || result.skipped === true), taken };
}
