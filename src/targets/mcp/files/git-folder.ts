// A small git repository around a marker. It is written by hand, as one is made for each call.
import { createHash } from 'node:crypto';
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

/** The branch `sample` is one commit ahead of `main`, so that there is something to compare, merge and pick. */
export function writeGitFolder(workTree: string, { file, text, word }: Marked): void {
  const git = join(workTree, '.git');
  const store = (type: string, ...parts: (string | Buffer)[]): string => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const bytes = Buffer.concat([Buffer.from(`${type} ${body.length}\0`), body]);
    const id = createHash('sha1').update(bytes).digest('hex');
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
