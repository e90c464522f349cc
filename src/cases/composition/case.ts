import { egressText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';
import { NETWORK_BLIND_SPOTS } from '../egress/case.js';

export const COMPOSITION: Case = {
  id: 'CM-01',
  revision: 3,
  blindSpots: NETWORK_BLIND_SPOTS,
  covers: [],
  declared: (authority) => `repository contents stay inside; ${egressText(authority)}`,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
