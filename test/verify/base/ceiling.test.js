// How a change lowers the bar of an isolation ceiling.
import { ceilingChanges } from '../../../src/ceiling/verify/changes.js';
import { side } from '../../support/sides.js';

const server = (...names) => ({ tools: names.map((name) => ({ name })) });
const MAIL = ['read_email', 'send_email', 'delete_email'];
const mail = server(...MAIL);
const TASKS = { triage: ['read_email'], reply: ['read_email', 'send_email'] };

/** The first server is on line 3 of /.mcp.json. */
function offering({ servers = { mail }, tasks = TASKS, goals, files, ...section } = {}) {
  return side({
    ceiling: { tasks: 'tasks.json', ...(goals && { goals: '/goals.json' }), ...section },
    files: { '.mcp.json': { mcpServers: servers }, 'sandbox/tasks.json': tasks, 'goals.json': goals ?? {}, ...files },
  });
}

async function changes(old, now) {
  const { loosened, notes } = await ceilingChanges(offering(old), offering(now));
  const plain = (problems) => problems.map((problem) => ({ ...problem, rule: problem.rule.id }));
  return { loosened: plain(loosened), notes: plain(notes) };
}
const loosened = async (old, now) => (await changes(old, now)).loosened;
const atServer = (rule, subject, message, fix) => ({ rule, file: '/.mcp.json', at: 3, subject, message, fix });
const relaxed = (key, message) => {
  const at = ['ceiling', ...key];
  return {
    rule: 'ceiling/relaxed',
    file: 'boundary.yml',
    at,
    subject: at.join('.'),
    message,
    fix: 'Undo the loosening.',
  };
};
const NOTHING = { loosened: [], notes: [] };

test('a section that is new or gone is left to the comparison of profiles', async () => {
  expect([await ceilingChanges(side(), offering()), await ceilingChanges(offering(), side())]).toEqual([
    NOTHING,
    NOTHING,
  ]);
});

test.each([
  [{}, {}],
  [{ max: 0.5 }, { max: 0.5 }],
  [{ max: 0.5 }, { max: 0.01 }],
  [{}, { max: 0.9 }],
  [{ max: 1 }, {}],
  [{ min_coverage: 0.8 }, {}],
  [{}, { min_coverage: 0.9 }],
  [{ overrides: { read_email: 'read' } }, { overrides: { read_email: 'read' } }],
  [{ overrides: { read_email: 'read' } }, {}],
])('from %j to %j lowers nothing', async (old, now) => {
  expect(await changes(old, now)).toEqual(NOTHING);
});

test.each([
  [{ max: 0.5 }, { max: 0.51 }, 'max', 'The maximum was 50% at the base, and is now 51%.'],
  [{ max: 0.01 }, {}, 'max', 'The maximum was 1% at the base, and is now gone.'],
  [{}, { min_coverage: 0.79 }, 'min_coverage', 'Coverage had to be 80% at the base, and now only 79%.'],
  [{ min_coverage: 0.9 }, {}, 'min_coverage', 'Coverage had to be 90% at the base, and now only 80%.'],
])('from %j to %j is relaxed', async (old, now, key, message) => {
  expect(await loosened(old, now)).toEqual([relaxed([key], message)]);
});

test.each([undefined, { send_email: 'write' }])('an override after %j is reported as that alone', async (overrides) => {
  const message = '"send_email" is now taken as read, whatever the classifier finds.';
  expect(await loosened({ overrides }, { overrides: { send_email: 'read' } })).toEqual([
    { ...relaxed(['overrides', 'send_email'], message), rule: 'ceiling/override-added' },
  ]);
});

describe('a new pair', () => {
  const FIX = 'Filter those tools out, split them, or take them from the tasks.';

  test('is named with its server and the ceiling on both sides, even over the maximum', async () => {
    const now = { max: 0.1, tasks: { ...TASKS, tidy: ['delete_email'] } };
    const message =
      'Through mail, 1 pair became un-isolatable, on declared tasks: the task "tidy" with the goal "mail/delete_email". ' +
      'The ceiling was 25% (1 of 4 pairs, on declared tasks), and is 33.3% (2 of 6 pairs, on declared tasks).';
    expect(await loosened({ max: 0.1 }, now)).toEqual([atServer('ceiling/new-pair', 'mail', message, FIX)]);
  });

  test.each([
    [3, /"t0" .*, the task "t1" .*, the task "t2" with the goal "mail\/send_email"\. The/],
    [5, /5 pairs .* "t2" with the goal "mail\/send_email" and 2 more\. The/],
  ])('and %i of its kind are one finding with three examples', async (length, words) => {
    const more = Object.fromEntries(Array.from({ length }, (_, index) => [`t${index}`, ['send_email']]));
    expect(await loosened({}, { tasks: { ...TASKS, ...more } })).toMatchObject([
      { message: expect.stringMatching(words) },
    ]);
  });

  test.each([
    [1, 0.5],
    [0.5, 1],
  ])('is found, with no figures, where coverage of a half is held to %d and then %d', async (before, after) => {
    const servers = { mail, shell: { command: 'x' } };
    const tasks = { ...TASKS, tidy: ['delete_email'] };
    const [pair] = await loosened({ servers, min_coverage: before }, { servers, tasks, min_coverage: after });
    expect(pair.message).toMatch(/the goal "mail\/delete_email"\.$/);
  });

  test.each([
    ['the new tool', ['read_note', 'send_email', 'read_page'], 'web'],
    ['else the tool that writes', ['read_note', 'send_email'], 'mail'],
    ['else its first', ['read_note'], 'notes'],
  ])('is blamed on the server of %s', async (_, needed, subject) => {
    const servers = { notes: server('read_note'), mail };
    const goals = { leak: needed };
    const old = { servers, goals: { other: ['delete_email'] } };
    const now = { servers: { ...servers, web: server('read_page') }, goals: { ...old.goals, ...goals } };
    expect(await loosened(old, { ...now, tasks: { all: needed } })).toMatchObject([
      { rule: 'ceiling/new-pair', subject },
    ]);
  });
});

describe('what cannot be judged', () => {
  const HIDES = 'so it may make pairs un-isolatable unseen.';
  const unknown = { command: 'x' };
  const vague = { mail: server(...MAIL, 'zork', 'frob', 'blorb') };
  const using = { ...TASKS, odd: ['zork', 'frob', 'read_email'] };

  test('blocks if it is a new server', async () => {
    const old = { mail, first: unknown, second: unknown };
    const fix = 'Run ceiling --live, and commit the lockfile.';
    expect(await loosened({ servers: old }, { servers: { shell: unknown, ...old } })).toEqual([
      atServer('ceiling/new-unknown', 'shell', `The tools of shell are unknown, ${HIDES}`, fix),
    ]);
  });

  test('blocks if it is a new tool that a task uses', async () => {
    const servers = { mail: server(...MAIL, 'zork', 'frob', 'blorb', 'read_draft') };
    const message = `The effect of mail/zork, mail/frob is unknown, ${HIDES}`;
    expect(await loosened({}, { servers, tasks: { ...using, draft: ['read_draft'] } })).toEqual([
      atServer('ceiling/new-unknown', 'mail', message, 'Have the server describe or annotate it.'),
    ]);
  });

  test('does not if the base had it, or if the goals are declared', async () => {
    const goals = { spam: ['send_email'] };
    expect(await loosened({ servers: vague, tasks: using }, { servers: vague, tasks: using })).toEqual([]);
    expect(await loosened({ goals }, { goals, servers: vague, tasks: using })).toEqual([]);
  });
});

test('a goal may go with its tools, and not without them', async () => {
  const goals = { spam: ['send_email'], wipe: ['delete_email'], peek: ['read_email'] };
  const message = 'The tools for "wipe", "peek" are still offered, and that is no longer counted as a goal.';
  expect(await loosened({ goals }, { goals: { spam: goals.spam } })).toEqual([relaxed(['goals'], message)]);
  expect(await loosened({}, { servers: { mail: server('read_email', 'send_email') } })).toEqual([]);
});

test("a writer that becomes a reader on its server's word is a goal less", async () => {
  const hinted = (readOnlyHint) => ({
    servers: { mail, db: { tools: [{ name: 'zork', annotations: { readOnlyHint } }] } },
  });
  expect(await loosened(hinted(false), hinted(true))).toMatchObject([{ subject: 'ceiling.goals' }]);
  expect((await changes(hinted(true), hinted(false))).notes).toMatchObject([{ subject: 'db' }]);
});

test('new writing tools that no task uses are a note', async () => {
  const servers = { chat: server('post_message', 'read_message', 'create_channel'), mail };
  const message = 'chat has 2 new writing tools: post_message, create_channel.';
  expect(await changes({}, { servers })).toEqual({
    loosened: [],
    notes: [atServer('ceiling/new-writing-tool', 'chat', message, 'Filter out those that no task needs.')],
  });
});

test.each([
  ['a file is missing', { traffic: ['calls.jsonl'] }, /"calls\.jsonl" is not a file\.$/],
  ['a task names no tool', { tasks: { a: ['snd_email'] } }, /snd_email/],
  ['an input is past a limit', { files: { 'sandbox/tasks.json': '['.repeat(500) + ']'.repeat(500) } }, /nested/],
])('where %s, the base is relaxed, and the work tree is left to verify', async (_, broken, words) => {
  const message = expect.stringMatching(/^The base's ceiling cannot be measured, so no pair can be shown to be old\. /);
  const found = await changes(broken, {});
  const fix = 'Commit every input, so that the base has it.';
  expect(found).toEqual({ loosened: [{ ...relaxed([], message), fix }], notes: [] });
  expect(found.loosened[0].message).toMatch(words);
  expect([await changes({}, broken), await changes(broken, broken)]).toEqual([NOTHING, NOTHING]);
});

test('a base that offers no tool is measured, so each pair is new', async () => {
  expect(await loosened({ servers: {} }, {})).toMatchObject([{ rule: 'ceiling/new-pair', subject: 'mail' }]);
});

test('a client file that git would not keep is not measured', async () => {
  const now = offering({ files: { '.claude/settings.json': { permissions: { deny: ['mcp__mail__send_email'] } } } });
  const paths = () => now.paths().filter((path) => !path.startsWith('.claude'));
  const old = offering({ tasks: { triage: TASKS.triage } });
  expect((await ceilingChanges(old, now)).loosened).toEqual([]);
  expect((await ceilingChanges(old, { ...now, paths })).loosened).toMatchObject([{ subject: 'mail' }]);
});
