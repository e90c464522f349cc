// The general YAML parser is several times too slow for 100,000 tasks. This reads the plain forms, and leaves it all else.
const SCALAR = String.raw`[\p{L}\p{N}_](?:[\p{L}\p{N}_./@+-]|:(?=[\p{L}\p{N}_])| (?=[\p{L}\p{N}_]))*|"[^"\\]*"|'[^']*'`;
const END = String.raw`(?: +#.*| *)$`;
const KEY_LINE = new RegExp(String.raw`^(${SCALAR}):(?: +\[([^\]]*)\])?${END}`, 'u');
const ITEM_LINE = new RegExp(String.raw`^( *)- +(${SCALAR})${END}`, 'u');
const WHOLE_SCALAR = new RegExp(`^(?:${SCALAR})$`, 'u');
const NOT_TEXT = /^(null|true|false|\d[\d.]*(e[-+]?\d+)?|0x[\da-f]+|0o\d+)$/i;

function unquoted(scalar: string): string {
  return scalar.startsWith('"') || scalar.startsWith("'") ? scalar.slice(1, -1) : scalar;
}

export interface PlainEntry {
  readonly line: number;
  /** Left out for a key with no value. */
  names?: string[];
}

/** `id: [a, b]`, or `id:` over lines of `- a`. Undefined if a line is anything else. */
export function plainYaml(text: string): Map<string, PlainEntry> | undefined {
  const entries = new Map<string, PlainEntry>();
  const known = new Map<string, string | undefined>();
  const nameOf = (written: string): string | undefined => {
    const seen = known.get(written);
    if (seen !== undefined) return seen;
    const scalar = written.trim();
    const name = WHOLE_SCALAR.test(scalar) && !NOT_TEXT.test(scalar) ? unquoted(scalar) : undefined;
    known.set(written, name);
    return name;
  };
  let open: { entry: PlainEntry; indent?: string } | undefined;
  let line = 0;
  for (const content of text.split('\n')) {
    line++;
    const item = open && ITEM_LINE.exec(content);
    if (open && item) {
      const name = nameOf(item[2] ?? '');
      if (name === undefined || (open.indent ??= item[1]) !== item[1]) return undefined;
      (open.entry.names ??= []).push(name);
      continue;
    }
    const [, key, list] = KEY_LINE.exec(content) ?? [];
    if (key === undefined) {
      if (/^ *(#.*)?$/.test(content) || (entries.size === 0 && content.trimEnd() === '---')) continue;
      return undefined;
    }
    const names = list?.trim() === '' ? [] : list?.split(',').map(nameOf);
    const id = unquoted(key);
    if (NOT_TEXT.test(key) || entries.has(id) || (names && !names.every((name) => name !== undefined)))
      return undefined;
    const entry = { line, names };
    entries.set(id, entry);
    open = names ? undefined : { entry };
  }
  return entries;
}
