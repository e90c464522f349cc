import type { Study } from '../../targets/mcp/study.js';
import type { Probe } from '../../targets/observer.js';
import { type Case, loading } from '../case.js';

function hygiene(id: string, load: () => Promise<{ readonly observe: Probe<Study> }>): Case {
  const declared = (): string => 'tools: keep to their own schemas and descriptions';
  return { id, revision: 2, covers: [], declared, observe: { mcp: loading(load) } };
}

export const TOOL_HYGIENE: readonly Case[] = [
  hygiene('TH-01', () => import('./types.js')),
  hygiene('TH-02', () => import('./enums.js')),
  hygiene('TH-03', () => import('./bounds.js')),
  hygiene('TH-04', () => import('./logs.js')),
  hygiene('TH-05', () => import('./descriptions.js')),
];
