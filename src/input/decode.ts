import { isUtf8 } from 'node:buffer';
import { encodingOf, utf16Text } from '../format/v1/text-encoding.js';

/**
 * The text of a file that a person saved, without byte order marks: each tool that converts a file may add one.
 * Undefined if the bytes are not text.
 */
export function decodeText(bytes: Buffer): string | undefined {
  const isWide = encodingOf(bytes) !== 'utf-8';
  if (!isWide && !isUtf8(bytes)) return undefined;
  return (isWide ? utf16Text(bytes) : bytes.toString())?.replace(/^\ufeff+/, '');
}

/** Enough of the text to tell what a file is, even if the bytes are cut short or damaged. */
export function glimpseText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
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
