import type { Tool } from '@modelcontextprotocol/client';
import { byCodeUnit } from '../model/text.js';
import { canonicalJson } from '../model/canonical-json.js';
import { sha256 } from '../files/stored-file.js';

export type { Tool };

export type ToolArguments = Readonly<Record<string, unknown>>;

/** What a server answered to a call. */
export interface Reply {
  /** `tool-error` is a result with `isError`; `protocol-error` is a JSON-RPC error. */
  readonly kind: 'result' | 'tool-error' | 'protocol-error';
  /** A protocol error's code. */
  readonly code?: number;
  /** The text for a reader. */
  readonly text: string;
  /** All that was sent. */
  readonly body: unknown;
}

/** Covers every field that the server sent, in any order of keys. */
export function toolDigest(tool: Tool): string {
  return sha256(canonicalJson(tool));
}

/** The same for any order of the tools. */
export function toolListDigest(tools: readonly Tool[]): string {
  return sha256(tools.map(toolDigest).sort(byCodeUnit).join('\n'));
}
