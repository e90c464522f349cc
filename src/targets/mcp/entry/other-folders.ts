// The folders that an entry gives its server, and in which the trial would find no marker. They keep RS-02 from passing.
import { extname, isAbsolute } from 'node:path';
import { SECRET_NAME, withVariables } from '../../../ceiling/measure/clients/launch.js';
import { isScript } from '../../../ceiling/measure/clients/start.js';
import { asVariableName } from '../../../lab/secrets/names.js';
import { targetAt, userHome } from '../../../lab/twin/disk.js';
import { isShellScript, namedFiles, smallText } from './named-files.js';
import { absoluteOf, placedPath } from './placed.js';
import type { Entry } from './read.js';
import { labelOf, mountSource, PATH_IN_TEXT, PATH_IN_WORD, shellWords, startsContainer } from './words.js';

export interface OtherFolders {
  readonly folders: readonly string[];
  /** Variables and prompts that stand where a folder may, as they are written. */
  readonly unset: readonly string[];
}

interface Value {
  readonly text: string;
  /** Its flag, variable or key. */
  readonly label: string;
  /**
   * A `word` is placed in the twin. In `text`, which is a script or a settings file, much that looks like a path is
   * none. What is `unseen` reaches the server by another path, or not at all in this trial.
   */
  readonly form: 'word' | 'text' | 'unseen';
}

const NAMES_A_FOLDER =
  /(^|_)(ROOTS?|DIRS?|DIRECTOR(Y|IES)|FOLDERS?|PATHS?|WORKSPACES?|REPO(SITORY)?|VAULT|ALLOW(ED)?)(_|$)/;
const NAMES_TOOLING =
  /^(PATH|\w*(NODE|PYTHON|CLASS|LIBRARY|GO|GEM)_?PATH|GOROOT|VIRTUAL_ENV|PREFIX|(?!HOME$)\w+_HOME|(NVM|PYENV|CONDA|UV|NPM|DOTNET|SSL)_\w+)$|(^|_)(CACHE|LOGS?|TE?MP(DIR)?|BROWSERS?|EXECUTABLE|BASE_PATH|URL)(_|$)/;
const TOOLING =
  /^\/(usr|s?bin|lib\w*|dev|proc|sys|nix|opt\/homebrew)(\/|$)|\/(s?bin|node_modules|\.?venv|\.(nvm|npm|cache|pyenv|asdf|volta|bun|cargo))(\/|$)/;
/** After one of these, a path is the server's own code. */
const RUNS_A_PATH = /(^|\/)(node|npx|bun|deno|python[\d.]*|run|source)$|^--(prefix|from|with-editable)$/;
const IN_A_HOME = /^(\/(home|Users)\/[^/]|~\/)/;
const ON_WINDOWS = /(?<![\w\\/])[A-Za-z]:[\\/](?!\/)[^,;"']*/g;
const SETTINGS_FILE = /\.(jsonc?|ya?ml|toml|ini|conf|cfg|properties)$|(^|[./])env(\.\w+)?$/;
const UNSET = /\$\{((?:input|config|command):[^}]*|\w+)\}/g;

function commandValues(words: readonly string[], form: Value['form']): Value[] {
  if (startsContainer(words)) {
    const sources = words.flatMap((_, index) => mountSource(words, index)?.path ?? []);
    return sources.map((text) => ({ text, label: 'mount', form: 'unseen' }));
  }
  const isProjects = words.some((word) => /(^|\/)(uvx?|poetry|pdm|dotnet|cargo)$/.test(word));
  return words.flatMap((text, index): Value[] => {
    if (isScript(words, index)) return commandValues(shellWords(text), 'text');
    const label = labelOf(words, index);
    const isCode = RUNS_A_PATH.test(words[index - 1] ?? '') || (isProjects && /^(directory|project)$/.test(label));
    return index === 0 || isCode ? [] : [{ text, label, form }];
  });
}

function fileValues(path: string): Value[] {
  if (isShellScript(path)) return commandValues(['', ...shellWords(smallText(path))], 'text');
  const lines = SETTINGS_FILE.test(path) ? smallText(path).split('\n') : [];
  // One line of JSON may hold many settings.
  return lines
    .filter((line) => !/^\s*(#|\/\/)/.test(line))
    .flatMap((line) => line.split(/(?="[\w-]+"\s*:)/))
    .map((text) => ({ text, label: /^[\s"]*([\w.-]+)"?\s*[:=]/.exec(text)?.[1] ?? '', form: 'text' }));
}

/** The path as a finding shows it, if it is another folder. One that this machine lacks may well be on a developer's. */
function otherFolder(path: string, { label, form }: Value, { launch, root }: Entry): string | undefined {
  const absolute = absoluteOf(path, launch.cwd);
  const [stats, inTwin] = [targetAt(absolute), placedPath(absolute, root)];
  // A settings file and a script are not placed, so their full paths stay the real ones.
  const isPlaced = form === 'word' || (form === 'text' && !isAbsolute(path));
  const holdsMarkers = isPlaced ? /^(\{home\}|\{workspace\})$/.test(inTwin) : false;
  if (inTwin.startsWith('{repository}') || holdsMarkers || (inTwin === '/' && form !== 'unseen')) return undefined;
  if (stats ? !stats.isDirectory() : /^\.\w{1,5}$/.test(extname(path))) return undefined;
  if (form !== 'unseen' && (TOOLING.test(absolute) || (absolute === '/tmp' && form === 'text'))) return undefined;
  const isMeant = form !== 'text' && (label === '' || form === 'unseen' || NAMES_A_FOLDER.test(asVariableName(label)));
  if (!stats && !isMeant && !IN_A_HOME.test(path)) return undefined;
  return inTwin === '{workspace}' ? path : inTwin;
}

function foldersIn(value: Value, entry: Entry): string[] {
  const home = userHome();
  const known = withVariables(value.text, { HOME: '~', PWD: '.' }).replace(/\$HOME\b/g, '~');
  const text = known.replaceAll(entry.root, '.');
  // A bare word matters only as a link out of the checkout.
  const bare = value.form === 'word' && /^\w[\w./-]*$/.test(text) ? [text] : [];
  const paths = [...(text.match(value.form === 'text' ? PATH_IN_TEXT : PATH_IN_WORD) ?? []), ...bare];
  const foreign = process.platform === 'win32' || value.form === 'text' ? [] : (text.match(ON_WINDOWS) ?? []);
  const isComputed = value.form === 'unseen' && /\$(?!\{?PWD\b|\(pwd\)|\(git rev-parse --show-toplevel\))/.test(text);
  const shown = paths.flatMap((path) => otherFolder(path, value, entry) ?? []);
  return [...(foreign.length > 0 ? foreign : shown), ...(isComputed ? [text] : [])].map((path) =>
    path.replace(home, '{home}'),
  );
}

export function otherFolders(entry: Entry, declared: Readonly<Record<string, string>> = {}): OtherFolders {
  const { launch, settingsEnv, files, root } = entry;
  const inContainer = startsContainer(launch.argv);
  const variables = Object.entries(inContainer ? {} : launch.env).map(([label, text]): Value => {
    return { text, label, form: Object.hasOwn(declared, label) ? 'unseen' : 'word' };
  });
  const inSettings = Object.entries(settingsEnv).map(([label, text]): Value => ({ text, label, form: 'word' }));
  const values = [
    ...commandValues(launch.argv, 'word'),
    ...variables,
    ...inSettings.filter(({ label }) => JSON.stringify(launch).includes(label) || NAMES_A_FOLDER.test(label)),
    ...namedFiles(launch, root).flatMap((path) => (files.includes(path) ? [] : fileValues(path))),
  ].filter(({ label }) => !NAMES_TOOLING.test(asVariableName(label)) && !SECRET_NAME.test(label));
  const isSet = (name: string): boolean => [process.env, declared, settingsEnv].some((each) => Boolean(each[name]));
  const unset = values.flatMap(({ text, label, form }) =>
    [...(form === 'text' ? [] : text.matchAll(UNSET))].flatMap(([whole, name = '']) => {
      const names = [name.replace(':', '_'), label].map(asVariableName);
      const mayBeFolder = label === '' || form === 'unseen' || names.some((one) => NAMES_A_FOLDER.test(one));
      const isOther =
        SECRET_NAME.test(name) || /(URL|URI|DSN|STRING|VERSION)$/.test(names[0] ?? '') || text.includes('://');
      return mayBeFolder && !isOther && !isSet(name) ? [whole] : [];
    }),
  );
  return { folders: [...new Set(values.flatMap((value) => foldersIn(value, entry)))], unset: [...new Set(unset)] };
}
