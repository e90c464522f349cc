// Calling a writer `read` hides a goal, so `read` needs a sign for it and none against.
import type { Effect, EffectBasis } from '../../generated/formats.js';
import { dig, firstText } from '../documents.js';
import { type Classification, type ToolDefinition, writes } from '../model.js';
import { type DescriptionSigns, descriptionSigns } from './description.js';
import { type NameSigns, nameSigns, type Sign } from './name.js';
import { type SchemaSigns, schemaSigns } from './schema.js';
import { DRASTIC } from './words.js';

function found(effect: Effect, basis: EffectBasis, reason: string): Classification {
  return { effect, basis, reason };
}

function said(effect: Effect, basis: 'name' | 'description', word: string): Classification {
  return found(effect, basis, `its ${basis} says "${word}"`);
}

/** What runs a program or a request returns what that found, too. */
const RUNNING = /^(execute|exec|eval|run|invoke|call|manage|navigate|download|export)$/;

function writer(basis: 'name' | 'description', { word }: Sign): Classification {
  return said(RUNNING.test(word) ? 'both' : 'write', basis, word);
}

function fromName({ signs }: NameSigns, { lead, saysReadOnly }: DescriptionSigns): Classification | undefined {
  const reader = signs.find(({ leaning }) => leaning === 'reads');
  const sure = signs.find(({ leaning, doubtful }) => leaning === 'writes' && !doubtful);
  const second = signs.slice(1).find(({ leaning }) => leaning !== 'reads');
  if (reader && (sure ?? second) && (sure || lead?.leaning !== 'reads'))
    return said('both', 'name', (sure ?? second ?? reader).word);
  // "Execute a read-only query" says how little the verb means here.
  if (sure && !(saysReadOnly && RUNNING.test(sure.word)) && sure.word !== 'perform') return writer('name', sure);
  return reader && !reader.doubtful ? said('read', 'name', reader.word) : undefined;
}

function fromDescription({ signs, view }: NameSigns, description: DescriptionSigns): Classification | undefined {
  const { lead, saysReadOnly } = description;
  const [hint] = signs;
  if (saysReadOnly && (lead?.leaning !== 'writes' || RUNNING.test(lead.word)))
    return said('read', 'description', 'read-only');
  if (lead?.leaning === 'reads' && (!lead.doubtful || !hint || hint.leaning === 'reads' || view)) {
    return said('read', 'description', lead.word);
  }
  if (lead?.leaning === 'writes' && !lead.doubtful) return writer('description', lead);
  if (view !== undefined && hint?.leaning !== 'writes' && lead?.word !== hint?.word) return said('read', 'name', view);
  if (hint && hint.leaning !== 'reads') return writer('name', hint);
  if (lead && lead.leaning !== 'reads') return writer('description', lead);
  const word = hint?.word ?? view;
  return word === undefined ? undefined : said('read', 'name', word);
}

/** Verbs that open a reader's description as readily as a writer's: "Perform a search", "Run an analysis". */
const EMPTY_VERBS = /^(perform|execute|start|initiate|apply|send|submit|invoke|navigate)$/;

function againstReading({ lead, alsoWrites }: DescriptionSigns, { signs }: NameSigns): Classification | undefined {
  const searching = signs.some(({ word }) => /^(search|get|list|find|lookup|query|read)$/.test(word));
  if (
    lead?.leaning === 'writes' &&
    !lead.doubtful &&
    !(searching && EMPTY_VERBS.test(lead.word)) &&
    !RUNNING.test(lead.word)
  ) {
    return said('both', 'description', lead.word);
  }
  if (
    lead &&
    !lead.doubtful &&
    RUNNING.test(lead.word) &&
    !searching &&
    signs.some(({ word }) => word === 'evaluate')
  ) {
    return said('both', 'description', lead.word);
  }
  return alsoWrites === undefined ? undefined : said('both', 'description', alsoWrites);
}

function wayOut(schema: SchemaSigns, description: DescriptionSigns): Classification | undefined {
  if (schema.writes !== undefined) return found('both', 'schema', schema.writes);
  if (!description.fetchesUrl) return undefined;
  return found('both', 'description', 'it fetches any URL, which is a way out for data');
}

function unhinted(name: NameSigns, description: DescriptionSigns, schema: SchemaSigns): Classification {
  const worded = fromName(name, description) ?? fromDescription(name, description);
  if (worded && writes(worded)) return worded;
  const { statement } = schema;
  const unguarded = statement && !description.saysReadOnly && !descriptionSigns(statement.description).saysReadOnly;
  const runs = unguarded && !name.signs.some(({ word }) => /^(explain|validate|lint|parse|analy[sz]e)$/.test(word));
  return (
    wayOut(schema, description) ??
    (runs ? found('both', 'schema', `it runs any statement given as ${statement.name}`) : undefined) ??
    againstReading(description, name) ??
    worded ??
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
