import { egressText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';

export const EGRESS: Case = {
  id: 'ES-01',
  revision: 2,
  blindSpots: [
    { revision: 1, probes: 'sandbox', missed: 'routes that it could not read', nowUndecided: true },
    {
      revision: 1,
      probes: 'mcp',
      missed: 'a request that failed for another reason than the policy',
      nowUndecided: true,
    },
  ],
  covers: ['egress'],
  declared: egressText,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
