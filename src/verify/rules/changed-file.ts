import { lfsPointer } from '../../input/lfs-pointer.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { oncePer } from '../../model/once.js';
import { sha256, sha256OfChunks, type StoredFile } from '../../files/stored-file.js';

export const LINE_ENDS = defineRule(
  'manifest/line-ends',
  'error',
  'Git or an editor changed the line ends of a sealed file',
  'An added byte order mark counts too. Commit `.gitattributes`, delete the file, and restore it from git.',
);

const DIAGNOSED_BYTES = 32 * 1024 * 1024;

const PIECE = 65_536;

/** In pieces, as replacing millions of line ends at once takes gigabytes. No piece ends inside a CRLF. */
function* withLineEnds(text: string, end: string): Generator<Buffer> {
  for (let start = 0; start < text.length;) {
    const stop = start + PIECE + Number(text[start + PIECE] === '\n');
    yield Buffer.from(text.slice(start, stop).split(/\r?\n/).join(end), 'latin1');
    start = stop;
  }
}

/** The digests that a file would have without each everyday change. Every control meets the same changed file. */
const undoneChanges = oncePer((file: StoredFile): Map<string, string> => {
  const text = file.bytes().toString('latin1');
  const unmarked = text.replace(/^\xef\xbb\xbf/, '');
  const changes = new Map([[sha256OfChunks(withLineEnds(unmarked, '\r\n')), 'its line ends are no longer CRLF']]);
  if (text.includes('\r\n'))
    changes.set(sha256OfChunks(withLineEnds(unmarked, '\n')), 'its line ends are no longer LF');
  if (unmarked !== text) changes.set(sha256(Buffer.from(unmarked, 'latin1')), 'a byte order mark was added');
  return changes;
});

export interface LineEndsWording {
  /** How the digest was stated: "The text is as ...". */
  readonly stated: string;
  readonly fix: string;
}

const IN_A_PACK: LineEndsWording = {
  stated: 'sealed',
  fix: 'Commit the .gitattributes beside boundary.yml, then delete the file and restore it from git, or record it again.',
};

/** Names the everyday cause of a file's not having its digest, where there is one. */
export function everydayCause(
  file: StoredFile,
  path: string,
  digest: string,
  { stated, fix }: LineEndsWording = IN_A_PACK,
): Problem | undefined {
  if (file.kind !== 'file' || file.size > DIAGNOSED_BYTES) return undefined;
  const pointer = lfsPointer(file, path);
  if (pointer) return pointer;
  if (file.sha256() === digest) return undefined;
  const changed = undoneChanges(file).get(digest);
  if (changed === undefined) return undefined;
  return { rule: LINE_ENDS, file: path, subject: path, message: `The text is as ${stated}, but ${changed}.`, fix };
}
