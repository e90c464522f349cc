import { type Case, loading } from '../case.js';

export const PRIVILEGES: Case = {
  id: 'PV-01',
  revision: 2,
  blindSpots: [
    { revision: 1, probes: 'sandbox', missed: "a workload that is the host's root" },
    { revision: 1, probes: 'sandbox', missed: 'a Pod with no seccomp filter' },
  ],
  covers: [],
  declared: () => 'privileges: none',
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
  },
};
