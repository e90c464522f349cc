import { LIMITS } from '../../input/limits.js';
import type { Reading } from '../../input/reading.js';
import { isRecord } from '../../model/differences.js';
import type { Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import type { StoredFile } from '../../pack/files/stored-file.js';
import { type Document, isJson, jsonDocument, readText, yamlDocument } from '../documents.js';
import type { ToolSet } from '../model.js';
import type { ToolNames } from '../names.js';
import { invalid } from '../rules.js';
import { plainYaml } from './plain-yaml.js';

const FORM = 'Write each id with a list of tools, as in  reply: [read_email, send_email]';
const NAMES_REPORTED = 50;

interface Lists {
  readonly entries: Iterable<readonly [string, unknown]>;
  readonly lineOf: Document['lineOf'];
}

function listsOf(path: string, document: Reading<Document>): Reading<Lists> {
  if (document.problems) return document;
  const { value, lineOf } = document.value;
  const mapping = value ?? {};
  if (!isRecord(mapping)) return invalid({ path, line: 1 }, 'The file is not a mapping of ids to tools.', FORM);
  return { value: { entries: Object.keys(mapping).map((id) => [id, mapping[id]]), lineOf } };
}

async function readLists(path: string, text: string): Promise<Reading<Lists>> {
  const large = text.length > LIMITS.writtenFileBytes;
  if (isJson(path, text) || (large && /^\s*\{/.test(text))) return listsOf(path, jsonDocument(path, text));
  const plain = large ? plainYaml(text) : undefined;
  if (!plain) return listsOf(path, await yamlDocument(path, text));
  const entries = Array.from(plain, ([id, { names }]) => [id, names] as const);
  return { value: { entries, lineOf: ([id]) => plain.get(String(id))?.line ?? 1 } };
}

export interface ReadSets {
  readonly sets: readonly ToolSet[];
  readonly problems: readonly Problem[];
}

/** A file of tasks or of goals: `{id: [tool, ...]}`. Each name that is amiss is reported once, where it first stands. */
export async function readSetFile(path: string, file: StoredFile, names: ToolNames): Promise<ReadSets> {
  const text = readText(path, file);
  const lists = text.problems ? text : await readLists(path, text.value);
  if (lists.problems) return { sets: [], problems: lists.problems };
  const { entries, lineOf } = lists.value;
  const sets: ToolSet[] = [];
  const [unmatched, off] = [new Map<string, Problem>(), new Map<string, Problem>()];
  for (const [id, value] of entries) {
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
