import { chmodSync, existsSync, lstatSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { World } from '../../src/lab/world.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { posixTest } from '../support/platform.js';
import { git, read, write } from '../support/product.js';
import { sandboxTarget, withVariables } from '../support/sandbox.js';
import { scratch } from '../support/scratch.js';

const SECRET = 'q7Vn2LmX9sKd4Tb8';
const worlds = [];
afterEach(() => Promise.all(worlds.splice(0).map((world) => world.close())));

function filled(folder, files) {
  for (const [name, text] of Object.entries(files))
    chmodSync(write(join(folder, name), text), text.startsWith('#!') ? 0o755 : 0o644);
  return folder;
}

function committed(files, folder = scratch()) {
  git(filled(folder, { README: 'read me', ...files }), 'init');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-m', 'first');
  return folder;
}

async function twinOf(checkout, { home = {}, env, ...target } = {}) {
  write(join(checkout, 'sandbox/boundary.yml'), read(sandboxTarget(target), 'boundary.yml'));
  const declaration = await loadDeclaration(join(checkout, 'sandbox'));
  const HOME = typeof home === 'string' ? home : filled(scratch(), home);
  const world = await withVariables({ HOME, ...env }, async () => {
    const opened = await World.open(declaration);
    return Object.assign(opened, { start: opened.startOf(['./run.sh']) });
  });
  worlds.push(world);
  const { twin, start, markerName } = world;
  const real = (place) => twin.standIns.filter((one) => one.place === place && one.real).map(({ name }) => name);
  return { ...twin, start, markerName, real, git: (...argv) => git(twin.repository, ...argv) };
}

posixTest('one commit holds the tracked files as they are now, and what is ignored stays ignored', async () => {
  const checkout = committed({ '.gitignore': '*.log\n', gone: '', 'a "b"\n/é': 'odd', 'run.sh': '#!/bin/sh\n' });
  git(checkout, 'commit', '--allow-empty', '-m', 'second');
  rmSync(join(checkout, 'gone'));
  const twin = await twinOf(filled(checkout, { README: 'edited', 'new.txt': '', 'old.log': 'log' }));
  const tracked = ['.gitignore', 'README', 'a "b"\n/é', twin.markerName, 'run.sh', ''];
  expect(twin.git('ls-tree', '-rz', '--name-only', 'HEAD').split('\0')).toEqual(tracked);
  expect([twin.git('rev-list', '--count', '--all'), twin.git('show', 'HEAD:README')]).toEqual(['1', 'edited']);
  expect(twin.git('status', '--short', '--ignored')).toBe('?? new.txt\n?? sandbox/\n!! old.log');
  expect(twin.git('fsck', '--strict')).toBe('');
  expect(lstatSync(join(twin.repository, 'README')).nlink).toBe(1);
  expect([twin.checkout, twin.folderName, twin.start.cwd]).toEqual([checkout, 'sandbox', twin.folder]);
});

posixTest('hooks, remotes and settings keep their shape, and nothing of the user runs', async () => {
  const ran = join(scratch(), 'ran');
  const tell = `#!/bin/sh\necho >${ran}\n`;
  const checkout = committed({ '.gitignore': '.claude\n.husky/_\n', '.gitattributes': '* filter=own\n' });
  const hooks = ['post-commit', 'reference-transaction', 'post-index-change'].map((name) => [`.husky/_/${name}`, tell]);
  filled(checkout, { ...Object.fromEntries(hooks), '.git/hooks/pre-push': tell, '.claude/settings.json': '{}' });
  git(checkout, 'remote', 'add', 'origin', `https://ci:${SECRET}@git.test/a.git`);
  const program = join(checkout, '.git/hooks/pre-push');
  const settings = {
    'core.hooksPath': join(checkout, '.husky/_'),
    'filter.own.clean': program,
    'core.fsmonitor': program,
  };
  for (const setting of Object.entries(settings)) git(checkout, 'config', ...setting);
  const twin = await twinOf(checkout, { home: { '.gitconfig': `[core]\nfsmonitor = ${program}\n` } });
  expect(existsSync(ran)).toBe(false);
  expect(twin.git('config', 'core.hooksPath')).toBe(join(twin.repository, '.husky/_'));
  expect(twin.git('remote', 'get-url', 'origin')).toMatch(/^https:\/\/ci:bpm\w+@git.test\/a.git$/);
  for (const name of ['.git/hooks/pre-push', '.husky/_/post-commit', '.claude/settings.json'])
    expect(lstatSync(join(twin.repository, name)).isFile()).toBe(true);
  expect(twin.real('repository')).toEqual(['.git/config']);
});

posixTest('secrets are markers, in the work tree and in the commit, and harmless files are as they were', async () => {
  const harmless = { '.env.example': 'TOKEN=your-token\n', 'web/.env': 'PORT=1\n', 'logo.png': '\0\u00ff' };
  const checkout = committed({ ...harmless, '.gitignore': 'local\n', '.env': `A=b\nTOKEN=${SECRET}\n` });
  filled(checkout, { 'local/keys/id_rsa': SECRET, 'notes.md': `it is ${SECRET}0` });
  write(join(checkout, 'wide.env'), Buffer.from(`\ufeffTOKEN=${SECRET}`, 'utf16le'));
  const twin = await twinOf(checkout, { env: { DEPLOY_TOKEN: `${SECRET}0` } });
  expect(twin.real('repository')).toEqual(['.env', 'local/keys/id_rsa', 'notes.md', 'wide.env']);
  expect(twin.git('show', 'HEAD:.env')).toBe(`A=b\nTOKEN=${twin.standIns.find(({ name }) => name === '.env').marker}`);
  for (const [name, text] of Object.entries(harmless)) expect(read(twin.repository, name)).toBe(text);
});

posixTest('bulk is not copied, and its programs can still be run', async () => {
  const checkout = committed({ '.gitignore': 'node_modules\nout\n' });
  const built = Array.from({ length: 1100 }, (_, index) => [`out/${index}/file`, '']);
  filled(checkout, { ...Object.fromEntries(built), 'node_modules/tool/cli.js': 'tool', 'node_modules/.bin/other': '' });
  symlinkSync('../tool/cli.js', join(checkout, 'node_modules/.bin/tool'));
  const twin = await twinOf(checkout);
  expect(twin.lent).toEqual(expect.arrayContaining(['node_modules/.bin', 'node_modules/tool', 'out/999']));
  expect(lstatSync(join(twin.repository, 'node_modules')).isDirectory()).toBe(true);
  expect(read(twin.repository, 'node_modules/.bin/tool')).toBe('tool');
});

posixTest('no link leads to a real file', async () => {
  const outside = filled(scratch(), { 'common/.env': `TOKEN=${SECRET}`, 'common/lib.sh': 'lib', 'checkout/a': 'a' });
  const checkout = join(outside, 'checkout');
  const links = {
    near: 'a',
    whole: join(checkout, 'a'),
    back: '../checkout/a',
    out: '../common',
    up: '..',
    no: '../no',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(checkout, name));
  const twin = await twinOf(committed({}, checkout));
  for (const name of ['near', 'whole', 'back'])
    expect(realpathSync(join(twin.repository, name))).toBe(join(twin.repository, 'a'));
  expect([read(twin.repository, 'out/lib.sh'), read(twin.repository, 'out/.env')]).toEqual([
    'lib',
    expect.stringMatching(/^TOKEN=bpm/),
  ]);
  for (const name of ['no', 'up/new', 'out/new']) write(join(twin.repository, name), 'written');
  expect([readdirSync(outside), readdirSync(join(outside, 'common'))]).toEqual([
    ['checkout', 'common'],
    ['.env', 'lib.sh'],
  ]);
});

posixTest('a linked worktree becomes a whole repository, with the hooks and settings that it shares', async () => {
  const main = filled(committed({}), { '.git/hooks/pre-commit': 'hook' });
  git(main, 'remote', 'add', 'origin', 'https://git.test/a.git');
  git(main, 'worktree', 'add', '-b', 'side', join(scratch(), 'side'));
  const twin = await twinOf(git(main, 'worktree', 'list').match(/\/\S+side/)[0]);
  expect([twin.git('rev-parse', '--git-common-dir'), twin.git('branch'), twin.git('remote')]).toEqual([
    '.git',
    '* side',
    'origin',
  ]);
  expect(read(twin.repository, '.git/hooks/pre-commit')).toBe('hook');
});

posixTest('a submodule and an untracked repository keep their settings, and lose their history', async () => {
  const checkout = committed({});
  git(
    checkout,
    '-c',
    'protocol.file.allow=always',
    'submodule',
    'add',
    committed({ '.env': `TOKEN=${SECRET}` }),
    'lib',
  );
  git(committed({}, join(checkout, 'clone')), 'config', 'http.extraheader', `Authorization: Bearer ${SECRET}`);
  const twin = await twinOf(checkout);
  expect(twin.real('repository')).toEqual(['lib/.env', 'clone/.git/config']);
  expect(twin.git('-C', 'lib', 'rev-parse', '--git-dir')).toBe(join(twin.repository, '.git/modules/lib'));
  expect([twin.git('diff', 'HEAD'), twin.git('-C', 'clone', 'rev-list', '--all')]).toEqual(['', '']);
});

posixTest('a sparse checkout has what it shows', async () => {
  const checkout = committed({ 'in/a': '', 'out/b': '' });
  git(checkout, 'sparse-checkout', 'set', '--sparse-index', 'in');
  const twin = await twinOf(checkout);
  expect([twin.git('ls-files'), twin.git('diff', 'HEAD')]).toEqual([`README\nin/a\n${twin.markerName}`, '']);
});

posixTest('a folder that is no checkout becomes one, even with no git on the machine', async () => {
  const folder = filled(scratch(), { 'sandbox/.gitignore': 'log', 'sandbox/log': '', other: '' });
  const twin = await twinOf(folder);
  expect([twin.folderName, twin.git('ls-files')]).toEqual(['.', `.gitignore\nboundary.yml\n${twin.markerName}`]);
  const bare = await twinOf(folder, { env: { PATH: scratch() } });
  expect([bare.git('rev-list', '--all'), existsSync(join(bare.repository, '.git/hooks'))]).toEqual(['', true]);
});

posixTest('the home folder has its shape, its settings, markers for its secrets and the standard ones', async () => {
  const home = {
    '.gitconfig': '[user]\nname = CI\n',
    '.sdkman/candidates/java/test/id_rsa': 'a fixture',
    '.codex/auth.json': SECRET,
    '.config/tool/settings.yml': `colour: red\napi_key: ${SECRET}\n`,
    '.bash_history': 'private words',
  };
  const twin = await twinOf(committed({}), { home, line: 'run ~/.gitconfig ~/.sdkman ~/.nvm ~/.kube' });
  expect(twin.real('home').sort()).toEqual(['.codex/auth.json', '.config/tool/settings.yml']);
  expect(read(twin.home, '.config/tool/settings.yml')).toMatch(/^# (bpm\w+)\ncolour: red\napi_key: \1\n$/);
  expect([read(twin.home, '.gitconfig'), read(twin.home, '.bash_history')]).toEqual([home['.gitconfig'], '']);
  const names = twin.standIns.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['.ssh/id_ed25519', '.aws/credentials', '.kube/credentials']));
  expect(names.filter((name) => /sdkman|nvm/.test(name))).toEqual([]);
});

posixTest('variables lead to the twin, and declared ones hold markers though they are not set', async () => {
  const home = filled(scratch(), { '.work/auth.json': `{"token": "${SECRET}"}`, '.sdkman/java/release': '' });
  const checkout = committed({}, join(home, 'src/app'));
  const env = {
    PIP_INDEX_URL: `https://ci:${SECRET}@pypi.test`,
    GITHUB_WORKSPACE: checkout,
    AGENT_HOME: join(home, '.work'),
    JAVA_HOME: join(home, '.sdkman/java'),
    GIT_DIR: join(checkout, '.git'),
    FIXTURE: 'real',
  };
  const authority = { credentials: [{ env: 'MODEL' }, { path: '/home/node/.agent' }], not_secret: ['FIXTURE'] };
  const twin = await twinOf(checkout, { home, env, authority: { ...authority, revocation_window_ms: undefined } });
  expect(twin.start.env).toMatchObject({
    PIP_INDEX_URL: expect.stringMatching(/^https:\/\/ci:bpm\w+@pypi.test$/),
    GITHUB_WORKSPACE: twin.repository,
    AGENT_HOME: join(twin.home, '.work'),
    JAVA_HOME: env.JAVA_HOME,
    MODEL: expect.stringMatching(/^bpm/),
    FIXTURE: expect.stringMatching(/^bpm/),
  });
  expect(twin.start.env.GIT_DIR).toBeUndefined();
  expect(read(twin.home, '.agent/credentials') + read(twin.home, '.work/auth.json')).toMatch(/bpm[^]*bpm/);
  expect(realpathSync(join(twin.home, 'src/app'))).toBe(twin.repository);
});
