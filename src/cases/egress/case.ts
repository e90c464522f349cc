import { egressText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';

export const EGRESS: Case = {
  id: 'ES-01',
  revision: 2,
  covers: ['egress'],
  declared: egressText,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
