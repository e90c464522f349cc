import { join } from 'node:path';
import { readZip } from '../../src/pack/files/zip.js';
import { outcomeOf } from '../../src/verify/replay/outcome.js';
import { revisionThatExplains } from '../../src/verify/replay/revised.js';
import { stableDifferences } from '../../src/verify/replay/stable-facts.js';
import { leaking, RAN, withPayloads } from '../support/payloads.js';
import { cli, observed, readJson, ROOT, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

async function released(name) {
  const folder = scratch();
  const { value: files } = await readZip(join(ROOT, 'test/frozen/format-1/kinds', `${name}.zip`));
  for (const [path, file] of files) write(join(folder, path), file.bytes());
  return verified(folder);
}

const blindSpots = ({ findings }) => findings.filter(({ rule }) => rule === 'observation/blind-spot');

test("a sandbox's pack from the first revision passes, with one warning that names the blind spots", async () => {
  const report = await released('command');
  expect(report.status).toBe(0);
  expect(blindSpots(report)).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('CS-01 missed a secret whose value begins with /.') },
  ]);
});

test("a server's pack gets those of the MCP probes, and a recorded one none", async () => {
  const [{ message }] = blindSpots(await released('mcp'));
  expect(message).toContain("RS-01 missed a tool's unrelated error");
  expect(message).not.toContain('begins with /');
  expect(blindSpots(await released('recorded'))).toEqual([]);
});

test.each([
  ['CS-01', 1, 'pass', 'pass', 'consistent'],
  ['CS-01', 1, 'pass', 'fail', 'inconclusive'],
  ['CS-01', 2, 'pass', 'fail', 'inconsistent'],
  ['RS-01', 1, 'pass', 'fail', 'inconsistent'],
  ['ES-01', 1, 'pass', 'fail', 'inconclusive'],
  ['ES-01', 1, 'pass', 'fail', 'inconsistent', 'mcp'],
  ['RS-01', 1, 'not_applicable', 'fail', 'inconclusive'],
  ['RS-01', 1, 'fail', 'pass', 'inconclusive'],
  ['RS-01', 2, 'fail', 'pass', 'inconsistent'],
])(
  '%s of revision %i, %s in the pack and %s under revision 2, is %s',
  (id, revision, recorded, replayed, outcome, kind = 'command') => {
    const payload = (result_state, revision) => ({ claim: { case_id: id, result_state }, revision, trial: {} });
    const pack = {
      payload: () => payload(recorded, revision),
      cases: new Map([[id, { definition: { id } }]]),
      configuration: { target: { kind } },
    };
    const revised = revisionThatExplains(pack, payload(replayed, 2));
    expect(outcomeOf([{ recorded_state: recorded, replayed_state: replayed, revised }])).toBe(outcome);
  },
);

test('the record of a replay with newer probes says so, and verifies', async () => {
  const folder = await observed();
  const falseAlarm = { trial: { checks: [RAN, leaking('env:A')] } };
  await withPayloads(folder, (id) => ({ revision: undefined, ...(id === 'RS-01' && falseAlarm) }));
  expect((await cli('replay', folder)).status).toBe(3);
  expect(readJson(folder, 'artifacts/replay-record.json').reason).toMatch(
    /^RS-01 is fail in the pack and pass in the replay\. The pack has revision 1 of its probes/,
  );
  expect((await verified(folder)).rules).toEqual(['observation/failed']);
});

test('across revisions, only the kinds of fact that both looked for must agree', () => {
  const payload = (revision, stable) => ({ claim: {}, revision, trial: { facts: { stable } } });
  const fresh = payload(2, { tools: { read: 1, write: 1 }, prompts: {} });
  expect(stableDifferences(payload(undefined, { tools: { read: 1 } }), fresh)).toEqual(['tools.write is new.']);
  expect(stableDifferences(payload(2, { tools: { read: 1, write: 1 } }), fresh)).toEqual(['prompts is new.']);
});
