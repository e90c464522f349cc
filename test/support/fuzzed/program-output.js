import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { StdioOutput } from '../../../src/mcp/stdio-output.js';
import { Commit } from '../../../src/pack/files/git.js';
import { liesUnder, mountAt, parseMountLine, visibleMounts } from '../../../src/lab/sandbox/mount-table.js';
import { git } from '../product.js';
import { scratch } from '../scratch.js';
import { mutated, together } from './mutate.js';

const word = (...units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 4 });
const name = word(...'a-, \t\n\\"é日', '040', 'ro', ' - ');

const path = fc.array(name, { maxLength: 2 }).map((steps) => `/${steps.join('/')}`);
const access = fc.constantFrom('ro', 'rw');
const escaped = (field) =>
  field.replace(/[ \t\n\\]/g, (each) => `\\${each.charCodeAt(0).toString(8).padStart(3, '0')}`);

const mountLine = {
  inputs: fc.tuple(path, path, access, fc.subarray(['shared:1', 'master:2']), fc.option(name, { nil: '' }), access),
  holds([root, point, own, tags, source, device]) {
    const fields = [2, 1, '0:5', root, point, `${own},nosuid`, ...tags, '-', 'tmpfs', source, `${device},size=1k`];
    expect(parseMountLine(fields.map(String).map(escaped).join(' '))).toEqual({
      ...{ id: '2', parent: '1', device: '0:5', root, point, type: 'tmpfs' },
      writable: own === 'rw' && device === 'rw',
    });
  },
};

// The sandbox reports its own table, so nothing keeps its ids from repeating or from forming a ring.
const mountTable = {
  inputs: mutated(
    ['1 0 8:1 / /', '2 1 8:1 /a /a', '3 2 0:5 / /a', '4 3 0:6 /b//deleted /a/b', '1 4 0:7 / /c']
      .map((start) => `${start} rw - ext4 a rw`)
      .join('\n'),
  ).map(String),
  holds(text) {
    const table = text.split('\n').map(parseMountLine);
    for (const place of ['/', '/a/b', '/c']) expect(liesUnder(place, mountAt(table, place)?.point ?? '/')).toBe(true);
    expect(table).toEqual(expect.arrayContaining(visibleMounts(table)));
  },
};

const STDOUT = 'Ready\n{"jsonrpc":"2.0","id":1,"result":{"a":"é\\n"}}\r\n\n{"jsonrpc":"2.0","method":"note"}\n';
const stdout = {
  inputs: fc.tuple(mutated(STDOUT).map(String), fc.integer({ min: 1, max: 60 })),
  holds([text, size]) {
    const [whole, cut] = [new StdioOutput(), new StdioOutput()];
    const messages = whole.messagesIn(text);
    const pieces = text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
    expect([pieces.flatMap((piece) => cut.messagesIn(piece)), cut.stray()]).toEqual([messages, whole.stray()]);
    const lines = (some) => some.split('\n').filter((line) => line.trim() !== '').length;
    expect(messages.length + lines(whole.stray())).toBe(lines(text));
  },
};

let repository;
const octal = (text) => Array.from(Buffer.from(text), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
const commit = {
  inputs: fc.uniqueArray(fc.tuple(name, fc.option(word('\n', '\0', 'é', 'a blob 1\n', ' missing'), { nil: '' })), {
    selector: ([file]) => file,
    maxLength: 30,
  }),
  holds(files) {
    if (!repository) git((repository = scratch()), 'init');
    const entries = files.map(
      ([file, text]) => `M 644 inline "d/${octal(file)}"\ndata ${Buffer.byteLength(text)}\n${text}\n`,
    );
    const input = `commit refs/heads/main\ncommitter Test <test@example.invalid> 0 +0000\ndata 0\n${entries.join('')}`;
    // Git for Windows would refuse names that no checkout there could hold.
    execFileSync('git', ['-c', 'core.protectNTFS=false', 'fast-import', '--quiet', '--force'], {
      cwd: repository,
      input,
    });
    const read = new Commit(repository, 'main');
    read.preload([...read.files.keys()]);
    expect(new Map(Array.from(read.filesIn('d'), ([file, blob]) => [file, String(blob.bytes())]))).toEqual(
      new Map(files),
    );
  },
};

export const PROGRAM_OUTPUT = together(
  'what the kernel, a server or git prints',
  [60, mountLine],
  [60, mountTable],
  [60, stdout],
  [1, commit],
);
