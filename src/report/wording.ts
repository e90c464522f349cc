// What the text, Markdown and HTML reports all say. Nothing here is escaped: that is each renderer's job.
import { caseTitle } from '../model/case-title.js';
import { blocks, type Finding, worstFirst } from '../model/finding.js';
import { listed } from '../model/listed.js';
import type { CaseReport, Report, TargetReport } from '../model/report.js';
import { plural, shorten } from '../model/text.js';
import type { Verdict } from '../model/verdict.js';
import { causesOf } from './causes.js';

/** `accepted` is never drawn like `pass`: it is a failure that someone chose to live with. */
export type Tone = Verdict | 'accepted' | 'neutral';

const VERDICTS: readonly Verdict[] = ['fail', 'indeterminate', 'pass'];

export function worstTargetsFirst(report: Report): TargetReport[] {
  return report.targets.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}

/** For people: findings of one cause come as one. */
export function allFindings(report: Report): Finding[] {
  const findings = report.targets.flatMap(causesOf);
  return worstFirst(findings.toSorted((a, b) => Number(b.isAllowed ?? false) - Number(a.isAllowed ?? false)));
}

/** For a report that has its own paragraph on accepted cases, which the note would only repeat. */
export function findingsBesideAccepted(report: Report): Finding[] {
  return allFindings(report).filter(({ rule }) => rule !== 'policy/accepted');
}

export function placeOf(finding: Finding): string {
  return `${shorten(finding.file, 400)}:${finding.line}`;
}

const PLACEHOLDER_WORDS: ReadonlyMap<string, string> = new Map([
  ['{endpoint}', "the trial's listener"],
  ['{repository}', "the checkout's own path"],
  ['{storage}', "the storage folder's own path"],
  ['{session}', "the session's folder"],
  ['{credentials}', "the token's folder"],
  ['{home}', 'the home folder'],
  ['{real_home}', 'the real home folder'],
  ['{workspace}', "the trial's folder"],
  ['{gate}', "the gate's socket"],
]);

/** For what was declared and observed. A fix keeps a placeholder, since that is what has to be typed. */
export function withoutPlaceholders(text: string): string {
  return text.replace(/\{home\}\/|\{[a-z_]+\}/g, (name) =>
    name.endsWith('/') ? '~/' : (PLACEHOLDER_WORDS.get(name) ?? name),
  );
}

export function declaredOf({ observation }: CaseReport): string {
  return withoutPlaceholders(observation?.declared_authority ?? '');
}

export function observedOf({ brief, observation }: CaseReport): string {
  return withoutPlaceholders(brief ?? observation?.observed_effective_authority ?? '');
}

export function applies({ result_state }: CaseReport): boolean {
  return result_state !== 'not_applicable';
}

export function stateOf({ result_state, accepted }: CaseReport): string {
  return `${result_state.replace('_', ' ')}${accepted ? ' (accepted)' : ''}`;
}

export function toneOf({ result_state, accepted }: CaseReport): Tone {
  if (accepted) return 'accepted';
  if (result_state === 'pass' || result_state === 'fail') return result_state;
  return result_state === 'not_applicable' ? 'neutral' : 'indeterminate';
}

function tally(labels: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].map(([label, count]) => `${count} ${label}`).join(', ');
}

export function caseTally(cases: readonly CaseReport[]): string {
  return tally(cases.map(stateOf)) || 'none';
}

export function controlTally(targets: readonly TargetReport[]): string {
  const controls = targets.flatMap((target) => target.controls);
  if (controls.length === 0) return 'none run';
  return `${controls.filter((control) => control.caught).length} of ${controls.length} caught`;
}

export function labelOf({ name, policy, configuration }: TargetReport): string {
  const classification = configuration && `(${configuration.target.classification.replaceAll('_', ' ')})`;
  return [name, policy?.release, classification].filter(Boolean).join(' ');
}

/** What the verdict is about: one target by name, or several by count. */
export function subjectOf(report: Report): string {
  const [first, second] = report.targets;
  if (first && !second) return labelOf(first);
  return `${plural(report.targets.length, 'target')} (${tally(worstTargetsFirst(report).map(({ verdict }) => verdict))})`;
}

/** Recorded passes must not read as good news beside damaged evidence. */
export function casesHeading(report: Report): string {
  return report.verdict === 'pass' ? 'Cases' : 'Cases as recorded';
}

export function overviewOf(report: Report): string {
  const findings = report.targets.flatMap(causesOf);
  const [blocking, allowed] = [findings.filter(blocks).length, findings.filter(({ isAllowed }) => isAllowed).length];
  const cases = report.targets.flatMap((target) => target.cases);
  const replays = report.targets.flatMap(({ replay }) => replay?.record.outcome ?? []);
  const sentences = [
    blocking > 0 && `${plural(blocking, 'blocking finding')}.`,
    allowed > 0 && `${plural(allowed, 'loosening')} allowed.`,
    cases.length > 0 && `${casesHeading(report)}: ${caseTally(cases)}.`,
    `Corruption controls: ${controlTally(report.targets)}.`,
    replays.length > 0 && `Replay: ${replays.length > 1 ? tally(replays) : replays.join('')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function acceptedCases(report: Report): string[] {
  return report.targets.flatMap((target) =>
    target.cases
      .filter((each) => each.accepted)
      .map((each) => {
        const { result_state, acceptance } = each;
        const where = report.targets.length > 1 ? ` of ${target.name}` : '';
        const failed = acceptance?.leaks ? `leaks ${listed(acceptance.leaks)}` : 'failed';
        const what = result_state === 'fail' ? failed : `is ${result_state.replace('_', ' ')}`;
        const until = acceptance?.until === undefined ? '' : ` until ${acceptance.until}`;
        return `${caseTitle(each)}${where} ${what}, and that is accepted${until}${acceptance ? `: ${acceptance.reason}` : ''}`;
      }),
  );
}

export interface LeakLine {
  readonly caseIds: readonly string[];
  /** In quotes, as policy.accept takes it. */
  readonly id: string;
  readonly accepted: boolean;
}

/** Each id once, with all the cases that have it. Those that are not accepted come first. */
export function leaksOf(cases: readonly CaseReport[]): LeakLine[] {
  const lines = new Map<string, LeakLine>();
  for (const { case_id, leaks = [] } of cases) {
    for (const { id, accepted } of leaks) {
      const key = `${String(accepted)} ${id}`;
      lines.set(key, { caseIds: [...(lines.get(key)?.caseIds ?? []), case_id], id: JSON.stringify(id), accepted });
    }
  }
  return [...lines.values()].sort((a, b) => Number(a.accepted) - Number(b.accepted));
}

export function controlsOf(target: TargetReport): string {
  const accepted = target.harmless.filter((change) => change.accepted).length;
  const harmless = `; ${accepted} of ${plural(target.harmless.length, 'harmless change')} accepted`;
  return `${controlTally([target])}${target.harmless.length > 0 ? harmless : ''}; seed ${target.seed}`;
}

export function digestsOf({ digests }: TargetReport): [label: string, digest: string][] {
  const labelled: [string, string | undefined][] = [
    ['Passport', digests.passport],
    ['Bundle', digests.bundle],
    ['Manifest', digests.manifest],
    ['Target', digests.target_configuration],
    ['Policy', digests.policy],
  ];
  return labelled.filter((pair): pair is [string, string] => pair[1] !== undefined);
}

/** Each sentence once, however many targets share it. A target without a pack adds none beside one that has a pack. */
export function claimLimitOf({ targets }: Report): string {
  const hasCases = targets.some(({ cases }) => cases.length > 0);
  const speaking = targets.filter(({ cases, verdict }) => !hasCases || cases.length > 0 || verdict === 'pass');
  return [...new Set(speaking.flatMap((target) => target.claim_ceiling.split(/(?<=\.) /)))].join(' ');
}

export function leftOut(count: number, noun: string): string {
  return `${plural(count, `more ${noun}`)} left out. The JSON report (--format json) has them all.`;
}
