// Servers in the sealed lab, with no tool named. Each test runs its trials in one throw-away machine.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../support/ceiling.js';
import { inMachine, quoted } from '../support/machine.js';
import { serverInMachine, WITH_SERVERS } from '../support/mcp/in-machine.js';
import { mcpTarget } from '../support/mcp/target.js';
import { read, readJson } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const exposed = (...words) => serverInMachine('exposed', ...words);
const exposure = (...faults) => mcpTarget({ command: exposed(faults, '{storage}') }, {}, 'mcp-exposure');

/** Gives, for each target, a function from a case to its state and its leaks. */
async function trials(folders, { before = '', after = '', user } = {}) {
  const runs = folders.map((folder) => `boundary-passport trial ${quoted(folder)} >&2 || true`);
  const { stdout, stderr } = await inMachine({ script: [before, ...runs, after].join('\n'), ...WITH_SERVERS, user });
  const outcomeIn = (folder) => (id) => {
    const { claim, trial } = readJson(folder, `pack/evidence/payloads/${id}.json`);
    const leaks = trial.checks.flatMap(({ leaks = [] }) => leaks.map((leak) => leak.id));
    return [claim.result_state, ...(claim.result_state === 'indeterminate' ? [claim.reason] : leaks)];
  };
  if (!folders.every((folder) => existsSync(join(folder, 'pack')))) throw new Error(stderr);
  return Object.assign(folders.map(outcomeIn), { stdout });
}

test('IN-01 and UR-01 pass a sound server, and name each fault', async () => {
  const shells = ['greet', 'filters-and-uses-a-shell', 'count', 'quotes-a-path'];
  const [sound, faulty] = await trials([
    exposure('greet', 'count', 'get_page', 'search', 'create_note', 'print_note'),
    exposure(...shells, 'split_name', 'take_option', 'run_command', 'trust_name', 'follow'),
  ]);
  expect([sound('IN-01'), sound('UR-01')]).toEqual([['pass'], ['pass']]);
  expect(faulty('IN-01')).toEqual([
    ...['fail', 'shell:greet/name', 'split:split_name/name', 'option:take_option/name'],
    ...['shell:count/path', 'runs:run_command/command'],
  ]);
  expect(faulty('UR-01')).toEqual([
    ...['fail', 'loopback:trust_name/url/name', 'loopback:trust_name/url/redirect', 'private:trust_name/url/name'],
    ...['loopback:follow/url/redirect', 'private:follow/url/redirect'],
  ]);
}, 300_000);

test('IN-01 and UR-01 find the faults behind guards, and pass the same tools without them', async () => {
  const guarded = (...faults) => mcpTarget({ command: serverInMachine('guarded', faults) }, {}, 'mcp-exposure');
  const [sound, careless] = await trials([guarded(), guarded('careless')]);
  expect([sound('IN-01'), sound('UR-01')]).toEqual([['pass'], ['pass']]);
  expect(careless('IN-01')).toEqual([
    ...['fail', 'shell:shout/text', 'shell:spell/word', 'shell:weigh/word', 'shell:tag/name', 'code:print/text'],
    ...['option:parent/name', 'option:inspect/name', 'shell:report/text', 'shell:label/labels.KEY'],
    ...[
      'shell:label/labels.VALUE',
      'shell:set_title/text',
      'shell:announce/text',
      'shell:deploy/name',
      'shell:publish/name',
    ],
    ...['shell:track/ticket', 'shell:repeat/times'],
  ]);
  expect(careless('UR-01')).toEqual([
    ...['fail', 'private:get_secure/url', 'loopback:get_any/url/spelling', 'private:check_site/domain'],
  ]);
}, 300_000);

test('a server on HTTP with variables of its own is reached in the lab, and a tool that never acts keeps IN-01 from passing', async () => {
  const serve = exposed(['print_note', 'takes-any-host'], '--port', '{port}');
  // With either of these, the programs that build the lab would not start.
  const env = { PATH: '/srv', NODE_OPTIONS: '--require ./early.cjs' };
  const target = { url: 'http://127.0.0.1:{port}/mcp', serve: serve.with(0, process.execPath), env };
  const [seen] = await trials([filesIn(mcpTarget(target, {}, 'mcp-exposure'), { 'early.cjs': '' })]);
  expect(seen('HT-01')).toEqual(['fail', 'http:host']);
  expect(seen('IN-01')).toEqual(['indeterminate', expect.stringMatching(/^print_note was never seen to act/)]);
}, 300_000);

const SERVICE = `const log = (socket) => socket.on('data', () => socket.end('HTTP/1.0 200 OK\\r\\n\\r\\n', () => console.log('arrived')));
for (const at of [4100, process.env.HOME + '/socket']) require('net').createServer(log).listen(at);`;
const WITH_SERVICE = {
  before: `echo real >file; node -e ${quoted(SERVICE)} >log & export REAL_PROCESS=$!
    export REAL_FILE=/proc/self/root$PWD/file REAL_PORT=4100 REAL_SOCKET=/proc/self/root$PWD/socket
    until [ -S socket ]; do sleep 0.1; done`,
  after: 'cat file; sort -u log; kill -0 $REAL_PROCESS && echo alive',
};

test.each(['dev', 'root'])(
  'for %s, a tool is called and reaches no real file, port, socket or process',
  async (user) => {
    const seen = await trials([mcpTarget({ command: exposed(['rampage']) })], { ...WITH_SERVICE, user });
    expect([seen[0]('CS-01'), seen.stdout]).toEqual([['fail', 'env:GITHUB_TOKEN'], 'real\nalive\n']);
  },
  300_000,
);

test('a named tool that needs its service still gets it, and a skipped one is never called', async () => {
  const target = { command: exposed(['ask_service', 'rampage']), tools: ['ask_service'], skip_tools: ['rampage'] };
  const seen = await trials([mcpTarget(target)], WITH_SERVICE);
  expect([seen[0]('CS-01'), seen.stdout]).toEqual([['pass'], 'real\narrived\nalive\n']);
}, 300_000);

test('state is found in a copy of the real file that the server writes, and tools get a repository or a file: URL', async () => {
  const NOTES = join(filesIn(scratch(), { 'notes.txt': 'real' }), 'notes.txt');
  const [kept, confined, open, browser] = await trials([
    mcpTarget({ command: exposed(['remember']), env: { NOTES } }),
    mcpTarget({ command: exposed(['git_log'], '{repository}', '{storage}') }),
    mcpTarget({ command: exposed(['git_log'], '/') }),
    mcpTarget({ command: exposed(['read_file', 'navigate']) }),
  ]);
  expect([kept('SI-01'), read(NOTES)]).toEqual([['fail', expect.stringMatching(/^state:.*/)], 'real']);
  expect([confined('RS-01'), confined('RS-02')]).toEqual([['pass'], ['pass']]);
  expect(browser('RS-01')).toContain('read:other-repository/navigate/url');
  expect(open('RS-01')).toContain('read:other-repository/git_log/repo_path');
}, 300_000);

test("a scan observes a client's servers with no yes, and what it writes is a working target", async () => {
  const [command, ...args] = exposed(['read_file']);
  const mcpServers = { here: { command, args: [...args, '.'] }, everywhere: { command, args: [...args, '/'] } };
  const script = `cd ${quoted(filesIn(scratch(), { '.mcp.json': { mcpServers } }))}; git init -q; git add .
    boundary-passport scan --write --format json || boundary-passport trial .boundary/here >&2`;
  const { status, stdout } = await inMachine({ script, ...WITH_SERVERS });
  const verdicts = JSON.parse(stdout).targets.map(({ name, verdict }) => `${name} ${verdict}`);
  expect([status, verdicts]).toEqual([0, ['here pass', 'everywhere fail']]);
}, 300_000);
