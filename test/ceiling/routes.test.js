import { ceilingOn, measured, TASKS, MAIL } from '../support/ceiling.js';

const tool = (name, ...parameters) => ({
  name,
  inputSchema: { type: 'object', properties: Object.fromEntries(parameters.map((key) => [key, { type: 'string' }])) },
});
const SERVERS = {
  'chat.json': [tool('post_message', 'text'), tool('upload_file', 'path')],
  'files.json': [tool('list_directory', 'path'), tool('read_file', 'path'), tool('write_file', 'path', 'content')],
  'web.json': [tool('fetch', 'url'), tool('get_time'), tool('run_code', 'code')],
};
const ARGV = ['--tools', ...Object.keys(SERVERS)];

test('the routes out are listed worst first, with what to disable', async () => {
  const { data_routes, causes } = await measured(SERVERS, ...ARGV);
  const paired = { alone: false, readers: ['files/read_file'], reader_count: 2 };
  expect(data_routes).toEqual([
    { disable: 'web/run_code', alone: true, readers: [], reader_count: 0 },
    { disable: 'chat/upload_file', alone: true, readers: [], reader_count: 0 },
    { disable: 'web/fetch', ...paired },
    { disable: 'chat/post_message', ...paired },
  ]);
  expect(causes[0].tool).toBe('web/run_code');
});

test.each(['text', 'markdown', 'html'])('with assumed tasks, %s leads with them and gives a floor', async (format) => {
  const { stdout } = await ceilingOn(SERVERS, ...ARGV, '--format', format);
  expect(stdout.replaceAll('\\', '')).toMatch(
    /web\/run_code alone.*The isolation ceiling is.*floor.*ceiling\s+--tasks/s,
  );
});

test('with real tasks the number comes first', async () => {
  const { stdout } = await ceilingOn({ 'mail.json': MAIL, tasks: TASKS }, '--tools', 'mail.json', '--tasks', 'tasks');
  expect(stdout).toMatch(/^The isolation ceiling is 25%/);
  expect(stdout).not.toContain('floor');
});

test('tools that only read and write on the machine are no route', async () => {
  expect((await measured(SERVERS, '--tools', 'files.json')).data_routes).toEqual([]);
});

test('the servers of each project in .claude.json are read, but for those that are switched off', async () => {
  const server = { command: 'x', tools: MAIL };
  const projects = {
    '/a': { mcpServers: { one: server } },
    '/b': { mcpServers: { two: server, off: server }, disabledMcpServers: ['off'] },
  };
  const { tools } = await measured({ '.claude.json': { projects } }, '.claude.json');
  expect([...new Set(tools.map(({ server: name }) => name))]).toEqual(['one', 'two']);
});
