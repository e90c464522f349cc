import type { Report, TargetReport } from '../model/report.js';
import { printable } from '../model/text.js';

/** The escapes of printable() are JSON's own, so the values survive and the text is safe in a CI log. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2).split('\n').map(printable).join('\n')}\n`;
}

function targetObject(target: TargetReport): object {
  return {
    verdict: target.verdict,
    name: target.name,
    path: target.path,
    release: target.policy?.release,
    classification: target.configuration?.target.classification,
    seed: target.seed,
    findings: target.findings.map(({ rule, severity, file, line, subject, message, fix, command }) => {
      return { rule, severity, file, line, subject, message, fix, command };
    }),
    cases: target.cases.map(({ case_id, result_state, accepted, acceptance, leaks = [] }) => ({
      case_id,
      result_state,
      accepted,
      acceptance:
        accepted && acceptance
          ? { leaks: acceptance.leaks, reason: acceptance.reason, until: acceptance.until }
          : undefined,
      leaks: leaks.map(({ id, message, fix }) => ({ id, message, fix })),
    })),
    controls: target.controls.map(({ id, expected_rule, caught }) => ({ id, expected_rule, caught })),
    harmless_changes: target.harmless.map(({ id, accepted }) => ({ id, accepted })),
    scan: target.scan,
    change: target.change,
    replay: target.replay,
    digests: target.digests,
    claim_ceiling: target.claim_ceiling,
  };
}

/** The whole report, with nothing left out. One target is flat; several are `{verdict, targets}`. */
export function renderJson(report: Report): string {
  const targets = report.targets.map(targetObject);
  const value =
    targets.length === 1 ? { ...targets[0], verdict: report.verdict } : { verdict: report.verdict, targets };
  return jsonText(value);
}
