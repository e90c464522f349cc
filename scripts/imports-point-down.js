// An ESLint rule. It resolves each import, import() and re-export, since a layer may be a folder at any depth.
import { dirname, join, relative, resolve, sep } from 'node:path';

const SRC = join(import.meta.dirname, '../src');

const inSrc = (path) => relative(SRC, path).replaceAll(sep, '/');
const isUnder = (path, folder) => path.startsWith(`${folder}/`);

/** `layers` lists the folders of each layer, from the top. `only` gives all that a folder may import from outside it. */
export function importsPointDown(layers, only) {
  const depthOf = (path) => layers.findIndex((folders) => folders.some((folder) => isUnder(path, folder)));

  function faultOf(file, imported) {
    const depth = depthOf(imported);
    if (depth >= 0 && depth < depthOf(file)) return `Imports point down, and ${imported} is in a higher layer.`;
    const [folder, allowed] = Object.entries(only).find(([each]) => isUnder(file, each)) ?? [];
    if (!allowed || isUnder(imported, folder) || allowed.some((start) => imported.startsWith(start))) return undefined;
    return `${folder} is frozen, and ${imported} is free to change.`;
  }

  function create(context) {
    const file = inSrc(context.filename);
    return {
      Program(node) {
        if (file.includes('/') && depthOf(file) < 0)
          context.report({ node, message: 'This folder has no place in LAYERS. Add it in eslint.config.js.' });
      },
      '[source.value=/^\\./]'({ source }) {
        const message = faultOf(file, inSrc(resolve(dirname(context.filename), source.value)));
        if (message) context.report({ node: source, message });
      },
    };
  }

  return { create };
}
