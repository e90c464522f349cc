// Calling a writer `read` hides a goal, so `read` needs a sign for it and none against.
import type { Effect, EffectBasis } from '../../../generated/formats.js';
import { dig, firstText } from '../documents.js';
import { type Classification, type ToolDefinition, writes } from '../model.js';
import { type DescriptionSigns, descriptionSigns } from './description.js';
import { type NameSigns, nameSigns } from './name.js';
import { type SchemaSigns, schemaSigns } from './schema.js';
import { admitted, worded, writer } from './wording.js';
import { DRASTIC } from './words.js';

function found(effect: Effect, basis: EffectBasis, reason: string): Classification {
  return { effect, basis, reason };
}

function wayOut(schema: SchemaSigns, description: DescriptionSigns): Classification | undefined {
  if (schema.writes !== undefined) return found('both', 'schema', schema.writes);
  if (!description.fetchesUrl) return undefined;
  return found('both', 'description', 'it fetches any URL, which is a way out for data');
}

function unhinted(name: NameSigns, description: DescriptionSigns, schema: SchemaSigns): Classification {
  const guess = worded(name, description);
  if (guess && writes(guess)) return guess;
  const { statement } = schema;
  const unguarded = statement && !description.saysReadOnly && !descriptionSigns(statement.description).saysReadOnly;
  const runs = unguarded && !name.signs.some(({ word }) => /^(explain|validate|lint|parse|analy[sz]e)$/.test(word));
  return (
    wayOut(schema, description) ??
    (runs ? found('both', 'schema', `it runs any statement given as ${statement.name}`) : undefined) ??
    admitted(name, description) ??
    guess ??
    (schema.onlyLooks
      ? found('read', 'schema', 'all its parameters are for searching or paging')
      : found('unknown', 'none', 'nothing shows what it does'))
  );
}

/** The effect of a tool, from its definition alone. `doubted` marks a read-only hint that was not believed. */
export function classify(tool: ToolDefinition): Classification & { readonly doubted?: boolean } {
  const name = nameSigns(tool.name);
  const description = descriptionSigns(firstText(tool.description, tool.title, dig(tool.annotations, 'title')) ?? '');
  const schema = schemaSigns(tool.inputSchema);
  const [readOnly, destructive] = [dig(tool.annotations, 'readOnlyHint'), dig(tool.annotations, 'destructiveHint')];
  if (readOnly === true) {
    const drastic = name.signs.find(({ word, doubtful }) => !doubtful && DRASTIC.has(word));
    const doubt = wayOut(schema, description) ?? (drastic && writer('name', drastic));
    return doubt ? { ...doubt, doubted: true } : found('read', 'annotations', 'it is marked read-only');
  }
  const guess = unhinted(name, description, schema);
  if (readOnly !== false && destructive !== true) return guess;
  const effect = guess.effect === 'read' || guess.effect === 'both' ? 'both' : 'write';
  return found(
    effect,
    'annotations',
    readOnly === false ? 'it is marked as not read-only' : 'it is marked destructive',
  );
}
