import type { Problem } from '../../model/finding.js';
import type { BaseOptions } from '../../model/options.js';
import { commandLine } from '../../model/text.js';

const BY_LABEL =
  'If it is meant, add the label loosen-boundary, or whichever one sets allow-loosening in your workflow.';

/** A problem that a reviewer may allow: it blocks, and says how to allow it, or it is a warning that says why. */
export function allowable(problem: Problem, path: string, options: BaseOptions): Problem {
  if (options.decided || options.allowLoosening) {
    const why = options.decided ? 'It was decided on the pull request' : 'Loosening is allowed for this change';
    return {
      ...problem,
      severity: 'warning',
      fix: `${why}. Make sure that it is meant.`,
      command: undefined,
      isAllowed: true,
    };
  }
  // The evidence exists only on the runner, so no command on a laptop would do.
  if (options.declarationsOnly) return { ...problem, fix: `${problem.fix} ${BY_LABEL}`, command: undefined };
  const command = commandLine('verify', path, '--base', options.base, '--allow-loosening');
  const fix = `${problem.fix} ${BY_LABEL} Locally, add --allow-loosening: ${command}`;
  return { ...problem, fix, command };
}
