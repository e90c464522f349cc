// A client's entry as it is started on the twin: with the same arguments, the twin's folders, and markers for its secrets.
import { realpathSync } from 'node:fs';
import { isAbsolute, join, posix, resolve } from 'node:path';
import type { ServerEntry } from '../../../ceiling/measure/clients/client-file.js';
import { SECRET_NAME, withVariables } from '../../../ceiling/measure/clients/launch.js';
import type { Declaration } from '../../../declaration/declaration.js';
import { realPathOf, targetAt, userHome } from '../../../lab/twin/disk.js';
import type { World } from '../../../lab/world.js';
import type { Server } from '../../../mcp/client.js';
import { BoundaryError } from '../../../model/errors.js';
import { quote } from '../../../model/text.js';
import { isBelow, pathFrom } from '../../../pack/tree-paths.js';
import { watchedPath } from '../../../pack/watch/watch.js';
import { startOf } from './read.js';

/** A prompt of VS Code's, which is mostly for a key. */
const INPUT = /\$\{input:([^}]*)\}/g;
const SHORTEST_SECRET = 8;

const rootOf = ({ folder }: Declaration): string => realpathSync.native(watchedPath(folder, '/'));

/** A real path, with {repository} or {home} for its start. What is installed in the home folder stays real. */
function placedPath(path: string, root: string): string {
  const real = realPathOf(path) ?? path;
  const inCheckout = [path, real].find((one) => isBelow(root, one));
  if (inCheckout !== undefined) return posix.join('{repository}', pathFrom(root, inCheckout));
  const stats = targetAt(path);
  const isProgram =
    stats &&
    (stats.isFile()
      ? (stats.mode & 0o100) !== 0 || /\.([cm]?[jt]s|py|jar)$/.test(path)
      : ['package.json', 'pyproject.toml'].some((name) => targetAt(join(path, name))));
  return isBelow(userHome(), path) && !isProgram ? posix.join('{home}', pathFrom(userHome(), path)) : path;
}

/** Places each path in a word, alone, after a flag's =, or in a list. A bare word such as `docs` is left to the start folder. */
function placed(word: string, entry: ServerEntry, root: string): string {
  const { cwd, variables } = startOf(entry);
  const known = { ...variables, HOME: userHome(), userHome: userHome() };
  const filled = word.replace(/\$\{(?:env:)?(\w+)(?::-[^}]*)?\}/g, (whole, name: string) =>
    Object.hasOwn(known, name) ? withVariables(whole, known) : whole,
  );
  return filled.replace(/(?<=^|[=,:])(?!\/\/)(?:~|\.\.?|(?=\/))(?:\/[^,:]*)?(?=$|[,:])/g, (path) => {
    const absolute = path.startsWith('~') ? join(userHome(), path.slice(1)) : resolve(cwd, path);
    const inTwin = placedPath(absolute, root);
    return inTwin === absolute && isAbsolute(path) ? path : inTwin;
  });
}

/** The declaration that the entry amounts to, from which the cases learn what the server is given. It is never stored. */
export function declarationWith(declaration: Declaration, entry: ServerEntry): Declaration {
  const { boundary } = declaration;
  const place = (word: string): string => placed(word, entry, rootOf(declaration));
  const { argv, env, url = '' } = entry.launch;
  const address = withVariables(url, process.env);
  if (argv.length === 0 && !(URL.canParse(address) && /^https?:/i.test(address)))
    throw new BoundaryError(
      'usage',
      `The address of ${quote(entry.name)} is not an http or https URL.`,
      'Correct it, or set the variables in it.',
    );
  const paths = Object.entries(env).flatMap(([name, value]): [string, string][] =>
    /^\{(repository|home)\}[^$]*$/.test(place(value)) ? [[name, place(value)]] : [],
  );
  const own = { ...Object.fromEntries(paths), ...boundary.target.env };
  const reach = argv.length > 0 ? { command: argv.map(place), env: own } : { url: address };
  return { ...declaration, boundary: { ...boundary, target: Object.assign({}, boundary.target, reach) } };
}

export function serverOfEntry(world: World, entry: ServerEntry): Server {
  const { declaration, twin } = world;
  const { command, url = '', env: declared = {} } = declaration.boundary.target;
  if (!command) {
    const headers = Object.entries(entry.launch.headers).map(
      ([name, value]) => [name, withVariables(value, process.env)] as const,
    );
    return { url, headers: Object.fromEntries(headers) };
  }
  const root = rootOf(declaration);
  const cwd = world.expand(placedPath(startOf(entry).cwd, root));
  const inherited = { ...world.startOf([]).env, PWD: cwd };
  const marker = (name: string): string => twin.markerFor('environment', name);
  const harmless = (text: string, name: string): string => {
    const written = [...twin.realValues].reduce(
      (rest, secret) => (rest.includes(secret) ? rest.replaceAll(secret, marker(name)) : rest),
      text,
    );
    const isLiteral = text.length >= SHORTEST_SECRET && !/[{}]|^\/|:\/\//.test(text) && written === text;
    if (SECRET_NAME.test(name) && isLiteral) return marker(name);
    const filled = written
      .replace(/(?<=:\/\/[^/:@]*:)[^/@${]+(?=@)/, () => marker(name))
      .replace(INPUT, () => marker(name));
    return withVariables(world.expand(filled), inherited);
  };
  const own = Object.entries(entry.launch.env)
    .filter(([name]) => !Object.hasOwn(declared, name))
    .map(([name, value]) => [name, harmless(placed(value, entry, root), name)] as const);
  const argv = command.map((word, index) => {
    const [, flag = '', value = word] = /^(-[\w-]+=)(.*)$/s.exec(word) ?? [];
    const before = word.startsWith('-') ? undefined : /^-[\w-]+$/.exec(command[index - 1] ?? '')?.[0];
    return flag + harmless(value, flag.slice(0, -1) || (before ?? 'argument'));
  });
  return { command: argv, cwd, env: { ...inherited, ...Object.fromEntries(own) } };
}
