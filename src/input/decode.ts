import { isUtf8 } from 'node:buffer';

export interface DecodedText {
  /** Without its byte order mark. */
  readonly text: string;
  /** Writes changed text back as the original was saved. */
  readonly encode: (text: string) => Buffer;
}

const MARK = '\ufeff';

/** UTF-8 or UTF-16, with or without a mark. Anything else gives undefined. */
export function decodeText(bytes: Buffer): DecodedText | undefined {
  const bigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
  const wide = bigEndian || (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  if (wide ? bytes.length % 2 === 1 : !isUtf8(bytes)) return undefined;
  const encoding = wide ? 'utf16le' : 'utf8';
  const ordered = (buffer: Buffer): Buffer => (bigEndian ? Buffer.from(buffer).swap16() : buffer);
  const text = ordered(bytes).toString(encoding);
  const mark = text.startsWith(MARK) ? MARK : '';
  return { text: text.slice(mark.length), encode: (changed) => ordered(Buffer.from(mark + changed, encoding)) };
}

/** Gives the line of any offset in the text. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

export function conflictLine(text: string): number | undefined {
  const offset = text.search(/^<{7}( |\r?$)/m);
  return offset === -1 ? undefined : lineFinder(text)(offset);
}
