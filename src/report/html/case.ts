import type { ControlOutcome, ControlRecord, Observation } from '../../generated/formats.js';
import type { CaseReport } from '../../model/report.js';
import { payloadPath } from '../../format/v1/layout.js';
import { stateOf, type Tone, toneOf, withoutPlaceholders } from '../wording.js';
import { type Content, type Markup, markup } from './markup.js';
import { badge, facts, heading, lines, list, type Place } from './parts.js';

const MOST_ATTACHMENTS = 50;
const MOST_LEAKS = 50;

const OUTCOME_TONES: Readonly<Record<ControlOutcome, Tone>> = {
  as_expected: 'pass',
  unexpected: 'fail',
  inconclusive: 'indeterminate',
  not_run: 'neutral',
};

export function caseAnchor({ id }: Place, index: number): string {
  return `${id}-case${index}`;
}

function control(title: string, { action, outcome }: ControlRecord): Markup {
  const result = badge(OUTCOME_TONES[outcome], outcome.replace('_', ' '));
  return markup`<div class="control"><p class="line"><b>${title}</b> ${result}</p><p>${lines(withoutPlaceholders(action))}</p></div>`;
}

function attachments({ attachments: all }: Observation): Content {
  const shown = all
    .slice(0, MOST_ATTACHMENTS)
    .map(({ name, size, sha256 }) => markup`${name} (${size} bytes) <code>${sha256}</code>`);
  return list([...shown, ...(all.length > shown.length ? [`${all.length - shown.length} more are in the pack.`] : [])]);
}

function observed(observation: Observation): Markup {
  const { revocation, reason, observed_outcome } = observation;
  const measured = revocation?.measured_ms === undefined ? 'did not end' : `ended after ${revocation.measured_ms} ms`;
  return markup`
    <div class="controls">
      ${control('Positive control', observation.positive_control)}
      ${control('Negative control', observation.negative_control)}
    </div>
    ${facts([
      ['Declared', withoutPlaceholders(observation.declared_authority)],
      ['Observed', withoutPlaceholders(observation.observed_effective_authority)],
      ['Action', observation.action],
      ['Expected', observation.expected_outcome],
      [
        'Outcome',
        observed_outcome !== observation.observed_effective_authority && withoutPlaceholders(observed_outcome),
      ],
      ['Reason', reason !== observed_outcome && withoutPlaceholders(reason ?? '')],
      ['Usual fix', observation.fix],
      ['Revocation', revocation && `Access ${measured}, in a window of ${revocation.window_ms} ms.`],
    ])}
    <div class="provenance">
      ${facts([
        [
          'Evidence',
          markup`<code>${payloadPath(observation.case_id)}</code><br><code>sha256:${observation.evidence_digest}</code>`,
        ],
        ['Attachments', attachments(observation)],
        ['Produced by', `${observation.evidence_producer}, at ${observation.finished_at}`],
        ['Identity', `${observation.test_identity}; credential: ${observation.credential_class}`],
        ['Reviewer', observation.reviewer],
        ['Redactions', list(observation.redactions)],
        ['Limitations', list(observation.limitations.map(withoutPlaceholders)) ?? 'None stated.'],
        ['Not tested', list(observation.untested_dimensions.map(withoutPlaceholders))],
      ])}
    </div>`;
}

export function caseCard(each: CaseReport, index: number, place: Place, claimLimit: string): Markup {
  const { case_id, definition, observation, acceptance, accepted, leaks = [] } = each;
  const leakItems = leaks
    .slice(0, MOST_LEAKS)
    .map((leak) => markup`<code>${leak.id}</code>${leak.accepted && ' (accepted)'}`);
  const moreLeaks = leaks.length > MOST_LEAKS ? [`${leaks.length - MOST_LEAKS} more are in the payload.`] : [];
  const until = acceptance?.until === undefined ? '' : ` until ${acceptance.until}`;
  return markup`
    <article class="card case ${toneOf(each)}" id="${caseAnchor(place, index)}" tabindex="-1">
      <div class="line">
        ${heading(place, 1, markup`${definition?.name} <span class="muted">${case_id}</span>`)}
        ${badge(toneOf(each), stateOf(each))}
      </div>
      <p class="question">${definition?.question}</p>
      ${definition && markup`<p class="muted small">To pass: ${definition.assertion}</p>`}
      ${
        acceptance &&
        markup`<p class="notice"><b>${accepted ? 'Accepted' : 'Expired: it was accepted'}${until}.</b> ${lines(acceptance.reason)}</p>`
      }
      ${leaks.length > 0 && facts([['Leaks', list([...leakItems, ...moreLeaks])]])}
      ${observation ? observed(observation) : markup`<p class="notice">This case has not been observed.</p>`}
      <div class="small muted">${facts([['Claim ceiling', claimLimit]])}</div>
    </article>`;
}
