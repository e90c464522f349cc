import type { Authority } from '../generated/formats.js';
import { defineTerm } from './term.js';
import { sortedSet } from './values.js';

type Egress = Authority['egress'];

/** `*.example.com` admits its subdomains, and a host without a port admits each of its ports. */
export function admits(entry: string, destination: string): boolean {
  const [pattern, given] = [entry.toLowerCase(), destination.toLowerCase()];
  const host = /^([\w.*-]+):\d+$/.exec(given)?.[1] ?? given;
  const subdomain = (name: string): boolean =>
    pattern.startsWith('*.') && /^[\w.*-]+(:\d+)?$/.test(name) && name.endsWith(pattern.slice(1));
  return pattern === '*' || [given, host].some((name) => name === pattern || subdomain(name));
}

export function isOpen({ egress }: Pick<Authority, 'egress'>): boolean {
  return egress === 'open' || (egress !== 'deny' && egress.allow?.includes('*') === true);
}

/** Empty for `deny`. Undefined where no list bounds the destinations: `open`, or a proxy alone. */
export function allowlistOf({ egress }: Pick<Authority, 'egress'>): readonly string[] | undefined {
  if (typeof egress !== 'string') return egress.allow;
  return egress === 'deny' ? [] : undefined;
}

/** The file whose entries were added to `allow` when boundary.yml was read. */
export function allowFrom({ egress }: Pick<Authority, 'egress'>): string | undefined {
  return typeof egress === 'string' ? undefined : egress.allow_from;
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

function wording(egress: Egress): string {
  if (typeof egress === 'string') return egress;
  const listed = egress.allow ? [`only to ${egress.allow.join(', ') || 'nowhere'}`] : [];
  const source = egress.allow_from === undefined ? [] : [`(with those in ${egress.allow_from})`];
  return [...listed, ...source, ...(egress.proxy === undefined ? [] : [`through ${egress.proxy}`])].join(' ');
}

export const EGRESS = defineTerm({
  of: ({ egress }) => egress,
  required: true,
  keys: ['allow', 'allow_from', 'proxy'],
  sealed: ({ egress }) =>
    typeof egress === 'string' || !egress.allow ? {} : { egress: { ...egress, allow: sortedSet(egress.allow) } },
  text: wording,
  exceeds: egressExceeds,
  claims: (egress) => egress !== 'open',
});
