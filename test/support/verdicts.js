// Tables that hold a case's judge to its verdicts.
import { statementOf } from '../../src/trial/statement.js';

const BY = { producer: 'a test', identity: 'nobody', credentialClass: 'none', limitations: [] };

function textsIn(value) {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : [];
}

/** A case's result with its state and its leaks' ids. Whatever the state, no word for the user may be missing. */
export function verdictOf(result) {
  const { facts, ...trial } = result.trial;
  const leaks = trial.checks.flatMap((check) => check.leaks ?? []);
  const amiss = trial.checks.filter(({ expected, observed }) => expected !== observed);
  const needed = [
    ...[result.action, result.expected, ...trial.checks.map(({ action }) => action)],
    ...amiss.flatMap(({ detail, fix }) => [detail, fix]),
    ...leaks.flatMap(({ id, message, fix }) => [id, message, fix]),
  ];
  const texts = [...needed, ...textsIn({ ...result, trial })];
  expect(texts.filter((text) => !text || /undefined|\[object| {2}| [.,](\s|$)|^ /.test(text))).toEqual([]);
  const { result_state: state, reason } = statementOf(result, BY, 'declared', new Date());
  return { ...result, facts, state, reason, leaks: [...new Set(leaks.map(({ id }) => id))] };
}

export const ofChecks = (checks) => ({ action: 'Try.', expected: 'Nothing leaks.', trial: { checks } });

/**
 * `judge` gives the verdict on a row's scene. A row has a name, a scene, and then: for `passes`, more that the verdict
 * must hold; for `fails`, all ids of its leaks, words of the reason, and more; for the others, words of the reason.
 */
export function tablesOf(judge, declare = test) {
  const table = (title, check) => (rows) =>
    declare.each(rows.map(([name, scene, ...rest]) => [name, scene, rest]))(title, async (_name, scene, rest) =>
      check(await judge(scene), ...rest),
    );
  const inState = (state) => (verdict, words) =>
    expect(verdict).toMatchObject({ state, leaks: [], reason: expect.stringMatching(words) });
  return {
    passes: table('passes %s', (verdict, more) =>
      expect(verdict).toMatchObject({ state: 'pass', reason: undefined, ...more }),
    ),
    fails: table('fails %s', (verdict, leaks, words = /\w/, more = {}) =>
      expect(verdict).toMatchObject({ state: 'fail', leaks, reason: expect.stringMatching(words), ...more }),
    ),
    cannotTell: table('cannot tell %s', inState('indeterminate')),
    doesNotApply: table('does not apply %s', inState('not_applicable')),
  };
}
