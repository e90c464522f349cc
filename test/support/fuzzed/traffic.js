import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readTrafficFile } from '../../../src/ceiling/measure/traffic/traffic-file.js';
import { MemoryFile } from '../../../src/files/stored-file.js';
import { mutated, reshaped, together } from './mutate.js';

const read = (...contents) => readTrafficFile('traffic', ...contents.map((content) => new MemoryFile(() => content)));
const toolsOf = ({ calls }) => calls.map(({ tool }) => tool);

const call = (name) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, _meta: { session: 's' } } });
const span = (name) => ({
  name: `tools/call ${name}`,
  startTime: [1767225600, 5],
  attributes: [{ key: 'mcp.session.id', value: { stringValue: 's' } }],
});
const RECORDS = [
  call,
  (name) => [call(name)],
  (name) => ({ session_id: 's', timestamp: '2026-01-01 00:00:00', server: 'mail', message: call(name) }),
  (name) => ({ ts: 1767225600, body: JSON.stringify(call(name)) }),
  (name) => ({ resourceSpans: [{ scopeSpans: [{ spans: [span(name)] }] }] }),
];
const LAYOUTS = [
  (record) => JSON.stringify(record),
  (record) => JSON.stringify(record, null, 1),
  (record) => `2026-01-01T00:00:00Z [mail] Message from client: ${JSON.stringify(record)}`,
];

const anyShape = {
  inputs: fc.oneof(
    reshaped(...RECORDS.map((record) => record('a'))).map((value) => JSON.stringify(value)),
    mutated(...LAYOUTS.map((layout) => RECORDS.map((record) => layout(record('a'))).join('\n'))),
  ),
  async holds(content) {
    const { value, problems } = await read(content);
    if (problems) return expect(problems).toMatchObject([{ rule: { id: 'ceiling/invalid-input' } }]);
    const isSound = ({ tool, session, line, time = 0 }) =>
      typeof tool === 'string' && tool && typeof session === 'string' && line >= 1 && Number.isFinite(time);
    expect(value.calls.filter((each) => !isSound(each))).toEqual([]);
  },
};

// Logs are joined, rotated and cut. Each call that is still named must be read, or said to be unreadable.
const cutAndJoined = {
  inputs: fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom(...LAYOUTS), fc.constantFrom(...RECORDS)), { minLength: 1, maxLength: 4 }),
      fc.constantFrom('\n', '\r\n', '\n\n', ''),
      fc.nat(200),
      fc.nat(200),
    )
    .map(([records, joint, head, tail]) => {
      const text = records.map(([layout, record], index) => layout(record(`tool_${index}`))).join(joint);
      return text.slice(head % 2 ? head : 0, tail % 2 ? -tail : undefined);
    }),
  async holds(text) {
    const { value } = await read(text);
    const named = Array.from(text.matchAll(/"tools\/call[^]*?(tool_\d)/g), ([, tool]) => tool);
    if (value.unreadable.length === 0) expect(toolsOf(value)).toEqual(named);
  },
};

// SQLite wrote these: one call in the store, and commits of one, three and one more in its log.
const [STORE, LOG] = ['store.db', 'store.db-wal'].map((name) => readFileSync(new URL(name, import.meta.url)));
const COMMITTED = [1, 2, 5, 6].map((count) => Array.from({ length: count }, (_, index) => `tool_${index}`));

/** Bytes are changed in place, as an edit that moves the rest spoils every page at once. */
function overwritten(bytes) {
  const place = fc.oneof(fc.nat(120), fc.noBias(fc.nat(bytes.length - 1)));
  return fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 3 }).map((edits) => {
    const copy = Buffer.from(bytes);
    for (const [at, byte] of edits) copy[at] = byte;
    return copy;
  });
}

export const TRAFFIC = [
  together('a log of traffic', [1, anyShape], [1, cutAndJoined]),
  {
    name: 'a SQLite store and its log',
    inputs: fc.oneof(
      fc.tuple(fc.constant(STORE), fc.oneof(overwritten(LOG), mutated(LOG))),
      fc.tuple(
        fc.constant(STORE),
        fc.noBias(fc.nat(LOG.length)).map((length) => LOG.subarray(0, length)),
      ),
      fc.tuple(fc.oneof(overwritten(STORE), mutated(STORE)), fc.constantFrom(LOG, Buffer.alloc(0))),
    ),
    async holds([store, log]) {
      const { value, problems } = await read(store, log);
      if (problems) expect(problems).toMatchObject([{ rule: { id: 'ceiling/invalid-input' } }]);
      else if (store === STORE) expect(COMMITTED).toContainEqual(toolsOf(value));
      if (store === STORE && log.equals(LOG)) expect(toolsOf(value)).toEqual(COMMITTED.at(-1));
    },
  },
];
