import { savedLike } from '../format/v1/text-encoding.js';
import { decodeText } from '../input/decode.js';
import { parseYaml } from '../input/yaml.js';
import { BoundaryError } from '../model/errors.js';
import type { Declaration } from './declaration.js';

/** 1.10 becomes 1.10.1, and 2.0.0-rc.1 becomes 2.0.1. */
export function nextPatch(release: string): string {
  const [major = '0', minor = '0', patch = '0'] = release.replace(/-.*/, '').split('.');
  return `${major}.${minor}.${Number(patch) + 1}`;
}

/** The declaration with its release raised. The rest of the file's text, and its encoding, stay as they were saved. */
export function bumped(declaration: Declaration): Declaration {
  const saved = decodeText(declaration.source) ?? '';
  const parsed = parseYaml(saved);
  const scalar = parsed.fault ? undefined : parsed.scalarAt(['release']);
  if (!scalar) {
    throw new BoundaryError('usage', 'The release is not a plain value, so it cannot be raised.', 'Raise it by hand.');
  }
  const release = nextPatch(declaration.boundary.release);
  const text = saved.slice(0, scalar.start) + release + saved.slice(scalar.end);
  return {
    ...declaration,
    source: savedLike(declaration.source, text),
    boundary: { ...declaration.boundary, release },
  };
}
