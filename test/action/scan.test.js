import { dirname } from 'node:path';
import { eventOf, runAction } from '../support/action.js';
import { checkoutWith } from '../support/definitions.js';
import { git, read } from '../support/product.js';

const checkout = () => checkoutWith({ 'compose.yaml': { services: { agent: { image: 'a', volumes: ['.:/work'] } } } });
// With no program to be found, nothing is started, whatever this machine has.
const NO_PROGRAMS = { PATH: '/nonexistent' };
const run = (workspace, inputs, env) =>
  runAction(workspace, { upload: 'false', scan: 'true', ...inputs }, { ...NO_PROGRAMS, ...env });

test.each(['pull_request_target', 'workflow_run'])('scan is refused under %s', async (event) => {
  const result = await run(checkout(), { 'fail-on': 'never' }, eventOf(event));
  expect([result.status, ...result.annotations('error')]).toEqual([
    1,
    expect.stringContaining(`refused under ${event}`),
  ]);
});

test.each([{ trial: 'true' }, { replay: 'true' }, { 'release-tag': 'v1' }])(
  'scan is refused with %j',
  async (inputs) => {
    const result = await run(checkout(), inputs);
    expect([result.status, ...result.annotations('error')]).toEqual([1, expect.stringContaining('cannot go with')]);
  },
);

test('a sandbox that cannot be observed fails the step, and its boundary.yml is in the artifact alone', async () => {
  const workspace = checkout();
  const { status, outputs } = await run(workspace);
  expect([status, outputs.verdict, outputs['receipt-path']]).toEqual([1, 'indeterminate', '']);
  expect(read(dirname(outputs['sarif-path']), 'boundary.yml')).toContain('repository: {path: /work, access: write}');
  expect(git(workspace, 'status', '--short')).toBe('');
});

test("the workflow's plan gives a scan one job, with every path", async () => {
  const { status, outputs } = await run(checkout(), { step: 'plan', path: 'a\nb' });
  expect([status, JSON.parse(outputs.targets)]).toEqual([
    0,
    [{ name: 'scan', path: 'a\nb', artifact: 'evidence-passport-scan' }],
  ]);
});
