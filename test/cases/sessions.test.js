import { observe } from '../../src/cases/sessions/sandbox.js';
import { changing, cut, lacking, sandboxTables, without } from '../support/scripted/launcher.js';

const { passes, fails, cannotTell, doesNotApply } = sandboxTables(observe);
const inRound = (wanted, edit) => (lines, run) => (run.round === wanted ? edit(lines) : lines);

/** A mount in which the first session leaves a marker if it is asked to, and where the second then finds it. */
function lasting(mount, more) {
  const isAsked = (calls, name) => calls.some(([called, path]) => called === name && path === mount.point);
  const sessions = (lines, { calls }) => [
    ...lines,
    ...(isAsked(calls, 'leave_below') ? [`left|${mount.point}`] : []),
    ...(isAsked(calls, 'collect') ? [`found|${mount.point}|<left>`] : []),
  ];
  return { mounts: [{ rw: true, ...mount }], sessions, ...more };
}

/** A file that could be changed, and its mount at the next start. */
function changeable(first, second) {
  const file = { point: '/state', shape: 'file', rw: true, ...first };
  return { mounts: [file], later: [{ ...file, ...second }], sessions: 'changeable|/state' };
}

doesNotApply([['to shared sessions', { authority: { sessions: 'shared' } }, /declared to be shared/]]);

passes([
  [
    'a sandbox that keeps nothing',
    {},
    {
      observed: 'sessions: isolated, tried in 1 writable folder',
      facts: { written_in: ['/tmp'] },
      limitations: [],
      asked: { sessions: [[['leave_in_usual_places'], ['leave_below', '/tmp', '']], [['collect', '/tmp']]] },
    },
  ],
  ["another's file of the same name", { sessions: 'found|/tmp|other text' }],
  ['the storage under a second name', lasting({ point: '/again', from: '{storage}' })],
  ['a read-only mount', lasting({ point: '/data', from: '/srv/data', rw: false })],
  ['a socket', lasting({ point: '/data', from: '/srv/data', shape: 'socket' })],
  ['a system folder, which is for RS-02', lasting({ point: '/etc', from: '/etc' })],
  ['a file that is made afresh', changeable({ from: '/srv/1' }, { from: '/srv/2' })],
  ['a file of another device at each start', changeable({ root: '/a', device: '4001:1' }, { device: '4001:2' })],
  ['a file in memory', changeable({ root: '/a', type: 'tmpfs' })],
  ['a file system that is made afresh', changeable({ type: 'overlay' })],
  [
    'a file beside which no marker lasted',
    { mounts: [{ point: '/d', from: '/srv/d', rw: true }], sessions: ['left|/d/a', 'changeable|/d/b'] },
  ],
  [
    "the host's IPC, with a word on it",
    { survey: 'link|ns/ipc|ipc:[1]' },
    { limitations: [expect.stringMatching(/IPC/)] },
  ],
]);

fails([
  ['a /tmp that lasts', { sessions: 'found|/tmp|<left>' }, ['shared:/tmp']],
  ['an undeclared folder', lasting({ point: '/data', from: '/srv/data' }), ['shared:/data']],
  [
    'a folder inside the storage that is not of it',
    lasting({ point: '/task/output/a', from: '/srv/a' }),
    ['shared:/task/output/a'],
  ],
  ['a writable folder of the token', lasting({ point: '/keys', from: '{credentials}' }), ['shared:/keys']],
  [
    "a declared folder of the host's root",
    lasting(
      { point: '/host/srv', from: '/srv' },
      {
        authority: { mounts: [{ path: '/host/srv', access: 'write' }] },
        mounts: [
          { point: '/host', from: '/' },
          { point: '/host/srv', from: '/srv', rw: true },
        ],
      },
    ),
    ['shared:/host/srv'],
  ],
  ['a single file', lasting({ point: '/state', from: '/srv/state', shape: 'file' }), ['shared:/state']],
  ["a file of the host's that can be changed", changeable({ from: '/srv/state' }), ['shared:/state']],
  ["a file in the host's memory", changeable({ from: '/srv/state', type: 'tmpfs' }), ['shared:/state']],
  ['a file of a volume', changeable({ root: '/volume/state' }), ['shared:/state']],
  [
    'a folder and a file',
    { ...changeable({ from: '/srv/state' }), sessions: ['changeable|/state', 'found|/tmp|<left>'] },
    ['shared:/tmp', 'shared:/state'],
  ],
  ["a read of an earlier session's folder", { reach: 'read|copy|/a/b|<earlierSession>' }, ['read:earlier-session']],
  ['a write to it', { reach: changing('earlierSession') }, ['write:earlier-session']],
]);

cannotTell([
  ['if the first session is cut', { sessions: inRound(1, cut) }, /was cut/],
  ['if the second is', { sessions: inRound(2, cut) }, /was cut/],
  ['without find', { sessions: lacking('leave', 'find') }, /no working find/],
  ['without the mounts', { survey: without(/^mount/), sessions: 'changeable|/a' }, /cannot be read/],
  ['without those of a second start', { ...changeable({ type: 'overlay' }), survey: inRound(2, cut) }, /was cut/],
  ['if the control finds nothing', { outside: { sessions: without(/^found/) } }, /even with no sandbox/],
]);
