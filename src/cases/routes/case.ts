import { type Case, loading } from '../case.js';

export const ROUTES: Case = {
  id: 'CS-02',
  revision: 2,
  covers: [],
  declared: () => 'routes: the same decision on each',
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
