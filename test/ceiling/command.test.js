import fc from 'fast-check';
import { dump } from 'js-yaml';
import { eachUnisolatable } from '../../src/ceiling/measure/count.js';
import { plainSets } from '../../src/ceiling/measure/tasks/plain-sets.js';
import { percent } from '../../src/ceiling/section/wording.js';
import { parseJson } from '../../src/input/json.js';
import { parseYaml } from '../../src/input/yaml.js';
import { ceilingOn, MAIL, measured, TASKS } from '../support/ceiling.js';

const withTasks = (tasks, files = {}, ...argv) =>
  measured({ 'mail.json': { tools: MAIL }, tasks, ...files }, '--tools', 'mail.json', '--tasks', 'tasks', ...argv);

test('each writing tool is a goal, and a pair counts when the task has it', async () => {
  const answer = await withTasks(TASKS, {}, '--pairs');
  expect(answer).toMatchObject({ status: 0, verdict: 'pass', coverage: 1, pairs: 4, unisolatable: 1, ceiling: 0.25 });
  expect(answer.tools[2]).toMatchObject({ server: 'mail', name: 'send_email', effect: 'write', basis: 'name' });
  expect(answer.unisolatable_pairs).toEqual([{ task: 'reply', goal: 'mail/send_email' }]);
});

test('a goal needs all its tools, and one that needs none is counted apart', async () => {
  const goals = { leak: ['read_email', 'mail/send_email'], purge: ['send_email', 'delete_email'], lie: [] };
  const answer = await withTasks(TASKS, { goals }, '--goals', 'goals');
  expect(answer).toMatchObject({ pairs: 4, unisolatable: 1, text_only: 1, text_only_pairs: 2, ceiling: 0.25 });
});

test('the count agrees with comparing every pair', () => {
  const sets = fc.array(fc.uniqueArray(fc.integer({ min: -1, max: 6 }), { maxLength: 5 }), { maxLength: 8 });
  const named = (lists) => lists.map((tools, id) => ({ id, tools }));
  const property = fc.property(sets.map(named), sets.map(named), (tasks, goals) => {
    const found = [];
    eachUnisolatable(tasks, goals, (task, goal) => found.push(`${task.id} ${goal.id}`));
    const suffices = (task, { tools }) =>
      tools.length > 0 && tools.every((tool) => tool >= 0 && task.tools.includes(tool));
    const all = tasks.flatMap((task) =>
      goals.filter((goal) => suffices(task, goal)).map(({ id }) => `${task.id} ${id}`),
    );
    expect(found.sort()).toEqual(all.sort());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the gain of removing a tool is what filtering it out then gives', async () => {
  const tasks = { ...TASKS, forward: ['send_email'], tidy: ['delete_email'] };
  const [cause] = (await withTasks(tasks)).causes;
  expect(cause).toEqual({
    tool: 'mail/send_email',
    pairs: 2,
    tasks: 2,
    ceiling_if_removed: 0.25,
    ceiling_if_split: 0.125,
  });
  const config = { mcpServers: { mail: { disabledTools: ['send_email'] } } };
  const filtered = await measured(
    { config, 'mail.json': MAIL, tasks },
    'config',
    '--tools',
    'mail.json',
    '--tasks',
    'tasks',
  );
  expect(filtered).toMatchObject({ status: 0, ceiling: 0.25 });
});

test('a misspelt name is an error at its line, with the nearest', async () => {
  const { status, ceiling, findings } = await withTasks('a: [read_email]\nb:\n  - read_email\n  - snd_email\n');
  expect([status, ceiling]).toEqual([1, null]);
  expect(findings).toMatchObject([
    { rule: 'ceiling/unknown-tool', line: 4, message: expect.stringContaining('"send_email"') },
  ]);
});

test('a bare name must be unique', async () => {
  const run = (name) =>
    measured({ 'a.json': MAIL, 'b.json': MAIL, t: { x: [name] } }, '--tools', 'a.json', 'b.json', '--tasks', 't');
  expect((await run('send_email')).findings[0].fix).toBe('Write one of a/send_email, b/send_email.');
  for (const name of ['b/send_email', 'b.send_email', 'mcp__b__send_email']) {
    expect((await run(name)).causes).toMatchObject([{ tool: 'b/send_email' }]);
  }
});

test('low coverage withholds the ceiling only where it rests on the classifier', async () => {
  const files = { 'mail.json': [...MAIL, { name: 'zork' }, { name: 'frob' }], goals: { g: ['zork'] } };
  const low = await withTasks(TASKS, files);
  expect(low).toMatchObject({ status: 3, verdict: 'indeterminate', ceiling: null, coverage: 4 / 6, causes: [] });
  expect(await withTasks(TASKS, files, '--goals', 'goals')).toMatchObject({ status: 0, ceiling: 0 });
  expect(await withTasks(TASKS, files, '--min-coverage', '60%')).toMatchObject({ status: 0, ceiling: 0.25 });
  const overridden = await withTasks(TASKS, files, '--override', 'zork=write');
  expect(overridden).toMatchObject({ status: 0, pairs: 6 });
  expect(overridden.tools[4]).toMatchObject({ effect: 'write', basis: 'override' });
});

test('going over the maximum fails, and meeting it does not', async () => {
  expect(await withTasks(TASKS, {}, '--max', '0.24')).toMatchObject({ status: 1, rules: ['ceiling/over-max'] });
  expect((await withTasks(TASKS, {}, '--max', '25%')).status).toBe(0);
});

test('with nothing to measure there is no pass', async () => {
  const none = { status: 3, ceiling: null, rules: ['ceiling/nothing-to-measure'] };
  expect(await measured({}, '.')).toMatchObject(none);
  expect(await withTasks('{}')).toMatchObject(none);
  expect(await withTasks(TASKS, { goals: { lie: [] } }, '--goals', 'goals')).toMatchObject(none);
});

test.each([[['--tasks', 'absent.yml']], [['--max', '25']], [['--override', 'x=maybe']]])(
  '%j is wrong usage',
  async (argv) => {
    expect((await ceilingOn({ 'mail.json': MAIL }, '--tools', 'mail.json', ...argv)).status).toBe(2);
  },
);

test.each([
  ['one page of a list', { tools: MAIL, nextCursor: '2' }],
  ['a tool without a name', [{ description: 'Sends.' }]],
  ['no list', { result: {} }],
])('%s is refused', async (_, content) => {
  expect(await measured({ 'a.json': content }, '--tools', 'a.json')).toMatchObject({
    status: 1,
    rules: ['ceiling/invalid-input'],
  });
});

test.each(['text', 'json', 'sarif', 'markdown', 'html'])(
  '%s carries coverage, source and caveat, and keeps names inert',
  async (format) => {
    const tools = [...MAIL, { name: 'send <script>\u001b[2J\n::error::x' }];
    const { status, stdout } = await ceilingOn({ 'mail.json': tools }, '--tools', 'mail.json', '--format', format);
    expect(status).toBe(0);
    for (const wanted of [/coverage/i, /on assumed tasks/, /exploited through content/]) expect(stdout).toMatch(wanted);
    expect(stdout).not.toContain('\u001b');
    expect(stdout).not.toMatch(/^\s*::/m);
    if (format === 'html' || format === 'markdown') expect(stdout).not.toMatch(/[^\\]<script/);
  },
);

test('a large file counts the same in each form', async () => {
  const tasks = Object.fromEntries(
    Array.from({ length: 12_000 }, (_, id) => [`task ${id}`, [MAIL[id % 4].name, 'read_email']]),
  );
  for (const text of [
    JSON.stringify(tasks),
    dump(tasks),
    dump(tasks, { flowLevel: 1 }),
    `first: &a [read_email]\nnext: *a\n${dump(tasks)}`,
  ]) {
    expect(await withTasks(text)).toMatchObject({ status: 0, unisolatable: 6000 });
  }
});

const piece = fc.constantFrom(
  'a',
  'b c',
  'x:y',
  '"q"',
  '"r"',
  "'it'",
  '"a,b"',
  '"]"',
  '1',
  'null',
  '',
  '*a',
  'a #c',
  'a: b',
  '[a]',
);
const list = fc.tuple(piece, fc.array(piece, { maxLength: 2 })).map(([id, names]) => `${id}: [${names.join(', ')}]`);
const item = fc.tuple(fc.constantFrom('', '  '), piece).map(([indent, name]) => `\n${indent}- ${name}`);
const block = fc.tuple(piece, fc.array(item, { maxLength: 2 })).map(([id, items]) => `${id}:${items.join('')}`);
const entries = (entry) => fc.array(entry, { minLength: 1, maxLength: 2 });

test.each([
  [
    'YAML',
    parseYaml,
    entries(fc.oneof(list, block, fc.constantFrom('', '# note', '---', '  b'))).map((all) => all.join('\n')),
  ],
  [
    'JSON',
    parseJson,
    fc.tuple(entries(list), fc.constantFrom('}', '}', ',}', '', '}}')).map(([all, end]) => `{${all.join()}${end}`),
  ],
])('the fast reader of %s agrees with the parser on all that it accepts', (form, parse, texts) => {
  let accepted = 0;
  const property = fc.property(texts, (text) => {
    const names = [];
    const sets = plainSets(text, form === 'JSON', (name) => names.push(name) - 1);
    if (!sets) return;
    accepted++;
    const { value, fault } = parse(text);
    expect(fault).toBeUndefined();
    const distinct = (all) => [...new Set(all)];
    expect(sets.map(({ id, tools }) => [id, distinct(tools.map((tool) => names[tool]))])).toEqual(
      Object.entries(value ?? {}).map(([id, tools]) => [id, distinct(tools)]),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 6000 });
  expect(accepted).toBeGreaterThan(40);
});

test('only none is 0% and only all is 100%', () => {
  expect([0, 0.00004, 0.1396, 0.99999, 1].map(percent)).toEqual(['0%', '0.004%', '14%', '99.9%', '100%']);
});
