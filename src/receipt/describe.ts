import type { ReceiptPredicate } from '../generated/formats.js';
import { printable } from '../model/text.js';
import type { ReceiptCheck } from './check.js';

function factsOf(receipt: ReceiptPredicate): string[] {
  const accepted = receipt.accepted_cases.map(({ case_id, result_state, leaks, until, reason }) =>
    [
      `${case_id} (${result_state})`,
      leaks && ` for ${leaks.join(', ')}`,
      until && ` until ${until}`,
      reason && `: ${reason}`,
    ]
      .filter(Boolean)
      .join(''),
  );
  const rows: (readonly [string, string | undefined])[] = [
    ['Target', [receipt.target, receipt.release].filter(Boolean).join(' ')],
    ['Classification', receipt.classification],
    ['Verified', `${receipt.verified_at}, with the verdict ${receipt.verdict}`],
    ['Commit', receipt.commit],
    ['Tag', receipt.tag],
    ['Policy', receipt.policy_digest],
    ['Image', receipt.image_digest],
    ['Workflow run', receipt.workflow_run?.url],
    ...(accepted.length > 0 ? accepted : ['none']).map((line, index) => [index ? '' : 'Accepted cases', line] as const),
  ];
  const shown = rows.flatMap(([label, value]) => (value === undefined ? [] : [`  ${label.padEnd(16)}${value}`]));
  return ['', ...shown, '', `Claim ceiling: ${receipt.claim_ceiling}`];
}

const lines = (all: readonly string[]): string => all.map((line) => `${printable(line)}\n`).join('');

export function checkAsText({ verdict, findings, receipt }: ReceiptCheck): string {
  return lines([
    verdict === 'pass'
      ? 'PASS: the key signed this receipt, it is about this subject, and its run passed.'
      : `${verdict.toUpperCase()}: do not rely on this receipt.`,
    ...findings.flatMap(({ severity, rule, message, fix }) => [
      '',
      `  ${severity}  ${rule}`,
      `    ${message}`,
      `    Fix: ${fix}`,
    ]),
    ...(receipt ? factsOf(receipt) : []),
  ]);
}

export function checkAsJson(check: ReceiptCheck): string {
  return lines(JSON.stringify(check, null, 2).split('\n'));
}
