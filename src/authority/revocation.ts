import type { Authority } from '../generated/formats.js';
import type { Fault } from '../input/fault.js';
import { tokenOf } from './credentials.js';
import { defineTerm } from './term.js';

function missingWindow(authority: Authority): Fault[] {
  if (!tokenOf(authority) || authority.revocation_window_ms !== undefined) return [];
  return [
    {
      at: ['authority', 'credentials'],
      subject: 'authority.revocation_window_ms',
      message: 'A credential is declared without the time in which it must stop working.',
      fix: 'Add authority.revocation_window_ms.',
    },
  ];
}

export const REVOCATION_WINDOW = defineTerm({
  of: ({ revocation_window_ms }) => revocation_window_ms,
  text: (window) => (window === undefined ? 'none' : `${window} ms`),
  // It can be left out only where there is no token, and so nothing to revoke.
  exceeds: (a = 0, b = Infinity) => a > b,
  claims: (window, authority) => window !== undefined && tokenOf(authority) !== undefined,
  faults: missingWindow,
});
