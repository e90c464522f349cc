// The project's own workflow, run by act on a copy that has no node_modules and no src.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryWith, runAct } from '../support/act.js';
import { changeOneByte } from '../support/action.js';

const bareClone = () => repositoryWith(['action.yml', 'package.json', 'dist', 'examples/synthetic', '.github']);
const runExampleJob = (repository) => runAct(repository, 'push', '-W', '.github/workflows/ci.yml', '-j', 'example');

test('uses: ./ passes on the example and uploads its passport', async () => {
  const repository = bareClone();
  const result = await runExampleJob(repository);
  expect(result).toMatchObject({ status: 0, outputs: { verdict: 'pass', 'artifact-id': '100' } });
  expect(result.summary).toMatch(/^## .*PASS/);
  const passport = readFileSync(join(repository, 'examples/synthetic/artifacts/evidence-passport.json'), 'utf8');
  expect(result.artifacts.map(({ files }) => String(files['evidence-passport.json']))).toEqual([passport]);
});

test('uses: ./ fails on a copy with one byte changed, and the artifact says so', async () => {
  const repository = bareClone();
  const file = changeOneByte(join(repository, 'examples/synthetic'));
  const result = await runExampleJob(repository);
  expect(result).toMatchObject({ status: 1, outputs: { verdict: 'fail' } });
  expect(result.summary).toContain(file);
  expect(result.artifacts.map(({ files }) => JSON.parse(files['receipt.json']).predicate.verdict)).toEqual(['fail']);
});
