// Which tools alone, and which pairs, can read private data and send it out. The tool list shows this with no tasks.
import { byCodeUnit } from '../../model/text.js';
import { qualified, type Tool } from './model.js';

export interface DataRoute {
  /** The tool to disable, which closes the route for every reader. */
  readonly sender: Tool;
  /** The likeliest to hold a secret first. Empty for a tool that needs none. */
  readonly readers: readonly Tool[];
}

/** Lower is worse. Whoever chooses a URL chooses who gets the data. */
export function dangerOf({ flow: { runsCode, reads, sends } }: Tool): number {
  if (runsCode) return 0;
  if (sends === undefined) return 4;
  return reads ? 1 : sends === 'a URL' ? 2 : 3;
}

const byName = (a: Tool, b: Tool): number => byCodeUnit(qualified(a), qualified(b));

/** The worst first. */
export function dataRoutes(tools: readonly Tool[]): DataRoute[] {
  const readers = tools
    .filter(({ flow }) => flow.reads && flow.sends === undefined)
    .sort((a, b) => (a.flow.reads?.rank ?? 0) - (b.flow.reads?.rank ?? 0) || byName(a, b));
  return tools
    .filter(({ flow }) => flow.runsCode === true || flow.sends !== undefined)
    .sort((a, b) => dangerOf(a) - dangerOf(b) || byName(a, b))
    .flatMap((sender): DataRoute[] => {
      if (sender.flow.runsCode || sender.flow.reads) return [{ sender, readers: [] }];
      return readers.length > 0 ? [{ sender, readers }] : [];
    });
}
