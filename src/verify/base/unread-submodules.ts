import { join } from 'node:path';
import type { Problem } from '../../model/finding.js';
import { displayPath, shellWord } from '../../model/text.js';
import type { UnreadSubmodule } from './base-project.js';
import { BASE_DAMAGED, BASE_UNREACHABLE, SUBMODULE_UNREAD } from './rules.js';

function fixFor(root: string, { path, id, state }: UnreadSubmodule): Pick<Problem, 'fix' | 'command'> {
  if (state === 'removed') return { fix: 'Compare the two by eye.' };
  const folder = shellWord(displayPath(join(root, path)));
  if (state === 'checked out') {
    const command = `git -C ${folder} fetch origin ${id}`;
    return { fix: `Fetch that commit: ${command}`, command };
  }
  const fix =
    'If it holds a target, check it out. In a workflow, give actions/checkout the input submodules: recursive.';
  return { fix, command: 'git submodule update --init --recursive' };
}

/** For a target that lies where the base has a submodule that cannot be read. */
export function uncomparedIn(root: string, submodule: UnreadSubmodule, file: string): Problem {
  const { path, id, state } = submodule;
  const message = `At the base this lies in the submodule ${path}, whose commit ${id} is not in this clone.`;
  const rule = state === 'checked out' ? BASE_UNREACHABLE : BASE_DAMAGED;
  return { rule, file, subject: 'base', message, ...fixFor(root, submodule) };
}

/** For a submodule in which no target was found. Most hold none, so it does not block. */
export function unreadWarning(root: string, submodule: UnreadSubmodule): Problem {
  const { path, state } = submodule;
  const cause =
    state === 'not checked out'
      ? 'changed and is not checked out'
      : `${state === 'removed' ? 'was removed' : 'changed'}, and its commit at the base is not in this clone`;
  const message = `The submodule ${path} ${cause}. If it held a target, that was not compared.`;
  const file = displayPath(join(root, '.gitmodules'));
  return { rule: SUBMODULE_UNREAD, file, subject: path, message, ...fixFor(root, submodule) };
}
