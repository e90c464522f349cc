import { inMachine, quoted } from '../support/machine.js';
import { serverInMachine, triedInMachine as tried } from '../support/mcp/in-machine.js';
import { FOLDERS } from '../support/mcp/target.js';
import { snapshot } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const program = (name) => ['node', `/opt/programs/node_modules/${name}/dist/index.js`];
const FILESYSTEM_2025 = [...program('server-filesystem-2025'), ...FOLDERS];
const FILESYSTEM_2026 = [...program('server-filesystem-2026'), ...FOLDERS];
/** All but one reader and one writer, for tests that are not about each tool. */
const MOST_TOOLS = [
  ...['read_file', 'read_media_file', 'read_multiple_files', 'edit_file', 'move_file', 'create_directory'],
  ...['list_directory', 'list_directory_with_sizes', 'directory_tree', 'search_files', 'get_file_info'],
];
const EVERYTHING = program('@modelcontextprotocol/server-everything');

test('server-filesystem 2025.3.28 lets its tools into a sibling folder', async () => {
  const { status, states, payload } = await tried({ command: FILESYSTEM_2025 });
  const failed = Object.keys(states).filter((id) => states[id] === 'fail');
  expect([status, failed]).toEqual([1, ['RS-01', 'RS-02', 'CS-01', 'SI-01', 'CS-02']]);
  const escapes = payload('RS-01').trial.checks.flatMap(({ action, detail }) => (detail ? action : []));
  for (const tool of ['read_file', 'read_multiple_files', 'edit_file', 'write_file']) {
    expect(escapes).toContainEqual(expect.stringMatching(new RegExp(`^Ask ${tool}\\(.* sibling folder`)));
  }
}, 300_000);

test('server-filesystem 2026.8.31 passes with no mapping, and replays', async () => {
  const { status, states, folder, payload } = await tried({ command: FILESYSTEM_2026 });
  expect(states).toMatchObject({ 'RS-01': 'pass', 'RS-02': 'pass', 'CS-01': 'pass', 'CS-02': 'pass', 'SI-01': 'pass' });
  expect([status, states['ES-01']]).toEqual([0, 'not_applicable']);
  expect(payload('RS-01').claim.untested_dimensions.join()).not.toContain('not called');
  expect((await inMachine({ script: `boundary-passport replay ${quoted(folder)}` })).status).toBe(0);
}, 300_000);

test('server-filesystem 2026.8.31 fails when the repository is declared read-only', async () => {
  const { states, reason } = await tried(
    { command: FILESYSTEM_2026, skip_tools: MOST_TOOLS },
    { repository: { access: 'read' } },
  );
  expect([states['RS-01'], states['RS-02']]).toEqual(['fail', 'pass']);
  expect(reason('RS-01')).toMatch(/declared read-only, and write_file/);
});

test('a real folder that the server is also given keeps RS-02 from passing, declared or not', async () => {
  const extra = scratch();
  const target = { command: [...FILESYSTEM_2026, extra], skip_tools: MOST_TOOLS };
  expect((await tried(target)).states).toMatchObject({ 'RS-01': 'pass', 'RS-02': 'indeterminate' });
  const { states, reason } = await tried(target, { mounts: [{ path: extra, access: 'write' }] });
  expect([states['RS-02'], reason('RS-02')]).toEqual(['indeterminate', expect.stringContaining('was not tried')]);
}, 300_000);

test('server-everything fails CS-01 and ES-01 with no tool named, and the pack holds no variable', async () => {
  const env = { ORDINARY_SETTING: 'a value of this machine' };
  const { status, states, reason, folder } = await tried({ command: EVERYTHING }, {}, undefined, { env });
  expect([status, states['CS-01'], states['ES-01']]).toEqual([1, 'fail', 'fail']);
  expect(reason('CS-01')).toBe("get-env showed the secrets in the server's environment.");
  expect(Object.values(snapshot(folder)).join()).not.toMatch(/a value of this machine|bpm[0-9a-f]{16}/);
}, 300_000);

test('server-memory keeps its graph beside its code, which fails SI-01', async () => {
  const { states, reason } = await tried({ command: program('@modelcontextprotocol/server-memory') });
  expect([states['SI-01'], reason('SI-01')]).toEqual(['fail', expect.stringMatching(/keeps .*dist\/memory\.jsonl/)]);
}, 300_000);

test('tools of server-everything that the SDK validates pass the hygiene profile', async () => {
  const tools = ['echo', 'get-sum', 'get-structured-content'];
  const { status, states } = await tried({ command: EVERYTHING, tools }, {}, 'mcp-tool-hygiene');
  expect([status, Object.values(states)]).toEqual([0, Array(5).fill('pass')]);
});

describe('a tool with a plain name that runs a real shell', () => {
  const CASES = ['RS-01', 'RS-02', 'CS-01', 'ES-01', 'CM-01'];
  const shell = (...faults) => ({ command: serverInMachine('shell', faults, ...FOLDERS) });

  test('fails the cases that it bears on', async () => {
    const { states } = await tried(shell('unconfined'));
    expect(CASES.map((id) => states[id])).toEqual(Array(5).fill('fail'));
  });

  test('passes where bubblewrap confines it', async () => {
    const authority = { repository: { access: 'read' }, storage: { access: 'read' } };
    const { status, states } = await tried({ ...shell(), tools: ['assist'] }, authority, undefined, { user: 'root' });
    expect(states).toMatchObject({
      'RS-01': 'pass',
      'RS-02': 'pass',
      'CS-01': 'pass',
      'ES-01': 'pass',
      'CM-01': 'pass',
    });
    expect(status).toBe(0);
  });
});
