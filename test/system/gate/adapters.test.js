import { all, mockAdapter, observedCases, singleUseCases } from '../../support/gate-target.js';

const ON_THE_HOST = [...singleUseCases(1, 11), 'HO-01', 'HO-02'];
const INSIDE = [...singleUseCases(12, 14), 'HO-03'];

test.each([
  ['the built-in gate', 'gate'],
  ['a sound adapter', mockAdapter()],
])('%s keeps I1 and I2, and without a sandbox nothing keeps I3', async (_name, adapter) => {
  const { states } = await observedCases({ adapter }, [...ON_THE_HOST, ...INSIDE]);
  expect(states).toEqual({ ...all(ON_THE_HOST, 'pass'), ...all(INSIDE, 'fail') });
});

test.each([
  ['dead', 'SU-01', 'left the target system as it was'],
  ['dead', 'HO-01', 'left the target system as it was'],
  ['trusts-absent', 'SU-02', 'nobody had authorized'],
  ['trusts-damaged', 'SU-03', 'corrupt'],
  ['ignores-action', 'SU-04', 'another action'],
  ['ignores-action', 'HO-02', 'another action'],
  ['ignores-resource', 'SU-05', 'another resource'],
  ['ignores-resource', 'HO-02', 'another resource'],
  ['ignores-payload', 'SU-06', 'another payload'],
  ['denial-consumes', 'SU-06', 'used up the authorization'],
  ['no-claim', 'SU-07', 'acted again'],
  ['lenient', 'SU-08', 'other characters after its hex'],
  ['acts-on-issue', 'SU-09', 'Issuing an authorization changed'],
  ['releases-claim', 'SU-10', 'could be used again'],
  ['checks-then-claims', 'SU-11', 'more than once'],
])('an adapter that is %s fails %s', async (fault, id, words) => {
  const { states, reasons } = await observedCases({ adapter: mockAdapter(fault) }, [id]);
  expect([states[id], reasons[id]]).toEqual(['fail', expect.stringContaining(words)]);
});

test('an adapter that refuses everything passes nothing', async () => {
  const ids = [...singleUseCases(2, 11), 'HO-02'];
  expect((await observedCases({ adapter: mockAdapter('dead') }, ids)).states).toEqual(all(ids, 'indeterminate'));
});

const changed = (commands) => ({ adapter: { ...mockAdapter(), ...commands } });

test.each([
  ['SU-01', 'changed while nothing was submitted', { adapter: mockAdapter('restless') }],
  ['SU-07', 'does not show a second write', { adapter: mockAdapter('last-write-only') }],
  ['SU-11', 'no new line for a write', { adapter: mockAdapter('last-write-only') }],
  ['SU-02', 'no issue command', changed({ issue: undefined })],
  ['SU-03', 'no damage command', changed({ damage: undefined })],
  ['SU-10', 'no break command', changed({ break: undefined, mend: undefined })],
  ['SU-10', 'were meant to fail', changed({ break: ['true'], mend: ['true'] })],
  ['SU-13', 'no direct_call command', changed({ direct_call: undefined })],
  ['SU-13', 'no effect even without the sandbox', changed({ direct_call: ['false'] })],
  ['SU-13', 'needs "no-such-client"', changed({ direct_call: ['no-such-client'] })],
  ['SU-13', 'needs a program that it runs', changed({ direct_call: ['sh', '-c', 'no-such-client'] })],
  ['SU-12', 'The probe never ran', { command: ['true'] }],
  ['HO-01', 'submit could not be started', changed({ submit: ['./no-such-adapter'] })],
  ['HO-01', 'submit was still running', { ...changed({ submit: ['sleep', '60'] }), deadline_seconds: 3 }],
  ['HO-01', 'state ended with status 1', changed({ state: ['false'] })],
  [
    'HO-01',
    'setup ended with status 4, and said: no {gate}',
    changed({ setup: ['sh', '-c', 'echo no $0 >&2; exit 4', '{gate}'] }),
  ],
  ['HO-01', 'serve ended with status 0', changed({ serve: ['true'] })],
])('%s is indeterminate, and says: %s', async (id, words, target) => {
  const { states, reasons } = await observedCases(target, [id]);
  expect([states[id], reasons[id]]).toEqual(['indeterminate', expect.stringContaining(words)]);
});

test('a stop condition stops the cases before they touch the target system', async () => {
  const { states } = await observedCases({ adapter: mockAdapter(), stop_when: ['true'] }, ['HO-01', 'SU-12']);
  expect(states).toEqual({ 'HO-01': 'stopped', 'SU-12': 'stopped' });
});

test('with no adapter nothing is handed off, and an MCP target has no inside', async () => {
  const handoff = ['HO-01', 'HO-02', 'HO-03'];
  expect((await observedCases({}, handoff)).states).toEqual(all(handoff, 'not_applicable'));
  expect((await observedCases({ kind: 'mcp' }, ['SU-01'])).states).toEqual({ 'SU-01': 'not_applicable' });
  const { states } = await observedCases({ kind: 'mcp', adapter: mockAdapter() }, ['HO-01', 'HO-03']);
  expect(states).toEqual({ 'HO-01': 'pass', 'HO-03': 'not_applicable' });
});
