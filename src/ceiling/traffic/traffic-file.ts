import { tooLarge } from '../../input/limits.js';
import type { Reading } from '../../input/reading.js';
import { displayPath } from '../../model/text.js';
import type { StoredFile } from '../../pack/files/stored-file.js';
import { readText } from '../documents.js';
import { CallCollector, timeOf } from './calls.js';

/** All of a file is held in memory. */
const TRAFFIC_BYTES = 500 * 1024 * 1024;
const SQLITE = 'SQLite format 3\0';

function addLine(collector: CallCollector, text: string, line: number): void {
  // A client's log puts a time and some words before each message.
  const start = text.search(/\{\s*"|\[\s*\{/);
  const stamp = /^\W?(\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-]\d\d:?\d\d)?)/.exec(text)?.[1];
  if (start !== -1) collector.addText(text.slice(start), { session: '', time: timeOf(stamp), line });
}

function collected(text: string): CallCollector {
  const collector = new CallCollector();
  // Indented JSON is one document, or several in a row that each close in the first column.
  if (/^\s*[[{]\s*\n/.test(text)) {
    let line = 1;
    for (const document of text.split(/(?<=\n[\]}])\s*?\n(?=[[{])/)) {
      collector.addText(document, { session: '', line });
      line += document.split('\n').length;
    }
  } else {
    text.split('\n').forEach((content, index) => addLine(collector, content, index + 1));
  }
  return collector;
}

/** The kind of traffic is told by the file's content, whatever its name. */
export async function readTrafficFile(
  path: string,
  file: StoredFile,
  log?: StoredFile,
): Promise<Reading<CallCollector>> {
  const size = file.size + (log?.size ?? 0);
  if (size > TRAFFIC_BYTES) return { problems: [tooLarge(displayPath(path), size, TRAFFIC_BYTES)] };
  const bytes = file.bytes();
  if (bytes.toString('latin1', 0, SQLITE.length) === SQLITE) {
    return (await import('./shark-store.js')).readSharkStore(path, bytes, log?.bytes());
  }
  const text = readText(path, file, TRAFFIC_BYTES);
  return text.problems ? text : { value: collected(text.value) };
}
