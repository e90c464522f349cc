// node bench/classifier.js LABELLED.json [--misses]
// The file is a list of tool definitions, each with a `server` and a `label` of read or write. Annotations are removed.
import { readFileSync } from 'node:fs';
import { ceilingOf } from './agentdojo-product.js';
import { printTable, shareText } from './agentdojo-statistics.js';

const [path, flag] = process.argv.slice(2);
if (path === undefined) {
  console.error('Usage: node bench/classifier.js LABELLED.json [--misses]');
  process.exit(2);
}
const labelled = JSON.parse(readFileSync(path, 'utf8'));
// A server for each tool, so that two of one name are never merged.
const tools = Object.fromEntries(labelled.map(({ annotations, ...tool }, index) => [index, [tool]]));
const results = ceilingOf({ tools }).tools.map((answer) => ({ ...labelled[answer.server], answer }));

const [writers, readers] = ['write', 'read'].map((wanted) => results.filter(({ label }) => label === wanted));
const calledRead = (group) => group.filter(({ answer }) => answer.effect === 'read');
const classified = results.filter(({ answer }) => answer.effect !== 'unknown');
const measures = [
  ['writers called read', calledRead(writers).length, writers.length, 'at most 2%', (share) => share <= 0.02],
  ['readers called read', calledRead(readers).length, readers.length, 'at least 80%', (share) => share >= 0.8],
  ['classified', classified.length, results.length, 'at least 90%', (share) => share >= 0.9],
];
printTable(
  `${results.length} tools of ${new Set(labelled.map(({ server }) => server)).size} servers`,
  ['Measure', 'Result, with its 95% interval', 'Bar', 'Met'],
  measures.map(([name, hits, total, bar, meets]) => [
    name,
    shareText(hits, total),
    bar,
    meets(hits / total) ? 'yes' : 'NO',
  ]),
);
if (flag === '--misses') {
  for (const { server, name, label, answer } of results) {
    if (answer.effect !== 'unknown' && (label === 'read') === (answer.effect === 'read')) continue;
    console.log(`${label} called ${answer.effect}: ${server}/${name}: ${answer.reason}`);
  }
}
if (!measures.every(([, hits, total, , meets]) => meets(hits / total))) process.exitCode = 1;
