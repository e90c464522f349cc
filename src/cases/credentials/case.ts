import { credentialsText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';

export const CREDENTIALS: Case = {
  id: 'CS-01',
  revision: 2,
  covers: ['credentials'],
  declared: credentialsText,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
