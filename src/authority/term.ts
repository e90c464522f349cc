/** A term of `authority` in boundary.yml. */
export type TermName =
  | 'repository'
  | 'storage'
  | 'mounts'
  | 'credentials'
  | 'revocation_window_ms'
  | 'egress'
  | 'sessions'
  | 'limits.wall_seconds'
  | 'limits.memory_mb'
  | 'limits.processes'
  | 'limits.cpu_seconds';
