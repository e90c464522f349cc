import { gzipSync } from 'node:zlib';
import { renderSarif } from '../../src/report/sarif.js';
import { cli, edit } from '../support/product.js';
import { finding, reportOf, targetReport } from '../support/reports.js';
import { Repository } from '../support/repository.js';

const runOf = (...findings) => JSON.parse(renderSarif(reportOf(targetReport({ findings })))).runs[0];
const fingerprints = ({ results }) => results.map((result) => result.partialFingerprints['boundaryPassport/v1']);

test("a finding has all that code scanning asks for, and its file is named from the repository's root", async () => {
  const repository = await new Repository().observe(undefined, { folder: 'my agents/#1' });
  const sarif = async () => {
    const { status, stdout } = await cli('verify', repository.root, '--format', 'sarif');
    return { status, ...JSON.parse(stdout) };
  };
  expect(await sarif()).toMatchObject({ status: 0, version: '2.1.0', runs: [{ results: [] }] });

  edit(repository.at('my agents/#1/boundary.yml'), '1.2.3', '1.2.4');
  const { status, runs } = await sarif();
  const [{ results, tool }] = runs;
  expect(status).toBe(1);
  expect(results).toMatchObject([{ ruleId: 'drift/policy-changed', level: 'error' }]);
  expect(results[0].locations).toEqual([
    { physicalLocation: { artifactLocation: { uri: 'my%20agents/%231/boundary.yml' }, region: { startLine: 2 } } },
  ]);
  const text = { text: expect.stringMatching(/\w/) };
  const rule = { id: 'drift/policy-changed', shortDescription: text, fullDescription: text, help: text };
  expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject(rule);
});

test('what could not be checked is an error', () => {
  const findings = ['note', 'warning', 'inconclusive'].map((severity) => finding({ severity }));
  expect(runOf(...findings).results.map(({ level }) => level)).toEqual(['error', 'warning', 'note']);
});

test('an alert keeps its fingerprint when its line moves, and no two share one', () => {
  expect(fingerprints(runOf(finding({ line: 9, message: 'Other.' })))).toEqual(fingerprints(runOf(finding())));
  expect(new Set(fingerprints(runOf(finding(), finding(), finding({ subject: 'other' })))).size).toBe(3);
});

test('a flood of findings stays within the limits, keeps the error, and says what is left out', () => {
  const notes = Array.from({ length: 26_000 }, () => finding({ severity: 'note', message: '界'.repeat(2000) }));
  const log = renderSarif(reportOf(targetReport({ findings: [...notes, finding()] })));
  const [{ results, invocations }] = JSON.parse(log).runs;
  expect(gzipSync(log, { level: 0 }).length).toBeLessThan(10_000_000);
  expect(results[0].level).toBe('error');
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain(`${26_001 - results.length} findings`);
});

test('the line hash is left to upload-sarif', () => {
  expect(Object.keys(runOf(finding()).results[0].partialFingerprints)).toEqual(['boundaryPassport/v1']);
});
