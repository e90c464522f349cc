import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { printable } from '../../src/model/text.js';
import { renderHtml } from '../../src/report/html.js';
import { renderJson } from '../../src/report/json.js';
import { inline } from '../../src/report/markdown-escape.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderSarif } from '../../src/report/sarif.js';
import { renderText } from '../../src/report/text.js';
import { reportOf, targetSaying } from '../support/reports.js';

const PIECES = [
  ...'`|\\*_~[]()<>!#&@$:-=.a1 \n\r\t\u001b\u0085\u009b\u202e\u2028界',
  ...['"', "'", '\ud800', '{0}', '</title>', '</style>'],
  ...['```', '<img src=x>', '</details>', '<!--', '[a](b)', '&amp;', '@octocat', '#12', 'GH-12', ':smile:', '$x$'],
  ...['https://example.com', 'www.example.com', 'a@example.com', ' ::error::x', '##[error]', 'x'.repeat(95)],
];
const usersText = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
const forAllText = (check) => fc.assert(fc.property(usersText, check), { seed: 1, numRuns: 120 });

const markdown = new MarkdownIt({ html: true });
// A line of a user's prose stays a line.
const tagsOf = (source) => markdown.render(source).match(/<(?!\/?code>|br>)[^>]*>/g);
const reportsSaying = (text) => [reportOf(targetSaying(text)), reportOf(targetSaying(text), targetSaying(`${text}2`))];

test("users' text adds no element to the summary and removes none", () => {
  const expected = reportsSaying('plain').map(renderMarkdown).map(tagsOf);
  forAllText((text) => expect(reportsSaying(text).map(renderMarkdown).map(tagsOf)).toEqual(expected));
});

test('a table cell reads as it was written, with all that GitHub would link inside code', () => {
  forAllText((text) => {
    const tokens = markdown.parse(`| (${inline(text)}) |\n| --- |`, {});
    const { children } = tokens.find((token) => token.type === 'inline');
    expect(children.map((child) => child.content).join('')).toBe(`(${printable(text)})`);
    for (const { content } of children.filter((child) => child.type !== 'code_inline')) {
      expect(content).not.toMatch(/@\w|#\d|\bGH-\d|:\/\/|www\.|:\w+:|\$/);
    }
  });
});

test.each([
  ['text', (report) => renderText(report, { colour: false })],
  ['markdown', renderMarkdown],
  ['json', renderJson],
  ['sarif', renderSarif],
  ['html', renderHtml],
])('%s holds no terminal escape and no workflow command', (_, render) => {
  forAllText((text) => {
    for (const line of reportsSaying(text).flatMap((report) => render(report).split('\n'))) {
      expect(line).not.toMatch(/^\s*::|##\[|[\p{Cc}\u202e\u2028]/u);
    }
  });
});

test('json gives back the very text', () => {
  forAllText((text) => expect(JSON.parse(renderJson(reportOf(targetSaying(text)))).findings[0].message).toBe(text));
});

test("users' text adds no element or attribute to the field guide, and reads as it was written", () => {
  const skeleton = (report) =>
    renderHtml(report)
      .replace(/="[^"<>]*"/g, '')
      .match(/<(?!br>)[^>]*>/g);
  const expected = reportsSaying('plain').map(skeleton);
  forAllText((text) => {
    expect(reportsSaying(text).map(skeleton)).toEqual(expected);
    const [, question] = /<p class="question">(.*?)<\/p>/.exec(renderHtml(reportOf(targetSaying(text))));
    expect(question.replace(/&#(\d+);|&/g, (_, code) => String.fromCharCode(code))).toBe(printable(text));
  });
});

test("users' text makes no link, placeholder or invalid URI in SARIF", () => {
  forAllText((text) => {
    const [{ message, locations }] = JSON.parse(renderSarif(reportOf(targetSaying(text)))).runs[0].results;
    expect(message.text.replace(/\\.|\{\{|\}\}/g, ' ')).not.toMatch(/\[.*\]\(|\{\d+\}/);
    expect(locations[0].physicalLocation.artifactLocation.uri).toMatch(/^[\w%.!~*'()/-]+$/);
  });
});
