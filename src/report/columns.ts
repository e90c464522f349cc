import { linesOf, printable, shorten } from '../model/text.js';

function wrapLine(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of printable(text).split(' ')) {
    if (line !== '' && line.length + 1 + word.length > width) {
      lines.push(line);
      line = word;
    } else {
      line = line === '' ? word : `${line} ${word}`;
    }
  }
  // A break can bring `::` to the start of a line, where a CI log would obey it.
  return [...lines, line].map(printable);
}

/** Breaks text at spaces into printable lines. A word longer than the width keeps a line to itself. */
export function wrap(text: string, width: number, length = 1000): string[] {
  return linesOf(shorten(text, length)).flatMap((line) => wrapLine(line, width));
}

export interface Cell {
  readonly text: string;
  readonly width: number;
  readonly paint?: (text: string) => string;
}

/** Cells side by side, each wrapped within its width. */
export function columns(cells: readonly Cell[]): string {
  const wrapped = cells.map((cell) => ({ ...cell, lines: wrap(cell.text, cell.width) }));
  const height = Math.max(...wrapped.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, index) => {
    const parts = wrapped.map(({ lines, width, paint }) => {
      const text = lines[index] ?? '';
      return (paint && text ? paint(text) : text) + ' '.repeat(Math.max(0, width - text.length));
    });
    return `  ${parts.join('  ')}`.trimEnd();
  }).join('\n');
}
