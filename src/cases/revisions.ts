import type { Payload, ProfileCase, Target } from '../generated/formats.js';
import { kindOf } from '../targets/kinds.js';
import type { BlindSpot } from './case.js';
import { caseFor } from './registry.js';

export function revisionOf({ revision = 1 }: Payload): number {
  return revision;
}

/** What the probes that made a payload are now known to have missed on such a target. */
export function blindSpotsOf(definition: ProfileCase, payload: Payload, target: Target): BlindSpot[] {
  if (!payload.trial) return [];
  const { probes } = kindOf(target);
  const known = caseFor(definition)?.blindSpots ?? [];
  return known.filter((spot) => spot.probes === probes && revisionOf(payload) <= spot.revision);
}
