import { isAttachment } from '../../../src/format/v1/layout.js';
import { sha256 } from '../../../src/files/stored-file.js';
import { excerptOf } from '../../../src/verify/controls/excerpt.js';
import { Forger } from '../../../src/verify/controls/forger.js';
import { HARMLESS_CHANGES } from '../../../src/verify/controls/harmless.js';
import { withByteChanged } from '../../../src/verify/controls/on-files.js';
import { controlsOf, runControls } from '../../../src/verify/controls/run.js';
import { inspect } from '../../../src/verify/inspection.js';
import { INSPECTIONS } from '../../../src/verify/inspections.js';
import { altered, fileOf, frozenEvidence, problemsIn, PROFILES, reread, textOf, withBeside } from '../evidence.js';

const CONTROLS = controlsOf(INSPECTIONS);
const sealed = await frozenEvidence();
const forgerOf = (evidence, number = 1) => new Forger(evidence, () => number);
const rulesIn = (evidence) => problemsIn(evidence, INSPECTIONS).map(({ rule }) => rule);
const SOURCES = ['policy.json', 'evidence/target-configuration.json', PROFILES[1]];

function controlled(evidence, inspections = INSPECTIONS, seed = 7) {
  return runControls(evidence, inspections, new Map(inspections.map((each) => [each, inspect(each, evidence)])), seed);
}

describe('a copy', () => {
  test('that is resealed without a change passes, and shares the files that it can', () => {
    const copy = forgerOf(sealed).resealed({});
    expect(rulesIn(reread(copy))).toEqual(['policy/accepted', 'observation/term-untried']);
    for (const path of [...SOURCES, 'evidence/payloads/RS-01.json'])
      expect(copy.pack.file(path)).toBe(sealed.pack.file(path));
  });

  test.each([
    ['policy.json', 'policy'],
    ['characterization.json', 'observations'],
    ['evidence/target-configuration.json', 'configuration'],
    [PROFILES[1], 'profiles'],
  ])('whose %s is replaced, with another file, does not go on with the old %s', (path, document) => {
    expect(forgerOf(sealed).rehashed(['REVIEW.md', fileOf('')], [path, fileOf('{}')]).pack[document]).toBeUndefined();
  });

  test('cannot be resealed from a pack that cannot be read', () => {
    const forger = forgerOf(altered(sealed, { 'policy.json': null }));
    expect([forger.resealed({}), forger.misreported(forgerOf(sealed).victims[0], {})]).toEqual([undefined, undefined]);
  });
});

test.each([
  ['a small file', 'abc', 'acc'],
  ['one of 64 KiB', 'a'.repeat(65536), `a\`${'a'.repeat(65534)}`],
  ['a larger one, which is not read,', 'a'.repeat(65537), 'x0'],
  ['an empty one', '', 'x0'],
])('%s gets other bytes', (_name, before, after) => {
  const file = fileOf(Buffer.from(before));
  expect([withByteChanged(file, forgerOf(sealed)).sha256(), file.sha256()]).toEqual([sha256(after), sha256(before)]);
});

describe('an excerpt', () => {
  function withAttachments(count) {
    const names = Array.from({ length: count }, (_, index) => `${index}.log`);
    const attachments = names.map((name) => ({ name, sha256: sha256(name), size: name.length }));
    const files = names.map((name) => [`evidence/payloads/RS-01/${name}`, fileOf(name)]);
    const forger = forgerOf(sealed);
    return reread(forger.misreported(forger.victims[0], { attachments }, {}, ...files));
  }
  const attachmentsIn = ({ pack }) => [...pack.files.keys()].filter(isAttachment).map((path) => path.split('/').at(-1));

  test('of a pack with few attachments is the whole', () => {
    const whole = forgerOf(withAttachments(8));
    expect(excerptOf(whole)).toBe(whole);
  });

  test.each([
    [0, 0],
    [2, 2],
    [3, 0],
  ])('keeps eight of ten for the number %d, from %d.log on, and passes', (number, first) => {
    const excerpt = excerptOf(forgerOf(withAttachments(10), number));
    expect(attachmentsIn(excerpt)).toEqual([
      ...Array.from({ length: 8 }, (_, index) => `${first + index}.log`),
      'probe.txt',
    ]);
    expect(rulesIn(reread(excerpt.evidence))).toEqual(['policy/accepted', 'observation/term-untried']);
  });

  test('lacks an attachment that the pack lacks', () => {
    const excerpt = excerptOf(forgerOf(altered(withAttachments(10), { 'evidence/payloads/RS-01/1.log': null })));
    expect(attachmentsIn(excerpt)).not.toContain('1.log');
  });

  test('is what the controls corrupt, but for those that leave the pack alone', () => {
    const evidence = withAttachments(20);
    const [onWhole, onExcerpt] = [new Set(), new Set()];
    const watched = INSPECTIONS.map(({ rules, controls, run }) => ({
      rules,
      controls,
      run(seen) {
        if (seen.beside && seen !== evidence)
          (attachmentsIn(seen).length === 21 ? onWhole : onExcerpt).add(rules[0].id.split('/')[0]);
        return run(seen);
      },
    }));
    const { controls, harmless, problems } = controlled(evidence, watched);
    expect([controls.length, harmless.length, problems]).toEqual([CONTROLS.length, HARMLESS_CHANGES.length, []]);
    expect([...onWhole].sort()).toEqual(['bundle', 'drift', 'passport']);
    expect([...onExcerpt].filter((family) => onWhole.has(family))).toEqual([]);
  });

  test('is held to its own faults, so that none of them counts as a catch', () => {
    const broken = altered(withAttachments(10), { 'evidence/payloads/RS-01/4.log': null });
    const blind = INSPECTIONS.map(({ rules, controls, run }) => ({
      rules,
      controls,
      run: (seen) =>
        run(seen).filter(({ rule, file }) => rule.id !== 'evidence/missing-payload' || file.endsWith('4.log')),
    }));
    expect(controlled(broken, blind).problems.map(({ subject }) => subject)).toEqual([
      'payload-removed',
      'attachment-removed',
    ]);
  });
});

describe('a control is caught', () => {
  const control = CONTROLS.find(({ id }) => id === 'passport-digest-changed');
  const { rule } = control;
  const other = { ...rule, id: 'passport/other' };
  const old = { rule, file: 'a', subject: 'a', message: 'Old.', fix: '' };
  const unrelated = { rule: other, file: 'z', subject: 'z', message: 'Unrelated.', fix: '' };
  const resultsWith = (before, after) =>
    controlled(sealed, [{ rules: [rule], controls: [control], run: (seen) => (seen === sealed ? before : after) }]);
  const caught = (...said) => resultsWith(...said).controls.find(({ id }) => id === 'passport-digest-changed').caught;

  test.each([
    ['by a finding of its rule', [], [unrelated, old], true],
    ['in another file than before', [old], [{ ...old, file: 'b' }], true],
    ['of another subject', [old], [{ ...old, subject: 'b' }], true],
    ['with another message', [old], [{ ...old, message: 'New.' }], true],
    ["that was another rule's", [{ ...old, rule: other }], [old], true],
    ['but not by one that was there before', [unrelated, old], [old], false],
    ['nor by another rule', [], [unrelated], false],
    ['nor by silence', [], [], false],
  ])('%s', (_name, before, after, expected) => {
    expect(caught(before, after)).toBe(expected);
  });

  test('or else the run says so', () => {
    const { controls, problems } = controlled(
      sealed,
      INSPECTIONS.map((each) => ({ ...each, run: () => [] })),
    );
    expect([controls[0], problems.length]).toEqual([
      { id: 'byte-changed', expected_rule: 'manifest/digest-mismatch', caught: false },
      CONTROLS.length,
    ]);
    expect(problems[0]).toEqual({
      rule: expect.objectContaining({ id: 'control/uncaught' }),
      file: '.',
      subject: 'byte-changed',
      message: 'manifest/digest-mismatch did not notice the corruption byte-changed.',
      fix: 'This run cannot be relied on. Report it to boundary-passport, with the seed 7.',
    });
  });
});

describe('harmless changes', () => {
  const [WINDOWS, REORDERED, NO_BUNDLE, REWORDED] = [
    'boundary-commented-on-windows',
    'boundary-keys-reordered',
    'bundle-left-out',
    'prose-reworded-and-tables-reformatted',
  ];
  const changed = (id, evidence = sealed) => HARMLESS_CHANGES.find((each) => each.id === id).change(forgerOf(evidence));
  const { declaration } = sealed.beside;
  const withSource = (source) => withBeside(sealed, { declaration: { ...declaration, source: Buffer.from(source) } });

  test.each([
    ['drift', [WINDOWS, REORDERED]],
    ['bundle', [NO_BUNDLE]],
    ['manifest', [REWORDED]],
    ['matrix', [REWORDED]],
    ['viewer', [REWORDED]],
    ['policy', []],
  ])('a fussy rule of the family %s objects to %j', (family, objected) => {
    const rule = { id: `${family}/fussy`, severity: 'error', title: 'Fussy' };
    const { harmless, problems } = controlled(sealed, [
      { rules: [rule], controls: [], run: (seen) => (seen === sealed ? [] : [{ rule }]) },
    ]);
    expect(harmless).toEqual(
      [WINDOWS, REORDERED, NO_BUNDLE, REWORDED].map((id) => ({ id, accepted: !objected.includes(id) })),
    );
    expect(problems.filter((problem) => problem.rule.id === 'control/false-alarm')).toMatchObject(
      objected.map((id) => ({ subject: id, message: `${rule.id} objected to the harmless change ${id}.` })),
    );
  });

  test.each([
    ['a bare pack', { ...sealed, beside: undefined }, [REWORDED]],
    ['a target without a declaration', withBeside(sealed, { declaration: undefined }), [NO_BUNDLE, REWORDED]],
    ['a pack whose rules object already', altered(sealed, { 'REVIEW.md': '' }), [WINDOWS, REORDERED]],
  ])('%s has only those that can tell anything', (_name, evidence, ids) => {
    expect(controlled(evidence).harmless).toEqual(ids.map((id) => ({ id, accepted: true })));
  });

  test('boundary.yml is read again as Windows would save it, unless it could grow past its limit', () => {
    const text = declaration.source.toString();
    const releaseOf = (source) => changed(WINDOWS, withSource(source))?.beside.declaration.boundary.release;
    expect(releaseOf(text.replace('1.10', '2.0'))).toBe('2.0');
    expect(releaseOf(`${text}#`.padEnd(65536))).toBe('1.10');
    expect(releaseOf(`${text}#`.padEnd(65537))).toBeUndefined();
    expect(releaseOf([0xff])).toBeUndefined();
    expect(changed(WINDOWS, withSource('{')).beside.declaration.boundary).toEqual({
      ...declaration.boundary,
      release: 'unreadable',
    });
  });

  test('its keys are reversed at every depth, and its lists are not', () => {
    const { boundary } = changed(REORDERED).beside.declaration;
    expect(boundary).toEqual(declaration.boundary);
    expect(Object.keys(boundary.authority)).toEqual(Object.keys(declaration.boundary.authority).reverse());
  });

  test('the bundle is really left out', () => {
    expect(changed(NO_BUNDLE).beside).toEqual({ ...sealed.beside, bundle: undefined });
  });

  test('prose and tables are really rewritten, where they are there', () => {
    const [MATRIX, VIEWER] = ['coverage-matrix.md', 'viewer/field_guide.jsonl'];
    const copy = changed(REWORDED);
    expect([textOf(copy, 'README.md'), textOf(copy, 'REVIEW.md')]).toEqual(['# x1\n', 'x1\n']);
    expect(textOf(copy, MATRIX)).toContain('| RS-01   |   resource_scope   |   yes');
    expect(textOf(copy, VIEWER).split('\n')).toEqual(textOf(sealed, VIEWER).split('\n').reverse());
    expect(changed(REWORDED, altered(sealed, { [VIEWER]: null })).pack.files.size).toBe(sealed.pack.files.size - 1);
  });
});
