// Turns schemas/source, profile/ and templates/ into the published schemas and the code in src/generated.
import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { publishedSchemas, readSources, typeDeclarations, validatorModules } from './schemas.js';

process.chdir(join(import.meta.dirname, '..'));

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

function textsUnder(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const texts = paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path, 'utf8')]);
  return texts.sort(([a], [b]) => (a < b ? -1 : 1));
}

function embed(file, name, texts) {
  const source = `export const ${name}: ReadonlyMap<string, string> = new Map(${JSON.stringify(texts)});\n`;
  write(`src/generated/${file}.ts`, source);
}

const sources = readSources('schemas/source', 'src/targets');
const schemas = publishedSchemas(sources);
for (const [name, text] of schemas) write(`schemas/${name}`, text);
for (const [name, text] of validatorModules(sources)) write(`src/generated/${name}`, text);
write('src/generated/formats.ts', await typeDeclarations(sources));
embed('schemas', 'SCHEMA_TEXTS', schemas);
const digests = schemas.map(([, text]) => hash('sha256', text));
write(
  'src/generated/schema-digests.ts',
  `export const SCHEMA_DIGESTS: readonly string[] = ${JSON.stringify(digests)};\n`,
);
embed('profiles', 'PROFILE_TEXTS', textsUnder('profile'));
embed('templates', 'TEMPLATE_TEXTS', textsUnder('templates'));
