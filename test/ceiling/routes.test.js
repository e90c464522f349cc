import { classify } from '../../src/ceiling/measure/classify/classify.js';
import { flowOf } from '../../src/ceiling/measure/classify/flow.js';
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

const OPEN = { annotations: { readOnlyHint: false, openWorldHint: true } };

test.each([
  [tool('apply_manifest', 'manifest'), 'code'],
  [tool('create_container'), 'code'],
  [{ ...tool('talk_to_session', 'input'), description: 'Send input to a running terminal.' }, 'code'],
  [tool('navigate', 'url', 'initScript'), 'code'],
  [tool('read_file', 'path', 'url'), 'files to a URL'],
  [tool('send_mail', 'to', 'attachments'), 'files to its service'],
  [tool('connect', 'connectionString'), 'a URL'],
  [tool('send_mail'), 'its service'],
  [tool('publish_draft', 'draft_id'), 'its service'],
  [tool('create_page', 'parent', 'children'), 'its service'],
  [tool('write_file', 'repo', 'path', 'content'), 'its service'],
  [tool('create_rule', 'match', 'forward'), 'its service'],
  [{ ...tool('enter', 'text'), ...OPEN }, 'its service'],
  [{ ...tool('drop_table', 'table'), ...OPEN }, 'nothing'],
  [{ ...tool('resize', 'width'), ...OPEN }, 'nothing'],
  [tool('port_forward', 'port'), 'nothing'],
  [tool('draft_mail', 'to', 'attachments'), 'nothing'],
  [tool('download_attachment', 'savePath'), 'nothing'],
  [tool('update_pull_request_branch', 'owner', 'repo', 'pull_number'), 'nothing'],
  [{ ...tool('get_issue', 'organization', 'issueId', 'url'), annotations: { readOnlyHint: true } }, 'nothing'],
])('the way out of tool %# is its own sort', (definition, sort) => {
  const { runsCode, reads, sends } = flowOf(definition, classify(definition));
  expect(runsCode ? 'code' : sends ? `${reads ? 'files to ' : ''}${sends}` : 'nothing').toBe(sort);
});

test("one server's tools of a sort are one item, and servers of unknown tools are named", async () => {
  const tools = [tool('run_code', 'code'), tool('run_shell', 'command')];
  const files = { '.mcp.json': { mcpServers: { box: { tools }, dark: { command: 'x' } } } };
  const { stdout } = await ceilingOn(files, '.mcp.json');
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/1\. box\/run_code, run_shell alone.*these 2.*unknown tools of dark/);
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
