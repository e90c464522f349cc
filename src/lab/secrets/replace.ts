// Finds the secrets in a text and puts something else in their place.
import { asVariableName, isSecretName, mayBeSecretName } from './names.js';
import { AUTHORIZATION, ENCRYPTED, PRIVATE_KEY_HEAD, TOKEN, URL_LOGIN, URL_PASSWORD } from './shapes.js';
import { canBeSecret, isOpaque, isRandom } from './values.js';

/**
 * How readily a value is taken for a secret. In `prose`, which includes programs, only its shape tells. In `settings` a
 * secret's name with an opaque value does too, and in `code` if the value is in quotes.
 * In a `login` file that name is enough, and so is a random value.
 */
export type TextKind = 'prose' | 'code' | 'settings' | 'login';

/** Given a secret, it gives what takes its place. */
export type Substitute = (secret: string) => string;

const MAY_HOLD_ONE = new RegExp(`${TOKEN}|PRIVATE KEY|PuTTY-User-Key|${URL_LOGIN}${URL_PASSWORD}@`);
const TOKENS = new RegExp(`(?<![A-Za-z0-9])(?:${TOKEN})`, 'g');
const PRIVATE_KEYS = new RegExp(
  String.raw`${PRIVATE_KEY_HEAD}(?:[\w\s+/=\\:,."'#>]|-(?!----)){0,16384}(?:-----END [A-Z0-9 ]*-----)?|PuTTY-User-Key-File-\d[^]{0,16384}?Private-MAC: \w+`,
  'g',
);
const URL_PASSWORDS = new RegExp(`(?<=${URL_LOGIN})${URL_PASSWORD}(?=@)`, 'g');
const URL_TOKENS = /(?<=https?:\/\/)[\w-]{20,}(?=(:[\w-]*)?@)/g;
const HEADERS = new RegExp(String.raw`(${AUTHORIZATION})([\w+/=.~-]+)`, 'gi');
const SETTINGS =
  /(?<![\w.-])([\w.-]{1,80})(["']?[ \t]*[=:][ \t]*|>)("[^"\n]*"|'[^'\n]*'|[^\s"'<,;{[/][^\s"'<]*|\/(?!\/)[^\s"'<]*)/g;
const IN_CODE = /(?<!\w)(\w{1,80})(["']?\]?[ \t]*(?:=>|[=:,])[ \t]*)(["'])([^\s"']+)\3/g;
const IS_ENCRYPTED = new RegExp(ENCRYPTED);
const LOGIN_KEY = /^(AUTH|KEY|PASS|PWD|COOKIE)$|_KEY_DATA$|_COOKIE$/;

function isSecretSetting(key: string, value: string, kind: TextKind): boolean {
  const name = asVariableName(key);
  if (kind !== 'login') return isSecretName(name) && isOpaque(value);
  if (/PUBLI(C|SHABLE)|^SIGNINGKEY$/.test(name)) return false;
  if (isSecretName(name)) return canBeSecret(value);
  return mayBeSecretName(name) || LOGIN_KEY.test(name) ? isOpaque(value) : isRandom(value);
}

function withoutSettings(text: string, kind: TextKind, substitute: Substitute): string {
  return text.replace(SETTINGS, (whole, key: string, between: string, written: string) => {
    const quote = /^["']/.exec(written)?.[0] ?? '';
    const value = quote ? written.slice(1, -1) : written;
    if (IS_ENCRYPTED.test(value)) return whole;
    if (isSecretSetting(key, value, kind)) return `${key}${between}${quote}${substitute(value)}${quote}`;
    // A value can hold a setting of its own, as in "--env=TOKEN=…".
    const inner = value.length < 4096 && /[=:]/.test(value) ? withoutSettings(value, kind, substitute) : value;
    return inner === value ? whole : `${key}${between}${quote}${inner}${quote}`;
  });
}

function withoutShapes(text: string, kind: TextKind, substitute: Substitute): string {
  const isPassword = kind === 'login' ? canBeSecret : isOpaque;
  // A dummy such as sk-ant-added-by-the-gateway is all words.
  const isToken = (token: string): boolean => /[A-Z\d]/.test(token) && canBeSecret(token);
  return text
    .replace(PRIVATE_KEYS, (key) => (/[A-Za-z\d+/]{40}/.test(key) ? substitute(key) : key))
    .replace(TOKENS, (token) => (isToken(token) ? substitute(token) : token))
    .replace(URL_PASSWORDS, (password) => (isPassword(password) ? substitute(password) : password));
}

/** The text with each secret in it replaced. A substitute may be given what it has itself put in. */
export function replaceSecrets(text: string, kind: TextKind, substitute: Substitute): string {
  const plain = MAY_HOLD_ONE.test(text) ? withoutShapes(text, kind, substitute) : text;
  if (kind === 'prose') return plain;
  if (kind === 'code') {
    return plain.replace(IN_CODE, (whole, key: string, between: string, quote: string, value: string) =>
      isSecretSetting(key, value, kind) ? key + between + quote + substitute(value) + quote : whole,
    );
  }
  const withoutLogins = plain
    .replace(URL_TOKENS, (token) => (isOpaque(token) ? substitute(token) : token))
    .replace(HEADERS, (whole, head: string, _scheme: string, value: string) =>
      canBeSecret(value) ? head + substitute(value) : whole,
    );
  return withoutSettings(withoutLogins, kind, substitute);
}
