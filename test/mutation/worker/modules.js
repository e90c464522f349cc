// A module registry for one test file, as jest has. Code is compiled once, so loading it afresh costs little.
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { runInThisContext } from 'node:vm';
import { load, ROOT } from '../store.js';
import { countInto, isMeasuring, probeOf } from './probe.js';

const factories = new Map();

export class Modules {
  /** Modules that a test put in the place of others, by specifier. */
  replaced = new Map();
  /** The mutants that ran while a module loaded. */
  coveredOnLoad = {};
  #loaded = new Map();

  constructor(compiled, globals) {
    Object.assign(this, { compiled, globals });
  }

  /** Runs a module. For a test file, which may await at its top level, this gives a promise. */
  evaluate(path) {
    const file = join(ROOT, path);
    if (!factories.has(path)) {
      const kind = path.endsWith('.test.js') ? 'async function' : 'function';
      const names = ['exports', 'require', '__filename', '__dirname', '$probe', ...Object.keys(this.globals)];
      // The inner block lets a module declare a name that is also a parameter.
      const wrapped = `(${kind} (${names}) {'use strict'; {${load(this.compiled[path]).code}\n}})`;
      factories.set(path, runInThisContext(wrapped, { filename: file }));
    }
    const exports = {};
    this.#loaded.set(path, exports);
    const require = (specifier) => this.#require(specifier, file);
    return factories.get(path)(exports, require, file, dirname(file), probeOf(path), ...Object.values(this.globals));
  }

  #require(specifier, from) {
    if (this.replaced.has(specifier)) return this.replaced.get(specifier);
    const named = relative(ROOT, join(dirname(from), specifier));
    const path = [named, named.replace(/\.js$/, '.ts')].find((each) => each in this.compiled);
    if (!specifier.startsWith('.') || !path) return createRequire(from)(specifier);
    if (!this.#loaded.has(path)) {
      const stop = isMeasuring() ? countInto(this.coveredOnLoad) : undefined;
      try {
        this.evaluate(path);
      } finally {
        stop?.();
      }
    }
    return this.#loaded.get(path);
  }
}
