// Secrets known by their content. Each exported pattern means the same to JavaScript and to `grep -E`.

const WORD = '[A-Za-z0-9_-]';
const ALPHANUMERIC = '[A-Za-z0-9]';

/** Tokens whose issuers give them a form of their own. */
export const TOKEN = [
  `gh[pousr]_${ALPHANUMERIC}{30,}`,
  `github_pat_${WORD}{22,}`,
  `gl(pat|dt|rt|ptt)-${WORD}{20,}`,
  '(AKIA|ASIA)[A-Z2-7]{16}',
  `AIza${WORD}{35}`,
  `ya29[.]${WORD}{30,}`,
  'AccountKey=[A-Za-z0-9/+=]{60,}',
  `xox[abeoprs]-[0-9]${WORD}{9,}`,
  'hooks[.]slack[.]com/services/T[A-Za-z0-9/]{30,}',
  `[sr]k_live_${ALPHANUMERIC}{16,}`,
  `sk-(ant|proj|svcacct|admin|or)-${WORD}{20,}`,
  `sk-${ALPHANUMERIC}{32,}`,
  `npm_${ALPHANUMERIC}{36}`,
  `pypi-AgE${WORD}{30,}`,
  `dckr_pat_${WORD}{20,}`,
  `hf_${ALPHANUMERIC}{34}`,
  `hv[sb][.]${WORD}{24,}`,
  'AGE-SECRET-KEY-1[A-Z0-9]{50,}',
  `eyJ${WORD}{8,}[.]eyJ${WORD}{8,}[.]${WORD}{16,}`,
].join('|');

/** The first line of a private key. Code that handles keys has it too, with no key after it. */
export const PRIVATE_KEY_HEAD = '-----BEGIN [A-Z0-9 ]*PRIVATE KEY( BLOCK)?-----';

/** What comes before a URL's password, and the password, which ends at the last @. */
export const URL_LOGIN = '://[A-Za-z0-9._~%+-]*:';
export const URL_PASSWORD = '[A-Za-z0-9._~%+!*=,;&#^$:?@|-]+';

/** What comes before the credential in an HTTP header, as git keeps one in `extraheader`. Match it in any letter case. */
export const AUTHORIZATION = 'authorization"?[:=] *"?(basic|bearer|token) +';

/** A value as sops, dotenvx or Vault stores it. */
export const ENCRYPTED = '^(ENC[[]|encrypted:|vault:v[0-9])';

/** Whole values that only stand for a secret. Match it in any letter case. */
export const PLACEHOLDER = [
  '^(|true|false|yes|no|on|off|null|none|unused|unset|read|write|inherit|required|optional|[0-9.]{1,5})$',
  '^(my|the|a)?[_-]?(pass|passwd|password|pwd|secret|token|key|test|dev|user|admin|root|guest|postgres|mysql)[0-9]{0,4}$',
  'example|dummy|placeholder|change[_-]?(me|it)|replace[_-]?me|redacted|(^|[_-])your[_-]|xxxx|[*]{3}|[.]{3}',
  '^[$%<{[(]|[$][{(]|^op://',
  ENCRYPTED,
].join('|');
