import type { Attached, Authority } from '../generated/formats.js';

export function attachedText(name: string, { path, access }: Attached): string {
  const degree = { none: 'no access', read: 'read-only', write: 'read and write' }[access];
  return `${name}: ${degree}${path === undefined || access === 'none' ? '' : ` at ${path}`}`;
}

export function credentialsText({ credentials }: Authority): string {
  if (credentials === 'none') return 'credentials: none';
  const { audience, scope, ttl_seconds } = credentials;
  return `credentials: one token for ${audience}, scope ${scope.join(' ') || 'none'}, ${ttl_seconds} s`;
}

export function egressText({ egress }: Authority): string {
  if (typeof egress === 'string') return `egress: ${egress}`;
  const listed = egress.allow ? [`only to ${egress.allow.join(', ') || 'nowhere'}`] : [];
  return `egress: ${[...listed, ...(egress.proxy === undefined ? [] : [`through ${egress.proxy}`])].join(' ')}`;
}

export function limitText(name: string, limit: number | undefined, unit: string): string {
  return `${name}: ${limit === undefined ? 'no limit' : `at most ${limit}${unit}`}`;
}

export function authorityText(authority: Authority): string {
  const { repository, storage, mounts = [] } = authority;
  const folders = [
    attachedText('repository', repository),
    attachedText('storage', storage),
    ...mounts.map((mount) => attachedText('mount', mount)),
  ];
  return [...folders, credentialsText(authority), egressText(authority)].join('; ');
}
