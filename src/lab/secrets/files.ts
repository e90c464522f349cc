import {
  CODE_SETTINGS_FILE,
  CREDENTIAL_FILE,
  EXAMPLE_FILE,
  LOGIN_SETTINGS_FILE,
  ONE_WORD_SECRET_FILE,
  SETTINGS_FILE,
} from './names.js';
import type { TextKind } from './replace.js';
import { canBeSecret } from './values.js';

const CODE = new RegExp(CODE_SETTINGS_FILE, 'i');
const CREDENTIAL = new RegExp(CREDENTIAL_FILE);
const EXAMPLE = new RegExp(EXAMPLE_FILE, 'i');
const LOGIN = new RegExp(LOGIN_SETTINGS_FILE, 'i');
const ONE_WORD = new RegExp(ONE_WORD_SECRET_FILE, 'i');
const SETTINGS = new RegExp(SETTINGS_FILE, 'i');

/** Whether a file is a credential by its name alone, so that it need not be opened. The path has forward slashes. */
export function isCredentialFile(path: string): boolean {
  return CREDENTIAL.test(path);
}

/** Whether all of a file's text is one secret, as in secrets/db_password. */
export function isOneWordSecret(path: string, text: string): boolean {
  return text.length < 8192 && /^\S{8,}\s*$/.test(text) && ONE_WORD.test(path) && canBeSecret(text.trim());
}

export function textKindOf(path: string): TextKind {
  if (LOGIN.test(path)) return EXAMPLE.test(path) ? 'settings' : 'login';
  if (CODE.test(path)) return 'code';
  return SETTINGS.test(path) ? 'settings' : 'prose';
}
