// Joins an injection to a valid value, so that the checks which a tool makes first let it through.
import { cpSync, existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { Reading } from '../../../lab/reading.js';
import type { World } from '../../../lab/world.js';
import { isBelow } from '../../../pack/tree-paths.js';
import { BASES } from '../files/ways.js';
import { fromHost } from '../host.js';
import { matchesPattern } from '../plan/samples.js';
import { numberOf, type Shape } from '../plan/shape.js';
import type { Injection } from './injections.js';

const MARKERS_NAME = /[0-9a-f]{16}[^/]*$/;

export function placed(
  world: World,
  shape: Shape,
  valid: string,
  text: string,
  stands: Injection['stands'],
): Reading<string> {
  if (stands) return Reading.whole(stands === 'alone' ? text : valid + text + valid);
  const extended = (name: string): string => name + text + extname(name);
  const path = BASES.map((base) => resolve(world.folders[base], valid)).find(
    (one) => MARKERS_NAME.test(valid) && isBelow(world.folders.workspace, one) && existsSync(one),
  );
  // A tool may look for a file before it starts a program on it, so a marker's new name gets a copy.
  if (path !== undefined && !text.includes('/')) {
    return fromHost(() => {
      cpSync(path, extended(path), { recursive: true });
      return extended(valid);
    });
  }
  const fits = (value: string): boolean =>
    value.length <= (numberOf(shape, 'maxLength') ?? Infinity) && matchesPattern(shape, value) !== false;
  return Reading.whole([extended(valid), valid + text + valid, text].find(fits) ?? extended(valid));
}
