import { decodeText } from '../../input/decode.js';
import { LIMITS } from '../../input/limits.js';
import { isRecord } from '../../model/differences.js';
import type { Family } from '../../model/finding.js';
import { allowlistOf } from '../../authority/egress.js';
import { withEntries } from '../../targets/allow-from.js';
import { parseBoundary } from '../../targets/boundary.js';
import { BOUNDARY, MATRIX, README, REVIEW, VIEWER } from '../../format/v1/layout.js';
import { savedLike } from '../../format/v1/text-encoding.js';
import type { Evidence } from '../evidence.js';
import { type Change, type Forger, text } from './forger.js';

/** A change that means nothing. Rules that object to it would raise false alarms. */
export interface HarmlessChange {
  readonly id: string;
  /** The rules that could notice it. */
  readonly families: readonly Family[];
  readonly change: (forger: Forger) => Evidence | undefined;
  readonly besidePack?: boolean;
}

function withKeysReversed<T>(value: T): T {
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, child]) => [key, withKeysReversed(child)]),
  ) as T;
}

function rewritten(forger: Forger, path: string, rewrite: (content: string) => string): Change[] {
  const file = forger.pack.file(path);
  return file ? [[path, text(rewrite(file.bytes().toString()))]] : [];
}

export const HARMLESS_CHANGES: readonly HarmlessChange[] = [
  {
    id: 'boundary-commented-on-windows',
    families: ['drift'],
    besidePack: true,
    change(forger) {
      const declaration = forger.evidence.beside?.declaration;
      const source = declaration && decodeText(declaration.source);
      if (!declaration || source === undefined || source.length > LIMITS.writtenFileBytes / 4) return undefined;
      const commented = `\ufeff# ${forger.word()}\n${source}`.replace(/\r?\n/g, '\r\n');
      // In its own encoding, since UTF-8 cannot hold all that UTF-16 can.
      const saved = savedLike(declaration.source, commented);
      if (saved.length > LIMITS.writtenFileBytes) return undefined;
      // If it no longer reads, it is given a release that no pack has, so that the change is not accepted.
      const written = parseBoundary(saved, BOUNDARY).value?.content ?? {
        ...declaration.boundary,
        release: 'unreadable',
      };
      const boundary = withEntries(written, allowlistOf(declaration.boundary.authority) ?? []);
      return forger.withBeside({ declaration: { ...declaration, boundary } });
    },
  },
  {
    id: 'boundary-keys-reordered',
    families: ['drift'],
    besidePack: true,
    change(forger) {
      const declaration = forger.evidence.beside?.declaration;
      return (
        declaration &&
        forger.withBeside({ declaration: { ...declaration, boundary: withKeysReversed(declaration.boundary) } })
      );
    },
  },
  {
    id: 'bundle-left-out',
    families: ['bundle'],
    besidePack: true,
    change: (forger) => forger.withBeside({ bundle: undefined }),
  },
  {
    id: 'prose-reworded-and-tables-reformatted',
    families: ['manifest', 'matrix', 'viewer'],
    change: (forger) =>
      forger.rehashed(
        [README, text(`# ${forger.word()}\n`)],
        [REVIEW, text(`${forger.word()}\n`)],
        ...rewritten(forger, MATRIX, (matrix) => matrix.replaceAll(' | ', '   |   ')),
        ...rewritten(forger, VIEWER, (rows) => rows.split('\n').reverse().join('\n')),
      ),
  },
];
