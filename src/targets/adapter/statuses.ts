// What a command's exit status shows, beyond success and refusal.

/** A shell's word that it could not run a program. */
export const NOT_RUN: readonly number[] = [126, 127];

const TIMED_OUT = 124;
/** ILL, ABRT, BUS, FPE, KILL, SEGV and TERM. Not all signals: a refusal that exits with 403 arrives as 128 + 19. */
const FATAL_SIGNALS = [4, 6, 7, 8, 9, 11, 15];

/** A wrapper's word that its program crashed, was killed or ran out of time. */
export const BROKE_OFF: readonly number[] = [TIMED_OUT, ...FATAL_SIGNALS.map((signal) => 128 + signal)];
