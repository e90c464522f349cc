// A launcher starts in the twin, so that what it works out from its own path, folder or variables is the twin's too.
import { isAbsolute, join, relative, resolve } from 'node:path';
import { isBelow } from '../../pack/tree-paths.js';
import { entryAt, isExecutable, realPathOf, targetAt, userHome } from './disk.js';
import type { Twin } from './twin.js';

export interface Start {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
}

/** These lead to programs, images and the job's own files, which the twin's home folder does not have. */
const STAYS_REAL =
  /^(_|SHELL|TMPDIR|XDG_(DATA_HOME|RUNTIME_DIR)|(DOCKER|CONTAINERS|RUNNER|CONDA|MAMBA|NVM|PYENV|RBENV|ASDF|SDKMAN|MISE|npm)_\w+|(JAVA|CARGO|RUSTUP|VOLTA|PNPM)_HOME|VIRTUAL_ENV|GO(ROOT|PATH|BIN)|\w*PATH)$/;

function inRepository(twin: Twin, path: string): string | undefined {
  const real = isBelow(twin.checkout, path) ? path : (realPathOf(path) ?? path);
  if (!isBelow(twin.checkout, real) || isBelow(join(twin.repository, '../..'), real)) return undefined;
  return join(twin.repository, relative(twin.checkout, real));
}

function valueInTwin(twin: Twin, name: string, value: string): string {
  if (!isAbsolute(value) || value.includes(':') || name === 'TMPDIR') return value;
  const stats = targetAt(value);
  const staysReal = STAYS_REAL.test(name) || (stats?.isFile() === true && isExecutable(stats));
  const inHome = !staysReal && isBelow(userHome(), value);
  const copy = inRepository(twin, value);
  if (copy !== undefined && (!staysReal || entryAt(copy))) return copy;
  return inHome ? join(twin.home, relative(userHome(), value)) : value;
}

/** Only a file is taken for a path of the host: a folder such as /workspace can be meant as one inside. */
function wordInTwin(twin: Twin, realFolder: string, word: string): string {
  if (!word.startsWith('../') && !isAbsolute(word)) return word;
  const path = resolve(realFolder, word);
  const copy = inRepository(twin, path);
  if (!isAbsolute(word)) return copy === undefined && entryAt(path) ? path : word;
  return copy !== undefined && targetAt(path)?.isFile() && entryAt(copy) ? copy : word;
}

/** `own` are the variables that the trial and `target.env` set, which mean what they say. */
export function startInTwin(twin: Twin, realFolder: string, argv: readonly string[], own: Start['env']): Start {
  const inherited = Object.entries(twin.variables).map(
    ([name, value]) => [name, valueInTwin(twin, name, value)] as const,
  );
  // Git sets these for a hook, and they would lead the launcher's git to the real repository.
  const kept = inherited.filter(([name]) => !/^(OLDPWD|GIT_(DIR|COMMON_DIR|INDEX_FILE|WORK_TREE|PREFIX))$/.test(name));
  return {
    argv: argv.map((word) => wordInTwin(twin, realFolder, word)),
    cwd: twin.folder,
    env: { ...Object.fromEntries(kept), PWD: twin.folder, ...own },
  };
}
