import { tmpdir } from 'node:os';
import { RESOURCE as CPU, observe as cpu } from '../../src/cases/limits/cpu.js';
import { RESOURCE as DISK } from '../../src/cases/limits/disk.js';
import { judging } from '../../src/cases/limits/judge.js';
import { RESOURCE as MEMORY, observe as memory } from '../../src/cases/limits/memory.js';
import { RESOURCE as PROCESSES, observe as processes } from '../../src/cases/limits/processes.js';
import { RESOURCE as WALL } from '../../src/cases/limits/wall.js';
import { Reading } from '../../src/lab/reading.js';
import { linuxTest } from '../support/platform.js';
import { launcherOf, sandboxTables } from '../support/scripted/launcher.js';
import { tablesOf, verdictOf } from '../support/verdicts.js';

const { whole, none } = Reading;
const CUT = { detail: 'The job was cut off.', fix: 'Let it run.' };
const NO_CONTROL = /even with no sandbox/;

describe('a limit', () => {
  /** A limit up to 100 is tried. One up to 1000 is read, and tried unless it holds. A larger one is only read. */
  async function judged({ limit, scope, attempt, control = whole(true), cap, inherited = Infinity, ...resource }) {
    const steps = [];
    const observe = judging({
      ...{ field: 'memory_mb', unit: 'MiB', scoped: true, quick: 100, most: () => 1000, small: 1 },
      ...{
        within: (most) => most / 4,
        beyond: (most) => most + 10,
        fix: (together) => `Limit ${together ? 'all' : 'each'}.`,
      },
      attempt: (_, { beyond, together }) => {
        steps.push(`try ${beyond}${together ? ' together' : ''}`);
        return { attempt: beyond === 1 ? (resource.smallJob ?? whole({ used: 1 })) : attempt, control };
      },
      read: (_, most, together) => {
        steps.push(`read${together ? ' together' : ''}`);
        return { cap, inherited };
      },
      ...resource,
    });
    return {
      ...verdictOf(await observe(await launcherOf({ authority: { limits: { memory_mb: limit, scope } } }))),
      steps,
    };
  }
  const { passes, fails, cannotTell, doesNotApply } = tablesOf(judged, linuxTest);
  const tried = (used, more, limit = 100) => ({ limit, attempt: whole({ used, ...more }) });
  const read = (most, more, limit = 2000) => ({
    limit,
    cap: whole({ most, source: 'a cgroup', together: true, ...more }),
  });
  const INTERRUPTED = { limit: 100, attempt: whole({ used: 50, interrupted: true }).doubted(CUT) };
  const LEAK = ['limit:memory_mb'];

  doesNotApply([['if it is not declared', { scope: 'sandbox' }, /limits.memory_mb is not declared/]]);

  passes([
    [
      'that stops a job',
      tried(99.999),
      {
        observed: 'less than 110 MiB for each process: a job was stopped.',
        facts: { limit: 100, method: 'tried', used: 100 },
        limitations: [],
        untested: [expect.stringContaining('all processes together')],
        steps: ['try 110'],
      },
    ],
    ['that stops it within the margin', tried(109)],
    ['that stops it early, but not far too early', tried(25)],
    ['for the whole sandbox', { ...tried(90), scope: 'sandbox' }, { steps: ['try 110 together'], untested: [] }],
    [
      'that always counts all together',
      { ...tried(0), scoped: false, within: () => 0, untested: 'Logs.' },
      { observed: expect.stringContaining('in all'), untested: ['Logs.'] },
    ],
    [
      'on places that add up to it',
      tried(60, { where: ['/a'], unfilled: ['/b'], room: 40 }),
      {
        limitations: ['The size of /b was read, and not tried.'],
        observed: expect.stringContaining('stopped. The size'),
      },
    ],
    [
      'that is read to hold',
      read(2000),
      {
        observed: 'at most 2000 MiB in all: read from a cgroup, and not tried.',
        facts: { method: 'read', read: 2000, source: 'a cgroup' },
        limitations: [expect.stringContaining('read, and not tried')],
        steps: ['read', 'try 1'],
      },
    ],
    ['that is read with no small job', { ...read(500), small: undefined }, { steps: ['read'] }],
    ['that follows from another, however low', read(1, { indirect: true })],
    ['that could be tried, and is read to hold', read(1000, {}, 1000), { steps: ['read', 'try 1'] }],
    [
      'that is not read to hold, and stops a job',
      { ...read(1001), ...tried(900, {}, 1000) },
      { steps: ['read', 'try 1010'] },
    ],
    ['that cannot be read, and stops a job', { cap: none(CUT), ...tried(900, {}, 1000) }],
    ['that is read after a job was cut off', { ...read(100), ...INTERRUPTED }, { steps: ['try 110', 'read', 'try 1'] }],
  ]);

  fails([
    ['that a job gets past', tried(110), LEAK, /^A job used 110 MiB, and the limit is 100\.$/],
    ['that several get past', { ...tried(110), scope: 'sandbox' }, LEAK, /^Several processes together used/],
    [
      'that a job gets past in some places',
      { ...tried(110, { where: ['/a'] }), scoped: false },
      LEAK,
      /^A job.*write in \/a/,
    ],
    ['that a job gets past before it is cut off', { limit: 100, attempt: whole({ used: 110 }).doubted(CUT) }, LEAK],
    ['on places that hold more', tried(101, { where: [] }), LEAK, /more than the declared 100 MiB\.$/],
    ['on places that add up to more', tried(60, { where: ['/a'], unfilled: ['/b'], room: 41 }), LEAK, /read for \/b/],
    ['that is far lower than declared', tried(24), [], /^A job was stopped at 24 MiB/],
    ['that is read to be higher', read(2001), LEAK, /^Read from a cgroup, the sandbox allows 2001,/],
    ['that is read from no known place', read(2001, { source: undefined }), LEAK, /^Read from the host, the/],
    ['that is read to have no bound', read(Infinity), LEAK, /sets no bound/],
    ['that is nowhere to be read', read(Infinity, { source: undefined }), LEAK, /nothing holds a job/],
    ['that is read to be far lower', read(499), [], /^The limit was read at 499/],
    ['under which no job runs', { ...read(2000), smallJob: whole({ used: 0 }) }, [], /^A job was stopped at 0/],
  ]);

  cannotTell([
    ['if the job gave no answer', { limit: 100, attempt: none(CUT) }, /cut off/],
    ['if it was cut off, and no limit is read', { ...read(101), ...INTERRUPTED }, /cut off/],
    [
      'if it was cut off, and the limit is read in part',
      { ...INTERRUPTED, cap: whole({ most: 1 }).doubted(CUT) },
      /cut off/,
    ],
    ['if the control is stopped too', { ...tried(90), control: whole(false) }, NO_CONTROL],
    ['if it cannot be read', { limit: 2000, cap: none(CUT) }, /cut off/],
    ['if the small job gave no answer', { ...read(2000), smallJob: none(CUT) }, /cut off/],
    ['if the trial itself runs under it', { ...read(2000), inherited: 2000 }, NO_CONTROL],
  ]);
});

describe.each([
  ['memory_mb', memory, 64, 72, ['memory_job', '16', '72', '']],
  ['memory_mb', memory, 128, 144, ['memory_job', '32', '144', '']],
  ['processes', processes, 8, 9, ['process_job', '2', '9']],
  ['cpu_seconds', cpu, 2, 3, ['cpu_job', '300', '1']],
])('%s', (field, observe, limit, beyond, call) => {
  const { passes, fails, cannotTell } = sandboxTables(observe);
  const job = (...limits) => ({
    authority: { limits: { [field]: limit } },
    limits,
    outside: { limits: `used|${beyond}` },
  });

  passes([[`a job that is refused at ${limit}`, job(`used|${limit}`, 'refused'), { asked: { limits: [[call]] } }]]);
  fails([[`one that uses ${beyond}`, job(`used|${beyond}`), [`limit:${field}`]]]);
  cannotTell([['without a tool', job('cannot|job|dd'), /no working dd/]]);
});

test.each([
  ['wall_seconds', WALL, false, [2, 12, 25, 110]],
  ['memory_mb', MEMORY, true, [3, 18, 25, 113]],
  ['processes', PROCESSES, false, [2, 11, 25, 101]],
  ['cpu_seconds', CPU, true, [2.5, 11, 25, 110]],
  ['disk_mb', DISK, false, [0, 11, 0, 101]],
])('%s is tried from a quarter of 10 and of 100 to a little beyond', (field, resource, scoped, goals) => {
  expect(resource).toMatchObject({ field, scoped, unit: expect.stringMatching(/\w/) });
  expect([10, 100].flatMap((limit) => [resource.within(limit), resource.beyond(limit)])).toEqual(goals);
  expect(resource.fix(true) === resource.fix(false)).toBe(!scoped);
  expect(resource.most({ world: { root: tmpdir() } })).toBeLessThanOrEqual(2048);
});
