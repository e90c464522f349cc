import type { ReplayOutcome, ReplayRecord } from '../../generated/formats.js';
import { type Finding, type RuleInfo, toFinding } from '../../model/finding.js';
import { plural } from '../../model/text.js';
import { REPLAY_CONSISTENT, REPLAY_INCONCLUSIVE, REPLAY_INCONSISTENT, REPLAY_NOT_RUN } from './rules.js';

export type ReplayedCase = ReplayRecord['cases'][number];

const DECIDED = ['pass', 'fail', 'not_applicable'];
const SENTENCES_SHOWN = 10;

/** A replay that could not decide contradicts nothing. One that finds a failure the pack lacks does, unless its probes are new. */
function caseOutcome({ recorded_state, replayed_state, differences = [], revised }: ReplayedCase): ReplayOutcome {
  if (replayed_state === 'not_run') return 'not-run';
  if (differences.length > 0) return 'inconsistent';
  if (revised !== undefined) return 'inconclusive';
  if (replayed_state === 'fail' && recorded_state !== 'fail') return 'inconsistent';
  if (!DECIDED.includes(recorded_state) || !DECIDED.includes(replayed_state)) return 'inconclusive';
  return recorded_state === replayed_state ? 'consistent' : 'inconsistent';
}

/** The cases of which the pack or the replay says anything. */
function claimed(cases: readonly ReplayedCase[]): ReplayedCase[] {
  return cases.filter((each) => each.recorded_state !== 'not_run' || each.replayed_state !== 'not_run');
}

export function outcomeOf(cases: readonly ReplayedCase[]): ReplayOutcome {
  const outcomes = claimed(cases).map(caseOutcome);
  if (outcomes.includes('inconsistent')) return 'inconsistent';
  if (outcomes.every((outcome) => outcome === 'not-run')) return 'not-run';
  return outcomes.every((outcome) => outcome === 'consistent') ? 'consistent' : 'inconclusive';
}

function sentencesOf({ case_id, recorded_state, replayed_state, differences = [], revised }: ReplayedCase): string[] {
  if (recorded_state === replayed_state && differences.length > 0) return differences;
  const words = (state: string): string => state.replace('_', ' ');
  return [
    `${case_id} is ${words(recorded_state)} in the pack and ${words(replayed_state)} in the replay.${revised ? ` ${revised}` : ''}`,
    ...differences,
  ];
}

/** Why the outcome is not `consistent`. A difference that several cases share is said once. */
export function reasonOf(cases: readonly ReplayedCase[]): string | undefined {
  const contradicted = outcomeOf(cases) === 'inconsistent';
  const culprits = claimed(cases).filter((each) =>
    contradicted ? caseOutcome(each) === 'inconsistent' : caseOutcome(each) !== 'consistent',
  );
  const all = [...new Set(culprits.flatMap(sentencesOf))];
  const more = all.length > SENTENCES_SHOWN ? [`The record has ${plural(all.length - SENTENCES_SHOWN, 'other')}.`] : [];
  return [...all.slice(0, SENTENCES_SHOWN), ...more].join(' ') || undefined;
}

/** Newer probes found a failure that the pack lacks. The pack may be honest, and the target still leaks. */
export function findsNewFailure({ cases }: ReplayRecord): boolean {
  return cases.some(({ replayed_state, revised }) => replayed_state === 'fail' && revised !== undefined);
}

const MEANINGS: Readonly<Record<ReplayOutcome, { rule: RuleInfo; fix: string }>> = {
  consistent: { rule: REPLAY_CONSISTENT, fix: 'Nothing. A consistent replay endorses nothing.' },
  inconsistent: {
    rule: REPLAY_INCONSISTENT,
    fix: 'Do not rely on this pack. Find out whether the target changed or the pack was forged, and run a new trial.',
  },
  inconclusive: {
    rule: REPLAY_INCONCLUSIVE,
    fix: "Replay it where the target can run. Repeat recorded cases by hand, as the pack's REPRODUCE.md says.",
  },
  'not-run': { rule: REPLAY_NOT_RUN, fix: "Mend that, or repeat the cases by hand, as the pack's REPRODUCE.md says." },
};

/** `file` is the record, as findings show it. */
export function outcomeFinding(record: ReplayRecord, file: string): Finding {
  const { outcome, reason, cases, target } = record;
  const agreed = `${plural(claimed(cases).length, 'case')} came out as the pack records.`;
  const why = outcome === 'consistent' ? agreed : (reason ?? reasonOf(cases) ?? 'It gives no reason.');
  const revised = outcome === 'inconclusive' && cases.some((each) => each.revised !== undefined);
  const fix = revised ? 'Run a new trial, which has the newer probes.' : MEANINGS[outcome].fix;
  return toFinding({ ...MEANINGS[outcome], fix, file, subject: target, message: `The replay is ${outcome}. ${why}` });
}
