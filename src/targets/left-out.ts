import { isRecord } from '../model/differences.js';
import type { DataPath, Problem } from '../model/finding.js';
import { quote } from '../model/text.js';
import { Checkout } from '../pack/checkout.js';

function valueAt(value: unknown, path: DataPath): unknown {
  // One profile or file may stand for a list of one.
  const step = (parent: unknown, key: string | number): unknown =>
    typeof key === 'number' ? [parent].flat()[key] : isRecord(parent) ? parent[key] : undefined;
  return path.reduce(step, value);
}

/**
 * Where boundary.yml names a file that the checkout lacks, blames the checkout and not the line. `places` has the place
 * in `content` of each problem.
 */
export async function blameCheckout(
  problems: readonly Problem[],
  places: ReadonlyMap<Problem, DataPath>,
  { folder, content }: { folder: string; content: unknown },
): Promise<Problem[]> {
  const checkout = new Checkout(folder);
  const blamed: Problem[] = [];
  for (const problem of problems) {
    const name = valueAt(content, places.get(problem) ?? []);
    const reason = typeof name === 'string' && name !== '' ? await checkout.lacksMatches(name) : undefined;
    const { file, at, subject } = problem;
    blamed.push(reason ? { ...reason, file, at, subject, message: `${quote(name)} ${reason.message}` } : problem);
  }
  return blamed;
}

/** The positions of the patterns that match more in the repository than in this checkout. */
export async function partlyHidden(folder: string, patterns: readonly string[]): Promise<number[]> {
  const checkout = new Checkout(folder);
  const hidden = await Promise.all(patterns.map((pattern) => checkout.hidesMatches(pattern)));
  return hidden.flatMap((isHidden, index) => (isHidden ? index : []));
}
