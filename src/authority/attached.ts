// The two folders that a trial makes for the workload.
import type { Access, Attached, Authority } from '../generated/formats.js';
import { defineTerm, type Term } from './term.js';

const ACCESS: readonly Access[] = ['none', 'read', 'write'];

export function accessExceeds(a: Access, b: Access): boolean {
  return ACCESS.indexOf(a) > ACCESS.indexOf(b);
}

export function accessText({ path, access }: Attached): string {
  const degree = { none: 'no access', read: 'read-only', write: 'read and write' }[access];
  return `${degree}${path === undefined || access === 'none' ? '' : ` at ${path}`}`;
}

function attached(of: (authority: Authority) => Attached): Term {
  return defineTerm({
    of,
    required: true,
    keys: ['path', 'access'],
    text: accessText,
    // The path only says where the trial's own folder appears inside, so it grants nothing.
    exceeds: (a, b) => accessExceeds(a.access, b.access),
    // Even `write` says that no other tenant's folder is in reach.
    claims: () => true,
  });
}

export const REPOSITORY = attached(({ repository: { protect, ...folder } }) => folder);
export const STORAGE = attached(({ storage }) => storage);
