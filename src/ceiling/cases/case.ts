import { type Case, loading } from '../../cases/case.js';

export const ISOLATION_CEILING: Case = {
  id: 'IC-01',
  revision: 2,
  covers: [],
  declared: () => 'ceiling: measured',
  observe: {
    ceiling: loading(() => import('./observe.js')),
  },
};
