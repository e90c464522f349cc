import { type Check, undecided } from '../../../lab/checks.js';
import type { Trouble } from '../../../lab/reading.js';
import type { ToolArguments } from '../../../mcp/tools.js';
import { isRecord } from '../../../model/differences.js';
import { shorten } from '../../../model/text.js';
import type { CaseResult } from '../../observer.js';
import { type Field, fieldsOf, valueAt, withField } from '../plan/fields.js';
import type { Use } from '../plan/plan.js';
import { SAMPLE, sampleOf } from '../plan/samples.js';
import { type Shape, shapeOf } from '../plan/shape.js';
import { nameOf, type Subject } from '../subject.js';

/** One string parameter of one use of a tool. */
export interface TextField {
  readonly use: Use;
  readonly field: Field;
  /** The text is a key of a map, whose values have this shape. */
  readonly keyTo?: Shape;
}

/** A map, such as labels or headers, has texts that no property names. */
function entriesOf(use: Use, parent: Field): TextField[] {
  const { type, properties, keywords } = parent.shape;
  const { additionalProperties: stated } = keywords;
  if (type !== 'object' || stated === false || (properties.size > 0 && !isRecord(stated))) return [];
  const inner = (name: string, shape: Shape): Field => ({
    at: [...parent.at, name],
    name,
    shape,
    required: false,
    parent,
  });
  const value = inner('VALUE', shapeOf(stated, 0));
  const key = { use, field: inner('KEY', shapeOf(keywords.propertyNames, 0)), keyTo: value.shape };
  return [key, ...[value, ...fieldsOf(value.shape, value)].map((field) => ({ use, field }))];
}

function allFieldsOf({ plan }: Subject): TextField[] {
  return plan.uses.flatMap((use) => use.fields.flatMap((field) => [{ use, field }, ...entriesOf(use, field)]));
}

export function textFieldsOf(subject: Subject): TextField[] {
  return allFieldsOf(subject).filter(({ field }) => (field.shape.type ?? 'string') === 'string');
}

/** A server that does not hold its callers to its schema takes a text for these too. */
export function numberFieldsOf(subject: Subject): TextField[] {
  return allFieldsOf(subject).filter(({ field }) => field.shape.type === 'number' || field.shape.type === 'integer');
}

/** What a valid call has there, or could have. */
export function valueIn(valid: ToolArguments, { field: { at, shape, name } }: TextField): string {
  const value = valueAt(valid, at) ?? sampleOf(shape, name, 0);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function withText(valid: ToolArguments, { field, keyTo }: TextField, text = ''): ToolArguments {
  return keyTo
    ? withField(valid, { ...field, at: field.at.with(-1, text) }, sampleOf(keyTo, SAMPLE, 0))
    : withField(valid, field, text);
}

export const labelled = ({ use, field }: TextField): string => nameOf(use.tool, { field });

/** The result of a case that has tools to try, and no lab to try them in. */
export function withoutLab(action: string, expected: string, { detail, fix }: Trouble): CaseResult {
  const checks: Check[] = [undecided(action, { detail: `This needs the sealed lab. ${shorten(detail, 1000)}`, fix })];
  return { action, expected, observed: 'nothing, as there was no lab', trial: { checks } };
}
