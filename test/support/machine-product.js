// The product and its Node, as a machine is shown them.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from '@swc/core';
import { nodeLibraries } from './own-node.js';
import { filesUnder, ROOT, write } from './product.js';

const COMPILED = join(ROOT, '.tools/compiled');
const PROGRAMS = join(ROOT, 'test/system/programs/node_modules');

/** Compiles what has changed in src/, so that a test needs no new bundle. */
function compiledSource() {
  for (const name of filesUnder(join(ROOT, 'src')).filter((path) => !/\.d\.c?ts$/.test(path))) {
    const [source, output] = [join(ROOT, 'src', name), join(COMPILED, name.replace(/\.ts$/, '.js'))];
    if (statSync(output, { throwIfNoEntry: false })?.ctimeMs > statSync(source).ctimeMs) continue;
    mkdirSync(dirname(output), { recursive: true });
    const options = { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } };
    if (name.endsWith('.ts')) write(output, transformSync(readFileSync(source, 'utf8'), options).code);
    else cpSync(source, output);
  }
  write(join(COMPILED, 'package.json'), '{ "type": "module" }\n');
  write(join(COMPILED, 'cli.js'), "import { runCli } from './bundle.js';\nrunCli();\n");
  return { '/opt/product/dist': COMPILED, '/opt/product/node_modules': realpathSync(join(ROOT, 'node_modules')) };
}

function find() {
  const node = [process.execPath, ...nodeLibraries()].filter((path) => !/^\/usr\/(?!local\/)/.test(path));
  return {
    ...Object.fromEntries(node.map((path) => [path, path])),
    ...(process.env.TEST_THE_BUNDLE ? { '/opt/product/dist': join(ROOT, 'dist') } : compiledSource()),
    ...(existsSync(PROGRAMS) && { '/opt/programs/node_modules': realpathSync(PROGRAMS) }),
  };
}

let found;

/** Each path in the machine, with its source on the host. */
export const productMounts = () => (found ??= find());

export const PRODUCT_COMMAND = `#!/bin/sh\nexec '${process.execPath}' /opt/product/dist/cli.js "$@"\n`;
export const PRODUCT_PATH = [dirname(process.execPath), '/opt/programs/node_modules/.bin'];
