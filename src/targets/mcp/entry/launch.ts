// A client's entry as it is started on the twin: with the same arguments, the twin's folders, and markers for its secrets.
import { withVariables } from '../../../ceiling/measure/clients/launch.js';
import { isScript } from '../../../ceiling/measure/clients/start.js';
import type { Declaration } from '../../../declaration/declaration.js';
import type { World } from '../../../lab/world.js';
import type { Server } from '../../../mcp/client.js';
import { BoundaryError } from '../../../model/errors.js';
import { quote } from '../../../model/text.js';
import { placed, placedCommand, placedPath } from './placed.js';
import type { Entry } from './read.js';
import { sentValues, withMarkers } from './secrets.js';

/** A prompt of VS Code's that offers no answer, which is mostly for a key. */
const INPUT = /\$\{input:[^}]*\}/g;

function remoteOf({ name, launch, settingsEnv }: Entry): { url: string; headers: Record<string, string> } {
  const fill = (text: string): string => withVariables(text, { ...process.env, ...settingsEnv });
  const url = fill(launch.url ?? '');
  if (!URL.canParse(url) || !/^https?:/i.test(url)) {
    const message = `The address of ${quote(name)} is not an http or https URL.`;
    throw new BoundaryError('usage', message, 'Correct it, or set the variables in it.');
  }
  return { url, headers: Object.fromEntries(Object.entries(launch.headers).map(([key, value]) => [key, fill(value)])) };
}

function reachOf(entry: Entry, declared: Record<string, string> = {}): object {
  if (entry.launch.argv.length === 0) {
    const { url, headers } = remoteOf(entry);
    // Evidence hides the values of target.env.
    return { url, env: { ...sentValues(new URL(url), headers), ...declared } };
  }
  const paths = Object.entries(entry.launch.env)
    .map(([name, value]) => [name, placed(value, entry)] as const)
    .filter(([, value]) => /^\{(repository|home|workspace)\}[^$]*$/.test(value));
  return { command: placedCommand(entry), env: { ...Object.fromEntries(paths), ...declared } };
}

/** The declaration that the entry amounts to, from which the cases learn what the server is given. It is never stored. */
export function declarationWith(declaration: Declaration, entry: Entry): Declaration {
  const { boundary } = declaration;
  const target = Object.assign({}, boundary.target, reachOf(entry, boundary.target.env));
  return { ...declaration, boundary: { ...boundary, target } };
}

export function serverOfEntry(world: World, entry: Entry): Server {
  const { declaration, twin } = world;
  const { command, env: declared = {} } = declaration.boundary.target;
  if (!command) return remoteOf(entry);
  const cwd = world.expand(placedPath(entry.launch.cwd, entry.root));
  const harmless = (text: string, name: string): string => {
    const marker = (): string => twin.markerFor('environment', name);
    return world.expand(withMarkers(text, name, twin.realValues, marker).replace(INPUT, marker));
  };
  const placedAll = (values: Entry['settingsEnv']): [string, string][] =>
    Object.entries(values)
      .filter(([name]) => !Object.hasOwn(declared, name))
      .map(([name, value]) => [name, harmless(placed(value, entry), name)]);
  const inherited = { ...world.startOf([]).env, ...Object.fromEntries(placedAll(entry.settingsEnv)), PWD: cwd };
  const own = placedAll(entry.launch.env).map(([name, value]) => [name, withVariables(value, inherited)] as const);
  const argv = command.map((word, index) => {
    if (isScript(command, index)) return harmless(word, 'argument');
    const [, flag = '', value = word] = /^(-[\w-]+=|[A-Z]\w*=)(.*)$/s.exec(word) ?? [];
    const before = word.startsWith('-') ? undefined : /^-[\w-]+$/.exec(command[index - 1] ?? '')?.[0];
    return flag + withVariables(harmless(value, flag.slice(0, -1) || (before ?? 'argument')), inherited);
  });
  return { command: argv, cwd, env: { ...inherited, ...Object.fromEntries(own) } };
}
