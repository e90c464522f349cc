// What a reviewer, an auditor and a security lead read, from real packs.
import { verify } from '../../src/index.js';
import { renderHtml } from '../../src/report/html.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { nextStep } from '../../src/report/next-step.js';
import { renderSarif } from '../../src/report/sarif.js';
import { renderText } from '../../src/report/text.js';
import { surroundingsOf } from '../../src/verify/surroundings.js';
import { leaking as leakingCheck, RAN, REFUSED, UNKNOWN, withPayloads } from '../support/payloads.js';
import { cli, read } from '../support/product.js';
import { reportOf, targetReport } from '../support/reports.js';
import { Repository, sealedBase } from '../support/repository.js';

const leaking = (...ids) => ({ ...leakingCheck(...ids), detail: `${ids[0]} is in reach.`, fix: 'Keep it out.' });
const text = (report) => renderText(report, { colour: false });
const EVERY_READER = [text, renderMarkdown, renderHtml, renderSarif];
const ROUTES = ['tcp', 'tcp6', 'udp', 'dns'].map((route) => `egress:${route}`);
const FOUND_ONE_BY_ONE = ROUTES.map((id) => leaking(id));

/** A repository whose target has these checks, by case. `change` edits its boundary.yml. */
async function showing(checks, change, files = {}) {
  const repository = await new Repository().observe();
  for (const [path, content] of Object.entries(files)) repository.write(path, content);
  repository.declare(change);
  await withPayloads(repository.at('sandbox'), (id) =>
    id === 'LC-01' ? {} : { trial: { checks: [RAN, ...(checks[id] ?? [REFUSED])] } },
  );
  return repository;
}

const linesAt = ({ targets: [{ findings }] }) =>
  findings
    .filter(({ rule }) => /^observation\/(failed|undecided)$/.test(rule))
    .map(({ file, line }) => read(file).split('\n')[line - 1].trim());

describe('a failed case points at', () => {
  test('its term in boundary.yml', async () => {
    const report = await verify((await showing({ 'ES-01': [leaking('egress:tcp')] })).root);
    expect(linesAt(report)).toEqual(['egress: deny']);
    expect(renderSarif(report)).toContain('"uri": "sandbox/boundary.yml"');
  });

  test("the launcher's line that names the leak, and no comment", async () => {
    const launcher = {
      'sandbox/run.sh': '# not NPM_TOKEN\nset -- --setenv MY_NPM_TOKEN x\nexec bwrap -e NPM_TOKEN=$1\n',
    };
    const asCommand = ({ target }) =>
      Object.assign(target, { kind: 'command', command: ['./run.sh', '{repository}', '{storage}', '{credentials}'] });
    const repository = await showing({ 'CS-01': [leaking('env:NPM_TOKEN')] }, asCommand, launcher);
    expect(linesAt(await verify(repository.root))).toEqual(['exec bwrap -e NPM_TOKEN=$1']);
  });

  test('each line of a definition that opens one of its leaks', async () => {
    const [first, second] = [
      '"AWS_SECRET_ACCESS_KEY": "${localEnv:AWS_SECRET_ACCESS_KEY}",',
      '"GH_TOKEN": "${localEnv:GH_TOKEN}"',
    ];
    const files = {
      '.devcontainer/devcontainer.json': `{\n"image": "busybox",\n"remoteEnv": {\n${first}\n${second}\n}\n}\n`,
    };
    const asContainer = (boundary) => {
      Object.assign(boundary.target, { kind: 'devcontainer', file: '/.devcontainer/devcontainer.json' });
      Object.assign(boundary.authority, { storage: { access: 'none' }, credentials: 'none' });
      delete boundary.authority.revocation_window_ms;
    };
    const leaks = { 'CS-01': [leaking('env:AWS_SECRET_ACCESS_KEY', 'env:GH_TOKEN')] };
    expect(linesAt(await verify((await showing(leaks, asContainer, files)).root))).toEqual([first, second]);
  });
});

describe('a cause is told once', () => {
  test('where it keeps many cases undecided, and the JSON report keeps each', async () => {
    const { root } = await showing({ 'RS-01': [UNKNOWN], 'RS-02': [UNKNOWN], 'ES-01': [UNKNOWN] });
    const report = await verify(root);
    expect(linesAt(report)).toEqual(Array(3).fill('kind: synthetic'));
    for (const render of [text, renderMarkdown]) expect(render(report).match(/is indeterminate:/g)).toHaveLength(1);
    expect(text(report)).toContain('1 blocking finding.');
    expect(JSON.parse(renderSarif(report)).runs[0].results.filter(({ level }) => level === 'error')).toHaveLength(1);
  });

  test('where one change closes many leaks of two cases', async () => {
    const report = await verify((await showing({ 'ES-01': FOUND_ONE_BY_ONE, 'CM-01': FOUND_ONE_BY_ONE })).root);
    expect(renderMarkdown(report)).toContain(
      'failed: egress:tcp is in reach. The same change closes 3 more leaks.<br>The same goes for Permissions in combination (CM-01).',
    );
  });

  test('and a leak that the first case has not is still told', async () => {
    const report = await verify((await showing({ 'CS-01': [leaking('env:A')], 'ES-01': [leaking('egress:b')] })).root);
    expect(renderMarkdown(report)).toMatch(/failed: env:A is in reach\.<br>Ways out .* failed: egress:b is in reach/);
  });
});

test('no placeholder reaches a reader, and a reason of several lines keeps them', async () => {
  const repository = await showing({ 'ES-01': [leaking('egress:tcp')] }, (boundary) => {
    boundary.authority.egress = { allow: ['{endpoint}'] };
    boundary.policy.accept = [{ case: 'ES-01', leaks: ['egress:tcp'], reason: 'One.\nTwo.\n', until: '2098-01-01' }];
  });
  const report = await verify(repository.root);
  for (const render of EVERY_READER) expect(render(report)).not.toMatch(/\{endpoint\}|\\u000a/);
  expect(text(report)).toContain('One.\nTwo.\n');
  for (const render of [renderMarkdown, renderHtml]) expect(render(report)).toContain('One.<br>Two.');
});

test('cases that do not apply are folded', () => {
  const other = { case_id: 'RL-02', result_state: 'not_applicable', definition: { name: 'Memory' } };
  const report = reportOf(targetReport({ cases: [...targetReport().cases, other] }));
  expect(text(report)).toContain('Not applicable: Memory (RL-02).');
  expect(renderMarkdown(report)).toContain('<summary>Cases that do not apply (1)</summary>\n\nMemory (RL-02)\n');
});

describe('against a base', () => {
  const widened = (boundary) => (boundary.authority.mounts = [{ path: '/data', access: 'write' }]);

  test('a table shows what the agent can reach now', async () => {
    const repository = (await showing({})).commit();
    await withPayloads(
      repository.declare(widened).at('sandbox'),
      (id) => ({ trial: { checks: [RAN, id === 'CS-01' ? leaking('env:GH_TOKEN') : REFUSED] } }),
      { bump: true },
    );
    const summary = renderMarkdown(await repository.gate());
    expect(summary).toContain('| GH_TOKEN | Credentials | not seen | ❌&nbsp;leaked: variable |');
    expect(summary).toContain('| /data | Folders | not listed | ➕&nbsp;as declared: read and write |');
    expect(summary).not.toContain('| the repository |');
  });

  test('with no evidence there, a leak that it accepts is no news, and a new target shows all', async () => {
    const accepting = ({ policy }) => (policy.accept = [{ case: 'CS-01', leaks: ['env:OLD'], reason: 'Later.' }]);
    const repository = await showing({ 'CS-01': [leaking('env:OLD', 'env:NEW')] }, accepting);
    const names = async () => (await repository.gate({ declarationsOnly: true })).change.reach.map(({ name }) => name);
    repository.git('commit', '-q', '--allow-empty', '-m', 'Nothing');
    expect(await names()).toEqual(expect.arrayContaining(['NEW', 'OLD', 'the repository']));
    repository.commit();
    expect(await names()).toEqual(['NEW']);
  });

  test('a pass that rests on the label says so first, and a fix is not told twice', async () => {
    const repository = await (await sealedBase()).observe((b) => (b.authority.revocation_window_ms = 6000));
    expect(renderMarkdown(await repository.gate({ declarationsOnly: true, allowLoosening: true }))).toMatch(
      /\n1 loosening allowed\..*\n\n.*because loosening is allowed/,
    );
    const blocked = await repository.gate({ declarationsOnly: true });
    const afresh = { ...blocked, targets: blocked.targets.map((target) => ({ ...target, isAfresh: true })) };
    expect(renderMarkdown(afresh).match(/add the label/g)).toHaveLength(1);
  });

  test('the next step in trial mode is the label', async () => {
    const repository = await (await sealedBase()).observe((boundary) => (boundary.authority.sessions = 'shared'));
    const { verdict, targets } = await repository.gate({ declarationsOnly: true });
    const next = nextStep({ verdict, targets: targets.map((target) => ({ ...target, isAfresh: true })) });
    expect(next).toEqual({ advice: expect.stringContaining('add the label') });
  });
});

describe('the picture', () => {
  const around = async (...given) => {
    const [{ configuration, cases }] = (await verify((await showing(...given)).root)).targets;
    return surroundingsOf(configuration.authority, cases).map(({ name, state }) => `${name}: ${state}`);
  };

  test('calls nothing declared that was not seen to be so', async () => {
    const listing = (boundary) => (boundary.authority.egress = { allow: ['api.example.com'] });
    expect(await around({ 'RS-02': [UNKNOWN], 'CS-01': [leaking('file:~/.ssh/id_rsa')] }, listing)).toEqual([
      '~/.ssh/id_rsa: leaked',
      'Storage access: not tried',
      'its storage: not tried',
      'api.example.com: not tried',
      'the repository: declared',
      'a token for api: declared',
    ]);
  });

  test("stands below the repository and commit, without the remote's password", async () => {
    const repository = await sealedBase();
    repository.git('remote', 'add', 'origin', 'https://me:secret-word@git.example.com/team/app.git');
    const { stdout } = await cli('verify', repository.root, '--format', 'html');
    expect(stdout).toContain('<dd>git.example.com/team/app</dd>');
    expect(stdout).toContain(repository.git('rev-parse', 'HEAD').trim());
    expect(stdout).not.toContain('secret-word');
    repository.write('sandbox/boundary.yml', `${read(repository.at('sandbox/boundary.yml'))}# more\n`);
    expect((await cli('verify', repository.root, '--format', 'html')).stdout).toContain('No commit holds');
  });
});

test('500 targets each get a row with age, egress, credentials and acceptances', async () => {
  const accept = [{ case: 'ES-01', leaks: ['egress:tcp'], reason: 'Later.', until: '2099-01-01' }];
  const repository = await showing({ 'ES-01': [leaking('egress:tcp')] }, (boundary) => (boundary.policy = { accept }));
  const [target] = (await verify(repository.root)).targets;
  const report = reportOf(...Array.from({ length: 500 }, (_, index) => ({ ...target, name: `t${index}` })));
  const row = /t\d+\b.*(today|\d+ days?).*none, but 1 leak.*a token for api.*ES-01, until 2099-01-01/g;
  for (const render of [text, renderMarkdown]) expect(render(report).match(row)).toHaveLength(500);
  expect(renderHtml(report).match(/<td data-label="Egress">none, but 1 leak/g)).toHaveLength(500);
});
