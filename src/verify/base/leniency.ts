import type { Problem } from '../../model/finding.js';
import type { BaseOptions } from '../../model/options.js';
import { commandLine } from '../../model/text.js';

/** A problem that a reviewer may allow: it blocks, and says how to allow it, or it is a warning that says why. */
export function allowable(problem: Problem, path: string, options: BaseOptions): Problem {
  if (options.decided || options.allowLoosening) {
    const why = options.decided ? 'It was decided on the pull request' : 'Loosening is allowed for this change';
    return { ...problem, severity: 'warning', fix: `${why}. Make sure that it is meant.`, command: undefined };
  }
  const command = commandLine('verify', path, '--base', options.base, '--allow-loosening');
  const fix = `${problem.fix} If it is meant, have a reviewer allow it with the action's allow-loosening input: ${command}`;
  return { ...problem, fix, command };
}
