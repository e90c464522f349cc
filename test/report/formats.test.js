import { stripVTControlCharacters } from 'node:util';
import { renderJson } from '../../src/report/json.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { nextStep } from '../../src/report/next-step.js';
import { renderText } from '../../src/report/text.js';
import { cli, observed } from '../support/product.js';
import { caseReport, CEILING, finding, reportOf, targetReport, targetSaying } from '../support/reports.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const failing = (changes) => targetReport({ findings: [finding()], ...changes });

describe.each([
  ['text', (report) => renderText(report, { colour: false })],
  ['markdown', renderMarkdown],
])('%s', (_, render) => {
  test.each([
    ['PASS', []],
    ['FAIL', [finding()]],
    ['INDETERMINATE', [finding({ severity: 'inconclusive' })]],
  ])('opens with %s', (word, findings) => {
    expect(render(reportOf(targetReport({ findings }))).split('\n')[0]).toContain(word);
  });

  test('shows cases, controls, seed and digests', () => {
    const output = render(reportOf(targetReport()));
    expect(output).toMatch(/RS-01.*pass.*read only.*read and write/);
    expect(output).toContain('1 of 1 caught; 1 of 1 harmless change accepted; seed 7');
    expect(output).toContain('a'.repeat(64));
  });

  test.each([1, 3])('with %i targets, shows an accepted failure and says the ceiling once', (count) => {
    const output = render(reportOf(...times(count, (index) => targetReport({ name: `t${index}` }))));
    expect(output).toContain('fail (accepted)');
    expect(output).toMatch(/CM-01.* failed, and that is accepted until 2031-03-31: no proxy yet/);
    expect(output.split(CEILING)).toHaveLength(2);
  });

  test('says no sentence of the ceiling twice, and adds none for a target without a pack', () => {
    const targets = [targetReport(), targetReport({ claim_ceiling: `${CEILING} Actions only.` })];
    const output = render(reportOf(...targets, failing({ cases: [], claim_ceiling: 'Nothing was seen.' })));
    expect(output.match(/not a certification|Actions only|Nothing was seen/g)).toEqual([
      'not a certification',
      'Actions only',
    ]);
  });

  test('gives each distinct command once', () => {
    const findings = ['first-command', 'second-command'].map((command) => finding({ command }));
    const commands = render(reportOf(targetReport({ findings }))).match(/\w+-command/g);
    expect(commands.sort()).toEqual(['first-command', 'second-command']);
  });

  test('does not call an expired acceptance accepted', () => {
    const expired = caseReport('CM-01', 'fail', { acceptance: { case: 'CM-01', reason: 'old', until: '2020-01-01' } });
    expect(render(reportOf(failing({ cases: [expired], harmless: [] })))).not.toContain('accepted');
  });

  test('keeps the one error among 10,000 warnings, and counts what it leaves out', () => {
    const findings = [...times(10_000, () => finding({ severity: 'warning' })), finding({ message: 'The error.' })];
    const output = render(reportOf(targetReport({ findings })));
    expect(output).toContain('The error.');
    expect(output).toContain('9801 more findings left out');
  });

  test('keeps the one failing target among 1,600', () => {
    const output = render(reportOf(...times(1599, () => targetReport()), failing({ name: 'the-last' })));
    expect(output).toContain('the-last');
    expect(output).toContain('600 more targets left out');
  });

  test.each([
    [1, '\u0000'],
    [500, '\u0000'],
    [500, '界 '],
    [500, '`|'],
  ])('stays under 1 MiB with %i huge targets full of %j', (count, unit) => {
    const target = targetSaying(unit.repeat(4000));
    const huge = {
      ...target,
      findings: times(300, () => target.findings[0]),
      cases: times(300, () => target.cases[0]),
    };
    expect(Buffer.byteLength(render(reportOf(...times(count, () => huge))))).toBeLessThan(1000 * 1024);
  });
});

test('colour adds escapes and changes nothing else', () => {
  const [coloured, plain] = [true, false].map((colour) => renderText(reportOf(failing()), { colour }));
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});

describe('json', () => {
  test('is flat for one target', () => {
    const { title, ...expected } = finding();
    expect(JSON.parse(renderJson(reportOf(failing())))).toMatchObject({
      verdict: 'fail',
      seed: 7,
      findings: [expected],
      cases: [
        { case_id: 'RS-01', result_state: 'pass', accepted: false },
        { case_id: 'CM-01', result_state: 'fail', accepted: true, acceptance: { reason: 'no proxy yet' } },
      ],
      controls: [{ id: 'flip-a-byte', expected_rule: 'manifest/digest', caught: true }],
    });
  });

  test('lists several targets under the worst verdict', () => {
    expect(JSON.parse(renderJson(reportOf(targetReport(), failing())))).toEqual({
      verdict: 'fail',
      targets: [expect.objectContaining({ verdict: 'pass' }), expect.objectContaining({ verdict: 'fail' })],
    });
  });
});

describe('the next step', () => {
  const commandFor = (...targets) => nextStep(reportOf(...targets)).command;
  const warned = targetReport({ findings: [finding({ severity: 'warning', command: 'renew' })] });

  test('is the command of the worst finding of any target', () => {
    const unsure = targetReport({ findings: [finding({ severity: 'inconclusive', command: 'trial' })] });
    expect(commandFor(warned, unsure, targetReport({ findings: [finding({ command: 'seal' })] }))).toBe('seal');
  });

  test('is to verify again, quoted for a shell, when the worst finding has no command', () => {
    expect(commandFor(warned, failing({ path: 'my $dir' }))).toBe("boundary-passport verify 'my $dir' --seed 7");
  });

  test("is a warning's command when nothing blocks", () => {
    expect(commandFor(targetReport(), warned)).toBe('renew');
  });
});

test.each(['text', 'markdown'])('%s gives the reason of an accepted case once', async (format) => {
  const { stdout } = await cli('verify', await observed(), '--format', format);
  expect(stdout.match(/open\s+on\s+purpose/g)).toHaveLength(1);
});
