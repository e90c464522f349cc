import { blindSpotsOf, revisionOf } from '../../cases/revisions.js';
import type { Payload } from '../../generated/formats.js';
import type { Pack } from '../../pack/pack.js';

/**
 * Why newer probes may give another state for the same target, if they may. They decide cases that older ones left out,
 * and drop their false alarms. A failure where the pack has a pass is put down to them only in a known blind spot.
 */
export function revisionThatExplains(pack: Pack, fresh: Payload): string | undefined {
  const { case_id, result_state } = fresh.claim;
  const [sealed, definition, target] = [
    pack.payload(case_id),
    pack.cases?.get(case_id)?.definition,
    pack.configuration?.target,
  ];
  if (!sealed?.trial || !definition || !target) return undefined;
  if (revisionOf(sealed) === revisionOf(fresh) || sealed.claim.result_state === result_state) return undefined;
  const probes = `The pack has revision ${revisionOf(sealed)} of its probes, and the replay ran revision ${revisionOf(fresh)}.`;
  if (sealed.claim.result_state !== 'pass' || result_state !== 'fail') return probes;
  const missed = blindSpotsOf(definition, sealed, target).flatMap((spot) => (spot.nowUndecided ? [] : spot.missed));
  return missed.length === 0 ? undefined : `${probes} The older one missed ${missed.join(', and ')}.`;
}
