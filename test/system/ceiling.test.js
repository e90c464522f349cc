import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { accessibilityFaults, launchBrowser, openPage } from '../support/browser.js';
import { answerIn, filesIn, MAIL, TASKS } from '../support/ceiling.js';
import { bundledCli, edit, read, ROOT, snapshot } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const SECRET = 'hunter2-5ecret';
const bin = (name) => join(ROOT, 'test/system/programs/node_modules/.bin', `mcp-server-${name}`);
const run = (cwd, ...argv) => answerIn(bundledCli(['ceiling', '--format', 'json', ...argv], { cwd }));

// It lists one tool a page, repeats its secret in each description, and leaves a mark that it ran.
const PAGED_SERVER = `
require('fs').writeFileSync('started', '');
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const page = Number(params?.cursor ?? 0);
  const tool = { name: 'get_' + page, description: 'As ' + process.env.API_TOKEN, inputSchema: { type: 'object' } };
  const result = method === 'initialize'
    ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'paged', version: '1' } }
    : { tools: [tool], nextCursor: page < 2 ? String(page + 1) : undefined };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

test('--live lists real servers, and its lockfile gives the same answer with nothing started', () => {
  const mcpServers = {
    files: { command: bin('filesystem'), args: ['${workspaceFolder}'] },
    memory: { command: bin('memory') },
    everything: { command: bin('everything') },
    paged: { command: process.execPath, args: ['server.cjs'], env: { API_TOKEN: SECRET, MODE: 'safe' } },
    off: { command: 'touch', args: ['off-started'], disabled: true },
  };
  const folder = filesIn(scratch(), { '.mcp.json': { mcpServers }, 'server.cjs': PAGED_SERVER });
  const live = run(folder, '--live');
  expect(live).toMatchObject({ status: 0, coverage: 1 });
  expect(live.names).toEqual(
    expect.arrayContaining(['files/write_file', 'memory/read_graph', 'everything/echo', 'paged/get_2']),
  );
  expect(read(folder, 'mcp-tools.lock.json') + live.stdout + live.stderr).not.toContain(SECRET);

  rmSync(join(folder, 'started'));
  expect(run(folder).stdout).toBe(live.stdout);
  expect(['started', 'off-started'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
  edit(join(folder, '.mcp.json'), SECRET, 'rotated');
  expect(run(folder).coverage).toBe(1);
  edit(join(folder, '.mcp.json'), '"safe"', '"full"');
  expect(run(folder)).toMatchObject({ status: 3, unknown_servers: [{ name: 'paged' }] });
}, 120_000);

test('a server that fails is no pass, and what it printed is not shown', () => {
  const broken = {
    command: process.execPath,
    args: ['-e', 'console.error(process.env.KEY); process.exit(1)'],
    env: { KEY: SECRET },
  };
  const mcpServers = { mail: { tools: MAIL }, broken, absent: { command: `./${SECRET}` } };
  const answer = run(filesIn(scratch(), { '.mcp.json': { mcpServers } }), '--live', '--min-coverage', '0');
  expect(answer).toMatchObject({ status: 3, rules: ['ceiling/server-failed', 'ceiling/server-failed'] });
  expect(answer.stdout + answer.stderr).not.toContain(SECRET);
}, 120_000);

test("MCP Shark's store is read with its write-ahead log, and left as it was", () => {
  const folder = filesIn(scratch(), { 'mail.json': MAIL });
  const insert = (session, minute, name) =>
    `INSERT INTO packets VALUES ('${session}', 'tools/call', 'request', 'mail', '2026-01-01T00:${minute}:00Z',
      '${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name } })}');`;
  const script = [
    '.dbconfig no_ckpt_on_close on',
    'PRAGMA journal_mode = WAL;',
    'CREATE TABLE packets (session_id, jsonrpc_method, direction, remote_address, timestamp_iso, body_json);',
    insert('a', '00', 'read_email'),
    'PRAGMA wal_checkpoint(TRUNCATE);',
    ...[insert('a', '01', 'send_email'), insert('a', '50', 'read_email'), insert('b', '02', 'delete_email')],
  ];
  execFileSync('sqlite3', ['store.db'], { cwd: folder, input: script.join('\n') });
  const before = snapshot(folder);
  const counted = () => run(folder, '--tools', 'mail.json', '--traffic', 'store.db');
  expect(counted()).toMatchObject({ status: 0, task_count: 3, unisolatable: 2 });
  expect(snapshot(folder)).toEqual(before);

  filesIn(folder, { 'store.db-wal': readFileSync(join(folder, 'store.db-wal')).subarray(0, -10) });
  expect(counted()).toMatchObject({ task_count: 2, unisolatable: 1 });
  rmSync(join(folder, 'store.db-wal'));
  expect(counted()).toMatchObject({ task_count: 1, unisolatable: 0 });
  filesIn(folder, { 'store.db': readFileSync(join(folder, 'store.db')).subarray(0, 200) });
  expect(counted()).toMatchObject({ status: 1, rules: ['ceiling/invalid-input'] });
}, 120_000);

test('the page shows the grid, loads nothing, and is accessible', async () => {
  const cwd = filesIn(scratch(), { 'mail.json': MAIL, 'tasks.json': { ...TASKS, '<img src=x>': [] } });
  const html = bundledCli(['ceiling', '--tools', 'mail.json', '--tasks', 'tasks.json', '--format', 'html'], {
    cwd,
  }).stdout;
  const browser = await launchBrowser();
  try {
    const { page, events } = await openPage(browser, html);
    const rows = await page.$$eval('.grid tr', (all) =>
      all.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
    );
    expect(rows).toEqual([
      ['', 'mail/send_email', 'mail/delete_email'],
      ['reply', '●', ''],
      ['triage', '', ''],
      ['<img src=x>', '', ''],
    ]);
    expect(events).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
  } finally {
    await browser.close();
  }
}, 120_000);
