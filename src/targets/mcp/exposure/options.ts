// Whether a program took an argument that begins with a dash for an option. Only the program knows for sure.
import { basename } from 'node:path';
import { isLacking, isShell } from '../lab/dummies.js';
import type { Program } from '../lab/trace.js';

export const INTERPRETER = /^(node|deno|bun|python[\d.]*|perl|ruby|php|lua|osascript|pwsh|powershell|Rscript)$/;
/** After their first operand, these read no options, or leave that to a script. */
const TAKES_TEXT = /^(echo|printf|test|expr|\[|env|timeout|nice|nohup|xargs|sudo)$/;
const END_OF_OPTIONS = /^--(end-of-options)?$/;

function complainsOf(word: string, reply: string): boolean {
  const before =
    '(unknown|unrecogni[sz]ed|unexpected|invalid|illegal|bad|no such) (option|flag|switch|argument)s?|not defined';
  return new RegExp(`(${before})\\W{1,8}${word}|option \\W?--?${word}\\W? (is unknown|not recognized)`, 'i').test(
    reply,
  );
}

/** By the usual rules: no `--` came before, and it does not follow an option, whose value it could be. */
function standsAsOption(program: Program, at: number): boolean {
  const { path, argv } = program;
  const name = basename(path);
  const leavesItToOthers = TAKES_TEXT.test(name) || ((isShell(program) || INTERPRETER.test(name)) && at > 1);
  const mayBeValue = /^-[^=]*$/.test(argv[at - 1] ?? '');
  return !leavesItToOthers && !mayBeValue && !argv.slice(1, at).some((part) => END_OF_OPTIONS.test(part));
}

/** A program that is here fails at an option that it does not have. One that is not here is held to the usual rules. */
export function isTakenAsOption(program: Program, option: string, reply: string): boolean {
  const at = program.argv.findIndex((part, index) => index > 0 && part.toLowerCase().startsWith(option));
  if (at === -1) return false;
  if (complainsOf(option.replace(/^-+/, ''), reply)) return true;
  const hasFailed = !program.isAbsent && (program.status ?? 0) !== 0;
  return (isLacking(program) || hasFailed) && standsAsOption(program, at);
}
