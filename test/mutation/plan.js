// Orders the tests for one mutant by their chance of killing it, for their cost.
import { dirname } from 'node:path';

export const labelOf = (test) => `${test.suite}: ${test.name}`;

function nearness(mutant, other) {
  if (other === mutant) return 20;
  return (other.scope === mutant.scope ? 0.3 : 0.03) + 1 / (1 + Math.abs(other.line - mutant.line));
}

/** The steps that can kill a mutant. A fresh step loads its suite with the mutant active. */
export function stepsFor(mutant, { source, reaches, results }) {
  const killers = new Map();
  const rarity = new Map();
  const add = (map, key, amount) => map.set(key, (map.get(key) ?? 0) + amount);
  for (const other of source.mutants) {
    const near = nearness(mutant, other);
    if (results[other.key]?.killer) add(killers, results[other.key].killer, near);
    const { test: tests } = reaches.get(other);
    for (const test of tests) add(rarity, test, near / tests.length);
  }
  const folder = dirname(source.path).replace('src', 'test');
  const step = (test, fresh, factor) => {
    const affinity = folder.startsWith(dirname(test.suite)) ? 3 : 1;
    const chance = 0.003 + (rarity.get(test) ?? 0) + 2 * (killers.get(labelOf(test)) ?? 0);
    return { test, fresh, chance: chance * affinity * factor };
  };
  const { test, setUp, onLoad } = reaches.get(mutant);
  if (onLoad.length > 0) return [...new Set([...onLoad, ...test])].map((each) => step(each, true, 1));
  return [...test.map((each) => step(each, false, 1)), ...setUp.map((each) => step(each, true, 0.2))];
}

/** Takes the best step out of `steps`. Each miss makes the rest of its suite less likely. */
export function takeBest(steps, taken) {
  const misses = new Map();
  for (const { test } of taken) misses.set(test.suite, (misses.get(test.suite) ?? 0) + 1);
  const loaded = new Set(taken.filter(({ fresh }) => fresh).map(({ test }) => test.suite));
  const worth = steps.map(({ test, fresh, chance }) => {
    const cost = 15 + test.ms + (fresh && !loaded.has(test.suite) ? 30 + test.setUpMs : 0);
    return chance / cost / (1 + (misses.get(test.suite) ?? 0) / 5);
  });
  return steps.splice(worth.indexOf(Math.max(...worth)), 1)[0];
}
