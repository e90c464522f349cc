// Codex's rules are Starlark. They are not run here: each call is read, and what is computed is reported as such.
import { lineFinder } from '../../input/decode.js';

export interface Rule {
  readonly line: number;
  /** `opaque` may let more through than can be read: it is computed, or adds to the proxy's list. */
  readonly sort: 'allow' | 'prompt' | 'opaque';
  /** The beginning of the commands that it is about. */
  readonly prefix: string;
}

interface Token {
  readonly text: string;
  readonly offset: number;
}

const TOKEN = /#[^\n]*|"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\w+|\S/gs;
const MAKES_RULES = ['prefix_rule', 'network_rule', 'load'];

const isString = (text: string): boolean => /^["']./s.test(text);
const unquoted = (text: string): string => text.replace(/^["']+|["']+$/g, '');

/** The tokens of each argument of the call whose name is at `start`. Undefined if that is no whole call. */
function argumentsAt(tokens: readonly Token[], start: number): string[][] | undefined {
  if (tokens[start + 1]?.text !== '(') return undefined;
  const all: string[][] = [[]];
  for (let [at, depth] = [start + 2, 0]; at < tokens.length; at++) {
    const text = tokens[at]?.text ?? '';
    if (MAKES_RULES.includes(text)) return undefined;
    if (depth === 0 && text === ')') return all;
    depth += Number(/^[[({]$/.test(text)) - Number(/^[\])}]$/.test(text));
    if (depth === 0 && text === ',') all.push([]);
    else all.at(-1)?.push(text);
  }
  return undefined;
}

function argument(all: readonly string[][], name: string, position: number): string[] | undefined {
  const named = all.find(([key, sign]) => key === name && sign === '=');
  const placed = all[position];
  return named?.slice(2) ?? (placed?.length && placed[1] !== '=' ? placed : undefined);
}

/** ["git", ["push", "pull"]] is `git push|pull`. */
function prefixOf(pattern: readonly string[]): string {
  const words: string[][] = [];
  let depth = 0;
  for (const text of pattern) {
    depth += Number(text === '[') - Number(text === ']');
    if (text === '[' ? depth === 2 : isString(text) && depth === 1) words.push([]);
    if (isString(text)) words.at(-1)?.push(unquoted(text));
  }
  return words.map((choices) => choices.join('|')).join(' ');
}

function ruleOf(name: string, all: readonly string[][] | undefined): Omit<Rule, 'line'> | undefined {
  const opaque = { sort: 'opaque', prefix: '' } as const;
  if (!all || name === 'load') return opaque;
  const [written = '', ...rest] = argument(all, 'decision', name === 'prefix_rule' ? 1 : 2) ?? ['"allow"'];
  const decision = isString(written) && rest.length === 0 ? unquoted(written) : undefined;
  if (decision === 'forbidden' || decision === 'deny') return undefined;
  if (name !== 'prefix_rule') return opaque;
  const pattern = argument(all, 'pattern', 0);
  if (decision === 'prompt') return { sort: decision, prefix: prefixOf(pattern ?? []) };
  if (decision !== 'allow' || !pattern?.every((text) => isString(text) || '[],'.includes(text))) return opaque;
  return { sort: decision, prefix: prefixOf(pattern) };
}

/** All but those that forbid. */
export function rulesIn(text: string): Rule[] {
  const lineAt = lineFinder(text);
  const tokens = [...text.matchAll(TOKEN)]
    .map(({ 0: whole, index }): Token => ({ text: whole, offset: index }))
    .filter((token) => !token.text.startsWith('#'));
  return tokens.flatMap(({ text: name, offset }, index) => {
    const rule = MAKES_RULES.includes(name) ? ruleOf(name, argumentsAt(tokens, index)) : undefined;
    return rule ? [{ ...rule, line: lineAt(offset) }] : [];
  });
}
