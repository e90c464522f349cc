// Each file in schemas/source names its `formats`, adds `$defs` to one shared pool, and `extends` others' with fields.
// A schema.yml in a folder of src/targets does the same, and defines the `kind` that the folder is named after.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { CORE_SCHEMA, load, mergeTag } from 'js-yaml';
import { compile } from 'json-schema-to-typescript';
import { CAP_KEYWORDS, withErrorCap } from './error-cap.js';
import { kindsForPublishing, kindsForTypes, kindsForValidator, targetDefinitions } from './kinds.js';

const DRAFT = 'https://json-schema.org/draft/2020-12/schema';

/** Applies `change` to every schema in the tree, leaves first. */
function rewrite(schema, change) {
  if (typeof schema !== 'object') return schema;
  const next = { ...schema };
  for (const key of ['items', 'additionalProperties', 'propertyNames', 'else']) {
    if (key in next) next[key] = rewrite(next[key], change);
  }
  for (const key of ['properties', '$defs']) {
    if (key in next) next[key] = Object.fromEntries(Object.entries(next[key]).map(([k, v]) => [k, rewrite(v, change)]));
  }
  if (next.anyOf) next.anyOf = next.anyOf.map((branch) => rewrite(branch, change));
  return change(next);
}

/** The sources' shorthand: a bare name is a $ref, `name?` is optional, and objects take no other key. */
function expand(schema) {
  if (typeof schema === 'string') return { $ref: `#/$defs/${schema}` };
  if (typeof schema === 'boolean') return schema;
  const { fields, list, is, ...next } = schema;
  if (is) Object.assign(next, expand(is));
  if (list) Object.assign(next, { type: 'array', items: expand(list) });
  if (next.enum) next.type = typeof next.enum[0];
  if (next.anyOf) next.anyOf = next.anyOf.map(expand);
  if (next.additionalProperties) next.additionalProperties = expand(next.additionalProperties);
  if (!fields) return next;
  return {
    type: 'object',
    additionalProperties: false,
    ...next,
    required: Object.keys(fields).filter((key) => !key.endsWith('?')),
    properties: Object.fromEntries(Object.entries(fields).map(([key, v]) => [key.replace(/\?$/, ''), expand(v)])),
  };
}

export function readSources(folder, kindsFolder) {
  const ofKinds = readdirSync(kindsFolder).map((kind) => join(kindsFolder, kind, 'schema.yml'));
  const common = readdirSync(folder).map((file) => join(folder, file));
  const kinds = new Map();
  const groups = new Map();
  const pool = {};
  const extensions = [];
  for (const file of [...common.sort(), ...ofKinds.filter(existsSync).sort()]) {
    const {
      formats,
      kind,
      $defs = {},
      extends: extended = {},
    } = load(readFileSync(file, 'utf8'), { schema: CORE_SCHEMA.withTags(mergeTag) });
    if (formats) groups.set(basename(file, '.yml'), formats);
    if (kind) {
      const { tolerates, ...schema } = kind;
      kinds.set(basename(dirname(file)), { schema: expand(schema), tolerates });
    }
    for (const [name, definition] of Object.entries($defs)) {
      if (name in pool) throw new Error(`${file} defines ${name} again; rename one of the two.`);
      pool[name] = definition;
    }
    extensions.push(...Object.entries(extended));
  }
  for (const [name, fields] of extensions) pool[name].fields = { ...pool[name].fields, ...fields };
  const expanded = Object.fromEntries(Object.entries(pool).map(([name, schema]) => [name, expand(schema)]));
  return { groups, pool: { ...expanded, ...targetDefinitions(expanded.Target, kinds) } };
}

function reachable(pool, schema, found = {}) {
  rewrite(schema, (node) => {
    const name = node.$ref && basename(node.$ref);
    if (name && !(name in found)) {
      if (!(name in pool)) throw new Error(`No file in schemas/source defines ${name}.`);
      found[name] = pool[name];
      reachable(pool, pool[name], found);
    }
    return node;
  });
  return found;
}

export function publishedSchemas({ groups, pool }) {
  return [...groups.values()].flatMap(Object.entries).map(([format, name]) => {
    const schema = { $schema: DRAFT, title: name, ...pool[name], $defs: reachable(pool, pool[name]) };
    const text = JSON.stringify(
      rewrite(schema, kindsForPublishing),
      (key, value) => (key === 'tsType' ? undefined : value),
      2,
    );
    return [`${format}.schema.json`, `${text}\n`];
  });
}

/** Picks an anyOf's branch by type, so that an error speaks of the branch that the author meant. */
function forValidator(pool, { description, deprecated, tsType, anyOf, ...schema }) {
  if (!anyOf) return schema;
  const typeOf = (branch) => branch.type ?? typeOf(pool[basename(branch.$ref)]);
  const branches = anyOf.map((branch) => ({ if: { type: typeOf(branch) }, then: branch }));
  if (new Set(anyOf.map(typeOf)).size === anyOf.length) return { ...schema, type: anyOf.map(typeOf), allOf: branches };
  // The cap on errors needs this: see withErrorCap.
  if (anyOf.some((branch) => ['object', 'array'].includes(branch.type))) {
    throw new Error('Two branches of an anyOf have one type. Give each of its objects and lists a name in $defs.');
  }
  return { ...schema, anyOf };
}

export function validatorModules({ groups, pool }) {
  return [...groups].flatMap(([group, formats]) => {
    const names = Object.values(formats);
    const $defs = reachable(pool, { anyOf: names.map(expand) });
    const ajv = new Ajv({
      allErrors: true,
      verbose: true,
      messages: false,
      strictTypes: false,
      code: { source: true, optimize: 2 },
      // Small code, as compiling it is most of what validation costs in a short run.
      inlineRefs: false,
      loopRequired: 2,
      unicode: false,
      logger: false,
      keywords: CAP_KEYWORDS,
    });
    const byKind = rewrite({ $defs }, kindsForValidator);
    ajv.addSchema({ $id: 'pool', ...rewrite(byKind, (schema) => withErrorCap(forValidator(pool, schema))) });
    const exported = Object.fromEntries(names.map((name) => [`is${name}`, `pool#/$defs/${name}`]));
    const declarations = [
      `import type { Validator } from '../input/validator.js';`,
      `import type * as Formats from './formats.js';`,
      ...names.map((name) => `export const is${name}: Validator<Formats.${name}>;`),
    ];
    return [
      [`${group}-validators.cjs`, standalone(ajv, exported)],
      [`${group}-validators.d.cts`, `${declarations.join('\n')}\n`],
    ];
  });
}

export function typeDeclarations({ pool }) {
  // Titles are wording for error messages, and a described $ref would be declared twice. `deprecated` is for an
  // editor of boundary.yml: in a type it would mark the key for every kind.
  const plain = ({ title, deprecated, ...schema }) => (schema.$ref ? { $ref: schema.$ref } : kindsForTypes(schema));
  const root = rewrite({ type: 'object', additionalProperties: false, $defs: pool }, plain);
  const options = { unreachableDefinitions: true, ignoreMinAndMaxItems: true, bannerComment: '', format: false };
  return compile(root, 'Formats', options);
}
