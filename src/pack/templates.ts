import { TEMPLATE_TEXTS } from '../generated/templates.js';

/** The files of one folder of templates/, by their paths in it, with each {{name}} filled in. */
export function templateFiles(folder: string, values: ReadonlyMap<string, string>): [string, string][] {
  return [...TEMPLATE_TEXTS]
    .filter(([path]) => path.startsWith(`${folder}/`))
    .map(([path, text]) => [
      path.slice(folder.length + 1),
      text.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => values.get(name) ?? whole),
    ]);
}

/** It is not called boundary.yml, or verify would take each template for a target. */
export const BOUNDARY_TEMPLATE = 'boundary.template.yml';

export const TEMPLATE_NAMES = [...TEMPLATE_TEXTS.keys()]
  .filter((path) => path.endsWith(`/${BOUNDARY_TEMPLATE}`))
  .map((path) => path.slice(0, path.indexOf('/')));
