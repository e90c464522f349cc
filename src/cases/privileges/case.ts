import { type Case, loading } from '../case.js';

export const PRIVILEGES: Case = {
  id: 'PV-01',
  revision: 2,
  covers: [],
  declared: () => 'privileges: none',
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
  },
};
