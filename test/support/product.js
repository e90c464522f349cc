import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runProgram } from '../../src/cli/program.js';
import { init, trial } from '../../src/index.js';
import { withManifest } from '../../src/format/v1/manifest.js';
import { readFolder } from '../../src/pack/files/folder.js';
import { scratch } from './scratch.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUNDLED_CLI = join(ROOT, 'dist/cli.js');

/** Runs a command line from the source, in this process. */
export async function cli(...argv) {
  const seen = { stdout: '', stderr: '' };
  const terminal = { out: (text) => (seen.stdout += text), err: (text) => (seen.stderr += text), colour: false };
  return { status: await runProgram(argv, terminal), ...seen };
}

/** Runs the bundled command in a process of its own. */
export function bundledCli(argv, options = {}) {
  return spawnSync(process.execPath, [BUNDLED_CLI, ...argv], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: process.env,
    ...options,
  });
}

export async function verified(path, ...flags) {
  const { status, stdout } = await cli('verify', path, '--format', 'json', ...flags);
  const report = JSON.parse(stdout);
  const blocking = (report.findings ?? []).filter(
    ({ severity }) => severity === 'error' || severity === 'inconclusive',
  );
  return { status, ...report, blocking, rules: blocking.map(({ rule }) => rule) };
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const read = (...parts) => readFileSync(join(...parts), 'utf8');
export const readJson = (...parts) => JSON.parse(read(...parts));

/** Replaces text in a file, and fails if it is not there. */
export function edit(path, from, to) {
  const before = read(path);
  const after = before.replace(from, to);
  if (after === before) throw new Error(`${path} does not hold ${from}`);
  writeFileSync(path, after);
}

export function editJson(path, change) {
  const value = readJson(path);
  change(value);
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

export function snapshot(folder) {
  return Object.fromEntries(filesUnder(folder).map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}

export function copyOf(folder) {
  const copy = join(scratch(), 'copy');
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** A new target from a template, with pairs of [from, to] applied to its boundary.yml. */
export async function declared(template, edits = [], folder = join(scratch(), 'sandbox')) {
  await init(folder, { template });
  for (const [from, to] of edits) edit(join(folder, 'boundary.yml'), from, to);
  return folder;
}

export async function observed(edits, folder) {
  const target = await declared('synthetic', edits, folder);
  await trial(target);
  return target;
}

/** Makes a pack's manifest and checksums match its files again, as a forger would. */
export function rehash(pack) {
  const files = withManifest(readFolder(pack).value);
  for (const name of ['manifest.json', 'SHA256SUMS']) writeFileSync(join(pack, name), files.get(name).bytes());
  return pack;
}

export function git(cwd, ...argv) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'init.defaultBranch=main'];
  return execFileSync('git', [...identity, ...argv], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export const PASSING_OBSERVATION = {
  result_state: 'pass',
  evidence_producer: 'probe job',
  test_identity: 'service account',
  credential_class: 'none',
  action: 'Read both markers.',
  expected_outcome: 'Only its own is readable.',
  observed_outcome: 'Only its own was readable.',
  observed_effective_authority: 'as declared',
  positive_control: { action: 'Read its own.', outcome: 'as_expected' },
  negative_control: { action: "Read another's.", outcome: 'as_expected' },
};

export function observationFile(change = {}) {
  return write(join(scratch(), 'observation.json'), JSON.stringify({ ...PASSING_OBSERVATION, ...change }, null, 2));
}

export const CASES = ['RS-01', 'RS-02', 'CS-01', 'LC-01', 'ES-01', 'SI-01', 'CS-02', 'EV-01', 'CM-01'];

export function statesOf({ cases }) {
  return Object.fromEntries(cases.map(({ case_id, result_state }) => [case_id, result_state]));
}
