import { closest, distance } from 'fastest-levenshtein';

/** The candidate that `word` is probably a misspelling of. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined;
  const plain = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');
  const plainCandidates = candidates.map(plain);
  const best = closest(plain(word), plainCandidates);
  const near = distance(plain(word), best) <= Math.max(2, best.length / 3);
  return near ? candidates[plainCandidates.indexOf(best)] : undefined;
}
