import { LIMITS, tooLarge } from '../../../input/limits.js';
import type { Loaded } from '../../../input/loaded.js';
import { displayPath } from '../../../model/text.js';
import type { StoredFile } from '../../../files/stored-file.js';
import { readText } from '../documents.js';
import { CallCollector, timeOf } from './calls.js';

const SQLITE = 'SQLite format 3\0';
/** The name of a call as a JSON value, and not in a sentence. */
const NAMED_CALL = /(?:^\W*|":\s*\\?)"(?:tools\\*\/call|execute_tool)/;

function addLine(collector: CallCollector, text: string, line: number): void {
  // Most lines are answers, which need not be parsed. An escape could hide any of these words.
  if (!/tools|execute_tool|initialize|\\u/.test(text)) return;
  // A client's log puts a time and some words before each message.
  const start = text.search(/\{\s*"|\[\s*\{/);
  const stamp = /^\W?(\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-]\d\d:?\d\d)?)/.exec(text)?.[1];
  // What is left of a call whose start was cut off, or that runs over several lines.
  if (NAMED_CALL.test(start === -1 ? text : text.slice(0, start))) collector.unreadable.push(line);
  else if (start !== -1) collector.addText(text.slice(start), { session: '', time: timeOf(stamp), line });
}

function collected(text: string): CallCollector {
  const collector = new CallCollector();
  // Indented JSON is one document, or several in a row that each close in the first column.
  const indented = /^\s*[[{]+[ \t]*\n/.test(text);
  const ends = indented ? /\n[\]}]+\s*\n(?=[[{])|$/g : /\n+|$/g;
  let [start, line] = [0, 1];
  for (const match of text.matchAll(ends)) {
    const piece = text.slice(start, (start = match.index + match[0].length));
    if (indented) collector.addText(piece, { session: '', line });
    else addLine(collector, piece, line);
    for (let at = piece.indexOf('\n'); at !== -1; at = piece.indexOf('\n', at + 1)) line++;
  }
  return collector;
}

/** The kind of traffic is told by the file's content, whatever its name. */
export async function readTrafficFile(
  path: string,
  file: StoredFile,
  log?: StoredFile,
): Promise<Loaded<CallCollector>> {
  const size = file.size + (log?.size ?? 0);
  if (size > LIMITS.trafficBytes) return { problems: [tooLarge(displayPath(path), size, LIMITS.trafficBytes)] };
  const bytes = file.bytes();
  if (bytes.toString('latin1', 0, SQLITE.length) === SQLITE) {
    return (await import('./shark-store.js')).readSharkStore(path, bytes, log?.bytes());
  }
  const text = readText(path, file, LIMITS.trafficBytes);
  return text.problems ? text : { value: collected(text.value) };
}
