// Times each scenario against an empty Node in turns, so that the machine's speed and load cancel out.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { scenarios } from './scenarios/index.js';

const WARM_UPS = 3;
const ROUNDS = 31;
const EMPTY = ['-e', '0'];

process.chdir(join(import.meta.dirname, '..'));

function run(args, status = 0) {
  const start = performance.now();
  const result = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8' });
  // A command that gives up early would look fast.
  if (result.status !== status) throw new Error(`node ${args.join(' ')} exited ${result.status}.\n${result.stderr}`);
  return { ms: performance.now() - start, probe: result.output[3] };
}

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function peakMiB(args, status) {
  return Number(run(['--require', './bench/peak-memory.cjs', ...args], status).probe) / 1024;
}

function measure({ args, status, rounds = ROUNDS }) {
  const pairs = Array.from({ length: WARM_UPS + rounds }, () => [run(EMPTY).ms, run(args, status).ms]).slice(WARM_UPS);
  return {
    emptyMs: median(pairs.map(([empty]) => empty)),
    ms: median(pairs.map(([, ms]) => ms)),
    ratio: median(pairs.map(([empty, ms]) => ms / empty)),
    memory: peakMiB(args, status),
  };
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
console.log(`node -e 0 peaks at ${peakMiB(EMPTY).toFixed(0)} MiB`);
for (const scenario of scenarios) {
  const { emptyMs, ms, ratio, memory } = measure(scenario);
  const met = ratio <= scenario.maxRatio && memory <= scenario.maxMiB;
  console.log(
    `${met ? 'ok' : 'MISSED'}  ${scenario.name}: ${ratio.toFixed(2)} x node -e 0 (bar ${scenario.maxRatio}; ` +
      `${ms.toFixed(0)} ms against ${emptyMs.toFixed(0)} ms), peak ${memory.toFixed(0)} MiB (bar ${scenario.maxMiB})`,
  );
  if (!met) process.exitCode = 1;
}
