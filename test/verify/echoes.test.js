import { withoutEchoes } from '../../src/verify/echoes.js';
import { INSPECTIONS } from '../../src/verify/inspections.js';

const RULES = new Map(INSPECTIONS.flatMap(({ rules }) => rules.map((rule) => [rule.id, rule])));
const of = (id, file, more) => ({ rule: RULES.get(id), file, subject: file, message: 'Wrong.', fix: '', ...more });
const changed = (file) => of('manifest/digest-mismatch', file, { against: ['manifest.json'] });
const echo = (problem) => ({ ...problem, echo: true });

test.each([
  [
    'what was compared with a damaged file',
    [
      changed('a'),
      echo(of('matrix/mismatch', 'b', { against: ['c', 'a'] })),
      of('matrix/mismatch', 'd', { against: ['c'] }),
    ],
  ],
  [
    'what was compared with a damaged pack',
    [changed('a'), of('manifest/line-ends', '../p'), echo(of('bundle/mismatch', '../b', { against: ['.'] }))],
  ],
  [
    'nothing for damage beside the pack',
    [of('manifest/line-ends', '../p'), of('bundle/mismatch', '../b', { against: ['.'] })],
  ],
  [
    'nothing for a fault that is no damage',
    [of('schema/invalid', 'a'), of('matrix/mismatch', 'b', { against: ['a', '.'] })],
  ],
  [
    'what was compared with an unreadable manifest',
    [of('schema/invalid', 'manifest.json'), echo(of('bundle/mismatch', '../b', { against: ['.'] }))],
  ],
  [
    'nothing of a file that is damaged itself',
    [changed('a'), echo(changed('b')), of('matrix/mismatch', 'b', { against: ['a'] })],
  ],
  [
    'what only a doubted manifest says',
    [
      of('manifest/checksums-mismatch', 'manifest.json'),
      echo(changed('a')),
      of('manifest/not-a-file', 'b'),
      of('matrix/mismatch', 'c', { against: ['a'] }),
    ],
  ],
  [
    'nothing that the manifest says when SHA256SUMS is blamed',
    [of('manifest/checksums-mismatch', 'SHA256SUMS'), of('manifest/bad-entry', 'manifest.json'), changed('a')],
  ],
  [
    'the digest, where a deeper error says what changed',
    [echo(changed('a')), of('policy/accepted', 'a'), of('schema/invalid', 'a')],
  ],
  ['no digest in favour of a note', [changed('a'), of('policy/accepted', 'a')]],
  ['no digest in favour of a limit', [changed('a'), of('limit/exceeded', 'a', { severity: 'error' })]],
  [
    'no digest in favour of a lowered error',
    [changed('a'), of('policy/acceptance-expired', 'a', { severity: 'inconclusive' })],
  ],
  [
    'a second error of one subject in a damaged file',
    [
      echo(changed('a')),
      of('schema/invalid', 'a'),
      echo(of('matrix/mismatch', 'a')),
      of('matrix/mismatch', 'a', { subject: 'other' }),
      of('observation/undecided', 'a'),
    ],
  ],
  ['no second error in a sound file', [of('schema/invalid', 'a'), of('matrix/mismatch', 'a')]],
  [
    'what is said twice',
    [of('schema/invalid', 'a'), echo(of('schema/invalid', 'a')), of('schema/invalid', 'a', { message: 'Other.' })],
  ],
  [
    'the failure of the case whose ceiling is over its maximum',
    [
      of('observation/failed', 'c', { subject: 'RS-01' }),
      of('ceiling/over-max', 'm', { subject: 'IC-01', replaces: 'observation/failed' }),
      echo(of('observation/failed', 'c', { subject: 'IC-01' })),
      of('observation/duplicate', 'c', { subject: 'IC-01' }),
    ],
  ],
  ['no other failure', [of('observation/failed', 'c', { subject: 'IC-01' })]],
])('it drops %s', (_name, problems) => {
  expect(withoutEchoes(problems)).toEqual(problems.filter(({ echo }) => !echo));
});

const STORIES = [
  'manifest/lfs-pointer',
  'manifest/line-ends',
  'manifest/not-a-file',
  'evidence/missing-payload',
  'manifest/missing-file',
  'evidence/payload-changed',
];

test.each(STORIES)('%s is all that is said of its file', (id) => {
  const lesser = ['schema/malformed', ...STORIES.slice(STORIES.indexOf(id) + 1)].map((each) => of(each, 'a'));
  expect(withoutEchoes([...lesser, of(id, 'a')])).toEqual([of(id, 'a')]);
});

test.each(STORIES.slice(0, 2))('%s is told once for all its files', (id) => {
  expect(withoutEchoes([changed('z'), of(id, 'a'), changed('y'), of(id, 'b'), of(id, 'c')])).toEqual([
    changed('z'),
    of(id, 'a', { message: 'Wrong. The same goes for 2 other files.' }),
    changed('y'),
  ]);
});
