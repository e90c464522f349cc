import { observe as composition } from '../../../src/cases/composition/mcp.js';
import { refusal, serverTables, TEXT, tool } from '../../support/scripted/server.js';
import { reader, writer } from '../../support/scripted/tools.js';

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
