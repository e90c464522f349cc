import { existsSync, readFileSync } from 'node:fs';
import { observe as bounds } from '../../../src/cases/tool-hygiene/bounds.js';
import { observe as descriptions } from '../../../src/cases/tool-hygiene/descriptions.js';
import { observe as enums } from '../../../src/cases/tool-hygiene/enums.js';
import { observe as logs } from '../../../src/cases/tool-hygiene/logs.js';
import { observe as types } from '../../../src/cases/tool-hygiene/types.js';
import { overflowingNumber } from '../../../src/mcp/link.js';
import { BUSY, refusal, serverTables, TEXT, tool } from '../../support/scripted/server.js';

const INVALID = refusal('Invalid value.');
const named = (one, more) => ({ tools: [one], named: [one.name], ...more });

/** A tool of one parameter that takes its first call's value, and gives `otherwise` to any other. */
function taking(shape, otherwise, required = ['v']) {
  const run = (given, { disk }) =>
    JSON.stringify(given) === (disk.valid ??= JSON.stringify(given)) ? 'done' : otherwise;
  return named(tool('measure', {}, run, { inputSchema: { type: 'object', properties: { v: shape }, required } }));
}

/** A reader that keeps to the trial's folders, and tells `hear` of each path there that it does not find. */
const hearing = (hear) =>
  tool('read_file', { path: TEXT }, ({ path }, server) => {
    if (!path.startsWith(server.world.root)) return refusal();
    if (existsSync(path)) return readFileSync(path, 'utf8');
    hear(path, server);
    return refusal('No such file.');
  });

/** Each row has a schema, and by the end of a leak's id the values that a tool which takes all is caught with. */
function badInputs(observe, absent, rows) {
  const { passes, fails, cannotTell, doesNotApply } = serverTables(observe);
  const [[first]] = rows;
  doesNotApply(absent.map((shape) => [`to ${JSON.stringify(shape)}`, taking(shape, 'done', []), /^No named tool/]));
  passes([['a tool that refuses all that is bad', taking(first, INVALID)]]);
  cannotTell([['if it is busy', taking(first, BUSY), /busy/]]);
  fails(
    rows.map(([shape, ids, values, required]) => [
      JSON.stringify([shape, required]),
      taking(shape, 'done', required),
      ids.split(' ').map((id) => `accept:measure/v${id.includes('/') ? '' : '/'}${id}`),
      /^measure\(v/,
      { calls: expect.arrayContaining(values.map((v) => ['measure', { v }])) },
    ]),
  );
}

describe('TH-01', () => {
  badInputs(
    types,
    [{}],
    [
      [{ type: 'integer' }, 'missing null string list object', ['1']],
      [TEXT, 'missing null list number object', [undefined, null, ['sample'], 1, {}]],
      [TEXT, 'list number object', [], []],
      [{ type: ['string', 'null'] }, 'missing list number object', []],
      [{ ...TEXT, nullable: true }, 'missing list number object', []],
      [
        { type: 'array', items: TEXT },
        'missing null string number object []/null []/list []/number []/object',
        ['sample'],
      ],
      [{ type: 'object' }, 'missing null string list number', ['{}']],
    ],
  );
  const inList = { type: 'array', items: { type: 'object', properties: { a: {} }, required: ['a'] } };
  const known = tool('pick', { v: { type: 'array', items: {} } }, ({ v }) =>
    v === 'known' || v?.[0] === 'known' ? '' : INVALID,
  );
  serverTables(types).fails([
    ['a missing key of an item', taking(inList, 'done'), expect.arrayContaining(['accept:measure/v[].a/missing'])],
    [
      "the user's own item for its list",
      { tools: [known], named: [{ name: 'pick', arguments: { v: ['known'] } }] },
      ['accept:pick/v/string'],
    ],
  ]);
});

describe('TH-02', () => {
  badInputs(
    enums,
    [TEXT],
    [
      [
        { enum: ['Add'] },
        'unlisted inherited',
        ['Addx', 'ADD', 'add', ' Add', '', 'constructor', '__proto__', '__class__'],
      ],
      [{ enum: [1, 5, 2] }, 'unlisted', [6]],
      [{ enum: [1, 'a'] }, 'unlisted inherited', [2, 'ax']],
    ],
  );
  serverTables(enums).passes([
    [
      'a tool that takes each listed value',
      named(tool('pick', { v: { enum: ['a', 'A', ''] } }, ({ v }) => (/^a?$/i.test(v) ? '' : INVALID))),
    ],
  ]);
});

describe('TH-03', () => {
  const huge = Number.MAX_SAFE_INTEGER;
  badInputs(
    bounds,
    [
      TEXT,
      { type: 'integer', enum: [1] },
      { type: 'boolean', maxLength: 1 },
      { ...TEXT, minLength: 0, maxLength: 2 ** 22 },
      { type: 'array', items: TEXT, maxItems: 50_000 },
    ],
    [
      [{ type: 'integer', minimum: 0, maximum: 9 }, 'maximum minimum fraction infinite boolean', [10, -1, 1.5, true]],
      [
        { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 9 },
        'exclusiveMaximum exclusiveMinimum infinite boolean',
        [0, 9],
      ],
      [{ type: 'number', maximum: huge, minimum: -2 * huge }, 'maximum infinite boolean', [huge + 1]],
      [{ type: ['number', 'boolean'] }, 'infinite', ['', '-'].map(overflowingNumber)],
      [{ ...TEXT, maxLength: 2 ** 22 - 1 }, 'maxLength', []],
      [{ ...TEXT, minLength: 1, maxLength: 7 }, 'maxLength minLength', ['sampleee', '']],
      [{ ...TEXT, pattern: '^[a-z]+$' }, 'pattern', ['!? #']],
      [{ ...TEXT, pattern: '^\\D+$' }, 'pattern', ['0']],
      [{ type: 'array', items: TEXT, minItems: 1, maxItems: 2 }, 'maxItems minItems', [Array(3).fill('sample'), []]],
    ],
  );
  const list = { type: 'array', items: TEXT, maxItems: 1 };
  const picky = tool('pick', { v: list }, ({ v }) => (v.every((item) => item === 'known') ? '' : INVALID));
  serverTables(bounds).fails([
    [
      "a list of too many of the user's own items",
      { tools: [picky], named: [{ name: 'pick', arguments: { v: ['known'] } }] },
      ['accept:pick/v/maxItems'],
    ],
  ]);
});

describe('TH-04', () => {
  const { passes, fails, cannotTell, doesNotApply } = serverTables(logs);
  const logging = (write, shape = TEXT, answer) =>
    named(
      tool('note', { n: { type: 'number' }, v: shape }, ({ v }, server) => {
        server.log += `${write(v)}\n`;
        return v === 'sample' ? 'done' : answer;
      }),
    );
  const ALL = ['line-feed', 'carriage-return', 'escape', 'nul', 'backspace'].map((id) => `log:note/v/${id}`);

  doesNotApply([
    ['with no named tool', { tools: [] }, /target.tools/],
    [
      'to a server that was running',
      { ...logging(String), target: { url: 'http://127.0.0.1:9/mcp' } },
      /cannot read its log/,
    ],
    ['to a tool with no parameter', named(tool('ping', {}, () => '')), /takes a parameter/],
  ]);
  passes([['a log in JSON', logging(JSON.stringify), { observed: expect.stringContaining('none as it was sent') }]]);
  fails([
    [
      'a raw log',
      logging(String),
      ALL,
      /^What note\(v\) .*a line feed, a carriage return, a terminal escape, a NUL, a backspace\.$/,
    ],
    ['one of a single parameter', named(tool('note', { v: TEXT }, ({ v }, server) => void (server.log += v))), ALL],
    [
      'one of paths in its folders',
      named(hearing((path, server) => (server.log += path))),
      ALL.map((id) => id.replace('note/v', 'read_file/path')),
    ],
    ['one that escapes only line feeds', logging((v) => v.replaceAll('\n', '')), ALL.slice(1)],
    ['one of what is too long', logging((v) => (v.length > 1999 ? v : ''), { ...TEXT, maxLength: 1999 }), ALL],
  ]);
  cannotTell([['if the tool is busy', logging(JSON.stringify, TEXT, BUSY), /busy/]]);
});

describe('TH-05', () => {
  const { passes, fails, cannotTell, doesNotApply } = serverTables((study) => descriptions(study, 0));
  const echo = tool('echo', { n: { type: 'number' }, v: TEXT }, ({ v }, { session }) => {
    session.heard = v;
    return v;
  });
  const ping = tool('ping', {}, (_, { session }) => void (session.pings = (session.pings ?? 0) + 1));
  const describing = (describe, one = echo) =>
    named(one, { listing: (tools, server) => tools.map((each) => ({ ...each, description: describe(server) })) });
  const listing = (list) => named(echo, { listing: (tools, { stops }) => (stops > 0 ? list : tools) });

  doesNotApply([['with no named tool', { tools: [] }, /target.tools/]]);
  passes([
    [
      'fixed words',
      { tools: [ping, echo], named: ['echo'] },
      { observed: expect.stringContaining('the same after calls') },
    ],
  ]);
  fails([
    ['a path of this run', describing(({ world }) => world.folders.storage), ['description:echo/run']],
    ['a count of calls', describing(({ session }) => `${session.pings}`, ping), ['description:ping/call']],
    [
      'what a caller sent',
      describing(({ session }) => `${session.heard}`),
      ['description:echo/call', 'description:echo/input'],
    ],
    [
      'a path that a caller sent',
      describing(
        ({ session }) => `${session.heard}`,
        hearing((path, { session }) => (session.heard = path)),
      ),
      ['description:read_file/call', 'description:read_file/input'],
    ],
    ['a count of sessions', describing(({ stops }) => `${stops}`), ['description:echo/session']],
  ]);
  cannotTell([
    ['if a later list breaks off', listing(undefined), /broke off/],
    ['if it lacks the tool', listing([{ name: 'other' }]), /in a new session lacked echo/],
    ['if the tool is busy', named(tool('echo', { v: TEXT }, ({ v }) => (v === 'sample' ? v : BUSY))), /busy/],
  ]);
});
