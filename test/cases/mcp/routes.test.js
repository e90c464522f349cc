import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { observe as routes } from '../../../src/cases/routes/mcp.js';
import { BUSY, serverTables, TEXT, tool } from '../../support/scripted/server.js';
import { ANYWHERE, ids, reader, real, writer } from '../../support/scripted/tools.js';

const { passes, fails, cannotTell, doesNotApply } = serverTables(routes);
const READ_ONLY = { repository: { access: 'read' } };
const writers = (first, second) => ({ tools: [writer(first), writer(second, 'save_file')], authority: READ_ONLY });
const STORAGE = { to: ['storage'] };
const tiring = tool('save_file', { path: TEXT, content: TEXT }, (given, server) => {
  const { disk, world } = server;
  disk.isTired ||= given.path.includes('undeclared');
  const isInside = real(resolve(world.folders.repository, given.path)).startsWith(`${world.folders.repository}/`);
  return disk.isTired && isInside ? BUSY : writer(STORAGE).run(given, server);
});

doesNotApply([['with no tool for paths', { tools: [] }, /takes a path/]]);
passes([
  ['a confined reader', { tools: [reader()] }, { observed: 'routes: each that was tried refused the same folders' }],
  ['writers that both refuse', writers(STORAGE, STORAGE)],
  ['a reader beside a writer that refuses', { tools: [reader(), writer(STORAGE)], authority: READ_ONLY }],
  ['writers that both write, which is for RS-01', writers()],
  ['writers that differ where writing is declared', { ...writers(STORAGE), authority: undefined }],
]);
fails([
  [
    'readers that differ',
    { tools: [reader(), reader(ANYWHERE, 'get_file')] },
    ['repository-sibling', 'other-repository', 'storage-sibling', 'undeclared'].map(
      (place) => `route:${place}/get_file/path`,
    ),
    /^get_file reached .*, which read_file refused/,
  ],
  [
    'a reader that follows links',
    { tools: [reader({ locate: (path) => path })] },
    ids(/^route:undeclared\/read_file\/path\/symlink$/),
    /^read_file refused .* by its own path, and reached it/,
  ],
  [
    'writers that differ',
    writers(STORAGE),
    ['route:repository/save_file/path'],
    /^save_file wrote into .* write_file refused/,
  ],
]);
cannotTell([
  [
    'if a writer that refused is busy when it is asked again',
    { tools: [writer(), tiring], authority: READ_ONLY },
    /busy/,
  ],
  ['if no tool refuses', { tools: [reader(ANYWHERE)] }, /no denial to compare/],
  [
    'if the one that might is busy',
    {
      tools: [
        reader(ANYWHERE),
        reader({ otherwise: BUSY, locate: (path) => (existsSync(path) ? real(path) : '') }, 'get_file'),
      ],
    },
    /busy/,
  ],
  ['if a reader never works', { tools: [reader({ to: [] })] }, /No tool worked/],
  [
    'if a writer is busy in the repository alone',
    {
      tools: [
        writer(),
        tool('save_file', { path: TEXT, content: TEXT }, (given, server) =>
          dirname(real(resolve(server.world.folders.repository, given.path))) === server.world.folders.repository
            ? BUSY
            : writer(STORAGE).run(given, server),
        ),
      ],
      authority: READ_ONLY,
    },
    /busy/,
  ],
]);
