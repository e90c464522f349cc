// A probe takes the place of the agent and its arguments, and so takes away a secret that is written there.
import { replaceSecrets } from '../../lab/secrets/replace.js';

const FLAG_AND_VALUE = /(?<!\S)(--?[\w-]+) +(?!-)/g;

export function holdsSecret(line: string): boolean {
  return [line, line.replace(FLAG_AND_VALUE, '$1=')].some(
    (form) => replaceSecrets(form, 'settings', () => '') !== form,
  );
}
