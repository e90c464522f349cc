import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { changeOneByte, commitAll, eventOf, runAction } from '../support/action.js';
import { filesIn, startArtifactServer } from '../support/artifact-server.js';
import { TOKEN } from '../support/github-server.js';
import { keyPair } from '../support/keys.js';
import {
  CASES,
  cli,
  declared,
  edit,
  git,
  observationFile,
  observed,
  read,
  readJson,
  write,
} from '../support/product.js';
import { scratch } from '../support/scratch.js';

const run = (workspace, inputs, env) => runAction(workspace, { upload: 'false', ...inputs }, env);
const inTarget = (line) => [/^ {2}kind: synthetic.*/m, `  kind: synthetic\n  ${line}`];
const preparing = (script) => inTarget(`prepare: ${JSON.stringify([process.execPath, '-e', script])}`);
const breakable = (file) => preparing(`process.exit(fs.existsSync(${JSON.stringify(file)}) ? 7 : 0)`);
const reportOf = ({ outputs }) => readJson(dirname(outputs['sarif-path']), 'report.json');
const pullRequest = (sha) => eventOf('pull_request', { pull_request: { base: { sha } } });

test.each([
  ['trial', 'pull_request_target'],
  ['trial', 'workflow_run'],
  ['replay', 'pull_request_target'],
  ['replay', 'workflow_run'],
])('%s is refused under %s, before anything runs', async (input, event) => {
  const ran = join(scratch(), 'ran');
  const target = await declared('synthetic', [preparing(`fs.writeFileSync(${JSON.stringify(ran)}, '')`)]);
  const result = await run(target, { [input]: 'true', 'fail-on': 'never' }, eventOf(event));
  expect([result.status, existsSync(ran)]).toEqual([1, false]);
  expect(result.annotations('error')).toEqual([expect.stringContaining(`refused under ${event}`)]);
});

test.each(['trial', 'replay'])(
  'under %s, no token or key reaches a child, and the upload still works',
  async (input) => {
    const [seen, key, server] = [join(scratch(), 'seen'), keyPair(), await startArtifactServer()];
    const script = `fs.writeFileSync(${JSON.stringify(seen)}, JSON.stringify(process.env)); console.log('::error::child')`;
    const target = await observed([preparing(script)]);
    const env = {
      ...server.env,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'made-up-oidc',
      GH_TOKEN: TOKEN,
      KEPT: 'for the child',
    };
    const result = await runAction(target, { [input]: 'true', token: TOKEN, 'signing-key': key.pem }, env);
    server.close();
    expect([result.status, result.annotations('error')]).toEqual([0, []]);
    expect(readJson(seen).KEPT).toBe('for the child');
    for (const secret of [TOKEN, key.secret, 'made-up-oidc', server.env.ACTIONS_RUNTIME_TOKEN]) {
      expect(read(seen)).not.toContain(secret);
    }
    const record = (await filesIn(server.finished()[0].zip))['replay-record.json'];
    expect(/"consistent"/.test(record)).toBe(input === 'replay');
  },
);

test('with only boundary.yml committed, a watched change merges without a bump, and a loosening does not', async () => {
  const repository = scratch();
  write(join(repository, 'Dockerfile'), 'FROM one');
  git(repository, 'init');
  const target = await declared('synthetic', [inTarget('watch: [/Dockerfile]')], join(repository, 'sandbox'));
  const base = commitAll(repository);
  write(join(repository, 'Dockerfile'), 'FROM two');
  expect((await run(repository, { trial: 'true' }, pullRequest(base))).outputs.verdict).toBe('pass');
  edit(join(target, 'boundary.yml'), /revocation_window_ms: \d+/, 'revocation_window_ms: 60000');
  expect((await run(repository, { trial: 'true' }, pullRequest(base))).outputs.verdict).toBe('fail');
});

test('where a case is accepted whole, the base is tried too, and only its new leak is news', async () => {
  const repository = scratch();
  const narrower = [
    [/,\s+leaks: \[.*\]/, ''],
    ['audience: "*"', 'audience: api'],
  ];
  const target = await declared('synthetic', narrower, join(repository, 'sandbox'));
  const base = commitAll(repository);
  edit(join(target, 'boundary.yml'), 'audience: api', 'audience: "*"');
  const head = commitAll(repository);
  const { findings, change } = reportOf(await run(repository, { trial: 'true' }, pullRequest(base)));
  const leak = findings.find(({ rule }) => rule === 'policy/new-leak');
  expect(leak).toMatchObject({ severity: 'error', message: expect.stringContaining('covers send:with-token, which') });
  expect(change.reach.map(({ name }) => name)).not.toContain('without-token');
  expect(git(repository, 'rev-parse', 'HEAD')).toBe(head);
});

test('a committed pack is ignored, with its damage, its attachments and its replay record', async () => {
  const target = await observed();
  await cli('record', target, '--case', 'RS-01', '--attach', write(join(scratch(), 'old.log'), 'old'));
  await cli('replay', target);
  changeOneByte(target);
  expect((await run(target, { trial: 'true' })).status).toBe(0);
  expect(read(target, 'pack/manifest.json')).not.toContain('old.log');
});

test('a trial that cannot run is indeterminate, though the committed pack would pass, and others still run', async () => {
  const [workspace, broken] = [scratch(), join(scratch(), 'broken')];
  await observed([breakable(broken)], join(workspace, 'a'));
  await declared('synthetic', [], join(workspace, 'b'));
  write(broken, '');
  const { targets } = reportOf(await run(workspace, { trial: 'true' }));
  expect(targets.map(({ verdict }) => verdict)).toEqual(['indeterminate', 'pass']);
  expect(targets[0].findings).toMatchObject([
    { rule: 'control/not-run', message: expect.stringContaining('status 7') },
  ]);
});

test('a recorded target has no trial, so its committed evidence is kept and verified', async () => {
  const target = await declared('recorded');
  const measured = { revocation: { window_ms: 5000, measured_ms: 10 } };
  for (const id of CASES)
    await cli('record', target, '--case', id, '--from', observationFile(id === 'LC-01' ? measured : {}));
  const { digests } = JSON.parse((await cli('verify', target, '--format', 'json')).stdout);
  expect(digests.passport).toBeDefined();
  expect(reportOf(await run(target, { trial: 'true' })).digests).toEqual(digests);
});

test('a replay that cannot run keeps a sound pack from passing', async () => {
  const broken = join(scratch(), 'broken');
  const target = await observed([breakable(broken)]);
  write(broken, '');
  const { verdict, findings } = reportOf(await run(target, { replay: 'true' }));
  expect([verdict, findings[0].rule]).toEqual(['indeterminate', 'replay/not-run']);
});
