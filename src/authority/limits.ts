import type { Authority, Limits } from '../generated/formats.js';
import { defineTerm, type Term } from './term.js';

/** A limit that is left out is no limit. */
function limit(of: (limits: Limits) => number | undefined, unit: string): Term {
  return defineTerm({
    of: ({ limits = {} }) => of(limits),
    text: (value) => (value === undefined ? 'no bound' : `${value} ${unit}`),
    exceeds: (a = Infinity, b = Infinity) => a > b,
    claims: (value) => value !== undefined,
  });
}

export const WALL_SECONDS = limit(({ wall_seconds }) => wall_seconds, 's');
export const MEMORY_MB = limit(({ memory_mb }) => memory_mb, 'MiB');
export const PROCESSES = limit(({ processes }) => processes, 'processes');
export const CPU_SECONDS = limit(({ cpu_seconds }) => cpu_seconds, 's');
export const DISK_MB = limit(({ disk_mb }) => disk_mb, 'MiB');

export function limitScope({ limits }: Authority): NonNullable<Limits['scope']> {
  return limits?.scope ?? 'process';
}

export const LIMIT_SCOPE = defineTerm({
  of: limitScope,
  text: (scope) => (scope === 'process' ? 'each process' : 'the whole sandbox'),
  exceeds: (a, b) => a === 'process' && b === 'sandbox',
  // It says how the other limits are meant, and their cases try it.
  claims: () => false,
});
