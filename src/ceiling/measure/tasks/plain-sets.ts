// The general parsers build every name of 100,000 tasks before one is looked up, which takes most of the time allowed.
// This reads the plain forms in one pass. It declines anything else, faults included, and leaves that to them.
import type { ToolSet } from '../model.js';

const QUOTED = String.raw`"[^"\\\0-\x1f]*"`;
const SCALAR = String.raw`\w(?:[\w./@+-]|[: ](?=\w))*|${QUOTED}|'[^'\n]*'`;
const BLANK_LINES = String.raw`(?: *(?:#.*)?\n)*`;
/** Control characters, and spaces that \s matches and JSON or YAML does not. */
const UNUSUAL = /(?![\t\n -~])[\s\p{Cc}\p{Cs}\ufffe\uffff]/u;
const NOT_TEXT = /^(null|true|false|\d[\d.]*(e[-+]?\d+)?|0x[\da-f]+|0o\d+)$/i;

/** An entry gives its id, and then its names either between commas or on lines. */
interface Syntax {
  readonly opening: RegExp;
  readonly entry: RegExp;
  readonly item: RegExp;
}

const JSON_SYNTAX: Syntax = {
  opening: /^[ \t\n]*\{/,
  entry: new RegExp(String.raw`\s*(${QUOTED})\s*:\s*\[([^\]]*)\]\s*(?:,(?=\s*")|\}\s*$)`, 'y'),
  item: new RegExp(String.raw`^\s*(${QUOTED})\s*$`),
};

const YAML_SYNTAX: Syntax = {
  opening: new RegExp(`^${BLANK_LINES}(?:---\n${BLANK_LINES})?`),
  entry: new RegExp(
    String.raw`(${SCALAR}):(?: +\[([^\]\n]*)\](?: +#.*| *)\n|(?: +#.*| *)\n(( *)- .*(?:\n\4- .*)*)\n)${BLANK_LINES}`,
    'y',
  ),
  item: new RegExp(String.raw`^ *(${SCALAR}) *$`),
};

function textOf(scalar: string): string | undefined {
  if (scalar.startsWith('"') || scalar.startsWith("'")) return scalar.slice(1, -1);
  return NOT_TEXT.test(scalar) ? undefined : scalar;
}

/** Looks each spelling up once. One that is not a plain name of a tool gives -1. */
function remembering(item: RegExp, clean: RegExp, positionOf: PositionOf): (written: string) => number {
  const known = new Map<string, number>();
  return (written) => {
    let position = known.get(written);
    if (position !== undefined) return position;
    const [, scalar] = item.exec(written.replace(clean, '')) ?? [];
    const name = scalar === undefined ? undefined : textOf(scalar);
    position = (name === undefined ? undefined : positionOf(name)) ?? -1;
    known.set(written, position);
    return position;
  };
}

type PositionOf = (name: string) => number | undefined;

/** `{"id": ["a", "b"]}`, `id: [a, b]`, or `id:` over lines of `- a`, where every name is of a tool in use. */
export function plainSets(written: string, json: boolean, positionOf: PositionOf): ToolSet[] | undefined {
  const { opening, entry, item } = json ? JSON_SYNTAX : YAML_SYNTAX;
  const text = written.endsWith('\n') ? written : `${written}\n`;
  const [inList, onLine] = [remembering(item, /^/, positionOf), remembering(item, /^ *- /, positionOf)];
  const sets: ToolSet[] = [];
  const ids = new Set<string>();
  const start = opening.exec(text);
  if (!start || UNUSUAL.test(text)) return undefined;
  for (entry.lastIndex = start[0].length; entry.lastIndex < text.length;) {
    const match = entry.exec(text);
    const id = match ? textOf(match[1] ?? '') : undefined;
    if (!match || id === undefined || ids.size === ids.add(id).size) return undefined;
    const list = match[2]?.trim();
    const tools = match[3]?.split('\n').map(onLine) ?? (list ? list.split(',').map(inList) : []);
    if (tools.some((tool) => tool < 0)) return undefined;
    const repeats = tools.some((tool, index) => tools.indexOf(tool) !== index);
    sets.push({ id, tools: repeats ? [...new Set(tools)] : tools });
  }
  return sets;
}
