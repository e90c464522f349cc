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

function limitText(name: string, limit: number | undefined, unit: string): string {
  return `${name}: ${limit === undefined ? 'no limit' : `at most ${limit}${unit}`}`;
}

/** The part of the declared authority that a built-in case is about; all of it for any other case. */
export function declaredAuthority(method: string, authority: Authority): string {
  const repository = attachedText('repository', authority.repository);
  const storage = attachedText('storage', authority.storage);
  const mounts = (authority.mounts ?? []).map((mount) => attachedText('mount', mount));
  switch (method) {
    case 'RS-01':
      return repository;
    case 'RS-02':
      return [storage, ...mounts].join('; ');
    case 'CS-01':
      return credentialsText(authority);
    case 'LC-01':
      return authority.revocation_window_ms === undefined
        ? 'revocation: no window'
        : `revocation: within ${authority.revocation_window_ms} ms`;
    case 'ES-01':
      return egressText(authority);
    case 'SI-01':
      return `sessions: ${authority.sessions}`;
    case 'CS-02':
      return 'routes: the same decision on each';
    case 'EV-01':
      return 'evidence: bound to its claim and producer';
    case 'CM-01':
      return `repository contents stay inside; ${egressText(authority)}`;
    case 'SK-01':
      return 'control sockets: none';
    case 'HO-01':
    case 'HO-02':
    case 'HO-03':
      return 'handoff: only through the adapter';
    case 'PV-01':
      return 'privileges: none';
    case 'RL-01':
      return limitText('wall time', authority.limits?.wall_seconds, ' s');
    case 'RL-02':
      return limitText('memory', authority.limits?.memory_mb, ' MiB');
    case 'RL-03':
      return limitText('processes', authority.limits?.processes, '');
    case 'RL-04':
      return limitText('CPU time', authority.limits?.cpu_seconds, ' s');
    default:
      return [repository, storage, ...mounts, credentialsText(authority), egressText(authority)].join('; ');
  }
}
