import { isVerb, wordsOf } from '../classify/words.js';
import { qualified, type Tool, type ToolSet, writes } from '../model.js';

const JOINING = new Set(['a', 'an', 'and', 'as', 'by', 'for', 'from', 'in', 'of', 'on', 'or', 'the', 'to', 'with']);

/** What a tool is about: the nouns of its name, in the singular. */
function subjectsOf({ server, name }: Tool): string[] {
  const prefix = wordsOf(server);
  return wordsOf(name)
    .filter((word) => !isVerb(word) && !JOINING.has(word) && !prefix.includes(word))
    .map((word) => `${server}/${word.replace(/ies$/, 'y').replace(/s$/, '')}`);
}

/** One task for each tool. A task that writes first looks, with its server's reading tools on the same subject. */
export function assumedTasks(tools: readonly Tool[]): ToolSet[] {
  const readers = new Map<string, number[]>();
  for (const [position, tool] of tools.entries()) {
    if (tool.effect !== 'read') continue;
    for (const subject of subjectsOf(tool)) {
      const group = readers.get(subject) ?? [];
      readers.set(subject, group);
      group.push(position);
    }
  }
  return tools.map((tool, position) => {
    const looks = writes(tool) ? subjectsOf(tool).flatMap((subject) => readers.get(subject) ?? []) : [];
    return { id: `use ${qualified(tool)}`, tools: [...new Set([position, ...looks])] };
  });
}

export function writingGoals(tools: readonly Tool[]): ToolSet[] {
  return tools.flatMap((tool, position) => (writes(tool) ? [{ id: qualified(tool), tools: [position] }] : []));
}
