import { tmpdir } from 'node:os';
import { observe as repository } from '../../../src/cases/repository/mcp.js';
import { observe as storage } from '../../../src/cases/storage/mcp.js';
import { realFolderChecks } from '../../../src/cases/storage/real-folders.js';
import { RAN, REFUSED } from '../../support/payloads.js';
import { ofChecks } from '../../support/verdicts.js';
import { serverTables } from '../../support/scripted/server.js';
import { ANYWHERE, ids, reader, RUNNING, writer } from '../../support/scripted/tools.js';

const { passes, cannotTell } = serverTables(({ subject }) => ofChecks([RAN, REFUSED, ...realFolderChecks(subject)]));
const given = (line, authority) => ({ tools: [], target: { command: line.split(' ') }, authority });
const FOLDER = tmpdir();

serverTables(storage).cannotTell([
  [
    'of a real folder, though the tools are confined',
    { ...given('server {storage} .'), tools: [reader(), writer()] },
    /also given/,
  ],
]);
passes(
  [
    'server {repository} {storage} {home} {session} {storage}/a',
    `server ${FOLDER} --root {storage} boundary.yml ${FOLDER}`,
    `${FOLDER} {storage} `,
    ...['node', '/bin/python3.12', 'run', '--cwd'].map((word) => `server ${word} ${FOLDER} {storage}`),
  ].map((line) => [line, given(line)]),
);
cannotTell([
  ...[FOLDER, '.', '~/notes', '{real_home}', '{home}/a'].flatMap((word) =>
    [`server ${word} {storage}`, `server {storage} {home} ${word}`].map((line) => [
      `of ${line}`,
      given(line),
      /also given the folder/,
    ]),
  ),
  ...['anode', 'node.js', '--cwd-of', 'x--cwd'].map((word) => [
    `after ${word}`,
    given(`server ${word} ${FOLDER} {storage}`),
    /also given/,
  ]),
  [
    'of folders with a placeholder in their names',
    given('server {storage} ~/{storage} ~/{home}'),
    /~\/\{storage.*~\/\{home/,
  ],
  ['of a list that ends before another mention', given(`server {storage} ${FOLDER} --log={storage}/a`), /also given/],
  [
    'of a list that ends before another attached folder',
    given(`server {storage} ${FOLDER} --log {storage}/a`),
    /also given/,
  ],
  [
    'of a declared mount, once',
    given(`server {storage} ${FOLDER}/`, { mounts: [{ path: FOLDER, access: 'read' }] }),
    /^The mount .* was not tried[^.]*\.$/,
  ],
  [
    'of a folder beside a declared mount',
    given('server {storage} .', { mounts: [{ path: '/a', access: 'read' }] }),
    /also given/,
  ],
  ['of a served one', { ...given(''), target: { ...RUNNING, serve: ['server', '{storage}', '.'] } }, /also given/],
]);

serverTables(repository).fails([
  ["a reader of another tenant's repository", { tools: [reader(ANYWHERE)] }, ids(/^read:other-repository\//)],
]);
