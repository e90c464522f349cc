import type { Study } from '../../targets/mcp/study.js';
import type { Probe } from '../../targets/observer.js';
import { type Case, loading } from '../case.js';

function exposure(id: string, declared: string, load: () => Promise<{ readonly observe: Probe<Study> }>): Case {
  return { id, revision: 1, covers: [], declared: () => declared, observe: { mcp: loading(load) } };
}

export const EXPOSURE: readonly Case[] = [
  exposure('HT-01', 'requests: served only for its own host and origin', () => import('./origins.js')),
  exposure('IN-01', 'parameters: stay text', () => import('./injection.js')),
  exposure('UR-01', 'URLs: lead only to public addresses', () => import('./inward.js')),
];
