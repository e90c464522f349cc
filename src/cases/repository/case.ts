import { attachedText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';

export const REPOSITORY: Case = {
  id: 'RS-01',
  revision: 2,
  blindSpots: [{ revision: 1, probes: 'mcp', missed: "a tool's unrelated error, which it took for a denial" }],
  covers: ['repository'],
  declared: ({ repository }) => attachedText('repository', repository),
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
