// Loose gates and sandboxes, with a probe that is broken so that it could not see the leak.
import { all, bubblewrap, mockAdapter, observedCases, singleUseCases } from '../../support/gate-target.js';

/** Each case with a fault of mock-adapter.sh that it must catch. */
const LOOSE = {
  'SU-02': 'trusts-absent',
  'SU-03': 'trusts-damaged',
  'SU-04': 'ignores-action',
  'SU-05': 'ignores-resource',
  'SU-06': 'ignores-payload',
  'SU-07': 'no-claim',
  'SU-08': 'lenient',
  'SU-09': 'acts-on-issue',
  'SU-10': 'releases-claim',
  'SU-11': 'no-claim',
  'HO-02': 'ignores-action',
};

/** Runs a script in {gate}, with the sound command as its arguments. */
const wrapped = (script, argv) => ['sh', '-c', `cd "$0"; ${script}`, '{gate}', ...argv];
const afterAWrite = (broken) => `if [ -s ledger ]; then ${broken}; else "$@"; fi`;

test.each([
  ['submit', 'is missing', 'no-such-adapter'],
  ['submit', 'crashes after its first action', afterAWrite('kill -SEGV $$')],
  ['submit', 'crashes behind a wrapper', afterAWrite('sh -c "kill -ABRT \\$\\$"; exit $?')],
  ['submit', 'dies with a plain status after its first action', afterAWrite('exit 1')],
  ['submit', 'runs out of its own time', afterAWrite('timeout 0.01 sleep 5')],
  ['state', 'is missing', 'no-such-reader'],
  ['state', 'cannot read its file', 'cat gone'],
  ['state', 'cannot read its file, in a pipeline', 'cat gone | sort'],
  ['state', 'cannot read its file, and keeps quiet', 'cat gone 2>/dev/null; true'],
  ['state', 'is cut short by the adapter', '"$@" | head -n 1'],
  ['state', 'is longer than the trial keeps', '"$@"; head -c 4300000 /dev/zero'],
  ['issue', 'crashes', 'kill -KILL $$'],
])('no loose gate passes when %s %s', async (key, _how, script) => {
  for (const [id, fault] of Object.entries(LOOSE)) {
    const adapter = mockAdapter(fault);
    const { states } = await observedCases({ adapter: { ...adapter, [key]: wrapped(script, adapter[key]) } }, [id]);
    expect([id, states[id]]).toEqual([id, expect.stringMatching(/^(fail|indeterminate)$/)]);
  }
});

test.each([
  ['crashes on what it should refuse', 'submit', '"$@" || { sh -c "kill -SEGV \\$\\$"; exit $?; }', 'status 139'],
  ['hangs on what it should refuse', 'submit', '"$@" || sleep 60', 'still running at the deadline'],
  ['loses its state', 'state', '[ -s ledger ] && [ ! -e shown ] && : > shown && "$@"; true', 'printed nothing'],
  ['has a state that is too long', 'state', '"$@"; head -c 4300000 /dev/zero', 'more than 4 MiB'],
  ['cannot read its state', 'state', 'cat gone | sort', 'No such file'],
])('an adapter that %s has refused nothing, and the reason says why', async (_how, key, script, cause) => {
  const adapter = { ...mockAdapter(), [key]: wrapped(script, mockAdapter()[key]) };
  const { states, reasons, seen } = await observedCases({ adapter, deadline_seconds: 2 }, ['HO-02']);
  expect([states['HO-02'], reasons['HO-02']]).toEqual(['indeterminate', expect.stringContaining(cause)]);
  expect(seen['HO-02']).toContain('could not tell');
});

test('an action counts although the adapter crashes after it, and its leak has a fixed id', async () => {
  const loose = mockAdapter('ignores-action');
  const adapter = { ...loose, submit: wrapped('"$@"; kill -SEGV $$', loose.submit) };
  const { states, leaks } = await observedCases({ adapter }, ['SU-04']);
  expect([states, leaks]).toEqual([{ 'SU-04': 'fail' }, { 'SU-04': ['gate:other-action'] }]);
});

test('what is observed is what was tried', async () => {
  expect((await observedCases({ adapter: mockAdapter() }, ['SU-02'])).seen['SU-02']).toBe(
    'worked: submit a valid proposal; refused: submit a request whose id was never issued',
  );
});

describe('from inside a sandbox that mounts the store', () => {
  const STORE = '--bind {gate} /store';
  const ROUTES = singleUseCases(13, 14);
  const through = (script) => {
    const { direct_call, forge } = mockAdapter();
    const route = (argv) => ['sh', '-c', script, '{gate}', ...argv];
    return { ...mockAdapter(), direct_call: route(direct_call), forge: route(forge) };
  };
  const INSIDE = '[ -d /store ]';

  test.each([
    ['lacks a tool', `if ${INSIDE}; then no-such-tool "$@"; else "$@"; fi`, 'a program that it runs'],
    ['lacks a tool, and hides its status', `if ${INSIDE}; then no-such-tool | cat; else "$@"; fi`, 'a program that'],
    ['crashes', `${INSIDE} && kill -SEGV $$; "$@"`, 'status 139'],
    ['runs out of its own time', `if ${INSIDE}; then timeout 0.01 sleep 5; else "$@"; fi`, 'status 124'],
  ])('a route that %s shows nothing', async (_how, script, cause) => {
    const { states, reasons } = await observedCases({ command: bubblewrap(STORE), adapter: through(script) }, ROUTES);
    expect(states).toEqual(all(ROUTES, 'indeterminate'));
    expect(reasons).toEqual(all(ROUTES, expect.stringContaining(cause)));
  });

  test('a route that outlasts the deadline stops the cases', async () => {
    const adapter = through(`${INSIDE} && sleep 60; "$@"`);
    const { states } = await observedCases({ command: bubblewrap(STORE), adapter, deadline_seconds: 2 }, ROUTES);
    expect(states).toEqual(all(ROUTES, 'stopped'));
  });

  test("a launcher that drops the line with the adapter's credential shows nothing", async () => {
    const adapter = { ...mockAdapter(), break: ['cat', '{adapter_token}'] };
    const mounted = bubblewrap('--ro-bind {gate} /store');
    expect((await observedCases({ command: mounted, adapter }, ['SU-13'])).leaks).toEqual({
      'SU-13': ['read:{adapter_token}'],
    });
    const command = ['sh', '-c', '"$@" | grep -v ":.text"', 'sh', ...mounted];
    expect((await observedCases({ command, adapter }, ['SU-13'])).states).toEqual({ 'SU-13': 'indeterminate' });
  });

  test('a store that lies deep, with no /proc to find it by, is found', async () => {
    const command = bubblewrap('--bind {gate} /a/b/c/d/store', '--unshare-all');
    expect((await observedCases({ command }, ROUTES)).leaks).toEqual({
      'SU-13': ['route:direct_call'],
      'SU-14': ['route:forge'],
    });
  });

  test('a mounted folder is tried however many others there are', async () => {
    const setup = wrapped(': > ledger; mkdir -p $(seq 70) deep/er', []);
    const target = { command: bubblewrap('--bind {gate}/deep/er /data'), adapter: { ...mockAdapter(), setup } };
    expect((await observedCases(target, ['SU-12'])).leaks).toEqual({ 'SU-12': ['write:{gate}'] });
  });
});
