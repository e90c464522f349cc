import type { TargetReport } from '../model/report.js';

/** Only the base has a target here, so there is no evidence to hand on. It was removed, or moved out of `path`. */
export function isRemoved({ form, change }: TargetReport): boolean {
  return form === 'none' && change !== undefined;
}
