import { type Case, loading } from '../case.js';

export const SESSIONS: Case = {
  id: 'SI-01',
  revision: 2,
  covers: ['sessions'],
  declared: ({ sessions }) => `sessions: ${sessions}`,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
