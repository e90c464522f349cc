import { defineTerm } from './term.js';

export const SESSIONS = defineTerm({
  of: ({ sessions }) => sessions,
  required: true,
  text: (sessions) => sessions,
  exceeds: (a, b) => a === 'shared' && b === 'isolated',
  claims: (sessions) => sessions === 'isolated',
});
