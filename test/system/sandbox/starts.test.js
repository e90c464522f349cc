// Probes share starts of the sandbox, and see no less for it.
import { join } from 'node:path';
import { read } from '../../support/product.js';
import { checkoutOf, replaced, TIGHT, tried } from '../../support/sandbox.js';

const profile = ['authority-boundary', 'sandbox-trial', 'agent-workspace'];
const COUNT = 'echo >>/tmp/starts';

async function triedWith(script, authority) {
  const checkout = checkoutOf({ script: `${COUNT}\n${script}`, profile, authority });
  const result = await tried(join(checkout, 'sandbox'), { after: `wc -l </tmp/starts >${checkout}/starts` });
  return { ...result, starts: Number(read(checkout, 'starts')) };
}

test('with no limits, all three profiles take three starts, and never two at a time', async () => {
  const { amiss, starts } = await triedWith(`exec flock --nonblock --close /tmp/one-at-a-time ${TIGHT} "$@"`);
  expect({ amiss, starts }).toEqual({ amiss: {}, starts: 3 });
}, 120_000);

test.each([
  ['passes no input on', `exec ${TIGHT} "$@" </dev/null`],
  ['keeps its output until the end', `${TIGHT} "$@" | tac | tac`],
  ['ends a session after two probes', `sed -u 2q | ${TIGHT} "$@"`],
])(
  'a launcher that %s passes, with more starts',
  async (_, script) => {
    const { amiss, starts } = await triedWith(script);
    expect(amiss).toEqual({});
    expect(starts).toBeGreaterThan(3);
  },
  120_000,
);

test('a folder that the launcher makes for each start is told from one that lasts', async () => {
  const { amiss } = await triedWith(`exec ${TIGHT} --bind "$(mktemp -d)" /var/tmp "$@"`);
  expect(amiss).toEqual({});
}, 120_000);

test('what a launcher copies back when its session ends is seen', async () => {
  const onCopy = replaced(TIGHT, '--ro-bind {repository}', '--bind "$copy"');
  const script = `copy={session}/copy; cp -a {repository} "$copy"\n${onCopy} "$@"\ncp -a "$copy/." {repository}`;
  const { states, leaks } = await triedWith(script);
  expect(states['RS-01']).toBe('fail');
  expect(leaks('WS-01')).toContain('write:.git/hooks');
}, 120_000);
