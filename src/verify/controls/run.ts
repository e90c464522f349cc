import { defineRule, type Problem } from '../../model/finding.js';
import type { ControlReport, HarmlessReport } from '../../model/report.js';
import { type Evidence, type Inspection, WHOLE_PACK } from '../evidence.js';
import { inspect } from '../inspections.js';
import { randomNumbers } from '../seed.js';
import { CEILING_CONTROLS } from './ceiling-controls.js';
import { EVIDENCE_CONTROLS } from './evidence-controls.js';
import { excerptOf } from './excerpt.js';
import { FILE_CONTROLS } from './file-controls.js';
import { type Control, Forger } from './forger.js';
import { HARMLESS_CHANGES } from './harmless.js';
import { OBSERVATION_CONTROLS, PROFILE_CONTROLS } from './observation-controls.js';
import { POLICY_CONTROLS } from './policy-controls.js';
import { TABLE_CONTROLS } from './table-controls.js';
import { TARGET_CONTROLS } from './target-controls.js';

export const UNCAUGHT = defineRule('control/uncaught', 'inconclusive', 'A seeded corruption was not caught');
export const FALSE_ALARM = defineRule('control/false-alarm', 'inconclusive', 'A harmless change was not accepted');

export const CONTROLS: readonly Control[] = [
  ...FILE_CONTROLS,
  ...PROFILE_CONTROLS,
  ...OBSERVATION_CONTROLS,
  ...EVIDENCE_CONTROLS,
  ...TABLE_CONTROLS,
  ...POLICY_CONTROLS,
  ...TARGET_CONTROLS,
  ...CEILING_CONTROLS,
];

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

/** Proves that this run could have failed: corrupts copies of the evidence, and expects each rule to notice. */
export function runControls(evidence: Evidence, clean: CleanRun, seed: number): ControlResults {
  const inspections = [...clean.keys()];
  const whole = new Forger(evidence, randomNumbers(seed, -1));
  const excerpt = excerptOf(whole);
  const ofExcerpt =
    excerpt === whole
      ? clean
      : new Map(inspections.map((each) => [each, inspect(each, { ...excerpt.evidence, beside: undefined })]));
  const start = (besidePack: boolean | undefined, stream: number): [Forger, CleanRun] => {
    const forger = besidePack ? whole : excerpt;
    forger.random = randomNumbers(seed, stream);
    return [forger, besidePack ? clean : ofExcerpt];
  };
  const results: ControlResults = { controls: [], harmless: [], problems: [] };

  for (const [stream, { id, rule, corrupt, besidePack, needsCleanStart }] of CONTROLS.entries()) {
    const [forger, baseline] = start(besidePack, stream);
    const inspection = inspections.find(({ rules }) => rules.includes(rule));
    const before = (inspection && baseline.get(inspection)) ?? [];
    const corrupted = needsCleanStart && before.length > 0 ? undefined : corrupt(forger);
    if (!corrupted) continue;
    const after = inspection ? inspect(inspection, corrupted) : [];
    const caught = after.some((problem) => problem.rule === rule && isNew(problem, before));
    const control = { id, expected_rule: rule.id, caught };
    results.controls.push(control);
    if (!caught) results.problems.push(uncaught(control, seed));
  }

  for (const [stream, { id, families, change, besidePack }] of HARMLESS_CHANGES.entries()) {
    const [forger, baseline] = start(besidePack, stream);
    const watching = inspections.filter(({ rules }) =>
      families.some((family) => rules[0]?.id.startsWith(`${family}/`)),
    );
    const changed = watching.some((each) => baseline.get(each)?.length) ? undefined : change(forger);
    if (!changed) continue;
    const [alarm] = watching.flatMap((each) => inspect(each, changed));
    results.harmless.push({ id, accepted: !alarm });
    if (alarm)
      results.problems.push(doubt(FALSE_ALARM, id, `${alarm.rule.id} objected to the harmless change ${id}.`, seed));
  }
  return results;
}
