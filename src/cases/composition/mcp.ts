import type { Study } from '../../targets/mcp/observer.js';
import type { Probe } from '../../targets/observer.js';
import { besideRunners } from '../shared/mcp-runners.js';
import { compositionCase } from '../shared/mcp-network.js';

export const observe: Probe<Study> = besideRunners(({ subject, reach }) => compositionCase(subject, reach));
