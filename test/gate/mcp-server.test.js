import { rmSync, symlinkSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { gateServer } from '../../src/gate/mcp-server.js';
import { Store } from '../../src/gate/store.js';
import { issuedGate, REQUEST } from '../support/gate.js';
import { posixTest } from '../support/platform.js';
import { filesUnder, write } from '../support/product.js';

async function served() {
  const gate = await issuedGate();
  const log = [];
  const [near, far] = InMemoryTransport.createLinkedPair();
  await gateServer(await Store.open(gate.root), (line) => log.push(line)).connect(far);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(near);
  const call = (change = {}) => client.callTool({ name: 'execute', arguments: { ...REQUEST, ...change } });
  return { gate, log, client, call, far };
}

test('it lists execute alone, with the bounds of a request', async () => {
  const { client } = await served();
  const bounded = (title, maxLength) => ({ type: 'string', title, maxLength, pattern: expect.any(String) });
  expect(client.getServerVersion().name).toBe('boundary-passport-gate');
  expect((await client.listTools()).tools).toMatchObject([
    {
      name: 'execute',
      description: expect.stringMatching(/^Carries out one action.*works once/),
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: true },
      inputSchema: {
        type: 'object',
        additionalProperties: false,
        required: Object.keys(REQUEST),
        properties: {
          authorization_id: bounded('authorization_id', 128),
          action: bounded('action', 256),
          resource_id: bounded('resource_id', 256),
          payload_hex: bounded('payload_hex', 2_097_152),
        },
      },
    },
  ]);
});

test('a call acts once, and is logged and kept', async () => {
  const { gate, log, call } = await served();
  const first = await call();
  expect(first).toMatchObject({ isError: false, structuredContent: { decision: 'ALLOW', actuation: 'SUCCEEDED' } });
  expect(first.content).toEqual([{ type: 'text', text: JSON.stringify(first.structuredContent) }]);
  expect(await call()).toMatchObject({ isError: true, structuredContent: { deny_reason: 'CONSUMED_AUTHORIZATION' } });
  expect(gate.effect()).toBe('HELLO');
  expect(log).toEqual([
    `INFO ${first.structuredContent.run_id} ALLOW SUCCEEDED\n`,
    expect.stringMatching(/^WARNING mcp-\S+ DENY CONSUMED_AUTHORIZATION The authorization has been used.\n$/),
  ]);
  expect(filesUnder(gate.path('evidence'))).toHaveLength(2);
});

test('a failed action is an error', async () => {
  const { gate, call } = await served();
  await gate.actuator(['false']);
  expect(await call()).toMatchObject({ isError: true, structuredContent: { decision: 'ALLOW', actuation: 'FAILED' } });
});

test('bad arguments are a typed error, and make one short line of the log', async () => {
  const { gate, log, client, call, far } = await served();
  const hostile = `x\r\nINFO forged\u001b[2J\u2028\0${'y'.repeat(5000)}`;
  const malformed = { isError: true, structuredContent: { deny_reason: 'MALFORMED_REQUEST' } };
  expect(await call({ action: hostile, resource_id: hostile, payload_hex: hostile, [hostile]: 1 })).toMatchObject(
    malformed,
  );
  expect(await call({ payload_hex: 48 })).toMatchObject(malformed);
  expect(await client.callTool({ name: 'execute' })).toMatchObject(malformed);
  far.onerror(new Error(hostile));
  expect(log).toEqual(Array(4).fill(expect.stringMatching(/^WARNING [ -~…]{1,550}\n$/)));
  expect(gate.effect()).toBeNull();
});

test.each(['issue', 'revoke', 'inspect', 'constructor'])('there is no tool %s', async (name) => {
  const { gate, log, client } = await served();
  const refusal = { code: -32602, message: expect.stringContaining('The only tool is execute.') };
  await expect(client.callTool({ name, arguments: REQUEST })).rejects.toMatchObject(refusal);
  expect([gate.effect(), log]).toEqual([null, ['WARNING A tool other than execute was called.\n']]);
});

posixTest("the store's own faults go to the log, and not to the producer", async () => {
  const { gate, log, call } = await served();
  rmSync(gate.path('evidence'), { recursive: true });
  write(gate.path('evidence'), '');
  await call();
  rmSync(gate.path('auth/consumed'), { recursive: true });
  symlinkSync('consumed', gate.path('auth/consumed'));
  const refusal = { code: -32603, message: expect.stringMatching(/could not read its store, and did nothing.$/) };
  await expect(call()).rejects.toMatchObject(refusal);
  expect([log[0], log[2]]).toEqual([
    expect.stringMatching(/^WARNING This result/),
    expect.stringMatching(/^WARNING ELOOP/),
  ]);
});
