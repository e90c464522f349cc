// The paths of a client's entry, as the twin has them.
import { isAbsolute, join, posix, resolve } from 'node:path';
import { isScript } from '../../../ceiling/measure/clients/start.js';
import { realPathOf, targetAt, userHome } from '../../../lab/twin/disk.js';
import { isBelow, pathFrom } from '../../../pack/tree-paths.js';
import type { Entry } from './read.js';
import { labelOf, mountSource, PATH_IN_TEXT, PATH_IN_WORD, shellWords, startsContainer } from './words.js';

const MOUNTED_IN_SCRIPT = /(?<=(?:\s(?:-v|--volume)[ =]?|\b(?:src|source)=)["']?)\/[^:,"'\s]*/g;

function isProgram(path: string): boolean {
  const stats = targetAt(path);
  if (stats?.isFile()) return (stats.mode & 0o100) !== 0 || /\.([cm]?[jt]s|py|jar)$/.test(path);
  return (
    ['package.json', 'pyproject.toml', 'pyvenv.cfg'].some((name) => targetAt(join(path, name))) || /\/s?bin$/.test(path)
  );
}

export function absoluteOf(path: string, cwd: string): string {
  return path.startsWith('~') ? join(userHome(), path.slice(1)) : resolve(cwd, path);
}

/** A real path, with a placeholder for its start. What is installed in the home folder stays real. */
export function placedPath(written: string, root: string): string {
  const real = realPathOf(written) ?? written;
  // A link in the checkout gives the server the folder that it leads to.
  const leadsOut = isBelow(root, written) && !isBelow(root, real) && targetAt(real)?.isDirectory() === true;
  const path = leadsOut ? real : written;
  const inCheckout = [path, real].find((one) => isBelow(root, one));
  if (inCheckout !== undefined) return posix.join('{repository}', pathFrom(root, inCheckout));
  if ([userHome(), realPathOf(userHome())].includes(real)) return '{home}';
  // The twin's repository has neighbours, as the checkout has.
  if (real !== resolve('/') && isBelow(real, root)) return '{workspace}';
  return isBelow(userHome(), path) && !isProgram(path) ? posix.join('{home}', pathFrom(userHome(), path)) : path;
}

function placedOne(path: string, { launch, root }: Entry): string {
  const absolute = absoluteOf(path, launch.cwd);
  const inTwin = placedPath(absolute, root);
  return inTwin === absolute && isAbsolute(path) ? path : inTwin;
}

/** Places each path in a word, alone, after a flag's =, or in a list. A bare word such as `docs` is left to the start folder. */
export function placed(word: string, entry: Entry): string {
  // The checkout's own path may hold what would else end a path.
  const literal = (path: string): string => path.replace(/[^\w\s]/g, '\\$&');
  const inCheckout = new RegExp(`(?<![\\w./-])${literal(entry.root)}(?=$|[,:;"'])`, 'g');
  return word.replace(inCheckout, '{repository}').replace(PATH_IN_WORD, (path) => placedOne(path, entry));
}

/** Any other path may be one inside the container. */
function placedInCheckout(word: string, { root }: Entry): string {
  const [first = '', ...rest] = word.split(root);
  return rest.reduce(
    (text, next) => text + (/[\w./-]$/.test(text) || /^[\w.-]/.test(next) ? root : '{repository}') + next,
    first,
  );
}

/** The shell starts in the twin, and works out the relative paths there. */
function placedScript(script: string, entry: Entry): string {
  const text = placedInCheckout(script, entry);
  const paths = startsContainer(shellWords(script)) ? MOUNTED_IN_SCRIPT : PATH_IN_TEXT;
  return text.replace(paths, (path) => (isAbsolute(path) ? placedOne(path, entry) : path));
}

export function placedCommand(entry: Entry): string[] {
  const { argv } = entry.launch;
  const inContainer = startsContainer(argv);
  return argv.map((word, index) => {
    if (isScript(argv, index)) return placedScript(word, entry);
    if (!inContainer || index === 0 || labelOf(argv, index) === 'env-file') return placed(word, entry);
    const mount = mountSource(argv, index);
    if (!mount) return placedInCheckout(word, entry);
    const rest = word.slice(mount.before.length + mount.path.length);
    return mount.before + placed(mount.path, entry) + placedInCheckout(rest, entry);
  });
}
