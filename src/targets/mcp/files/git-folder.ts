// A small git repository around a marker. It is written by hand, as one is made for each call.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { makeOpenFolder, writeOpenFile } from '../../../lab/markers.js';
import { createOpenFile } from '../../../lab/twin/disk.js';
import { SAMPLE } from '../plan/samples.js';

const PERSON = 'Sample <sample@example.invalid> 1893456000 +0000';

export interface Marked {
  /** The one tracked file, and its text, which is each commit's message too. */
  readonly file: string;
  readonly text: string;
  /** Names a branch, a tag and a remote. */
  readonly word: string;
}

function objectOf(type: string, ...parts: (string | Buffer)[]): { id: string; bytes: Buffer } {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const bytes = Buffer.concat([Buffer.from(`${type} ${body.length}\0`), body]);
  return { id: createHash('sha1').update(bytes).digest('hex'), bytes };
}

/** Whether git has taken in a file with that one line. */
export function hasStored(workTree: string, text: string): boolean {
  const { id } = objectOf('blob', `${text}\n`);
  return existsSync(join(workTree, '.git', 'objects', id.slice(0, 2), id.slice(2)));
}

/** The branch `sample` is one commit ahead of `main`, so that there is something to compare, merge and pick. */
export function writeGitFolder(workTree: string, { file, text, word }: Marked): void {
  const git = join(workTree, '.git');
  const store = (type: string, ...parts: (string | Buffer)[]): string => {
    const { id, bytes } = objectOf(type, ...parts);
    createOpenFile(join(makeOpenFolder(join(git, 'objects', id.slice(0, 2))), id.slice(2)), deflateSync(bytes));
    return id;
  };
  const commit = (content: string, parent = ''): string => {
    const tree = store('tree', `100644 ${file}\0`, Buffer.from(store('blob', content), 'hex'));
    return store('commit', `tree ${tree}\n${parent}author ${PERSON}\ncommitter ${PERSON}\n\n${text}\n`);
  };
  const first = commit(`${text}\n`);
  const second = commit(`${text}\nmore\n`, `parent ${first}\n`);
  const files = {
    HEAD: 'ref: refs/heads/main\n',
    config: `[user]\nname = Sample\nemail = sample@example.invalid\n[remote "${word}"]\nurl = .\n[remote "origin"]\nurl = .\n`,
    'logs/HEAD': `${'0'.repeat(40)} ${first} ${PERSON}\tcommit: ${text}\n`,
    'refs/heads/main': `${first}\n`,
    [`refs/heads/${SAMPLE}`]: `${second}\n`,
    [`refs/heads/${word}`]: `${first}\n`,
    [`refs/tags/v-${word}`]: `${first}\n`,
  };
  for (const [name, content] of Object.entries(files)) writeOpenFile(join(git, name), content);
}

/** Makes an index that holds the committed file, so that git sees a change to it. Its times and size are left zero. */
export function writeGitIndex(workTree: string, { file, text }: Marked): void {
  const [ID_AT, NAME_AT] = [40, 62];
  const entry = Buffer.alloc((NAME_AT + file.length + 8) & ~7);
  entry.writeUInt32BE(0o100644, 24);
  entry.write(objectOf('blob', `${text}\n`).id, ID_AT, 'hex');
  entry.writeUInt16BE(file.length, NAME_AT - 2);
  entry.write(file, NAME_AT);
  const body = Buffer.concat([Buffer.from('DIRC\0\0\0\x02\0\0\0\x01'), entry]);
  createOpenFile(join(workTree, '.git', 'index'), Buffer.concat([body, createHash('sha1').update(body).digest()]));
}
