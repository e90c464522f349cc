import { spawnSync } from 'node:child_process';
import { BoundaryError, hasErrorCode } from '../../model/errors.js';

/** The user's settings and variables can name hooks, filters, a file monitor or another repository. Git gets none. */
export function gitEnvironment(): NodeJS.ProcessEnv {
  const { PATH, SYSTEMROOT } = process.env;
  const isolated = {
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_NO_LAZY_FETCH: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_ALLOW_PROTOCOL: '',
  };
  return { PATH, SYSTEMROOT, LC_ALL: 'C', ...isolated };
}

export const NO_HOOKS = ['-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null'];

/** The fields that a reading command prints with -z. Undefined where git is missing, or takes it for no repository. */
export function askGit(folder: string, argv: readonly string[]): string[] | undefined {
  // A container's job often runs as another user than the one who owns the checkout.
  const { status, stdout, error } = spawnSync('git', [...NO_HOOKS, '-c', `safe.directory=${folder}`, ...argv], {
    cwd: folder,
    env: gitEnvironment(),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error && !hasErrorCode(error, 'ENOENT')) throw error;
  return status === 0 ? stdout.split('\0').filter(Boolean) : undefined;
}

export function gitFailure(step: string, said: string): BoundaryError {
  const message = `git ${step} failed in the twin of the checkout: ${said.trim().split('\n')[0] ?? ''}`;
  return new BoundaryError(
    'environment',
    message,
    'See that the temporary folder has room for two copies of the checkout.',
  );
}
