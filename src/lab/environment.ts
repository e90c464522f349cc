import { isSecretName } from './secrets/names.js';

export { isSecretName };

/** This process's variables, less the proxies: a probe must not be led to a real one. */
export function inheritedVariables(): Record<string, string> {
  const entries = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !/^(https?|ftp|all|no)_proxy$/i.test(entry[0]),
  );
  return Object.fromEntries(entries);
}

/** A value such as "1" or "staging" would match ordinary words, so it is hidden only under a secret's name. */
const ORDINARY = /^(.{0,5}|[A-Z]?[a-z]{1,11}|[\d.]{1,9})$/;
const PUBLIC = /^(PATH|PWD|OLDPWD|SHELL|TERM|LANG|LC_\w+|TMPDIR|USER|LOGNAME|_|npm_(package|lifecycle|command)\w*)$/;

/** Pairs of a real value and the words that stand for it in evidence. */
export function hiddenValues(variables: Readonly<Record<string, string | undefined>>): [string, string][] {
  return Object.entries(variables).flatMap(([name, value = '']): [string, string][] => {
    const shown = isSecretName(name) ? value.length < 4 : ORDINARY.test(value) || PUBLIC.test(name);
    return shown ? [] : [[value, `$${name}`]];
  });
}
