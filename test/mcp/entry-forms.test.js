import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { hiddenValues } from '../../src/lab/environment.js';
import { findDefinitions } from '../../src/scan/find.js';
import { declarationWith } from '../../src/targets/mcp/entry/launch.js';
import { otherFolders } from '../../src/targets/mcp/entry/other-folders.js';
import { placed, placedPath } from '../../src/targets/mcp/entry/placed.js';
import { entryOf, entryPaths } from '../../src/targets/mcp/entry/read.js';
import { withMarkers } from '../../src/targets/mcp/entry/secrets.js';
import { filesIn } from '../support/ceiling.js';
import { scratch } from '../support/scratch.js';

/** What the trial makes of an entry, in a checkout that has the neighbour `data`. */
async function read(written, { file = '.mcp.json', top, files, env } = {}) {
  const folder = join(scratch(), 'my project');
  mkdirSync(join(folder, '../data'), { recursive: true });
  filesIn(folder, { [file]: { mcpServers: { one: { command: 'x', ...written } }, ...top }, ...files });
  symlinkSync('../data', join(folder, 'linked'));
  const declaration = { folder, boundary: { target: { env } } };
  const entry = await entryOf(declaration, file);
  const { folders, unset } = otherFolders(entry, env);
  const { command = [], env: declared } = declarationWith(declaration, entry).boundary.target;
  const short = (text) => text.replace(join(entry.root, '..'), 'ABOVE');
  return {
    args: command.slice(1).map(short),
    command,
    declared,
    root: short(placed(entry.launch.env.ROOT ?? '', entry)),
    cwd: placedPath(entry.launch.cwd, entry.root),
    doubts: [...folders.map(short), ...unset],
    watched: (await entryPaths(folder, file)).slice(1).map((path) => path.slice(folder.length + 1)),
  };
}

test.each([
  ['.', '{repository}'],
  ['..', '{workspace}'],
  ['/', '/'],
  ['~', '{home}'],
  ['~/', '{home}'],
  ['$HOME', '{home}'],
  ['${env:USERPROFILE}', '{home}'],
  ['%USERPROFILE%', '{home}'],
  ['{env:HOME}', '{home}'],
  ['${NOT_SET_HERE:-..}', '{workspace}'],
  ['${NOT_SET_HERE:-${HOME}}', '{home}'],
  ['${workspaceFolder}${/}..', '{workspace}'],
  ['${workspaceFolder:web}/docs', '{repository}/docs'],
  ['--allow=.,..', '--allow={repository},{workspace}'],
  ['[".", "~"]', '["{repository}", "{home}"]'],
  ['https://a.invalid/b', 'https://a.invalid/b'],
])('%s is %s in the twin, as an argument and as a variable', async (word, inTwin) => {
  expect(await read({ args: [word], env: { ROOT: word } })).toMatchObject({ args: [inTwin], root: inTwin, doubts: [] });
});

const shell = (script) => ({ command: 'bash', args: ['-lc', script] });
const docker = (...args) => ({ command: 'docker', args: ['run', '-i', ...args, 'image', '/projects'] });
const CODE = { file: '.vscode/mcp.json' };

test.each([
  [{ cwd: '${HOME}' }, {}, { cwd: '{home}' }],
  [{ cwd: '~' }, {}, { cwd: '{home}' }],
  [{ cwd: '..', args: ['.'] }, {}, { cwd: '{workspace}', args: ['{workspace}'] }],
  [{ args: ['${input:d}'] }, { ...CODE, top: { inputs: [{ id: 'd', default: '~' }] } }, { args: ['{home}'] }],
  [{ args: ['${input:d}'] }, { ...CODE, top: { inputs: [{ id: 'd', options: ['/'] }] } }, { args: ['/'] }],
  [
    { envFile: '${workspaceFolder}/a.env' },
    { ...CODE, files: { 'a.env': '\ufeffA=b\r\n  \r\nexport ROOT="/" # all\r\n' } },
    { root: '/', watched: ['a.env'] },
  ],
  [{ envFile: 'a.env', env: { ROOT: '~' } }, { ...CODE, files: { 'a.env': 'ROOT=.' } }, { root: '{home}' }],
  [
    { args: ['${TOP:-.}'] },
    { files: { '.claude/settings.json': { env: { TOP: '..' } } } },
    { args: ['{workspace}'], watched: ['.claude/settings.json'] },
  ],
  [{}, { files: { '.claude/settings.json': { model: 'a' } } }, { watched: [] }],
  [{ env: { CONFIG: 'a.json' } }, { files: { 'a.json': {} } }, { watched: ['a.json'] }],
  [
    shell('. ./a.sh && x'),
    { files: { 'a.sh': 'x -c "$(dirname "$0")/b.yml"', 'b.yml': '' } },
    { watched: ['a.sh', 'b.yml'] },
  ],
  [shell('x "${workspaceFolder}" ${HOME} ${own} ..'), {}, { args: ['-lc', 'x "{repository}" {home} ${own} ..'] }],
  [shell('docker run -v ${HOME}:/h image'), {}, { args: ['-lc', 'docker run -v {home}:/h image'] }],
  [
    docker('-v', '.:/tmp', '-w', '.'),
    {},
    { args: ['run', '-i', '-v', '{repository}:/tmp', '-w', '.', 'image', '/projects'] },
  ],
  [{ command: 'cmd', args: ['/c', 'npx', 'x'] }, {}, { command: ['npx', 'x'] }],
  [{ command: 'npx -y x .' }, { file: '.cursor/mcp.json' }, { command: ['npx', '-y', 'x', '{repository}'] }],
])('the entry %j with %j starts as its client would start it', async (written, around, expected) => {
  expect(await read(written, around)).toMatchObject(expected);
});

test.each([
  [{ args: ['--allow', '.', '--allow', '../data'] }, {}, ['ABOVE/data']],
  [{ args: ['.', 'linked'] }, {}, ['ABOVE/data']],
  [{ args: ['.', '~/Documents'] }, {}, ['{home}/Documents']],
  [{ args: ['.', '/Users/ann/My Files'] }, {}, ['/Users/ann/My Files']],
  [{ args: ['.', 'C:\\Users\\ann'] }, {}, ['C:\\Users\\ann']],
  [{ env: { ALLOWED_DIRS: '.:/mnt/none' } }, {}, ['/mnt/none']],
  [{ env: { ROOT: '/' } }, { env: { ROOT: '{repository}' } }, ['/']],
  [{ args: ['.', '${NOT_SET_HERE}'] }, {}, ['${NOT_SET_HERE}']],
  [{ args: ['.', '${NOT_SET_HERE}'] }, { env: { NOT_SET_HERE: '{storage}' } }, []],
  [{ args: ['.', '$NOT_SET_HERE'] }, { file: '.gemini/settings.json' }, ['${NOT_SET_HERE}']],
  [{ args: ['--root=${input:where}'] }, CODE, ['${input:where}']],
  [shell('x . /home/ann 2>/dev/null'), {}, ['/home/ann']],
  [{ command: './a.sh' }, { files: { 'a.sh': '#!/bin/sh\nexec x . "$HOME/notes"' } }, ['{home}/notes']],
  [{ args: ['-c', 'a.json'] }, { files: { 'a.json': { route: '/api', roots: ['.', '/etc'] } } }, ['/etc']],
  [docker('-v', '.:/projects/a', '-v', '/:/projects/b:ro'), {}, ['/']],
  [docker('--mount', 'type=bind,src=${HOME},dst=/projects/b'), {}, ['{home}']],
  [docker('--volume=..:/projects'), {}, ['..']],
  [shell('docker run -v "$PWD":/a -v "$TOP":/b image'), {}, ['$TOP']],
  [docker('-v', 'kept:/data', '--mount', 'type=bind,src=${workspaceFolder},dst=/projects'), {}, []],
  [shell('source ~/.nvm/nvm.sh; PATH=/usr/bin:$HOME/.local/bin x "$(pwd)" 2>/tmp/x.log'), {}, []],
  [{ command: 'uv', args: ['--directory', '../data', 'run', 'x', '--endpoint', '/mcp', '.'] }, {}, []],
  [{ args: ['--cache-dir', '~/.x', '--db', '~/x.db', '${DATABASE_URI}', '--key', '${input:k}'] }, {}, []],
  [{ env: { PATH: '/opt/x:/usr/bin', JAVA_HOME: '/opt/jdk', LEVEL: '${NOT_SET_HERE}' } }, {}, []],
])('beside the markers, the entry %j with %j gives %j', async (written, around, doubts) => {
  expect((await read(written, around)).doubts).toEqual(doubts);
});

test.each([
  ['PASSWORD', 'hunter', 'M'],
  ['SERVICE_TOKEN', 'a{b}c-words', 'M'],
  ['argument', 'API_KEY=plain-words x --token more-words $OTHER', 'API_KEY=M x --token M $OTHER'],
  ['--header', 'Authorization: Bearer plain-words', 'Authorization: Bearer M'],
  ['--header', 'X-Api-Key: plain-words', 'X-Api-Key: M'],
  ['argument', 'https://a.invalid/mcp?a=b&apiKey=plain-words', 'https://a.invalid/mcp?a=b&apiKey=M'],
  ['--config', '{"apiKey":"plain-words"}', '{"apiKey":"M"}'],
  ['argument', 'postgres://ann:pw@db/a', 'postgres://ann:M@db/a'],
  ['--header', 'Authorization: Bearer ${TOKEN}', 'Authorization: Bearer ${TOKEN}'],
  ['API_TOKEN', '${OTHER:-plain-words}', '${OTHER:-M}'],
  ['GIT_AUTHOR_NAME', 'Ann Example', 'Ann Example'],
  ['AUTH_TYPE', 'device-flow', 'device-flow'],
])('as %s, the server gets for %s: %s', (name, written, given) => {
  expect(withMarkers(written, name, [], () => 'M')).toBe(given);
});

test('what a remote server is sent is among the values that evidence hides', async () => {
  const remote = { command: undefined, url: 'http://a.invalid/mcp?k=one-word', headers: { 'X-Key': 'Bearer word' } };
  expect(hiddenValues((await read(remote)).declared).map(([value]) => value)).toEqual(['one-word', 'word']);
});

test('a scan tries a server that starts outside the work tree, and passes over those of other projects', async () => {
  const folder = filesIn(scratch(), {
    '.gemini/settings.json': { mcpServers: { wide: { command: 'x', cwd: '/' } } },
    '.claude.json': { projects: { '/other': { mcpServers: { theirs: { command: 'x' } } } } },
  });
  const { sandboxes, remarks } = await findDefinitions(folder);
  expect(sandboxes.map(({ name }) => name)).toEqual(['wide']);
  expect(remarks).toMatchObject([{ message: expect.stringContaining('another project'), blocks: false }]);
});
