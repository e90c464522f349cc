// What a build offers, read from the build itself. Each function gives a list of facts, which a later build must keep.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import ts from 'typescript';
import { read, readJson } from '../product.js';

function helpSection(help, heading) {
  const body = new RegExp(`^${heading}:\\n((?: .*\\n)+)`, 'm').exec(help)?.[1] ?? '';
  return body.replace(/\n {3,}/g, ' ').match(/^ {2}\S.*/gm) ?? [];
}

/** Each command, its flags, whether they take a value, and their choices and defaults. */
export function commandsOf(build, command = []) {
  const help = build.must([...command, '--help']);
  const flags = helpSection(help, 'Options').flatMap((line) => {
    const [, names, value = ''] = /^ {2}((?:-\w, )?--[\w-]+)( [<[])?/.exec(line);
    const choices = /choices: ((?:"[^"]*"(?:, )?)+)/.exec(line)?.[1].match(/"[^"]*"/g) ?? [];
    const defaults = line.match(/default: ("[^"]*"|[\d.]+)/g) ?? [];
    return [value && 'value', ...choices, ...defaults].map((fact) => `${names} ${fact}`);
  });
  const below = helpSection(help, 'Commands').map((line) => line.trim().split(' ')[0]);
  return [
    ...[...flags, ...(help.match(/^Exit codes.*/m) ?? [])].map((fact) => [...command, fact].join(' ')),
    ...below.filter((name) => name !== 'help').flatMap((name) => commandsOf(build, [...command, name])),
  ];
}

export function rulesOf({ root }) {
  const rows = read(root, 'docs/rules.md').matchAll(/^\| `([\w-]+\/[\w-]+)` \| (\w+)/gm);
  return [...rows].map(([, id, severity]) => `${id} ${severity}`);
}

/** The inputs, secrets and outputs of the action and of each workflow that others can call. */
export function interfacesOf({ root }) {
  const workflows = readdirSync(join(root, '.github/workflows')).map((name) => `.github/workflows/${name}`);
  return ['action.yml', ...workflows].flatMap((file) => {
    const document = load(read(root, file));
    const offered = file === 'action.yml' ? document : (document.on.workflow_call ?? {});
    const entries = ['inputs', 'secrets', 'outputs'].flatMap((section) =>
      Object.entries(offered[section] ?? {}).map(([name, terms]) => ({ ...terms, name: `${section}.${name}` })),
    );
    const required = entries.filter((entry) => entry.required).map(({ name }) => name);
    return [
      `${file} requires [${required}]`,
      ...entries.map((entry) => `${file} ${entry.name} ${entry.type ?? 'text'} ${JSON.stringify(entry.default)}`),
    ];
  });
}

/** Each field and fixed word of the published schemas, by its place in the document. */
export function schemaFieldsOf({ root }) {
  const files = readdirSync(join(root, 'schemas')).filter((name) => name.endsWith('.json'));
  return files.flatMap((file) => {
    const document = readJson(root, 'schemas', file);
    const walk = (schema, place) => [
      place,
      ...(schema.$ref ? walk(document.$defs[schema.$ref.split('/').at(-1)], place) : []),
      ...(schema.anyOf ?? []).flatMap((branch) => walk(branch, place)),
      ...(schema.enum ?? []).map((word) => `${place}=${word}`),
      ...(schema.items ? walk(schema.items, `${place}[]`) : []),
      ...Object.entries(schema.properties ?? {}).flatMap(([key, field]) => walk(field, `${place}.${key}`)),
    ];
    return walk(document, file);
  });
}

/** Each exported name with the members of its type, its parameters and its result, however deep. */
export function typesOf({ root }) {
  const entry = join(root, 'dist/types/index.d.ts');
  const program = ts.createProgram([entry], { lib: ['lib.es2022.d.ts'], types: [], strict: true });
  const checker = program.getTypeChecker();
  const isOwn = ({ declarations = [] }) =>
    declarations.some((it) => !program.isSourceFileDefaultLibrary(it.getSourceFile()));
  const walk = (type, place, above) => {
    if (above.includes(type)) return [place];
    const into = (inner, step = '') => walk(inner, place + step, [...above, type]);
    if (type.isUnion()) return type.types.flatMap((member) => into(member));
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return [`${place}: ${checker.typeToString(type)}`];
    return [
      place,
      ...(type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : []).flatMap((inner) =>
        into(inner, '<>'),
      ),
      ...type
        .getCallSignatures()
        .flatMap((call) => [
          ...call.parameters.flatMap((parameter, index) => into(checker.getTypeOfSymbol(parameter), `(${index})`)),
          ...into(call.getReturnType(), '()'),
        ]),
      ...type
        .getProperties()
        .filter(isOwn)
        .flatMap((member) => into(checker.getTypeOfSymbol(member), `.${member.name}`)),
    ];
  };
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const isFunction = symbol.flags & ts.SymbolFlags.Function;
    return walk(
      isFunction ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol),
      exported.name,
      [],
    );
  });
}

/** Each field of a JSON value, with its type. */
export function fieldsOf(value, place = '') {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${place}[]`));
  if (typeof value !== 'object' || value === null) return [`${place}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => fieldsOf(field, `${place}.${key}`));
}

export function lost(before, after) {
  const kept = new Set(after);
  return [...new Set(before)].filter((fact) => !kept.has(fact));
}
