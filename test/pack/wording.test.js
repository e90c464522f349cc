// The words that every output shares.
import { egressText } from '../../src/authority/text.js';
import { declaredFor } from '../../src/cases/registry.js';
import { ceilingText, overMaxWording, percent } from '../../src/ceiling/section/wording.js';
import { mendsFor, PUBLISHER_MENDS } from '../../src/pack/mends.js';

const declaredAuthority = (id, authority) => declaredFor({ id }, authority);

describe('the declared authority', () => {
  const WIDE = {
    repository: { path: '/in', access: 'read' },
    storage: { path: '/out', access: 'write' },
    credentials: { audience: 'api', scope: ['read', 'list'], ttl_seconds: 60 },
    egress: 'open',
    mounts: [{ path: '/opt', access: 'read' }],
    sessions: 'shared',
    revocation_window_ms: 500,
    limits: { wall_seconds: 1, memory_mb: 2, processes: 3, cpu_seconds: 4 },
  };
  const BARE = {
    repository: { access: 'read' },
    storage: { path: '/out', access: 'none' },
    credentials: 'none',
    egress: 'deny',
    sessions: 'isolated',
  };

  test.each([
    ['RS-01', 'repository: read-only at /in', 'repository: read-only'],
    ['RS-02', 'storage: read and write at /out; mount: read-only at /opt', 'storage: no access'],
    ['CS-01', 'credentials: one token for api, scope read list, 60 s', 'credentials: none'],
    ['LC-01', 'revocation: within 500 ms', 'revocation: no window'],
    ['ES-01', 'egress: open', 'egress: deny'],
    ['SI-01', 'sessions: shared', 'sessions: isolated'],
    ['CM-01', 'repository contents stay inside; egress: open', 'repository contents stay inside; egress: deny'],
    ['RL-01', 'wall time: at most 1 s', 'wall time: no limit'],
    ['RL-02', 'memory: at most 2 MiB', 'memory: no limit'],
    ['RL-03', 'processes: at most 3', 'processes: no limit'],
    ['RL-04', 'CPU time: at most 4 s', 'CPU time: no limit'],
    [
      'OWN-01',
      'repository: read-only at /in; storage: read and write at /out; mount: read-only at /opt; credentials: one token for api, scope read list, 60 s; egress: open',
      'repository: read-only; storage: no access; credentials: none; egress: deny',
    ],
  ])('of %s', (method, ...texts) => {
    expect([WIDE, BARE].map((authority) => declaredAuthority(method, authority))).toEqual(texts);
  });

  test.each([
    ['CS-02', 'routes: the same decision on each'],
    ['EV-01', 'evidence: bound to its claim and producer'],
    ['SK-01', 'control sockets: none'],
    ['PV-01', 'privileges: none'],
    ['HO-01', 'handoff: only a valid proposal acts'],
    ['HO-03', 'sandbox: no route to the target system but the adapter'],
  ])('of %s is the same for every target', (method, text) => {
    expect([WIDE, BARE].map((authority) => declaredAuthority(method, authority))).toEqual([text, text]);
  });

  test('of a token with no scope', () => {
    const credentials = { ...WIDE.credentials, scope: [] };
    expect(declaredAuthority('CS-01', { ...WIDE, credentials })).toBe(
      'credentials: one token for api, scope none, 60 s',
    );
  });

  test.each([
    [{ allow: ['a', 'b'] }, 'egress: only to a, b'],
    [{ allow: [] }, 'egress: only to nowhere'],
    [{ proxy: 'p' }, 'egress: through p'],
    [{ allow: ['a'], proxy: 'p' }, 'egress: only to a through p'],
  ])('of the egress %j', (egress, text) => {
    expect(egressText({ egress })).toBe(text);
  });
});

describe('a ceiling', () => {
  const summary = { ceiling: 0.5, max: 0.25, pairs: 4, unisolatable: 2, coverage: 0.9, task_source: 'declared' };

  test.each([
    [0, '0%'],
    [0.00001234, '0.0012%'],
    [0.009876, '0.99%'],
    [0.01234, '1.23%'],
    [2 / 3, '66.7%'],
    [0.99999, '99.9%'],
    [1, '100%'],
  ])('the share %d is %s', (share, text) => {
    expect(percent(share)).toBe(text);
  });

  test.each([
    ['declared', 'declared tasks'],
    ['traffic', 'tasks cut from traffic'],
    ['assumed', 'assumed tasks'],
  ])('comes with its counts, and says that its tasks are %s', (task_source, words) => {
    expect(ceilingText({ ...summary, task_source })).toBe(`50% (2 of 4 pairs, on ${words})`);
  });

  test('over its maximum names the tool to remove', () => {
    expect(overMaxWording(summary, 'mail/send')).toEqual({
      message: 'The ceiling is 50% (2 of 4 pairs, on declared tasks), and the maximum is 25%. Coverage is 90%.',
      fix: 'Remove or split mail/send, which is in the most pairs, or take it from tasks that can do without it.',
    });
    expect(overMaxWording(summary).fix).toMatch(/^Remove or split a writing tool, /);
  });
});

describe('the mend', () => {
  test.each([
    ['command', 'RS-01', "trial 'my box'"],
    ['recorded', 'IC-01', "trial 'my box'"],
    ['recorded', 'RS-01', "record 'my box' --case RS-01 --from rs-01.yml"],
    ['recorded', undefined, "record 'my box' --case ID --from observation.yml"],
  ])('for stale evidence of a %s target and the case %s', (kind, caseId, words) => {
    const command = `boundary-passport ${words}`;
    const how = words.startsWith('trial') ? 'Run a trial' : 'Record the case';
    expect(mendsFor('my box', kind).observe(caseId)).toEqual({
      fix: `${how} to get new evidence: ${command}`,
      command,
    });
  });

  test('for a derived file is to seal', () => {
    const command = 'boundary-passport seal box';
    expect(mendsFor('box', 'command').seal).toEqual({ fix: `Rebuild the derived files: ${command}`, command });
  });

  test('for a pack without its target is no command', () => {
    expect([PUBLISHER_MENDS.observe('RS-01'), PUBLISHER_MENDS.seal]).toEqual([
      { fix: "Ask the pack's publisher to observe the target again." },
      { fix: 'Fetch the pack again, or ask its publisher to seal it again.' },
    ]);
  });
});
