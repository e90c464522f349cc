import { defineRule, type Problem } from '../../model/finding.js';
import { oncePer } from '../../model/once.js';
import type { ControlReport, HarmlessReport } from '../../model/report.js';
import { type Evidence, WHOLE_PACK } from '../evidence.js';
import { inspect, type Inspection } from '../inspection.js';
import { randomNumbers } from '../seed.js';
import { excerptOf } from './excerpt.js';
import { type Control, Forger } from './forger.js';
import { HARMLESS_CHANGES } from './harmless.js';
import { placeOf } from './order.js';

export const UNCAUGHT = defineRule(
  'control/uncaught',
  'inconclusive',
  'A seeded corruption was not caught',
  'Report it, with the seed.',
);
export const FALSE_ALARM = defineRule(
  'control/false-alarm',
  'inconclusive',
  'A harmless change was not accepted',
  'Report it, with the seed.',
);

export interface ControlResults {
  readonly controls: ControlReport[];
  readonly harmless: HarmlessReport[];
  readonly problems: Problem[];
}

/** What each inspection found in the evidence as it is. */
export type CleanRun = ReadonlyMap<Inspection, readonly Problem[]>;

function isNew(problem: Problem, before: readonly Problem[]): boolean {
  const { rule, file, subject, message } = problem;
  return !before.some(
    (old) => old.rule === rule && old.file === file && old.subject === subject && old.message === message,
  );
}

function doubt(rule: Problem['rule'], subject: string, message: string, seed: number): Problem {
  const fix = `This run cannot be relied on. Report it to boundary-passport, with the seed ${seed}.`;
  return { rule, file: WHOLE_PACK, subject, message, fix };
}

export function uncaught({ id, expected_rule }: ControlReport, seed: number): Problem {
  return doubt(UNCAUGHT, id, `${expected_rule} did not notice the corruption ${id}.`, seed);
}

/** Each control with its inspection, in the order in which they run and are reported. */
export function controlsOf(inspections: readonly Inspection[]): (Control & { readonly inspection: Inspection })[] {
  return inspections
    .flatMap((inspection) => inspection.controls.map((control) => ({ ...control, inspection })))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

/** The controls, and each harmless change with the inspections that could object to it. */
const pairedWith = oncePer((inspections: readonly Inspection[]) => ({
  controls: controlsOf(inspections),
  harmless: HARMLESS_CHANGES.map((harmless) => ({
    harmless,
    watching: inspections.filter(({ rules }) => harmless.families.some((name) => rules[0]?.id.startsWith(`${name}/`))),
  })),
}));

/** Proves that this run could have failed: corrupts copies of the evidence, and expects each rule to notice. */
export function runControls(
  evidence: Evidence,
  inspections: readonly Inspection[],
  clean: CleanRun,
  seed: number,
): ControlResults {
  const whole = { forger: new Forger(evidence, randomNumbers(seed, -1)), baseline: clean };
  const excerpt = excerptOf(whole.forger);
  const ofExcerpt = (): CleanRun =>
    new Map(inspections.map((each) => [each, inspect(each, { ...excerpt.evidence, beside: undefined })]));
  const part = excerpt === whole.forger ? whole : { forger: excerpt, baseline: ofExcerpt() };
  const start = (besidePack: boolean | undefined, stream: number): typeof whole => {
    const chosen = besidePack ? whole : part;
    chosen.forger.random = randomNumbers(seed, stream);
    return chosen;
  };
  const results: ControlResults = { controls: [], harmless: [], problems: [] };
  const paired = pairedWith(inspections);

  paired.controls.forEach(({ id, rule, corrupt, besidePack, needsCleanStart, inspection }, stream) => {
    const { forger, baseline } = start(besidePack, stream);
    const before = baseline.get(inspection) ?? [];
    const corrupted = needsCleanStart && before.length > 0 ? undefined : corrupt(forger);
    if (!corrupted) return;
    const after = inspect(inspection, corrupted);
    const caught = after.some((problem) => problem.rule === rule && isNew(problem, before));
    const control = { id, expected_rule: rule.id, caught };
    results.controls.push(control);
    if (!caught) results.problems.push(uncaught(control, seed));
  });

  paired.harmless.forEach(({ harmless: { id, change, besidePack }, watching }, stream) => {
    const { forger, baseline } = start(besidePack, stream);
    const changed = watching.some((each) => baseline.get(each)?.length) ? undefined : change(forger);
    if (!changed) return;
    const [alarm] = watching.flatMap((each) => inspect(each, changed));
    results.harmless.push({ id, accepted: !alarm });
    if (alarm)
      results.problems.push(doubt(FALSE_ALARM, id, `${alarm.rule.id} objected to the harmless change ${id}.`, seed));
  });
  return results;
}
