// Which files the base watched, and what became of them.
import { sha256 } from '../../../src/files/stored-file.js';
import { Pack } from '../../../src/pack/pack.js';
import { changedFiles, changedFilesShift, watchShifts } from '../../../src/verify/base/watched.js';
import { Repository } from '../../support/repository.js';
import { packWith, side } from '../../support/sides.js';

const filled = (...paths) => Object.fromEntries(paths.map((path) => [path, 'text']));
const digestsOf = (...names) => Object.fromEntries(names.map((name) => [name, sha256('text')]));

describe('a file that is no longer watched', () => {
  const files = {
    ...filled('Dockerfile', 'config/a', 'config/b', 'sandbox/run.sh', 'sandbox/other.sh', 'sandbox/own.json'),
    ...filled('moved/deep/run.sh', 'moved/config/c', 'sandbox/tool.sh'),
    'sandbox/wrapper.sh': 'exec ./run.sh',
  };
  const repository = new Repository();
  for (const [path, content] of Object.entries(files)) repository.write(path, content);

  /** `watched` are the names that the work tree's declaration watches. */
  function shifts(old, { folder, ...now }, watched) {
    const before = side({ files: { ...files, 'sandbox/deleted.sh': '' }, target: old, profile: './own.json' });
    return watchShifts(repository.root, before, side({ files, folder, target: now }), digestsOf(...watched));
  }
  const watch = (...patterns) => ({ watch: patterns });
  const command = (...words) => ({ command: words });
  const moved = (...patterns) => ({ folder: 'moved/deep', watch: patterns });

  test('lowers the bar', async () => {
    expect(await shifts(watch('/config/*', '/Dockerfile'), watch('/config/a'), ['/config/a'])).toEqual([
      {
        subject: 'watched files',
        before: 'Dockerfile, config/b',
        after: 'not watched',
        direction: 'looser',
        rule: expect.objectContaining({ id: 'policy/scrutiny-reduced' }),
        at: ['target', 'watch'],
        message: 'The base watches Dockerfile, config/b, and this no longer does.',
      },
    ]);
  });

  test.each([
    ['no pattern is left', watch('/Dockerfile'), {}, [], 'Dockerfile'],
    ['a pattern is rewritten', watch('/Dockerfile'), watch('../Dockerfile'), ['../Dockerfile'], undefined],
    ['a pattern goes with its file', watch('/config/a', '/gone'), watch('/config/a'), ['/config/a'], '/gone'],
    ['the only pattern goes with its file', watch('/gone'), {}, [], '/gone'],
    ['another takes its place', watch('/gone'), watch('/Dockerfile'), ['/Dockerfile'], undefined],
    ['one takes the place of two', watch('/gone', '/lost'), watch('/Dockerfile'), ['/Dockerfile'], '/gone, /lost'],
    ['a pattern stays and matches nothing', watch('/gone'), watch('/gone'), [], undefined],
    [
      'the target moves and leaves a copy behind',
      watch('run.sh', 'gone'),
      moved('run.sh', 'gone'),
      ['run.sh'],
      'sandbox/run.sh',
    ],
    [
      'a kept pattern leads elsewhere',
      watch('../config/*'),
      moved('../config/*'),
      ['../config/c'],
      'config/a, config/b',
    ],
    [
      'a pattern was mended for a move',
      watch('../config/a', '../config/c'),
      moved('/config/a', '/x'),
      ['/config/a'],
      undefined,
    ],
    ['a file moved along unwatched', watch('r*.sh'), moved(), [], 'sandbox/run.sh, moved/deep/run.sh'],

    [
      'a command names fewer files',
      command('run.sh', 'tool.sh'),
      command('tool.sh', '-x'),
      ['tool.sh'],
      'sandbox/run.sh',
    ],
    ['a pattern covers it now', command('run.sh'), watch('run.sh'), ['run.sh'], undefined],
    ['it was deleted', command('deleted.sh'), {}, [], undefined],
    ['it was a path of the system', command('/Dockerfile'), {}, [], undefined],
    ['a path of the system stands in', command('run.sh'), command('/Dockerfile'), [], 'sandbox/run.sh'],
    ['it is swapped for another', command('run.sh'), command('other.sh'), ['other.sh'], undefined],
    ['a wrapper calls it', command('run.sh'), command('wrapper.sh', 'other.sh'), ['wrapper.sh'], 'sandbox/run.sh'],
    [
      'that wrapper is not new',
      command('run.sh', 'wrapper.sh'),
      command('other.sh', 'wrapper.sh'),
      ['wrapper.sh'],
      undefined,
    ],
  ])('when %s', async (_, old, now, watched, lost) => {
    expect((await shifts(old, now, watched)).map(({ before }) => before)).toEqual(lost ? [lost] : []);
  });
});

describe('watched contents', () => {
  test('are compared with those that the pack of the base names', async () => {
    const before = side({ pack: packWith({}, { watched: { ...digestsOf('same', 'gone'), edited: sha256('old') } }) });
    expect(await changedFiles(before, side(), digestsOf('same', 'edited', 'new'))).toEqual(['gone', 'edited', 'new']);
  });

  test.each([undefined, new Pack(new Map())])(
    'are else compared with its files, whatever their line ends',
    async (pack) => {
      const before = side({ pack, files: { 'sandbox/same': 'a\r\n', 'sandbox/edited': 'old' } });
      const digests = { same: sha256('a\n'), ...digestsOf('edited', 'new') };
      expect(await changedFiles(before, side(), digests)).toEqual(['edited', 'new']);
    },
  );

  const FILES = ['a.json', 'r/a.json', 'r/.b.yml', 'r/deep/c.json', 'rest/a.json', 's (1)/d.json', 's (1)/artifacts/e'];
  const SEALED = [
    'pack/x.json',
    'artifacts/evidence-passport.json',
    'artifacts/bundle.zip',
    'artifacts/replay-record.json',
  ];
  const deleted = (pattern, now) => {
    const files = filled(...FILES, ...SEALED.map((name) => `s (1)/${name}`), 'r/kept.json');
    const declared = { folder: 's (1)', target: { watch: [pattern] } };
    return changedFiles(side({ ...declared, files }), side({ ...declared, files: filled('r/kept.json'), ...now }), {});
  };

  test.each([
    ['/r/*.json', ['r/a.json']],
    ['../r/*.{json,yml}', ['r/a.json', 'r/.b.yml']],
    ['/r', ['r/a.json', 'r/.b.yml', 'r/deep/c.json']],
    ['/r/', ['r/a.json', 'r/.b.yml', 'r/deep/c.json']],
    ['/**/a.json', ['a.json', 'r/a.json', 'rest/a.json']],
    ['/?/a.json', ['r/a.json']],
    ['*.json', ['s (1)/d.json']],
    ['.', ['s (1)/d.json', 's (1)/artifacts/e']],
    ['/', FILES],
    ['../../**/x', []],
  ])('under %s have changed when %j are deleted', async (pattern, paths) => {
    expect(await deleted(pattern)).toEqual(paths.map((path) => `/${path}`));
  });

  test('have not changed because their target moved', async () => {
    expect(await deleted('*.json', { folder: 'moved' })).toEqual([]);
  });

  test.each([
    ['abcdefgh', 'a, b, c, d, e, f, g, h'],
    ['abcdefghij', 'a, b, c, d, e, f, g, h and 2 more'],
  ])('that changed are listed up to eight, and lower no bar', (names, list) => {
    expect(changedFilesShift([...names])).toMatchObject([
      { subject: 'watched contents', before: 'as at the base', after: `changed in ${list}`, direction: 'changed' },
    ]);
  });
});
