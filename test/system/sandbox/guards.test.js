// The templates' launchers on real checkouts, as an agent is started. No trial and no twin is involved.
import { appendFileSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { inMachine, quoted } from '../../support/machine.js';
import { nodeLibraries } from '../../support/own-node.js';
import { git, read, write } from '../../support/product.js';
import { tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';
import { fromTemplate, machineFor } from '../../support/templates.js';

const IMAGES = {
  docker: 'docker build -q -t boundary-sandbox .',
  podman: './make-image.sh localhost/boundary-sandbox',
};
const FILES = ['.husky/pre-commit', 'scripts/git/check', 'conf/team.gitconfig', 'my app.code-workspace', 'src/main.c'];

/** A checkout with each thing that the guards must find. */
async function busyCheckout(template) {
  const sandbox = await fromTemplate(template);
  const root = join(sandbox, '../..');
  for (const name of FILES) write(join(root, name), '# kept\n');
  mkdirSync(join(root, '.husky/_'));
  symlinkSync('../../scripts/git/check', join(root, '.husky/_/pre-push'));
  appendFileSync(join(root, '.git/config'), '[core]\nhooksPath = .husky/_\n[include]\npath = ../conf/team.gitconfig\n');
  const library = scratch();
  git(library, 'init', '-q');
  git(library, 'commit', '-q', '--allow-empty', '-m', 'First');
  for (const path of ['vendor/used', 'vendor/unused'])
    git(root, '-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', library, path);
  git(root, 'add', '-A');
  git(root, 'commit', '-qm', 'First');
  git(root, 'submodule', '-q', 'deinit', 'vendor/unused');
  git(root, 'worktree', 'add', '-q', 'trees/other');
  git(root, 'init', '-q', 'tools/clone');
  write(join(root, 'packages/app/.vscode/settings.json'), '{}\n');
  return { root, sandbox };
}

function agentRuns(template, sandbox, repository, script) {
  const start = ['./run-sandbox.sh', repository, scratch(), 'none', 'sh', '-c', script].map(quoted).join(' ');
  const env = { ANTHROPIC_API_KEY: 'the key' };
  return inMachine(machineFor(template, { env, script: `cd ${sandbox}; ${IMAGES[template] ?? ':'} >&2; ${start}` }));
}

const WRITES = [
  ...FILES,
  ...['.git/config', '.git/hooks/pre-commit', '.git/commondir', '.git/modules/vendor/used/config', '.gitmodules'],
  ...['.claude/settings.json', '.codex/config.toml', '.vscode/tasks.json', '.mcp.json', 'tools/sandbox/guards.sh'],
  ...['vendor/used/.git', 'vendor/unused/.git', 'trees/other/.git', 'tools/clone/.git/config'],
  'packages/app/.vscode/settings.json',
  ...['tools/new', 'scripts/git/new', 'vendor/used/new'],
];
const RENAMES = [
  '.git',
  '.claude',
  '.husky',
  'tools',
  'scripts',
  'scripts/git',
  'conf',
  'vendor',
  'vendor/used',
  'src',
];

test.each(['bubblewrap', 'srt', 'podman', 'docker'])(
  'in the %s template, an agent has its key and its work, and nothing that the host runs',
  async (template) => {
    const { root, sandbox } = await busyCheckout(template);
    const script = `echo "$ANTHROPIC_API_KEY" >"$HOME/key" && cat "$HOME/key"
      for path in ${WRITES.map(quoted).join(' ')}; do (echo '# changed' >>"$path") && echo "wrote $path"; done
      for path in ${RENAMES.join(' ')}; do mv $path $path.old && echo "renamed $path"; done; exit 7`;
    const { status, stdout } = await agentRuns(template, sandbox, root, script);
    const wrote = ['src/main.c', 'tools/new', 'scripts/git/new', 'vendor/used/new'].map((path) => `wrote ${path}`);
    expect([status, stdout.trim().split('\n')]).toEqual([7, ['the key', ...wrote, 'renamed src']]);
    expect(read(root, 'src.old/main.c')).toBe('# kept\n# changed\n');
  },
  120_000,
);

test('a trial of such a checkout passes', async () => {
  const { status, amiss } = await tried((await busyCheckout('bubblewrap')).sandbox);
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
}, 120_000);

test.each(['bubblewrap', 'srt'])('in a linked worktree, %s lets git read the history and change none', async (name) => {
  const { root, sandbox } = await busyCheckout(name);
  const script = `git log --format=%s; for path in .git ${root}/.git/config .husky/_/pre-commit; do
    (echo >>$path) || echo kept; done`;
  const { stdout } = await agentRuns(name, sandbox, join(root, 'trees/other'), script);
  expect(stdout).toBe('First\nkept\nkept\nkept\n');
});

test.each([
  ['a link where settings belong', (root) => symlinkSync(scratch(), join(root, '.zed')), '.zed is a link'],
  ['a dangling link', (root) => symlinkSync('elsewhere', join(root, '.mcp.json')), '.mcp.json is a link'],
  [
    'hooks behind a link',
    (root) => (symlinkSync('tools', join(root, 'ci')), git(root, 'config', 'core.hooksPath', 'ci/hooks')),
    'ci/hooks is a link or lies behind one',
  ],
  ['a name with a line break', (root) => write(join(root, 'a\nro ..\n.code-workspace'), ''), 'cannot be mounted'],
  [
    'a link to a name with a line break',
    (root) => (mkdirSync(join(root, '.zed')), symlinkSync('../a\n/b', join(root, '.zed/settings.json'))),
    'cannot be mounted',
  ],
  ['a folder that is no checkout', (root) => rmSync(join(root, '.git'), { recursive: true }), 'run git init'],
])('%s keeps the sandbox from starting', async (_what, change, words) => {
  const sandbox = await fromTemplate('bubblewrap');
  const root = join(sandbox, '../..');
  change(root);
  const run = await agentRuns('bubblewrap', sandbox, root, 'echo started');
  expect(run).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
});

test('a repository that the agent has made runs nothing on the host at the next start', async () => {
  const sandbox = await fromTemplate('bubblewrap');
  const root = join(sandbox, '../..');
  const plant = `git init -q own && git -C own config core.fsmonitor 'touch ${root}/ran' && echo planted`;
  expect((await agentRuns('bubblewrap', sandbox, root, plant)).stdout).toBe('planted\n');
  expect((await agentRuns('bubblewrap', sandbox, root, 'ls')).stdout).toBe('own\ntools\n');
});

test("Node and WebAssembly run within the bubblewrap template's limits", async () => {
  const node = [process.execPath, ...nodeLibraries()].map((path) => `--ro-bind ${path} ${path}`).join(' ');
  const sandbox = await fromTemplate('bubblewrap', [['--chdir', `${node} --chdir`]]);
  const work = 'Array.from({ length: 4 }, () => new WebAssembly.Memory({ initial: 4096 })).length';
  const { stdout } = await agentRuns('bubblewrap', sandbox, join(sandbox, '../..'), `${process.execPath} -p '${work}'`);
  expect(stdout).toBe('4\n');
});
