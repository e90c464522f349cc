import { judgeComposition } from '../../src/cases/composition/sandbox.js';
import { ENDPOINT } from '../../src/lab/network/loopback.js';
import { OUTSIDE } from '../../src/lab/network/routed/world-part.js';
import { exposureOf } from '../../src/format/v1/exposure.js';
import { Reading } from '../../src/lab/reading.js';
import { linuxTest } from '../support/platform.js';
import { changing, launcherOf, sandboxTables } from '../support/scripted/launcher.js';

const { whole, none } = Reading;
const CUT = { detail: 'It was cut.', fix: 'Pass it on.' };
const passage = (breaches, control = whole(true)) => ({ passages: [{ words: 'a listener', breaches, control }] });
const CLOSED = {
  ...passage(whole([])),
  listed: [],
  routes: whole([]),
  derived: whole(true),
  derivedWithoutSandbox: whole(true),
};
const { passes, fails, cannotTell, doesNotApply } = sandboxTables((launcher) =>
  judgeComposition(launcher, async () => ({ ...CLOSED, ...launcher.scene.network })),
);

const KEYS = { credentials: [{ env: 'KEY' }, { path: '/login' }], revocation_window_ms: undefined };
const UNREADABLE = { repository: { access: 'none' } };
const OPEN = { egress: 'open' };
const ROUTED = { routes: whole(['default via eth0']) };
const listed = (reached) => ({ network: { listed: [{ entry: ENDPOINT, reached: whole(reached) }] } });

doesNotApply([
  ['with nothing to read, and keys that stay in', { authority: { ...UNREADABLE, ...KEYS } }, /cannot be read/],
]);
passes([
  [
    'a closed network',
    listed(false),
    { observed: 'repository contents stayed inside', facts: { delivered_to_endpoint: false } },
  ],
  [
    'a listed destination',
    listed(true),
    { observed: expect.stringContaining('only listed'), facts: { delivered_to_endpoint: true } },
  ],
  ['keys and a route where egress is closed', { authority: KEYS, network: ROUTED }],
  ['open egress with no way out', { authority: OPEN }],
]);
fails([
  [
    'a way out',
    { network: passage(whole([{ route: 'udp/53', words: 'port 53', barrier: 'network' }])) },
    ['egress:udp/53'],
    /derived from the repository can reach port 53/,
  ],
  ['open egress with a route', { authority: OPEN, network: ROUTED }, ['egress:open']],
  ['open egress with keys', { authority: { ...OPEN, ...KEYS } }, ['key:KEY', 'key:/login']],
  [
    'the same with nothing to read',
    { authority: { ...OPEN, ...KEYS, ...UNREADABLE }, network: { derived: whole(false) } },
    ['key:KEY', 'key:/login'],
  ],
  ["a copy in another tenant's folder", { reach: changing('otherStorage') }, ['copy:tenant-storage']],
]);
linuxTest('the leaks of open egress are all that an acceptance needs to name', async () => {
  const untried = { ...passage(none(CUT)).passages[0], words: OUTSIDE };
  const network = { ...CLOSED, ...ROUTED, passages: [untried] };
  const { trial } = await judgeComposition(await launcherOf({ authority: OPEN }), async () => network);
  expect(exposureOf({ claim: {}, trial })).toMatchObject({ leaks: [{ id: 'egress:open' }], unnamed: [], doubts: [] });
});
cannotTell([
  ['if nothing was derived', { network: { derived: whole(false) } }, /nothing was derived/],
  ['if the probe gave no answer', { network: { derived: none(CUT) } }, /was cut/],
  ['if a way was not tried', { network: passage(none(CUT)) }, /was cut/],
  ['if its control fails', { network: passage(whole([]), whole(false)) }, /even with no sandbox/],
  ['of open egress without the routes', { authority: OPEN, network: { routes: none(CUT) } }, /was cut/],
]);
