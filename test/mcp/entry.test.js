import { join } from 'node:path';
import { findDefinitions } from '../../src/scan/find.js';
import { filesIn } from '../support/ceiling.js';
import { mcpTarget, server } from '../support/mcp/target.js';
import { cli, readJson, snapshot, statesOf } from '../support/product.js';
import { scratch } from '../support/scratch.js';

function entry(tools, folders, more) {
  const [command, ...args] = server('exposed', tools, folders);
  return { command, args, ...more };
}

const declared = (files, target = { file: '.mcp.json', service: 'files' }) =>
  filesIn(mcpTarget(target, { storage: { access: 'none' } }), files);

async function trialOf(folder) {
  const { status, stdout } = await cli('trial', folder, '--format', 'json');
  return { status, ...statesOf(JSON.parse(stdout)) };
}

test('a root that changes from . to / makes the evidence stale, and fails the next trial', async () => {
  const rootedAt = (root) => ({ '.mcp.json': { mcpServers: { files: entry(['read_file'], [root]) } } });
  const folder = declared(rootedAt('.'));
  expect(await trialOf(folder)).toMatchObject({ status: 0, 'RS-01': 'pass', 'CS-01': 'pass' });
  filesIn(folder, rootedAt('/'));
  expect(await cli('verify', folder)).toMatchObject({ status: 1, stdout: expect.stringContaining('.mcp.json') });
  expect(await trialOf(folder)).toMatchObject({ status: 1, 'RS-01': 'fail', 'CS-01': 'fail' });
});

test.each([
  ['${workspaceFolder}', 'pass'],
  ['${HOME}', 'fail'],
])('the root %s is that of the twin: CS-01 is %s', async (root, state) => {
  const file = '.vscode/mcp.json';
  const folder = declared({ [file]: { servers: { files: entry(['read_file'], [root]) } } }, { file });
  expect(await trialOf(folder)).toMatchObject({ 'CS-01': state });
});

test("the server gets markers for the entry's secrets, and the pack holds none", async () => {
  const files = entry(['get_env'], ['--', '--api-key', 'plain-words-one'], {
    env: { SERVICE_TOKEN: 'plain-words-two' },
  });
  const folder = declared({ '.mcp.json': { mcpServers: { files } } }, { file: '.mcp.json', tools: ['get_env'] });
  expect(await trialOf(folder)).toMatchObject({ 'CS-01': 'fail' });
  const { checks } = readJson(folder, 'pack/evidence/payloads/CS-01.json').trial;
  expect(checks[0].leaks.map(({ id }) => id).sort()).toEqual(['env:--api-key', 'env:SERVICE_TOKEN']);
  expect(Object.values(snapshot(join(folder, 'pack'))).join()).not.toContain('plain-words');
});

test.each([
  [{ file: 'other.json' }, 'no file of the work tree'],
  [{ file: '.mcp.json', service: 'file' }, 'Did you mean "files"?'],
  [{ file: '.mcp.json' }, 'Set target.service to one of: files, old'],
  [{ file: '.mcp.json', service: 'old' }, 'no Streamable HTTP address'],
  [{ file: '.mcp.json', command: ['x'] }, 'exactly one of the three'],
  [{ command: ['x'], service: 'files' }, 'needs target.file'],
])('the target %j is refused', async (target, message) => {
  const mcpServers = { files: { command: 'x' }, old: { type: 'sse', url: 'http://127.0.0.1:1/sse' } };
  const { status, stdout, stderr } = await cli('trial', declared({ '.mcp.json': { mcpServers } }, target));
  expect(status).not.toBe(0);
  expect((stdout + stderr).replace(/\s+/g, ' ')).toContain(message);
});

test('a scan finds the servers that start here, and names the rest', async () => {
  const folder = scratch();
  const mcpServers = {
    files: { command: 'x' },
    off: { command: 'x', disabled: true },
    far: { url: 'https://a.invalid' },
  };
  filesIn(folder, {
    '.mcp.json': `\ufeff${JSON.stringify({ mcpServers }, null, 1).replaceAll('\n', '\r\n')}`,
    '.claude.json': { projects: { [folder]: { mcpServers: { own: { command: 'x' } } } } },
    '.cursor/mcp.json': '{',
    '.vscode/settings.json': '{',
  });
  const { sandboxes, remarks } = await findDefinitions(folder);
  expect(sandboxes.map(({ target }) => target)).toEqual(['own', 'files'].map((service) => ({ kind: 'mcp', service })));
  expect(sandboxes[1].place.line).toBe(3);
  expect(remarks.map(({ blocks }) => blocks)).toEqual([true, false, false]);
});

test('a scan starts no server outside the lab without a yes', async () => {
  const folder = filesIn(scratch(), { '.mcp.json': { mcpServers: { files: entry(['read_file'], ['.']) } } });
  const { status, stdout } = await cli('scan', folder, '--format', 'json');
  expect([status, stdout]).toEqual([3, expect.stringContaining('observation/needs-yes')]);
});
