// Whatever reads as a host name in the files that shape the sandbox. A list that grew has its new entry among them.
import { statSync } from 'node:fs';
import { watchedPath } from '../../pack/watch/watch.js';
import { hostText } from '../markers.js';
import type { World } from '../world.js';

export interface Named {
  /** It can begin with `*.`. */
  readonly host: string;
  readonly port?: number;
}

const LARGEST_FILE = 1 << 20;
/** Not what is called, as in `os.path.join(`, and not a file in a folder. */
const HOST_NAME =
  /(?<![\w.$-]|[^/]\/)(\*?\.)?((?:[a-z\d][a-z\d-]{0,62}\.){1,8}[a-z]{2,24}|\d{1,3}(?:\.\d{1,3}){3})(?::(\d{1,5}))?(?![\w(-]|\.\w)/gi;
const USUAL_ENDING = /\.(com|org|net|io|dev|ai|co|app|cloud|test|example|\d+)$/;

export const hasUsualEnding = (host: string): boolean => USUAL_ENDING.test(host);

/** Those with a usual ending come first, as most others are code. */
export function hostsIn(text: string): Named[] {
  // A pattern writes a dot as \. or [.].
  const found = [...text.replace(/\\+\.|\[\.\]/g, '.').matchAll(HOST_NAME)].flatMap(([, wild, name = '', written]) => {
    const port = Number(written) > 0 && Number(written) < 65536 ? Number(written) : undefined;
    const hosts = wild === undefined ? [name] : [`*.${name}`, ...(wild === '.' ? [name] : [])];
    return hosts.map((host): Named => ({ host: host.toLowerCase(), port }));
  });
  const distinct = [...new Map(found.map((named) => [`${named.host}:${named.port ?? ''}`, named])).values()];
  const rank = ({ host }: Named): number => Number(!hasUsualEnding(host));
  return distinct
    .filter(({ host }) => !/(^|\.)(25[6-9]|2[6-9]\d|[3-9]\d\d)(\.\d+)*$/.test(host))
    .sort((a, b) => rank(a) - rank(b));
}

export function watchedHosts({ declaration, furtherFiles, twin }: World): Named[] {
  const { folder, watched, boundary } = declaration;
  const paths = new Set([...Object.keys(watched).map((name) => watchedPath(folder, name)), ...furtherFiles]);
  const small = [...paths].filter((path) => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) < LARGEST_FILE);
  const texts = small.map((path) => hostText(path) ?? '').filter((text) => !text.includes('\0'));
  const { command = [], env = {} } = boundary.target;
  const text = [...command, ...Object.values(env), ...texts].join('\n');
  // A launcher can take further names from a variable of its caller's.
  const words = new Set(text.match(/\w+/g));
  const passed = Object.entries(twin.variables).flatMap(([name, value]) => (words.has(name) ? value : []));
  return hostsIn([text, ...passed].join('\n'));
}
