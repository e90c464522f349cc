// The line of a target's own files that opens a leak.
import { resolve, sep } from 'node:path';
import type { Declaration } from '../declaration/declaration.js';
import type { Leak } from '../generated/formats.js';
import { commandPaths } from '../pack/watch/named-paths.js';
import { isRegularFile, watchedPath } from '../pack/watch/watch.js';
import { writtenText } from './containers/written.js';
import type { Place } from './scanner.js';
import { SCANNERS } from './scanners.js';

export type LeakFinder = (leak: Leak) => (Place & { readonly fix: string }) | undefined;

/** Leaks whose id ends with a word that a launcher would have to write: a variable, or a path inside. */
const NAMED = /^(?:env|environ):(\w+)$|^(?:mount|socket|write|file):(\/.+)$/;

async function inDefinition({ folder, boundary: { target } }: Declaration, name: string): Promise<LeakFinder> {
  const file = watchedPath(folder, name);
  const candidate = { file, root: watchedPath(folder, '/'), text: writtenText(file) ?? '', isNamed: true };
  const scanners = SCANNERS.filter(({ files }) => files.test(file.replaceAll(sep, '/')));
  const definitions = (await Promise.all(scanners.map(async (scanner) => scanner.read(candidate))))
    .flat()
    .filter((found) => 'target' in found)
    .filter((found) => found.target.kind === target.kind);
  const definition = definitions.find((found) => [undefined, found.target.service].includes(target.service));
  return (leak) => definition?.locate(leak);
}

function inLauncher({ folder, boundary: { target }, watched }: Declaration): LeakFinder {
  const scripts = commandPaths(target).map((path) => resolve(folder, path));
  const lines = Object.keys(watched)
    .map((name) => watchedPath(folder, name))
    .filter((file) => scripts.includes(file) && isRegularFile(file))
    .flatMap((file) => (writtenText(file) ?? '').split('\n').map((text, index) => ({ file, line: index + 1, text })))
    .filter(({ text }) => !/^\s*(#|\/\/)/.test(text));
  return ({ id, fix }) => {
    const [, variable, path] = NAMED.exec(id) ?? [];
    const word = variable ?? path;
    const found = lines.find(({ text }) => word !== undefined && text.split(/[\s"'=:,${}]+/).includes(word));
    return found && { file: found.file, line: found.line, fix };
  };
}

export async function leakFinderOf(declaration: Declaration): Promise<LeakFinder> {
  const { file } = declaration.boundary.target;
  return file === undefined ? inLauncher(declaration) : inDefinition(declaration, file);
}
