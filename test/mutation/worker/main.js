// The long-lived process that runs tests, one for each request from sandbox.js.
import { effort, limitEffort } from './clock.js';
import { activate, countInto, hitsSoFar } from './probe.js';
import { Suite } from './suite.js';

const SET_UP_LIMIT_MS = 30_000;
// A suite's scratch folders go only when it closes.
const RUNS_PER_SUITE = 400;

let compiled;
/** Suites that were set up with no mutant, and are kept. */
const warm = new Map();
/** Suites that were set up for the present mutant alone. */
const fresh = new Map();

async function prepared(suites, { suite: path, index }) {
  if (!suites.has(path)) {
    suites.set(path, Object.assign(new Suite(compiled), { runs: 0 }));
    await suites.get(path).load(path);
  }
  if (index !== undefined) await suites.get(path).prepare(index);
  return suites.get(path);
}

async function close(suites, path) {
  await suites.get(path).close();
  suites.delete(path);
}

async function timed(limit, work) {
  limitEffort(limit);
  const start = effort();
  const [{ status, reason }] = await Promise.allSettled([work()]);
  const failure = status === 'rejected' ? String(reason?.message ?? reason).slice(0, 300) : undefined;
  return { ms: effort() - start, failure };
}

async function counted(work) {
  const covered = {};
  const stop = countInto(covered);
  const outcome = await timed(SET_UP_LIMIT_MS, work);
  stop();
  return { ...outcome, covered };
}

const requests = {
  start(request) {
    compiled = request.compiled;
  },

  async list(request) {
    const loading = await counted(() => prepared(fresh, request));
    return { ...loading, tests: fresh.get(request.suite).list() };
  },

  async measure(request) {
    const setUp = await counted(() => prepared(fresh, request));
    const suite = fresh.get(request.suite);
    const test = await counted(() => suite.run(request.index));
    return { setUp, test, onLoad: request.last ? suite.modules.coveredOnLoad : {} };
  },

  async run(request) {
    const suites = request.fresh ? fresh : warm;
    if (suites.get(request.suite)?.runs > RUNS_PER_SUITE) await close(suites, request.suite);
    if (!request.fresh) {
      const setUp = await timed(SET_UP_LIMIT_MS, () => prepared(warm, request));
      if (setUp.failure !== undefined) return { ...setUp, hits: 0 };
    }
    activate(request.mutant);
    const outcome = await timed(request.limit, async () => {
      const suite = await prepared(suites, request);
      suite.runs++;
      await suite.run(request.index);
    });
    const hits = hitsSoFar();
    activate(undefined);
    return { ...outcome, ...hits };
  },

  size: () => ({ bytes: process.memoryUsage.rss() }),

  async closeFresh() {
    for (const path of [...fresh.keys()]) await close(fresh, path);
  },
};

// An error outside a test's own promise may stem from an earlier mutant, so it kills none.
process.on('uncaughtException', () => {}).on('unhandledRejection', () => {});
process.on('disconnect', () => process.exit());
process.on('message', async (request) => {
  limitEffort(SET_UP_LIMIT_MS);
  const answer = await requests[request.kind](request);
  limitEffort(Infinity);
  process.send(answer ?? {});
});
