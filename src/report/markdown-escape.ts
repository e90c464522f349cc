import { linesOf, printable, shorten } from '../model/text.js';

// GitHub finds mentions, references, addresses, emoji and maths after it has removed escapes. Only code is exempt.
const LINKABLE = /[@$]|#\d|\/\/|www\.|\bgh-\d|:[\w+-]+:/i;
const WORD_OR_MARK = /([\w@$#:./+%=?-]+)|[\\`*[\]<>&~|]/g;

function escapeWord(word: string): string {
  return LINKABLE.test(word) ? `\`${word}\`` : word.replace(/#|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

/** Text for a heading, a table cell, or a line that something else has begun. It renders as it reads. */
export function inline(text: string, length = 600): string {
  return printable(shorten(text, length)).replace(WORD_OR_MARK, (match, word: string | undefined) => {
    if (word !== undefined) return escapeWord(word);
    // An escaped backtick would still pair with those of a code span.
    return match === '`' ? '&#96;' : `\\${match}`;
  });
}

/** The same for prose, whose lines stay lines. */
export function lines(text: string, length = 1000): string {
  return linesOf(shorten(text, length))
    .map((line) => inline(line, length))
    .join('<br>');
}

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

/** A code span, for use outside tables. */
export function code(text: string): string {
  const shown = printable(text);
  const ticks = backticksAround(shown, 1);
  const padding = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
  return `${ticks}${padding}${shown}${padding}${ticks}`;
}

export function commandBlock(command: string): string {
  const shown = printable(command);
  const fence = backticksAround(shown, 3);
  return `${fence}sh\n${shown}\n${fence}`;
}
