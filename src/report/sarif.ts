import { dirname, isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Finding, type Severity, worstFirst } from '../model/finding.js';
import type { Report } from '../model/report.js';
import { linesOf, plural, printable, shorten } from '../model/text.js';
import type { Verdict } from '../model/verdict.js';
import { VERSION } from '../model/version.js';
import { sha256 } from '../files/stored-file.js';
import { pathFrom } from '../pack/tree-paths.js';
import { workTreeOf } from '../pack/work-tree.js';
import { jsonText } from './json.js';
import { allFindings, claimLimitOf } from './wording.js';

// Code scanning shows 5,000 results of a run and takes 10 MB gzipped. These keep the log below both.
const MOST_RESULTS = 5000;
const MOST_BYTES = 8_000_000;
const LONGEST_DESCRIPTION = 1024;

// What could not be checked blocks a merge, so it is no mere warning.
const LEVELS: Readonly<Record<Severity, string>> = {
  error: 'error',
  inconclusive: 'error',
  warning: 'warning',
  note: 'note',
};

/** From the root of the repository that holds the file, wherever the command was run. */
function uriOf(file: string): string {
  const root = workTreeOf(dirname(resolve(file)));
  if (root === undefined && isAbsolute(file)) return pathToFileURL(file).href;
  // Through UTF-8 and back, which replaces the lone surrogates that a URI cannot hold.
  const path = Buffer.from(pathFrom(root ?? '.', file)).toString();
  return path.split('/').map(encodeURIComponent).join('/');
}

/** In a SARIF message `[a](b)` is a link and `{0}` is a placeholder. */
function messageText(text: string, length: number): string {
  const plain = linesOf(shorten(text, length)).map(printable).join('\n');
  const unlinked = plain.includes('](') ? plain.replace(/[\\[\]]/g, '\\$&') : plain;
  return /\{\d+\}/.test(unlinked) ? unlinked.replace(/[{}]/g, '$&$&') : unlinked;
}

function ruleOf({ rule, title, severity }: Finding): object {
  const text = shorten(title, LONGEST_DESCRIPTION - 1);
  return {
    id: rule,
    shortDescription: { text },
    fullDescription: { text: `${text}.` },
    help: { text: `${text}. Each result gives its own fix, and docs/rules.md of boundary-passport lists the rule.` },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: [rule.slice(0, rule.indexOf('/'))] },
  };
}

function resultsOf(findings: readonly Finding[], ruleIds: readonly string[]): object[] {
  const results: object[] = [];
  const seen = new Map<string, number>();
  let bytes = 0;
  for (const { rule, severity, file, line, subject, message, fix } of findings.slice(0, MOST_RESULTS)) {
    const uri = uriOf(file);
    // Neither line nor message is in it, so that an alert stays the same alert when they change.
    const identity = sha256([rule, uri, subject].join('\0')).slice(0, 32);
    const occurrence = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, occurrence);
    const result = {
      ruleId: rule,
      ruleIndex: ruleIds.indexOf(rule),
      level: LEVELS[severity],
      message: { text: messageText(`${shorten(message, 2000)} Fix: ${fix}`, 4000) },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: Math.max(1, line) } } }],
      // upload-sarif works out primaryLocationLineHash itself, and warns where a log has another.
      partialFingerprints: { 'boundaryPassport/v1': `${identity}:${occurrence}` },
      properties: { severity },
    };
    bytes += Buffer.byteLength(JSON.stringify(result));
    if (bytes > MOST_BYTES) break;
    results.push(result);
  }
  return results;
}

/** A SARIF 2.1.0 log of any findings, the worst first. `properties` describe the run. */
export function sarifLog(
  unsorted: readonly Finding[],
  properties: { readonly verdict: Verdict; readonly claim_ceiling?: string },
): string {
  const findings = worstFirst(unsorted);
  const firstOfRule = new Map<string, Finding>();
  for (const finding of findings) if (!firstOfRule.has(finding.rule)) firstOfRule.set(finding.rule, finding);
  const results = resultsOf(findings, [...firstOfRule.keys()]);
  const leftOut = findings.length - results.length;
  const text = `${plural(leftOut, 'finding')} left out. The JSON report has them all.`;
  return jsonText({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'boundary-passport', semanticVersion: VERSION, rules: [...firstOfRule.values()].map(ruleOf) },
        },
        invocations: [
          {
            executionSuccessful: true,
            toolExecutionNotifications: leftOut > 0 ? [{ level: 'warning', message: { text } }] : [],
          },
        ],
        results,
        properties,
      },
    ],
  });
}

export function renderSarif(report: Report): string {
  return sarifLog(allFindings(report), { verdict: report.verdict, claim_ceiling: claimLimitOf(report) });
}
