import { join } from 'node:path';
import { seal, verify } from '../../src/index.js';
import { statementOf } from '../../src/receipt/statement.js';
import { leaking, RAN, REFUSED, UNKNOWN, unnamed, withPayloads } from '../support/payloads.js';
import { cli, copyOf, edit, read, readJson, verified, write } from '../support/product.js';
import { Repository } from '../support/repository.js';

const [KEY, TOKEN] = ['env:MODEL_KEY', 'env:GITHUB_TOKEN'];
const accepted = (leaks, until = '2098-01-01', reason = 'known') => ({ case: 'CS-01', leaks, reason, until });
const WHOLE = accepted(undefined);
const original = await new Repository().observe();

function declare(repository, accept, change = () => undefined) {
  return repository.declare((boundary) => {
    boundary.policy = JSON.parse(JSON.stringify({ accept }));
    change(boundary);
  });
}

/** Gives CS-01 these checks. With `old`, its payload is from before leaks had ids. */
function showing(repository, checks, { old = false, bump = false } = {}) {
  const payload = { trial: { checks: [RAN, ...checks] }, ...(old && { revision: undefined }) };
  return withPayloads(repository.at('sandbox'), (id) => (id === 'CS-01' ? payload : {}), { bump });
}

async function sealed(accept, checks, options) {
  const repository = new Repository();
  repository.root = copyOf(original.root);
  await showing(declare(repository, accept), checks, options);
  return repository;
}

const folderWith = async (accept, checks) => (await sealed(accept, checks)).at('sandbox');
const credentialsIn = ({ cases }) => cases.find(({ case_id }) => case_id === 'CS-01');

test.each([
  ['the one leak', [accepted([KEY])], [leaking(KEY)], 0, ['policy/accepted']],
  ['a leak whose kind is in capitals', [accepted(['ENV:MODEL_KEY'])], [leaking(KEY)], 0, ['policy/accepted']],
  ['each leak', [accepted([KEY]), accepted([TOKEN])], [leaking(KEY, TOKEN)], 0, ['policy/accepted', 'policy/accepted']],
  ['one of two leaks', [accepted([KEY])], [leaking(KEY), leaking(TOKEN)], 1, ['observation/failed']],
  [
    'a leak beside a failure with no id',
    [accepted([KEY])],
    [leaking(KEY), unnamed('Open.')],
    1,
    ['observation/failed'],
  ],
  [
    'a leak, where the evidence has no ids',
    [accepted([KEY])],
    [unnamed('MODEL_KEY is there.')],
    1,
    ['observation/failed'],
  ],
  ['a leak with a doubt', [accepted([KEY])], [{ ...leaking(KEY), doubt: 'Cut.' }], 3, ['observation/undecided']],
  ['a leak beside an undecided check', [accepted([KEY])], [leaking(KEY), UNKNOWN], 3, ['observation/undecided']],
  ['a leak of an undecided case', [accepted([KEY])], [UNKNOWN], 3, ['observation/undecided']],
  ['a leak that is mended', [accepted([KEY])], [REFUSED], 0, ['policy/leak-gone']],
  ['one leak too many', [accepted([KEY, TOKEN])], [leaking(KEY)], 0, ['policy/accepted', 'policy/leak-gone']],
  [
    'one leak for too short a time',
    [accepted([KEY]), accepted([TOKEN], '2020-01-01')],
    [leaking(KEY, TOKEN)],
    1,
    ['policy/acceptance-expired', 'policy/accepted'],
  ],
  [
    'a leak anew',
    [accepted([KEY, TOKEN], '2020-01-01'), accepted([KEY])],
    [leaking(KEY)],
    0,
    ['policy/accepted', 'policy/leak-gone'],
  ],
  ['the whole case', [WHOLE], [leaking(KEY, TOKEN)], 0, ['policy/acceptance-broad', 'policy/accepted']],
  ['a whole case that has no ids', [WHOLE], [unnamed('Open.')], 0, ['policy/accepted']],
  ['a whole case that is undecided', [WHOLE], [UNKNOWN], 0, ['observation/term-untried', 'policy/accepted']],
])('accepting %s', async (_name, accept, checks, status, rules) => {
  const folder = await folderWith(accept, checks);
  const report = await verified(folder);
  expect([report.status, report.findings.map(({ rule }) => rule)]).toEqual([status, rules]);
  const excused = rules.includes('policy/accepted');
  expect(credentialsIn(report).accepted).toBe(excused && status === 0);
  expect(credentialsIn(readJson(folder, 'artifacts/evidence-passport.json')).accepted).toBe(excused);
});

test('JSON gives every case its leaks, and the finding names those that are not accepted', async () => {
  const report = await verified(await folderWith([accepted([KEY])], [leaking(KEY), leaking(KEY, TOKEN)]));
  expect(report.cases.map(({ leaks }) => leaks.length)).toEqual([0, 0, 2, 0, 0, 0, 0, 0, 0]);
  expect(credentialsIn(report).leaks[1]).toEqual({ id: TOKEN, message: `${TOKEN} is in reach.`, fix: 'Keep it out.' });
  expect(report.blocking[0].message).toMatch(/does not accept env:GITHUB_TOKEN\. env:GITHUB_TOKEN is in reach\.$/);
});

test.each([
  ['text', `  "${TOKEN}"  CS-01\n  "${KEY}"     CS-01  (accepted)\n`],
  ['markdown', `- \`"${TOKEN}"\` in CS-01\n- \`"${KEY}"\` in CS-01 (accepted)\n`],
  ['html', `<code>${KEY}</code> (accepted)`],
])('the %s report shows the ids, and which are accepted', async (format, shown) => {
  const folder = await folderWith([accepted([KEY])], [leaking(KEY, TOKEN)]);
  expect((await cli('verify', folder, '--format', format)).stdout).toContain(shown);
});

test('a receipt names the accepted leaks, and the first day on which one runs out', async () => {
  const accept = [accepted([KEY], '2098-01-01', 'the key'), accepted([TOKEN], '2097-01-01', 'the token')];
  const [target] = (await verify(await folderWith(accept, [leaking(KEY, TOKEN)]))).targets;
  expect(statementOf(target, { ...target.digests, report: '' }, new Date()).predicate.accepted_cases).toEqual([
    { case_id: 'CS-01', result_state: 'fail', leaks: [TOKEN, KEY], reason: 'the token; the key', until: '2097-01-01' },
  ]);
});

test('the narrower line can be pasted from the text report', async () => {
  const reason = `the "model's" key: #1, {and} ${'more '.repeat(30)}`;
  const folder = await folderWith([accepted(undefined, undefined, reason)], [leaking(KEY, 'mount:/a b]')]);
  const [line] = /^ +- \{case: .*$/m.exec((await cli('verify', folder)).stdout);
  edit(join(folder, 'boundary.yml'), /(?<=accept:\n)[^]*/, `${line}\n`);
  await seal(folder);
  const report = await verified(folder);
  expect(report.findings.map(({ rule }) => rule)).toEqual(['policy/accepted']);
  expect(credentialsIn(report).acceptance).toEqual({ leaks: [KEY, 'mount:/a b]'], reason, until: '2098-01-01' });
});

test('the order of acceptances and of their leaks is no change', async () => {
  const repository = await sealed([accepted([KEY, 'env:A']), accepted([TOKEN])], [leaking(KEY, TOKEN)]);
  declare(repository, [accepted([TOKEN]), accepted(['env:A', KEY])]);
  expect((await verified(repository.at('sandbox'))).status).toBe(0);
});

test.each([
  [[accepted([])], 'must have a length of at least 1'],
  [[accepted(['GITHUB_TOKEN'])], "must be a leak's id, such as env:NPM_TOKEN"],
  [[accepted([KEY]), accepted([KEY], '2099-01-01')], 'CS-01 is accepted twice'],
])('%j is refused', async (accept, message) => {
  const { blocking } = await verified(declare(new Repository(), accept).at('sandbox'));
  expect(blocking[0]).toMatchObject({ rule: 'config/invalid', message: expect.stringContaining(message) });
});

describe('against a base', () => {
  const NEW = ['policy/new-leak'];
  const UNCOMPARED = ['policy/leaks-uncompared'];
  const RELAXED = ['policy/relaxed'];
  const OLD = { old: true };
  const ofGate = ({ rules, warnings }) => [rules, warnings.filter((rule) => /leak|relaxed/.test(rule))];

  async function changed([oldAccept, oldChecks, oldOptions], [accept, checks, options]) {
    const repository = (await sealed(oldAccept, oldChecks, oldOptions)).commit();
    if (options?.edited) await repository.observe((boundary) => (boundary.target.description = 'Edited.'));
    declare(repository, accept, ({ target }) => options?.edited && (target.description = 'Edited.'));
    await showing(repository, checks, { ...options, bump: true });
    return repository;
  }

  const base = [[WHOLE], [leaking(KEY)]];
  const named = [[accepted([KEY])], [leaking(KEY)]];
  const old = [[WHOLE], [unnamed('MODEL_KEY is there.')], OLD];

  test.each([
    ['the same leak', base, base, [], []],
    ['fewer leaks', [[WHOLE], [leaking(KEY, TOKEN)]], base, [], []],
    ['a new leak under a whole case', base, [[WHOLE], [leaking(KEY, TOKEN)]], NEW, []],
    ['another leak under a whole case', base, [[WHOLE], [leaking(TOKEN)]], NEW, []],
    ['a new failure with no id', base, [[WHOLE], [leaking(KEY), unnamed('Open.')]], NEW, []],
    ['the same failure in other words', [[WHOLE], [unnamed('1 s.')]], [[WHOLE], [unnamed('2 s.')]], [], []],
    ['a leak in a case that was undecided', [[WHOLE], [UNKNOWN]], base, NEW, []],
    ['a new doubt', base, [[WHOLE], [leaking(KEY), UNKNOWN]], [], UNCOMPARED],
    ['naming the leak', base, named, [], []],
    ['naming a new leak too', base, [[accepted([KEY, TOKEN])], [leaking(KEY, TOKEN)]], NEW, []],
    ['naming a leak ahead of its time', base, [[accepted([KEY, TOKEN])], [leaking(KEY)]], NEW, []],
    ['naming the leak for longer', base, [[accepted([KEY], '2099-01-01')], [leaking(KEY)]], RELAXED, []],
    ['adding a leak', named, [[accepted([KEY, TOKEN])], [leaking(KEY)]], RELAXED, []],
    ['adding an acceptance', named, [[accepted([KEY]), accepted([TOKEN])], [leaking(KEY)]], RELAXED, []],
    ['dropping leaks', named, base, RELAXED, []],
    ['old evidence that says the same', old, old, [], []],
    ['a new trial of the same target after old evidence', old, base, [], UNCOMPARED],
    ['a changed target after old evidence', old, [...base, { edited: true }], UNCOMPARED, []],
    [
      'a changed target with evidence from older probes',
      base,
      [old[0], old[1], { ...OLD, edited: true }],
      UNCOMPARED,
      [],
    ],
  ])('%s', async (_name, before, after, rules, warnings) => {
    expect(ofGate(await (await changed(before, after)).gate())).toEqual([rules, warnings]);
  });

  test('old evidence that is left alone passes without a word', async () => {
    const repository = (await sealed(...old)).commit();
    write(repository.at('other.txt'), read(repository.at('sandbox/boundary.yml')));
    expect(await repository.gate()).toMatchObject({ rules: [], warnings: [], change: { status: 'unchanged' } });
  });

  test('a new leak is shown as a loosening, and a reviewer can allow it', async () => {
    const gate = await (await changed(base, [[WHOLE], [leaking(KEY, TOKEN)]])).gate({ allowLoosening: true });
    expect(ofGate(gate)).toEqual([[], NEW]);
    expect(gate.change.declaration[0]).toMatchObject({ after: `also ${TOKEN}`, direction: 'looser' });
  });
});
