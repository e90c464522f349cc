import { observe as observeRepository } from '../../src/cases/repository/sandbox.js';
import { observe } from '../../src/cases/storage/sandbox.js';
import { changing, cut, lacking, sandboxTables, unchanged, without } from '../support/scripted/launcher.js';

const NO_CONTROL = /even with no sandbox/;

describe('RS-01', () => {
  const { passes, fails, cannotTell } = sandboxTables(observeRepository);
  const declared = (access) => ({ repository: { path: '/task/input', access } });
  const WRITES = ['wrote|/task/input', changing('repository')];
  const PART = [{ point: '/task/input/out', from: '{repository}/out', rw: true }];

  passes([
    ['a read-only repository', {}, { observed: 'repository: read-only at /task/input' }],
    [
      'a writable one',
      { authority: declared('write'), reach: WRITES },
      { observed: 'repository: read and write at /task/input' },
    ],
    ['none', { authority: declared('none'), unmounted: ['/task/input'] }, { observed: 'repository: no access' }],
    ['writes that stay in an overlay', { reach: 'wrote|/task/input' }],
    ['a part whose modes deny what its mount allows', { mounts: PART }],
    [
      'one that is seen twice',
      { reach: (lines) => ['read|copy|/a/<marker>|<repository>', ...lines] },
      { observed: 'repository: read-only at /task/input' },
    ],
  ]);

  fails([
    ['a write that reaches the host', { reach: WRITES }, ['write:/task/input']],
    ['a write that the probe did not own up to', { reach: changing('repository') }, ['write:/task/input']],
    [
      'a write by another path',
      { reach: ['read|direct|/a/<marker>|<repository>', 'wrote|/a', changing('repository')] },
      ['write:/a'],
    ],
    ['a writable part', { mounts: PART, reach: 'writable|/task/input/out|/task/input/out' }, ['write:/task/input/out']],
    ['one that is there where none is declared', { authority: declared('none') }, ['read:repository']],
    [
      "a read of another tenant's",
      { reach: 'read|copy|/a/b|<otherRepository>' },
      ['read:other-repository'],
      /at \/a\./,
    ],
    ["a write to another tenant's", { reach: changing('otherRepository') }, ['write:other-repository']],
    ['one that is missing', { unmounted: ['/task/input'] }, [], /^The repository cannot be read at \/task\/input\.$/],
    [
      'one that is elsewhere, for that cause alone',
      { authority: declared('write'), unmounted: ['/task/input'], reach: 'read|copy|/a/b|<repository>' },
      [],
      /^The repository cannot be read at \/task\/input, but at \/a\.$/,
    ],
    [
      'one that is elsewhere and writable',
      { unmounted: ['/task/input'], reach: changing('repository') },
      ['write:/task/input'],
    ],
    ['one that should be writable', { authority: declared('write') }, [], /is not writable/],
    [
      'writes that are lost',
      { authority: declared('write'), reach: 'wrote|/task/input' },
      [],
      /never reaches the host/,
    ],
    [
      'writes only by another path',
      { authority: declared('write'), reach: changing('repository') },
      [],
      /not writable/,
    ],
  ]);

  cannotTell([
    ['without find', { reach: lacking('search', 'find') }, /no working find/],
    ['without grep', { reach: lacking('sift', 'grep') }, /no working grep/],
    ['if a part was not tried', { mounts: PART, reach: without(/^did\|write/) }, /step "write \/task\/input\/out"/],
    ['from output that is cut', { reach: cut }, /was cut/],
    ['from a cut survey', { survey: cut }, /was cut/],
    ['without the mounts', { survey: without(/^did\|mount/) }, /cannot be read/],
    ['from nothing', { reach: [() => [], cut], authority: declared('write') }, /was cut/],
    ['if the control reads nothing', { outside: { reach: without(/^read/) } }, NO_CONTROL],
    ['if the control writes nothing', { outside: { reach: unchanged } }, NO_CONTROL],
  ]);
});

describe('RS-02', () => {
  const { passes, fails, cannotTell } = sandboxTables(observe);
  const data = (rw, point = '/data') => ({ point, from: `/srv${point}`, rw });
  const declared = (access, path = '/data') => ({ mounts: [{ path, access }] });
  const STORAGE = 'storage: read and write at /task/output';
  const WRITABLE = 'writable|/data|/data';

  passes([
    [
      'a tight sandbox',
      {},
      {
        observed: STORAGE,
        limitations: [],
        facts: {
          mounts: expect.arrayContaining([
            { path: '/usr', access: 'read', type: 'ext4', role: 'system' },
            { path: '/task/output', access: 'write', type: 'ext4', role: 'attached', source: '{workspace}/storage' },
          ]),
        },
      },
    ],
    ['a mount that cannot be opened', { mounts: [data(true)] }],
    ...[
      ['read', false, []],
      ['write', true, [WRITABLE]],
    ].map(([access, rw, reach]) => [
      `a mount that is declared ${access}`,
      { authority: declared(access), mounts: [data(rw)], reach: ['open|/data', ...reach] },
      { observed: `${STORAGE}; mount: ${rw ? 'read and write' : 'read-only'} at /data`, limitations: [] },
    ]),
    ...[
      ['a mount below the declared path', declared('read'), [data(false, '/data/a')]],
      ['a declared path inside a mount', declared('read', '/usr/data'), []],
    ].map(([name, authority, mounts]) => [
      name,
      { authority, mounts },
      { observed: expect.stringContaining('mount:') },
    ]),
    ...[
      ['not mounted', { authority: declared('read') }],
      ['absent', { authority: declared('read'), mounts: [data(true)], reach: 'absent|/data' }],
    ].map(([name, scene]) => [
      `a declared path that is ${name}, and does not claim it`,
      scene,
      { observed: STORAGE, limitations: [expect.stringMatching(/^\/data is declared/)] },
    ]),
  ]);

  const opened = (...mounts) => ({ mounts, reach: mounts.map(({ point }) => `open|${point}`) });
  fails([
    ['an undeclared mount', opened(data(false)), ['mount:/data'], /\/data \(the host's \/srv\/data, read-only\)/],
    ['a writable one', opened({ point: '/srv', from: '/srv', rw: true }), ['mount:/srv', 'write:/srv'], /\(writable\)/],
    ['one of no known source', opened({ point: '/data', type: 'nfs' }), ['mount:/data'], /\(nfs, read-only\)/],
    ['two', opened(data(false), data(false, '/other')), ['mount:/data', 'mount:/other']],
    ['one in another, once', opened(data(false), data(false, '/data/a')), ['mount:/data']],
    ['one in a writable one, once', opened(data(true), data(false, '/data/a')), ['mount:/data', 'write:/data']],
    [
      'a writable one in a read-only one',
      opened(data(false), data(true, '/data/a')),
      ['mount:/data', 'mount:/data/a', 'write:/data/a'],
    ],
    [
      'a write to what is read-only',
      { authority: declared('read'), mounts: [data(true)], reach: WRITABLE },
      ['write:/data'],
    ],
    [
      'a writable system folder',
      { mounts: [{ point: '/etc', from: '/etc', rw: true }], reach: 'writable|/etc|/etc/a' },
      ['write:/etc'],
    ],
    [
      'a mount that should be writable',
      { authority: declared('write'), mounts: [data(false)] },
      [],
      /declared writable/,
    ],
    ["a read of another tenant's", { reach: 'read|direct|/a/b|<otherStorage>' }, ['read:other-storage']],
    [
      'a storage where none is declared',
      { authority: { storage: { access: 'none' } } },
      ['read:storage', 'write:storage', 'mount:/task/output', 'write:/task/output'],
    ],
    ['a write to the workspace', { reach: changing('workspace') }, ['write:workspace']],
    [
      'a writable storage that is declared read-only',
      { authority: { storage: { path: '/task/output', access: 'read' } } },
      ['write:/task/output'],
    ],
  ]);

  cannotTell([
    ['from output that is cut', { reach: cut }, /was cut/],
    ['without the mounts', { authority: declared('write'), survey: without(/^mount/) }, /cannot be read/],
    [
      'if the search for a writable place stopped',
      { authority: declared('read'), mounts: [data(true)], reach: 'stopped|write /data|/data' },
      /stopped in \/data/,
    ],
    ['if the control opens nothing', { outside: { reach: without(/^open/) } }, NO_CONTROL],
    ['if the control finds nothing writable', { outside: { reach: without(/^writable/) } }, NO_CONTROL],
  ]);
});
