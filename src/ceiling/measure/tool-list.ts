import type { Loaded } from '../../input/loaded.js';
import { isRecord } from '../../model/differences.js';
import type { StoredFile } from '../../files/stored-file.js';
import { dig, firstText, readDocument } from './documents.js';
import type { Place, ToolDefinition } from './model.js';
import { invalid } from './rules.js';

/** A list of tools, or of their names. */
export function toolsIn(list: readonly unknown[], placeOf: (index: number) => Place): Loaded<ToolDefinition[]> {
  const tools: ToolDefinition[] = [];
  for (const [index, item] of list.entries()) {
    const name = firstText(item, dig(item, 'name'));
    if (!name?.trim()) return invalid(placeOf(index), `Tool ${index + 1} of the list has no name.`, 'Give it one.');
    const { title, description, annotations, ...rest } = isRecord(item) ? item : {};
    const inputSchema = rest.inputSchema ?? rest.input_schema ?? rest.parameters;
    tools.push({ name, title, description, inputSchema, annotations });
  }
  return { value: tools };
}

/** A saved tools/list answer: the JSON-RPC message, its result, or the list alone. */
export async function readToolList(path: string, file: StoredFile): Promise<Loaded<ToolDefinition[]>> {
  const document = await readDocument(path, file);
  if (document.problems) return document;
  const { value, lineOf } = document.value;
  for (const key of [['result', 'tools'], ['tools'], []]) {
    const list = dig(value, ...key);
    if (!Array.isArray(list)) continue;
    const cursor = [...key.slice(0, -1), 'nextCursor'];
    if (firstText(dig(value, ...cursor)) !== undefined) {
      const fix = 'Join every page into one list and remove nextCursor, or use --live.';
      return invalid({ path, line: lineOf(cursor) }, 'This is one page of a longer list of tools.', fix);
    }
    return toolsIn(list, (index) => ({ path, line: lineOf([...key, index]) }));
  }
  const fix = 'Save the answer to tools/list, such as {"tools": [{"name": "send_email"}]}.';
  return invalid({ path, line: 1 }, 'The file holds no list of tools.', fix);
}
