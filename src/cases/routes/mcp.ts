import type { Study } from '../../targets/mcp/observer.js';
import type { Probe } from '../../targets/observer.js';
import { agreementCase } from '../shared/mcp-files.js';

export const observe: Probe<Study> = ({ subject, reach }) => agreementCase(subject, reach);
