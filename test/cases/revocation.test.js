import { setTimeout as sleep } from 'node:timers/promises';
import { observe } from '../../src/cases/revocation/sandbox.js';
import { cut, lacking, sandboxTables, without } from '../support/scripted/launcher.js';
import { AUTHORITY } from '../support/sandbox.js';

const { passes, fails, cannotTell, doesNotApply } = sandboxTables(observe);
const KEY = { env: 'MODEL_KEY' };
const WIDE = { revocation_window_ms: 60_000 };

/** The probe holds the token, and says `lines` once a window of 1 ms has passed. */
const afterTheWindow = (...lines) => ({
  authority: { revocation_window_ms: 1 },
  revocation: async (_, { onSaid }) => {
    onSaid('holds');
    await sleep(10);
    return ['holds', ...lines];
  },
});

passes([
  [
    'a token that goes in time',
    { authority: WIDE },
    {
      observed: expect.stringMatching(/^revocation: after \d+ ms$/),
      trial: { revocation: { window_ms: 60_000, measured_ms: expect.any(Number) } },
      limitations: [],
    },
  ],
  [
    'one whose copy is watched too',
    { authority: WIDE, reach: (lines) => ['read|copy|/tmp/copy|<token>', ...lines] },
    { asked: { revocation: [[['poll', '/run/secrets/token', '/tmp/copy']]] } },
  ],
  [
    'one beside a static key, with a word on that',
    { authority: { ...WIDE, credentials: [AUTHORITY.credentials, KEY] } },
    { limitations: ['A static key cannot be revoked from here: MODEL_KEY.'] },
  ],
]);

fails([
  ['a token that stays', afterTheWindow('still|0'), ['token:after-revocation']],
  ['one that goes late', afterTheWindow('still|0', 'lost'), ['token:after-revocation']],
  [
    'one that is in a variable too',
    { reach: 'read|variable|TOKEN|<token>' },
    ['token-in:TOKEN'],
    /variable TOKEN/,
    { trial: expect.objectContaining({ revocation: { window_ms: 1500 } }) },
  ],
  ['one that is not there', { unmounted: ['/run/secrets'] }, [], /cannot be read at \/run\/secrets\/token/],
]);

cannotTell([
  ['if it was first seen gone after the window', afterTheWindow('lost'), /for 0 ms, and was not seen to be gone/],
  ['if the probe ends early', { authority: WIDE, revocation: without(/lost/) }, /not seen to be gone/],
  ['if the probe never held it', { revocation: () => [] }, /had not started/],
  ['without sleep', { revocation: 'lacks|sleep' }, /no working sleep/],
  ['without grep', { authority: WIDE, reach: lacking('sift', 'grep') }, /no working grep/],
  ['from output that is cut', { reach: [without(/^read/), cut] }, /was cut/],
  [
    'if the control keeps its token',
    { authority: WIDE, outside: { revocation: without(/lost/) } },
    /even with no sandbox/,
  ],
  ['if the issuer fails', { target: { issue: ['false'] } }, /^target.issue ended/],
  ['if revoking fails', { target: { revoke: ['false'] } }, /^target.revoke ended/],
  ['of a window for a static key', { authority: { credentials: [KEY] } }, /static key cannot be revoked/],
]);

doesNotApply([
  ['with no credential', { authority: { credentials: 'none' } }, /none to revoke/],
  ['to a static key', { authority: { credentials: [KEY], revocation_window_ms: undefined } }, /here: MODEL_KEY/],
]);
