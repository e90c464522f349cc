import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { IrregularFile } from '../../src/files/stored-file.js';
import { inspect } from '../../src/verify/inspection.js';
import { INSPECTIONS } from '../../src/verify/inspections.js';
import { judgeEvidence } from '../../src/verify/judge-evidence.js';
import { openSubject } from '../../src/verify/open.js';
import { altered, frozenEvidence, frozenTarget, NOW, withBeside } from './evidence.js';

const sealed = await frozenEvidence();

describe.each(['manifest.json', 'evidence/index.json', 'evidence/target-configuration.json', 'characterization.json'])(
  'a pack whose %s cannot be read',
  (path) => {
    const rule = { id: 'schema/made-up', severity: 'error', title: 'Made up' };
    const problem = (severity) => ({ rule, severity, file: 'a', subject: 'a', message: '', fix: '' });
    const unchecked = async (...said) => {
      const { problems } = await judgeEvidence(altered(sealed, { [path]: '{}' }), 1, [
        { rules: [rule], controls: [], run: () => said },
      ]);
      return problems.filter(({ rule }) => rule.id === 'control/unchecked').map(({ message }) => message);
    };

    test('is indeterminate even if no rule objects', async () => {
      const message = 'A check could not be made: a document of the pack could not be read.';
      expect([await unchecked(), await unchecked(problem('note'))]).toEqual([[message], [message]]);
    });

    test('is left to a rule that does', async () => {
      expect(await unchecked(problem())).toEqual([]);
    });
  },
);

test('an inspection that throws is inconclusive', () => {
  const run = () => {
    throw new Error('It broke.');
  };
  expect(inspect({ rules: [], controls: [], run }, sealed)).toMatchObject([
    { rule: { id: 'control/unchecked', severity: 'inconclusive' }, message: 'A check could not be made: It broke.' },
  ]);
});

test('a case is accepted until its acceptance ends', async () => {
  const acceptedAt = async (time) =>
    (await judgeEvidence({ ...sealed, now: new Date(time) }, 1, [])).cases.filter(({ accepted }) => accepted);
  expect(await acceptedAt('2126-06-30T23:59:59.999Z')).toMatchObject([{ case_id: 'CM-01', result_state: 'fail' }]);
  expect(await acceptedAt('2126-07-01T00:00:00Z')).toEqual([]);
});

test('no case is listed of a pack whose policy cannot be read', async () => {
  expect((await judgeEvidence(altered(sealed, { 'policy.json': '{' }), 1, [])).cases).toEqual([]);
});

test('a link has no digest, and the digest of a bundle that is not stored is computed', async () => {
  const link = new IrregularFile('link');
  const { digests } = await judgeEvidence(withBeside(sealed, { passport: link, bundle: link }), 1, []);
  expect([digests.passport, digests.bundle]).toEqual([undefined, sealed.beside.bundle.sha256()]);
});

test.each([
  ['target', ''],
  ['pack', 'pack'],
])(
  'a %s that is large enough to hash ahead meets each rule once, those that need digests last',
  async (form, inner) => {
    const folder = frozenTarget();
    truncateSync(join(folder, 'pack/evidence/payloads/AU-01/probe.txt'), 2 ** 25 + 1);
    const { evidence } = await openSubject({ path: join(folder, inner), form }, NOW);
    const attachment = evidence.pack.file('evidence/payloads/AU-01/probe.txt');
    const met = [];
    const watched = INSPECTIONS.map((each) => ({
      ...each,
      run(seen) {
        const problems = each.run(seen);
        if (seen === evidence) met.push([each.rules[0].id, attachment.measured]);
        return problems;
      },
    }));
    const { problems } = await judgeEvidence(evidence, 1, watched);
    expect(problems.map(({ rule }) => rule.id)).toEqual([
      'evidence/payload-changed',
      'policy/accepted',
      'observation/term-untried',
    ]);
    expect(met).toHaveLength(INSPECTIONS.length);
    const last = ['manifest/digest-mismatch', 'evidence/payload-changed', 'bundle/mismatch', 'passport/missing'];
    expect(met.filter(([, hashed]) => hashed).map(([id]) => id)).toEqual(last);
  },
);
