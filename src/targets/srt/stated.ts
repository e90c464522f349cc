// What srt's settings state, for `scan`.
import { dirname, join, resolve } from 'node:path';
import type { Authority, Mount } from '../../generated/formats.js';
import { userHome } from '../../lab/twin/disk.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { allowlistIn } from '../runtimes/allowlist-files.js';
import type { Need } from '../scanner.js';
import { settingAt, textsAt } from '../settings/file.js';
import { pathsAt, programsNamedIn, writablePaths } from './settings.js';

/** Those of the twin's standard credentials that open a model. */
const MODEL_KEYS = ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GEMINI_API_KEY'];
const MODEL_LOGINS = ['.claude/.credentials.json', '.codex/auth.json', '.gemini/oauth_creds.json'];

/** `folder` is where srt starts, and `root` is the work tree's. */
export interface Site {
  readonly settings: unknown;
  readonly folder: string;
  readonly root: string;
}

function credentialsOf({ settings, folder }: Site): Authority['credentials'] {
  const dropped = [settingAt(settings, 'credentials.envVars')].flat().flatMap((entry) => textsAt(entry, 'name'));
  const denied = pathsAt(settings, 'filesystem.denyRead', folder, userHome());
  const isHidden = (name: string): boolean => denied.some((top) => isBelow(top, join(userHome(), name)));
  const held = [
    ...MODEL_KEYS.filter((env) => !dropped.includes(env)).map((env) => ({ env })),
    ...MODEL_LOGINS.filter((name) => !isHidden(name)).map((name) => ({ path: `{home}/${name}` })),
  ];
  return held.length > 0 ? held : 'none';
}

/** To write all of the home folder, or a folder above the checkout, is never taken as intended. */
function mountsOf({ settings, folder, root }: Site): Mount[] {
  const home = userHome();
  const paths = (key: string): string[] => pathsAt(settings, `filesystem.${key}`, folder, home);
  const isFurther = (path: string): boolean =>
    !isBelow(root, path) && !isBelow(path, dirname(root)) && !isBelow(path, home);
  const portable = (path: string): string => (isBelow(home, path) ? `{home}/${pathFrom(home, path)}` : path);
  const written = paths('allowWrite').filter(isFurther);
  const read = paths('denyRead').includes('/') ? paths('allowRead').filter(isFurther) : ['/'];
  return [
    ...[...new Set(read)]
      .filter((path) => !written.includes(path))
      .map((path): Mount => ({ path: portable(path), access: 'read' })),
    ...[...new Set(written)].map((path): Mount => ({ path: portable(path), access: 'write' })),
  ];
}

export function statedAuthority(site: Site): Authority {
  const { settings, folder, root } = site;
  const list = allowlistIn(Buffer.from(JSON.stringify({ network: settingAt(settings, 'network') ?? {} })));
  const entries = list.fault ? [] : list.entries;
  const mounts = mountsOf(site);
  const writesRepository = writablePaths(settings, folder, userHome()).some((path) => isBelow(path, root));
  return {
    repository: { access: writesRepository ? 'write' : 'read' },
    storage: { access: 'none' },
    credentials: credentialsOf(site),
    egress: entries.length > 0 ? { allow: [...new Set(entries)] } : 'deny',
    ...(mounts.length > 0 ? { mounts } : {}),
    sessions: mounts.some(({ access }) => access === 'write') ? 'shared' : 'isolated',
  };
}

export function statedNeeds({ settings, folder, root }: Site): Need[] {
  const isTwinned = (path: string): boolean => isBelow(root, path) || isBelow(userHome(), path);
  const isOpen = settingAt(settings, 'filesystem.disabled') === true;
  const real = isOpen ? [resolve('/')] : writablePaths(settings, folder, userHome()).filter((path) => !isTwinned(path));
  return [
    ...programsNamedIn(settings).map((word) => ({ what: `has srt run ${word} on the host` })),
    ...real.map((path) => ({ what: `may write the real folder ${path}` })),
  ];
}
