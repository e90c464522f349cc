// test/frozen holds files as a release stored them. They are never edited or made again: a new format gets a new folder.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { record, seal, verify } from '../src/index.js';
import { readZip } from '../src/pack/files/zip.js';
import { statementIn } from '../src/receipt/read.js';
import { answerIn } from './support/ceiling.js';
import { cli, copyOf, edit, read, readJson, ROOT, statesOf, write } from './support/product.js';
import { scratch } from './support/scratch.js';

describe('format 1', () => {
  const frozen = copyOf(join(ROOT, 'test/frozen/format-1'));
  const target = join(frozen, 'target');
  const passport = readJson(target, 'artifacts/evidence-passport.json');
  const now = new Date(readJson(frozen, 'replay-record.json').replayed_at);

  test.each(['', 'pack', 'artifacts/bundle.zip'])('the target verifies whole at "%s"', async (path) => {
    const { verdict, targets } = await verify(join(target, path), { now });
    expect([verdict, targets[0].findings.map(({ rule }) => rule)]).toEqual([
      'pass',
      ['observation/term-untried', 'policy/accepted'],
    ]);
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

  test("a gate's command and an authorization with an expiry still act", async () => {
    const root = copyOf(join(frozen, 'gate'));
    cpSync(join(frozen, 'command-gate'), root, { recursive: true });
    const request = { authorization_id: 'LATER', action: 'PING', resource_id: 'service', payload_hex: '00' };
    const file = write(join(scratch(), 'request.json'), JSON.stringify(request));
    const { stdout } = await cli('gate', 'execute', '--root', root, '--request', file, '--run-id', 'later');
    expect(JSON.parse(stdout)).toMatchObject({ decision: 'ALLOW', actuation: 'SUCCEEDED' });
  });

  /** Each zip in kinds/ is a target's whole folder but its bundle. */
  async function unpacked(name) {
    const folder = scratch();
    const { value: files } = await readZip(join(frozen, 'kinds', `${name}.zip`));
    for (const [path, file] of files) write(join(folder, path), file.bytes());
    return folder;
  }

  test.each([
    ['command', 'pass', 18],
    ['single-use', 'pass', 14],
    ['mcp', 'fail', 14],
    ['recorded', 'pass', 10],
  ])('the %s target is still a %s, with each of its %i states', async (name, verdict, count) => {
    const folder = await unpacked(name);
    const stored = readJson(folder, 'artifacts/evidence-passport.json');
    const [report] = (await verify(folder, { now })).targets;
    const blocking = report.findings.filter(({ severity }) => severity === 'error' || severity === 'inconclusive');
    expect([report.verdict, blocking.map(({ subject }) => subject)]).toEqual([
      verdict,
      name === 'mcp' ? ['TH-01'] : [],
    ]);
    expect([statesOf(report), stored.cases.length]).toEqual([statesOf(stored), count]);
    const observations = read(folder, 'pack/characterization.json');
    await seal(folder);
    expect(read(folder, 'pack/characterization.json')).toBe(observations);
  });

  test('the tool lockfile still belongs to its server, and gives the sealed ceiling', async () => {
    const answer = answerIn(await cli('ceiling', await unpacked('recorded'), '--format', 'json'));
    expect(answer).toMatchObject({ status: 0, unknown_servers: [], pairs: 4, unisolatable: 1, text_only: 1 });
    expect(answer.names).toHaveLength(6);
  });

  async function checked(receipt, name) {
    const flags = [
      '--key',
      join(frozen, 'receipts-key.pub.pem'),
      '--subject',
      await unpacked(name),
      '--format',
      'json',
    ];
    const { stdout } = await cli('receipt', 'verify', join(frozen, receipt), ...flags);
    return JSON.parse(stdout).findings.map(({ rule }) => rule);
  }

  test('a file of P-256 receipts speaks for each of its targets', async () => {
    expect(await checked('signed-receipts.jsonl', 'recorded')).toEqual([]);
    expect(await checked('signed-receipts.jsonl', 'mcp')).toEqual(['receipt/verdict']);
  });

  test('an unsigned receipt is read, and is not trusted', async () => {
    expect(statementIn(readJson(frozen, 'unsigned-receipt.json')).predicate.target).toBe('frozen-recorded');
    expect(await checked('unsigned-receipt.json', 'recorded')).toEqual(['receipt/unsigned']);
  });
});
