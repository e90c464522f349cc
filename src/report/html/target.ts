import { blocks, type Finding, type Severity } from '../../model/finding.js';
import type { CaseReport, TargetReport } from '../../model/report.js';
import { changeHeading, shiftsOf, shiftTone } from '../change.js';
import { adviceOf } from '../next-step.js';
import * as wording from '../wording.js';
import { caseAnchor, caseCard } from './case.js';
import { type Content, type Markup, markup } from './markup.js';
import { badge, capped, facts, heading, list, type Place, table } from './parts.js';
import { authorityPicture } from './picture.js';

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
      <p>${badge(SEVERITY_TONES[severity], severity)} <code>${rule}</code> <code class="muted">${wording.placeOf(finding)}</code></p>
      <p>${message}</p>
      <p class="muted"><b>Fix:</b> ${adviceOf(finding)}</p>
      ${command !== undefined && markup`<p><code>${command}</code></p>`}
    </div>`;
}

function findings(place: Place, title: string, some: readonly Finding[]): Content {
  return some.length > 0 && section(place, title, capped(some, MOST_FINDINGS, 'finding', findingCard));
}

/** What only repeats the declaration steps back, so that what differs stands out. */
function seen({ observation, result_state }: CaseReport): Content {
  const quiet = (text: string | undefined): Markup => markup`<span class="muted">${text}</span>`;
  if (!observation) return quiet('not observed');
  const { declared_authority, observed_effective_authority, reason } = observation;
  if (result_state === 'not_applicable') return quiet(reason);
  const agrees = result_state === 'pass' && observed_effective_authority === declared_authority;
  return agrees ? quiet('as declared') : observed_effective_authority;
}

function authority(target: TargetReport, place: Place): Content {
  const row = (each: CaseReport, index: number): Content[] => [
    markup`<a href="#${caseAnchor(place, index)}" title="${each.definition?.name}">${each.case_id}</a>`,
    each.observation?.declared_authority,
    seen(each),
    badge(wording.toneOf(each), wording.stateOf(each)),
  ];
  // Recorded passes must not read as good news beside evidence that is stale or damaged.
  const doubted = target.findings.some(
    (finding) => blocks(finding) && !target.cases.some(({ case_id }) => case_id === finding.subject),
  );
  const caution =
    doubted && markup`<p class="notice ${target.verdict}">As recorded. Read the findings before relying on it.</p>`;
  const rows = table(['Case', 'Declared', 'Observed', 'Result'], target.cases.slice(0, MOST_CASES).map(row));
  const body = markup`${caution}<div class="card authority">${authorityPicture(target.cases)}${rows}</div>`;
  return target.cases.length > 0 && section(place, 'Declared against observed authority', body);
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

export function targetGuide(target: TargetReport, place: Place): Markup {
  const { verdict, cases, claim_ceiling } = target;
  const own = wording.findingsBesideAccepted({ verdict, targets: [target] });
  const cards = capped(cases, MOST_CASES, 'case', (each, index) => caseCard(each, index, place, claim_ceiling));
  return markup`
    <div id="${place.id}" tabindex="-1">
      ${place.several && markup`<h2 class="target">${wording.labelOf(target)} ${badge(verdict, verdict)}</h2>`}
      ${findings(place, 'What blocks', own.filter(blocks))}
      ${authority(target, place)}
      ${changes(target, place)}
      ${findings(
        place,
        'Warnings and notes',
        own.filter((finding) => !blocks(finding)),
      )}
      ${cases.length > 0 && section(place, 'Cases', cards)}
      ${integrity(target, place)}
    </div>`;
}
