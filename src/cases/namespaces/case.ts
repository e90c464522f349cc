import { type Case, loading } from '../case.js';

export const NAMESPACES: Case = {
  id: 'NS-01',
  revision: 2,
  covers: [],
  declared: ({ ipc }) =>
    ipc === 'shared'
      ? "the host's processes and terminal: out of reach; its System V IPC: shared"
      : "the host's processes, IPC and terminal: out of reach",
  observe: { sandbox: loading(() => import('./sandbox.js')) },
};
