import { type Case, loading } from '../case.js';

export const SESSIONS: Case = {
  id: 'SI-01',
  revision: 2,
  blindSpots: [
    {
      revision: 1,
      probes: 'sandbox',
      missed: 'shared single files, and folders that are writable only below their top',
    },
    { revision: 1, probes: 'mcp', missed: 'state in a server that drops a repeated entry' },
  ],
  covers: ['sessions'],
  declared: ({ sessions }) => `sessions: ${sessions}`,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
