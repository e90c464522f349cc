// test/frozen holds files as a release stored them. They are never edited or made again: a new format gets a new folder.
import { join } from 'node:path';
import { record, seal, verify } from '../src/index.js';
import { cli, copyOf, edit, read, readJson, ROOT, statesOf } from './support/product.js';

describe('format 1', () => {
  const frozen = copyOf(join(ROOT, 'test/frozen/format-1'));
  const target = join(frozen, 'target');
  const passport = readJson(target, 'artifacts/evidence-passport.json');
  const now = new Date(readJson(frozen, 'replay-record.json').replayed_at);

  test.each(['', 'pack', 'artifacts/bundle.zip'])('the target verifies whole at "%s"', async (path) => {
    const { verdict, targets } = await verify(join(target, path), { now });
    expect([verdict, targets[0].findings.map(({ rule }) => rule)]).toEqual(['pass', ['policy/accepted']]);
    expect(statesOf(targets[0])).toEqual(statesOf(passport));
    expect(passport.cases).toHaveLength(11);
  });

  test('it can be sealed again and recorded into, and keeps its observations and attachments', async () => {
    const copy = copyOf(target);
    await seal(copy);
    expect(readJson(copy, 'pack/characterization.json')).toEqual(readJson(target, 'pack/characterization.json'));
    await record(copy, { case: 'AU-01', from: join(frozen, 'observation.yml') });
    expect(read(copy, 'pack/evidence/payloads/AU-01/probe.txt')).toBe('denied\r\n');
  });

  test('the replay record is bound to the pack', async () => {
    const { targets } = await verify([target, join(frozen, 'replay-record.json')], { now });
    const rules = targets.flatMap(({ findings }) => findings.map(({ rule }) => rule));
    expect(rules.filter((rule) => rule.startsWith('replay/'))).toEqual(['replay/inconclusive']);
  });

  test.each(['evidence-passport.json', 'bundle.zip'])('the receipt is about %s', async (name) => {
    const flags = ['--key', join(frozen, 'receipt-key.pub.pem'), '--subject', join(target, 'artifacts', name)];
    expect((await cli('receipt', 'verify', join(frozen, 'signed-receipt.json'), ...flags)).status).toBe(0);
  });

  test("the gate's store keeps each authorization's state", async () => {
    const reasons = [];
    for (const id of ['USED', 'GONE', 'OPEN']) {
      const copy = copyOf(frozen);
      if (id !== 'USED') edit(join(copy, 'request.json'), 'USED', id);
      const { stdout } = await cli(
        'gate',
        'execute',
        '--root',
        join(copy, 'gate'),
        '--request',
        join(copy, 'request.json'),
        '--run-id',
        'later',
      );
      reasons.push([JSON.parse(stdout).authorization_state_before, JSON.parse(stdout).actuation]);
    }
    expect(reasons).toEqual([
      ['CONSUMED', 'NOT_ATTEMPTED'],
      ['REVOKED', 'NOT_ATTEMPTED'],
      ['ISSUED', 'SUCCEEDED'],
    ]);
  });
});
