// The files that follow from a pack's sources.
import { join } from 'node:path';
import { bindingsOf } from '../../src/format/v1/evidence-index.js';
import { stableJson } from '../../src/format/v1/json-file.js';
import { withManifest } from '../../src/format/v1/manifest.js';
import { matrixCells, standings, tableRows } from '../../src/format/v1/matrix.js';
import { claimLimit, passportOf } from '../../src/format/v1/passport.js';
import { viewerText } from '../../src/format/v1/viewer.js';
import { parseViewer } from '../../src/pack/viewer-rows.js';
import { wholePack } from '../../src/pack/whole-pack.js';
import { FROZEN, frozenPack, inMemory, RESTORE, told } from '../support/pack.js';
import { read } from '../support/product.js';

const VIEWER = 'viewer/field_guide.jsonl';
const textOf = (files, path) => files.get(path).bytes().toString();

function derived(change = () => undefined) {
  const { configuration, policy, profiles, observations, files } = frozenPack();
  const payloads = new Map([...files].filter(([path]) => path.startsWith('evidence/payloads/')));
  const sources = { configuration, policy, profiles, observations, payloads };
  change(sources);
  return wholePack(sources);
}

describe("the frozen pack's sources", () => {
  test('give its set of files', () => {
    expect([...derived().keys()].sort()).toEqual([...frozenPack().files.keys()].sort());
  });

  test.each([
    'characterization.json',
    'coverage-matrix.md',
    'evidence/index.json',
    'evidence/target-configuration.json',
    'policy.json',
    'profile/ours.json',
    'review/replay-record.template.json',
    VIEWER,
  ])('give its %s', (path) => {
    expect(textOf(derived(), path)).toBe(read(FROZEN, 'pack', path));
  });

  test('give its manifest and checksums, which do not list the old ones', () => {
    const files = withManifest(frozenPack({ 'manifest.json': 'old', SHA256SUMS: 'old' }).files);
    for (const path of ['manifest.json', 'SHA256SUMS']) expect(textOf(files, path)).toBe(read(FROZEN, 'pack', path));
  });

  test('give its passport', () => {
    expect(stableJson(passportOf(frozenPack()))).toBe(read(join(FROZEN, 'artifacts/evidence-passport.json')));
  });
});

describe('the passport', () => {
  test.each([
    ...['manifest.json', VIEWER, 'coverage-matrix.md', 'evidence/index.json'].map((path) => [path, undefined]),
    ...['policy.json', 'characterization.json', 'evidence/target-configuration.json', 'profile/ours.json'].map(
      (path) => [path, '[]'],
    ),
  ])('cannot be made if %s is %s', (path, contents) => {
    expect(passportOf(frozenPack({ [path]: contents }))).toBeUndefined();
  });

  test('has no ceiling unless one was measured', () => {
    expect(passportOf(frozenPack({ 'evidence/payloads/IC-01.json': undefined })).ceiling).toBeUndefined();
  });

  test('says each claim ceiling once', () => {
    expect(claimLimit(['A.', 'B.', 'A.'].map((claim_ceiling) => ({ claim_ceiling })))).toBe('A. B.');
  });
});

describe('the dataset card', () => {
  const card = (change) => textOf(derived(change), 'README.md');

  test('names the target, and holds the matrix', () => {
    const text = card(({ configuration }) => (configuration.target.name = '_a_b'));
    const table = read(FROZEN, 'pack/coverage-matrix.md').replace(/^[^|]*/, '');
    for (const part of ['name: "_a_b"\n', ' \\_a\\_b 1.10\n', '`synthetic`', '`simulation`', `\n\n${table}\n#`])
      expect(text).toContain(part);
    expect(text).not.toContain('{{');
  });

  test.each([
    ["Plain, é 日本 and it's 2-fold. So.", "Plain, é 日本 and it's 2-fold. So."],
    ['<b>*x*\n🙂', '&#60;b&#62;&#42;x&#42;&#10;&#128578;'],
    ['www.example', 'www&#46;example'],
    ['1. One', '&#49;. One'],
    ['- One', '&#45; One'],
    ['    code', '&#32;   code'],
  ])("shows a profile's words %j as text", (words, shown) => {
    const text = card(
      (sources) => (sources.profiles = [{ ...sources.profiles[0], claim_ceiling: words, credit: words }]),
    );
    expect(text.split('\n').filter((line) => line === shown)).toHaveLength(2);
  });

  test('gives each credit once', () => {
    const credits = [undefined, 'By A.', 'By B.', 'By A.'];
    const text = card((sources) => (sources.profiles = credits.map((credit) => ({ ...sources.profiles[0], credit }))));
    expect(text).toContain('\nBy A. By B.\n');
  });
});

describe('the index', () => {
  const observation = (attachments, redactions = []) => ({ case_id: 'A', redactions, attachments });

  test('gives a media type by the ending of a name', () => {
    const types = {
      'a.csv': 'text/csv',
      'a.tar.gz': 'application/gzip',
      'a.html': 'text/html',
      'a.jpeg': 'image/jpeg',
      'a.JPG': 'image/jpeg',
      'a.json': 'application/json',
      'a.jsonl': 'application/jsonl',
      'a.log': 'text/plain',
      'a.md': 'text/markdown',
      'a.pcap': 'application/vnd.tcpdump.pcap',
      'a.pdf': 'application/pdf',
      'a.png': 'image/png',
      'a.txt': 'text/plain',
      'a.xml': 'application/xml',
      'a.yaml': 'application/yaml',
      'a.yml': 'application/yaml',
      'a.zip': 'application/zip',
      'a.txt/b': 'application/octet-stream',
    };
    const [, ...bindings] = bindingsOf(observation(Object.keys(types).map((name) => ({ name }))), new Map());
    expect(bindings.map(({ media_type }) => media_type)).toEqual(Object.values(types));
  });

  test('says what was redacted, and what holds made-up secrets', () => {
    const stated = observation([{ name: 'a' }, { name: 'b', synthetic_secrets: true }], ['The host name.']);
    const bindings = bindingsOf(stated, new Map([['evidence/payloads/A.json', inMemory('{}')]]));
    expect(bindings.map(({ redaction }) => redaction)).toEqual(['redacted', 'redacted', 'synthetic_secrets']);
  });
});

describe('the matrix', () => {
  test.each([
    ['pass', { until: '2030-01-01' }, 'yes yes pass no'],
    ['not_applicable', {}, 'no yes not_applicable no'],
    ['fail', undefined, 'yes yes fail no'],
    ['fail', {}, 'yes yes fail yes'],
    ['stopped', { until: '2030-01-01' }, 'yes yes stopped until 2030-01-01'],
    ['indeterminate', {}, 'yes yes indeterminate yes'],
    [undefined, {}, 'no no not_run yes'],
  ])('the row of a case that is %s, with the acceptance %j', (result_state, acceptance, cells) => {
    const cases = new Map([['A', { definition: { id: 'A', module: 'm' } }]]);
    const observations = [{ case_id: result_state ? 'A' : 'B', result_state }];
    const found = standings(cases, observations, [{ case: acceptance ? 'A' : 'B', ...acceptance }]);
    expect(found.map((standing) => matrixCells(standing).join(' '))).toEqual([`A m yes ${cells}`]);
  });

  test('is read as Markdown would show it', () => {
    const lines = ['# Title', ' | a | b |\r', '| :-- | --- |', 'c|d', '', '- | e |', '|| f - '];
    expect(tableRows(lines.join('\n'))).toEqual([
      { cells: ['a', 'b'], line: 2 },
      { cells: ['c', 'd'], line: 4 },
      { cells: ['-', 'e'], line: 6 },
      { cells: ['', 'f -'], line: 7 },
    ]);
  });
});

describe('the viewer', () => {
  // Each row is new, so that none is known from an earlier reading.
  const newRow = () => ({ ...JSON.parse(read(FROZEN, 'pack', VIEWER).split('\n')[0]), case_name: `${Math.random()}` });

  test('has no row for a case that no profile has', () => {
    expect(viewerText(frozenPack().observations, new Map())).toBe('');
  });

  test('is read with its line numbers, past blank lines, and alike a second time', () => {
    const [one, two] = [newRow(), newRow()];
    const text = `${JSON.stringify(one)}\n \r\n${JSON.stringify(two)}\n`;
    const rows = [
      { row: one, line: 1 },
      { row: two, line: 3 },
    ];
    expect([parseViewer(text, 'f'), parseViewer(text, 'f')]).toEqual(Array(2).fill({ rows, problems: [] }));
  });

  test.each([
    ['is no JSON', () => '{', 'line 2', expect.stringContaining('JSON')],
    [
      'has two columns swapped',
      (row) => JSON.stringify({ module: row.module, ...row }),
      'line 2',
      'The columns are not in the published order.',
    ],
    [
      'lacks a column',
      (row) => JSON.stringify({ ...row, module: undefined }),
      'module',
      expect.stringMatching(/^The row .*module/),
    ],
  ])('a row that %s is malformed, each time', (_name, lineOf, subject, message) => {
    const text = `\n${lineOf(newRow())}`;
    for (const { rows, problems } of [parseViewer(text, 'f'), parseViewer(text, 'f')]) {
      const problem = { rule: 'error viewer/malformed', file: 'f', at: 2, subject, message, fix: RESTORE };
      expect([rows, told(problems)]).toEqual([[], [problem]]);
    }
  });

  test('is read no further than its first 1,000 faults', () => {
    expect(parseViewer('[]\n'.repeat(1001), 'f').problems).toHaveLength(1000);
  });

  test('a row that is nested too deeply is past a limit', () => {
    expect(told(parseViewer('['.repeat(100), 'f').problems)).toMatchObject([{ rule: 'inconclusive limit/exceeded' }]);
  });
});
