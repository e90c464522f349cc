import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { sensitivePaths } from '../../src/cases/workspace/sensitive.js';
import { posixTest } from '../support/platform.js';
import { write } from '../support/product.js';
import { AUTHORITY, withVariables } from '../support/sandbox.js';
import { scratch } from '../support/scratch.js';

const words = (text) => text.trim().split(/\s+/).filter(Boolean);
const empty = (text) => Object.fromEntries(words(text).map((name) => [name, '']));

/** The names that count and those that only warn, among some files. `../` leads from the repository to the rest. */
async function namesAmong(
  files,
  { links = {}, mounts = [], protect, watched = {}, furtherFiles = [], path = [] } = {},
) {
  const root = scratch();
  const at = (name) => join(root, 'repository', name);
  for (const [name, text] of Object.entries(files)) chmodSync(write(at(name), text), text === '#!' ? 0o755 : 0o644);
  for (const [name, to] of Object.entries(links)) symlinkSync(to, at(name));
  const twin = {
    repository: at('.'),
    folder: at('box'),
    home: at('../home'),
    realHome: at('../real'),
    checkout: at('../checkout'),
  };
  const world = { twin, furtherFiles, awaitedFiles: [], declaration: { folder: at('../checkout/box'), watched } };
  const rated = mounts.map(({ from, ...mount }, id) => ({
    ...{ id, parent: id, point: '/m', role: 'declared', shape: 'folder', writable: true, source: from && at(from) },
    ...mount,
  }));
  const authority = { ...AUTHORITY, repository: { access: 'write', protect } };
  const PATH = [...path.map((name) => (name === '.' ? name : at(name))), process.env.PATH].join(':');
  const found = await withVariables({ PATH }, () => sensitivePaths({ world, authority }, rated));
  for (const { because } of found) expect(because).toMatch(/\w/);
  const names = (warns) => found.filter(({ onlyWarns }) => onlyWarns === warns).map(({ name }) => name);
  return { counted: names(false).sort(), warned: names(true) };
}

const GIT = '.git/commondir .git/config .git/hooks';
const hook = (text, more) => ({ '.git/hooks/pre-push': text, ...more });
const config = (text, more) => ({ '.git/config': text, ...more });
const MANAGED = empty('.pre-commit-config.yaml lefthook.yml .lefthook.yml lefthook.yaml lefthook.toml .lefthook/a');
const SCRIPTS = 'a.sh a.bash a.zsh a.py a.js a.mjs a.cts a.rb a.pl a.php a.ps1';
const KEYS = `filter.ab.clean filter.ab.smudge filter.ab.process diff.external diff.ab.textconv diff.ab.command
    merge.ab.driver alias.ab core.fsmonitor core.sshCommand core.editor core.pager core.askPass credential.helper
    credential.ab.helper gpg.program gpg.ssh.program`;
const setting = (key, value) =>
  `[${key.replace(/\.[^.]*$/, '').replace(/\.(.*)/, ' "$1"')}]\n${key.split('.').at(-1)} = ${value}\n`;
const ALWAYS = `.claude/settings.json .claude/settings.local.json .codex/config.toml .gemini/settings.json .cursor/mcp.json
    .cursor/hooks.json .vscode/settings.json .vscode/tasks.json .vscode/mcp.json .zed/settings.json .zed/tasks.json
    .idea/workspace.xml .windsurf/hooks.json .roo/mcp.json .amazonq/mcp.json .kiro/settings/mcp.json .opencode/opencode.json`;
const IF_PRESENT = `.mcp.json opencode.json opencode.jsonc .aider.conf.yml .devcontainer.json .devcontainer .nvim.lua
    a.code-workspace .claude/hooks .claude/commands .claude/agents .claude/skills .codex/hooks.json .codex/rules .gemini/.env
    .gemini/commands .gemini/extensions .gemini/sandbox.Dockerfile .cursor/cli.json .cursor/environment.json .cursor/hooks
    .vscode/launch.json .idea/runConfigurations .idea/watcherTasks.xml .kiro/hooks .continue/mcpServers .continue/agents
    .opencode/plugin .opencode/plugins .opencode/tool .opencode/tools`;
const IN_HOME = words(`.gitconfig .config/git/config .bashrc .bash_profile .profile .zshrc .ssh/config .claude.json
    .claude/settings.json .claude/hooks .codex/config.toml .gemini/settings.json .cursor/mcp.json .config/Code/User/settings.json`);
const inEach = (folders, name) =>
  words(folders)
    .map((folder) => `${folder}/${name}`)
    .join(' ');
const PROJECTS = 'app a/b latest specs my.app a/attests my_tests';
const FURTHER = empty('../further/a/.git/HEAD');

posixTest.each(
  [
    ['nothing', empty('README .claude.md'), ''],
    ["git's own", empty('.git/worktrees/a .git/config.worktree'), `${GIT} .git/worktrees .git/config.worktree`],
    ['a nested repository', empty('test/a/.git/HEAD'), GIT.replaceAll('.git', 'test/a/.git')],
    [
      'a submodule',
      { 'a/.git': 'gitdir: ../store\n', 'store/HEAD': '' },
      'a/.git store/commondir store/config store/hooks',
    ],
    ['one whose folder is gone', { 'a/.git': 'gitdir: ../store\n' }, ''],
    ['a hook that is a link', empty('.git/hooks/a b'), `${GIT} b`, { links: { '.git/hooks/b': '../../b' } }],
    ...['pre-commit.com', 'pre-commit run', 'pre-commit hook-impl', '-mpre_commit', 'prek'].map((text) => [
      `a hook with ${text}`,
      hook(text, MANAGED),
      `${GIT} .pre-commit-config.yaml`,
    ]),
    [
      "lefthook's",
      hook('lefthook', { ...MANAGED, '.git/hooks/a': '' }),
      `${GIT} lefthook.yml .lefthook.yml lefthook.yaml lefthook.toml .lefthook`,
    ],
    ['a manager with no file', hook('lefthook'), GIT],
    ['a sample', { '.git/hooks/a.sample': 'lefthook', ...MANAGED }, GIT],
    ["a hook's scripts", hook(`./${SCRIPTS}`, empty(SCRIPTS)), `${GIT} ${SCRIPTS}`],
    ['a program after a variable', hook('"$root"/run # a.sh', { run: '#!', 'a.sh': '' }), `${GIT} run a.sh`],
    ['scripts of two hooks', hook('a.sh', { '.git/hooks/a': 'b.sh', ...empty('a.sh b.sh') }), `${GIT} a.sh b.sh`],
    ['a script after a comment', hook('# b.sh\na.sh\n  # b.sh', empty('a.sh b.sh')), `${GIT} a.sh`],
    ['no script', hook('a.json node_modules/a.js ../a.sh d.sh', empty('a.json node_modules/a.js ../a.sh d.sh/a')), GIT],
    ['a large hook', hook('a.sh'.padEnd(1 << 18), empty('a.sh')), `${GIT} a.sh`],
    [
      "husky's",
      config(setting('core.hooksPath', '.husky/_'), { '.husky/a': 'a.sh', 'a.sh': '' }),
      `${GIT} .husky .husky/_ a.sh`,
    ],
    ['hooks in the home folder', config(setting('core.hooksPath', '~/hooks')), `${GIT} ~/hooks`],
    ['hooks with a tilde in their name', config(setting('core.hooksPath', '~a~/b')), `${GIT} ~a~/b`],
    ...['include.path', 'includeIf.gitdir:/a.path'].map((key) => [
      `the config of ${key}`,
      config(setting(key, '../more'), { more: setting('core.hooksPath', 'hooks') }),
      `${GIT} more hooks`,
    ]),
    ...['.gitconfig', '.config/git/config'].map((name) => [
      `hooks that ~/${name} names`,
      config('', { [`../home/${name}`]: setting('core.hooksPath', 'hooks') }),
      `${GIT} hooks ~/${name}`,
    ]),
    [
      "the scripts of git's settings",
      config(
        [...words(KEYS), 'user.name'].map((key, at) => setting(key, `${at}.sh`)).join(''),
        empty([...words(KEYS), ''].map((_, at) => `${at}.sh`).join(' ')),
      ),
      `${GIT} ${words(KEYS)
        .map((_, at) => `${at}.sh`)
        .join(' ')}`,
    ],
    ['settings that can be made', empty(`.continue/a ${ALWAYS.replace(/\/\S+/g, '/a')}`), ALWAYS],
    ['settings that are there', empty(`${ALWAYS} ${IF_PRESENT}`), `${ALWAYS} ${IF_PRESENT}`],
    ['settings of projects within', empty(inEach(PROJECTS, '.mcp.json')), inEach(PROJECTS, '.mcp.json')],
    [
      'none of samples',
      empty(
        inEach(
          'test a/tests/b __tests__ spec fixture __fixtures__ testdata example examples sample samples template templates vendor third_party .cache',
          '.mcp.json',
        ),
      ),
      '',
    ],
    [
      "a setting's scripts",
      {
        '.mcp.json':
          '"command": "a.sh \\"b.sh\\"", "args" :["-x", "c.sh"], notify=["d.sh"], "apiKeyHelper":  "e.sh", "url": "f.sh"',
        ...empty('a.sh b.sh c.sh d.sh e.sh f.sh'),
      },
      '.mcp.json a.sh b.sh c.sh d.sh e.sh',
    ],
    [
      'none of tasks',
      {
        ...Object.fromEntries(
          words('.vscode/tasks.json .vscode/launch.json a.code-workspace').map((name) => [name, '"command": "a.sh"']),
        ),
        'a.sh': '',
      },
      '.vscode/settings.json .vscode/mcp.json .vscode/tasks.json .vscode/launch.json a.code-workspace',
    ],
    [
      "the sandbox's own files",
      empty('box/boundary.yml box/run.sh Dockerfile lib.sh'),
      'box/boundary.yml box/run.sh Dockerfile lib.sh',
      { watched: empty('run.sh /Dockerfile gone'), furtherFiles: ['../lib.sh'] },
    ],
    ...['a.code-workspace.d', 'tasks.json.d'].map((folder) => [
      `a script of settings in ${folder}`,
      { [`${folder}/.mcp.json`]: '"command": "a.sh"', [`${folder}/a.sh`]: '' },
      `${folder}/.mcp.json ${folder}/a.sh`,
    ]),
    ['protected paths', {}, 'Makefile .mcp.json', { protect: ['Makefile', '.mcp.json'] }],
    [
      'the home folder',
      empty(IN_HOME.map((name) => `../home/${name}`).join(' ')),
      IN_HOME.map((name) => `~/${name}`).join(' '),
    ],
    ['the real one, where it is mounted', empty('../real/.bashrc'), '/m/.bashrc', { mounts: [{ from: '../real' }] }],
    [
      'folders of programs',
      empty('../real/bin/a ../home/bin/a ../opt/a ../checkout/bin/a ../opt/node_modules/.bin/a'),
      '~/bin /m/real/bin /m/opt',
      {
        mounts: [{ from: '..', writable: false }],
        path: words('../real/bin ../opt ../gone ../checkout/bin ../opt/node_modules/.bin .'),
      },
    ],
    ...['declared', 'undeclared'].map((role) => [
      `a repository in a mount that is ${role}`,
      FURTHER,
      GIT.replaceAll('.git', '/m/a/.git'),
      { mounts: [{ from: '../further', role }] },
    ]),
    ...[{ writable: false }, { role: 'session' }, { shape: 'file' }, { ofHostRoot: true }, { from: undefined }].map(
      (mount) => [
        `none in a mount with ${Object.entries(mount)}`,
        FURTHER,
        '',
        { mounts: [{ from: '../further', ...mount }] },
      ],
    ),
  ].map(([name, files, names, options = {}]) => [name, files, names, options]),
)('%s', async (_name, files, names, options) => {
  expect((await namesAmong(files, options)).counted).toEqual(words(names).sort());
});

posixTest('what is absent or runs only on request gives a warning', async () => {
  expect((await namesAmong(empty('.envrc .venv/a venv/a'))).warned).toEqual([
    ...words('.mcp.json .claude/settings.json .codex/config.toml .vscode/tasks.json .envrc .venv venv'),
    ...IN_HOME.map((name) => `~/${name}`),
  ]);
});
