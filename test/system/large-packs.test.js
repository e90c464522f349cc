import { execFileSync } from 'node:child_process';
import { closeSync, cpSync, mkdirSync, openSync, rmSync, truncateSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { bundledCli, observed, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

function report(...paths) {
  const json = JSON.parse(bundledCli(['verify', ...paths, '--format', 'json']).stdout);
  return json.targets ?? [json];
}
const errorsOf = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'note').map(({ rule, file }) => `${rule} ${file.split('/').at(-1)}`);

function overwrite(path, position) {
  const descriptor = openSync(path, 'r+');
  writeSync(descriptor, '!', position);
  closeSync(descriptor);
}

async function withAttached(attached) {
  const folder = await observed();
  expect(bundledCli(['record', folder, '--case', 'RS-01', '--attach', attached])).toMatchObject({
    status: 0,
    stderr: '',
  });
  return folder;
}

test('past 65,535 files the bundle is Zip64, and threads miss no changed file', async () => {
  const many = join(scratch(), 'many');
  mkdirSync(many);
  for (let index = 0; index < 65_600; index++) writeFileSync(join(many, String(index)), `${index}\n`);
  const folder = await withAttached(many);
  const bundle = join(folder, 'artifacts/bundle.zip');
  expect(execFileSync('unzip', ['-tq', bundle], { encoding: 'utf8' })).toContain('No errors');
  expect(report(folder, bundle).map(errorsOf)).toEqual([[], []]);
  for (const name of ['0', '40000', '9999']) overwrite(join(folder, 'pack/evidence/payloads/RS-01/many', name), 0);
  expect(report(folder).map(errorsOf)).toEqual([
    ['0', '40000', '9999'].map((name) => `evidence/payload-changed ${name}`),
  ]);
}, 600_000);

test('large files are checked to their last byte, in the pack and in the bundle', async () => {
  const size = 24 * 1024 * 1024;
  const large = join(scratch(), 'large');
  for (const name of ['a', 'b', 'c']) truncateSync(write(join(large, name), name), size);
  const folder = await withAttached(large);
  expect(report(folder).map(errorsOf)).toEqual([[]]);
  overwrite(join(folder, 'artifacts/bundle.zip'), 2 * size);
  expect(report(folder).map(errorsOf)).toEqual([['bundle/mismatch bundle.zip']]);
  rmSync(join(folder, 'artifacts/bundle.zip'));
  overwrite(join(folder, 'pack/evidence/payloads/RS-01/large/b'), size - 1);
  expect(report(folder).map(errorsOf)).toEqual([['evidence/payload-changed b']]);
});

test('among many targets on several threads, each keeps its own verdict', async () => {
  const [folder, root] = [await observed(), scratch()];
  const broken = (index) => index % 7 === 3;
  for (let index = 0; index < 90; index++) {
    cpSync(folder, join(root, String(100 + index)), { recursive: true });
    if (broken(index)) overwrite(join(root, String(100 + index), 'pack/README.md'), 0);
  }
  expect(report(root).map(({ verdict }) => verdict)).toEqual(
    Array.from({ length: 90 }, (_, index) => (broken(index) ? 'fail' : 'pass')),
  );
});

test('a bundle that was unpacked and zipped again by zip verifies by its contents', async () => {
  const [folder, work] = [await observed(), scratch()];
  execFileSync('unzip', ['-q', join(folder, 'artifacts/bundle.zip'), '-d', join(work, 'wrapper')]);
  execFileSync('zip', ['-qr', 'again.zip', 'wrapper'], { cwd: work });
  const [{ verdict, findings }] = report(join(work, 'again.zip'));
  expect([verdict, findings.map(({ rule }) => rule).sort()]).toEqual(['pass', ['bundle/repacked', 'policy/accepted']]);
});
