// Of a call, only its tool, server, session and time are kept. Its arguments and its answer are never looked at.
import { extentOf } from '../../../input/extent.js';
import { countsIn } from '../../../input/json-counts.js';
import { LIMITS } from '../../../input/limits.js';
import { isRecord } from '../../../model/differences.js';
import { dig, firstText } from '../documents.js';

export interface Call {
  readonly tool: string;
  readonly server?: string;
  readonly session: string;
  /** In milliseconds. */
  readonly time?: number;
  readonly line: number;
}

export type Context = Omit<Call, 'tool'>;

function numberIn(value: unknown): number {
  return typeof value === 'string' || typeof value === 'number' ? Number(value) : NaN;
}

/** A written time, or the seconds, milliseconds, microseconds or nanoseconds since 1970, told apart by their size. */
export function timeOf(value: unknown): number | undefined {
  if (Array.isArray(value)) return timeOf(numberIn(value[0]) + numberIn(value[1]) / 1e9);
  if (typeof value === 'string' && !/^[\d.]+$/.test(value)) {
    // Without a zone, Date would use this machine's, whose clock changes would move the gaps.
    const time = Date.parse(/^[\d-]+[T ][\d:.]+$/.test(value) ? `${value.replace(' ', 'T')}Z` : value);
    return Number.isNaN(time) ? undefined : time;
  }
  const count = numberIn(value);
  if (!Number.isFinite(count * 1e3)) return undefined;
  if (count < 1e11) return count * 1e3;
  return count < 1e14 ? count : count / (count < 1e17 ? 1e3 : 1e6);
}

function firstOf(record: Record<string, unknown>, keys: readonly string[]): unknown {
  return keys.map((key) => record[key]).find((value) => value !== undefined && value !== null);
}

const TIME_KEYS = ['timestamp_iso', 'timestamp', 'time', 'ts', '@timestamp', 'timestamp_ns'];
const START_KEYS = ['startTimeUnixNano', 'start_time_unix_nano', 'startTime', 'start_time'];
const SESSION_KEYS = ['session_id', 'sessionId', 'session', 'mcp-session-id', 'mcp.session.id'];
const SERVER_KEYS = ['server', 'server_name', 'serverName', 'remote_address'];
const MESSAGE_KEYS = ['message', 'request', 'body', 'body_json', 'payload', 'data', 'msg'];
const SPAN_GROUPS = ['resourceSpans', 'resource_spans', 'scopeSpans', 'scope_spans', 'batches', 'spans'];

function within(record: Record<string, unknown>, outer: Context): Context {
  const session = firstOf(record, SESSION_KEYS);
  return {
    line: outer.line,
    session: typeof session === 'string' || typeof session === 'number' ? String(session) : outer.session,
    server: firstText(firstOf(record, SERVER_KEYS), outer.server),
    time: timeOf(firstOf(record, START_KEYS) ?? firstOf(record, TIME_KEYS)) ?? outer.time,
  };
}

function attributesOf({ attributes }: Record<string, unknown>): Record<string, unknown> {
  if (!Array.isArray(attributes)) return isRecord(attributes) ? attributes : {};
  const valueOf = (value: unknown): unknown => dig(value, 'stringValue') ?? dig(value, 'string_value') ?? value;
  return Object.fromEntries(attributes.map((each) => [firstText(dig(each, 'key')) ?? '', valueOf(dig(each, 'value'))]));
}

/** Undefined if the text is not JSON. A key may be repeated, as in the arguments that a model wrote. */
function valueIn(text: string): unknown {
  if (countsIn(text).values > LIMITS.trafficRecordValues) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return extentOf(value, LIMITS.trafficRecordValues).excess === undefined ? value : undefined;
  } catch (error) {
    if (!(error instanceof Error) && !isRecord(error)) throw error;
    return undefined;
  }
}

/** Gathers the calls in JSON-RPC messages, the log records around them, and OpenTelemetry spans. */
export class CallCollector {
  readonly calls: Call[] = [];
  /** The lines of calls that name no tool. */
  readonly unreadable: number[] = [];
  #connections = 0;

  /** Where messages name no session, each `initialize` begins one. */
  get connection(): string {
    return `connection ${this.#connections}`;
  }

  add(value: unknown, outer: Context): void {
    if (Array.isArray(value)) for (const item of value) this.add(item, outer);
    if (!isRecord(value)) return;
    const context = within(value, outer);
    if (value.method === 'initialize') this.#connections++;
    else if (value.method === 'tools/call' && value.params !== undefined) this.#message(value, context);
    else if (typeof value.name === 'string' && !('params' in value)) this.#span(value.name, value, context);
    else if (value.method === 'tools/call' && 'jsonrpc' in value) this.unreadable.push(context.line);
    else for (const key of [...SPAN_GROUPS, ...MESSAGE_KEYS]) this.#nested(value[key], context);
  }

  /** Reads JSON text. A call in text that is not JSON, or is past a limit, is noted as unreadable. */
  addText(text: string, context: Context): void {
    const value = valueIn(text);
    if (value !== undefined) this.add(value, context);
    else if (/tools\\?\/call|execute_tool/.test(text)) this.unreadable.push(context.line);
  }

  #nested(value: unknown, context: Context): void {
    if (typeof value !== 'string') this.add(value, context);
    else if (/^\s*[[{]/.test(value)) this.addText(value, context);
  }

  #keep(tool: string | undefined, context: Context): void {
    if (tool === undefined) this.unreadable.push(context.line);
    else this.calls.push({ ...context, tool, session: context.session || this.connection });
  }

  #message({ params }: Record<string, unknown>, context: Context): void {
    const meta = dig(params, '_meta');
    this.#keep(firstText(dig(params, 'name')), isRecord(meta) ? within(meta, context) : context);
  }

  #span(name: string, span: Record<string, unknown>, context: Context): void {
    const attributes = attributesOf(span);
    const [called, named] = /^(?:tools\/call|execute_tool)(?: +(.+))?$/.exec(name) ?? [];
    const operations = [attributes['mcp.method.name'], attributes['gen_ai.operation.name']];
    if (!called && !operations.some((each) => each === 'tools/call' || each === 'execute_tool')) {
      for (const key of MESSAGE_KEYS) this.#nested(span[key], context);
      return;
    }
    const trace = firstText(span.traceId, span.trace_id, dig(span, 'context', 'trace_id'));
    const session = firstText(
      attributes['mcp.session.id'],
      attributes['gen_ai.conversation.id'],
      context.session,
      trace,
    );
    const server = firstText(attributes['mcp.server.name'], attributes['server.address'], context.server);
    const tool = firstText(attributes['gen_ai.tool.name'], attributes['mcp.tool.name'], named);
    this.#keep(tool, { ...context, session: session ?? '', server });
  }
}
