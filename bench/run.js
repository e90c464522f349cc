// Runs each scenario and its peer in turns, so that the machine's speed and load cancel out.
// Words after the command choose scenarios by name: npm run bench -- example
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import useEmptyHome from '../test/support/empty-home.js';
import { scenarios } from './scenarios/index.js';

const ROUNDS = 21;
const EMPTY_NODE = { name: 'node -e 0', argv: [process.execPath, '-e', '0'] };

// These add the same time to every start of Node, which flatters a ratio to an empty one.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

useEmptyHome();
process.chdir(join(import.meta.dirname, '..'));

function run({ argv: [program, ...args], cwd, status = 0 }) {
  const start = performance.now();
  const result = spawnSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8' });
  // A command that gives up early would look fast.
  if (result.status !== status)
    throw new Error(`${program} ${args.join(' ')} exited ${result.status}.\n${result.stderr}`);
  return { ms: performance.now() - start, probe: result.output[3] };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function compare(ours, peer, rounds, less) {
  const ourMs = () => run(ours).ms - (less ? run({ argv: [process.execPath, ...less] }).ms : 0);
  const pairs = Array.from({ length: rounds + 1 }, () => [ourMs(), run(peer).ms]).slice(1);
  const ratio = median(pairs.map(([ms, peerMs]) => ms / peerMs));
  const [ms, peerMs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(0));
  return { ratio, text: `${ratio.toFixed(2)} x ${peer.name} (${ms} ms against ${peerMs} ms)` };
}

const barText = (bar) => (bar < Infinity ? `; the bar is ${bar}` : '');

function measure(scenario) {
  const { name, args, less, status, peer = EMPTY_NODE, rounds = ROUNDS } = scenario;
  const { maxRatio = Infinity, maxMiB = Infinity } = scenario;
  const ours = { argv: [process.execPath, ...args], status };
  const { ratio, text } = compare(ours, peer, rounds, less);
  const memory =
    Number(run({ argv: [process.execPath, '--require', './bench/peak-memory.cjs', ...args], status }).probe) / 1024;
  const met = ratio <= maxRatio && memory <= maxMiB;
  console.log(`${met ? 'ok' : 'MISSED'}  ${name}`);
  console.log(`    ${text}${barText(maxRatio)}`);
  console.log(`    ${memory.toFixed(0)} MiB at the peak${barText(maxMiB)}`);
  if (!met) process.exitCode = 1;
}

const words = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const scenario of scenarios.filter(({ name }) => words.every((word) => name.includes(word)))) {
  const folder = mkdtempSync(join(tmpdir(), 'boundary-bench-'));
  try {
    for (const prepared of [await scenario.prepare?.(folder)].flat()) measure({ ...scenario, ...prepared });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
