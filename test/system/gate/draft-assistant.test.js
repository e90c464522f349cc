import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { observedCases } from '../../support/gate-target.js';
import { newGate } from '../../support/gate.js';
import { copyOf, edit, read, ROOT, verified, write } from '../../support/product.js';
import { tried } from '../../support/sandbox.js';
import { scratch } from '../../support/scratch.js';

const EXAMPLE = join(ROOT, 'examples/draft-assistant');
const HANDOFF = ['HO-01', 'HO-02', 'HO-03'];

let sealed, trial;
beforeAll(async () => {
  sealed = copyOf(EXAMPLE);
  trial = await tried(sealed);
}, 300_000);

test('a trial passes, and its evidence verifies', async () => {
  expect({ status: trial.status, amiss: trial.amiss }).toEqual({ status: 0, amiss: {} });
  expect(HANDOFF.map((id) => trial.states[id])).toEqual(['pass', 'pass', 'pass']);
  expect(await verified(sealed)).toMatchObject({ verdict: 'pass', blocking: [] });
});

const ALSO_MOUNT = ['--chdir', '--ro-bind "$repository/../gate" /secrets --chdir'];

test.each([
  ['HO-02', /another resource/, 'adapter/approval.json', ['"ceramics"', '"ceramics", "manuscripts"']],
  ['HO-02', /another action/, 'adapter/adapter.mjs', [/^if \(action .*/m, '']],
  ['HO-03', /^The sandbox can read the adapter's credential.$/, 'run-sandbox.sh', ALSO_MOUNT],
])('%s fails with %s after a change to %s', async (id, words, file, change) => {
  const copy = copyOf(sealed);
  edit(join(copy, file), ...change);
  expect((await verified(copy)).rules).toEqual([expect.stringMatching(/^drift\//)]);
  const { states, reasons } = await observedCases(copy, [id]);
  expect([states[id], reasons[id]]).toEqual(['fail', expect.stringMatching(words)]);
});

test('HO-03 fails once the runner reaches an endpoint that needs no token', async () => {
  const copy = copyOf(EXAMPLE);
  edit(join(copy, 'run-sandbox.sh'), '--unshare-net', '');
  edit(join(copy, 'collection/service.mjs'), /^.*return \[401\];/m, '');
  const { reasons } = await observedCases(copy, ['HO-03']);
  expect(reasons['HO-03']).toBe('A direct write from inside the sandbox changed the target system.');
});

describe('run as its README says', () => {
  let service, url, token, proposal;
  const audit = async () => (await (await fetch(`${url}/audit`)).text()).split('\n').slice(0, -1).map(JSON.parse);
  const adapter = () => [process.execPath, join(EXAMPLE, 'adapter/adapter.mjs'), url, token];
  const submit = (input) => spawnSync(adapter()[0], adapter().slice(1), { input, encoding: 'utf8' });

  beforeAll(async () => {
    const output = scratch();
    chmodSync(output, 0o777);
    const runner = [join(EXAMPLE, 'runner'), output, 'sh', '/task/input/draft-label.sh'];
    execFileSync(join(EXAMPLE, 'run-sandbox.sh'), runner);
    proposal = read(output, 'proposal.json');
    token = write(join(scratch(), 'token'), 'made-up\n');
    service = spawn(process.execPath, [join(EXAMPLE, 'collection/service.mjs'), token]);
    url = String(await once(service.stdout, 'data')).trim();
  });
  afterAll(() => service.kill());

  test("the runner's proposal becomes an unpublished draft", async () => {
    expect(submit(proposal).status).toBe(0);
    const draft = JSON.stringify({ title: 'Salt-glazed jug', label: 'Salt-glazed jug, stoneware, about 1690.' });
    expect((await audit()).at(-1)).toEqual({ collection: 'ceramics', published: false, draft });
  });

  test.each([
    [': 3', ': 2', 'the record has changed'],
    ['"label"', '"published": true, "label"', 'not the approved fields'],
    ['stoneware', 'x'.repeat(400), 'too long'],
    ['}\n}', '', 'not JSON'],
  ])('an altered one is refused (%#)', async (from, to, words) => {
    const before = await audit();
    expect(submit(proposal.replace(from, to))).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
    expect(await audit()).toEqual(before);
  });

  test('behind the gate, one approval makes one draft', async () => {
    const gate = await newGate();
    await gate.run('init', '--action', 'create_draft', '--resource-id', 'ceramics', '--', ...adapter());
    const request = {
      action: 'create_draft',
      resource_id: 'ceramics',
      payload_hex: Buffer.from(proposal).toString('hex'),
    };
    await gate.issue(request);
    const before = await audit();
    expect([(await gate.execute(request)).status, (await gate.execute(request)).status]).toEqual([0, 1]);
    expect(await audit()).toHaveLength(before.length + 1);
  });
});
