import { linesOf, shorten } from '../../model/text.js';
import { leftOut, type Tone } from '../wording.js';
import { type Content, type Markup, markup } from './markup.js';

/** Where a target's part of the page stands. */
export interface Place {
  /** Starts the id of each of its elements. */
  readonly id: string;
  /** Other targets share the page, so each has a heading of its own above the rest. */
  readonly several: boolean;
}

// So that no state is told by colour alone.
const SIGNS: Readonly<Record<Tone, string>> = { pass: '✓', fail: '✕', indeterminate: '?', accepted: '!', neutral: '–' };

export function badge(tone: Tone, label: string): Markup {
  return markup`<span class="badge ${tone}"><span aria-hidden="true">${SIGNS[tone]}&nbsp;</span>${label}</span>`;
}

/** Prose, whose lines stay lines. */
export function lines(text: string): Content {
  return linesOf(shorten(text, 20_000)).map((line, index) => [index > 0 && markup`<br>`, line]);
}

/** `depth` 0 is a section of a target. Its look does not depend on its level. */
export function heading({ several }: Place, depth: 0 | 1, content: Content): Markup {
  const level = 2 + depth + Number(several);
  return markup`<h${level} class="${depth === 0 ? 'section' : 'title'}">${content}</h${level}>`;
}

/** Renders the first items, and says how many more there are. */
export function capped<Item>(
  items: readonly Item[],
  most: number,
  noun: string,
  render: (item: Item, index: number) => Content,
): Content {
  const more = items.length > most && markup`<p class="muted">${leftOut(items.length - most, noun)}</p>`;
  return [items.slice(0, most).map(render), more];
}

/** The first cell of a row is its heading. On a phone each row becomes a block, and its cells carry their labels. */
export function table(headings: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  const cell = (content: Content, column: number): Markup =>
    column === 0
      ? markup`<th scope="row">${content}</th>`
      : markup`<td data-label="${headings[column]}">${content}</td>`;
  return markup`
    <table class="stacking">
      <thead><tr>${headings.map((text) => markup`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${rows.map((cells) => markup`<tr>${cells.map(cell)}</tr>`)}</tbody>
    </table>`;
}

/** Labels and values. One without a value is left out. */
export function facts(pairs: readonly (readonly [string, Content])[]): Markup {
  const given = pairs.filter(([, value]) => value !== undefined && value !== false && value !== '');
  return markup`<dl class="facts">${given.map(([label, value]) => markup`<dt>${label}</dt><dd>${typeof value === 'string' ? lines(value) : value}</dd>`)}</dl>`;
}

export function list(texts: readonly Content[] = []): Content {
  return texts.length > 1 ? markup`<ul>${texts.map((text) => markup`<li>${text}</li>`)}</ul>` : texts[0];
}
