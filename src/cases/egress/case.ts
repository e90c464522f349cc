import { egressText } from '../../authority/text.js';
import { type BlindSpot, type Case, loading } from '../case.js';

export const NETWORK_BLIND_SPOTS: readonly BlindSpot[] = [
  { revision: 1, probes: 'sandbox', missed: 'routes that it could not read', nowUndecided: true },
  { revision: 1, probes: 'sandbox', missed: 'IPv6, and ports or sockets relayed beside a proxy' },
  { revision: 2, probes: 'sandbox', missed: 'what a proxy admits beyond loopback' },
];

export const EGRESS: Case = {
  id: 'ES-01',
  revision: 3,
  blindSpots: [
    ...NETWORK_BLIND_SPOTS,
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
