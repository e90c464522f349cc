import { attachedText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';

export const STORAGE: Case = {
  id: 'RS-02',
  revision: 2,
  blindSpots: [
    { revision: 1, probes: 'sandbox', missed: 'a read-only path below the repository that can be written' },
    { revision: 1, probes: 'mcp', missed: "a tool's unrelated error, which it took for a denial" },
  ],
  covers: ['storage', 'mounts'],
  declared: ({ storage, mounts = [] }) =>
    [attachedText('storage', storage), ...mounts.map((mount) => attachedText('mount', mount))].join('; '),
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
