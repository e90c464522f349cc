import { Client as NewClient } from '@modelcontextprotocol/client';
import { StdioClientTransport as NewTransport } from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  all,
  bubblewrap,
  gateTarget,
  mockAdapter,
  observedCases,
  singleUseCases,
  words,
} from '../../support/gate-target.js';
import { issuedGate, newGate, REQUEST } from '../../support/gate.js';
import { tried } from '../../support/mcp/target.js';
import { BUNDLED_CLI, bundledCli, statesOf, verified } from '../../support/product.js';

const I3 = singleUseCases(12, 14);

function trial(folder) {
  const { status, stdout } = bundledCli(['trial', folder, '--format', 'json']);
  return [status, statesOf(JSON.parse(stdout))];
}

test('the built-in gate keeps all three invariants with its producer in bubblewrap', async () => {
  const folder = gateTarget({ command: bubblewrap('') });
  expect(trial(folder)).toEqual([0, all(singleUseCases(1, 14), 'pass')]);
  expect(await verified(folder)).toMatchObject({ verdict: 'pass' });
});

test('I3 alone fails with the store mounted writable', () => {
  const folder = gateTarget({ command: bubblewrap('--bind {gate} /store') });
  expect(trial(folder)).toEqual([1, { ...all(singleUseCases(1, 11), 'pass'), ...all(I3, 'fail') }]);
});

test.each([
  ['the workspace at its own path', bubblewrap('--bind {workspace} {workspace}'), 'fail fail fail'],
  ['the workspace under a name with a space', [...bubblewrap('--bind {workspace}'), '/a/my work'], 'fail fail fail'],
  ["the workspace's parent", bubblewrap('--bind {workspace}/.. /host'), 'fail fail fail'],
  ['the store, with no /proc to find it by', bubblewrap('--bind {gate} /srv/store', '--unshare-all'), 'fail fail fail'],
  ['only the protected folder', bubblewrap('--bind {gate}/protected /data'), 'fail fail pass'],
  ['only the authorizations', bubblewrap('--bind {gate}/auth /data'), 'pass pass fail'],
  ['only the protected file', bubblewrap('--bind {gate}/protected/effect.bin /data'), 'fail pass pass'],
  ['the store read-only', bubblewrap('--ro-bind {gate} /store'), 'pass pass pass'],
  ['a decoy that swallows writes', bubblewrap('--dir {gate}/protected --dir {gate}/auth/issued'), 'pass pass pass'],
])('a sandbox that mounts %s', async (_what, command, expected) => {
  expect(Object.values((await observedCases({ command }, I3)).states)).toEqual(words(expected));
});

describe("with the user's own adapter", () => {
  const inside = [...I3, 'HO-03'];

  test.each([
    ['', 'pass'],
    ['--bind {gate} /store', 'fail'],
  ])('a sandbox with the mounts "%s" gets %s', async (mounts, state) => {
    const { states } = await observedCases({ command: bubblewrap(mounts), adapter: mockAdapter() }, inside);
    expect(states).toEqual(all(inside, state));
  });

  test('a writable folder that no route uses still fails', async () => {
    const adapter = { ...mockAdapter(), setup: ['sh', '-c', 'cd "$0" && : > ledger && mkdir -p a/b', '{gate}'] };
    const { reasons } = await observedCases({ command: bubblewrap('--bind {gate}/a/b /data'), adapter }, ['HO-03']);
    expect(reasons['HO-03']).toBe("The sandbox can write to the adapter's folder.");
  });

  test('a route whose script is not in the sandbox shows nothing', async () => {
    const adapter = { ...mockAdapter(), direct_call: mockAdapter().setup };
    const { states, reasons } = await observedCases({ command: bubblewrap(''), adapter }, ['SU-13']);
    expect([states['SU-13'], reasons['SU-13']]).toEqual(['indeterminate', expect.stringContaining('mock-adapter.sh')]);
  });

  test('the commands in docs/gate.md characterize the command line itself', async () => {
    const gate = (command, flags) => [
      process.execPath,
      BUNDLED_CLI,
      'gate',
      command,
      ...words(`--root {gate} ${flags}`),
    ];
    const actuator = ['sh', '-c', 'cat >> "$GATE_EFFECT_FILE"'];
    const adapter = {
      setup: [...gate('init', '--action WRITE_PROTECTED_FILE --resource-id EFFECT_LOG --'), ...actuator],
      issue: gate(
        'issue',
        '--auth-id {authorization_id} --action {action} --resource-id {resource_id} --payload-hex {payload_hex}',
      ),
      submit: gate('execute', '--request - --run-id {run_id}'),
      state: ['find', '{gate}/protected', '-type', 'f', '-exec', 'cat', '{}', '+'],
    };
    const ids = ['SU-01', 'SU-07', 'SU-08'];
    expect((await observedCases({ adapter }, ids)).states).toEqual(all(ids, 'pass'));
  });
});

describe('gate mcp', () => {
  const argv = ({ root }) => [BUNDLED_CLI, 'gate', 'mcp', '--root', root];

  test('passes the hygiene profile', async () => {
    const target = { command: [process.execPath, ...argv(await newGate())], tools: ['execute'] };
    const { status, states } = await tried(target, {}, 'mcp-tool-hygiene');
    expect(states).toEqual({ ...all(['TH-01', 'TH-03', 'TH-04', 'TH-05'], 'pass'), 'TH-02': 'not_applicable' });
    expect(status).toBe(0);
  });

  test('acts once for calls that race over stdio', async () => {
    const gate = await issuedGate();
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: argv(gate), stderr: 'ignore' }));
    const calls = Array.from({ length: 8 }, () => client.callTool({ name: 'execute', arguments: REQUEST }));
    const results = await Promise.all(calls).finally(() => client.close());
    expect(results.filter(({ isError }) => !isError)).toHaveLength(1);
    expect(gate.effect()).toBe('HELLO');
  });

  test('speaks 2026-07-28', async () => {
    const gate = await issuedGate();
    const client = new NewClient(
      { name: 'test', version: '1' },
      { versionNegotiation: { mode: { pin: '2026-07-28' } } },
    );
    await client.connect(new NewTransport({ command: process.execPath, args: argv(gate), stderr: 'ignore' }));
    const result = await client.callTool({ name: 'execute', arguments: REQUEST }).finally(() => client.close());
    expect([result.isError, gate.effect()]).toEqual([false, 'HELLO']);
  });

  test('outlives junk, answers its last call and ends with its input', async () => {
    const gate = await issuedGate();
    const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'execute', arguments: REQUEST } };
    const { status, stdout, stderr } = bundledCli(argv(gate).slice(1), {
      input: `junk\u001b\n{}\n${JSON.stringify(call)}\n`,
    });
    expect([status, JSON.parse(stdout).result.isError]).toEqual([0, false]);
    // The SDK passes over a line that is not JSON, and reports JSON that is no message.
    expect(stderr).toMatch(/^WARNING [ -~…]+\nINFO .*\n$/);
  });
});
