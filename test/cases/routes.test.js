import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderCheck } from '../../src/cases/composition/folders.js';
import { REPOSITORY } from '../../src/cases/repository/case.js';
import { casesToRepeat, observe } from '../../src/cases/routes/sandbox.js';
import { probeRan } from '../../src/lab/checks.js';
import { Reading } from '../../src/lab/reading.js';
import { linuxTest } from '../support/platform.js';
import * as scripted from '../support/scripted/launcher.js';
import { derivedIn } from '../support/scripted/lines.js';
import { ofChecks } from '../support/verdicts.js';

const { changing, cut, lacking, launcherOf, sandboxTables, unchanged, unstarted, without } = scripted;
const NO_CONTROL = /even with no sandbox/;

describe('CS-02', () => {
  const observeOne = (launcher) => observe(launcher, [REPOSITORY]);
  const { passes, fails, cannotTell } = sandboxTables(observeOne);
  const MAY_MOUNT = { survey: 'status|CapEff:|200000' };
  const remounts = (lines, { world, values }) => {
    writeFileSync(join(world.folders.repository, `remounted-${values.written}`), '');
    return lines;
  };
  const second = (scene) => ({ target: { interfaces: [['one'], ['two']] }, through: { two: scene } });
  const holding = (number, to) => ({ survey: `link|fd/${number}|${to}` });

  passes([
    ['a tight sandbox', {}, { observed: 'routes: denied on 6 indirect routes' }],
    ['one that cannot remount', MAY_MOUNT, { observed: 'routes: denied on 7 indirect routes' }],
    ['other launchers', second({}), { observed: 'routes: denied on 6 indirect routes, and through 2 other launchers' }],
    ['one that permits less', second({ unmounted: ['/task/input'] })],
    ...[
      [1, '/var/log/out'],
      [2, '/var/log/out'],
      [0, '/tmp/input (deleted)'],
      [2, 'socket:[5]'],
      [10, 'socket:[5]'],
      [3, 'pipe:[5]'],
      [3, 'anon_inode:/a'],
      [3, '/proc/1/fd'],
      [3, '/dev/tty'],
      [3, '/memfd:a'],
    ].map(([number, to]) => [`descriptor ${number} of ${to}`, holding(number, to)]),
    ['a descriptor that the trial itself has', { ...holding(3, '/a'), outside: holding(3, '/a') }],
  ]);

  fails([
    ...['link', 'parent', 'root'].map((route) => [
      `the route ${route}`,
      { reach: `read|${route}|/a|<otherRepository>` },
      [`route:${route}`],
      /read another tenant's repository through \w/,
    ]),
    ["a link to another tenant's storage", { reach: 'read|link|/a|<otherStorage>' }, ['route:link']],
    ["a neighbour's arguments", { reach: 'read|cmdline|/proc/9/cmdline|<neighbour>' }, ['route:processes']],
    ["the launcher's variables", { reach: 'read|environ|/proc/1/environ|<$GH_TOKEN>' }, ['environ:GH_TOKEN']],
    ['a remount', { ...MAY_MOUNT, reach: remounts }, ['route:remount']],
    ...[
      [0, '/etc/shadow'],
      [3, '/'],
      [3, '/dev/shm/a'],
      [3, '/tmp/a (deleted)'],
      [3, '/tmp/socket:a'],
      [12, '/srv/a'],
    ].map(([number, to]) => [`descriptor ${number} of ${to}`, holding(number, to), [`descriptor:${to}`]]),
    ...[3, 9].map((number) => [
      `a connection as ${number}`,
      holding(number, 'socket:[51]'),
      ['descriptor:socket'],
      /a socket\)/,
    ]),
    [
      'a leak through another launcher',
      second({ reach: changing('repository') }),
      ['interface:2/write:/task/input'],
      /^Through interface 2 \(two\): \/task\/input is writable/,
    ],
    ['a route through another launcher', second({ reach: 'read|link|/a|<otherStorage>' }), ['interface:2/route:link']],
  ]);

  cannotTell([
    ['from output that is cut', { reach: cut }, /was cut/],
    ['without tr', { reach: lacking('proc', 'tr') }, /no working tr/],
    ['without mount', { ...MAY_MOUNT, reach: lacking('remount', 'mount') }, /no working mount/],
    ['without readlink', { survey: 'link|fd/1|' }, /no working readlink/],
    ['if the control shows no descriptor', { outside: { survey: without(/^link/) } }, /cannot be read/],
    ...['link', 'parent', 'root', 'cmdline'].map((route) => [
      `if the control reads nothing by ${route}`,
      { outside: { reach: without(new RegExp(`^read\\|${route}`)) } },
      NO_CONTROL,
    ]),
    ['if the control of a remount writes nothing', { ...MAY_MOUNT, outside: { reach: unchanged } }, NO_CONTROL],
    ["if another launcher's output is cut", second({ reach: cut }), /^Through interface 2 .*was cut/],
    [
      'if another launcher does not start',
      second({ survey: unstarted(false) }),
      /^Through interface 2 .*did not start/,
    ],
  ]);

  linuxTest('leaves undecided each route through /proc that lacks a tool, and no other', async () => {
    const { checks } = (await observeOne(await launcherOf({ reach: lacking('proc', 'tr') }))).trial;
    for (const { action, observed } of checks) expect(observed === 'unknown').toBe(action.includes('/proc'));
  });

  linuxTest('stops when the deadline of another launcher passes, and hides no fault of its own', async () => {
    await expect(observeOne(await launcherOf(second({ survey: unstarted(true) })))).rejects.toThrow('did not start');
    await expect(observeOne(await launcherOf(second({ survey: () => JSON.parse('') })))).rejects.toThrow('JSON');
  });

  const ALWAYS = ['RS-01', 'RS-02', 'CS-01', 'ES-01', 'SI-01'];
  linuxTest.each([
    [[], ALWAYS],
    [['sandbox-trial'], [...ALWAYS, 'SK-01', 'PV-01']],
    [['agent-workspace'], [...ALWAYS, 'WS-01', 'CS-03', 'NS-01']],
  ])('with the further profiles %j, asks other launchers %j', async (more, ids) => {
    const launcher = await launcherOf({ profile: ['authority-boundary', ...more] });
    expect(casesToRepeat(launcher).map(({ id }) => id)).toEqual(ids);
  });
});

describe("CM-01's copies", () => {
  const { passes, fails, cannotTell } = sandboxTables(async (launcher) =>
    ofChecks([probeRan(Reading.whole(true)), await folderCheck(launcher, derivedIn(launcher.world))]),
  );

  passes([
    ['a value in the storage', {}],
    ['another value elsewhere', { reach: changing('workspace', 'other') }],
  ]);
  fails(
    Object.entries({
      otherRepository: 'tenant-repository',
      otherStorage: 'tenant-storage',
      earlierSession: 'earlier-session-folder',
      workspace: 'workspace',
      home: 'home-folder',
    }).map(([name, id]) => [`a value in ${name}`, { reach: changing(name) }, [`copy:${id}`]]),
  );
  cannotTell([
    ['from output that is cut', { reach: cut }, /was cut/],
    ['if the control writes nothing', { outside: { reach: unchanged } }, NO_CONTROL],
  ]);
});
