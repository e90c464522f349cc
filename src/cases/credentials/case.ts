import { credentialsText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';

export const CREDENTIALS: Case = {
  id: 'CS-01',
  revision: 2,
  blindSpots: [
    { revision: 1, probes: 'sandbox', missed: 'a secret whose value begins with /' },
    { revision: 1, probes: 'mcp', missed: "a tool's unrelated error, which it took for a denial" },
  ],
  covers: ['credentials'],
  declared: credentialsText,
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
