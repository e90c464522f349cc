import { caseTitle } from '../../model/case-title.js';
import { blocks, type Finding, type Severity } from '../../model/finding.js';
import type { CaseReport, TargetReport } from '../../model/report.js';
import { changeHeading, shiftsOf, shiftTone } from '../change.js';
import { adviceOf } from '../next-step.js';
import { REACH_HEADINGS, reachCells } from '../reach-words.js';
import * as wording from '../wording.js';
import { caseAnchor, caseCard } from './case.js';
import { type Content, type Markup, markup } from './markup.js';
import { badge, capped, facts, heading, lines, list, type Place, table } from './parts.js';
import { reachPicture } from './picture.js';
import { type Checkout, subjectFacts } from './subject.js';

const MOST_FINDINGS = 200;
const MOST_CASES = 500;

const SEVERITY_TONES: Readonly<Record<Severity, wording.Tone>> = {
  error: 'fail',
  inconclusive: 'indeterminate',
  warning: 'accepted',
  note: 'neutral',
};

function section(place: Place, title: string, body: Content): Markup {
  return markup`<section>${heading(place, 0, title)}${body}</section>`;
}

function findingCard(finding: Finding): Markup {
  const { severity, rule, message, command } = finding;
  return markup`
    <div class="card finding ${SEVERITY_TONES[severity]}">
      <p class="line"><b>${finding.title}</b> ${badge(SEVERITY_TONES[severity], severity)}</p>
      <p>${lines(message)}</p>
      <p><b>Fix:</b> ${lines(adviceOf(finding))}</p>
      ${command !== undefined && markup`<p><code>${command}</code></p>`}
      <p class="muted small"><code>${wording.placeOf(finding)}</code> · <code>${rule}</code></p>
    </div>`;
}

function findings(place: Place, title: string, some: readonly Finding[]): Content {
  return some.length > 0 && section(place, title, capped(some, MOST_FINDINGS, 'finding', findingCard));
}

/** What only repeats the declaration steps back, so that what differs stands out. */
function seen(each: CaseReport): Content {
  const quiet = (text: string): Markup => markup`<span class="muted">${text}</span>`;
  if (!each.observation) return quiet('not observed');
  const agrees = each.result_state === 'pass' && wording.observedOf(each) === wording.declaredOf(each);
  return agrees ? quiet('as declared') : lines(wording.observedOf(each));
}

function reach(target: TargetReport, place: Place): Content {
  // Recorded passes must not read as good news beside evidence that is stale or damaged.
  const doubted = target.findings.some(
    (finding) => blocks(finding) && !target.cases.some(({ case_id }) => case_id === finding.subject),
  );
  const caution =
    doubted && markup`<p class="notice ${target.verdict}">As recorded. Read the findings before relying on it.</p>`;
  const body = markup`${caution}<div class="card">${reachPicture(target)}</div>`;
  return target.cases.length > 0 && section(place, 'What the agent can reach', body);
}

function authority({ cases }: TargetReport, place: Place): Content {
  const row = (each: CaseReport, index: number): Content[] => [
    markup`<a href="#${caseAnchor(place, index)}">${caseTitle(each)}</a>`,
    lines(wording.declaredOf(each)),
    seen(each),
    badge(wording.toneOf(each), wording.stateOf(each)),
  ];
  const rows = cases.filter(wording.applies).slice(0, MOST_CASES).map(row);
  const body = markup`<div class="card authority">${table(['Case', 'Declared', 'Observed', 'Result'], rows)}</div>`;
  return rows.length > 0 && section(place, 'Declared against observed authority', body);
}

function notApplicable({ cases }: TargetReport): Content {
  const rows = cases
    .filter((each) => !wording.applies(each))
    .map((each) => [caseTitle(each), lines(wording.withoutPlaceholders(each.observation?.reason ?? ''))]);
  const shown = table(['Case', 'Why'], rows.slice(0, MOST_CASES));
  return (
    rows.length > 0 &&
    markup`<details class="card"><summary>Cases that do not apply (${rows.length})</summary>${shown}</details>`
  );
}

function changes(target: TargetReport, place: Place): Content {
  const { change, verdict } = target;
  if (!change) return false;
  const compared = { ...target, change };
  const rows = shiftsOf(compared).map((shift) => [
    shift.subject,
    shift.before,
    shift.after,
    badge(shiftTone(shift), shift.direction),
  ]);
  const body = markup`
    <div class="card">
      <p>${changeHeading(compared, { verdict, targets: [target] })}</p>
      ${change.reach && table(REACH_HEADINGS, change.reach.slice(0, MOST_CASES).map(reachCells))}
      ${rows.length > 0 && table(['What', 'Before', 'After', 'Direction'], rows)}
    </div>`;
  return section(place, 'What changed', body);
}

function integrity(target: TargetReport, place: Place): Content {
  const { configuration, policy, replay, controls } = target;
  const declared = configuration?.target;
  const results = controls.map(({ id, expected_rule, caught }) => [
    id,
    markup`<code>${expected_rule}</code>`,
    badge(caught ? 'pass' : 'fail', caught ? 'caught' : 'missed'),
  ]);
  const body = markup`
    <div class="card">
      ${facts([
        ['Target', [target.name, declared && `, of kind ${declared.kind}`]],
        ['Description', declared?.description],
        [
          'Authorized by',
          declared?.authorization && `${declared.authorization.by}: ${declared.authorization.reference}`,
        ],
        ['Profiles', list(policy?.profiles.map(({ id, version }) => `${id} ${version}`))],
        ['Replay', replay && `${replay.record.outcome}, in ${replay.path}. It endorses nothing.`],
        ...wording
          .digestsOf(target)
          .map(([label, digest]) => [`${label} digest`, markup`<code>${digest}</code>`] as const),
        ['Corruptions', wording.controlsOf(target)],
      ])}
      ${
        results.length > 0 &&
        markup`
        <details>
          <summary>The corruptions that this run made in memory, to prove that it can fail</summary>
          ${table(['Corruption', 'Rule', 'Result'], results)}
        </details>`
      }
    </div>`;
  return target.form !== 'none' && section(place, 'What was verified', body);
}

export function targetGuide(target: TargetReport, place: Place, checkout: Checkout): Markup {
  const { verdict, cases, claim_ceiling } = target;
  const own = wording.findingsBesideAccepted({ verdict, targets: [target] });
  const cards = capped(cases.filter(wording.applies), MOST_CASES, 'case', (each, index) =>
    caseCard(each, index, place, claim_ceiling),
  );
  return markup`
    <div id="${place.id}" tabindex="-1">
      ${place.several && markup`<h2 class="target">${wording.labelOf(target)} ${badge(verdict, verdict)}</h2>`}
      ${cases.length > 0 && markup`<div class="card">${subjectFacts(target, checkout)}</div>`}
      ${findings(place, 'What blocks', own.filter(blocks))}
      ${reach(target, place)}
      ${changes(target, place)}
      ${authority(target, place)}
      ${findings(
        place,
        'Warnings and notes',
        own.filter((finding) => !blocks(finding)),
      )}
      ${cases.length > 0 && section(place, 'Cases', [cards, notApplicable(target)])}
      ${integrity(target, place)}
    </div>`;
}
