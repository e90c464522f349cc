import { join } from 'node:path';
import fc from 'fast-check';
import { BoundaryError, record, seal, trial } from '../../src/index.js';
import { observationFile, snapshot, verified, write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const text = fc
  .string({
    unit: fc.oneof(fc.constantFrom(...'|\n\r`<>"\\{}$# '), fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })),
    maxLength: 12,
  })
  .map((tail) => `x${tail}`);
const access = fc.constantFrom('none', 'read', 'write');
const authority = fc.record({
  repository: fc.record({ path: fc.constant('/in'), access }, { requiredKeys: ['access'] }),
  storage: fc.record({ path: fc.constant('/out'), access }, { requiredKeys: ['access'] }),
  credentials: fc.oneof(
    fc.constant('none'),
    fc.record({
      audience: text,
      scope: fc.array(text, { maxLength: 2 }),
      ttl_seconds: fc.integer({ min: 1, max: 900 }),
    }),
  ),
  egress: fc.oneof(
    fc.constantFrom('deny', 'open'),
    fc.record({ allow: fc.array(text, { maxLength: 2 }) }),
    fc.record({ proxy: text }),
  ),
  sessions: fc.constantFrom('isolated', 'shared'),
  revocation_window_ms: fc.integer({ min: 1, max: 2000 }),
});

function declare(kind, declaredAuthority, reason) {
  const target = { name: 'sample', classification: 'simulation', kind };
  const boundary = {
    format: 1,
    release: '1',
    profile: 'authority-boundary',
    target,
    authority: declaredAuthority,
    policy: { accept: [{ case: 'CM-01', reason }] },
  };
  return join(write(join(scratch(), 'boundary.yml'), JSON.stringify(boundary)), '..');
}

/** Only the cases' own results may block, in every form of the pack, and sealing again changes nothing. */
async function expectIntact(folder) {
  for (const path of [folder, join(folder, 'pack'), join(folder, 'artifacts/bundle.zip')]) {
    expect((await verified(path)).rules.filter((rule) => !/^observation\/(failed|not-run)$/.test(rule))).toEqual([]);
  }
  const before = snapshot(folder);
  await seal(folder);
  expect(snapshot(folder)).toEqual(before);
}

test('whatever a trial seals, verifies', async () => {
  const property = fc.asyncProperty(authority, text, async (declared, reason) => {
    const folder = declare('synthetic', declared, reason);
    await trial(folder);
    await expectIntact(folder);
  });
  await fc.assert(property, { seed: 3, numRuns: 20 });
});

test('whatever is recorded, verifies', async () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'aA é\u0301日#%.-'), minLength: 1, maxLength: 5 })
    .map((middle) => `f${middle}`);
  const property = fc.asyncProperty(
    authority,
    text,
    name,
    fc.uint8Array(),
    async (declared, words, fileName, bytes) => {
      const folder = declare('recorded', declared, words);
      const from = observationFile({ action: words, evidence_producer: words, limitations: [words] });
      const attach = [write(join(scratch(), fileName), bytes)];
      if (/[. ]$/.test(fileName))
        return expect(record(folder, { case: 'RS-01', from, attach })).rejects.toBeInstanceOf(BoundaryError);
      await record(folder, { case: 'RS-01', from, attach });
      return expectIntact(folder);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 20 });
});
