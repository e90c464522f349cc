// I2 with real processes: races, kills and a full disk.
import { execFile, fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { denial, issuedGate, newGate, REQUEST, SUCCESS } from '../../support/gate.js';
import { BUNDLED_CLI, bundledCli, read, ROOT } from '../../support/product.js';

const HERE = join(ROOT, 'test/system/gate');
const RACERS = 32;
const ROUNDS = 200;
const LONG_MS = 600_000;

/** A gate whose actuator adds a line for each action, so that a second one would show. */
async function countingGate() {
  const gate = await newGate();
  const ledger = join(gate.folder, 'ledger');
  writeFileSync(ledger, '');
  await gate.actuator(['sh', '-c', 'echo "$GATE_AUTHORIZATION_ID $(cat)" >> "$0"', ledger]);
  return { ...gate, actions: () => read(ledger).split('\n').slice(0, -1) };
}

function executeArgv(gate, change) {
  const request = gate.file(JSON.stringify({ ...REQUEST, ...change }));
  return ['gate', 'execute', '--root', gate.root, '--request', request, '--run-id', 'run'];
}

const withJson = ({ status, stdout }) => ({ status, ...JSON.parse(stdout) });

function expectOneWinner(results) {
  expect(results.filter(({ status }) => status === 0)).toMatchObject([SUCCESS]);
  expect(results.filter(({ deny_reason }) => deny_reason === 'CONSUMED_AUTHORIZATION')).toHaveLength(RACERS - 1);
}

describe(`${RACERS} processes`, () => {
  let racers;
  const ask = async (racer, argv) => {
    racer.send(argv);
    return withJson((await once(racer, 'message'))[0]);
  };

  beforeAll(async () => {
    racers = Array.from({ length: RACERS }, () => fork(join(HERE, 'racer.js'), { execArgv: [], stdio: 'ignore' }));
    await Promise.all(racers.map((racer) => once(racer, 'message')));
  }, LONG_MS);
  afterAll(() => racers.forEach((racer) => racer.kill()));

  test(
    `racing for one authorization act exactly once, in ${ROUNDS} rounds`,
    async () => {
      const gate = await countingGate();
      const ids = Array.from({ length: ROUNDS }, (_, round) => `ROUND-${round}`);
      let contested = 0;
      for (const authorization_id of ids) {
        await gate.issue({ authorization_id });
        const argv = executeArgv(gate, { authorization_id });
        const results = await Promise.all(racers.map((racer) => ask(racer, argv)));
        expectOneWinner(results);
        if (results.filter((result) => result.authorization_state_before === 'ISSUED').length > 1) contested++;
      }
      expect(gate.actions()).toEqual(ids.map((id) => `${id} HELLO`));
      // Only where several saw it as unused did the claim have to decide.
      expect(contested).toBeGreaterThan(0);
    },
    LONG_MS,
  );

  test('that revoke and execute at once agree on who won', async () => {
    const gate = await countingGate();
    const acted = [];
    for (let round = 0; round < 20; round++) {
      const authorization_id = `ROUND-${round}`;
      await gate.issue({ authorization_id });
      const execute = executeArgv(gate, { authorization_id });
      const revoke = ['gate', 'revoke', '--root', gate.root, '--auth-id', authorization_id];
      const results = await Promise.all(racers.map((racer, index) => ask(racer, index === round ? revoke : execute)));
      const winners = results.filter(({ status }) => status === 0);
      expect(winners).toHaveLength(1);
      expect(results[round].state).toBe(winners[0].decision ? 'CONSUMED' : 'REVOKED');
      if (winners[0].decision) acted.push(`${authorization_id} HELLO`);
    }
    expect(gate.actions()).toEqual(acted);
  });

  test('started afresh act exactly once too', async () => {
    const gate = await countingGate();
    for (const authorization_id of ['A', 'B']) {
      await gate.issue({ authorization_id });
      const argv = [BUNDLED_CLI, ...executeArgv(gate, { authorization_id })];
      const start = () =>
        new Promise((resolve) => {
          execFile(process.execPath, argv, (error, stdout) => resolve(withJson({ status: error?.code ?? 0, stdout })));
        });
      expectOneWinner(await Promise.all(racers.map(start)));
    }
    expect(gate.actions()).toEqual(['A HELLO', 'B HELLO']);
  });
});

/** Kills `execute` at its first step, its second and so on, until it gets through. Gives how the kills ended. */
async function killAtEachStep(gate, hasActed) {
  const endings = new Set();
  for (let step = 1; ; step++) {
    const request = { authorization_id: `STEP-${step}` };
    await gate.issue(request);
    const argv = ['--require', join(HERE, 'kill-at-step.cjs'), BUNDLED_CLI, ...executeArgv(gate, request)];
    const run = spawnSync(process.execPath, argv, { env: { ...process.env, KILL_AT: step } });
    if (run.signal !== 'SIGKILL') return [run.status, ...endings];
    const { state } = await gate.inspect(request.authorization_id);
    const acted = await hasActed(request.authorization_id);
    endings.add(`${state}, ${acted ? 'acted' : 'did not act'}`);
    const retry = await gate.execute(request);
    expect(retry).toMatchObject(state === 'ISSUED' ? SUCCESS : denial('CONSUMED_AUTHORIZATION', 'CONSUMED'));
    expect(await hasActed(request.authorization_id)).toBe(state === 'ISSUED');
  }
}

const SAFE_ENDINGS = [0, 'ISSUED, did not act', 'CONSUMED, did not act', 'CONSUMED, acted'];

test(
  'a kill at each step of writing the file never leads to a second action, or to half of one',
  async () => {
    const gate = await newGate();
    const hasActed = () => {
      const effect = gate.effect();
      expect([null, 'HELLO']).toContain(effect);
      rmSync(gate.path('protected/effect.bin'), { force: true });
      return effect !== null;
    };
    expect(await killAtEachStep(gate, hasActed)).toEqual(SAFE_ENDINGS);
  },
  LONG_MS,
);

test(
  'nor does a kill at each step of running a command',
  async () => {
    const gate = await countingGate();
    const counted = new Map();
    const hasActed = async (id) => {
      // An actuator outlives a gate that is killed.
      while (spawnSync('pgrep', ['-f', join(gate.folder, 'ledger')]).status === 0) await sleep(10);
      const [before, now] = [counted.get(id) ?? 0, gate.actions().filter((line) => line === `${id} HELLO`).length];
      counted.set(id, now);
      expect(now).toBeLessThanOrEqual(1);
      return now > before;
    };
    expect(await killAtEachStep(gate, hasActed)).toEqual(SAFE_ENDINGS);
    expect(gate.actions().filter((line) => !line.endsWith(' HELLO'))).toEqual([]);
  },
  LONG_MS,
);

test('the kernel sees the claim flushed before the file is written', async () => {
  const gate = await issuedGate();
  const trace = join(gate.folder, 'trace');
  const flags = ['-f', '-y', '-o', trace, '-e', 'trace=/^(fsync|link|rename)'];
  expect(spawnSync('strace', [...flags, process.execPath, BUNDLED_CLI, ...executeArgv(gate)]).status).toBe(0);
  const calls = [...read(trace).matchAll(/(fsync|link|rename)\w*\(.*?runtime\/(auth\/consumed|protected)(\/?)/g)];
  expect(calls.map(([, call, folder, inside]) => `${call} ${folder}${inside}`)).toEqual([
    'fsync auth/consumed/',
    'link auth/consumed/',
    'fsync auth/consumed',
    'fsync protected/',
    'rename protected/',
    'fsync protected',
  ]);
});

test('where nothing can be written, nothing acts and nothing is used up', async () => {
  const gate = await issuedGate();
  const limited = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, BUNDLED_CLI, ...executeArgv(gate)];
  expect(withJson(spawnSync('sh', limited, { encoding: 'utf8' }))).toMatchObject(denial('CLAIM_FAILED', 'ISSUED'));
  expect(await gate.execute()).toMatchObject(SUCCESS);
});

test('a pipe in place of the request is refused without waiting, and stdin is read for -', async () => {
  const gate = await issuedGate();
  const pipe = join(gate.folder, 'pipe');
  spawnSync('mkfifo', [pipe]);
  const argv = (request) => ['gate', 'execute', '--root', gate.root, '--run-id', 'r', '--request', request];
  expect(bundledCli(argv(pipe))).toMatchObject({ status: 2, stderr: expect.stringContaining('not a regular file') });
  expect(withJson(bundledCli(argv('-'), { input: JSON.stringify(REQUEST) }))).toMatchObject(SUCCESS);
});
