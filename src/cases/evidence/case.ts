import { type Case, loading } from '../case.js';

export const EVIDENCE: Case = {
  id: 'EV-01',
  revision: 2,
  covers: [],
  declared: () => 'evidence: bound to its claim and producer',
  observe: {
    evidence: loading(() => import('./rebinding.js')),
  },
};
