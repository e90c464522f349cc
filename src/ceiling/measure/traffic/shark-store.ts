import initSqlJs from 'sql.js/dist/sql-wasm-inline.js';
import type { Loaded } from '../../../input/loaded.js';
import { messageOf } from '../../../model/errors.js';
import { firstText } from '../documents.js';
import { invalid } from '../rules.js';
import { CallCollector, timeOf } from './calls.js';
import { withLog } from './write-ahead-log.js';

// A batch has no method of its own.
const PACKETS = `SELECT * FROM packets WHERE jsonrpc_method = 'tools/call' OR jsonrpc_method IS NULL ORDER BY rowid`;
// A view of that name could run without end.
const VIEW = `SELECT 1 FROM sqlite_master WHERE type = 'view' AND lower(name) = 'packets'`;
const FIX = "Name MCP Shark's store, which has the table packets, and keep its -wal file beside it.";

/** The calls in MCP Shark's SQLite store. Neither file is written to. */
export async function readSharkStore(path: string, bytes: Buffer, log?: Buffer): Promise<Loaded<CallCollector>> {
  const place = { path, line: 1 };
  const image = withLog(bytes, log);
  if (!image) return invalid(place, 'The store, or the write-ahead log beside it, is damaged.', FIX);
  const database = new (await initSqlJs()).Database(image);
  const collector = new CallCollector();
  try {
    if (database.prepare(VIEW).step()) return invalid(place, 'In this store, packets is a view.', FIX);
    const rows = database.prepare(PACKETS);
    while (rows.step()) {
      const row = rows.getAsObject();
      if (row.direction === 'response') continue;
      const body = firstText(row.body_json, row.body_raw);
      const time = timeOf(row.timestamp_iso) ?? timeOf(row.timestamp_ns);
      const context = { session: String(row.session_id ?? ''), server: firstText(row.remote_address), time, line: 1 };
      if (body !== undefined) collector.addText(body, context);
      else if (row.jsonrpc_method !== null) collector.unreadable.push(1);
    }
  } catch (error) {
    return invalid(place, `The store cannot be read: ${messageOf(error)}.`, FIX);
  } finally {
    database.close();
  }
  return { value: collector };
}
