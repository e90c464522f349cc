import initSqlJs from 'sql.js/dist/sql-wasm-inline.js';
import { MAIL, measured } from '../support/ceiling.js';

// Three tasks: one session is cut by a pause, and the other runs between its calls.
const CALLS = [
  ['secret-session', 0, 'read_email'],
  ['other', 10, 'delete_email'],
  ['secret-session', 20, 'send_email'],
  ['secret-session', 4000, 'read_email'],
].map(([session, second, name]) => ({ session, name, ms: Date.UTC(2026, 0, 1) + second * 1000 }));

const message = (name) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name, arguments: { key: 'secret-argument' } },
});
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const iso = (ms) => new Date(ms).toISOString();
const logged = CALLS.map(({ session, ms, name }) => ({
  session_id: session,
  timestamp: iso(ms),
  message: message(name),
}));
const attribute = (key, stringValue) => ({ key, value: { stringValue } });
const spans = CALLS.map(({ session, ms, name }) => ({
  name: `tools/call ${name}`,
  startTimeUnixNano: `${ms}000000`,
  attributes: [attribute('mcp.session.id', session)],
}));
const exported = (some) => ({ resourceSpans: [{ scopeSpans: [{ spans: [{ name: 'initialize' }, ...some] }] }] });

const fromTraffic = (traffic, ...argv) =>
  measured({ 'mail.json': MAIL, traffic }, '--tools', 'mail.json', '--traffic', 'traffic', ...argv);

test.each([
  ['log records', lines(logged)],
  ['records out of order', lines(logged.toReversed())],
  ['a JSON list', logged],
  [
    'flat messages',
    lines(CALLS.map(({ session, ms, name }) => ({ sessionId: session, ts: ms / 1000, ...message(name) }))),
  ],
  ['an OTLP document', exported(spans)],
  ['OTLP lines', lines(spans.map((span) => exported([span])))],
  [
    'spans printed one after another',
    CALLS.map(({ session, ms, name }) => {
      const span = {
        name: 'execute_tool',
        context: { trace_id: session },
        start_time: iso(ms),
        attributes: { 'gen_ai.tool.name': name },
      };
      return JSON.stringify(span, null, 4);
    }).join('\n'),
  ],
])('%s are cut by session and idle gap', async (_, traffic) => {
  const answer = await fromTraffic(traffic, '--pairs');
  expect(answer).toMatchObject({
    status: 0,
    rules: [],
    task_source: 'traffic',
    task_count: 3,
    pairs: 6,
    unisolatable: 2,
  });
  expect(answer.stdout).not.toContain('secret-');
  expect((await fromTraffic(traffic, '--idle-gap', '5000')).task_count).toBe(2);
});

test('bare messages are cut at each initialize, and a batch is read', async () => {
  const hello = { jsonrpc: '2.0', method: 'initialize' };
  const answered = { jsonrpc: '2.0', id: 1, result: { content: [message('delete_email')] } };
  const traffic = lines([
    hello,
    message('read_email'),
    answered,
    hello,
    [message('read_email'), message('send_email')],
  ]);
  expect(await fromTraffic(traffic)).toMatchObject({ task_count: 2, unisolatable: 1 });
});

test("a client's log is read past its prefix", async () => {
  const log = CALLS.map(
    ({ ms, name }) => `${iso(ms)} [mail] [info] Message from client: ${JSON.stringify(message(name))}`,
  );
  expect(await fromTraffic(['Server started', ...log].join('\n'))).toMatchObject({ task_count: 2, unisolatable: 2 });
});

test('a call that cannot be read leaves the ceiling unknown', async () => {
  const { status, ceiling, findings } = await fromTraffic(lines(logged).slice(0, -20));
  expect([status, ceiling, findings]).toMatchObject([3, null, [{ rule: 'ceiling/unreadable-traffic', line: 4 }]]);
});

test('a call of an unknown tool is left out with a warning, and traffic of nothing else is no pass', async () => {
  const stray = lines([message('Bash')]);
  expect(await fromTraffic(stray + lines(logged))).toMatchObject({
    status: 0,
    task_count: 3,
    rules: ['ceiling/unmatched-call'],
  });
  expect(await fromTraffic(stray)).toMatchObject({ status: 3, ceiling: null });
});

test('the recorded server tells namesakes apart, and without it a call counts for each', async () => {
  const run = (record) =>
    measured(
      { 'a.json': MAIL, 'b.json': MAIL, t: lines([{ ...record, ...message('send_email') }]) },
      '--tools',
      'a.json',
      'b.json',
      '--traffic',
      't',
    );
  expect((await run({ server: 'b' })).causes).toMatchObject([{ tool: 'b/send_email' }]);
  expect(await run({})).toMatchObject({ unisolatable: 2, rules: ['ceiling/unmatched-call'] });
});

describe('no call is dropped in silence', () => {
  const [read, send] = [message('read_email'), message('send_email')];
  const indented = (value) => JSON.stringify(value, null, 2);

  test.each([
    ['an indented message after a line', `${lines([read])}${indented(send)}`, 5],
    ['an indented message after a prefix', `${lines([read])}Sent: ${indented(send)}`, 5],
    ['a log whose start was cut off', lines([send, read]).slice(20), 1],
    ['a message after blank lines', `${indented(read)}\n\n\n${indented(send).slice(0, -1)}`, 14],
    [
      'a call under endless lists',
      `${lines([read])}{"data":${'['.repeat(1e5)}${lines([send]).trim()}${']'.repeat(1e5)}}`,
      2,
    ],
  ])('%s is named by its line', async (_, traffic, line) => {
    expect(await fromTraffic(traffic)).toMatchObject({
      status: 3,
      findings: [{ rule: 'ceiling/unreadable-traffic', line }],
    });
  });

  test.each([
    ['a list that opens on one line', `[${indented(send)}]`],
    ['a sentence that names the method', `Handling "tools/call" next\n${lines([send])}`],
    ['a time that is no number', lines([{ ...send, time: [{ toString: 1 }] }])],
    ['a key that is no text', lines([{ name: 'tools/call send_email', attributes: [{ key: { toString: 1 } }] }])],
  ])('%s is read', async (_, traffic) => {
    expect(await fromTraffic(traffic)).toMatchObject({ status: 0, task_count: 1, unisolatable: 1 });
  });
});

test('a store whose packets are a view without end is refused', async () => {
  const store = new (await initSqlJs()).Database();
  store.run(`CREATE VIEW packets AS WITH RECURSIVE n(rowid) AS (SELECT 1 UNION ALL SELECT rowid FROM n)
    SELECT rowid, 'ping' AS jsonrpc_method FROM n`);
  expect(await fromTraffic(Buffer.from(store.export()))).toMatchObject({ status: 1, rules: ['ceiling/invalid-input'] });
});

test('a Git LFS pointer among the traffic is not taken for a log without calls', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 7\n`;
  const files = { 'mail.json': MAIL, a: lines(logged), b: pointer };
  const answer = await measured(files, '--tools', 'mail.json', '--traffic', 'a', '--traffic', 'b');
  expect(answer).toMatchObject({ status: 3, ceiling: null, rules: ['manifest/lfs-pointer'] });
});

test('an escape does not hide a call', async () => {
  const traffic = lines([message('send_email')]).replace('tools', '\\u0074ools');
  expect(await fromTraffic(traffic)).toMatchObject({ status: 0, unisolatable: 1 });
});
