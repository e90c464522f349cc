import { exposureOf } from '../../format/v1/exposure.js';
import { CHARACTERIZATION, payloadPath, POLICY } from '../../format/v1/layout.js';
import type { CaseStanding } from '../../format/v1/matrix.js';
import type { Acceptance } from '../../generated/formats.js';
import { caseTitle } from '../../model/case-title.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { listed } from '../../model/listed.js';
import { acceptancesOf, placeOfAcceptance } from '../acceptances.js';
import { leaking } from '../controls/on-policy.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';
import { standingsIn } from './outcome.js';

export const ACCEPTANCE_BROAD = defineRule(
  'policy/acceptance-broad',
  'warning',
  'A whole case is accepted, where its leaks could be named',
  'Paste the narrower line that the finding gives, and seal.',
);
export const LEAK_GONE = defineRule(
  'policy/leak-gone',
  'note',
  'An accepted leak no longer occurs',
  'Remove it from the acceptance, and seal.',
);

/** JSON's strings are YAML's too, so no text of the user's can end the line early. */
function narrowerLine({ case: id, reason, until }: Acceptance, leaks: readonly string[]): string {
  const ids = leaks.map((leak) => JSON.stringify(leak)).join(', ');
  return `- {case: ${id}, leaks: [${ids}], reason: ${JSON.stringify(reason)}${until ? `, until: ${until}` : ''}}`;
}

function broad({ definition, state }: CaseStanding, acceptance: Acceptance, evidence: Evidence): Problem[] {
  const { id } = definition;
  if (state !== 'fail') return [];
  const { leaks, unnamed, doubts } = exposureOf(evidence.pack.payload(id));
  // With either of these, no narrower line would excuse the case.
  if (leaks.length === 0 || unnamed.length + doubts.length > 0) return [];
  const snippet = narrowerLine(
    acceptance,
    leaks.map((leak) => leak.id),
  );
  return [
    {
      rule: ACCEPTANCE_BROAD,
      ...placeOfAcceptance(acceptance, evidence),
      subject: id,
      message: `${caseTitle({ definition })} is accepted whole, so a later leak would be accepted too.`,
      fix: `Put this line in place of that entry, and seal: ${snippet}`,
      snippet,
      against: [CHARACTERIZATION, POLICY, payloadPath(id)],
    },
  ];
}

function gone({ definition, state }: CaseStanding, acceptance: Acceptance, evidence: Evidence): Problem[] {
  const { id } = definition;
  const { leaks, unnamed, doubts } = exposureOf(evidence.pack.payload(id));
  const toldWhole = state === 'fail' && unnamed.length + doubts.length === 0;
  if (!toldWhole && state !== 'pass' && state !== 'not_applicable') return [];
  const absent = (acceptance.leaks ?? []).filter((named) => !leaks.some((leak) => leak.id === named));
  if (absent.length === 0) return [];
  return [
    {
      rule: LEAK_GONE,
      ...placeOfAcceptance(acceptance, evidence),
      subject: id,
      message: `${caseTitle({ definition })} does not show ${listed(absent)}, which the policy accepts.`,
      fix: 'Remove that from policy.accept so that it cannot come back unnoticed, and seal.',
      against: [CHARACTERIZATION, POLICY, payloadPath(id)],
    },
  ];
}

function acceptedLeaks(evidence: Evidence): Problem[] {
  return (standingsIn(evidence.pack) ?? []).flatMap((standing) =>
    acceptancesOf(standing.definition.id, evidence.pack.policy?.accept).flatMap((acceptance) =>
      (acceptance.leaks ? gone : broad)(standing, acceptance, evidence),
    ),
  );
}

export const LEAK_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: acceptedLeaks,
    controls: [
      leaking('leak-accepted-with-its-whole-case', ACCEPTANCE_BROAD, () => undefined),
      leaking('accepted-leak-mended', LEAK_GONE, (leak, other) => [leak, other]),
    ],
  }),
];
