import type { Exposure } from '../format/v1/exposure.js';
import type { Leak } from '../generated/formats.js';
import { listed } from '../model/listed.js';

const MOST_SENTENCES = 2;

/** Of the leaks that one change closes, the first stands for all. */
export function leakSentences(leaks: readonly Leak[]): string {
  const sentences = [...new Set(leaks.map(({ fix }) => fix))].flatMap((fix) => {
    const alike = leaks.filter((leak) => leak.fix === fix).map(({ message }) => message);
    return alike.length > 2 ? `${alike[0] ?? ''} The same change closes ${alike.length - 1} more leaks.` : alike;
  });
  return listed(sentences, 6, ' ');
}

/** A shorter reason for a failed case, if its own says one cause in many sentences. */
export function briefCause({ leaks, unnamed }: Exposure, reason = ''): string | undefined {
  if (unnamed.length > 0 || leaks.length === 0 || reason.split('. ').length <= MOST_SENTENCES) return undefined;
  const brief = leakSentences(leaks);
  return brief.length < reason.length ? brief : undefined;
}
