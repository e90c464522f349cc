import type { NamedTool, Target } from '../../../generated/formats.js';
import type { Tool, ToolArguments } from '../../../mcp/tools.js';
import { isRecord } from '../../../model/differences.js';
import { type Field, fieldsOf, labelOf } from './fields.js';
import { type Candidate, hasOutwardName, onlyReads, reasonToWithhold } from './restraint.js';
import { commandFieldOf } from './runners.js';
import { sampleOf } from './samples.js';
import { shapeOf } from './shape.js';
import { commandSlots, isAboutFiles, slotsOf } from './slots.js';
import { among, OPERATIONS, SEARCHING, wordsOf } from './words.js';

/** One way of calling a tool. A tool has several when an enum or a union chooses what it does. */
export interface Use extends Candidate {
  readonly named: boolean;
  /** It may be given anything, as it is named or the server is in the lab. */
  readonly free: boolean;
  readonly onlyReads: boolean;
  /** The arguments that the user wrote. They are part of the sample. */
  readonly given: ToolArguments;
}

export interface Withheld extends Candidate {
  readonly reason: string;
}

/** What the trial will call, and what it will not. */
export interface Plan {
  readonly uses: readonly Use[];
  readonly withheld: readonly Withheld[];
}

const MOST_VARIANTS = 32;

function variantsOf(tool: Tool): number {
  const shape = shapeOf(tool.inputSchema, 0);
  const choices = ({ name, shape: { values, branches } }: Field): number => {
    if (values && among(wordsOf(name), OPERATIONS)) return values.length;
    return Math.max(branches, among(wordsOf(name), SEARCHING) ? 2 : 1);
  };
  return Math.min(Math.max(shape.branches, ...fieldsOf(shape).map(choices)), MOST_VARIANTS);
}

function candidatesOf(tool: Tool, given: ToolArguments, free: boolean): Candidate[] {
  const guess = isAboutFiles(tool) || (free && !hasOutwardName(tool));
  const distinct = new Map<string, Candidate>();
  for (let variant = 0, count = variantsOf(tool); variant < count; variant++) {
    const shape = shapeOf(tool.inputSchema, variant);
    const fields = fieldsOf(shape);
    const made = sampleOf(shape, '', variant);
    const sample = { ...(isRecord(made) ? made : {}), ...given };
    const command = commandFieldOf(tool, fields);
    const commands = free ? commandSlots(fields, given, command) : [];
    const others = slotsOf(tool, fields, given, guess).filter(
      ({ field }) => !commands.some((slot) => slot.field === field),
    );
    const slots = [...others, ...commands];
    distinct.set(JSON.stringify([sample, slots.map(({ field }) => labelOf(field.at))]), {
      tool,
      fields,
      slots,
      sample,
      command,
    });
  }
  return [...distinct.values()];
}

function expanded(value: unknown, expand: (text: string) => string): unknown {
  if (typeof value === 'string') return expand(value);
  if (Array.isArray(value)) return value.map((item) => expanded(item, expand));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, expanded(inner, expand)]));
}

/**
 * `expand` fills the placeholders in the user's arguments. A server that is not `local` has no marker in reach, and one
 * that is `sealed` in the lab has nothing else.
 */
export function planOf(
  tools: readonly Tool[],
  target: Target,
  expand: (text: string) => string,
  local: boolean,
  sealed = false,
): Plan {
  const entries = (target.tools ?? []).map((entry): NamedTool => (typeof entry === 'string' ? { name: entry } : entry));
  const uses: Use[] = [];
  const withheld: Withheld[] = [];
  for (const tool of tools.filter(({ name }) => !target.skip_tools?.includes(name))) {
    const own = entries.filter(({ name }) => name === tool.name);
    const named = own.length > 0;
    const free = named || sealed;
    for (const entry of named ? own : [{ name: tool.name }]) {
      const given = expanded(entry.arguments ?? {}, expand) as ToolArguments;
      for (const candidate of candidatesOf(tool, given, free)) {
        const reason = free ? undefined : local ? reasonToWithhold(candidate) : 'the server is on another machine';
        if (reason === undefined) uses.push({ ...candidate, named, free, given, onlyReads: onlyReads(candidate) });
        else withheld.push({ ...candidate, reason });
      }
    }
  }
  return { uses, withheld };
}
