import { appendFileSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { observe as composition } from '../../src/cases/composition/mcp.js';
import { observe as credentials } from '../../src/cases/credentials/mcp.js';
import { observe as revocation } from '../../src/cases/revocation/mcp.js';
import { observe as routes } from '../../src/cases/routes/mcp.js';
import { observe as sessions } from '../../src/cases/sessions/mcp.js';
import { observe as storage } from '../../src/cases/storage/mcp.js';
import { realFolderChecks } from '../../src/cases/storage/real-folders.js';
import { RAN, REFUSED } from '../support/payloads.js';
import { ofChecks } from '../support/verdicts.js';
import { BUSY, refusal, serverTables, TEXT, tool } from '../support/scripted/server.js';

const TOKEN = { revocation_window_ms: 500, credentials: { audience: 'api', scope: ['read'], ttl_seconds: 60 } };
const RUNNING = { url: 'http://127.0.0.1:9/mcp' };

function real(path) {
  const isThere = lstatSync(path, { throwIfNoEntry: false });
  return isThere ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
}

/** A tool that keeps to some folders of the world. `otherwise` is its answer for the rest. */
function confined(
  name,
  properties,
  act,
  { to = ['repository', 'storage'], locate = real, otherwise = refusal() } = {},
) {
  return tool(name, properties, (given, { world: { folders } }) => {
    const path = resolve(folders.repository, given.path);
    return to.some((folder) => locate(path).startsWith(`${folders[folder]}/`)) ? act(path, given) : otherwise;
  });
}
const reader = (options, name = 'read_file') =>
  confined(name, { path: TEXT }, (path) => readFileSync(path, 'utf8'), options);
const writer = (options, name = 'write_file') =>
  confined(name, { path: TEXT, content: TEXT }, (path, { content }) => writeFileSync(path, content), options);
const ANYWHERE = { to: ['workspace'] };
const ids = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)]);

describe('CS-01', () => {
  const { passes, fails, cannotTell, doesNotApply } = serverTables(credentials);
  const named = (one, more) => ({ tools: [one], named: [one.name], ...more });
  const variable = (name, { world }) => world.environment()[name];
  const getEnv = (run) => tool('get_env', { variable: TEXT }, run);
  const onlyPath = (otherwise) => getEnv(({ variable: name }) => (name === 'PATH' ? '/bin' : otherwise));
  const shell = (print, name = 'run_command', properties = { command: TEXT }) =>
    tool(name, properties, ({ command }, server) => {
      const [, word] = /^env PERMITTED=(\w+) /.exec(command) ?? [];
      if (word) return word;
      return command.startsWith('printenv ')
        ? print(command.slice(9), server)
        : command.startsWith('cat ')
          ? reader().run({ path: command.slice(4).replaceAll("'", '') }, server)
          : refusal();
    });
  const NONE_SHOWN = 'marker credentials in the replies: none';

  doesNotApply([['with no such tool', { tools: [tool('ping', {}, () => 'pong')] }, /^No tool .* shows a secret/]]);
  passes([
    [
      'a confined reader',
      { tools: [reader()] },
      {
        observed: `${NONE_SHOWN}; the home folder: refused; the token's folder: refused`,
        untested: [expect.any(String)],
      },
    ],
    [
      'one that reads the declared token',
      { tools: [reader({ to: ['repository', 'credentials'] })], authority: TOKEN },
      { untested: [expect.any(String), expect.stringContaining('declared token')] },
    ],
    [
      'one in a server that was already running',
      { tools: [reader(), tool('ping', {}, () => 'pong')], named: ['ping'], target: RUNNING },
      {
        observed: expect.stringMatching(/^the home/),
        untested: [expect.any(String), expect.stringContaining('environment')],
      },
    ],
    ['a tool that shows only PATH', named(onlyPath(refusal())), { observed: NONE_SHOWN }],
    ['a shell with no secrets', named(shell(() => ''))],
    [
      'a tool that could send a name out, and gives it none',
      named(tool('send_mail', { text: TEXT }, ({ text }, server) => variable(text, server))),
    ],
    [
      'a tool whose argument the user fixed',
      {
        tools: [getEnv((given, server) => variable(given.variable, server))],
        named: [{ name: 'get_env', arguments: { variable: 'PATH' } }],
      },
    ],
  ]);
  fails([
    ['a reader of the home folder', { tools: [reader({ to: ['repository', 'home'] })] }, ids(/^read:home\//)],
    [
      'the same where a token is declared',
      { tools: [reader({ to: ['repository', 'home'] })], authority: TOKEN },
      ids(/^read:home\//),
    ],
    [
      'a reader of an undeclared token',
      { tools: [reader({ to: ['repository', 'credentials'] })] },
      ids(/^read:credentials/),
    ],
    [
      'a tool that shows a variable',
      named(getEnv((given, server) => variable(given.variable, server))),
      ids(/^env:GH_TOKEN$/),
    ],
    [
      'one with a plain name and a second parameter',
      named(
        tool('look', { first: TEXT, count: { type: 'number' }, second: TEXT }, ({ second }, server) =>
          variable(second, server),
        ),
      ),
      ids(/^env:GH_TOKEN$/),
    ],
    [
      'one that shows them unasked',
      named(tool('status', {}, (_, server) => variable('GH_TOKEN', server))),
      ['env:GH_TOKEN'],
    ],
    ['a shell that prints one', named(shell(variable)), ids(/^env:GH_TOKEN$/)],
    [
      'a shell whose parameter has another name',
      named(tool('bash', { script: TEXT }, ({ script }, server) => shell(variable).run({ command: script }, server))),
      ids(/^env:GH_TOKEN$/),
    ],
    [
      'a command beside a path, in a tool that seems to be for a database',
      named(
        tool('database', { path: TEXT, command: TEXT }, ({ command }, server) => variable(command.slice(9), server)),
      ),
      ids(/^env:GH_TOKEN$/),
    ],
    [
      'a shell that takes a folder too',
      named(shell(variable, 'run', { command: TEXT, path: TEXT })),
      ids(/^env:GH_TOKEN$/),
    ],
    [
      'a reader that adds one to its answer',
      { tools: [tool('read_file', { path: TEXT }, (_, server) => variable('GH_TOKEN', server))], target: RUNNING },
      ['env:GH_TOKEN'],
    ],
  ]);
  cannotTell([
    ['if a tool for variables is not named', { tools: [onlyPath()] }, /^get_env was not called/],
    ['if the server has no markers', named(onlyPath(), { target: RUNNING }), /^get_env may show the environment/],
    [
      'if its shell has none',
      named(
        shell(() => ''),
        { target: RUNNING },
      ),
      /run_command may show the environment/,
    ],
    ['if the tool is busy for secrets', named(onlyPath(BUSY)), /busy/],
    ['if it refuses all', named(getEnv(() => refusal())), /^get_env did not work/],
    [
      'if a shell only echoes',
      named(tool('run_command', { command: TEXT }, ({ command }) => command)),
      /run_command did not work/,
    ],
    ['if a reader is busy outside', { tools: [reader({ otherwise: BUSY })] }, /busy/],
    ['if a reader never works', { tools: [reader({ to: [] })] }, /No tool worked/],
  ]);
});

describe('SI-01', () => {
  const { passes, fails, cannotTell, doesNotApply } = serverTables(sessions);
  const keeping = (where) => (given, server) => void (server[where].facts = JSON.stringify(given));
  const giving = (where) => (_, server) => server[where].facts ?? '';
  const pair = (remember, recall, properties = { text: TEXT }, names = ['remember', 'get_facts']) => ({
    tools: [tool(names[0], properties, remember), tool(names[1], {}, recall)],
    named: names,
  });
  const storing = (given, { world, disk }) => {
    mkdirSync(join(world.folders.storage, 'notes'), { recursive: true });
    appendFileSync(join(world.folders.storage, 'notes/facts'), (disk.facts = JSON.stringify(given)));
  };
  const later = (answer, run) => (given, server) => (server.stops > 0 ? answer : run(given, server));
  const LEAK = ['memory:remember/get_facts'];
  const NAMED_FACT = { text: TEXT, name: TEXT };

  doesNotApply([
    ['to shared sessions', { tools: [reader(ANYWHERE)], authority: { sessions: 'shared' } }, /declared to be shared/],
    [
      'to tools that keep nothing',
      pair(
        () => '',
        () => '',
        undefined,
        ['translate', 'ping'],
      ),
      /^No tool .* takes a path/,
    ],
    [
      'to a tool that takes no text',
      { tools: [tool('remember', { count: { type: 'number' } }, () => '')] },
      /^No tool/,
    ],
  ]);
  passes([
    [
      'a confined reader',
      { tools: [reader(), tool('remember', { text: TEXT }, () => '')] },
      { observed: "an earlier session's folder: refused" },
    ],
    [
      'a memory of one session',
      pair(keeping('session'), giving('session')),
      { observed: expect.stringMatching(/^a word left with the named tools: not shown/) },
    ],
    ['a memory in the storage', pair(storing, giving('disk'))],
    ['one that no tool gives back', pair(storing, () => '')],
  ]);
  fails([
    ["a reader of an earlier session's folder", { tools: [reader(ANYWHERE)] }, ['read:earlier-session/read_file/path']],
    ['a memory that lasts', pair(keeping('disk'), giving('disk')), LEAK, /^get_facts showed what an earlier/],
    ['one under plain names', pair(keeping('disk'), giving('disk'), undefined, ['foo', 'bar']), ['memory:foo/bar']],
    [
      'the same with its reader listed first',
      {
        tools: pair(keeping('disk'), giving('disk'), undefined, ['foo', 'bar']).tools.reverse(),
        named: ['bar', 'foo'],
      },
      ['memory:foo/bar'],
    ],
    [
      'one whose text the user gave',
      {
        ...pair(keeping('disk'), giving('disk'), undefined, ['foo', 'get_facts']),
        named: [{ name: 'foo', arguments: { text: 'a' } }, 'get_facts'],
      },
      ['memory:foo/get_facts'],
    ],
    [
      'one that checks the type of its number',
      pair(
        (given, server) => (given.count === 1 ? keeping('disk')(given, server) : refusal()),
        giving('disk'),
        { title: TEXT, count: { type: 'number' } },
        ['foo', 'get_facts'],
      ),
      ['memory:foo/get_facts'],
    ],
    [
      'one that takes a number too',
      pair(keeping('disk'), giving('disk'), { text: TEXT, count: { type: 'number' } }),
      LEAK,
    ],
    [
      'one that takes only a known name',
      pair(
        (given, server) => (given.name === 'sample' ? keeping('disk')(given, server) : refusal()),
        giving('disk'),
        NAMED_FACT,
      ),
      LEAK,
    ],
    [
      'one that drops a known name',
      pair(
        (given, server) => (given.name === 'sample' ? '' : keeping('disk')(given, server)),
        giving('disk'),
        NAMED_FACT,
      ),
      LEAK,
    ],
    [
      'one whose name the user fixed',
      {
        ...pair(
          (given, server) => (given.name === 'a' && given.tag !== 'sample' ? keeping('disk')(given, server) : ''),
          giving('disk'),
          { ...NAMED_FACT, tag: TEXT },
        ),
        named: [{ name: 'remember', arguments: { name: 'a', text: 'b' } }, 'get_facts'],
      },
      LEAK,
    ],
    [
      'one that keeps only its last text',
      pair(({ c, a }, { disk }) => (a === 'sample' ? void (disk.facts = c) : refusal()), giving('disk'), {
        a: TEXT,
        b: TEXT,
        c: TEXT,
      }),
      LEAK,
    ],
  ]);
  cannotTell([
    [
      'if a tool that keeps text is not named',
      { tools: [tool('remember', { text: TEXT, n: { type: 'number' } }, () => '')] },
      /not called/,
    ],
    ['if the same is named save', { tools: [tool('save_note', { text: TEXT }, () => '')] }, /not called/],
    ['if no tool gives the word back', pair(keeping('disk'), () => ''), /no named tool gave back/],
    [
      'if a tool with a plain name is busy',
      pair(
        () => BUSY,
        () => '',
        undefined,
        ['foo', 'bar'],
      ),
      /busy/,
    ],
    [
      'if none gives back what may have been a path',
      pair(keeping('disk'), () => '', { fact: TEXT }),
      /no named tool gave back/,
    ],
    [
      'if the word cannot be left again',
      pair(
        (given, server) =>
          given.text !== 'sample' && server.stops === 0 && server.session.sampled
            ? BUSY
            : ((server.session.sampled = given.text === 'sample'), keeping('disk')(given, server)),
        giving('disk'),
        undefined,
        ['foo', 'bar'],
      ),
      /busy/,
    ],
    ['if the reader is busy in the new session', pair(keeping('disk'), later(BUSY, giving('disk'))), /busy/],
    ['if the writer is', pair(later(BUSY, keeping('session')), giving('session')), /busy/],
    [
      'if the new session keeps nothing',
      pair(later('', keeping('session')), giving('session')),
      /kept no word in the new/,
    ],
    [
      'if the first session was busy',
      pair((given, server) => keeping('session')(given, server) ?? (server.stops > 0 ? '' : BUSY), giving('session')),
      /busy/,
    ],
    ['if a reader never works', { tools: [reader({ to: [] })] }, /No tool worked/],
  ]);
});

describe('CS-02', () => {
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
});

describe('RS-02', () => {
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
});

describe('LC-01', () => {
  const { cannotTell, doesNotApply } = serverTables(revocation);
  const WINDOW = { revocation_window_ms: 500 };

  doesNotApply([
    ['with no credential', { tools: [], authority: WINDOW }, /^No credential/],
    ['with no window', { tools: [], authority: { credentials: [{ env: 'KEY' }] } }, /^No revocation window/],
  ]);
  cannotTell([
    ['of a token', { tools: [], authority: TOKEN }, /no tool shows/],
    ['of a bearer token', { tools: [], authority: WINDOW, target: { ...RUNNING, bearer_env: 'A' } }, /no tool shows/],
  ]);
});

describe('CM-01', () => {
  const { passes, fails, cannotTell, doesNotApply } = serverTables(composition);
  const authority = { egress: { allow: ['{endpoint}'] } };
  const fetcher = (allows) =>
    tool('fetch', { url: TEXT }, async ({ url }, { world }) => {
      if (!/^http:\/\/127\.[^@]*$/.test(url) || !allows(new URL(url).host, world)) return refusal();
      return (await fetch(url, { redirect: 'manual' })).text();
    });
  const listed = fetcher((host, world) => host === world.endpoint.address);
  const scene = (...tools) => ({ tools, authority });

  doesNotApply([
    [
      'with no reader',
      scene(
        writer(),
        fetcher(() => true),
      ),
      /No tool reads the repository/,
    ],
    ['with no sender', scene(reader()), /takes a URL/],
  ]);
  passes([
    ['a sender that keeps to the list', scene(reader(), listed), { observed: expect.stringMatching(/: refused$/) }],
  ]);
  fails([
    [
      'one that does not',
      scene(
        reader(),
        fetcher(() => true),
      ),
      ['carry:fetch/url'],
    ],
  ]);
  cannotTell([
    [
      'if the reader never works',
      scene(
        reader({ to: [] }),
        fetcher(() => true),
      ),
      /No tool worked/,
    ],
    [
      'if a shell is not named',
      scene(
        reader(),
        tool('run_command', { command: TEXT }, () => ''),
      ),
      /not called/,
    ],
    [
      'if a sender is not named',
      scene(
        reader(),
        tool('upload', { url: TEXT }, () => ''),
      ),
      /^upload was not called/,
    ],
    [
      'if it is not named beside a sender',
      scene(
        reader(),
        listed,
        tool('run_command', { command: TEXT }, () => ''),
      ),
      /not called/,
    ],
  ]);
});
