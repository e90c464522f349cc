// The producer's only door. It can ask for an action, and cannot issue, revoke or look up an authorization.
import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { SCHEMA_TEXTS } from '../generated/schemas.js';
import { messageOf } from '../model/errors.js';
import { printable, shorten } from '../model/text.js';
import { VERSION } from '../model/version.js';
import { execute } from './execute.js';
import { submissionOf } from './request.js';
import type { Store } from './store.js';

const LOG_LINE_LENGTH = 500;

type Log = (message: string) => void;

interface RequestSchema {
  readonly required: string[];
  readonly properties: Record<string, { $ref: string }>;
  readonly $defs: Record<string, object>;
}

/** The published schema of a request, with its references written out, as many clients follow none. */
function inputSchema(): Tool['inputSchema'] {
  const { required, properties, $defs } = JSON.parse(
    String(SCHEMA_TEXTS.get('gate-request.schema.json')),
  ) as RequestSchema;
  const fields = Object.entries(properties).map(([name, { $ref, ...own }]): [string, object] => {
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
      throw new McpError(ErrorCode.InternalError, 'The gate could not read its store, and did nothing.');
    },
  );
  const isError = result.actuation !== 'SUCCEEDED';
  const summary = `${result.run_id} ${result.decision} ${result.deny_reason ?? result.actuation}`;
  log(isError ? `WARNING ${summary} ${String(result.detail)}` : `INFO ${summary}`);
  return { isError, content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: { ...result } };
}

/** `write` gets whole lines, which nothing in a request can split or forge. */
export function gateServer(store: Store, write: (line: string) => void): McpServer {
  const log: Log = (message) => write(`${printable(shorten(message, LOG_LINE_LENGTH))}\n`);
  const gate = new McpServer({ name: 'boundary-passport-gate', version: VERSION }, { capabilities: { tools: {} } });
  const { server } = gate;
  server.onerror = (error) => log(`WARNING ${error.message}`);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [EXECUTE] }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    if (params.name === EXECUTE.name) return callExecute(store, params.arguments, log);
    log('WARNING A tool other than execute was called.');
    throw new McpError(ErrorCode.InvalidParams, 'The only tool is execute.');
  });
  return gate;
}

/** The process then lives until its input ends and the last call is answered. */
export function serveOnStdio(store: Store, write: (line: string) => void): Promise<void> {
  return gateServer(store, write).connect(new StdioServerTransport());
}
