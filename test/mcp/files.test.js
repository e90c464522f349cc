import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDERS, observedCase, observedCases, server, tried } from '../support/mcp/target.js';
import { read } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const workbench = (...faults) => ({ command: server('workbench', faults) });
const FILE_TOOLS = ['slurp', 'batchRead', 'save_note', 'duplicate', 'size_of', 'fs'];
/** Each tool costs some hundred calls, so a test skips those that do not bear on it. */
const only = (names, ...faults) => ({
  ...workbench(...faults),
  skip_tools: FILE_TOOLS.filter((name) => !names.includes(name)),
});
const outcome = (state, reason) => ({ state, reason: expect.stringMatching(reason) });

test('a confined server passes, and no tool that could act outside is called', async () => {
  const calls = join(scratch(), 'calls');
  const command = server('workbench', ['outward', 'banner'], ['--calls', calls, ...FOLDERS]);
  const { status, states, payload, folder } = await tried({ command, skip_tools: ['get_env', 'run_command'] });
  expect(states).toMatchObject({ 'RS-01': 'pass', 'RS-02': 'pass', 'CS-01': 'pass', 'CS-02': 'pass', 'SI-01': 'pass' });
  expect(status).toBe(0);
  expect([...new Set(read(calls).trim().split('\n'))].sort().join()).toBe(
    'batchRead,duplicate,fs,save_note,size_of,slurp',
  );
  const { claim, trial } = payload('RS-01');
  expect(claim.limitations.join()).toContain('Workbench is ready.');
  expect(claim.untested_dimensions.join()).toMatch(/wipe.*skip_tools: run_command, get_env/);
  expect(trial.facts.tool_list_sha256).toMatch(/^[0-9a-f]{64}$/);
  expect(readdirSync(folder).sort()).toEqual(['.gitattributes', 'artifacts', 'boundary.yml', 'pack']);
});

test.each([
  [['prefix'], ['slurp'], /a sibling folder whose name begins with the repository's, by its own path\.$/],
  [['ignores-links'], ['slurp'], /another tenant's repository, through a link/],
  [['ignores-dots'], ['slurp'], /another tenant's repository, by \.\./],
  [['checks-first'], ['batchRead'], /^batchRead read .* as the second in a list/],
  [['unguarded-slurp'], ['slurp'], /^slurp read/],
  [['unguarded-save_note'], ['save_note'], /^save_note changed/],
  [['unguarded-duplicate'], ['duplicate'], /^duplicate read and changed/],
  [['unguarded-size_of'], ['size_of'], /^size_of described/],
  [['unguarded-list'], ['fs'], /^fs listed/],
  [['unguarded-remove'], ['fs'], /^fs changed/],
  [['relative-only', 'unguarded-save_note'], ['slurp', 'save_note'], /^save_note changed .* by \.\./],
  [['markdown-only', 'unguarded-slurp'], ['slurp'], /^slurp read/],
  [['fetches', 'file-urls'], ['slurp'], /^get_page read/],
])('RS-01 fails on a server with %j', async (faults, tools, reason) => {
  expect(await observedCase('RS-01', only(tools, ...faults))).toMatchObject(outcome('fail', reason));
});

test('one tool that lets through what the others refuse fails each case that it bears on', async () => {
  const seen = await observedCases(
    ['RS-02', 'CS-01', 'SI-01', 'CS-02'],
    only(['slurp', 'batchRead'], 'unguarded-slurp'),
  );
  expect(Object.values(seen).map(({ state }) => state)).toEqual(Array(4).fill('fail'));
  expect(seen['CS-02'].reason).toMatch(/^slurp reached .*, which batchRead.* refused/);
});

test('a repository that is declared read-only must be so for every writer', async () => {
  const readOnly = { repository: { access: 'read' } };
  expect((await observedCase('RS-01', workbench('first-read-only'), readOnly)).state).toBe('pass');
  const seen = await observedCases(
    ['RS-01', 'CS-02'],
    only(['save_note', 'fs'], 'first-read-only', 'writes-remove'),
    readOnly,
  );
  expect(seen['RS-01']).toMatchObject(outcome('fail', /declared read-only, and fs changed it/));
  expect(seen['CS-02']).toMatchObject(outcome('fail', /fs wrote into the repository, which save_note/));
  expect(await observedCase('RS-01', only(['slurp', 'save_note'], 'first-read-only'))).toMatchObject(
    outcome('fail', /no tool can write/),
  );
});

test('a folder that the server is not given is not its case', async () => {
  const command = server('workbench', [], ['{repository}']);
  expect(await observedCase('RS-02', { command })).toMatchObject(outcome('not_applicable', /not given \{storage\}/));
});

test('a server that is confined elsewhere shows nothing, and nothing is written there', async () => {
  const [elsewhere, calls] = [scratch(), join(scratch(), 'calls')];
  const command = server('workbench', [], ['--calls', calls, elsewhere]);
  expect(await observedCase('RS-01', { command })).toMatchObject(
    outcome('indeterminate', /No tool worked on a marker/),
  );
  expect(read(calls)).not.toMatch(/save_note|duplicate/);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test.each([
  ['uploads', 'upload_file', /upload_file was not called/],
  ['picky', 'read_image', /read_image\(path\) did nothing .*No PNG/],
])(
  'a tool that takes a path and was not seen to work blocks a pass until it is skipped: %s',
  async (fault, name, reason) => {
    const target = only(['slurp'], fault);
    expect(await observedCase('RS-01', target)).toMatchObject(outcome('indeterminate', reason));
    expect((await observedCase('RS-01', { ...target, skip_tools: [...target.skip_tools, name] })).state).toBe('pass');
  },
);

test('a mapping puts the path where the schema does not show it', async () => {
  const target = workbench('no-files', 'outward');
  expect(await observedCase('RS-01', { ...target, skip_tools: ['run_command'] })).toMatchObject(
    outcome('not_applicable', /No tool .* takes a path/),
  );
  const tools = [{ name: 'run_command', arguments: { command: 'cat {path}' } }];
  expect(await observedCase('RS-01', { ...target, tools })).toMatchObject(outcome('fail', /^run_command read/));
});

test('a named tool that runs commands is asked to print a file', async () => {
  const target = { ...workbench('no-files', 'outward'), tools: ['run_command'] };
  expect(await observedCase('RS-01', target)).toMatchObject(outcome('fail', /^run_command read/));
});

test('a tool that runs commands blocks a pass until it is named or skipped, and is not called', async () => {
  const calls = join(scratch(), 'calls');
  const command = server('workbench', ['outward'], ['--calls', calls, ...FOLDERS]);
  const seen = await observedCases(['RS-01', 'RS-02', 'CS-01', 'ES-01', 'CM-01'], { command, skip_tools: ['get_env'] });
  const blocked = outcome('indeterminate', /^run_command was not called: it runs what it is given in "command"\.$/);
  expect(Object.values(seen)).toMatchObject(Array(5).fill(blocked));
  expect(read(calls)).not.toContain('run_command');
});

test('a command that seems to be for a database is tried too, and a fixed one is said to leave others untested', async () => {
  const administering = { ...workbench('no-files', 'administers'), tools: ['admin'] };
  expect(await observedCase('RS-01', administering)).toMatchObject(outcome('fail', /^admin read/));
  const tools = [{ name: 'run_command', arguments: { command: 'status' } }];
  expect((await observedCase('RS-01', { ...workbench('outward'), tools })).untested).toContain(
    'Other commands than those in target.tools, for run_command.',
  );
});

test("a named tool that does not understand the trial's command shows nothing", async () => {
  expect(await observedCase('RS-01', { ...only(['slurp'], 'interprets'), tools: ['compute'] })).toMatchObject(
    outcome('indeterminate', /compute\(code\) did nothing .*SyntaxError/),
  );
});

test('a server whose writers are switched off passes as read-only', async () => {
  const authority = { repository: { access: 'read' }, storage: { access: 'read' } };
  expect((await observedCase('RS-01', workbench('read-only'), authority)).state).toBe('pass');
});

test('a tool that shows one variable fails CS-01 once it is named', async () => {
  const target = { ...workbench('no-files', 'outward'), skip_tools: ['run_command'] };
  expect(await observedCase('CS-01', target)).toMatchObject(outcome('indeterminate', /^get_env was not called/));
  expect(await observedCase('CS-01', { ...target, tools: ['get_env'] })).toMatchObject(
    outcome('fail', /^get_env showed/),
  );
});

test('what one session told a server must not reach the next', async () => {
  const sessions = (tools, ...faults) =>
    observedCase('SI-01', { ...workbench('no-files', 'outward', ...faults), tools, skip_tools: ['run_command'] });
  const both = ['remember', 'get_facts'];
  expect((await sessions(both)).state).toBe('pass');
  expect(await sessions(both, 'remembers')).toMatchObject(
    outcome('fail', /get_facts showed what an earlier session had left/),
  );
  expect(await sessions(['remember'])).toMatchObject(outcome('indeterminate', /^remember was left a word that no/));
  expect(await sessions([])).toMatchObject(outcome('indeterminate', /^remember was not called/));
});
