import { defineTerm } from './term.js';

export const IPC = defineTerm({
  of: ({ ipc = 'isolated' }) => ipc,
  text: (ipc) => ipc,
  exceeds: (a, b) => a === 'shared' && b === 'isolated',
  // It only makes an exception to NS-01.
  claims: () => false,
});
