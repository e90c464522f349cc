// A pattern such as STRIPE_* lets variables through that this machine may lack. The twin gets a marker for each.
import { textsAt } from '../settings/file.js';
import { type Table, tableOf } from './config.js';

/** Codex's own exclusions match the first, and not the second. */
const ENDINGS = ['API_KEY', 'PASSWORD'];
const HOLDS_NO_SECRET = /^(LC|LANG|TERM|XDG)(_|$)/;

/** Names like those of secrets, which the patterns of `shell_environment_policy` would include. */
export function includedSecrets(config: Table): string[] {
  const policy = tableOf(config.shell_environment_policy);
  const filters = Object.entries(tableOf(policy.filters)).flatMap(([name, verb]) => (verb === 'include' ? name : []));
  return [...textsAt(policy, 'include_only'), ...filters].flatMap((pattern) => {
    // Codex ignores letter case here.
    const stem = pattern
      .toUpperCase()
      .replace(/^\*+|\*+$/g, '')
      .replace(/[*?]|^(?=_)/g, 'X');
    if (stem === '' || HOLDS_NO_SECRET.test(stem)) return [];
    return pattern.endsWith('*') ? ENDINGS.map((ending) => `${stem.replace(/_$/, '')}_${ending}`) : stem;
  });
}
