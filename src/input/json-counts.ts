const QUOTE = '"'.charCodeAt(0);
const COLON = ':'.charCodeAt(0);
const COMMA = ','.charCodeAt(0);
const OPEN_LIST = '['.charCodeAt(0);
const OPEN_OBJECT = '{'.charCodeAt(0);

export interface JsonCounts {
  readonly keys: number;
  /** An empty list or object counts as if it held one. */
  readonly values: number;
}

/** Counts what JSON text holds without building it. Outside strings, a colon ends a key, and `,` `[` `{` lead a value. */
export function countsIn(text: string): JsonCounts {
  let keys = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === QUOTE) at = closingQuote(text, at);
    else if (character === COLON) keys++;
    else if (character === COMMA || character === OPEN_LIST || character === OPEN_OBJECT) values++;
  }
  return { keys, values };
}

/** The end of the text, if the string is never closed. */
function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at !== -1 && isEscaped(text, at)) at = text.indexOf('"', at + 1);
  return at === -1 ? text.length : at;
}

function isEscaped(text: string, at: number): boolean {
  let backslashes = 0;
  while (text[at - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1;
}
