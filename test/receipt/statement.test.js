import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { statementOf } from '../../src/receipt/statement.js';
import { finding, targetReport } from '../support/reports.js';

const schema = JSON.parse(readFileSync(new URL('../../schemas/receipt.schema.json', import.meta.url), 'utf8'));
const validate = new Ajv().compile(schema);
const TIME = new Date('2030-01-02T03:04:05Z');
const digests = { passport: 'a'.repeat(64), bundle: 'b'.repeat(64), report: 'c'.repeat(64) };

function stored(statement) {
  const value = JSON.parse(JSON.stringify(statement));
  validate(value);
  expect(validate.errors).toBeNull();
  return value;
}

test('names passport and bundle, and keeps the accepted failure in view', () => {
  const origin = { commit: 'f'.repeat(40), tag: 'v1', image_digest: `sha256:${'d'.repeat(64)}` };
  expect(stored(statementOf(targetReport(), digests, TIME, origin))).toMatchObject({
    subject: [
      { name: 'evidence-passport.json', digest: { sha256: digests.passport } },
      { name: 'bundle.zip', digest: { sha256: digests.bundle } },
    ],
    predicate: {
      ...origin,
      verdict: 'pass',
      classification: 'staging',
      accepted_cases: [{ case_id: 'CM-01', result_state: 'fail', reason: 'no proxy yet' }],
      verified_at: '2030-01-02T03:04:05.000Z',
    },
  });
});

test('a run that could read nothing has its report as the subject', () => {
  const target = targetReport({ findings: [finding()], digests: {}, policy: undefined, configuration: undefined });
  expect(stored(statementOf(target, { report: digests.report }, TIME))).toMatchObject({
    subject: [{ name: 'report.json', digest: { sha256: digests.report } }],
    predicate: { verdict: 'fail' },
  });
});

test.each([{ passport: 'e'.repeat(64) }, { bundle: undefined }])('refuses a pass for other bytes: %p', (change) => {
  expect(() => statementOf(targetReport(), { ...digests, ...change }, TIME)).toThrow('changed after it was verified');
});
