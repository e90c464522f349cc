import { lineFinder } from './decode.js';

export interface Slip {
  readonly line: number;
  readonly message: string;
  readonly fix: string;
}

export type Syntax = 'JSON' | 'TOML' | 'YAML';

const SLIPS: readonly (Omit<Slip, 'line'> & { readonly pattern: RegExp; readonly only?: Syntax })[] = [
  { pattern: /^```/m, message: 'This line is a Markdown code fence.', fix: 'Remove it, and the one at the end.' },
  {
    pattern: /(?<![^\n])[^#"'\n]*\u00a0/,
    message: 'This line has a no-break space.',
    fix: 'Type a plain space in its place.',
  },
  {
    pattern: /^[ \t]*\/\//m,
    only: 'YAML',
    message: 'A comment cannot begin with // here.',
    fix: 'Remove it, or begin it with #.',
  },
];

/** What copying and pasting left in a text, no later than the line that its parser refused. It quotes nothing. */
export function slipIn(text: string, syntax: Syntax, refused: number): Slip | undefined {
  for (const { pattern, only = syntax, message, fix } of SLIPS) {
    const offset = only === syntax ? text.search(pattern) : -1;
    const line = offset === -1 ? Infinity : lineFinder(text)(offset);
    if (line <= refused) return { line, message, fix };
  }
  return undefined;
}
