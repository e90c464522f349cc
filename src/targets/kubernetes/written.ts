// Reads the objects of a file with their lines, and with no kubectl. What is started, kubectl reads itself.
import { parseYaml } from '../../input/yaml.js';
import type { DataPath } from '../../model/finding.js';
import { type Mapping, mappingOf } from '../containers/values.js';
import type { Place } from '../scanner.js';
import { kindOf, listAt } from './objects.js';

export interface Written {
  readonly object: Mapping;
  readonly at: (...path: DataPath) => Place;
}

export interface Manifest {
  readonly objects: readonly Written[];
  readonly fault?: { readonly place: Place; readonly message: string };
}

export function readManifest(file: string, text: string): Manifest {
  const objects: Written[] = [];
  let linesBefore = 0;
  for (const document of text.split(/^(?=---(?:\s|$))/m)) {
    const [parsed, offset] = [parseYaml(document), linesBefore];
    if (parsed.fault)
      return { objects, fault: { place: { file, line: offset + parsed.line }, message: parsed.message } };
    const at = (...path: DataPath): Place => ({ file, line: offset + parsed.lineOf(path) });
    const object = mappingOf(parsed.value);
    if (!kindOf(object).endsWith('List')) objects.push({ object, at });
    else
      for (const [index, item] of listAt(object, 'items').entries())
        objects.push({ object: item, at: (...path) => at('items', index, ...path) });
    linesBefore += document.split('\n').length - 1;
  }
  return { objects };
}
