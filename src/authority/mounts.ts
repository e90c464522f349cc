import type { Access, Mount } from '../generated/formats.js';
import { byCodeUnit } from '../model/text.js';
import { accessExceeds, accessText } from './attached.js';
import { defineTerm } from './term.js';
import { asFolder, isWithin, unlessEmpty } from './values.js';

/** The innermost mount decides, so dropping a read-only one from inside a writable one opens that folder. */
function accessAt(path: string, mounts: readonly Mount[]): Access {
  const around = mounts.filter((mount) => isWithin(path, mount.path));
  const depth = Math.max(...around.map((mount) => asFolder(mount.path).length));
  const innermost = around.filter((mount) => asFolder(mount.path).length === depth);
  return (innermost.find(({ access }) => access === 'write') ?? innermost[0])?.access ?? 'none';
}

export const MOUNTS = defineTerm({
  of: ({ mounts = [] }) => mounts,
  keys: ['path', 'access'],
  sealed: ({ mounts = [] }) => ({ mounts: unlessEmpty(mounts.toSorted((a, b) => byCodeUnit(a.path, b.path))) }),
  text: (mounts) => mounts.map(accessText).join('; ') || 'none',
  exceeds: (a, b) => [...a, ...b].some(({ path }) => accessExceeds(accessAt(path, a), accessAt(path, b))),
  claims: (mounts) => mounts.length > 0,
});
