import { revisionOf } from '../../cases/revisions.js';
import type { Payload } from '../../generated/formats.js';
import { type Difference, differences, pathText } from '../../model/differences.js';
import { quote, shorten } from '../../model/text.js';

function stableFacts({ trial }: Payload): unknown {
  return trial?.ceiling ? { ceiling: trial.ceiling.summary } : trial?.facts?.stable;
}

/**
 * How the facts under `trial.facts.stable` differ. An observer puts there what every honest run must see alike. A replay
 * that saw none could not look, and its state says so; a pack that holds none where the replay does has lost them.
 */
export function stableDifferences(sealed: Payload | undefined, fresh: Payload): string[] {
  const seen = stableFacts(fresh);
  if (seen === undefined || !sealed?.trial) return [];
  const recorded = stableFacts(sealed);
  if (recorded === undefined && ['indeterminate', 'stopped'].includes(sealed.claim.result_state)) return [];
  // Through JSON, as the sealed ones went.
  const found = differences(recorded ?? {}, JSON.parse(JSON.stringify(seen)));
  // Another revision may look for other kinds of fact. Those that both looked for must still agree.
  const ofBoth = ({ path, left, right }: Difference): boolean =>
    revisionOf(sealed) === revisionOf(fresh) || path.length > 1 || (left !== undefined && right !== undefined);
  return found.filter(ofBoth).map(({ path, left, right }) => {
    const fact = shorten(pathText(path), 200) || 'A stable fact';
    if (left === undefined) return `${fact} is new.`;
    if (right === undefined) return `${fact} is gone.`;
    const digests = [left, right].every((value) => typeof value === 'string' && /^(sha256:)?[0-9a-f]{64}$/.test(value));
    return digests ? `${fact} has changed.` : `${fact} was ${quote(left)}, and is now ${quote(right)}.`;
  });
}
