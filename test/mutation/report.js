// The survivors of each file, and the score of each folder.
import { dirname } from 'node:path';
import { isKilled } from './store.js';

const clipped = (text) => (text.length > 90 ? `${text.slice(0, 60)}…${text.slice(-29)}` : text);

export function survivorLines({ path, mutants }, results) {
  return mutants
    .filter(({ key }) => results[key] && !isKilled(results[key]))
    .sort((a, b) => a.line - b.line)
    .map(({ key, line, original, replacement }) => {
      const { status, capped } = results[key];
      const mark = status === 'uncovered' ? '  [uncovered]' : capped ? '  [capped]' : '';
      return `${path}:${line}  ${clipped(original)} -> ${clipped(replacement)}${mark}`;
    });
}

function row(name, results) {
  const count = (holds) => results.filter(holds).length;
  const killed = count(isKilled);
  const score = Math.floor((1000 * killed) / (results.length || 1)) / 10;
  const cells = [
    ...[killed, results.length, score.toFixed(1)],
    count((result) => result?.status === 'timeout'),
    count((result) => result?.status === 'survived'),
    count((result) => result?.capped),
    count((result) => result?.status === 'uncovered'),
    count((result) => !result),
  ];
  return [name, ...cells];
}

/** Timeouts are among the killed, and capped mutants among the survived. */
export function table(files) {
  const folders = new Map();
  for (const { source, results } of files) {
    const folder = dirname(source.path);
    folders.set(folder, [...(folders.get(folder) ?? []), ...source.mutants.map(({ key }) => results[key])]);
  }
  const rows = [
    ['', 'killed', 'total', '%', 'timeout', 'survived', 'capped', 'uncovered', 'not run'],
    ...[...folders.keys()].sort().map((folder) => row(folder, folders.get(folder))),
    row('all', [...folders.values()].flat()),
  ];
  return rows.map(([name, ...cells]) => name.padEnd(22) + cells.map((cell) => String(cell).padStart(10)).join(''));
}
