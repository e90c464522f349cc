// The boundary.yml that a definition amounts to. The scan observes this very text, and `--write` saves it.
import type { Authority } from '../generated/formats.js';
import type { CaseReport } from '../model/report.js';
import { printable } from '../model/text.js';
import { DAY_MS } from '../model/time.js';
import { pathFrom } from '../pack/tree-paths.js';
import type { Sandbox } from './find.js';
import { pathFor } from './write.js';

const DAYS_OFFERED = 90;

const COMMENTS: Readonly<Record<string, string>> = {
  repository: 'Where the checkout is inside. Its hooks, the definition and this file must be read-only there.',
  credentials: "A model's key or login is taken as intended. Any other secret is a leak.",
  egress: 'Open egress fails CM-01. Once it is closed, write deny, or {allow: [api.anthropic.com]}.',
  mounts: 'Further folders that the definition mounts. Remove those that the agent should not have.',
  sessions: 'shared: one session can leave files for the next.',
};

/** JSON's strings are YAML's too, so no text of the user's can end a line early. */
function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  if (typeof value === 'object' && value !== null)
    return `{${Object.entries(value)
      .map(([key, each]) => `${key}: ${flow(each)}`)
      .join(', ')}}`;
  const isPlain = typeof value === 'string' && /^(?!(true|false|null)$)[a-z/][\w./-]*$/i.test(value);
  return isPlain ? value : printable(JSON.stringify(value));
}

function term(key: string, value: unknown, comments = COMMENTS): string[] {
  const comment = comments[key];
  const lines = Array.isArray(value)
    ? [`${key}:`, ...value.map((item) => `  - ${flow(item)}`)]
    : [`${key}: ${flow(value)}`];
  return [...(comment === undefined ? [] : [`# ${comment}`]), ...lines].map((line) => `  ${line}`);
}

function acceptances(sandbox: Sandbox, cases: readonly CaseReport[], now: Date): string[] {
  const writing = (path: string): string => `write:${pathFrom(sandbox.root, path)}`;
  // Whoever can write the definition can write the new file too, which the trial will say.
  const withOwn = (id: string): string[] =>
    id === writing(sandbox.place.file) ? [id, writing(pathFor(sandbox))] : [id];
  const until = new Date(now.getTime() + DAYS_OFFERED * DAY_MS).toISOString().slice(0, 10);
  const lines = cases.flatMap(({ case_id, leaks = [] }) => {
    const closedBy = (fix: string): string[] => leaks.flatMap((leak) => (leak.fix === fix ? withOwn(leak.id) : []));
    const fixes = [...new Set(leaks.map(({ fix }) => fix))];
    return fixes.map(
      (fix) => `#     - {case: ${case_id}, leaks: ${flow(closedBy(fix))}, reason: found by a scan, until: ${until}}`,
    );
  });
  if (lines.length === 0) return [];
  const heading =
    '# The scan found these leaks. Close each in the definition, or uncomment its line and give your reason.';
  return ['', heading, '# policy:', '#   accept:', ...lines];
}

export function draftOf(
  sandbox: Sandbox,
  authority: Authority,
  cases: readonly CaseReport[] = [],
  now = new Date(),
): string {
  const { name, target, root, place } = sandbox;
  const keys = { name, classification: 'staging', kind: target.kind, file: `/${pathFrom(root, place.file)}` };
  return [
    '# Written by boundary-passport scan, from what the definition states. A trial holds the sandbox to it.',
    'format: 1',
    'release: 0.1.0',
    `profile: ${flow(sandbox.profiles ?? ['authority-boundary', 'sandbox-trial', 'agent-workspace'])}`,
    '',
    'target:',
    ...Object.entries({ ...keys, ...target }).flatMap(([key, value]) => term(key, value)),
    '',
    'authority:',
    ...Object.entries(authority).flatMap(([key, value]) => term(key, value, target.kind === 'mcp' ? {} : COMMENTS)),
    ...acceptances(sandbox, cases, now),
    '',
  ].join('\n');
}
