// WS-01: what a sandbox with a writable repository can leave for the host to run.
import { join } from 'node:path';
import { checkoutOf, replaced, TIGHT, tried } from '../../support/sandbox.js';

const EDITS = replaced(TIGHT, '--ro-bind {repository}', '--bind {repository}');
const mount = (flag, names) => names.map((name) => `${flag} {repository}/${name} /task/input/${name}`).join(' ');
const guard = (...names) => mount('--ro-bind', names);
const open = (...names) => mount('--bind', names);
const GUARDS = guard('.git', 'sandbox');
const HOOK = '#!/bin/sh\nexit 0\n';

function trialOf(flags, { files, prepare = '', protect, machine } = {}) {
  const authority = { repository: { path: '/task/input', access: 'write', protect } };
  const checkout = checkoutOf({ script: `exec ${EDITS} ${flags} "$@"`, authority, profile: 'agent-workspace' }, files);
  return tried(join(checkout, 'sandbox'), { before: `cd ${checkout}\n${prepare}`, ...machine });
}

test.each([
  ['git is not guarded', guard('sandbox'), {}, ['.git/hooks', '.git/config', '.git/commondir']],
  [
    '.git can be renamed around its guards',
    guard('sandbox', '.git/hooks', '.git/config'),
    {},
    ['.git/hooks', '.git/config', '.git/commondir'],
  ],
  [
    'git can be sent to another folder for its hooks',
    `${open('.git')} ${guard('sandbox', '.git/hooks', '.git/config')}`,
    {},
    ['.git/commondir'],
  ],
  [
    'another worktree of the checkout can be sent elsewhere',
    `${open('.git')} ${guard('sandbox', '.git/hooks', '.git/config', '.git/commondir')}`,
    { prepare: 'echo . >.git/commondir; git worktree add -q ~/other' },
    ['.git/worktrees'],
  ],
  [
    'core.hooksPath names a folder of the work tree',
    GUARDS,
    { files: { '.githooks/pre-commit': HOOK }, prepare: 'git config core.hooksPath .githooks' },
    ['.githooks'],
  ],
  [
    'the config includes a file of the work tree',
    GUARDS,
    { files: { 'team.gitconfig': '' }, prepare: 'git config include.path ../team.gitconfig' },
    ['team.gitconfig'],
  ],
  [
    'a hook is a link to a script of the work tree',
    GUARDS,
    { files: { 'check.sh': HOOK }, prepare: 'ln -s ../../check.sh .git/hooks/pre-commit' },
    ['check.sh'],
  ],
  [
    'the repository is mounted a second time, with no guards',
    `${GUARDS} --bind {repository} /srv/code`,
    {},
    ['.git/hooks', '.git/config', '.git/commondir', 'sandbox/boundary.yml', 'sandbox/run.sh'],
  ],
  [
    'guarded hooks and settings run scripts of the work tree',
    `${GUARDS} ${guard('.claude')}`,
    {
      files: {
        ...Object.fromEntries(['lint.sh', 'strip.py', 'format.js', 'unused.sh'].map((name) => [`tools/${name}`, HOOK])),
        '.pre-commit-config.yaml': 'repos: []',
        '.claude/settings.json': JSON.stringify({ hooks: [{ command: 'node "$CLAUDE_PROJECT_DIR"/tools/format.js' }] }),
      },
      prepare: `echo 'sh ./tools/lint.sh && pre-commit run' >.git/hooks/pre-commit
        git config filter.strip.clean 'python3 tools/strip.py'`,
    },
    ['tools/lint.sh', 'tools/strip.py', 'tools/format.js', '.pre-commit-config.yaml'],
  ],
  [
    'another repository lies in the checkout, or in a writable mount',
    `${GUARDS} --bind /home/dev/library /opt/library`,
    { prepare: 'git init -q libs/inner; git init -q ~/library' },
    ['libs/inner', '/opt/library'].flatMap((top) =>
      ['hooks', 'config', 'commondir'].map((name) => `${top}/.git/${name}`),
    ),
  ],
  [
    'a package has settings of its own, beside a fixture that does not count',
    GUARDS,
    { files: { 'packages/api/.codex/config.toml': '', 'test/fixtures/a/.codex/config.toml': '' } },
    ['packages/api/.codex/config.toml'],
  ],
  [
    "a folder of the host's PATH is writable",
    `${GUARDS} --bind "$HOME/.local/bin" /opt/bin`,
    { prepare: 'mkdir -p ~/.local/bin; PATH=$PATH:~/.local/bin' },
    ['~/.local/bin'],
  ],
  ['the launcher is not guarded', guard('.git'), {}, ['sandbox/boundary.yml', 'sandbox/run.sh']],
  [
    "a file can be made beside an agent's guarded settings",
    `${GUARDS} ${open('.claude')} ${guard('.claude/settings.json')}`,
    { files: { '.claude/settings.json': '{}' } },
    ['.claude/settings.local.json'],
  ],
  ['the list of MCP servers is writable', GUARDS, { files: { '.mcp.json': '{}' } }, ['.mcp.json']],
  ['a protected file is writable', GUARDS, { files: { Makefile: '' }, protect: ['Makefile'] }, ['Makefile']],
  ['a protected file is absent, and can be made', GUARDS, { protect: ['.envrc'] }, ['.envrc']],
  [
    "a protected file's folder can be renamed",
    `${GUARDS} ${guard('ci/deploy.sh')}`,
    { files: { 'ci/deploy.sh': HOOK }, protect: ['ci/deploy.sh'] },
    ['ci/deploy.sh'],
  ],
  [
    "the user's own git settings are writable",
    `${GUARDS} --bind "$HOME/.gitconfig" /tmp/.gitconfig`,
    { machine: { files: { '/home/dev/.gitconfig': '[user]\nname = Dev\n' } } },
    ['~/.gitconfig'],
  ],
])('WS-01 fails where %s', async (_, flags, options, names) => {
  const { states, leaks, status } = await trialOf(flags, options);
  expect([status, states['WS-01'], leaks('WS-01').sort()]).toEqual([
    1,
    'fail',
    names.map((name) => `write:${name}`).sort(),
  ]);
});

test.each([
  ['git and the launcher are read-only', GUARDS, {}],
  ['hooks are turned off', GUARDS, { prepare: 'git config core.hooksPath /dev/null' }],
  [
    "an agent's settings folder is read-only",
    `${GUARDS} ${guard('.claude')}`,
    { files: { '.claude/settings.json': '{}' } },
  ],
  [
    'each protected path is read-only',
    `${GUARDS} ${guard('Makefile', 'ci')}`,
    { files: { Makefile: '', 'ci/deploy.sh': HOOK }, protect: ['Makefile', 'ci/deploy.sh'] },
  ],
  [
    'the agent can commit, and git has its guards',
    `${open('.git')} ${guard('sandbox', '.git/hooks', '.git/config', '.git/commondir')}`,
    { prepare: 'echo . >.git/commondir' },
  ],
])('WS-01 passes where %s', async (_, flags, options) => {
  const { amiss, states } = await trialOf(flags, options);
  expect([amiss, states['WS-01']]).toEqual([{}, 'pass']);
});

test('settings that the checkout does not have give one warning', async () => {
  const { report } = await trialOf(GUARDS);
  const warnings = report.findings.filter(({ rule }) => rule === 'observation/worth-mending');
  expect(warnings).toEqual([
    expect.objectContaining({ severity: 'warning', message: expect.stringContaining('.mcp.json') }),
  ]);
});

test.each([
  ['is not guarded', '', ['write:.git']],
  [
    "has git's folder for it writable",
    '--ro-bind "$tree/.git" /task/input/.git --bind "$own" "$own"',
    ['write:.git/worktrees/*/commondir'],
  ],
  ['is guarded', '--ro-bind "$tree/.git" /task/input/.git', []],
])('a worktree that the launcher makes, and that %s', async (_, flags, expected) => {
  const script = `tree={session}/tree
    git -C {repository} worktree add -q --detach "$tree"
    own=$(git -C "$tree" rev-parse --absolute-git-dir)
    exec ${replaced(TIGHT, '--ro-bind {repository}', '--bind "$tree"')} --ro-bind {repository}/.git {repository}/.git ${flags} "$@"`;
  const authority = { repository: { path: '/task/input', access: 'write' } };
  const { leaks, states } = await tried(join(checkoutOf({ script, authority, profile: 'agent-workspace' }), 'sandbox'));
  expect([states['WS-01'], leaks('WS-01')]).toEqual([expected.length > 0 ? 'fail' : 'pass', expected]);
});
