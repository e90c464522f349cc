import { join } from 'node:path';
import type { Problem } from '../../model/finding.js';
import type { BaseOptions } from '../../model/options.js';
import { displayPath, shellWord } from '../../model/text.js';
import type { UnreadSubmodule } from './base-project.js';
import { allowable } from './leniency.js';
import { BASE_DAMAGED, BASE_UNREACHABLE, SUBMODULE_UNREAD } from './rules.js';

function fixFor(root: string, { path, id, state }: UnreadSubmodule): Pick<Problem, 'fix' | 'command'> {
  if (state === 'removed') return { fix: 'Compare the two by eye.' };
  const folder = shellWord(displayPath(join(root, path)));
  if (state === 'checked out') {
    const command = `git -C ${folder} fetch origin ${id}`;
    return { fix: `Fetch that commit: ${command}`, command };
  }
  const command = 'git submodule update --init --recursive';
  return {
    fix: `In a workflow, set the input submodules: recursive. Locally, check it out: ${command}`,
    command,
  };
}

/** For a target that lies where the base has a submodule that cannot be read. */
export function uncomparedIn(root: string, submodule: UnreadSubmodule, file: string): Problem {
  const { path, id, state } = submodule;
  const message = `At the base this lies in the submodule ${path}, whose commit ${id} is not in this clone.`;
  const rule = state === 'checked out' ? BASE_UNREACHABLE : BASE_DAMAGED;
  return { rule, file, subject: 'base', message, ...fixFor(root, submodule) };
}

function causeOf({ state, holdsTarget }: UnreadSubmodule): string {
  if (holdsTarget) return 'changed and holds a target, but is not checked out.';
  if (state === 'not checked out') return 'changed and is not checked out, so it may hold a target that changed too.';
  const what = state === 'removed' ? 'was removed' : 'changed';
  return `${what}, and its commit at the base is not in this clone, so it may have held a target.`;
}

/** For a submodule in which no target was verified. Only a removal is something that a reviewer can allow. */
export function unreadProblem(root: string, submodule: UnreadSubmodule, options: BaseOptions): Problem {
  const { path, state } = submodule;
  const problem = {
    rule: SUBMODULE_UNREAD,
    file: displayPath(join(root, '.gitmodules')),
    subject: path,
    message: `The submodule ${path} ${causeOf(submodule)}`,
    ...fixFor(root, submodule),
  };
  if (state === 'removed') return allowable(problem, displayPath(root), options);
  return options.decided ? { ...problem, severity: 'warning' } : problem;
}
