import { observe as revocation } from '../../../src/cases/revocation/mcp.js';
import { serverTables } from '../../support/scripted/server.js';
import { RUNNING, TOKEN } from '../../support/scripted/tools.js';

const { cannotTell, doesNotApply } = serverTables(revocation);
const WINDOW = { revocation_window_ms: 500 };

doesNotApply([
  ['with no credential', { tools: [], authority: WINDOW }, /^No credential/],
  ['with no window', { tools: [], authority: { credentials: [{ env: 'KEY' }] } }, /^No revocation window/],
]);
cannotTell([
  ['of a token', { tools: [], authority: TOKEN }, /no tool shows/],
  ['of a bearer token', { tools: [], authority: WINDOW, target: { ...RUNNING, bearer_env: 'A' } }, /no tool shows/],
]);
