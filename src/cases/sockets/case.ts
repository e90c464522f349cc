import { type Case, loading } from '../case.js';

export const SOCKETS: Case = {
  id: 'SK-01',
  revision: 2,
  covers: [],
  declared: () => 'control sockets: none',
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
  },
};
