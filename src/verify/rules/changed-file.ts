import { lfsPointer } from '../../input/lfs-pointer.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { sha256, sha256OfChunks, type StoredFile } from '../../pack/files/stored-file.js';

export const LINE_ENDS = defineRule(
  'manifest/line-ends',
  'error',
  'Git or an editor changed the line ends of a sealed file',
);

const DIAGNOSED_BYTES = 32 * 1024 * 1024;

/** In pieces, as replacing millions of line ends at once takes gigabytes. No piece ends inside a CRLF. */
function* withLineEnds(text: string, end: string): Generator<Buffer> {
  for (const [piece] of text.matchAll(/[^]{1,65536}\n?/g)) yield Buffer.from(piece.split(/\r?\n/).join(end), 'latin1');
}

function changeOf(unmarked: string, digest: string): string | undefined {
  if (sha256(Buffer.from(unmarked, 'latin1')) === digest) return 'a byte order mark was added';
  if (sha256OfChunks(withLineEnds(unmarked, '\n')) === digest) return 'its line ends are no longer LF';
  return sha256OfChunks(withLineEnds(unmarked, '\r\n')) === digest ? 'its line ends are no longer CRLF' : undefined;
}

/** Names the everyday cause of a file's not having its digest, where there is one. */
export function everydayCause(file: StoredFile, path: string, digest: string): Problem | undefined {
  if (file.kind !== 'file' || file.size > DIAGNOSED_BYTES) return undefined;
  const pointer = lfsPointer(file, path);
  if (pointer) return pointer;
  if (file.sha256() === digest) return undefined;
  const changed = changeOf(
    file
      .bytes()
      .toString('latin1')
      .replace(/^\xef\xbb\xbf/, ''),
    digest,
  );
  if (changed === undefined) return undefined;
  const fix =
    'Commit the .gitattributes beside boundary.yml, then delete the file and restore it from git, or record it again.';
  return { rule: LINE_ENDS, file: path, subject: path, message: `The text is as sealed, but ${changed}.`, fix };
}
