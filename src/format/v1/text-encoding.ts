// Format 1 lets the files that people write be UTF-16, with or without a byte order mark, as Windows PowerShell and some
// editors save them. TextDecoder cannot tell the encoding, and on Node 20 it refuses UTF-16 of a few hundred MiB.

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const MARK = '\ufeff';

/** Without a mark, UTF-16 is known by the zero byte of its first character, which is ASCII in all these files. */
export function encodingOf(bytes: Buffer): Encoding {
  const [first, second] = bytes;
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return 'utf-8';
}

/** Without its mark. Undefined if a byte is left over. */
export function utf16Text(bytes: Buffer): string | undefined {
  if (bytes.length % 2 === 1) return undefined;
  const text = (encodingOf(bytes) === 'utf-16be' ? Buffer.from(bytes).swap16() : bytes).toString('utf-16le');
  return text.startsWith(MARK) ? text.slice(MARK.length) : text;
}

function encoded(text: string, encoding: Encoding): Buffer {
  return encoding === 'utf-16be' ? Buffer.from(text, 'utf-16le').swap16() : Buffer.from(text, encoding);
}

/** The bytes of a changed text, in the encoding of the original, and with a mark if that has one. */
export function savedLike(original: Buffer, text: string): Buffer {
  const encoding = encodingOf(original);
  const mark = encoded(MARK, encoding);
  return encoded(original.subarray(0, mark.length).equals(mark) ? MARK + text : text, encoding);
}
