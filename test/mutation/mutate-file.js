// Tries the open mutants of one source file. A kill is stored only after its test has passed with no mutant.
import { attempt, distrust, passesControl } from './attempt.js';
import { reachOf } from './coverage.js';
import { labelOf, stepsFor } from './plan.js';
import { addResults, isKilled, load, resultsOf } from './store.js';

const BATCH = 25;
const stepId = ({ test, fresh }) => `${test.id.slice(0, 8)}${fresh ? '+' : ''}`;
const testLists = new Map();

/** A survivor meets only tests that are new since it was tried, unless the cap has been raised. */
function untried(steps, before, capMs) {
  if (!testLists.has(before.testList)) testLists.set(before.testList, new Set(load(before.testList)));
  const old = testLists.get(before.testList);
  const outlived = new Set(before.outlived);
  return steps
    .filter((step) => !outlived.has(stepId(step)))
    .filter(({ test }) => !old.has(test.id) || !before.capped || capMs > before.capMs)
    .map((step) => (old.has(step.test.id) ? step : { ...step, chance: 100 * (step.chance + 0.1) }));
}

function recordOf({ status, step, ms, capped, taken }, before, { capMs, testList }) {
  if (step) return { status, killer: labelOf(step.test), ms: Math.round(ms), fresh: step.fresh };
  const outlived = [...(before?.outlived ?? []), ...taken.map(stepId)];
  return {
    status: outlived.length > 0 || capped ? 'survived' : 'uncovered',
    capped: capped || (before?.capped === true && capMs <= before.capMs),
    capMs: Math.max(capMs, before?.capMs ?? 0),
    ms: Math.round(ms) + (before?.ms ?? 0),
    testList,
    outlived,
  };
}

/** Gives the mutants whose killer fails its control. */
async function unconfirmed(sandbox, kills) {
  const verdicts = new Map();
  // Kept suites come first: they are the ones that a mutant may have poisoned.
  for (const { step } of kills.toSorted((a, b) => a.step.fresh - b.step.fresh)) {
    if (!verdicts.has(stepId(step))) verdicts.set(stepId(step), { step, passes: await passesControl(sandbox, step) });
  }
  for (const { step, passes } of verdicts.values()) if (!passes) distrust(sandbox, step);
  return kills.filter(({ step }) => !verdicts.get(stepId(step)).passes).map(({ mutant }) => mutant);
}

export async function mutateFile(sandbox, source, suites, options) {
  const stored = resultsOf(source.path);
  const results = options.control ? {} : { ...stored };
  const queue = source.mutants.filter(({ key }) => options.all || options.control || !isKilled(stored[key]));
  if (queue.length === 0) return results;
  const reaches = new Map(source.mutants.map((mutant) => [mutant, reachOf(suites, source, mutant)]));
  while (queue.length > 0) {
    await sandbox.stopIfLarge();
    const batch = new Map();
    let kills = [];
    const redo = (mutants) => {
      for (const mutant of mutants) batch.delete(mutant.key);
      queue.unshift(...mutants);
    };
    while (queue.length > 0 && batch.size < BATCH) {
      const mutant = queue.shift();
      const before = options.all || options.retry || options.control ? undefined : stored[mutant.key];
      const steps = stepsFor(mutant, { source, reaches, results });
      const hitLimit = 100_000 + 100 * reaches.get(mutant).hits;
      const active = { path: source.path, id: mutant.id, hitLimit, inert: options.control };
      const open = before ? untried(steps, before, options.capMs) : steps;
      const outcome = await attempt(sandbox, active, open, options.capMs);
      if (outcome.restarted) {
        // The worker that could have confirmed these is gone.
        redo(kills.map((kill) => kill.mutant));
        kills = [];
      }
      if (outcome.step && !outcome.controlled) kills.push({ mutant, step: outcome.step });
      results[mutant.key] = recordOf(outcome, before, options);
      batch.set(mutant.key, results[mutant.key]);
    }
    redo(await unconfirmed(sandbox, kills));
    // Another checkout may have killed one meanwhile, with a test that this one lacks.
    const latest = resultsOf(source.path);
    const news = [...batch].filter(([key]) => options.all || !isKilled(latest[key]));
    if (!options.control) addResults(source.path, Object.fromEntries(news));
  }
  return results;
}
