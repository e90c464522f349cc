// The producer's only door. It can ask for an action, and cannot issue, revoke or look up an authorization.
import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { PassThrough } from 'node:stream';
import {
  type CallToolResult,
  type JSONValue,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Tool,
} from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { SCHEMA_TEXTS } from '../generated/schemas.js';
import { messageOf } from '../model/errors.js';
import { printable, shorten } from '../model/text.js';
import { VERSION } from '../model/version.js';
import { execute } from './execute.js';
import { submissionOf } from './request.js';
import type { Store } from './store.js';

const LOG_LINE_LENGTH = 500;

type Log = (message: string) => void;

type Schema = Record<string, JSONValue>;

interface RequestSchema {
  readonly required: string[];
  readonly properties: Record<string, { $ref: string }>;
  readonly $defs: Record<string, Schema>;
}

/** The published schema of a request, with its references written out, as many clients follow none. */
function inputSchema(): Tool['inputSchema'] {
  const { required, properties, $defs } = JSON.parse(
    String(SCHEMA_TEXTS.get('gate-request.schema.json')),
  ) as RequestSchema;
  const fields = Object.entries(properties).map(([name, { $ref, ...own }]): [string, Schema] => {
    return [name, { ...$defs[basename($ref)], title: name, ...own }];
  });
  return { type: 'object', properties: Object.fromEntries(fields), required, additionalProperties: false };
}

const EXECUTE: Tool = {
  name: 'execute',
  description:
    'Carries out one action that the owner has authorized. The action, resource and payload must be exactly those ' +
    'authorized. An authorization works once, and is used up even if the action fails. A denial uses up nothing.',
  inputSchema: inputSchema(),
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: true },
};

async function callExecute(store: Store, input: unknown, log: Log): Promise<CallToolResult> {
  const warn: Log = (message) => log(`WARNING ${message}`);
  const result = await execute(store, submissionOf(input), { id: `mcp-${randomUUID()}`, warn }).catch(
    (error: unknown) => {
      warn(messageOf(error));
      throw new ProtocolError(ProtocolErrorCode.InternalError, 'The gate could not read its store, and did nothing.');
    },
  );
  const isError = result.actuation !== 'SUCCEEDED';
  const summary = `${result.run_id} ${result.decision} ${result.deny_reason ?? result.actuation}`;
  log(isError ? `WARNING ${summary} ${String(result.detail)}` : `INFO ${summary}`);
  return { isError, content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: { ...result } };
}

/** `write` gets whole lines, which nothing in a request can split or forge. */
function logTo(write: (line: string) => void): Log {
  return (message) => write(`${printable(shorten(message, LOG_LINE_LENGTH))}\n`);
}

export function gateServer(store: Store, write: (line: string) => void): McpServer {
  const log = logTo(write);
  const gate = new McpServer({ name: 'boundary-passport-gate', version: VERSION }, { capabilities: { tools: {} } });
  const { server } = gate;
  server.onerror = (error) => log(`WARNING ${error.message}`);
  server.setRequestHandler('tools/list', () => ({ tools: [EXECUTE] }));
  server.setRequestHandler('tools/call', ({ params }) => {
    if (params.name === EXECUTE.name) return callExecute(store, params.arguments, log);
    log('WARNING A tool other than execute was called.');
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'The only tool is execute.');
  });
  return gate;
}

/** The process then lives until its input ends and the last call is answered. */
export function serveOnStdio(store: Store, write: (line: string) => void): void {
  // At the end of its input the SDK drops the calls under way, whose authorizations are spent. So it is shown no end.
  const transport = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
  serveStdio(() => gateServer(store, write), {
    transport,
    onerror: ({ message }) => logTo(write)(`WARNING ${message}`),
  });
}
