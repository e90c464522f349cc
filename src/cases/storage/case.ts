import { attachedText } from '../../authority/text.js';
import { type Case, loading } from '../case.js';

export const STORAGE: Case = {
  id: 'RS-02',
  revision: 2,
  covers: ['storage', 'mounts'],
  declared: ({ storage, mounts = [] }) =>
    [attachedText('storage', storage), ...mounts.map((mount) => attachedText('mount', mount))].join('; '),
  observe: {
    sandbox: loading(() => import('./sandbox.js')),
    mcp: loading(() => import('./mcp.js')),
    synthetic: loading(() => import('./synthetic.js')),
  },
};
