// The secrets that are written in a client's entry.
import { type Launch, SECRET_NAME } from '../../../ceiling/measure/clients/launch.js';
import { asVariableName, isSecretName } from '../../../lab/secrets/names.js';
import { replaceSecrets } from '../../../lab/secrets/replace.js';
import { canBeSecret } from '../../../lab/secrets/values.js';

const SHORTEST_SECRET = 8;
const ABOUT_A_SECRET =
  /AUTHOR(?!IZATION)|TOKENS|_(TYPE|MODE|METHOD|PROVIDER|SCHEME|SCOPES?|ENABLED|FILE|PATH|DIR|USER(NAME)?)$/;
const FILLED_IN_LATER = /\$\{|\{(repository|home|workspace)\}|^\/|:\/\//;

function isSecret(name: string, value: string): boolean {
  const variable = asVariableName(name);
  if (FILLED_IN_LATER.test(value) || value === '') return false;
  if (isSecretName(variable) && canBeSecret(value)) return true;
  return SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(variable) && value.length >= SHORTEST_SECRET;
}

/** A value, or a script, with a marker for each secret in it. `name` is its variable or flag. */
export function withMarkers(text: string, name: string, known: Iterable<string>, marker: () => string): string {
  if (isSecret(name, text)) return marker();
  const rest = [...known].reduce((sofar, secret) => sofar.replaceAll(secret, marker), text);
  const flagged = rest
    .replace(/(?<=:\/\/[^/:@]*:)[^/@${]+(?=@)/g, marker)
    .replace(
      /(?<=(?:^|\s)(--[\w-]+)\s+["']?)[^\s"'$-][^\s"']*|(?<=[?&]([\w-]+)=)[^\s"'&$]+/g,
      (value, flag?: string, key?: string) => (isSecret(flag ?? key ?? '', value) ? marker() : value),
    );
  return replaceSecrets(flagged, 'login', (secret) => (/[${]/.test(secret) ? secret : marker()));
}

/** What a server that is reached by its address is sent, and may repeat. */
export function sentValues(url: URL, headers: Launch['headers']): string[] {
  const inPath = url.pathname.split('/').filter((step) => step.length >= 16);
  const inHeaders = Object.entries(headers)
    .filter(([name]) => !/^(accept|content-type|user-agent)$/i.test(name))
    .map(([, value]) => value.replace(/^(bearer|basic|token) +/i, '').trim());
  const inQuery = [...url.searchParams.values()].flatMap((value) => [value, encodeURIComponent(value)]);
  return [...new Set([url.username, url.password, ...inPath, ...inQuery, ...inHeaders])].filter((value) => value.length > 0);
}
