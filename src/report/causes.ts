// One cause can fail many cases. A person reads it once, and the JSON report keeps a finding for each case.
import { caseTitle } from '../model/case-title.js';
import type { Finding } from '../model/finding.js';
import { listed } from '../model/listed.js';
import type { TargetReport } from '../model/report.js';

/** Leaks share a cause if one change at one place closes them. Any other finding shares it only in the same words. */
function keyOf({ cause, severity }: Finding): string | undefined {
  if (!cause) return undefined;
  return JSON.stringify([severity, cause.advice, cause.leaks ? [cause.opening] : cause.reason]);
}

function merged([first, ...others]: readonly [Finding, ...Finding[]], { cases }: TargetReport): Finding {
  if (others.length === 0) return first;
  const isEcho = ({ cause }: Finding): boolean => cause?.leaks?.every((id) => first.cause?.leaks?.includes(id)) ?? true;
  const names = others
    .filter(isEcho)
    .map(({ subject }) => caseTitle(cases.find(({ case_id }) => case_id === subject) ?? { case_id: subject }));
  const lines = [
    first.message,
    ...others.filter((other) => !isEcho(other)).map(({ message }) => message),
    ...(names.length > 0 ? [`The same goes for ${listed(names, 3)}.`] : []),
  ];
  return { ...first, message: lines.join('\n') };
}

function grouped(target: TargetReport): Finding[] {
  const groups = new Map<string | number, [Finding, ...Finding[]]>();
  for (const [index, finding] of target.findings.entries()) {
    const key = keyOf(finding) ?? index;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()].map((group) => merged(group, target));
}

// One run renders a report in several formats, and each asks more than once.
const known = new WeakMap<TargetReport, readonly Finding[]>();

/** A target's findings, with those of one cause made into one. */
export function causesOf(target: TargetReport): readonly Finding[] {
  const causes = known.get(target) ?? grouped(target);
  known.set(target, causes);
  return causes;
}
