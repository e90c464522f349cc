// What the settings of a sandbox on the host's own files state, for `scan`.
import { dirname, join } from 'node:path';
import type { Authority, Mount } from '../../generated/formats.js';
import { userHome } from '../../lab/twin/disk.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import type { Need } from '../scanner.js';

/** Those of the twin's standard credentials that open a model. */
const MODEL_KEYS = ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GEMINI_API_KEY'];
const MODEL_LOGINS = ['.claude/.credentials.json', '.codex/auth.json', '.gemini/oauth_creds.json'];
/** With no port, such an entry opens every service of the host. */
const ALL_OF_LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?)$/;

/** The little that the trial must know of settings. Paths are absolute, and patterns are left out. */
export interface Grants {
  readonly readable: readonly string[];
  readonly hidden: readonly string[];
  readonly writable: readonly string[];
  /** Not writable, though they may lie in a folder that is. */
  readonly guarded: readonly string[];
  readonly destinations: readonly string[] | 'all';
  readonly passesOn: (variable: string) => boolean;
}

function credentialsOf({ hidden, passesOn }: Grants): Authority['credentials'] {
  const isHidden = (name: string): boolean => hidden.some((top) => isBelow(top, join(userHome(), name)));
  const held = [
    ...MODEL_KEYS.filter(passesOn).map((env) => ({ env })),
    ...MODEL_LOGINS.filter((name) => !isHidden(name)).map((name) => ({ path: `{home}/${name}` })),
  ];
  return held.length > 0 ? held : 'none';
}

/** To write all of the home folder, or a folder above the checkout, is never taken as intended. */
function mountsOf({ readable, writable }: Grants, root: string): Mount[] {
  const home = userHome();
  const isFurther = (path: string): boolean =>
    !isBelow(root, path) && !isBelow(path, dirname(root)) && !isBelow(path, home);
  const portable = (path: string): string => (isBelow(home, path) ? `{home}/${pathFrom(home, path)}` : path);
  const written = writable.filter(isFurther);
  const read = readable.includes('/') ? ['/'] : readable.filter(isFurther);
  return [
    ...[...new Set(read)]
      .filter((path) => !written.includes(path))
      .map((path): Mount => ({ path: portable(path), access: 'read' })),
    ...[...new Set(written)].map((path): Mount => ({ path: portable(path), access: 'write' })),
  ];
}

function egressOf({ destinations }: Grants): Authority['egress'] {
  if (destinations === 'all' || destinations.includes('*')) return 'open';
  const allow = [...new Set(destinations)].filter((entry) => !ALL_OF_LOOPBACK.test(entry));
  return allow.length > 0 ? { allow } : 'deny';
}

/** `root` is the work tree's. */
export function statedAuthority(grants: Grants, root: string): Authority {
  const mounts = mountsOf(grants, root);
  return {
    repository: { access: grants.writable.some((path) => isBelow(path, root)) ? 'write' : 'read' },
    storage: { access: 'none' },
    credentials: credentialsOf(grants),
    egress: egressOf(grants),
    ...(mounts.length > 0 ? { mounts } : {}),
    sessions: mounts.some(({ access }) => access === 'write') ? 'shared' : 'isolated',
  };
}

export function writeNeeds(writable: readonly string[], root: string): Need[] {
  return [...new Set(writable)]
    .filter((path) => !isBelow(root, path) && !isBelow(userHome(), path))
    .map((path) => ({ what: `may write the real folder ${path}` }));
}
