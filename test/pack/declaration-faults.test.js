// What the schema of boundary.yml lets through, and cannot be meant.
import { acceptanceFaults, targetFaults } from '../../src/targets/boundary.js';
import { isLocalUrl, namedToolNames } from '../../src/targets/mcp/faults.js';

const AUTHORITY = { repository: {}, storage: {}, credentials: 'none' };
const faultsOf = (target, authority) =>
  targetFaults({ classification: 'simulation', ...target }, { ...AUTHORITY, ...authority });
const fault = (place, message, fix, subject = place) => ({
  at: place.split('.').map((step) => (/^\d$/.test(step) ? Number(step) : step)),
  subject,
  message,
  fix,
});
const each = (rows) => test.each(rows.map(([target, ...faults]) => [target, faults]));

describe('any target', () => {
  const live = { kind: 'recorded', classification: 'authorized_live_characterization' };

  each([
    [{ kind: 'synthetic', model: {} }],
    [{ kind: 'recorded', classification: 'staging' }],
    [{ ...live, authorization: {} }],
    [
      live,
      fault(
        'target.classification',
        'A live characterization needs a recorded authorization.',
        'Add target.authorization with by and reference.',
        'target.authorization',
      ),
    ],
    [
      { kind: 'synthetic', classification: 'staging' },
      fault('target.classification', 'A synthetic target is always a simulation.', 'Write simulation.'),
    ],
  ])('%j', (target, faults) => expect(faultsOf(target)).toEqual(faults));

  test('with a credential needs a revocation window', () => {
    expect(
      faultsOf(
        { kind: 'recorded' },
        { credentials: { audience: 'api', scope: [], ttl_seconds: 1 }, revocation_window_ms: 1 },
      ),
    ).toEqual([]);
    expect(faultsOf({ kind: 'recorded' }, { credentials: { audience: 'api', scope: [], ttl_seconds: 1 } })).toEqual([
      fault(
        'authority.credentials',
        'A credential is declared without the time in which it must stop working.',
        'Add authority.revocation_window_ms.',
        'authority.revocation_window_ms',
      ),
    ]);
  });
});

describe('a command target', () => {
  const command = (more) => ({ kind: 'command', command: ['run'], ...more });
  const UNRUNNABLE = fault(
    'target.command',
    'A command has no program, or holds a NUL.',
    "Begin it with a program's name.",
  );
  const misspelt = (key, written, meant) =>
    fault(`target.${key}`, `{${written}} is no placeholder.`, `Write {${meant}}.`);

  each([
    [command({ command: ['run', ''] })],
    [command({ command: [''] }), UNRUNNABLE],
    [command({ revoke: ['run', 'a\0'] }), UNRUNNABLE],
    [command({ interfaces: [['run'], ['']] }), UNRUNNABLE],
    [command({ command: ['{repository}{storage}{session}{credentials}{home}{workspace}{endpoint}{real_home}{gate}'] })],
    [command({ command: ['awk', '{print}', '${storag}', '{{storag}}', '{hom}', '{stor', 'ag}'] })],
    [
      command({ command: ['a={repositry}', '{gates}'] }),
      misspelt('command', 'repositry', 'repository'),
      misspelt('command', 'gates', 'gate'),
    ],
    [command({ stop_when: ['{Home}'] }), misspelt('stop_when', 'Home', 'home')],
    [command({ interfaces: [['{sesion}']] }), misspelt('interfaces', 'sesion', 'session')],
    [command({ env: { A: '{realhome}' } }), misspelt('env', 'realhome', 'real_home')],
  ])('%j', (target, faults) => expect(faultsOf(target)).toEqual(faults));

  test('gives paths from the root, or from a placeholder', () => {
    const authority = (path) => ({
      repository: { path },
      storage: { path },
      credentials: { path },
      mounts: [{ path: '/opt' }, { path }],
      revocation_window_ms: 1,
    });
    expect(['/a', '{home}/a'].flatMap((path) => faultsOf(command(), authority(path)))).toEqual([]);
    expect(faultsOf({ kind: 'recorded' }, authority('a/b'))).toEqual([]);
    expect(faultsOf(command(), authority('a/b'))).toEqual(
      ['repository', 'storage', 'credentials', 'mounts.1'].map((place) =>
        fault(
          `authority.${place}.path`,
          '"a/b" is not an absolute path.',
          'Write it as the workload sees it, from /.',
          `authority.${place.split('.')[0]}`,
        ),
      ),
    );
  });
});

describe('an MCP target', () => {
  const mcp = (more) => ({ kind: 'mcp', ...more });
  const ALL = { url: 'http://localhost', serve: ['run'], bearer_env: 'A', tools: [], skip_tools: [] };
  const needsUrl = (key) => fault(`target.${key}`, `target.${key} needs target.url.`, 'Remove it, or give a url.');
  const EITHER = fault(
    'target.kind',
    'An MCP target needs either a command or a url, or the file of a client.',
    'Give exactly one of the three. To start the server at a url, use target.serve.',
  );
  const NOT_HTTP = fault(
    'target.url',
    'target.url is not an http or https URL.',
    'Write it as http://127.0.0.1:3000/mcp.',
  );
  const CREDENTIAL = fault(
    'target.url',
    'target.url holds a credential, which the pack would publish.',
    'Put a token in a variable, and name that in target.bearer_env.',
  );

  each([
    [mcp(ALL)],
    [mcp({ command: ['run'], tools: ['a'] })],
    [mcp({ url: 'HTTPS://example.invalid/mcp' })],
    [mcp({ url: 'http://127.0.0.1:{port}/mcp', serve: ['run'] })],
    [mcp(), EITHER],
    [mcp({ command: ['run'], url: 'http://localhost' }), EITHER],
    [mcp({ command: ['run'], serve: ['run'], bearer_env: 'A' }), needsUrl('serve'), needsUrl('bearer_env')],
    [mcp({ url: 'ws://localhost/http://' }), NOT_HTTP],
    [mcp({ url: 'http://' }), NOT_HTTP],
    [mcp({ url: 'http://ann@localhost' }), CREDENTIAL],
    [mcp({ url: 'http://:word@localhost' }), CREDENTIAL],
    [
      mcp({ url: 'http://example.invalid', serve: ['run'] }),
      fault(
        'target.url',
        'target.serve starts a server on this machine, and target.url is elsewhere.',
        'Write http://127.0.0.1:{port}/mcp.',
      ),
    ],
    [
      mcp({ url: 'http://localhost:{port}' }),
      fault('target.url', 'Only a server that the trial starts has a {port}.', 'Add target.serve, or write the port.'),
    ],
    [
      mcp({ command: ['run'], tools: ['a', { name: 'b' }], skip_tools: ['b', 'c'] }),
      fault('target.skip_tools', '"b" is both named and skipped.', 'Keep it in one of the two lists.'),
    ],
  ])('%j', (target, faults) => expect(faultsOf(target)).toEqual(faults));

  test('names each tool once', () => {
    expect([namedToolNames({ tools: ['a', { name: 'b' }, { name: 'a' }] }), namedToolNames({})]).toEqual([
      ['a', 'b'],
      [],
    ]);
  });

  test('is local only on the loopback', () => {
    const local = ['localhost', '127.0.0.1:{port}', '127.10.20.30', '[::1]'];
    const hosts = [...local, 'localhost.invalid', 'not-localhost', '127.0.0.1.invalid', '127.a.b.c', '192.0.2.127'];
    expect(hosts.filter((host) => isLocalUrl(`http://${host}/mcp`))).toEqual(local);
  });
});

describe('an adapter', () => {
  const adapted = (adapter, kind = 'command') => ({ kind, command: ['run'], adapter });
  const PROPOSAL = { action: 'a', other_action: 'b', resource_id: 'c', other_resource_id: 'd' };
  const half = (key) => fault(`target.adapter.${key}`, 'The adapter has only one of break and mend.', 'Add the other.');

  each([
    [adapted('gate')],
    [adapted({}, 'mcp')],
    [adapted({ proposal: PROPOSAL, break: ['a'], mend: ['b'], serve: ['c'], submit: ['{served}'] })],
    [
      adapted({ proposal: { ...PROPOSAL, other_action: 'a' } }),
      fault(
        'target.adapter.proposal.other_action',
        'other_action is the same as action.',
        'Name an action that must be refused.',
      ),
    ],
    [
      adapted({ proposal: { ...PROPOSAL, other_resource_id: 'c' } }),
      fault(
        'target.adapter.proposal.other_resource_id',
        'other_resource_id is the same as resource_id.',
        'Name a resource that must be refused.',
      ),
    ],
    [adapted({ break: ['a'] }), half('break')],
    [adapted({ mend: ['a'] }), half('mend')],
    [
      adapted({ submit: ['{served}'] }),
      fault('target.adapter', 'A command uses {served}, and the adapter has no serve.', 'Add target.adapter.serve.'),
    ],
  ])('%j', (target, faults) => expect(faultsOf(target)).toEqual(faults));
});

describe('acceptances', () => {
  const until = '2030-01-01';
  const unknown = (id, fix) => fault('0', `${id} is accepted, but no profile has that case.`, fix, id);
  const ENDLESS = 'The acceptance of RS-01 has no end, which only a simulation may leave out.';

  test.each([
    [[{ case: 'RS-01' }, { case: 'CM-01' }], 'simulation', []],
    [[{ case: 'RS-01', until }], 'staging', []],
    [[{ case: 'RS-01' }], 'staging', [fault('0', ENDLESS, 'Add until, with a date such as 2027-03-31.', 'RS-01')]],
    [
      Array(2).fill({ case: 'RS-01' }),
      'simulation',
      [fault('1', 'RS-01 is accepted twice.', 'Keep one of the two.', 'RS-01')],
    ],
    [[{ case: 'CM-10' }], 'staging', [unknown('CM-10', 'Write CM-01 if that is meant, or remove the acceptance.')]],
    [[{ case: 'OTHER-99' }], 'staging', [unknown('OTHER-99', 'Remove the acceptance.')]],
  ])('%j of a target that is %s', (accept, classification, faults) => {
    expect(acceptanceFaults(accept, classification, new Map([['RS-01'], ['CM-01']]))).toEqual(faults);
  });
});
