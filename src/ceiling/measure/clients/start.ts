// What a client makes of an entry before it starts the server: its own variables, its prompts and its files of variables.
import { basename, resolve, sep } from 'node:path';
import { parse } from 'dotenv';
import type { Loaded } from '../../../input/loaded.js';
import { DiskFile } from '../../../pack/files/folder.js';
import { isRegularFile } from '../../../pack/watch/watch.js';
import { dig, readDocument, readText } from '../documents.js';
import { claudeSettingsOf } from '../files.js';
import { projectOf, type ServerEntry } from './client-file.js';
import { type Launch, SECRET_NAME, variables } from './launch.js';

export interface Surroundings {
  readonly home: string;
  /** The client's environment. Only paths are taken from it. */
  readonly variables: Readonly<Record<string, string | undefined>>;
  readonly mayRead: (path: string) => boolean;
}

export interface Start {
  /** A variable that is left in it is written ${NAME} or ${NAME:-default}. */
  readonly launch: Launch & { readonly cwd: string };
  /** What Claude Code's settings add to the client's own environment. */
  readonly settingsEnv: Launch['env'];
  /** The files that gave it variables. */
  readonly files: readonly string[];
}

/** ${NAME}, ${env:NAME}, OpenCode's {env:NAME} and VS Code's ${workspaceFolder:NAME}. A default may hold another. */
const REFERENCE = /(?:\$\{(?:env:)?|\{env:)(\w+|\/)(?:(?<=workspaceFolder):\w[^}]*|:-((?:[^{}]|\{[^{}]*\})*))?\}/g;
const INPUT = /\$\{input:([^}]*)\}/g;
const SHELL = /(^|[\\/])(ba|da|z|k|fi)?sh(\.exe)?$/;

/** Whether a word of a command is a script for a shell, which fills in its own variables. */
export function isScript(argv: readonly string[], index: number): boolean {
  return /^-[a-z]*c$/.test(argv[index - 1] ?? '') && argv.slice(0, index).some((word) => SHELL.test(word));
}

export function mapLaunch(launch: Launch, change: (text: string, isScript?: boolean) => string): Launch {
  const all = (values: Launch['env']): Launch['env'] =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));
  const { argv, url, env, headers } = launch;
  const words = argv.map((word, index) => change(word, isScript(argv, index)));
  return { ...launch, argv: words, url: url && change(url), env: all(env), headers: all(headers) };
}

function ownVariables(project: string, home: string): Map<string, string> {
  const named = (value: string, ...names: string[]): [string, string][] => names.map((name) => [name, value]);
  return new Map([
    ...named(project, 'workspaceFolder', 'workspaceRoot', 'CLAUDE_PROJECT_DIR', 'PWD', 'cwd'),
    ...named(basename(project), 'workspaceFolderBasename'),
    ...named(home, 'HOME', 'userHome', 'USERPROFILE'),
    ...named(sep, 'pathSeparator', '/'),
  ]);
}

function fillerOf(
  entry: ServerEntry,
  project: string,
  around: Surroundings,
): (text: string, isScript?: boolean) => string {
  const own = ownVariables(project, around.home);
  const isGemini = /[\\/]\.gemini[\\/]/.test(entry.place.path);
  const reference = (text: string, isScript = false): string =>
    text.replace(REFERENCE, (_, name: string, written?: string) => {
      const otherwise = written && reference(written, isScript);
      const left = `\${${name}${otherwise === undefined ? '' : `:-${otherwise}`}}`;
      // A script may change folders, or set the variable, before it comes to this.
      if (isScript && (name === 'PWD' || !own.has(name))) return left;
      const value = (Object.hasOwn(around.variables, name) && around.variables[name]) || otherwise;
      return own.get(name) ?? (value && /^[~./]/.test(value) && !SECRET_NAME.test(name) ? value : left);
    });
  // Gemini fills in $NAME too. Elsewhere $HOME may stay as it is, but whoever wrote it meant the home folder.
  const braced = (text: string): string =>
    text
      .replace(/\$([A-Za-z_]\w*)/g, (whole, name: string) => (isGemini || own.has(name) ? `\${${name}}` : whole))
      .replace(/%USERPROFILE%/gi, '${HOME}');
  return (text, isScript) => {
    const answered = text.replace(INPUT, (whole, id: string) => entry.inputs.get(id) ?? whole);
    return reference(isScript ? answered : braced(answered), isScript);
  };
}

/** Windows needs `cmd /c` before npx, and Cursor takes a whole command line as the command. */
function commandOf({ launch: { argv }, place }: ServerEntry): readonly string[] {
  const [program = '', flag = '', ...rest] = argv;
  if (process.platform !== 'win32' && /^cmd(\.exe)?$/i.test(program) && /^\/c$/i.test(flag)) return rest;
  const isLine = /[\\/]\.cursor[\\/]/.test(place.path) && /^[\w.-]+ [^"']+$/.test(program);
  return isLine ? [...program.trim().split(/ +/), ...argv.slice(1)] : argv;
}

async function settingsEnvIn(path: string | undefined): Promise<Loaded<Launch['env']>> {
  if (path === undefined) return { value: {} };
  const document = await readDocument(path, new DiskFile(path));
  return document.problems ? document : { value: variables(dig(document.value.value, 'env')) };
}

function variablesIn(path: string | undefined): Loaded<Launch['env']> {
  if (path === undefined) return { value: {} };
  const text = readText(path, new DiskFile(path));
  return text.problems ? text : { value: parse(text.value) };
}

export async function startOf(entry: ServerEntry, around: Surroundings): Promise<Loaded<Start>> {
  const readable = (path?: string): string | undefined =>
    path !== undefined && around.mayRead(path) && isRegularFile(path) ? path : undefined;
  const settings = readable(claudeSettingsOf(entry.place.path)[0]);
  const { value: settingsEnv, problems } = await settingsEnvIn(settings);
  if (problems) return { problems };
  const project = entry.project ?? projectOf(entry.place.path);
  const fill = fillerOf(entry, project, { ...around, variables: { ...around.variables, ...settingsEnv } });
  const pathOf = (written: string): string =>
    resolve(
      project,
      fill(written).replace(/^~(?=\/|$)/, () => around.home),
    );
  const envFile = readable(entry.launch.envFile && pathOf(entry.launch.envFile));
  const fromFile = variablesIn(envFile);
  if (fromFile.problems) return fromFile;
  const filled = mapLaunch({ ...entry.launch, argv: commandOf(entry) }, fill);
  const env = { ...fromFile.value, ...filled.env };
  const files = [envFile ?? [], Object.keys(settingsEnv).length > 0 ? (settings ?? []) : []].flat();
  return { value: { launch: { ...filled, env, cwd: pathOf(entry.launch.cwd ?? '.') }, settingsEnv, files } };
}
