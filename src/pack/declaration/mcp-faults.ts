import type { Target } from '../../generated/formats.js';
import { type Fault, targetFault } from './fault.js';

export function mcpFaults(target: Target): Fault[] {
  if (target.kind !== 'mcp' || (target.command === undefined) !== (target.url === undefined)) return [];
  return [targetFault('kind', 'An MCP target needs either a command or a url.', 'Give exactly one of the two.')];
}
