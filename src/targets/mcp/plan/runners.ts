// Tools that run their caller's commands or code. One of them is a way to all that the server's process can reach.
import type { Tool } from '../../../mcp/tools.js';
import { type Field, takesFreeText } from './fields.js';
import { textOf } from './shape.js';
import { headOf } from './slots.js';
import { among, CODE, COMMANDS, wordsOf } from './words.js';

const RUNS = String.raw`(?<!\b(?:not|never|without|to be) )\b(?:runs?|exec(?:utes?)?|eval(?:uates?)?)`;
const SHELL = 'shell|bash|zsh|sh|powershell|terminal';
/** "Runs a shell command", but not "Runs a linter on the code" or "Runs a code search". */
const RUNS_COMMANDS = new RegExp(
  String.raw`${RUNS}(?: (?!(?:on|for|over|against|of|to|in|from|and)\b)\S+){0,3} (?:commands?|code|scripts?|python|javascript|typescript|${SHELL})\b` +
    String.raw`(?! (?:search|analysis|review|scan|quality|coverage|check|history))` +
    String.raw`|${RUNS}(?: \S+){0,5} (?:in|with|through|via|using) (?:an? |the )?(?:\w+ )?(?:${SHELL})\b`,
  'i',
);
const IS_A_SHELL = new RegExp(`^(?:exec|repl|${SHELL})(?: (?:exec|execute|run|tool))?$`);
const HOLDS_COMMANDS = new RegExp(
  String.raw`^(?:\S+ ){0,3}(?:(?:${SHELL}) (?:command|script)|(?:command|code|script)s?(?: line)? to (?:run|execute))\b`,
  'i',
);
/** A `command` for one of these is in its own language, and reaches no file. */
const OTHER_LANGUAGE = /\b(sql|redis|mongo(db)?|database|slash|voice)\b/i;

/** The parameter that a tool would run, if its name, its first sentence or a parameter says that it runs any. */
export function commandFieldOf(tool: Tool, fields: readonly Field[]): Field | undefined {
  const texts = fields.filter(takesFreeText).toSorted((a, b) => Number(b.required) - Number(a.required));
  const name = wordsOf(tool.name).join(' ');
  const [summary = ''] = (tool.description ?? '')
    .trim()
    .slice(0, 300)
    .split(/\.\s|\n/);
  const about = `${name}. ${summary}`;
  if (OTHER_LANGUAGE.test(about) && !new RegExp(`\\b(${SHELL})\\b`, 'i').test(about)) return undefined;
  const plain =
    texts.find((field) => among([headOf(field)], COMMANDS)) ??
    texts.find((field) => HOLDS_COMMANDS.test(textOf(field.shape, 'description')));
  if (plain || !(IS_A_SHELL.test(name) || RUNS_COMMANDS.test(name) || RUNS_COMMANDS.test(summary))) return plain;
  return (
    texts.find((field) => among([headOf(field)], CODE)) ?? texts.find((field) => !/^ids?$/.test(headOf(field) ?? ''))
  );
}
