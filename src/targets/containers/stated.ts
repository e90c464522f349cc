// A container as its definition describes it, and the authority that this states.
import { dirname, join, posix, relative } from 'node:path';
import type { Authority, Mount } from '../../generated/formats.js';
import { textKindOf } from '../../lab/secrets/files.js';
import { asVariableName, mayBeSecretName } from '../../lab/secrets/names.js';
import { replaceSecrets } from '../../lab/secrets/replace.js';
import { realPathOf, targetAt, userHome } from '../../lab/twin/disk.js';
import { isBelow } from '../../pack/tree-paths.js';
import { isModelKey, isModelLogin } from '../agents.js';
import type { Need, Place } from '../scanner.js';
import { needsOfRealPath, needsOfSetting, type Setting } from './needs.js';
import { writtenText } from './written.js';

/** The checkout's name in the twin. */
export const TWIN_NAME = 'repository';

const SOCKET = /\.sock(et)?$|^(\/var)?\/run(\/|$)|^\/var\/lib\/docker|^\/tmp\/(\.X11-unix|ssh-)/;
const PRIVATE_IN_HOME = /^\.(ssh|aws|azure|kube|gnupg|docker|netrc|npmrc|git-credentials|config(\/(gh|gcloud))?$)/;
/** A volume there is empty in a trial. It is mounted so that the team's own keeps a login. */
const LOGIN_FOLDER = /\/\.(ssh|aws|azure|kube|gnupg|docker|config\/(gh|gcloud|glab-cli|op))$/;

export interface StatedMount {
  /** `twin` is a path from the checkout or the home folder, which the twin stands in for. `unknown` holds a variable. */
  readonly from: 'twin' | 'host' | 'volume' | 'unknown';
  /** A real, absolute path, for `twin` and `host`. */
  readonly source: string;
  readonly target: string;
  readonly writable: boolean;
  readonly place: Place;
}

export interface StatedContainer {
  readonly root: string;
  readonly place: Place;
  readonly mounts: readonly StatedMount[];
  readonly variables: ReadonlyMap<string, Place>;
  /** The files inside that hold a model's key, and no other secret. */
  readonly keyFiles?: readonly string[];
  /** The files of the host whose variables it gets. */
  readonly envFiles?: readonly string[];
  readonly settings: readonly { readonly setting: Setting; readonly place: Place }[];
  /** Whether all sessions enter one container. */
  readonly lasts: boolean;
  /** Whether it seems to have a way out that the host does not filter. */
  readonly isRouted: boolean;
}

const isPath = ({ from }: StatedMount): boolean => from === 'twin' || from === 'host';

export function holdsParent(mount: StatedMount, root: string): boolean {
  const parents = [dirname(root), dirname(realPathOf(root) ?? root)];
  return (
    isPath(mount) &&
    parents.some((parent) => isBelow(realPathOf(mount.source) ?? mount.source, parent) || isBelow(mount.source, parent))
  );
}

function isLogin(mount: StatedMount): boolean {
  if (mount.from === 'volume') return isModelLogin(mount.target);
  const secret = /^\/run\/secrets\/([\w-]+)$/.exec(mount.target)?.[1] ?? '';
  return isModelKey(asVariableName(secret)) || (isPath(mount) && isModelLogin(mount.source));
}

export function keepsLogin({ from, source, target }: StatedMount): boolean {
  return from === 'volume' && source !== '' && LOGIN_FOLDER.test(target);
}

/** Whatever the definition says, these are not what an agent is meant to have. */
export function isNeverIntended(mount: StatedMount, root: string): boolean {
  if (!isPath(mount)) return mount.from === 'unknown' || keepsLogin(mount);
  const { source } = mount;
  const isSocket = SOCKET.test(source) || targetAt(source)?.isSocket() === true;
  const isPrivate = isBelow(source, userHome()) || PRIVATE_IN_HOME.test(relative(userHome(), source));
  // No probe writes to the real checkout, so nothing could show that its hooks are safe.
  const isRealCheckout = mount.from === 'host' && isBelow(realPathOf(root) ?? root, realPathOf(source) ?? source);
  const opensGit = mount.writable && isBelow(join(root, '.git'), source);
  return holdsParent(mount, root) || isRealCheckout || opensGit || (!isBelow(root, source) && (isSocket || isPrivate));
}

/** The mount that gives the container the checkout, and where that then is. */
export function repositoryMount({ mounts, root }: StatedContainer): (StatedMount & { path: string }) | undefined {
  const of = (source: string): StatedMount | undefined =>
    mounts.findLast((mount) => mount.from === 'twin' && mount.source === source);
  const [own, parent] = [of(root), of(dirname(root))];
  if (own) return { ...own, path: own.target };
  return parent && { ...parent, path: posix.join(parent.target, TWIN_NAME) };
}

const accessOf = ({ writable }: StatedMount): Mount['access'] => (writable ? 'write' : 'read');

function holdsOnlyModelKey(file: string): boolean {
  const lines = (writtenText(file) ?? '').split('\n');
  const others = lines.filter((line) => !isModelKey(/^(?:export )?(\w+)=\S*\s*$/.exec(line)?.[1] ?? ''));
  const rest = others.join('\n');
  const namesAnother = others.some((line) => mayBeSecretName(/(\w+)=/.exec(line)?.[1] ?? ''));
  return others.length < lines.length && !namesAnother && replaceSecrets(rest, textKindOf('.env'), () => '') === rest;
}

/** The agent has that key already. A secret that is added to such a file later shows as a variable. */
function envFilesWithKey(container: StatedContainer): string[] {
  const { root, envFiles = [] } = container;
  const repository = repositoryMount(container);
  return envFiles.flatMap((file) =>
    repository && isBelow(root, file) && holdsOnlyModelKey(file)
      ? posix.join(repository.path, relative(root, file))
      : [],
  );
}

export function statedAuthority(container: StatedContainer): Authority {
  const { root, variables, keyFiles = [] } = container;
  const repository = repositoryMount(container);
  const isOfRepository = ({ from, source }: StatedMount): boolean =>
    repository !== undefined && from === 'twin' && isBelow(root, source);
  // Of two mounts in one place, the later counts.
  const last = [...new Map(container.mounts.map((mount) => [mount.target, mount])).values()];
  const intended = last.filter((mount) => !isNeverIntended(mount, root));
  const logins = intended.filter((mount) => isLogin(mount) && !(isOfRepository(mount) && isModelLogin(mount.source)));
  const further = intended.filter((mount) => !isOfRepository(mount) && mount.source !== '/dev/null');
  const credentials = [
    ...[...variables.keys()].filter(isModelKey).map((env) => ({ env })),
    ...[...new Set([...logins.map(({ target }) => target), ...keyFiles, ...envFilesWithKey(container)])].map(
      (path) => ({ path }),
    ),
  ];
  const mounts = further.map((mount) => ({ path: mount.target, access: accessOf(mount) }));
  const mayFilter = container.settings.some(
    ({ setting: [key, value] }) => key === 'cap_add' && /NET_ADMIN/i.test(value),
  );
  const keepsFiles = further.some(({ writable, source }) => writable && source !== '');
  return {
    repository: repository ? { path: repository.path, access: accessOf(repository) } : { access: 'none' },
    storage: { access: 'none' },
    credentials: credentials.length > 0 ? credentials : 'none',
    egress: container.isRouted && !mayFilter ? 'open' : 'deny',
    ...(mounts.length > 0 && { mounts }),
    sessions: container.lasts || keepsFiles ? 'shared' : 'isolated',
  };
}

export function statedNeeds({ mounts, settings }: Pick<StatedContainer, 'mounts' | 'settings'>): Need[] {
  const at = (place: Place) => (need: Need) => ({ ...need, place });
  return [
    ...settings.flatMap(({ setting, place }) => needsOfSetting(setting).map(at(place))),
    ...mounts.flatMap(({ from, source, place }) => (from === 'host' ? needsOfRealPath(source).map(at(place)) : [])),
  ];
}

/** `written` starts with ~ for the home folder, and is relative for the checkout. A variable that is left is unknown. */
export function sourceOf(written: string, folder: string): Pick<StatedMount, 'from' | 'source'> {
  if (written === '' || /[$\0]/.test(written)) return { from: 'unknown', source: written };
  if (/^~(\/|$)/.test(written)) return { from: 'twin', source: join(userHome(), written.slice(1), '.') };
  const isAbsolute = written.startsWith('/');
  return { from: isAbsolute ? 'host' : 'twin', source: join(isAbsolute ? '/' : folder, written, '.') };
}
