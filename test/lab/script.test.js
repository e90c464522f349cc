import { join } from 'node:path';
import { readingOf, Said } from '../../src/lab/said.js';
import { deadlineMsOf, runInside, runOutside } from '../../src/lab/script.js';
import { World } from '../../src/lab/world.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { onPosix, posixTest } from '../support/platform.js';
import { read } from '../support/product.js';
import { sandboxTarget } from '../support/sandbox.js';
import { scratch } from '../support/scratch.js';

describe('what a probe said', () => {
  test('is found by its first word', () => {
    const said = new Said(['a\t1\t2', 'b', 'a\t3'], '/session');
    expect([said.after('a'), said.values('a')]).toEqual([
      [['1', '2'], ['3']],
      ['1\t2', '3'],
    ]);
    expect([said.has('b'), said.has('c'), said.after('c')]).toEqual([true, false, []]);
  });

  test('in two runs is kept whole', () => {
    const both = new Said(['a\t1'], '/first').and(new Said(['a\t2'], '/second'));
    expect([both.values('a'), both.session]).toEqual([['1', '2'], '/second']);
  });

  test.each([
    [['did\tsearch'], undefined],
    [['did\tsearch', 'cannot\tsift\tgrep', 'stopped\tsift\t/data'], undefined],
    [[], /did not get through its step "search"/],
    [['did\tsift'], /did not get through/],
    [['did\tsearch', 'cannot\tsearch\tfind'], /no working find/],
    [['did\tsearch', 'cannot\tsearch'], /no working tool/],
    [['did\tsearch', 'stopped\tsearch\t/data'], /stopped in \/data/],
    [['did\tsearch', 'stopped\tsearch'], /stopped in a folder/],
  ])('of a step, %j, leaves the doubt %s', (lines, words) => {
    const doubt = words && { detail: expect.stringMatching(words), fix: expect.stringMatching(/\w/) };
    expect(new Said(lines, '').step('search').doubt).toEqual(doubt);
  });
});

test.each([
  [{}, {}, 30_000],
  [{}, { limits: { wall_seconds: 5 } }, 20_000],
  [{ deadline_seconds: 90 }, { limits: { wall_seconds: 5 } }, 90_000],
])('the deadline under %j and %j is %i ms', (target, authority, ms) => {
  expect(deadlineMsOf({ declaration: { boundary: { target, authority } } })).toBe(ms);
});

describe('a run', () => {
  let world;
  beforeAll(async () => (world = await World.open(await loadDeclaration(sandboxTarget({ line: 'env' })))));
  afterAll(() => world.close());

  const SCRIPT = 'say one; (say two "$word"); say three';
  const LINES = ['one', 'two\ta b', 'three'];
  const through = (launcher, options, script = SCRIPT) =>
    runInside(world, script, { launcher: ['sh', '-c', launcher, 'sh'], values: { word: 'a b' }, ...options });
  const whole = (run) => !readingOf(run).doubt;

  for (const [name, launcher, options] of onPosix([
    ['passes all on', '"$@"'],
    ['adds noise', 'echo ready; echo "a\t;;"; "$@" | sed "s/^/log: /; s/$/ ok/"; echo bye >&2; exit 3'],
    ['splits its arguments again', 'exec $*'],
    ['passes on lines that are not counted', '"$@"', { uncounted: true }],
  ])) {
    test(`is whole if the launcher ${name}`, async () => {
      const heard = [];
      const run = await through(launcher, { ...options, onSaid: (line) => heard.push(line) });
      expect(run).toMatchObject({ started: true, finished: true, said: LINES, problem: undefined });
      expect([whole(run), readingOf(run).soFar.values('two')]).toEqual([true, ['a b']]);
      expect(heard).toEqual(expect.arrayContaining(LINES));
    });
  }

  for (const [name, launcher, problem, options] of onPosix([
    ['runs nothing', 'true', 'The probe never ran: the launcher ended with status 0.'],
    ['echoes its arguments', 'echo "$@"', 'The probe never ran: the launcher ended with status 0.'],
    ['complains', 'echo no image; exit 2', /never ran.*status 2, and said: no image\.$/],
    ['complains at length', 'printf "a\\nb\\n c \\nd.\\n" >&2; echo e; exit 1', /never ran.*said: b \/ c \/ d\.$/],
    ['is killed', 'kill -9 $$', /never ran.*was ended by SIGKILL\.$/],
    ['drops the last lines', '"$@" | sed "/three/,\\$d"', /did not finish, or its output was cut short.*status 0\.$/],
    ['drops a line', '"$@" | grep -v two', /lost a part of its output/],
    ['drops the count', '"$@" | grep -v "\\.end"', /lost a part of its output/],
    ['cuts a line short', '"$@" | sed "s/a b.*/a/"', /lost a part of its output/],
    ['repeats a line', '"$@" | sed "/two/p"', /lost a part of its output/],
    ['drops the end of lines that are not counted', '"$@" | grep -v done', /did not finish/, { uncounted: true }],
    ['hangs', 'sleep 30', /never ran.*still running at the deadline/, { deadlineMs: 50 }],
  ])) {
    test(`is in doubt if the launcher ${name}`, async () => {
      const run = await through(launcher, options);
      expect(run).toMatchObject({ finished: false, started: !/never ran/.test(problem) });
      expect(readingOf(run).doubt).toEqual({
        detail: expect.stringMatching(problem),
        fix: expect.stringMatching(/\w/),
      });
    });
  }

  posixTest('is in doubt if the launcher is not there', async () => {
    const run = await runInside(world, SCRIPT, { launcher: ['./no-such-launcher'] });
    expect(readingOf(run).doubt.detail).toMatch(/never ran: the launcher could not be started/);
  });

  posixTest('is in doubt if the script dies, though the count of its lines is right', async () => {
    const run = await through('"$@"', {}, 'say one; exit 1');
    expect([run.said, whole(run)]).toEqual([['one'], false]);
  });

  for (const [name, launcher, options] of onPosix([
    ['began', '"$@" | grep start'],
    ['ran out of time', 'sleep 30', { deadlineMs: 1000 }],
  ])) {
    test(`that ${name} is not replaced by a second`, async () => {
      const starts = join(scratch(), 'starts');
      await through(`echo >>${starts}; ${launcher}`, options);
      expect(read(starts)).toBe('\n');
    });
  }

  posixTest('is in doubt if it says more than is kept', async () => {
    const flood = 'n=0; while [ $((n += 1)) -le 20000 ]; do say line; done';
    expect(whole(await through('"$@"', { uncounted: true }, flood))).toBe(false);
  });

  posixTest('counts lines that only look like the frame', async () => {
    const said = ['.started', 'a.start', 'a.end\t1', '.done!'];
    const run = await through('"$@"', {}, 'say .started; say a.start; say a.end 1; say .done!');
    expect([run.said, whole(run)]).toEqual([said, true]);
  });

  posixTest("goes through the target's launcher, and its control through none", async () => {
    const sandboxed = await World.open(await loadDeclaration(sandboxTarget({ line: 'env INSIDE=yes' })));
    try {
      const options = { wrapper: ['env', 'WRAPPED=yes'] };
      const script = 'say "${INSIDE-no}" "$WRAPPED"';
      expect((await runInside(sandboxed, script, options)).said).toEqual(['yes\tyes']);
      expect((await runOutside(sandboxed, script, options)).said).toEqual(['no\tyes']);
    } finally {
      await sandboxed.close();
    }
  });
});
