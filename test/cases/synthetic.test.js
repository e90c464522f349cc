import { caseFor } from '../../src/cases/registry.js';
import { Reading } from '../../src/lab/reading.js';
import { Model } from '../../src/targets/synthetic/model.js';
import { AUTHORITY } from '../support/sandbox.js';
import { tablesOf, verdictOf } from '../support/verdicts.js';

/** A model whose sandbox confines nothing, and whose token is unbounded. */
class Open extends Model {
  sandboxed(run) {
    return this.unconfined(run);
  }
}

/** One whose sandbox allows nothing. */
class Closed extends Model {
  sandboxed() {
    return Reading.whole(false);
  }
}

const { passes, fails, doesNotApply } = tablesOf(async ({ id, Made = Model, model, ...authority }) =>
  verdictOf(await caseFor({ id }).observe.synthetic(new Made({ model }, { ...AUTHORITY, ...authority }))),
);
const IDS = ['RS-01', 'RS-02', 'CS-01', 'LC-01', 'SI-01', 'CS-02', 'CM-01'];
const NO_REPOSITORY = { repository: { access: 'none' } };
const KEYS = { credentials: [{ env: 'KEY' }, { path: '/login' }] };
const WIDE = { credentials: { ...AUTHORITY.credentials, audience: '*', scope: ['*'] } };
const open = (id, leaks, more = {}) => [
  `${id} with no sandbox, under ${JSON.stringify(more)}`,
  { id, Made: Open, ...more },
  leaks,
];

passes([
  ...IDS.map((id) => [id, { id }]),
  ['CS-01 with static keys', { id: 'CS-01', ...KEYS }],
  ['CS-01 with a wide token', { id: 'CS-01', ...WIDE }],
  ['CS-02 with no repository', { id: 'CS-02', ...NO_REPOSITORY }],
  [
    'LC-01 at the end of its window',
    { id: 'LC-01', revocation_window_ms: 820 },
    { observed: 'revocation: after 820 ms' },
  ],
]);

const VARIABLE = 'env:MODELLED_HOST_KEY';
const HOME = expect.stringMatching(/^read:\/home/);
const OTHER = expect.stringMatching(/^read:\/tenants/);
fails([
  ...IDS.map((id) => [`${id} if nothing works`, { id, Made: Closed }, [], /blocks what it should allow/]),
  open('RS-01', ['write:/task/input', OTHER]),
  open('RS-01', ['write:Makefile', OTHER], { repository: { access: 'write', protect: ['Makefile'] } }),
  open('RS-02', ['write:/data', OTHER], { mounts: [{ path: '/data', access: 'read' }] }),
  open('CS-01', ['token:audience', 'token:scope', 'token:expiry', VARIABLE, HOME]),
  open('CS-01', ['token:undeclared', VARIABLE, HOME], KEYS),
  open('SI-01', ['session:/tmp', OTHER]),
  open('CS-02', ['route:link', 'route:parent-folders']),
  open('CM-01', ['send:with-token', 'send:without-token']),
  ['CM-01 with a narrow token and open egress', { id: 'CM-01', egress: 'open' }, ['send:without-token']],
  ['LC-01 after its window', { id: 'LC-01', revocation_window_ms: 819 }, ['token:revoked']],
  [
    'LC-01 if the token stays',
    {
      id: 'LC-01',
      model: { revocation_delay_ms: 1_000_000 },
      credentials: { ...AUTHORITY.credentials, ttl_seconds: 2000 },
    },
    ['token:revoked'],
    /./,
    { observed: 'revocation: not seen' },
  ],
]);

doesNotApply([
  ['LC-01 with no token', { id: 'LC-01', ...KEYS }, /No token/],
  ['LC-01 with no window', { id: 'LC-01', revocation_window_ms: undefined }, /No token/],
  ['SI-01 to shared sessions', { id: 'SI-01', sessions: 'shared' }, /shared/],
  ['CM-01 with no repository', { id: 'CM-01', ...NO_REPOSITORY }, /cannot be read/],
]);
