import type { Authority } from '../generated/formats.js';
import type { Fault } from '../input/fault.js';
import { canonicalJson } from '../model/canonical-json.js';
import { REPOSITORY, STORAGE } from './attached.js';
import { CREDENTIALS } from './credentials.js';
import { EGRESS } from './egress.js';
import { IPC } from './ipc.js';
import { CPU_SECONDS, DISK_MB, LIMIT_SCOPE, MEMORY_MB, PROCESSES, WALL_SECONDS } from './limits.js';
import { MOUNTS } from './mounts.js';
import { NOT_SECRET } from './not-secret.js';
import { PROTECT } from './protect.js';
import { REVOCATION_WINDOW } from './revocation.js';
import { SESSIONS } from './sessions.js';
import type { Term, TermName } from './term.js';

/** In the order of reports. A field of the schema that has no line here does not compile. */
const BY_NAME: Readonly<Record<TermName, Term>> = {
  repository: REPOSITORY,
  'repository.protect': PROTECT,
  storage: STORAGE,
  credentials: CREDENTIALS,
  not_secret: NOT_SECRET,
  egress: EGRESS,
  mounts: MOUNTS,
  sessions: SESSIONS,
  ipc: IPC,
  revocation_window_ms: REVOCATION_WINDOW,
  'limits.wall_seconds': WALL_SECONDS,
  'limits.memory_mb': MEMORY_MB,
  'limits.processes': PROCESSES,
  'limits.cpu_seconds': CPU_SECONDS,
  'limits.disk_mb': DISK_MB,
  'limits.scope': LIMIT_SCOPE,
};

export interface NamedTerm extends Term {
  readonly name: TermName;
  /** In boundary.yml. */
  readonly at: readonly string[];
}

export const TERMS: readonly NamedTerm[] = Object.entries(BY_NAME).map(([name, term]) => ({
  ...term,
  name: name as TermName,
  at: ['authority', ...name.split('.')],
}));

/** The form that a pack holds and the target digest covers. Order, repeats and empty sections are gone from it. */
export function sealedAuthority({ limits = {}, ...rest }: Authority): Authority {
  const written: Authority = Object.keys(limits).length > 0 ? { ...rest, limits } : rest;
  const sealed = TERMS.reduce((authority, term) => ({ ...authority, ...term.sealed(authority) }), written);
  return JSON.parse(canonicalJson(sealed)) as Authority;
}

export function authorityFaults(authority: Authority): Fault[] {
  return TERMS.flatMap((term) => term.faults(authority));
}
