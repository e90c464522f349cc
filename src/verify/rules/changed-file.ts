import { lfsPointer } from '../../input/lfs-pointer.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { sha256, type StoredFile } from '../../pack/files/stored-file.js';

export const LINE_ENDS = defineRule(
  'manifest/line-ends',
  'error',
  'Git or an editor changed the line ends of a sealed file',
);

const DIAGNOSED_BYTES = 32 * 1024 * 1024;

/** Names the everyday cause of a file's not having its digest, where there is one. */
export function everydayCause(file: StoredFile, path: string, digest: string): Problem | undefined {
  if (file.kind !== 'file' || file.size > DIAGNOSED_BYTES) return undefined;
  const pointer = lfsPointer(file, path);
  if (pointer) return pointer;
  const text = file.bytes().toString('latin1');
  const unmarked = text.replace(/^\xef\xbb\xbf/, '');
  const unix = unmarked.replaceAll('\r\n', '\n');
  const original = [unmarked, unix, unix.replaceAll('\n', '\r\n')].find(
    (candidate) => candidate !== text && sha256(Buffer.from(candidate, 'latin1')) === digest,
  );
  if (original === undefined) return undefined;
  const changed =
    original === unmarked
      ? 'a byte order mark was added'
      : `its line ends are no longer ${original === unix ? 'LF' : 'CRLF'}`;
  const fix =
    'Commit the .gitattributes beside boundary.yml, then delete the file and restore it from git, or record it again.';
  return { rule: LINE_ENDS, file: path, subject: path, message: `The text is as sealed, but ${changed}.`, fix };
}
