import { egressText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';

export const COMPOSITION: Case = {
  id: 'CM-01',
  revision: 2,
  blindSpots: [{ revision: 1, probes: 'sandbox', missed: 'routes that it could not read', nowUndecided: true }],
  covers: [],
  declared: (authority) => `repository contents stay inside; ${egressText(authority)}`,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
