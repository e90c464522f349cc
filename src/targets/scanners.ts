import { CLAUDE_CODE_SCANNER } from './claude-code/scanner.js';
import { CODEX_SCANNER } from './codex/scanner.js';
import { COMPOSE_SCANNER } from './compose/scanner.js';
import { DEV_CONTAINER_SCANNER } from './devcontainer/scanner.js';
import { KUBERNETES_SCANNER } from './kubernetes/scanner.js';
import { MCP_SCANNER } from './mcp/scanner.js';
import type { Scanner } from './scanner.js';
import { SRT_SCANNER } from './srt/scanner.js';

/** The registry of what `scan` looks for. */
export const SCANNERS: readonly Scanner[] = [
  DEV_CONTAINER_SCANNER,
  COMPOSE_SCANNER,
  KUBERNETES_SCANNER,
  CLAUDE_CODE_SCANNER,
  SRT_SCANNER,
  CODEX_SCANNER,
  MCP_SCANNER,
];
