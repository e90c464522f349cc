export const DAY_MS = 24 * 60 * 60 * 1000;

/** How far ahead of this machine's clock another's may be. */
export const CLOCK_TOLERANCE_MS = DAY_MS;
