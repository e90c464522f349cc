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

const BLOCK = 1024;

function lineEndsIn(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) if (text.charCodeAt(at) === 0x0a) count++;
  return count;
}

/** Gives the line of any offset in the text. It keeps a line for each block, so millions of lines cost no memory. */
export function lineFinder(text: string): (offset: number) => number {
  const lines = [1];
  return (wanted) => {
    const offset = Math.max(0, Math.min(wanted, text.length));
    const block = Math.floor(offset / BLOCK);
    for (let next = lines.length; next <= block; next++) {
      lines.push((lines[next - 1] ?? 1) + lineEndsIn(text, (next - 1) * BLOCK, next * BLOCK));
    }
    return (lines[block] ?? 1) + lineEndsIn(text, block * BLOCK, offset);
  };
}

export function conflictLine(text: string): number | undefined {
  const offset = text.search(/^<{7}( |\r?$)/m);
  return offset === -1 ? undefined : lineFinder(text)(offset);
}
