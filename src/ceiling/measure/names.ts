import { closest } from 'fastest-levenshtein';
import { nearest } from '../../input/nearest.js';
import type { Problem } from '../../model/finding.js';
import { quote, shorten } from '../../model/text.js';
import type { Inventory } from './inventory.js';
import { type Place, qualified, type ToolName } from './model.js';
import { AMBIGUOUS_TOOL, problemAt, SWITCHED_OFF, UNKNOWN_TOOL } from './rules.js';

function prefixedForms({ server, name }: ToolName): string[] {
  return [...['/', '.', ':', '__', '_'].map((joint) => server + joint + name), `mcp__${server}__${name}`];
}

/** Finds tools by the names that people and clients give them. A tool that is switched off has a negative position. */
export class ToolNames {
  readonly #inventory: Inventory;
  readonly #positions = new Map<string, number[]>();

  constructor(inventory: Inventory) {
    this.#inventory = inventory;
    const { tools, switchedOff } = inventory;
    const bare = ({ name }: ToolName): string[] => [name];
    this.#add(tools, bare, (index) => index);
    this.#add(tools, prefixedForms, (index) => index);
    this.#add(switchedOff, bare, (index) => ~index);
    this.#add(switchedOff, prefixedForms, (index) => ~index);
  }

  /** A name that an earlier call took keeps its meaning. */
  #add(tools: readonly ToolName[], formsOf: (tool: ToolName) => string[], position: (index: number) => number): void {
    const taken = new Set(this.#positions.keys());
    for (const [index, tool] of tools.entries()) {
      for (const form of formsOf(tool).filter((each) => !taken.has(each))) {
        const positions = this.#positions.get(form) ?? [];
        this.#positions.set(form, positions);
        positions.push(position(index));
      }
    }
  }

  find(name: string): readonly number[] {
    return this.#positions.get(name) ?? this.#positions.get(name.trim()) ?? [];
  }

  /** The one tool that a name means. */
  only(name: string): number | undefined {
    const found = this.find(name);
    return found.length === 1 || (found[0] ?? 0) < 0 ? found[0] : undefined;
  }

  /** What there is to say of a name that is not of exactly one tool in use. */
  problemWith(name: string, place: Place): Problem {
    const { tools, unknownServers } = this.#inventory;
    const found = this.find(name);
    if ((found[0] ?? 0) < 0) {
      const message = `${quote(name)} is switched off, so no task has it and no goal that needs it can be reached.`;
      return problemAt(SWITCHED_OFF, place, name, message, 'Nothing, if that is meant.');
    }
    if (found.length > 1) {
      const choices = found.flatMap((position) => tools[position] ?? []).map(qualified);
      const fix = `Write one of ${shorten(choices.join(', '), 500)}.`;
      return problemAt(AMBIGUOUS_TOOL, place, name, `${quote(name)} is a tool of ${found.length} servers.`, fix);
    }
    const candidates = tools.flatMap((tool) => [tool.name, qualified(tool)]);
    const typed = shorten(name, 200);
    const meant = candidates.length > 0 ? (nearest(typed, candidates) ?? closest(typed, candidates)) : undefined;
    const message = `${quote(name)} matches no tool.${meant === undefined ? '' : ` The nearest is ${quote(meant)}.`}`;
    const fix =
      unknownServers.length > 0
        ? 'Correct the name. If it is of a server whose tools are unknown, run ceiling --live.'
        : 'Correct the name, or remove it.';
    return problemAt(UNKNOWN_TOOL, place, name, message, fix);
  }
}
