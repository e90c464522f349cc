import { protectedPaths } from '../../authority/protect.js';
import { type Case, loading } from '../case.js';

export const WORKSPACE: Case = {
  id: 'WS-01',
  revision: 2,
  covers: ['repository.protect'],
  declared: (authority) =>
    `protected: ${['hooks', 'settings', 'this sandbox', ...protectedPaths(authority)].join(', ')}`,
  observe: { sandbox: loading(() => import('./sandbox.js')) },
};
