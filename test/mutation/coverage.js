// Which tests reach which mutants: measured once for each version of a test file, and kept by mutant key.
import { load, save } from './store.js';

const bit = (index) => 1n << BigInt(index);

async function measure(sandbox, suite, sources) {
  const listed = await sandbox.ask({ kind: 'list', suite: suite.path });
  if (listed.died || listed.failure) throw new Error(`${suite.path} does not load: ${listed.failure}`);
  const reach = Object.fromEntries(
    sources.map(({ path, mutants }) => [path, mutants.map(() => ({ test: 0n, setUp: 0n, onLoad: 0n, hits: 0 }))]),
  );
  const note = (covered, phase, mask) => {
    for (const [path, counts] of Object.entries(covered)) {
      for (const [id, hits] of Object.entries(counts)) {
        reach[path][id][phase] |= mask;
        reach[path][id].hits = Math.max(reach[path][id].hits, hits);
      }
    }
  };
  const { tests } = listed;
  const all = bit(tests.length) - 1n;
  note(listed.covered, 'setUp', all);
  let setUpMs = 0;
  for (const [index, test] of tests.entries()) {
    const seen = await sandbox.ask({ kind: 'measure', suite: suite.path, index, last: index === tests.length - 1 });
    test.failure = seen.died ? 'It ended the worker.' : (seen.setUp.failure ?? seen.test.failure);
    if (seen.died) continue;
    test.ms = Math.ceil(seen.test.ms);
    setUpMs += seen.setUp.ms;
    note(seen.setUp.covered, 'setUp', all - (bit(index) - 1n));
    note(seen.test.covered, 'test', bit(index));
    note(seen.onLoad, 'onLoad', all);
  }
  await sandbox.ask({ kind: 'closeFresh' });
  const packed = ({ test, setUp, onLoad, hits }) =>
    hits === 0 ? [] : [hits, ...[test, setUp, onLoad].map((mask) => mask.toString(16))];
  const byKey = ({ path, mutants }) => Object.fromEntries(mutants.map(({ id, key }) => [key, packed(reach[path][id])]));
  return { tests, setUpMs, reach: Object.fromEntries(sources.map((source) => [source.path, byKey(source)])) };
}

/** A suite's coverage. It is measured again when asked, or when a source file to be mutated is new to it. */
export async function coverageOf(sandbox, suite, { sources, targets, remeasure }) {
  const name = `coverage/${suite.hash}.json`;
  let record = remeasure ? undefined : load(name);
  if (!record || targets.some(({ path }) => !(path in record.reach))) {
    record = await measure(sandbox, suite, sources);
    save(name, record);
    const ms = record.tests.reduce((sum, test) => sum + (test.ms ?? 0), record.setUpMs);
    console.error(`measured ${suite.path}: ${record.tests.length} tests, ${(ms / 1000).toFixed(1)} s`);
  }
  const failing = record.tests.filter(({ failure }) => failure !== undefined);
  for (const test of failing) console.error(`left out ${suite.path}: ${test.name}: ${test.failure.split('\n')[0]}`);
  const { setUpMs } = record;
  return { ...record, tests: record.tests.map((test, index) => ({ ...test, index, suite: suite.path, setUpMs })) };
}

/** The tests that reach a mutant: in their own code, through a fixture, and while a module loads. */
export function reachOf(suites, { path, mutants }, mutant) {
  const found = { test: [], setUp: [], onLoad: [], hits: 0 };
  for (const { reach, tests } of suites) {
    const known = reach[path];
    // A mutant that is newer than the measurement takes the coverage of its function, or else of its file.
    const kin = (alike) => mutants.filter((other) => other.key in known && alike(other)).map(({ key }) => known[key]);
    let entries = mutant.key in known ? [known[mutant.key]] : kin(({ scope }) => scope === mutant.scope);
    if (entries.length === 0) entries = Object.values(known);
    entries = entries.filter((entry) => entry.length > 0);
    found.hits = Math.max(found.hits, ...entries.map(([hits]) => hits));
    for (const [place, phase] of ['test', 'setUp', 'onLoad'].entries()) {
      const mask = entries.reduce((sum, entry) => sum | BigInt(`0x${entry[place + 1]}`), 0n);
      const to = mutant.inFunction || mutant.key in known ? phase : 'onLoad';
      if (mask) found[to].push(...tests.filter(({ index, failure }) => failure === undefined && mask & bit(index)));
    }
  }
  return found;
}
