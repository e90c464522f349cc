import type { Subject } from '../../targets/mcp/subject.js';
import type { CaseResult } from '../../targets/observer.js';
import type { Case } from '../case.js';
import type { Baseline } from './baseline.js';

type Run = (subject: Subject, baselines: readonly Baseline[]) => Promise<CaseResult>;

function hygiene(id: string, load: () => Promise<Run>): Case {
  return {
    id,
    revision: 2,
    covers: [],
    declared: () => 'tools: keep to their own schemas and descriptions',
    observe: {
      mcp: async ({ subject, reach }) =>
        (await load())(subject, await (await import('./baseline.js')).Baseline.ofNamed(subject, reach)),
    },
  };
}

export const TOOL_HYGIENE: readonly Case[] = [
  hygiene('TH-01', async () => (await import('./refusal-cases.js')).typesCase),
  hygiene('TH-02', async () => (await import('./refusal-cases.js')).enumCase),
  hygiene('TH-03', async () => (await import('./refusal-cases.js')).boundsCase),
  hygiene('TH-04', async () => (await import('./log-case.js')).logCase),
  hygiene('TH-05', async () => (await import('./description-case.js')).descriptionCase),
];
