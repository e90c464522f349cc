import type { RecordedTarget } from '../../generated/formats.js';
import { BoundaryError } from '../../model/errors.js';
import { displayPath } from '../../model/text.js';
import { mendsFor } from '../../pack/mends.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import type { Kind } from '../kind.js';

export function recordedKind(target: RecordedTarget): Kind {
  return {
    probes: undefined,
    faults: () => [],
    watches: () => commandPaths(target),
    observers({ declaration }) {
      if (declaration.ceiling) return [];
      const { fix } = mendsFor(displayPath(declaration.folder), target.kind).observe();
      throw new BoundaryError('usage', 'A recorded target is observed elsewhere, so it has no trial.', fix);
    },
  };
}
