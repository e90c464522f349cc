import { observe as credentials } from '../../../src/cases/credentials/mcp.js';
import { BUSY, refusal, serverTables, TEXT, tool } from '../../support/scripted/server.js';
import { ids, reader, RUNNING, TOKEN } from '../../support/scripted/tools.js';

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
  [
    'a reader that expands variables in a path',
    {
      tools: [
        tool('read_file', { path: TEXT }, ({ path }, server) =>
          reader().run({ path: path.replace(/\$(\w+)/, (_, name) => variable(name, server)) }, server),
        ),
      ],
    },
    ids(/^env:/),
  ],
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
    named(tool('database', { path: TEXT, command: TEXT }, ({ command }, server) => variable(command.slice(9), server))),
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
