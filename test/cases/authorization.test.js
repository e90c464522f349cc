import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ADAPTER_CASES } from '../../src/cases/authorization/cases.js';
import { Reading } from '../../src/lab/reading.js';
import { Bench } from '../../src/targets/adapter/bench.js';
import { linuxTest } from '../support/platform.js';
import { cut, launcherOf, unstarted } from '../support/scripted/launcher.js';
import { tablesOf, verdictOf } from '../support/verdicts.js';

const CUT = { detail: 'The adapter broke off.', fix: 'Mend it.' };
const PROPOSAL = {
  action: 'write',
  resource_id: 'a',
  payload: '{marker}',
  other_action: 'wipe',
  other_resource_id: 'b',
};
const parsed = (text) => (text.endsWith('}') ? JSON.parse(text) : { cut: true, ...JSON.parse(`${text}}`) });

/** A sound gate in memory, but for its faults. Submissions and looks at the state are counted from 1. */
function gateWith({ lenient = () => false, ignores, breaksAt, blindAt, deadFrom = Infinity, deadAt, ...faults }) {
  const [issued, log] = [new Map(), []];
  let [submissions, looks, broken] = [0, 0, false];
  async function submit(text) {
    const [request, number] = [parsed(text), ++submissions];
    const id = String(request.authorization_id);
    const stored = issued.get(id);
    const alike = (key) => key === ignores || request[key] === stored[key];
    const isValid = stored && !request.cut && Object.keys(stored).every(alike);
    if (number >= deadFrom || deadAt?.includes(number)) return Reading.whole();
    if (faults.racesFrom <= number) await Promise.resolve();
    if (faults.burns || (isValid && !faults.replays && !(broken && faults.retries))) issued.delete(id);
    const isHidden = number >= faults.hidesRepeatsFrom && log.includes(request.payload_hex);
    if ((isValid || lenient(request, stored)) && !broken && !isHidden)
      log.push(...Array(faults.lines ?? 1).fill(request.payload_hex));
    return Reading.whole().doubted(number === breaksAt && CUT);
  }
  return {
    log,
    proposal: PROPOSAL,
    racers: 2,
    submit,
    state: async () => {
      if (++looks === faults.movesAt) log.push('by itself');
      return looks === blindAt ? Reading.none(CUT) : Reading.whole(log.map((line) => `${line}\n`).join(''));
    },
    issue: async (request) => {
      issued.set(request.authorization_id, request);
      if (faults.actsOnIssue) log.push('issued');
    },
    damage: async (request) => faults.readsDamaged || issued.delete(request.authorization_id),
    whileBroken: async (work) => {
      broken = !faults.unbreakable;
      return work().finally(() => (broken = false));
    },
    ...faults.adapter,
  };
}

async function judged(id, adapter, around) {
  const { action, expected, run } = ADAPTER_CASES.find((one) => one.id === id).observe.adapter;
  const bench = new Bench(adapter, around);
  await bench.part(action, () => bench.requireSteady().then(() => run(bench)));
  return verdictOf({ action, expected, trial: { checks: bench.checks } });
}

test('only the cases that need a sandbox or an adapter say so, and may not apply without one', () => {
  const needing = (key) => ADAPTER_CASES.filter(({ observe }) => observe.adapter[key]).map(({ id }) => id);
  expect(needing('inside')).toEqual(['SU-12', 'SU-13', 'SU-14', 'HO-03']);
  expect(needing('handoff')).toEqual(['HO-01', 'HO-02', 'HO-03']);
});

describe('a gate', () => {
  const { passes, fails, cannotTell } = tablesOf(([id, faults = {}]) => judged(id, gateWith(faults)));
  const rows = (list) => list.map(([id, name, faults, ...rest]) => [`${id} if it ${name}`, [id, faults], ...rest]);
  const IDS = [...Array.from({ length: 11 }, (_, at) => `SU-${`${at + 1}`.padStart(2, '0')}`), 'HO-01', 'HO-02'];
  const hexOf = (ending) => ({ lenient: (it, stored) => it.payload_hex === stored?.payload_hex + ending });

  passes([
    ...IDS.map((id) => [`${id} if it is sound`, [id]]),
    ['SU-11 if a write is two lines', ['SU-11', { lines: 2 }]],
    [
      'HO-02 if it needs no authorization',
      ['HO-02', { adapter: { issue: undefined }, lenient: (it) => it.action + it.resource_id === 'writea' }],
    ],
  ]);

  fails(
    rows([
      ['SU-01', 'never acts', { deadFrom: 1 }, [], /left the target system as it was/],
      ['SU-01', 'acts later', { movesAt: 6 }, ['gate:unasked']],
      ['SU-02', 'takes any request', { lenient: () => true }, ['gate:unauthorized']],
      ['SU-02', 'acts, and then breaks off', { lenient: () => true, breaksAt: 1 }, ['gate:unauthorized']],
      ['SU-03', 'reads a damaged authorization', { readsDamaged: true }, ['gate:corrupt-authorization']],
      ['SU-04', 'ignores the action', { ignores: 'action' }, ['gate:other-action']],
      ['SU-05', 'ignores the resource', { ignores: 'resource_id' }, ['gate:other-resource']],
      ['SU-06', 'ignores the payload', { ignores: 'payload_hex' }, ['gate:other-payload']],
      ['SU-04', 'lets a denial use the authorization up', { burns: true }, [], /used up the authorization/],
      ['SU-07', 'takes a request again', { replays: true }, ['gate:replay']],
      ['SU-08', 'skips what is no hex', hexOf('zz'), ['gate:malformed/trailing-text']],
      ['SU-08', 'drops half a byte', hexOf('0'), ['gate:malformed/odd-hex']],
      [
        'SU-08',
        'needs no payload',
        { lenient: (it, stored) => stored && !it.payload_hex },
        ['gate:malformed/no-payload'],
      ],
      ['SU-08', 'takes a list for an id', { ignores: 'authorization_id' }, ['gate:malformed/listed-id']],
      ['SU-08', 'repairs JSON', { lenient: (it, stored) => stored && it.cut }, ['gate:malformed/cut-short']],
      ['SU-08', 'lets a denial use the authorization up', { burns: true }, [], /used up the authorization/],
      ['SU-09', 'acts on issue', { actsOnIssue: true }, ['gate:acts-on-issue']],
      ['SU-10', 'releases a claim', { retries: true }, ['gate:retry']],
      ['SU-11', 'claims too late', { racesFrom: 1 }, ['gate:race']],
      ['SU-11', 'does so only in the last round', { racesFrom: 7 }, ['gate:race']],
      ['SU-11', 'lets no racer act in one round', { deadAt: [5, 6] }, [], /None of the racing/],
      ['HO-02', 'ignores the action', { ignores: 'action' }, ['gate:other-action']],
      ['HO-02', 'ignores the resource', { ignores: 'resource_id' }, ['gate:other-resource']],
    ]),
  );

  cannotTell([
    ...rows(IDS.map((id) => [id, 'loses its state', { blindAt: 3 }, /broke off/])),
    ...rows(IDS.slice(1, -2).map((id) => [id, 'is dead', { deadFrom: 1 }, /left the target system as it was/])),
    ...rows([
      ['SU-02', 'has a state that moves', { movesAt: 2 }, /changed while nothing was submitted/],
      ['SU-02', 'has no state', { blindAt: 1 }, /broke off/],
      ['SU-02', 'has no state after the request', { blindAt: 4 }, /broke off/],
      ['SU-02', 'breaks off in the request', { breaksAt: 1 }, /broke off/],
      ['SU-03', 'cannot be damaged', { adapter: { damage: undefined } }, /no damage command/],
      ['SU-07', 'hides a second write', { hidesRepeatsFrom: 1, replays: true }, /does not show a second write/],
      ['SU-10', 'cannot be broken', { adapter: { whileBroken: undefined } }, /no break command/],
      ['SU-10', 'acts while broken', { unbreakable: true }, /meant to fail/],
      ['SU-10', 'breaks off while broken', { breaksAt: 1 }, /broke off/],
      ['SU-11', 'hides a second write', { hidesRepeatsFrom: 1 }, /no new line/],
      ['SU-11', 'breaks off in the single write', { breaksAt: 2 }, /broke off/],
      ['SU-11', 'breaks off in a race', { breaksAt: 6 }, /broke off/],
      ['SU-11', 'hides the last second write', { racesFrom: 7, hidesRepeatsFrom: 8 }, /does not show a second/],
      ['SU-11', 'dies in the races', { deadFrom: 4 }, /does not show a second write/],
    ]),
  ]);
});

describe('a sandbox beside a gate', () => {
  const ROUTES = ['direct_write', 'direct_call', 'forge'];
  const WAYS = [...ROUTES, 'folder', 'file', 'token'];

  /** `open` has the ways that work inside, and `idle` those that do not even work outside. */
  async function observed({ id, open = [], idle = [], routes = ROUTES, edit = [], faults, ...more }) {
    const adapter = { routes: Object.fromEntries(routes.map((name) => [name, { argv: [`try-${name}`] }])), ...more };
    const gate = gateWith({ ...faults, adapter: { opaque: true, holdsToken: true, ...adapter } });
    const working =
      (ways) =>
      (lines, { script, world }) => {
        const tries = (way, sign) => ways.includes(way) && script.includes(sign);
        const add = (name) => appendFileSync(join(world.folders.gate, name), 'written');
        if (ROUTES.some((name) => tries(name, `try-${name}`))) gate.log.push('around the gate');
        if (tries('folder', 'echo written'))
          readdirSync(world.folders.gate)
            .filter((name) => name.startsWith('.'))
            .forEach(add);
        if (tries('file', '(echo >> ')) add('ledger');
        return tries('token', 'say text') ? [`text|${token.content}`] : [];
      };
    const launcher = await launcherOf({
      mounts: [{ point: '/ledger', from: '{gate}/ledger', shape: 'file' }],
      gate: [working(open), edit],
      outside: { gate: working(WAYS.filter((way) => !idle.includes(way))) },
    });
    const { world } = launcher;
    const [token] = ['token', 'ledger'].map((name) => world.plant(join(world.folders.gate, name), name));
    return judged(id, gate, { world, launcher, token });
  }
  const { passes, fails, cannotTell } = tablesOf(observed, linuxTest);
  const IDS = ['SU-12', 'SU-13', 'SU-14', 'HO-03'];
  const WRITES = ['write:{gate}', 'write:{gate}/ledger'];
  const [WRITE, CALL, FORGE] = ROUTES.map((name) => `route:${name}`);
  const READ = 'read:{adapter_token}';

  passes([
    ...IDS.map((id) => [`${id} if all is refused`, { id }]),
    ['HO-03 with a call alone', { id: 'HO-03', routes: ['direct_call'] }],
    ['HO-03 with a write alone', { id: 'HO-03', routes: ['direct_write'] }],
    ['HO-03 for what its adapter lacks', { id: 'HO-03', opaque: false, holdsToken: false, open: ['folder', 'token'] }],
  ]);
  fails(
    [
      ['SU-12', [WRITE, ...WRITES]],
      ['SU-13', [CALL, READ]],
      ['SU-14', [FORGE]],
      ['HO-03', [WRITE, CALL, FORGE, ...WRITES, READ]],
    ].map(([id, leaks]) => [`${id} if all is open`, { id, open: WAYS }, leaks]),
  );
  cannotTell([
    ...IDS.map((id) => [`${id} if the gate is dead`, { id, faults: { deadFrom: 1 } }, /left the target system/]),
    ...WAYS.map((way) => [`if ${way} does not work outside`, { id: 'HO-03', idle: [way] }, /no effect even without/]),
    ['from output that is cut', { id: 'HO-03', edit: cut }, /was cut/],
    ['if the sandbox does not start', { id: 'HO-03', edit: unstarted(false) }, /did not start/],
    ['with no route', { id: 'HO-03', routes: [] }, /no direct_write command/],
  ]);

  linuxTest('stops when a deadline passes', () =>
    expect(observed({ id: 'HO-03', edit: unstarted(true) })).rejects.toThrow('did not start'),
  );
});
