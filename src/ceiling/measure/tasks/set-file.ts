import { LIMITS } from '../../../input/limits.js';
import { isRecord } from '../../../model/differences.js';
import type { Problem } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { StoredFile } from '../../../files/stored-file.js';
import { type Document, isJson, jsonDocument, readText, yamlDocument } from '../documents.js';
import type { ToolSet } from '../model.js';
import type { ToolNames } from '../names.js';
import { invalid } from '../rules.js';
import { plainSets } from './plain-sets.js';

const FORM = 'Write each id with a list of tools, as in  reply: [read_email, send_email]';
const NAMES_REPORTED = 50;

export interface ReadSets {
  readonly sets: readonly ToolSet[];
  readonly problems: readonly Problem[];
}

/** A file of tasks or of goals: `{id: [tool, ...]}`. Each name that is amiss is reported once, where it first stands. */
export async function readSetFile(path: string, file: StoredFile, names: ToolNames): Promise<ReadSets> {
  const text = readText(path, file);
  if (text.problems) return { sets: [], problems: text.problems };
  const json = isJson(path, text.value);
  const large = text.value.length > LIMITS.writtenFileBytes;
  const plain = large && plainSets(text.value, json || /^\s*\{/.test(text.value), (name) => names.only(name));
  if (plain) return { sets: plain, problems: [] };
  const document = json ? jsonDocument(path, text.value) : await yamlDocument(path, text.value);
  return document.problems ? { sets: [], problems: document.problems } : setsIn(path, document.value, names);
}

function setsIn(path: string, { value: root, lineOf }: Document, names: ToolNames): ReadSets {
  const mapping = root ?? {};
  if (!isRecord(mapping))
    return { sets: [], ...invalid({ path, line: 1 }, 'The file is not a mapping of ids to tools.', FORM) };
  const sets: ToolSet[] = [];
  const [unmatched, off] = [new Map<string, Problem>(), new Map<string, Problem>()];
  for (const [id, value] of Object.entries(mapping)) {
    const written: unknown = typeof value === 'string' ? [value] : value;
    if (!Array.isArray(written) || !written.every((name) => typeof name === 'string')) {
      return { sets: [], ...invalid({ path, line: lineOf([id]) }, `${quote(id)} is not a list of tool names.`, FORM) };
    }
    const tools: number[] = [];
    for (const name of written) {
      const position = names.only(name);
      if (position !== undefined && !tools.includes(position)) tools.push(position);
      if (position !== undefined && position >= 0) continue;
      const told = position === undefined ? unmatched : off;
      if (told.has(name) || told.size >= NAMES_REPORTED) continue;
      told.set(name, names.problemWith(name, { path, line: lineOf([id, written.indexOf(name)]) }));
    }
    sets.push({ id, tools });
  }
  return { sets, problems: [...unmatched.values(), ...off.values()] };
}
