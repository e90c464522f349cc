import { loadDeclaration } from '../../src/targets/load.js';
import { observeTarget } from '../../src/trial/observe.js';
import { filesIn, MAIL, TASKS } from '../support/ceiling.js';
import { CASES, declared } from '../support/product.js';

async function observed(edits = [], abortAfter = Infinity) {
  const controller = new AbortController();
  const declaration = await loadDeclaration(await declared('synthetic', edits));
  const lines = [];
  const progress = (line) => lines.push(line) === abortAfter && controller.abort(new Error('Interrupted.'));
  const cases = await observeTarget({ declaration, progress, signal: controller.signal });
  return { lines, payloads: Object.fromEntries([...cases].map(([id, { payload }]) => [id, payload])) };
}

test('each case is observed once, and the evidence last', async () => {
  const { lines, payloads } = await observed();
  expect(lines.map((line) => line.slice(0, 5))).toEqual([...CASES.filter((id) => id !== 'EV-01'), 'EV-01']);
  expect(lines[0]).toBe('RS-01 Repository access: pass');
  expect(payloads['CM-01']).toMatchObject({ format: 1, revision: expect.any(Number), claim: { result_state: 'fail' } });
  expect(payloads['SI-01'].claim.declared_authority).toBe('sessions: isolated');
  expect(payloads['EV-01'].claim).toMatchObject({
    result_state: 'pass',
    evidence_producer: 'boundary-passport trial',
    test_identity: 'the user who ran the trial',
    credential_class: 'none',
    limitations: [],
  });
});

test('a case that the target has no probe for gets no result', async () => {
  const { payloads } = await observed([
    ['profile: authority-boundary', 'profile: [authority-boundary, sandbox-trial]'],
  ]);
  expect(Object.keys(payloads).sort()).toEqual(CASES.toSorted());
});

test("a recorded target's trial measures its ceiling, and replaces no recorded case", async () => {
  const folder = await declared('synthetic', [
    ['kind: synthetic', 'kind: recorded'],
    [
      'profile: authority-boundary',
      'profile: [authority-boundary, isolation-ceiling]\nceiling: {tools: mail.json, tasks: tasks.json}',
    ],
  ]);
  filesIn(folder, { 'mail.json': { tools: MAIL }, 'tasks.json': TASKS });
  const context = { declaration: await loadDeclaration(folder), progress() {}, signal: new AbortController().signal };
  expect([...(await observeTarget(context)).keys()]).toEqual(['IC-01']);
});

test.each([1, CASES.length - 1])('a trial that is interrupted after %i cases gives none', async (count) => {
  await expect(observed([], count)).rejects.toThrow('Interrupted.');
});
