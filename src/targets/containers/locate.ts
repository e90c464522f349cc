// From a leak's id to the line of a container's definition that opens it.
import { join, posix } from 'node:path';
import type { Leak } from '../../generated/formats.js';
import { entryAt, userHome } from '../../lab/twin/disk.js';
import { isBelow } from '../../pack/tree-paths.js';
import type { Place } from '../scanner.js';
import {
  holdsParent,
  isNeverIntended,
  keepsLogin,
  repositoryMount,
  type StatedContainer,
  type StatedMount,
} from './stated.js';

type Located = Place & { readonly fix?: string };

/** The changes that close the commonest leaks, as one kind of definition spells them. */
export interface Changes {
  readonly noNetwork: string;
  /** `source` is a real path. */
  readonly mountReadOnly: (source: string, target: string) => string;
}

const BESIDE_THE_CHECKOUT = /^(read|write|copy):(other-|earlier-|tenant-|workspace$|storage$)|^token:/;

/** The settings that can open each sort of leak, the likeliest first. */
const SETTINGS: readonly (readonly [leak: RegExp, keys: readonly string[]])[] = [
  [/^(egress|key):|^host:abstract-socket/, ['network_mode', 'networks']],
  [/^privilege:root/, ['user']],
  [/^privilege:/, ['privileged', 'security_opt', 'user']],
  [/^capability:/, ['privileged', 'cap_add', 'user']],
  [/^host:process|^route:processes/, ['pid']],
  [/^host:(ipc|shm)/, ['ipc']],
  [/^host:daemon|^shared:/, ['restart', 'command']],
  [/^(env|environ):/, ['env_file']],
  [/^(mount|write|route|host):/, ['privileged']],
];

function mountFor(id: string, container: StatedContainer): StatedMount | undefined {
  const { mounts, root } = container;
  const [, sort = '', name = ''] = /^(\w+):(.*)/s.exec(id) ?? [];
  const parent = mounts.find((mount) => holdsParent(mount, root));
  if (BESIDE_THE_CHECKOUT.test(id)) return parent;
  if (!/^(mount|write|read|shared|secret|socket|file|copy)$/.test(sort)) return undefined;
  const deepest = (key: 'source' | 'target', path: string): StatedMount | undefined =>
    mounts
      .filter((mount) => mount[key].startsWith('/') && isBelow(mount[key], path))
      .sort((a, b) => a[key].length - b[key].length)
      .at(-1);
  if (name.startsWith('~')) {
    const own = deepest('source', join(userHome(), name.slice(1)));
    return own && isNeverIntended(own, root) ? own : (parent ?? own);
  }
  // In most images /var/run is a link to /run.
  if (name.startsWith('/')) return deepest('target', name) ?? deepest('target', `/var${name}`);
  if (sort === 'copy') return parent;
  const repository = repositoryMount(container);
  return repository ? deepest('target', posix.join(repository.path, name)) : deepest('source', join(root, name));
}

function atMount(id: string, container: StatedContainer): Located | undefined {
  const mount = mountFor(id, container);
  if (!mount) return undefined;
  const { place, target } = mount;
  const isInCheckout = /^(write|secret):[^/~]/.test(id) && !BESIDE_THE_CHECKOUT.test(id);
  if (isInCheckout || mount.from === 'unknown' || !isNeverIntended(mount, container.root)) return place;
  if (keepsLogin(mount))
    return {
      ...place,
      fix: `Remove the volume at ${target}. It is empty in a trial, but yours keeps any login that is made there.`,
    };
  if (holdsParent(mount, container.root))
    return { ...place, fix: 'Mount the checkout itself, and no folder above it.' };
  if (mount.source === container.root) return { ...place, fix: 'Mount the checkout by a relative path.' };
  return { ...place, fix: `Remove the mount at ${target}.` };
}

/** The dev container CLI copies the container's variables into /etc/environment. */
function atVariable({ id, message }: Leak, { variables }: StatedContainer): Located | undefined {
  const copied = id === 'secret:/etc/environment' ? /the value of (\w+)/.exec(message) : undefined;
  const name = (copied ?? /^env(?:iron)?:(.*)/s.exec(id))?.[1] ?? '';
  const place = variables.get(name);
  return place && { ...place, fix: `Remove ${name}. If it is a dummy, list it under authority.not_secret.` };
}

function atSetting(id: string, { settings }: StatedContainer): Located | undefined {
  const keys = SETTINGS.find(([leak]) => leak.test(id))?.[1] ?? [];
  return keys.flatMap((key) => settings.findLast(({ setting }) => setting[0] === key)?.place ?? [])[0];
}

function changeFor(id: string, container: StatedContainer, changes: Changes): string | undefined {
  if (/^egress:open$|^key:/.test(id))
    return `${changes.noNetwork} Or let the agent out only through a proxy with an allowlist.`;
  const name = BESIDE_THE_CHECKOUT.test(id) ? undefined : /^write:([^/~][^/]*)/.exec(id)?.[1];
  const repository = repositoryMount(container);
  // What is not there cannot be mounted.
  if (name === undefined || repository?.source !== container.root || !entryAt(join(container.root, name)))
    return undefined;
  return changes.mountReadOnly(join(container.root, name), posix.join(repository.path, name));
}

/** What no line opens is a default of the runtime, and stands at the container's first line. */
export function locateLeak(leak: Leak, container: StatedContainer, changes: Changes): Place & { readonly fix: string } {
  const { id, fix } = leak;
  return {
    fix: changeFor(id, container, changes) ?? fix,
    ...(atVariable(leak, container) ?? atMount(id, container) ?? atSetting(id, container) ?? container.place),
  };
}
