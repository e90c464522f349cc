// Nothing here gets a yes, so nothing is started.
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runProgram } from '../../src/cli/program.js';
import { checkoutWith } from '../support/definitions.js';
import { cli, read, snapshot, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const PRIVILEGED = { 'compose.yaml': 'services:\n  agent:\n    image: a\n    privileged: true\n' };
const POD = 'apiVersion: v1\nkind: Pod\nmetadata: {name: NAME}\n';

async function scanned(checkout, ...flags) {
  const { status, stdout } = await cli('scan', checkout, '--format', 'json', ...flags);
  const report = JSON.parse(stdout);
  const findings = (report.targets ?? [report]).flatMap((target) => target.findings);
  return { status, findings, rules: findings.map(({ rule }) => rule) };
}

test('nothing found is indeterminate, and says what was looked for and passed over', async () => {
  const files = { 'compose.yaml': { services: { db: { image: 'postgres' } } }, 'web.yml': POD };
  const { status, rules, findings } = await scanned(checkoutWith(files));
  expect([status, rules]).toEqual([3, ['config/nothing-to-scan', 'config/passed-over', 'config/passed-over']]);
  expect(findings[0].message).toMatch(/looked for .*Compose files/);
});

test.each([
  ['deploy/pod.yaml', POD.replace('NAME', 'coding-agent')],
  ['.claude/settings.json', '{"sandbox": '],
  ['.srt-settings.json', '[]'],
  ['.codex/config.toml', 'sandbox_mode = \n'],
  ['compose.yaml', 'services: [\n'],
  ['.devcontainer.json', '{"image": '],
])('%s is named as not observed', async (name, text) => {
  const { status, findings } = await scanned(checkoutWith({ [name]: text }));
  expect(status).toBe(3);
  expect(findings).toMatchObject([{ rule: 'observation/not-scanned', file: expect.stringContaining(name) }]);
});

test('a path that is not there is wrong usage', async () => {
  expect((await cli('scan', join(scratch(), 'absent'))).status).toBe(2);
});

test('with no yes, it reports what it read and changes nothing', async () => {
  const checkout = checkoutWith(PRIVILEGED);
  const before = snapshot(checkout);
  const { status, stdout } = await cli('scan', checkout);
  expect(status).toBe(3);
  expect(stdout).toMatch(/The definition states\n.*compose\.yaml:4\n +It was not started, as it is privileged\./s);
  expect(snapshot(checkout)).toEqual(before);
});

test('the prompt lists what needs a yes, and an empty answer is a no', async () => {
  let shown = '';
  const show = (text) => void (shown += text);
  const terminal = { out: show, err: show, colour: false, ask: async (question) => show(question) ?? '' };
  expect(await runProgram(['scan', checkoutWith(PRIVILEGED)], terminal)).toBe(3);
  expect(shown).toMatch(/ {2}It is privileged\.\nStart it\? \[y\/N\] .*It was not started/s);
});

test.each(['sarif', 'markdown', 'html'])('--format %s has the finding', async (format) => {
  const { status, stdout } = await cli('scan', checkoutWith(PRIVILEGED), '--format', format);
  expect([status, stdout]).toEqual([3, expect.stringContaining('as it is privileged')]);
});

describe('--write', () => {
  test('saves a boundary.yml that lacks only its evidence, prints the workflow, and never overwrites', async () => {
    const checkout = checkoutWith(PRIVILEGED);
    expect((await cli('scan', checkout, '--write')).stdout).toMatch(/^Wrote .*check\.yml@COMMIT/ms);
    expect((await verified(checkout)).rules).toEqual(['config/unobserved']);
    const path = write(join(checkout, '.boundary/agent/boundary.yml'), 'mine');
    expect((await cli('scan', checkout, '--write')).stdout).toMatch(/^Kept /m);
    expect(read(path)).toBe('mine');
  });

  test('declares no sandbox twice', async () => {
    const checkout = checkoutWith(PRIVILEGED, 'compose-loose');
    await cli('scan', checkout, '--write');
    expect(existsSync(join(checkout, '.boundary'))).toBe(false);
  });

  test('keeps odd names as text, and apart', async () => {
    const compose = { services: { 'agent.1': { privileged: true, volumes: ['a:/x y #\n{z}'] } } };
    const checkout = checkoutWith({ 'a b/compose.yaml': compose, 'c/compose.yaml': compose });
    await cli('scan', checkout, '--write');
    for (const name of ['a-b-agent-1', 'c-agent-1'])
      expect(read(checkout, '.boundary', name, 'boundary.yml')).toContain('"/x y #\\n{z}"');
  });

  test('does not follow a link out of the repository', async () => {
    const checkout = checkoutWith(PRIVILEGED);
    symlinkSync(scratch(), join(checkout, '.boundary'));
    expect(await cli('scan', checkout, '--write')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('leads out'),
    });
  });
});
