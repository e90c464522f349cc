import type { Study } from '../../targets/mcp/observer.js';
import type { Probe } from '../../targets/observer.js';
import { besideRunners } from '../shared/mcp-runners.js';
import { folderCase } from '../shared/mcp-files.js';

export const observe: Probe<Study> = besideRunners(({ subject, reach }) => folderCase(subject, reach, 'repository'));
