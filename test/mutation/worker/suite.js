// One loaded test file, whose tests can run one at a time and again. It has the part of jest's API that they use.
import { inspect } from 'node:util';
import { expect } from 'expect';
import { bind } from 'jest-each';
import { ModuleMocker } from 'jest-mock';
import { digest } from '../store.js';
import { Modules } from './modules.js';

const HOOKS = ['beforeAll', 'beforeEach', 'afterEach', 'afterAll'];
const newBlock = (name) => ({ name, ...Object.fromEntries(HOOKS.map((hook) => [hook, []])) });

function withEach(declare) {
  const each = (table) => (title, body) => {
    let row = 0;
    const declareRow = (name, bound) => declare(name, bound, `${body}${inspect(table[row++], { depth: 6 })}`);
    bind(declareRow, false)(table)(title, body);
  };
  const plain = (name, body) => declare(name, body, String(body));
  return Object.assign(plain, { each, skip: Object.assign(() => {}, { each: () => () => {} }) });
}

export class Suite {
  tests = [];
  #blocks = [newBlock('')];
  #entered = new Set();
  #mocker = new ModuleMocker(globalThis);

  constructor(compiled) {
    const test = withEach((name, body, text) => this.tests.push({ name, body, text, blocks: this.#blocks }));
    const describe = withEach((name, body) => {
      const outer = this.#blocks;
      this.#blocks = [...outer, newBlock(name)];
      body();
      this.#blocks = outer;
    });
    const hooks = Object.fromEntries(HOOKS.map((hook) => [hook, (body) => this.#blocks.at(-1)[hook].push(body)]));
    const globals = { test, it: test, describe, expect, ...hooks };
    this.modules = new Modules(compiled, globals);
    const jest = {
      fn: (body) => this.#mocker.fn(body),
      spyOn: (...argv) => this.#mocker.spyOn(...argv),
      restoreAllMocks: () => this.#mocker.restoreAllMocks(),
      unstable_mockModule: (specifier, make) => this.modules.replaced.set(specifier, make()),
    };
    this.modules.replaced.set('@jest/globals', { ...globals, jest });
  }

  async load(path) {
    this.modules.evaluate('test/support/clean-up.js');
    await this.modules.evaluate(path);
  }

  /** A test's id changes with its name, its code or its row. */
  list() {
    return this.tests.map(({ name, text, blocks }) => {
      const title = [...blocks.slice(1).map((block) => block.name), name].join(' > ');
      return { name: title, id: digest(title, text) };
    });
  }

  /** Runs the beforeAll hooks that a test still needs. */
  async prepare(index) {
    for (const block of this.tests[index].blocks.filter((each) => !this.#entered.has(each))) {
      this.#entered.add(block);
      for (const hook of block.beforeAll) await hook();
    }
  }

  async run(index) {
    const { blocks, body } = this.tests[index];
    try {
      for (const hook of blocks.flatMap((block) => block.beforeEach)) await hook();
      await body();
    } finally {
      for (const hook of blocks.toReversed().flatMap((block) => block.afterEach)) await hook();
    }
  }

  async close() {
    this.#mocker.restoreAllMocks();
    // After a mutant, a hook may find its fixture half made.
    for (const hook of [...this.#entered].reverse().flatMap((block) => block.afterAll)) {
      await Promise.allSettled([Promise.resolve().then(hook)]);
    }
  }
}
