import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from '../../src/index.js';
import { blocks } from '../../src/model/finding.js';
import { answerIn, filesIn, MAIL, TASKS } from '../support/ceiling.js';
import {
  CASES,
  cli,
  declared,
  edit,
  git,
  observationFile,
  read,
  readJson,
  snapshot,
  verified,
} from '../support/product.js';
import { scratch } from '../support/scratch.js';

const mail = { command: 'mail', env: { KEY: 'hunter2' }, tools: MAIL };
const CHAT = { tools: ['post_message', 'add_reaction', 'create_channel'].map((name) => ({ name })) };

async function repository(section = '{tasks: tasks.json, max: 0.3}', template = 'synthetic') {
  const root = filesIn(scratch(), { '.mcp.json': { mcpServers: { mail } }, 'agent/tasks.json': TASKS });
  git(root, 'init');
  const folder = await declared(template, [], join(root, 'agent'));
  appendFileSync(join(folder, 'boundary.yml'), `ceiling: ${section}\n`);
  return { root, folder, boundary: join(folder, 'boundary.yml'), ...(await cli('trial', folder)) };
}

test('a trial seals the ceiling into pack and passport, without a secret or a path of this machine', async () => {
  const { root, folder, status, stdout } = await repository();
  expect(status).toBe(0);
  expect(stdout).toMatch(/exploited\s+through\s+content/);
  const figures = { ceiling: 0.25, max: 0.3, pairs: 4, coverage: 1, task_source: 'declared' };
  expect(readJson(folder, 'artifacts/evidence-passport.json').ceiling).toMatchObject(figures);
  const sealed = snapshot(folder);
  for (const text of ['hunter2', root]) expect(Object.values(sealed).join()).not.toContain(text);
  expect((await cli('seal', folder)).status).toBe(0);
  expect(snapshot(folder)).toEqual(sealed);
  expect((await verified(join(folder, 'artifacts/bundle.zip'))).status).toBe(0);
  expect(answerIn(await cli('ceiling', folder, '--format', 'json'))).toMatchObject(figures);
});

test.each([
  ['an edited client file', ({ root }) => edit(join(root, '.mcp.json'), 'delete_email', 'drop_email'), '.mcp.json'],
  ['a client file that appears', ({ root }) => filesIn(root, { 'web/.cursor/mcp.json': {} }), 'web/.cursor/mcp.json'],
  [
    'new deny rules',
    ({ root }) => filesIn(root, { '.claude/settings.json': { permissions: { deny: ['mcp__mail'] } } }),
    '.claude/settings.json',
  ],
  ['a client file that goes', ({ root }) => rmSync(join(root, '.mcp.json')), 'agent/boundary.yml'],
  ['edited tasks', ({ folder }) => filesIn(folder, { 'tasks.json': { a: [] } }), 'agent/tasks.json'],
  ['a new maximum', ({ boundary }) => edit(boundary, 'max: 0.3', 'max: 0.1'), 'agent/boundary.yml'],
])('%s is drift, which seal cannot mend', async (_, change, file) => {
  const made = await repository();
  change(made);
  expect((await cli('seal', made.folder)).status).toBe(1);
  expect((await verified(made.folder)).blocking).toMatchObject([
    { rule: 'drift/ceiling-input-changed', file: join(made.root, file) },
  ]);
});

test("an ignored client file, an editor's other settings and CRLF are no drift", async () => {
  const { root, folder } = await repository();
  filesIn(root, { '.gitignore': '.cursor\n', '.cursor/mcp.json': {}, '.zed/settings.json': { tab_size: 2 } });
  edit(join(root, '.mcp.json'), /\n/g, '\r\n');
  expect((await verified(folder)).status).toBe(0);
});

test('going over the maximum is one finding, at the line of the server, and can be accepted', async () => {
  const { root, folder, boundary } = await repository('{tasks: tasks.json, max: 0.2}');
  expect((await verified(folder)).blocking).toMatchObject([
    { rule: 'ceiling/over-max', file: join(root, '.mcp.json'), line: 3 },
  ]);
  expect((await verified(join(folder, 'pack'))).rules).toEqual(['ceiling/over-max']);
  edit(boundary, /^ {2}accept:\n/m, '$&    - {case: IC-01, reason: send_email is being split}\n');
  await cli('seal', folder);
  expect(await verified(folder)).toMatchObject({ status: 0, rules: [] });
});

test('a ceiling that cannot be measured is indeterminate, and a misspelt input seals nothing', async () => {
  const { root, folder } = await repository();
  filesIn(root, { '.mcp.json': { mcpServers: { mail, other: { command: 'x' } } } });
  expect((await cli('trial', folder)).status).toBe(3);
  const before = read(folder, 'pack/manifest.json');
  filesIn(folder, { 'tasks.json': { a: ['snd_email'] } });
  expect(await cli('trial', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ceiling/unknown-tool'),
  });
  expect(read(folder, 'pack/manifest.json')).toBe(before);
  rmSync(join(folder, 'tasks.json'));
  expect((await verified(folder)).rules).toContain('config/invalid');
});

test("a recorded target's ceiling is measured, never recorded, and its other cases outlive a new server", async () => {
  const { root, folder } = await repository(undefined, 'recorded');
  filesIn(root, { '.mcp.json': { mcpServers: { mail, chat: CHAT } } });
  const from = observationFile({ revocation: { measured_ms: 5 } });
  for (const id of CASES) expect((await cli('record', folder, '--case', id, '--from', from)).status).toBe(0);
  expect(await verified(folder)).toMatchObject({ status: 0 });
  expect((await cli('record', folder, '--case', 'IC-01', '--from', from)).status).toBe(2);
  filesIn(root, { '.mcp.json': { mcpServers: { mail } } });
  expect((await cli('trial', folder)).status).toBe(0);
});

describe('against the base', () => {
  async function changed(change, section) {
    const made = await repository(section);
    git(made.root, 'add', '.');
    git(made.root, 'commit', '-m', 'Base');
    change(made);
    await cli('trial', made.folder, '--bump');
    return { ...made, ...(await verified(made.folder, '--base', 'HEAD')) };
  }
  const servers =
    (more) =>
    ({ root }) =>
      filesIn(root, { '.mcp.json': { mcpServers: { ...more, mail } } });
  const tasks =
    (all) =>
    ({ folder }) =>
      filesIn(folder, { 'tasks.json': all });
  const section =
    (from, to) =>
    ({ boundary }) =>
      edit(boundary, from, to);

  test('a new pair blocks although the share falls, at the line that added the server', async () => {
    const { root, folder, blocking, findings } = await changed((made) => {
      servers({ chat: CHAT })(made);
      tasks({ ...TASKS, triage: ['read_email', 'post_message'] })(made);
    });
    expect(readJson(folder, 'artifacts/evidence-passport.json').ceiling.ceiling).toBe(0.2);
    expect(blocking).toMatchObject([
      { rule: 'ceiling/new-pair', file: join(root, '.mcp.json'), line: 3, subject: 'chat' },
    ]);
    expect(findings.find(({ rule }) => rule === 'ceiling/new-writing-tool').message).toContain(
      'post_message, add_reaction',
    );
    expect((await verified(folder, '--base', 'HEAD', '--allow-loosening')).status).toBe(0);
  });

  test.each([
    ['a server that no task uses', servers({ chat: CHAT }), []],
    ['a renamed task', tasks({ triage: TASKS.triage, answer: TASKS.reply }), []],
    ['a task that reads more', tasks({ ...TASKS, reply: [...TASKS.reply, 'search_emails'] }), []],
    ['a lower maximum', section('max: 0.3', 'max: 0.26'), []],
    ['a copy of a task', tasks({ ...TASKS, again: TASKS.reply, a: [], b: [] }), ['ceiling/new-pair']],
    ['an override', section('max: 0.3', 'max: 0.3, overrides: {search_emails: write}'), ['ceiling/override-added']],
    [
      'an override that hides a pair',
      section('max: 0.3', 'max: 0.3, overrides: {send_email: read}'),
      ['ceiling/override-added'],
    ],
    ['a higher maximum', section('max: 0.3', 'max: 0.9'), ['ceiling/relaxed']],
    ['less coverage', section('max: 0.3', 'max: 0.3, min_coverage: 0'), ['ceiling/relaxed']],
    ['no section', section(/^ceiling.*/m, ''), ['policy/profile-weakened']],
  ])('%s gives %j', async (_, change, rules) => {
    expect((await changed(change)).rules).toEqual(rules);
  });

  test('a server of unknown tools blocks, even where coverage allows it', async () => {
    const { rules } = await changed(servers({ shell: { command: 'x' } }), '{tasks: tasks.json, min_coverage: 0.1}');
    expect(rules).toEqual(['ceiling/new-unknown']);
  });

  test('a new pair is found when only declarations are committed', async () => {
    const made = await repository('{}');
    filesIn(made.root, { '.gitignore': 'pack\nartifacts\n' });
    git(made.root, 'add', '.');
    git(made.root, 'commit', '-m', 'Base');
    servers({ chat: CHAT })(made);
    await cli('trial', made.folder);
    const { targets } = await verify(made.folder, { base: 'HEAD', declarationsOnly: true });
    expect(targets[0].findings.filter(blocks)).toMatchObject([{ rule: 'ceiling/new-pair', line: 3 }]);
  });

  test('with assumed tasks, each new writing tool is a new pair', async () => {
    expect((await changed(servers({ chat: CHAT }), '{}')).rules).toEqual(['ceiling/new-pair']);
  });
});
