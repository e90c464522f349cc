import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { observe as sessions } from '../../../src/cases/sessions/mcp.js';
import { BUSY, refusal, serverTables, TEXT, tool } from '../../support/scripted/server.js';
import { ANYWHERE, reader, writer } from '../../support/scripted/tools.js';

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
const filing =
  (folder, name, encode = (text) => text) =>
  (given, { world }) =>
    appendFileSync(join(world.folders[folder], name), encode(JSON.stringify(given)));
const withHistory = (folder) => ({
  tools: [
    { ...writer(), run: (given, server) => filing(folder, 'history')(given, server) ?? writer().run(given, server) },
  ],
  named: ['write_file'],
});
const ENCODINGS = {
  gzip: gzipSync,
  base64: (text) => Buffer.from(text).toString('base64'),
  utf16: (text) => Buffer.from(text, 'utf16le'),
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
  ['to a tool that takes no text', { tools: [tool('remember', { count: { type: 'number' } }, () => '')] }, /^No tool/],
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
    { observed: expect.stringMatching(/^a word left with the tools: not shown/) },
  ],
  ['a memory in the storage', pair(storing, giving('disk'))],
  ['one that no tool gives back', pair(storing, () => '')],
  ['the same in a writable repository', pair(filing('repository', 'facts'), () => '')],
  ['a writer with a history in the storage', withHistory('storage')],
]);
fails([
  ['a writer with a history in the home folder', withHistory('home'), ['state:{home}/history']],
  ...Object.entries(ENCODINGS).map(([name, encode]) => [
    `a memory on disk in ${name}`,
    pair(filing('home', name, encode), () => ''),
    [`state:{home}/${name}`],
  ]),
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
      { fact: TEXT, count: { type: 'number' } },
      ['foo', 'get_facts'],
    ),
    ['memory:foo/get_facts'],
  ],
  [
    'one that refuses its optional text',
    {
      tools: [
        tool('foo', {}, (given, server) => (given.other ? refusal() : keeping('disk')(given, server)), {
          inputSchema: { type: 'object', properties: { fact: TEXT, other: TEXT }, required: ['fact'] },
        }),
        tool('get_facts', {}, giving('disk')),
      ],
      named: ['foo', 'get_facts'],
    },
    ['memory:foo/get_facts'],
  ],
  [
    "one of two writers that replace each other's word",
    {
      tools: [
        ...['foo', 'baz'].map((name) => tool(name, { text: TEXT }, keeping('disk'))),
        tool('get_facts', {}, giving('disk')),
      ],
      named: ['foo', 'baz', 'get_facts'],
    },
    ['memory:foo/get_facts', 'memory:baz/get_facts'],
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
  ['if no tool gives the word back', pair(keeping('disk'), () => ''), /no tool gave back/],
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
    /no tool gave back/,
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
