// The files that a definition is made of. It starts no program, so that verify can ask.
import { basename, dirname, join, resolve } from 'node:path';
import { entriesIn } from '../../lab/twin/disk.js';
import { byCodeUnit } from '../../model/text.js';
import { isBelow } from '../../pack/tree-paths.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { Pulled } from '../containers/pulled.js';
import { itemsOf, type Mapping, mappingOf, textsOf } from '../containers/values.js';
import { writtenText } from '../containers/written.js';
import { kindOf } from './objects.js';
import { workloadsAmong } from './workloads.js';
import { readManifest, type Written } from './written.js';

const KUSTOMIZATIONS = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const INCLUDING = ['resources', 'bases', 'components'];
const COMPANION = /^(Namespace|\w*NetworkPolicy|LimitRange|ServiceAccount|ConfigMap|Secret|PersistentVolume(Claim)?)$/;

export interface Definition {
  readonly pulled: Pulled;
  /** The files that kubectl is given. */
  readonly files: readonly string[];
  /** As they are written. No patch of a kustomization is applied. */
  readonly objects: readonly Written[];
}

export const isKustomization = (file: string): boolean => KUSTOMIZATIONS.includes(basename(file));

function objectsOf(file: string, pulled: Pulled): readonly Written[] {
  const { objects, fault } = readManifest(file, pulled.definition(file) ?? '');
  if (fault) pulled.unreadable(file, `Line ${fault.place.line}: ${fault.message}`);
  return objects;
}

function everyText(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return (Array.isArray(value) ? itemsOf(value) : Object.values(mappingOf(value))).flatMap(everyText);
}

/** Kustomize has many keys that name a file, so each value that is the path of one counts. */
function namedFiles(object: Mapping, folder: string): string[] {
  const paths = everyText(object).flatMap((text) => (/[\0\n]/.test(text) ? [] : [text, text.replace(/^[^=]*=/, '')]));
  const short = paths.filter(({ length }) => length < 256);
  return short.map((path) => resolve(folder, path)).filter(isRegularFile);
}

/** Such a file is only a part of an object, and no definition. */
export function isPatch(file: string): boolean {
  return [dirname(file), dirname(dirname(file))].some((folder) =>
    KUSTOMIZATIONS.map((name) => join(folder, name)).some((path) => {
      const { patches, patchesStrategicMerge } = readManifest(path, writtenText(path) ?? '').objects[0]?.object ?? {};
      return namedFiles({ patches, patchesStrategicMerge }, folder).includes(file);
    }),
  );
}

function kustomized(file: string, pulled: Pulled): readonly Written[] {
  if (pulled.definitions.has(file)) return [];
  const [folder, { object = {} } = {}] = [dirname(file), objectsOf(file, pulled)[0]];
  for (const path of namedFiles(object, folder)) pulled.file(path);
  const follow = (entry: string): readonly Written[] => {
    const path = resolve(folder, entry.replaceAll('\0', ''));
    const inner = [...KUSTOMIZATIONS.map((name) => join(path, name)), path].find(isRegularFile);
    if (inner !== undefined && isBelow(pulled.root, inner))
      return isKustomization(inner) ? kustomized(inner, pulled) : objectsOf(inner, pulled);
    pulled.unreadable(file, `${entry} is no file or kustomization of the work tree.`);
    return [];
  };
  // A transformer's own settings can name files too. One that is written in place names none.
  const plugins = ['transformers', 'generators'].flatMap((key) => textsOf(object[key]));
  for (const plugin of plugins.filter((entry) => !entry.includes('\n')).flatMap(follow))
    for (const path of [folder, dirname(plugin.at().file)].flatMap((base) => namedFiles(plugin.object, base)))
      pulled.file(path);
  return INCLUDING.flatMap((key) => textsOf(object[key])).flatMap(follow);
}

/** A folder is applied as a whole. A file with a workload of its own is another definition, or another form of this one. */
function companionsOf(file: string): string[] {
  const isCompanion = (path: string): boolean => {
    const { objects, fault } = readManifest(path, writtenText(path) ?? '');
    const all = objects.map(({ object }) => object);
    const isHelpful = all.some((object) => 'apiVersion' in object && COMPANION.test(kindOf(object)));
    return isHelpful && !fault && workloadsAmong(all).length === 0;
  };
  return entriesIn(dirname(file))
    .map(({ name }) => join(dirname(file), name))
    .filter((path) => path !== file && /\.ya?ml$/.test(path) && isCompanion(path))
    .sort(byCodeUnit);
}

export function readDefinition(root: string, file: string): Definition {
  const pulled = new Pulled(root);
  if (isKustomization(file)) return { pulled, files: [file], objects: kustomized(file, pulled) };
  // Of two objects of one name the later counts, so the file's own come last.
  const files = [...companionsOf(file), file];
  return { pulled, files, objects: files.flatMap((each) => objectsOf(each, pulled)) };
}
