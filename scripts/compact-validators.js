// Ajv spells out the building of each error, and passes each call a context that nothing here reads. Compiling and
// running that was a quarter of a verify, so its three idioms are folded into calls. What is validated does not change.
const HELPERS = `
function addError(errors, instancePath, keyword, params, parentSchema, data) {
  return addErrors(errors, [{ instancePath, keyword, params, parentSchema, data }]);
}
function addErrors(errors, more) {
  if (errors === null) return more;
  // A hostile file could otherwise fill the memory with errors. A thousand say enough.
  for (const error of more) if (errors.length < 1000) errors.push(error);
  return errors;
}
`;

const IDIOMS = [
  [
    /const (err\d+) = \{instancePath(?::(.*?))?,schemaPath:"[^"]*",keyword:("[^"]*"),params:(\{.*?\}),schema:.*?,parentSchema:(.*?),data(?::(\w+))?(?:,propertyName:\w+)?\};if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}/g,
    (_all, _name, path = 'instancePath', keyword, params, parent, data = 'data') =>
      `vErrors = addError(vErrors, ${path}, ${keyword}, ${params}, ${parent}, ${data});`,
  ],
  [/\{instancePath="", parentData, parentDataProperty, rootData=data\}=\{\}/g, 'instancePath = ""'],
  [
    /, \{instancePath(?::((?:(?!,parentData).)*))?,parentData(?::\w+)?,parentDataProperty(?::[^,]+)?,rootData\}/g,
    (_all, path = 'instancePath') => `, ${path}`,
  ],
  [
    /vErrors = vErrors === null \? ([\w.]+) : vErrors\.concat\(\1\);errors = vErrors\.length;/g,
    'errors = (vErrors = addErrors(vErrors, $1)).length;',
  ],
];

export function compacted(code) {
  const result = IDIOMS.reduce((text, [idiom, replacement]) => text.replace(idiom, replacement), code);
  const leftover = /(parentData|schemaPath|vErrors\.concat).{0,120}/.exec(result);
  if (leftover) throw new Error(`Ajv wrote code that compact-validators.js does not know: ${leftover[0]}`);
  return result + HELPERS;
}
