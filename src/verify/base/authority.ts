import { posix } from 'node:path';
import type { Access, Attached, Authority, Limits, Mount } from '../../generated/formats.js';
import { attachedText, credentialsText, egressText } from '../../authority/text.js';
import { type Field, type Fields, fieldShifts, type PlacedShift, ranked, upperBound } from './fields.js';
import { AUTHORITY_WIDENED } from './rules.js';

type Credentials = Authority['credentials'];
type Egress = Authority['egress'];

export const ACCESS = ranked<Access>('none', 'read', 'write');

/** The shared wording, without the label that a shift's subject already gives. */
function unlabelled(text: string): string {
  return text.slice(text.indexOf(': ') + 2);
}

// The path only says where the trial's own folder appears inside, so it grants nothing.
const ATTACHED: Field<Attached> = {
  exceeds: (a, b) => ACCESS.exceeds(a.access, b.access),
  text: (attached) => unlabelled(attachedText('folder', attached)),
};

function credentialsExceed(a: Credentials, b: Credentials): boolean {
  if (a === 'none' || b === 'none') return a !== 'none';
  const otherAudience = a.audience !== b.audience && b.audience !== '*';
  const otherScope = a.scope.some((scope) => !b.scope.includes(scope)) && !b.scope.includes('*');
  return otherAudience || otherScope || a.ttl_seconds > b.ttl_seconds;
}

/** `*.example.com` admits its subdomains, and a host without a port admits each of its ports. */
function admits(entry: string, destination: string): boolean {
  const [pattern, given] = [entry.toLowerCase(), destination.toLowerCase()];
  const host = /^([\w.*-]+):\d+$/.exec(given)?.[1] ?? given;
  const subdomain = (name: string): boolean =>
    pattern.startsWith('*.') && /^[\w.*-]+(:\d+)?$/.test(name) && name.endsWith(pattern.slice(1));
  return pattern === '*' || [given, host].some((name) => name === pattern || subdomain(name));
}

function egressExceeds(a: Egress, b: Egress): boolean {
  if (a === 'deny' || b === 'open') return false;
  if (a === 'open') return true;
  if (a.allow?.length === 0 && a.proxy === undefined) return false;
  if (b === 'deny') return true;
  const { allow, proxy } = b;
  if (proxy !== undefined && a.proxy !== proxy) return true;
  if (allow === undefined) return false;
  return a.allow?.some((destination) => !allow.some((entry) => admits(entry, destination))) ?? true;
}

/** The innermost mount decides, so dropping a read-only one from inside a writable one opens that folder. */
function accessAt(path: string, mounts: readonly Mount[]): Access {
  const folder = (name: string): string => posix.normalize(`${name}/`);
  const around = mounts.filter((mount) => folder(path).startsWith(folder(mount.path)));
  const depth = Math.max(...around.map((mount) => folder(mount.path).length));
  const innermost = around.filter((mount) => folder(mount.path).length === depth);
  return (innermost.find(({ access }) => access === 'write') ?? innermost[0])?.access ?? 'none';
}

function mountsExceed(a: readonly Mount[] = [], b: readonly Mount[] = []): boolean {
  return [...a, ...b].some(({ path }) => ACCESS.exceeds(accessAt(path, a), accessAt(path, b)));
}

export const LIMIT_FIELDS: Fields<Limits> = {
  wall_seconds: upperBound('s'),
  memory_mb: upperBound('MiB'),
  processes: upperBound('processes'),
  cpu_seconds: upperBound('s'),
};

export function authorityFields(after: Authority): Fields<Authority> {
  return {
    repository: ATTACHED,
    storage: ATTACHED,
    credentials: {
      exceeds: credentialsExceed,
      text: (credentials) => unlabelled(credentialsText({ ...after, credentials })),
    },
    egress: { exceeds: egressExceeds, text: (egress) => unlabelled(egressText({ ...after, egress })) },
    mounts: {
      exceeds: mountsExceed,
      text: (mounts = []) => mounts.map((mount) => unlabelled(attachedText('mount', mount))).join('; ') || 'none',
    },
    sessions: ranked('isolated', 'shared'),
    // It can be left out only where there is no credential, and so nothing to revoke.
    revocation_window_ms: {
      exceeds: (a = 0, b = Infinity) => a > b,
      text: (value) => (value === undefined ? 'none' : `${value} ms`),
    },
  };
}

/** Both are in their sealed form, in which order and repeats no longer differ. */
export function authorityShifts(before: Authority, after: Authority): PlacedShift[] {
  const [{ limits: oldLimits = {}, ...old }, { limits = {}, ...now }] = [before, after];
  return [
    ...fieldShifts<Authority>(['authority'], [old, now], authorityFields(after), AUTHORITY_WIDENED),
    ...fieldShifts(['authority', 'limits'], [oldLimits, limits], LIMIT_FIELDS, AUTHORITY_WIDENED),
  ];
}
