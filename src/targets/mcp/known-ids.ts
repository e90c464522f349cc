import type { Reply, ToolArguments } from '../../mcp/tools.js';
import { takesFreeText, valueAt, withValue } from './plan/fields.js';
import type { Use } from './plan/plan.js';
import { matchesPattern } from './plan/samples.js';
import { wordsOf } from './plan/words.js';

const NAMED_ID = /\b(\w{0,40}?(?:_id|Id|ID)|id)\b"?\s*[:= ]\s*"?([\w.:-]{0,79}\d[\w-]{0,79})/g;
const MOST_READ = 20_000;

const keyOf = (name: string): string => wordsOf(name).join(' ');

/** The ids that replies gave, for the tools that ask for one. */
export class KnownIds {
  readonly #latest = new Map<string, string>();

  notice(tool: string, { kind, text }: Reply): void {
    if (kind !== 'result') return;
    for (const [, name = '', value = ''] of text.slice(0, MOST_READ).matchAll(NAMED_ID)) {
      // The `id` that create_note gives is the `note_id` of other tools.
      const subject = keyOf(name) === 'id' ? [`${wordsOf(tool).at(-1)?.replace(/s$/, '') ?? ''} id`] : [];
      for (const key of [keyOf(name), ...subject, 'id']) this.#latest.set(key, value);
    }
  }

  /** Replaces each made-up id that is still as it was in the sample. */
  filledIn({ fields, sample, given }: Use, toolArguments: ToolArguments): ToolArguments {
    return fields.reduce((all, field) => {
      const [key, made] = [keyOf(field.name), valueAt(sample, field.at)];
      const known = /\bid$/.test(key) ? (this.#latest.get(key) ?? this.#latest.get('id')) : undefined;
      const isMadeUp = made !== undefined && made === valueAt(all, field.at) && valueAt(given, field.at) === undefined;
      if (known === undefined || !isMadeUp) return all;
      if (typeof made === 'number') return /^\d+$/.test(known) ? withValue(all, field.at, Number(known)) : all;
      return takesFreeText(field) && matchesPattern(field.shape, known) ? withValue(all, field.at, known) : all;
    }, toolArguments);
  }
}
