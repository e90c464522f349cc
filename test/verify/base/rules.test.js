import * as ceiling from '../../../src/ceiling/verify/change-rules.js';
import * as base from '../../../src/verify/base/rules.js';
import * as replay from '../../../src/verify/replay/rules.js';
import { read, ROOT } from '../../support/product.js';

test('each rule of the merge gate and of replay has a title of its own, and the severity that the manual gives', () => {
  const rules = Object.values({ ...base, ...ceiling, ...replay }).filter((value) => typeof value === 'object');
  const manual = read(ROOT, 'docs/rules.md');
  expect(rules.filter(({ id, severity }) => !manual.includes(`| \`${id}\` | ${severity} |`))).toEqual([]);
  expect(new Set(rules.map(({ title }) => title).filter(Boolean)).size).toBe(rules.length);
});
