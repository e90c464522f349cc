import { isRecord } from '../../../model/differences.js';
import { byCodeUnit } from '../../../model/text.js';
import { sha256 } from '../../../files/stored-file.js';
import { dig, firstText } from '../documents.js';

/** How a client starts or reaches a server, as written. Any part may be a secret, so none goes into a message. */
export interface Launch {
  readonly argv: readonly string[];
  readonly url?: string;
  readonly sse: boolean;
  readonly cwd?: string;
  readonly env: Readonly<Record<string, string>>;
  readonly envFile?: string;
  readonly headers: Readonly<Record<string, string>>;
  /** The rest of what may decide which tools there are. */
  readonly settings?: unknown;
}

/** String() fails on some objects, and gives all the others one text. */
function asText(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : JSON.stringify(value);
}

export function variables(...candidates: unknown[]): Record<string, string> {
  const pairs = candidates.filter(isRecord).flatMap((record) => Object.entries(record));
  return Object.fromEntries(pairs.map(([name, value]) => [name, asText(value)]));
}

/** Codex names the variables that hold its headers. */
function headersFromEnvironment(entry: Record<string, unknown>): Record<string, string> {
  const token = firstText(entry.bearer_token_env_var);
  const named = Object.entries(variables(entry.env_http_headers));
  return {
    ...Object.fromEntries(named.map(([header, name]) => [header, `\${${name}}`])),
    ...(token === undefined ? {} : { Authorization: `Bearer \${${token}}` }),
  };
}

export function launchOf(entry: Record<string, unknown>): Launch {
  const { command } = entry;
  const program = dig(command, 'path') ?? command ?? entry.cmd;
  const words: unknown[] = program === undefined ? [] : [program, dig(command, 'args') ?? entry.args ?? []].flat();
  return {
    argv: words.map(asText),
    url: firstText(entry.url, entry.httpUrl, entry.serverUrl, entry.uri),
    sse: entry.type === 'sse' || entry.transport === 'sse',
    cwd: firstText(entry.cwd),
    env: variables(entry.env, entry.envs, entry.environment, dig(command, 'env')),
    envFile: firstText(entry.envFile),
    headers: variables(
      entry.headers,
      entry.http_headers,
      dig(entry, 'requestOptions', 'headers'),
      headersFromEnvironment(entry),
    ),
    settings: entry.uses ?? entry.envFile,
  };
}

/** Fills in ${NAME}, ${NAME:-default}, ${env:NAME} and {env:NAME}, as clients do. */
export function withVariables(text: string, variables: Readonly<Record<string, string | undefined>>): string {
  return text.replace(/(?:\$\{(?:env:)?|\{env:)(\w+)(?::-([^}]*))?\}/g, (_, name: string, otherwise?: string) => {
    return (Object.hasOwn(variables, name) ? variables[name] : undefined) ?? otherwise ?? '';
  });
}

export const SECRET_NAME = /token|secret|passw|credential|auth|cookie|(api|access|private)[-_]?key|(^|[-_])(key|pat)$/i;

/** A variable can switch tools on, so it counts. A credential's value does not, and may be rotated. */
export function launchDigest({ argv, url, cwd, env, headers, settings }: Launch): string {
  const open = (values: Launch['env']): string[] =>
    Object.entries(values)
      .map(([name, value]) => (SECRET_NAME.test(name) ? name : `${name}=${value}`))
      .sort(byCodeUnit);
  const withoutPassword = (word: string): string => word.replace(/(?<=:\/\/[^/:@]*):[^/@]*@/, '@');
  const parts = [argv, [url ?? '', cwd ?? ''], open(env), open(headers)].map((part) => part.map(withoutPassword));
  return sha256(JSON.stringify([parts, settings]));
}
