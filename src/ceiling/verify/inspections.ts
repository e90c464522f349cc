import { besidePack, BOUNDARY, payloadPath } from '../../format/v1/layout.js';
import { CEILING_CASE, sealedCeiling } from '../../format/v1/sealed-ceiling.js';
import type { CeilingRecord, CeilingSummary } from '../../generated/formats.js';
import { pathText } from '../../model/differences.js';
import { defineRule, type Problem, type RuleInfo } from '../../model/finding.js';
import { commandLine, displayPath } from '../../model/text.js';
import type { Mend } from '../../pack/mends.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { type Control, type Forger, onVictim } from '../../verify/controls/forger.js';
import type { Evidence } from '../../verify/evidence.js';
import { defineInspection, type Inspection } from '../../verify/inspection.js';
import { CASE_FAILED } from '../../verify/rules/outcome.js';
import { ceilingDrift } from '../section/drift.js';
import { isOverMax } from '../section/section.js';
import { OVER_MAX, overMaxWording } from '../section/wording.js';

export const CEILING_CHANGED = defineRule(
  'drift/ceiling-input-changed',
  'error',
  'The ceiling section or one of its inputs changed after the measurement',
  'Run `trial`.',
);
export const UNMEASURED = defineRule(
  'ceiling/unmeasured',
  'error',
  'The ceiling passes without a measurement',
  'Run `trial`.',
);

const PAYLOAD = payloadPath(CEILING_CASE);

/** A trial measures the ceiling of every kind of target. */
function measureAgain({ beside, mends }: Evidence): Mend {
  if (!beside?.declaration) return mends.observe();
  const command = commandLine('trial', displayPath(beside.declaration.folder));
  return { fix: `Measure the ceiling again: ${command}`, command };
}

function drift(evidence: Evidence): Problem[] {
  const [declaration, sealed] = [evidence.beside?.declaration, sealedCeiling(evidence.pack)];
  const declared = declaration?.ceiling;
  if (!declared || !sealed) return [];
  return ceilingDrift(sealed, declared).map(({ path: [part, ...rest], left, right }) => {
    const at = part === 'section' ? ['ceiling', ...rest] : ['ceiling'];
    const subject = part === 'section' ? pathText(at) : String(rest[0]);
    const change = left === undefined ? 'is new' : right === undefined ? 'is gone' : 'has changed';
    const place =
      part === 'inputs' && right !== undefined
        ? { file: watchedPath(declaration.folder, subject) }
        : { file: besidePack(BOUNDARY), at: declaration.lineOf(at) };
    const message = `${subject} ${change} since the ceiling was measured.`;
    return { rule: CEILING_CHANGED, ...place, subject, message, ...measureAgain(evidence), against: [PAYLOAD] };
  });
}

/** The number decides, whatever state stands beside it. An accepted failure is reported as an acceptance. */
function result(evidence: Evidence): Problem[] {
  const { pack, beside } = evidence;
  const state = pack.observations?.find(({ case_id }) => case_id === CEILING_CASE)?.result_state;
  if (state === undefined || !pack.payload(CEILING_CASE)) return [];
  const sealed = sealedCeiling(pack);
  const subject = CEILING_CASE;
  if (sealed?.summary.ceiling === undefined) {
    const message = `${subject} is ${state}, but its payload holds no measured ceiling.`;
    const passes = state === 'pass' || state === 'not_applicable';
    return passes ? [{ rule: UNMEASURED, file: PAYLOAD, subject, message, ...measureAgain(evidence) }] : [];
  }
  const accepted = state === 'fail' && pack.policy?.accept.some((acceptance) => acceptance.case === subject);
  if (!isOverMax(sealed.summary) || accepted) return [];
  const [cause] = sealed.causes;
  const declaration = beside?.declaration;
  const place =
    cause && declaration?.ceiling && Object.hasOwn(declaration.ceiling.inputs, cause.input)
      ? { file: watchedPath(declaration.folder, cause.input), at: cause.line }
      : { file: PAYLOAD, at: ['trial', 'ceiling', 'summary'] };
  const { message, fix } = overMaxWording(sealed.summary, cause?.tool);
  const again = measureAgain(evidence);
  return [
    {
      rule: OVER_MAX,
      ...place,
      subject,
      message,
      ...again,
      fix: `${fix} ${again.fix}`,
      against: [PAYLOAD],
      replaces: CASE_FAILED.id,
    },
  ];
}

// They apply only to a pack that holds a ceiling, so that no other pays for them.
function restated(id: string, rule: RuleInfo, change: (forger: Forger) => Partial<CeilingSummary>): Control {
  return onVictim(
    id,
    rule,
    (forger, victim) => {
      const { trial } = victim.payload;
      if (!trial?.ceiling) return undefined;
      const ceiling: CeilingRecord = { ...trial.ceiling, summary: { ...trial.ceiling.summary, ...change(forger) } };
      return forger.rewritten(victim, { result_state: 'pass' }, { ...trial, ceiling });
    },
    ({ observation }) => observation.case_id === CEILING_CASE,
  );
}

export const CEILING_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: drift,
    controls: [
      {
        id: 'client-file-added',
        rule: CEILING_CHANGED,
        besidePack: true,
        corrupt(forger) {
          const declaration = forger.evidence.beside?.declaration;
          if (!declaration?.ceiling || !sealedCeiling(forger.pack)) return undefined;
          const inputs = { ...declaration.ceiling.inputs, [`/${forger.word()}/.mcp.json`]: forger.digest() };
          return forger.withBeside({ declaration: { ...declaration, ceiling: { ...declaration.ceiling, inputs } } });
        },
      },
    ],
  }),
  defineInspection({
    run: result,
    controls: [
      restated('ceiling-raised', OVER_MAX, (forger) => ({ ceiling: 1, max: 0, unisolatable: forger.random() })),
      { ...restated('ceiling-left-out', UNMEASURED, () => ({ ceiling: undefined })), needsCleanStart: true },
    ],
  }),
];
