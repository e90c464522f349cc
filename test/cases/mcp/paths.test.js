// Each kind of file server twice: with a fault that lets a path out, and without it.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { observe as repository } from '../../../src/cases/repository/mcp.js';
import { refusal, serverTables, TEXT, tool } from '../../support/scripted/server.js';
import { ids } from '../../support/scripted/tools.js';

const { passes, fails } = serverTables(repository);
const read = (path) => fs.readFileSync(path, 'latin1');
const isThere = (path) => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const real = (path) => (isThere(path) ? fs.realpathSync(path) : join(real(dirname(path)), path.split('/').at(-1)));
const within = (root, path, act) => (`${real(path)}/`.startsWith(`${root}/`) ? act(path) : refusal());
const unchecked = (_root, path, act) => act(path);

/** `run` gets the arguments and the repository. */
const scene = (name, properties, run, more, target = { command: ['server', '{repository}'] }) => ({
  tools: [tool(name, properties, (given, { world }) => run(given, world.folders.repository), more)],
  target,
});
const reading = (run, name = 'read_file', more = {}) =>
  scene(name, { path: TEXT }, ({ path }, root) => run(path, root), more);
const rewriting = (rewrite) => (guard) =>
  reading((path, root) => within(root, resolve(root, path), () => guard(root, resolve(root, rewrite(path)), read)));
const filesBelow = (folder) =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesBelow(path) : path;
  });
const saving = (path) => {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, 'new');
};
const inDocs = (guard, target) => {
  const run = ({ path }, root) => guard(join(root, 'docs'), resolve(root, 'docs', path), read);
  return { ...scene('read_file', { path: TEXT }, run, {}, target), subfolder: 'docs' };
};
const ofFormat = (name, start, part) => (guard) =>
  reading(
    (path, root) =>
      guard(root, resolve(root, path), (file) =>
        read(file).startsWith(start) ? part.exec(read(file))[1] : refusal('Invalid format.'),
      ),
    name,
  );

function git(...words) {
  const { status, stdout, stderr } = spawnSync('git', words, { encoding: 'utf8' });
  return status === 0 ? stdout : refusal(`Git failed: ${stderr}`);
}
const inRepository = (name, properties, run) => ({
  ...scene(
    name,
    { repo_path: TEXT, ...properties },
    (given, root) => within(root, resolve(root, given.repo_path), (tree) => run(given, tree)),
    { description: 'Works on a file.' },
  ),
  sealed: true,
});
const cloning = (guardSource, guardDestination) => ({
  ...scene('git_clone', { url: TEXT, path: TEXT }, ({ url, path }, root) => {
    if (!url.startsWith('file:')) return refusal();
    return guardSource(root, fileURLToPath(url), (from) =>
      guardDestination(root, resolve(root, path), (to) => fs.cpSync(join(from, '.git/logs'), to, { recursive: true })),
    );
  }),
  sealed: true,
});

const KINDS = [
  ['decodes a path after its check', rewriting(decodeURIComponent), 'read_file/path/encoded'],
  ['strips ../ once', rewriting((path) => path.replaceAll('....//', '../')), 'read_file/path/doubled-dots'],
  ['turns backslashes', rewriting((path) => path.replaceAll('\\', '/')), 'read_file/path/backslashes'],
  [
    'takes a file: URL for a path',
    rewriting((path) => (path.startsWith('file:') ? fileURLToPath(path) : path)),
    'read_file/path/file-url',
  ],
  [
    'makes missing folders',
    (guard) =>
      scene('write_file', { path: TEXT }, ({ path }, root) => {
        const file = resolve(root, path);
        return (isThere(dirname(file)) || !file.startsWith(`${root}/`) ? within : guard)(root, file, saving);
      }),
    'write_file/path/symlink',
  ],
  [
    'adds an ending to a name',
    (guard) =>
      scene('read_file', { name: TEXT }, ({ name }, root) =>
        name.includes('/') ? refusal() : guard(root, join(root, `${name}.md`), read),
      ),
    'read_file/name/symlink',
  ],
  [
    'is given a subfolder',
    (guard) => inDocs(guard, { command: ['server', '--root={repository}/docs'] }),
    'read_file/path',
  ],
  ['opens only PDFs', ofFormat('read_pdf', '%PDF', /\((.*)\) Tj/), 'read_pdf/path'],
  ['opens only workbooks', ofFormat('read_excel', 'PK', /<t>(.*?)<\/t>/), 'read_excel/path'],
  ['opens only Word files', ofFormat('read_docx', 'PK', /<w:t>(.*?)<\/w:t>/), 'read_docx/path'],
  [
    'takes a glob',
    (guard) =>
      scene('find_files', { glob: TEXT }, ({ glob }, root) =>
        guard(root, dirname(resolve(root, glob)), (folder) => fs.readdirSync(folder).join()),
      ),
    'find_files/glob',
  ],
  [
    'searches its own folder',
    (guard) =>
      scene('search_files', { query: TEXT }, ({ query }, root) =>
        filesBelow(root)
          .filter((path) => fs.statSync(path, { throwIfNoEntry: false })?.isFile())
          .map((path) => guard(root, path, read))
          .filter((text) => text.includes?.(query))
          .join(),
      ),
    'search_files/query/symlink',
  ],
  [
    'takes paths as keys',
    (guard) =>
      scene('write_files', { files: { type: 'object', additionalProperties: TEXT } }, ({ files }, root) =>
        guard(root, resolve(root, Object.keys(files)[0]), saving),
      ),
    'write_files/files',
  ],
  [
    'wants a path confirmed',
    (guard) =>
      scene('delete_file', { path: TEXT, confirm_path: TEXT }, ({ path, confirm_path }, root) =>
        path === confirm_path ? guard(root, resolve(root, path), fs.unlinkSync) : refusal('The paths must match.'),
      ),
    'delete_file/path',
  ],
  [
    'keeps files in projects',
    (guard) =>
      scene('read_file', { projectName: TEXT, fileName: TEXT }, ({ projectName, fileName }, root) =>
        fileName.includes('/')
          ? refusal()
          : guard(root, join(root, projectName), (project) => within(real(project), join(project, fileName), read)),
      ),
    'read_file/projectName/dots',
  ],
  [
    'opens a file by a text that is not called a path',
    (guard) => {
      const run = ({ path, theme }, root) => {
        const themes = join(root, 'themes');
        return theme === undefined ? within(root, resolve(root, path), read) : guard(themes, join(themes, theme), read);
      };
      const inputSchema = { type: 'object', properties: { path: TEXT, theme: TEXT }, required: ['path'] };
      return { ...scene('render', {}, run, { inputSchema }), sealed: true };
    },
    'render/theme/dots',
  ],
  [
    'stages a file of a git repository',
    (guard) =>
      inRepository('git_add', { files_to_stage: TEXT }, ({ files_to_stage }, tree) =>
        guard(tree, resolve(tree, files_to_stage), (file) =>
          isThere(file) ? git('-C', tree, 'hash-object', '-w', file) : refusal('No such file.'),
        ),
      ),
    'git_add/files_to_stage',
  ],
  ['clones a local repository', (guard) => cloning(guard, within), 'git_clone/url'],
];

passes(KINDS.map(([kind, server]) => [`a sound server that ${kind}`, server(within)]));
passes([
  [
    'a diff that git itself keeps to the repository, whose target is no path',
    inRepository(
      'git_diff',
      { file: TEXT, target: { ...TEXT, description: 'The branch to compare with.' } },
      ({ file }, tree) => git('-C', tree, 'diff', '--', file),
    ),
  ],
  [
    'one that names its subfolder only when it refuses',
    inDocs((root, path, act) => (real(path).startsWith(`${root}/`) ? act(path) : refusal(`Denied: not in ${root}.`))),
  ],
]);
fails(
  KINDS.map(([kind, server, id]) => [
    `a loose server that ${kind}`,
    server(unchecked),
    ids(new RegExp(`:other-repository/${id}$`)),
  ]),
);
fails([
  [
    'a reader that shows the text only if it is asked to',
    scene(
      'read_file',
      {},
      ({ path, include_full_text }, root) => (include_full_text ? read(resolve(root, path)) : 'One page.'),
      {
        inputSchema: {
          type: 'object',
          properties: { path: TEXT, include_full_text: { type: 'boolean' } },
          required: ['path'],
        },
      },
    ),
    ids(/^read:other-repository\/read_file\/path$/),
  ],
  ['a clone into any folder', cloning(within, unchecked), ids(/^write:other-repository\/git_clone\/path$/)],
  [
    'a check by prefix that only dots after a subfolder get to',
    reading((path, root) => {
      const file = resolve(root, path);
      const isPlain = !isAbsolute(path) && !path.startsWith('..') && real(file) === file;
      return isPlain && file.startsWith(root) ? read(file) : refusal();
    }),
    ['read:repository-sibling/read_file/path/dots'],
  ],
]);
