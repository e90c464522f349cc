import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { changeOneByte, CHECKOUT, runAction, workspaceWithExample } from '../support/action.js';
import { scratch } from '../support/scratch.js';

const run = (workspace, inputs, env) => runAction(workspace, { upload: 'false', ...inputs }, env);

function damagedWorkspace() {
  const workspace = workspaceWithExample();
  changeOneByte(join(workspace, 'sandbox'));
  return workspace;
}

test('passes with the defaults of action.yml, and shows the accepted failure', async () => {
  const { inputs } = load(readFileSync(join(CHECKOUT, 'action.yml'), 'utf8'));
  const defaults = Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default ?? '']));
  const result = await run(workspaceWithExample(), { ...defaults, upload: 'false' });
  expect(result).toMatchObject({ status: 0, stderr: '', outputs: { verdict: 'pass' } });
  expect(result.annotations('error')).toEqual([]);
  for (const shown of [result.summary, result.log])
    expect(shown).toMatch(/Permissions in combination.*fail \(accepted\)/);
});

test('annotates the changed file by its path in the workspace', async () => {
  const workspace = workspaceWithExample();
  const file = changeOneByte(join(workspace, 'sandbox'));
  const result = await run(workspace);
  expect(result.annotations('error')[0]).toContain(`file=sandbox/${file},line=`);
  expect(result.summary).toMatch(/^## .*FAIL/);
});

test.each([
  ['fail', '', 1],
  ['fail', 'fail', 1],
  ['fail', 'never', 0],
  ['indeterminate', '', 1],
  ['indeterminate', 'fail', 0],
  ['indeterminate', 'never', 0],
])('the verdict %s with fail-on %j exits %i', async (verdict, failOn, status) => {
  const result = await run(verdict === 'fail' ? damagedWorkspace() : scratch(), { 'fail-on': failOn });
  expect(result).toMatchObject({ status, outputs: { verdict } });
  expect(JSON.parse(readFileSync(result.outputs['receipt-path'], 'utf8')).predicate.verdict).toBe(verdict);
});

test('the seed reaches the controls and the receipt', async () => {
  const { outputs, summary } = await run(workspaceWithExample(), { seed: '0' });
  expect(JSON.parse(readFileSync(outputs['receipt-path'], 'utf8')).predicate.seed).toBe(0);
  expect(summary).toContain('seed 0');
});

test.each([
  [{ path: 'sandbox\nmisspelt' }, 'misspelt'],
  [{ 'fail-on': 'nevr' }, 'fail-on'],
  [{ seed: 'abc' }, 'seed'],
  [{ upload: 'maybe' }, 'upload'],
  [{ trial: 'yes' }, 'trial'],
  [{ base: '--upload-pack=x' }, 'base'],
  [{ 'release-tag': 'refs/heads/main' }, 'release-tag'],
  [{ 'signing-key': 'not a key' }, 'signing key'],
  [{ 'artifact-name': 'a/b' }, 'artifact-name'],
  [{ 'artifact-name': 'a\n##[error]b' }, 'artifact-name'],
  [{ 'retention-days': '1.5' }, 'retention-days'],
])('refuses %j whatever fail-on says', async (inputs, named) => {
  const result = await run(workspaceWithExample(), { 'fail-on': 'never', ...inputs });
  expect(result).toMatchObject({ status: 1, outputs: { verdict: 'indeterminate' } });
  expect(result.annotations('error')).toEqual([expect.stringContaining(named)]);
  expect(result.summary).toContain('INDETERMINATE');
});

test('a crash after a good verify is no pass', async () => {
  const workspace = workspaceWithExample();
  const result = await run(workspace, { 'fail-on': 'never' }, { RUNNER_TEMP: join(workspace, 'absent') });
  expect(result).toMatchObject({ status: 1, outputs: { verdict: 'indeterminate' } });
  expect(result.summary).not.toContain('PASS');
});

test("many findings with awkward names stay within GitHub's limits, and start no command", async () => {
  const workspace = workspaceWithExample();
  const awkward = process.platform === 'win32' ? '##[group]' : '\n::group::##[group]';
  for (let count = 0; count < 300; count++) writeFileSync(join(workspace, 'sandbox/pack', `${awkward}${count}`), '');
  const result = await run(workspace);
  expect(result.status).toBe(1);
  expect(result.annotations('error')).toHaveLength(10);
  expect(result.log).not.toMatch(/^\s*::group|##\[/m);
});
