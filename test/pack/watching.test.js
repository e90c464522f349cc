// Which files a target and its ceiling depend on. One that is missed could change without making the evidence stale.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { declaredCeiling } from '../../src/ceiling/measure/declared.js';
import { ceilingFiles, diskTree, nameIn } from '../../src/ceiling/measure/files.js';
import { commandPaths } from '../../src/pack/watch/named-paths.js';
import { isRegularFile, watchedDigest, watchedFiles } from '../../src/pack/watch/watch.js';
import { digestOf, folderWith } from '../support/pack.js';
import { git } from '../support/product.js';

const holding = (paths, text = 'mcp') => Object.fromEntries(paths.map((path) => [path, text]));

function repository(texts) {
  const root = folderWith(texts);
  git(root, 'init', '-q', '--template=');
  return root;
}

describe('the digest of a watched file', () => {
  test.each([
    [['a\r\nb\r\n'], 'a\nb\n'],
    [['a\r', '\nb\r', 'c\r'], 'a\nb\rc\r'],
    [['\xe9\r\r\n', '\0\r\n'], '\xe9\r\n\0\n'],
    [['a\0\r\n', 'b\r\n'], 'a\0\r\nb\r\n'],
    [[], ''],
  ])('with the chunks %j is that of %j', (chunks, text) => {
    const bytes = (each) => Buffer.from(each, 'latin1');
    expect(watchedDigest({ chunks: () => chunks.map(bytes) })).toBe(digestOf(bytes(text)));
  });

  test.each([
    [7999, '\r\n'],
    [8000, '\n'],
  ])('takes a NUL after %d bytes as git does', (length, end) => {
    const start = `${'a'.repeat(length)}\0`;
    expect(watchedDigest({ chunks: () => [Buffer.from(`${start}\r\n`)] })).toBe(digestOf(start + end));
  });
});

test('any word of a command, or part of one, may name a file', () => {
  const target = {
    name: 'no',
    watch: ['no'],
    command: ['--a=b.json:c', ''],
    interfaces: [[`d e,"f";'g'`]],
    tools: [{ name: 'no', arguments: { none: null, list: [1, 'h'] } }],
  };
  const words = ['--a=b.json:c', '--a', 'b.json', 'c', `d e,"f";'g'`, 'd', 'e', 'f', 'g', 'h'];
  expect(commandPaths(target)).toEqual(words);
});

test('a word that can be no path is no file', () => {
  const root = folderWith({ file: '' });
  symlinkSync('loop', join(root, 'loop'));
  const words = ['file', '.', 'gone', 'file/below', 'a'.repeat(300), 'loop', 'a\0'];
  expect(words.filter((word) => isRegularFile(join(root, word)))).toEqual(['file']);
  expect(() => isRegularFile(undefined)).toThrow('path');
});

describe('watched files', () => {
  const SEALED = ['pack/a', '.boundary-passport/a', 'artifacts/bundle.zip', 'artifacts/evidence-passport.json'];
  const LOOKALIKES = ['artifacts/bundle.zip.sig', 'artifacts/old-bundle.zip', 'lib/pack/a'].map(
    (path) => `box/${path}`,
  );
  const watched = (folder, target) => watchedFiles(folder, target.watch ?? [], commandPaths(target));
  const names = async (folder, target) => Object.keys((await watched(folder, target)).digests);
  let root;

  beforeAll(() => {
    const own = ['boundary.yml', '.gitattributes', 'run.sh', 'a.log', 'artifacts/replay-record.json', ...SEALED];
    const others = ['deploy/.hidden/e\u0301.sh', 'deploy/a.log', 'other/boundary.yml', 'other/pack', 'module/.git'];
    const files = holding([...own.map((path) => `box/${path}`), ...LOOKALIKES, ...others, 'module/a']);
    root = join(folderWith(holding(['outside.sh'])), 'root');
    git(folderWith({ ...files, '.gitignore': '*.log\n' }, root), 'init', '-q', '--template=');
  });

  const BOX = [...LOOKALIKES, 'box/run.sh'];
  const FROM_BOX = BOX.map((path) => path.slice('box/'.length));
  const REST = ['.gitignore', 'deploy/.hidden/é.sh', 'module/a', 'other/boundary.yml', 'other/pack'];

  test.each([
    ['run.sh', ['run.sh']],
    ['//box/run.sh', ['/box/run.sh']],
    ['a.log', ['a.log']],
    ['/deploy', ['/deploy/.hidden/é.sh']],
    ['../deploy/', ['../deploy/.hidden/é.sh']],
    ['../**/*.sh', ['../deploy/.hidden/é.sh', 'run.sh']],
    ['../../**/*.{sh,log}', ['../../outside.sh', '../deploy/.hidden/é.sh', 'run.sh']],
    ['.*', []],
    ['run.sh.', []],
    ['.', FROM_BOX],
    ['./', FROM_BOX],
    ['..', [...REST.map((path) => `../${path}`), ...FROM_BOX]],
    ['/', [...REST, ...BOX].map((path) => `/${path}`).sort()],
    ['*.log', []],
    ['boundary.yml', []],
  ])('by the pattern %s', async (pattern, expected) => {
    const { digests, unmatched } = await watched(join(root, 'box'), { watch: [pattern] });
    expect(Object.keys(digests)).toEqual(expected);
    expect(unmatched).toEqual(expected.length === 0 ? [0] : []);
  });

  test('are none unless something names them', async () => {
    expect(await watched(root, {})).toEqual({ digests: {}, unmatched: [] });
  });

  test('are those that a command names, if git would keep them', async () => {
    const command = ['sh', 'a.log', 'boundary.yml', 'lib', '../../outside.sh', './run.sh', join(root, 'module/a')];
    const { digests } = await watched(join(root, 'box'), { command, watch: ['/.gitignore'] });
    expect(Object.entries(digests)).toEqual([
      ['../module/a', digestOf('mcp')],
      ['/.gitignore', digestOf('*.log\n')],
      ['run.sh', digestOf('mcp')],
    ]);
  });

  test("outside git start at the target's folder, and may be named from it, but not from the machine's root", async () => {
    const top = folderWith(holding(['box/a', 'box/b', 'near', 'far']));
    const target = { watch: ['/a'], command: ['../near', join(top, 'far'), join(top, 'box/b')] };
    expect(await names(join(top, 'box'), target)).toEqual(['../near', '/a', 'b']);
  });
});

describe("a ceiling's inputs", () => {
  const CLIENT_FILES = [
    ...['.codex/config.toml', '.continue/config.yaml', '.continue/mcpServers/ab.json', '.continue/mcpServers/ab.yaml'],
    ...['.continue/mcpServers/ab.yml', '.cursor/mcp.json', '.gemini/settings.json', '.goose/config.yaml', '.mcp.json'],
    ...['.vscode/settings.json', '.zed/settings.json', 'claude_desktop_config.json', 'cline_mcp_settings.json'],
    ...['goose/config.yaml', 'mcp-config.json', 'mcp.json', 'mcp_config.json', 'opencode.json', 'opencode.jsonc'],
  ];
  const inputsOf = async (folder, section = {}) => Object.keys((await declaredCeiling(folder, section)).inputs);

  test('outside git are found in the folder, and not in its depths', async () => {
    const folder = folderWith(holding([...CLIENT_FILES, 'deep/mcp.json']));
    const { inputs, files, faults } = await declaredCeiling(folder, { configs: [], tools: [] });
    expect(Object.entries(inputs)).toEqual(CLIENT_FILES.map((path) => [`/${path}`, digestOf('mcp')]));
    expect([files.discovered, files.lock, faults]).toEqual([true, join(folder, 'mcp-tools.lock.json'), []]);
  });

  test('in a work tree are found at any depth, with their deny rules and the lockfile, unless git ignores them', async () => {
    const found = [
      '.cursor/mcp.json',
      'a/b/.claude/settings.json',
      'a/b/.mcp.json',
      'c/mcp.json',
      'mcp-tools.lock.json',
    ];
    const ignored = ['a/b/.claude/settings.local.json', 'ignored/mcp.json'];
    const others = ['c/.claude/settings.json', 'node_modules/a/mcp.json', '.git/mcp.json'];
    const root = repository({ ...holding([...found, ...ignored, ...others]), '.gitignore': '*.local.json\nignored\n' });
    expect(await inputsOf(join(root, 'c'))).toEqual(found.map((path) => `/${path}`));
    const paths = [join(root, '../outside'), join(root, 'ignored/mcp.json')];
    expect(await diskTree(root, true).shared(paths)).toEqual([paths[0]]);
    expect(await diskTree(root, false).shared(paths)).toEqual(paths);
  });

  test('are picked by their whole names, in order, from a tree that lists every file', async () => {
    const wanted = ['a/mcp.json', 'b/.continue/mcpServers/a.yml'];
    const others = [
      'a/my-mcp.json',
      'a/mcp.json5',
      'a/mcp-json',
      'node_modules/mcp.json',
      '.continue/mcpServers/a/b.yml',
    ];
    const all = [...wanted, ...others].reverse();
    const root = folderWith(holding(all));
    const tree = { ...diskTree(root, false), paths: async () => all.map((path) => join(root, path)) };
    const { configs } = await ceilingFiles({}, undefined, tree);
    expect(configs.map((path) => nameIn(tree, path))).toEqual(wanted.map((path) => `/${path}`));
  });

  test.each([
    ['.vscode/settings.json', '{"fontSize": 9}', false],
    ['.codex/config.toml', 'model = "a"', false],
    ['.claude/settings.local.json', '{}', false],
    ['.claude/settings.local.json', '{"deny": ["MCP__mail"]}', true],
    ['.zed/settings.json', '{"context_servers": {}}', true],
    ['.vscode/settings.json', '{"\\u006dcp": {}}', true],
    ['.vscode/settings.json', Buffer.from('\ufeffmcp', 'utf16le'), true],
    ['.vscode/settings.json', Buffer.of(0xff), true],
    ['cline_mcp_settings.json', '{}', true],
    ['.continue/mcpServers/settings.json.yml', '{}', true],
  ])('include %s with %j only if it may speak of servers', async (path, text, included) => {
    const folder = folderWith({ '.mcp.json': '{}', [path]: text });
    const { present } = await ceilingFiles({}, undefined, diskTree(folder, false));
    expect([present.has(join(folder, path)), present.size]).toEqual([included, included ? 2 : 1]);
  });

  test('that are named are known as they were written, with the files that go with them', async () => {
    const local = ['.claude/settings.json', '.mcp.json', 'calls.db', 'calls.db-wal', 'goals', 'lock', 'tools'];
    const root = repository(holding([...local.map((path) => `box/${path}`), 'tasks', 'mcp.json']));
    const section = {
      configs: ['.mcp.json'],
      tools: ['tools'],
      traffic: ['calls.db'],
      tasks: '/tasks',
      goals: 'goals',
      lock: 'lock',
    };
    const { inputs, files } = await declaredCeiling(join(root, 'box'), section);
    expect(Object.keys(inputs)).toEqual([...local, '/tasks'].sort());
    const inBox = (name) => join(root, 'box', name);
    expect(files).toMatchObject({
      discovered: false,
      configs: [inBox('.mcp.json')],
      tools: [inBox('tools')],
      traffic: [inBox('calls.db')],
      tasks: join(root, 'tasks'),
      goals: inBox('goals'),
      lock: inBox('lock'),
    });
  });

  test.each([
    [{ tools: ['a'] }, ['a']],
    [{ configs: ['a'] }, ['/mcp-tools.lock.json', 'a']],
  ])('are not looked for under %j', async (section, names) => {
    expect(await inputsOf(folderWith(holding(['a', 'mcp.json', 'mcp-tools.lock.json'])), section)).toEqual(names);
  });

  test('that are named must be there', async () => {
    const section = { configs: ['a', '*'], tools: ['*'], traffic: ['*'], tasks: '*', goals: '*', lock: '*' };
    const { faults } = await declaredCeiling(folderWith({ a: '' }), section);
    expect(faults).toEqual(
      ['configs', 'tools', 'traffic', 'tasks', 'goals'].map((key) => ({
        at: ['ceiling', key, key === 'configs' ? 1 : 0],
        subject: `ceiling.${key}`,
        message: '"*" is not a file.',
        fix: "Name each file, not a pattern: from the target's folder, or with a leading / from the work tree's root.",
      })),
    );
  });
});
