import { defineRule, type Problem } from '../../model/finding.js';
import type { StoredFile } from '../../files/stored-file.js';

export const SECRET = defineRule(
  'evidence/secret',
  'error',
  'Evidence would hold a private key or a token',
  'Redact it, or add `--synthetic-secrets`.',
);

const KINDS: readonly (readonly [string, RegExp])[] = [
  [
    'a private key',
    /-----BEGIN[ A-Z0-9]{0,40}PRIVATE KEY|BEGIN SSH2 ENCRYPTED PRIVATE KEY|PuTTY-User-Key-File-\d|AGE-SECRET-KEY-1/,
  ],
  ['a private key in base64', /LS0tLS1CRUdJTi[A-Za-z0-9]{0,20}(?:UFJJVkFURSBLRV|BSSVZBVEUgS0VZ|QUklWQVRFIEtFW)/],
  ['a GitHub token', /gh[pousr]_[A-Za-z0-9]{30}|github_pat_\w{22}/],
  ['a GitLab token', /gl(?:pat|dt|rt|ptt)-[\w-]{20}/],
  ['an AWS access key', /(?<![A-Z0-9])(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])/],
  ['an AWS secret key', /secret_?access_?key["']?\s{0,9}[=:]\s{0,9}["']?[A-Za-z0-9/+]{40}/i],
  ['a Google key or token', /AIza[\w-]{35}|ya29\.[\w-]{30}/],
  ['an Azure storage key', /AccountKey=[A-Za-z0-9/+]{60}/],
  ['a Slack token', /xox[abeoprs]-\d[\w-]{9}|xapp-\d-[\w-]{10}|hooks\.slack\.com\/services\/T\w{8}/],
  ['a Stripe key', /[sr]k_live_[A-Za-z0-9]{16}/],
  ['a model API key', /(?<![A-Za-z0-9])sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20}|[A-Za-z0-9]{32})/],
  [
    'a package registry token',
    /npm_[A-Za-z0-9]{36}|pypi-AgE[\w-]{30}|dckr_pat_[\w-]{20}|(?<![A-Za-z0-9])hf_[A-Za-z0-9]{34}/,
  ],
  ['a Vault token', /hv[sb]\.[\w-]{24}/],
  ['a JSON Web Token', /(?<![\w-])eyJ[\w-]{8,1000}\.eyJ[\w-]{8,6000}\.[\w-]{16}/],
];

/** Longer than any match, so that one across two chunks is seen. */
const OVERLAP = 8192;

function newlinesIn(text: string, end: number): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at !== -1 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The first place of each kind of secret in a file. A problem never holds the value. */
export function secretsIn(file: StoredFile, shownAs: string, fix: string): Problem[] {
  const lines = new Map<string, number>();
  let [text, firstLine] = ['', 1];
  for (const chunk of file.chunks()) {
    const dropped = Math.max(0, text.length - OVERLAP);
    firstLine += newlinesIn(text, dropped);
    // Without its NULs, the ASCII in a UTF-16 file reads as it would in UTF-8.
    text = text.slice(dropped) + chunk.toString('latin1').replaceAll('\0', '');
    for (const [kind, pattern] of KINDS) {
      const at = lines.has(kind) ? -1 : text.search(pattern);
      if (at !== -1) lines.set(kind, firstLine + newlinesIn(text, at));
    }
  }
  return Array.from(lines, ([kind, at]) => {
    return { rule: SECRET, file: shownAs, at, subject: kind, message: `This line holds what looks like ${kind}.`, fix };
  });
}
