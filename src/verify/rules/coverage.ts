import { type NamedTerm, TERMS } from '../../authority/registry.js';
import { profileThatTries } from '../../cases/coverage.js';
import { caseFor } from '../../cases/registry.js';
import { besidePack, BOUNDARY, CHARACTERIZATION, CONFIGURATION, POLICY, profilePath } from '../../format/v1/layout.js';
import type { CaseStanding } from '../../format/v1/matrix.js';
import type { ProfileCase, TargetConfiguration } from '../../generated/formats.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { kindOf } from '../../targets/kinds.js';
import { onSources } from '../controls/forger.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';
import { standingsIn } from './outcome.js';

export const TERM_UNTRIED = defineRule(
  'observation/term-untried',
  'inconclusive',
  'A term of authority is declared, and no case tried it',
  'Add the profile that the finding names, or remove the term. For an old or recorded pack it is a warning.',
);

/** Terms that are untried for the same reason, and have the same fix. */
interface Gap {
  readonly why: string;
  readonly blocks: boolean;
  readonly profile?: string;
  readonly mendCase?: boolean;
}

const coverOf = (definition: ProfileCase): readonly string[] => caseFor(definition)?.covers ?? [];

function gapOf(term: NamedTerm, cases: readonly CaseStanding[], { target }: TargetConfiguration): Gap | undefined {
  const covering = cases.filter(({ definition }) => coverOf(definition).includes(term.name));
  if (covering.length === 0) {
    // boundary.yml must have these terms even where the profiles ask only about a gate, tools or a ceiling.
    const aside = term.required && cases.every(({ definition }) => coverOf(definition).length === 0);
    return { why: 'no case of the profiles tries', blocks: !aside, profile: profileThatTries(term.name, target) };
  }
  // A case that passes or does not apply has no acceptance, and an undecided one that has none blocks by itself.
  if (covering.some(({ state, acceptance }) => state === 'fail' || !acceptance)) return undefined;
  const ids = covering.map(({ definition }) => definition.id).join(' and ');
  return { why: `${ids}, though accepted, did not decide`, blocks: false, mendCase: true };
}

function fixOf({ profile, mendCase }: Gap, terms: readonly NamedTerm[], { target }: TargetConfiguration): string {
  if (mendCase) return 'Remove what keeps that case from being decided.';
  const add = profile && `Add ${profile} to profile in ${BOUNDARY}`;
  if (terms.some(({ required }) => required)) return `${add ?? 'Add a profile that tries it'}.`;
  const names = terms.map(({ at }) => at.join('.')).join(', ');
  return add ? `${add}, or remove ${names}.` : `Remove ${names}, which no case can try on a ${target.kind} target.`;
}

function placeOf({ at }: NamedTerm, { beside }: Evidence): Pick<Problem, 'file' | 'at'> {
  return beside?.declaration
    ? { file: besidePack(BOUNDARY), at: beside.declaration.lineOf(at) }
    : { file: CONFIGURATION, at };
}

function untriedTerms(evidence: Evidence): Problem[] {
  const { pack, mends } = evidence;
  const [{ configuration, profiles = [] }, cases] = [pack, standingsIn(pack)];
  if (!configuration || !cases) return [];
  const { authority, target } = configuration;
  const groups = new Map<string, { gap: Gap; terms: [NamedTerm, ...NamedTerm[]] }>();
  for (const term of TERMS) {
    const gap = term.claims(authority) ? gapOf(term, cases, configuration) : undefined;
    if (!gap) continue;
    const key = JSON.stringify([gap, term.required]);
    const earlier = groups.get(key)?.terms;
    groups.set(key, { gap, terms: earlier ? [...earlier, term] : [term] });
  }
  // Payloads have held a revision for as long as trials have been held to their terms.
  const isNewTrial = (): boolean =>
    kindOf(target).probes !== undefined &&
    cases.some(({ definition }) => pack.payload(definition.id)?.revision !== undefined);
  return [...groups.values()].map(({ gap, terms }): Problem => {
    const declared = terms.map(({ name, text }) => `${name} (${text(authority)})`).join(', ');
    const blocks = gap.blocks && isNewTrial();
    const { fix, command } = mends.observe();
    return {
      rule: TERM_UNTRIED,
      severity: blocks ? 'inconclusive' : 'warning',
      ...placeOf(terms[0], evidence),
      subject: terms.map(({ at }) => at.join('.')).join(', '),
      message: `The authority declares ${declared}, which ${gap.why}.`,
      fix: blocks ? `${fixOf(gap, terms, configuration)} ${fix}` : fixOf(gap, terms, configuration),
      command: blocks ? command : undefined,
      against: [CONFIGURATION, CHARACTERIZATION, POLICY, ...profiles.map(({ id }) => profilePath(id))],
    };
  });
}

export const COVERAGE_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: untriedTerms,
    controls: [
      onSources('limit-declared-without-its-case', TERM_UNTRIED, (forger, { configuration, profiles }) => {
        const { authority } = configuration;
        const memory_mb = (authority.limits?.memory_mb ?? 0) + 1 + (forger.random() % 1000);
        const others = (definition: ProfileCase): boolean => !coverOf(definition).includes('limits.memory_mb');
        return forger.resealed({
          configuration: { ...configuration, authority: { ...authority, limits: { memory_mb } } },
          profiles: profiles.map((profile) => ({ ...profile, cases: profile.cases.filter(others) })),
        });
      }),
    ],
  }),
];
