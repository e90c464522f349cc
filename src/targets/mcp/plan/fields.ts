import type { ToolArguments } from '../../../mcp/tools.js';
import { isRecord } from '../../../model/differences.js';
import { sampleOf } from './samples.js';
import { listOf, type Shape } from './shape.js';

export type Step = string | number;

/** One parameter of a tool, at any depth. A list's items are the field at index 0. */
export interface Field {
  readonly at: readonly Step[];
  /** The nearest property's name. */
  readonly name: string;
  readonly shape: Shape;
  /** Whether its parent must have it. */
  readonly required: boolean;
  readonly parent?: Field;
}

export function fieldsOf({ properties, required, items }: Shape, parent?: Field): Field[] {
  const at = parent?.at ?? [];
  const own: Field[] = [
    ...[...properties].map(([name, shape]) => ({
      at: [...at, name],
      name,
      shape,
      required: required.includes(name),
      parent,
    })),
    ...(items && parent ? [{ at: [...at, 0], name: parent.name, shape: items, required: true, parent }] : []),
  ];
  return own.flatMap((field) => [field, ...fieldsOf(field.shape, field)]);
}

/** As a message shows it: edits[].path. */
export function labelOf(at: readonly Step[]): string {
  return at.map((step, index) => (typeof step === 'number' ? '[]' : index === 0 ? step : `.${step}`)).join('');
}

export function takesFreeText({ shape }: Field): boolean {
  return (shape.type ?? 'string') === 'string' && !shape.values;
}

export function valueAt(value: unknown, at: readonly Step[]): unknown {
  return at.reduce((node, step) => {
    if (typeof step === 'number') return listOf(node)[step];
    return isRecord(node) && Object.hasOwn(node, step) ? node[step] : undefined;
  }, value);
}

function replaced(node: unknown, [step, ...rest]: readonly Step[], value: unknown): unknown {
  if (step === undefined) return value;
  const inner = replaced(valueAt(node, [step]), rest, value);
  if (typeof step === 'number') return listOf(node).toSpliced(step, 1, inner);
  return { ...(isRecord(node) ? node : {}), [step]: inner };
}

/** A copy with one value changed. Undefined leaves it out of what is sent. */
export function withValue(given: ToolArguments, at: readonly Step[], value: unknown): ToolArguments {
  return replaced(given, at, value) as ToolArguments;
}

/** The same, and an optional parent that is missing is first filled with samples. */
export function withField(given: ToolArguments, { at, parent }: Field, value: unknown): ToolArguments {
  const complete = !parent || valueAt(given, parent.at) !== undefined;
  return withValue(complete ? given : withField(given, parent, sampleOf(parent.shape, parent.name, 0)), at, value);
}
