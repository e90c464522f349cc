// Rebuilds dist/ from nothing. One bundle serves every entry, and splits at import() so that each loads little.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { minifySync } from '@swc/core';
import ncc from '@vercel/ncc';

process.chdir(join(import.meta.dirname, '..'));

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

/** Copies the declarations that the library's types reach, and no others. */
function copyTypes(path) {
  const destination = join('dist/types', path);
  if (existsSync(destination)) return;
  const text = readFileSync(join('build', path), 'utf8');
  write(destination, text);
  for (const [, imported] of text.matchAll(/["'](\.[^"']+)\.js["']/g))
    copyTypes(join(dirname(path), `${imported}.d.ts`));
}

rmSync('build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });
cpSync('src/generated', 'build/generated', { recursive: true, filter: (path) => !/\.c?ts$/.test(path) });

// CommonJS, because Node loads it several milliseconds a chunk faster than it loads modules.
const options = { esm: false, cache: false, quiet: true, license: 'licenses.txt', target: 'es2022' };
const { code, assets } = await ncc(resolve('build/bundle.js'), options);

// ncc takes some calls of `resolve` for a path into this project. It copies what is there, and rewrites the call.
const copied = Object.keys(assets).filter((name) => name.includes('/'));
if (copied.length > 0)
  throw new Error(`ncc copied ${copied.join(', ')}. Give resolve() no literal part of such a path.`);

// ncc writes this for import.meta.url. The artifact client's storage library declares its own `require` and `__filename`
// around it, so it is worked out once, at the top of the chunk.
const OWN_URL = /[\w$]+\("url"\)\.pathToFileURL\([\w$]*filename\)\.href/g;
function withOwnUrl(source) {
  const changed = source.replace(OWN_URL, 'chunkUrl');
  const declaration = `const chunkUrl = require('url').pathToFileURL(__filename).href;\n`;
  return changed === source ? source : changed.replace(/^("use strict";\s*)?/, (strict) => strict + declaration);
}

// ncc takes `typeof module` for a constant, so sql.js must not unset `module` before it asks.
const withModuleKept = (source) => source.replace(/^ +module = undefined;$/m, '');

rmSync('dist', { recursive: true, force: true });
// ncc would minify the entry alone. Every chunk is parsed at each start, so each is worth making small.
const SHRINK = {
  module: 'commonjs',
  compress: { defaults: false, unused: true, dead_code: true, side_effects: true },
  mangle: true,
  format: { asciiOnly: true },
};
for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  const small = name.endsWith('.js') && minifySync(withModuleKept(withOwnUrl(String(source))), SHRINK).code;
  write(join('dist/bundle', name), small || source);
}

const publicNames = Object.keys(await import('../build/index.js'));
const LOAD = `const bundle = require('./bundle/index.js');\n\nbundle.useWorkerEntry(require.resolve('./worker.js'));\n`;
write('dist/package.json', '{ "type": "commonjs" }\n');
write('dist/cli.js', `#!/usr/bin/env node\n${LOAD}bundle.runCli();\n`, 0o755);
write('dist/action.js', `${LOAD}bundle.runAction();\n`);
write('dist/worker.js', `require('./bundle/index.js').runWorker();\n`);
write('dist/index.js', LOAD + publicNames.map((name) => `exports.${name} = bundle.${name};\n`).join(''));
copyTypes('index.d.ts');
