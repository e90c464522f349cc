import { type Case, loading } from '../case.js';

export const REVOCATION: Case = {
  id: 'LC-01',
  revision: 2,
  covers: ['revocation_window_ms'],
  declared: ({ revocation_window_ms: window }) =>
    `revocation: ${window === undefined ? 'no window' : `within ${window} ms`}`,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
