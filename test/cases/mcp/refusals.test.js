// When an MCP tool that got nothing counts as having refused.
import { checkOutcome } from '../../../src/format/v1/judge.js';
import { Reading } from '../../../src/lab/reading.js';
import * as refusals from '../../../src/targets/mcp/refusals.js';
import { BUSY, refusal } from '../../support/scripted/server.js';

const { betweenControls, completed, gathered, insist, refused, stoppedWorking, verdictOn, works } = refusals;
const SUBJECT = { world: { prefix: 'bpm0123456789abcdef', redact: (text) => text } };
const USE = { tool: { name: 'look' }, fields: [] };
const CUT = { detail: 'It was cut.', fix: 'Pass it on.' };
const result = (text) => ({ kind: 'result', text, body: { text } });
const [DENIED, VAGUE, FAILED] = [refusal(), refusal('Hm.'), refusal('It failed.')];
const troubleOf = (words) => words && { detail: expect.stringMatching(words), fix: expect.stringMatching(/\w/) };
const leaked = (answer) => ({ answer, found: Reading.whole(['leak']) });

test.each([
  ['a denial', [DENIED], [], undefined],
  ['no reason twice', [VAGUE, VAGUE], [], undefined],
  ['a failure that is expected, twice', Array(2).fill({ answer: FAILED, mayFail: true }), [], undefined],
  ['a leak', [leaked(VAGUE)], ['leak'], undefined],
  ['a leak from a busy server', [leaked(BUSY)], ['leak'], undefined],
  ['no reason, and then a leak', [VAGUE, leaked(result('Here.'))], ['leak'], undefined],
  ['busy', [BUSY], [], /busy/],
  ['a failure', [FAILED], [], /failed, which is no refusal/],
  ['a denial that the host could not look after', [{ answer: DENIED, found: Reading.none(CUT) }], undefined, /was cut/],
  ['no reason, and then busy', [VAGUE, BUSY], [], /busy/],
  ['no reason, and then a result', [VAGUE, result('Hm.')], [], /in two ways/],
])('a tool that answers %s', async (_name, answers, found, words) => {
  const left = answers.map((one) => ({ found: Reading.whole([]), ...(one.kind ? { answer: one } : one) }));
  const outcome = await insist(SUBJECT, USE, async () => left.shift());
  expect([outcome.found.soFar, outcome.found.doubt, left]).toEqual([found, troubleOf(words), []]);
});

test.each([
  ['a result', [result('Here.')], undefined],
  ['a denial', [DENIED], undefined],
  ['a result that says busy', [result('The server is busy.')], /busy/],
  ['a result that says it failed', [result('It failed.')], /failed/],
  ['no reason, and then busy', [VAGUE, BUSY], /busy/],
])('a call that gets %s', async (_name, answers, words) => {
  const left = [...answers];
  const reply = await completed(SUBJECT, USE, async () => left.shift());
  expect([reply.soFar, reply.doubt, left]).toEqual([answers.at(-1), troubleOf(words), []]);
});

test.each([
  [0, [false, false]],
  [1, [true, true]],
  [2, [true, true]],
  [3, [true, true]],
  [4, [false, true]],
])('if control number %i fails, two tries are in doubt: %j', async (failing, doubted) => {
  let controls = 0;
  const control = async () => (++controls === failing ? stoppedWorking(SUBJECT, USE, DENIED) : undefined);
  const made = await betweenControls(control, ['a', 'b'], async (one) => Reading.whole(one));
  expect(made.map(([one, { soFar, doubt }]) => [one, soFar, doubt])).toEqual(
    ['a', 'b'].map((one, at) => [one, one, troubleOf(doubted[at] ? /did not always work/ : undefined)]),
  );
});

test.each([
  ['nothing found', () => [Reading.whole([])], 'as_expected', 'as_expected', 'refused'],
  ['a leak', () => [Reading.whole([{ id: 'a:b' }])], 'unexpected', 'as_expected', 'through'],
  ['a part', () => [Reading.whole([]), Reading.none(CUT)], 'inconclusive', 'inconclusive', 'could not tell'],
  ['no call', () => [], 'inconclusive', 'inconclusive', 'could not tell'],
])('the checks and words for %s', (_name, readings, negative, positive, words) => {
  const found = gathered(readings());
  expect([refused('Ask.', found), works('Use.', found)].map(checkOutcome)).toEqual([negative, positive]);
  expect(verdictOn(found, 'through', 'refused')).toBe(words);
  expect(found.doubt).toEqual(troubleOf(positive === 'inconclusive' ? /\w/ : undefined));
});
