// Inputs past each limit of docs/formats.md, and the costliest that are known just under one.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipOf } from '../../test/support/zip.js';

const [KIB, MIB] = [1024, 1024 * 1024];
const [PASS, FAIL, INDETERMINATE] = [0, 1, 3];
const EXAMPLE = 'examples/synthetic';
const FROZEN = 'test/frozen/format-1';

const times = (count, make, joint = '') => Array.from({ length: count }, (_, index) => make(index)).join(joint);
const filled = (bytes, unit) => unit.repeat(Math.floor(bytes / unit.length));

/** Text or bytes are written, a number is the size of a file of zeros, and a function makes the file itself. */
function place(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  if (typeof content === 'function') content(path);
  else writeFileSync(path, typeof content === 'number' ? '' : content);
  if (typeof content === 'number') truncateSync(path, content);
  return path;
}

const inTarget = (name) => (folder, content) => {
  cpSync(EXAMPLE, folder, { recursive: true });
  place(join(folder, name), content);
  return ['verify', folder];
};
const alone = (name) => (folder, content) => ['verify', place(join(folder, name), content)];
const client = (name) => (folder, content) => ['ceiling', place(join(folder, name), content)];
const besideTools = (flag, name) => (folder, content) => {
  return ['ceiling', '--tools', `${FROZEN}/target/mail.json`, flag, place(join(folder, name), content)];
};
const receipt = (folder, content) => {
  const flags = ['--key', `${FROZEN}/receipt-key.pub.pem`, '--subject', `${FROZEN}/target/artifacts/bundle.zip`];
  return ['receipt', 'verify', place(join(folder, 'receipt.json'), content), ...flags];
};
const request = (folder, content) => {
  cpSync(`${FROZEN}/gate`, join(folder, 'gate'), { recursive: true });
  const file = place(join(folder, 'request.json'), content);
  return ['gate', 'execute', '--root', join(folder, 'gate'), '--request', file, '--run-id', 'bench'];
};
const [boundary, manifest] = [inTarget('boundary.yml'), inTarget('pack/manifest.json')];
const [zip, sums, viewer] = [alone('bundle.zip'), alone('SHA256SUMS'), alone('rows.jsonl')];
const [jsonTasks, yamlTasks] = [besideTools('--tasks', 'tasks.json'), besideTools('--tasks', 'tasks.yml')];
const traffic = besideTools('--traffic', 'calls.jsonl');

const aliases = (levels) =>
  `a0: &a0 [${times(9, () => 'x', ',')}]\n${times(levels, (n) => `a${n + 1}: &a${n + 1} [${times(9, () => `*a${n}`, ',')}]\n`)}`;
const signedTimes = (count) => {
  const bundle = JSON.parse(readFileSync(`${FROZEN}/signed-receipt.json`, 'utf8'));
  const { payload, signatures } = bundle.dsseEnvelope;
  const altered = { payload: `AAAA${payload}`, signatures: Array(count).fill(signatures[0]) };
  return JSON.stringify({ ...bundle, dsseEnvelope: { ...bundle.dsseEnvelope, ...altered } });
};
const DIGEST = 'a'.repeat(64);
const ZEROS = () => Buffer.alloc(300 * MIB);

const PAST = [
  ['an alias bomb', INDETERMINATE, boundary, () => aliases(12)],
  ['an alias bomb as a replay record', INDETERMINATE, alone('replay-record.yml'), () => aliases(12)],
  ['deep JSON', INDETERMINATE, manifest, () => filled(32 * MIB, '[')],
  ['too many values', INDETERMINATE, manifest, () => `[${filled(32 * MIB - 3, '{},')}0]`],
  ['a manifest of 2 GiB', INDETERMINATE, manifest, () => 2048 * MIB],
  ['a named pipe', FAIL, inTarget('pack/pipe'), () => (path) => execFileSync('mkfifo', [path])],
  ['a link loop', FAIL, inTarget('pack/loop'), () => (path) => symlinkSync('loop', path)],
  ['a zip that swells', INDETERMINATE, zip, () => zipOf([['zeros', ZEROS()]])],
  ['a zip that hides how it swells', FAIL, zip, () => zipOf([['zeros', ZEROS(), { size: 2 * MIB }]])],
  ['a zip that repeats an entry', FAIL, zip, () => zipOf(Array(60_000).fill(['a', 'x']))],
  ['a zip that points outside', FAIL, zip, () => zipOf([['../a', 'x']])],
  ['a zip that is cut short', FAIL, zip, () => readFileSync(`${EXAMPLE}/artifacts/bundle.zip`).subarray(0, -100)],
  ['a checksum list of too many lines', INDETERMINATE, sums, () => filled(32 * MIB, 'x\n')],
  ['a viewer file of too many lines', INDETERMINATE, viewer, () => filled(32 * MIB, '{}\n')],
  ['deep JSON behind a comment', INDETERMINATE, client('mcp.json'), () => `// "\n${filled(31 * MIB, '[')}`],
  ['a TOML client file of 31 MiB', INDETERMINATE, client('config.toml'), () => `a = [${filled(31 * MIB, '{},')}]`],
  ['too many servers', INDETERMINATE, client('mcp.json'), () => `{"servers":[${times(400_000, () => '{}', ',')}]}`],
  ['too many tasks in YAML', INDETERMINATE, yamlTasks, () => times(2e6, (n) => `t${n}: [x]\n`)],
  ['traffic of 2 GiB', INDETERMINATE, traffic, () => 2048 * MIB],
  ['a receipt of 2 GiB', INDETERMINATE, receipt, () => 2048 * MIB],
  ['a receipt of too many lines', FAIL, receipt, () => filled(32 * MIB, 'x\n')],
  ['a receipt of too many signatures', FAIL, receipt, () => signedTimes(200_000)],
  ['a gate request of 2 GiB', FAIL, request, () => 2048 * MIB],
];

const UNDER = [
  ['aliases for 670,000 values', FAIL, boundary, () => `${aliases(4)}target: {watch: [${times(9, () => '*a4', ',')}]}`],
  ['a boundary.yml of unknown keys', FAIL, boundary, () => times(28_000, (n) => `k${n}:\n`)],
  ['a boundary.yml of wrong values', FAIL, boundary, () => `target: {watch: [${filled(255 * KIB, '1,')}]}`],
  ['a manifest of empty entries', FAIL, manifest, () => `{"format":1,"files":[${times(499_000, () => '{}', ',')}]}`],
  ['a manifest of unknown keys', FAIL, manifest, () => `{${times(999_000, (n) => `"k${n}":0`, ',')}}`],
  ['a manifest whose last key is repeated', FAIL, manifest, () => `{${times(999_000, (n) => `"k${n}":0,`)}"k0":0}`],
  ['a manifest of line ends', FAIL, manifest, () => `${filled(31 * MIB, '\n')}{}`],
  [
    'a manifest of missing files',
    FAIL,
    manifest,
    () =>
      JSON.stringify({
        format: 1,
        files: Array.from({ length: 240_000 }, (_, n) => ({ path: `f${n}`, size: 1, sha256: DIGEST })),
      }),
  ],
  [
    'a zip of 250 MiB of zeros',
    FAIL,
    zip,
    () =>
      zipOf(
        [
          'manifest.json',
          'SHA256SUMS',
          'policy.json',
          'characterization.json',
          'evidence/index.json',
          'evidence/target-configuration.json',
          'coverage-matrix.md',
          'viewer/field_guide.jsonl',
        ].map((name) => [name, Buffer.alloc(31 * MIB)]),
      ),
  ],
  ['a checksum list of junk', INDETERMINATE, sums, () => filled(2e6, 'x\n')],
  ['a checksum list of missing files', FAIL, sums, () => times(450_000, (n) => `${DIGEST}  ${n}\n`)],
  ['a viewer file of empty rows', FAIL, viewer, () => '{}\n'.repeat(10_000)],
  ['a viewer file of wide rows', FAIL, viewer, () => `{${times(300, (n) => `"k${n}":0`, ',')}}\n`.repeat(10_000)],
  [
    'a client file with comments',
    INDETERMINATE,
    client('mcp.json'),
    () => `// x\n{"servers":{},"a":[${filled(1.99e6, '0,')}]}`,
  ],
  [
    'a TOML client file of empty tables',
    INDETERMINATE,
    client('config.toml'),
    () => `mcp_servers = {}\na = [${filled(1e6, '{},')}]`,
  ],
  [
    'a client file of 1,000 servers',
    INDETERMINATE,
    client('mcp.json'),
    () => `{"servers":{${times(1000, (n) => `"s${n}":{}`, ',')}}}`,
  ],
  ['2,000,000 tasks in JSON', PASS, jsonTasks, () => `{${times(2e6, (n) => `"t${n}":[]`, ',')}}`],
  ['tasks in YAML that name no tool', FAIL, yamlTasks, () => times(330_000, (n) => `t${n}: [x]\n`)],
  ['32 MiB of traffic that is junk', INDETERMINATE, traffic, () => filled(32 * MIB, '{"x\n')],
  ['a gate request of unknown keys', FAIL, request, () => `{${times(400_000, (n) => `"k${n}":0`, ',')}}`],
];

function scenarios(heading, bars, rows) {
  return rows.map(([name, status, command, content]) => ({
    name: `${heading}: ${name}`,
    status,
    ...bars,
    rounds: 1,
    prepare: (folder) => ({ args: ['dist/cli.js', ...command(folder, content())] }),
  }));
}

// An empty Node takes about 50 ms, so 40 times that is two seconds. What is under a limit has no bar, and is only shown.
export const limits = [
  ...scenarios('past a limit', { maxRatio: 40, maxMiB: 256 }, PAST),
  ...scenarios('under a limit', {}, UNDER),
];
