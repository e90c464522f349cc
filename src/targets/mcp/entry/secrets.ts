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
    .replace(/(?<=\$\{\w+:-)[^}]+/g, (otherwise) => (isSecret(name, otherwise) ? marker() : otherwise))
    .replace(/(?<=:\/\/[^/:@]*:)[^/@${]+(?=@)/g, marker)
    .replace(
      /(?<=(?:^|\s)(--[\w-]+)\s+["']?)[^\s"'$-][^\s"']*|(?<=[?&]([\w-]+)=)[^\s"'&$]+/g,
      (value, flag?: string, key?: string) => (isSecret(flag ?? key ?? '', value) ? marker() : value),
    );
  return replaceSecrets(flagged, 'login', (secret) => (/[${]/.test(secret) ? secret : marker()));
}

/** What a server that is reached by its address is sent, and may repeat, as variables. A secret's is named like one. */
export function sentValues(url: URL, headers: Launch['headers']): Launch['env'] {
  const inPath = url.pathname.split('/').filter((step) => step.length >= 16);
  const sent = [
    ...Object.entries({ user: url.username, password: url.password }),
    ...inPath.map((step) => ['path', step]),
    ...[...url.searchParams].flatMap(([name, value]) => [value, encodeURIComponent(value)].map((form) => [name, form])),
    ...Object.entries(headers).map(([name, value]) => [name, value.replace(/^(bearer|basic|token) +/i, '').trim()]),
  ].filter(([name = '', value]) => value !== '' && !/^(accept|content-type|user-agent)$/i.test(name));
  const values = new Map(sent.map(([name = '', value = '']) => [value, SECRET_NAME.test(name) ? 'TOKEN' : 'VALUE']));
  return Object.fromEntries([...values].map(([value, sort], index) => [`SENT_${index + 1}_${sort}`, value]));
}
