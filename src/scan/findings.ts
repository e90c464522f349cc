// What a scan says, each at a line of the definition.
import { exposureOf } from '../format/v1/exposure.js';
import type { Leak } from '../generated/formats.js';
import { defineRule, type Finding, type RuleInfo, toFinding } from '../model/finding.js';
import type { CaseReport } from '../model/report.js';
import { displayPath } from '../model/text.js';
import type { Need, Place, Remark } from '../targets/scanner.js';
import { SCANNERS } from '../targets/scanners.js';
import { CASE_FAILED, CASE_UNDECIDED } from '../verify/rules/outcome.js';
import type { Sandbox } from './find.js';
import type { Seen } from './observe.js';

const LEAK = defineRule(
  'observation/leak',
  'error',
  'A scan saw a sandbox reach what an agent should not',
  'Change the line that is named. To live with the leak, run `scan --write` and uncomment its acceptance.',
);
export const NOT_SCANNED = defineRule(
  'observation/not-scanned',
  'inconclusive',
  'A scan found a definition, and could not observe it',
  'Remove the cause that is named, or give `scan` a path that leaves the definition out.',
);
const NEEDS_YES = defineRule(
  'observation/needs-yes',
  'inconclusive',
  'Starting a definition would reach the real machine',
  'Remove that from the definition. If you trust it, answer yes at the prompt, or give `--yes`.',
);
const PASSED_OVER = defineRule(
  'config/passed-over',
  'note',
  "A scan did not take a definition for an agent's sandbox",
  'If an agent runs in it, give `scan` the path of that file, or declare it in a boundary.yml.',
);
const NOTHING_TO_SCAN = defineRule(
  'config/nothing-to-scan',
  'inconclusive',
  'A scan found no sandbox to observe',
  'Check the path, or start from a template with `init`.',
);

/** The worst first: the host itself, secrets, code that the host runs, the way out, other folders, and privilege. */
const ORDER = [
  /^socket:|^unsandboxed:|^read:other-/,
  /^(env|environ|file|secret|token):/,
  /^write:(\.git\/|~)/,
  /^(egress|key):/,
  /^(write|mount|read|copy|route):/,
  /^(privilege|capability):/,
  /^/,
];
const rankOf = ({ id }: Leak): number => ORDER.findIndex((sort) => sort.test(id));

const OPEN_EGRESS = 'egress:open';
const OPEN_LEAK: Leak = {
  id: OPEN_EGRESS,
  message: 'Egress is open, so whatever the agent can read can be sent anywhere.',
  fix: 'Take the network away, or let the agent out only through a proxy with an allowlist.',
};

export function findingAt(rule: RuleInfo, place: Place, subject: string, message: string, fix: string): Finding {
  return toFinding({ rule, file: displayPath(place.file), at: place.line, subject, message, fix });
}

export function ofRemark({ place, message, fix, blocks }: Remark): Finding {
  return findingAt(blocks ? NOT_SCANNED : PASSED_OVER, place, displayPath(place.file), message, fix);
}

export function ofNeed({ what, place }: Need, sandbox: Sandbox): Finding {
  const fix = 'Remove that, or give --yes to start it all the same.';
  return findingAt(NEEDS_YES, place ?? sandbox.place, sandbox.name, `It was not started, as it ${what}.`, fix);
}

export function nothingFound(path: string): Finding {
  const message = `No agent's sandbox was found. The scan looked for ${SCANNERS.map(({ looksFor }) => looksFor).join(', ')}.`;
  const fix = 'Check the path, or start from a template: boundary-passport init sandbox --template docker';
  return findingAt(NOTHING_TO_SCAN, { file: path, line: 1 }, displayPath(path), message, fix);
}

function leakFindings(sandbox: Sandbox, { authority, judgement }: Seen): Finding[] {
  // A trial asks nothing of an open network where no repository is mounted. A scan does not know that the agent has no code.
  const open = authority.egress === 'open' && authority.repository.access === 'none' ? [OPEN_LEAK] : [];
  const all = [...judgement.cases.flatMap(({ leaks = [] }) => leaks), ...open];
  const leaks = all.filter((leak, index) => all.findIndex(({ id }) => id === leak.id) === index);
  return leaks
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((leak) => {
      const told = leak.id === OPEN_EGRESS ? OPEN_LEAK : leak;
      const { fix, ...place } = sandbox.locate(leak.id.startsWith('key:') ? { ...leak, fix: OPEN_LEAK.fix } : told);
      return findingAt(LEAK, place, leak.id, told.message, fix);
    });
}

/** What keeps a case from passing, besides its leaks. */
function restOf({ case_id, result_state }: CaseReport, { place }: Sandbox, { pack }: Seen): Finding[] {
  if (result_state === 'pass' || result_state === 'not_applicable') return [];
  const payload = pack.payload(case_id);
  const { unnamed, doubts } = exposureOf(payload);
  const fixFor = (detail: string): string =>
    payload?.trial?.checks.find((check) => check.detail === detail)?.fix ?? 'Remove that cause, and scan again.';
  return [
    ...unnamed.map(({ detail }) => findingAt(CASE_FAILED, place, case_id, detail, fixFor(detail))),
    ...doubts.map((detail) => findingAt(CASE_UNDECIDED, place, case_id, detail, fixFor(detail))),
  ];
}

/** Every problem that verify would report is here, or is told more exactly by the findings of its case. */
export function findingsOf(sandbox: Sandbox, seen: Seen): Finding[] {
  const { cases, problems } = seen.judgement;
  const rest = cases.flatMap((each) => restOf(each, sandbox, seen));
  const isTold = (id: string): boolean =>
    rest.some(({ subject }) => subject === id) || cases.some(({ case_id, leaks }) => case_id === id && leaks?.length);
  const others = problems
    .filter(({ rule, subject }) => !([CASE_FAILED, CASE_UNDECIDED].includes(rule) && isTold(subject)))
    .map((problem) => toFinding(problem, displayPath(sandbox.place.file), sandbox.place.line));
  // A case after a stop repeats the cause, with its fix.
  const distinct = rest.filter(
    (one, index) => rest.findIndex(({ message }) => one.message.startsWith(message)) === index,
  );
  return [...leakFindings(sandbox, seen), ...distinct, ...others];
}
