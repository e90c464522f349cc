// What lies behind each mount of a container. A node that is another machine shows that only in the Pod's spec.
import { posix } from 'node:path';
import { liesUnder, type Mount } from '../../lab/sandbox/mount-table.js';
import type { Mapping } from '../containers/values.js';
import { OWN_VOLUMES, sortOf } from './isolate.js';
import { listAt, textAt } from './objects.js';

const KUBELETS_FOLDER = /\/pods\/[\da-f-]{36}\/(?:volumes\/kubernetes\.io~[\w-]+|volume-subpaths)\/([^/]+)/;
const IMAGES_VOLUME = /\/containers\/[\da-f]{64}\/volumes\/[\da-f]{64}$/;

export interface Attached {
  readonly path: string;
  /** Its entry of volumeMounts. */
  readonly mount: Mapping;
  readonly volume: Mapping;
  readonly sort: string;
}

export function attachedTo(container: Mapping, spec: Mapping): Attached[] {
  return listAt(container, 'volumeMounts').map((mount) => {
    const volume = listAt(spec, 'volumes').find(({ name }) => name === mount.name) ?? {};
    return { path: posix.resolve('/', textAt(mount, 'mountPath')), mount, volume, sort: sortOf(volume) };
  });
}

export function holderOf(path: string, attached: readonly Attached[]): Attached | undefined {
  return attached.filter((one) => liesUnder(path, one.path)).sort((a, b) => b.path.length - a.path.length)[0];
}

/** The files that hold a token of the Pod's service account. */
export function tokenFiles(attached: readonly Attached[]): string[] {
  return attached.flatMap(({ path, mount, volume }) =>
    listAt(volume, 'projected', 'sources')
      .map((source) => textAt(source, 'serviceAccountToken', 'path'))
      .filter(Boolean)
      .map((name) => posix.join(path, posix.relative(`/${textAt(mount, 'subPath')}`, `/${name}`)))
      .filter((file) => liesUnder(file, path)),
  );
}

/** `lasting` has the names of the volumes that an empty folder stands in for. */
export function tracer(attached: readonly Attached[], lasting: readonly string[], isNodeHere: boolean) {
  return (mount: Mount): Mount => {
    const origin = mount.source ?? mount.root;
    // A link in the image can lead a mount to another place than the spec names.
    const found =
      attached.find(({ path }) => path === mount.point) ??
      attached.find(({ volume }) => volume.name === KUBELETS_FOLDER.exec(origin)?.[1]);
    if (!found) return IMAGES_VOLUME.test(origin) ? { ...mount, source: undefined, life: 'session' } : mount;
    if (found.sort === 'hostPath') {
      const named = posix.join(textAt(found.volume, 'hostPath', 'path'), textAt(found.mount, 'subPath'), '.');
      return { ...mount, source: (isNodeHere ? mount.source : undefined) ?? named };
    }
    const isOwn = OWN_VOLUMES.includes(found.sort) && !lasting.includes(textAt(found.volume, 'name'));
    return { ...mount, source: undefined, life: isOwn ? 'session' : 'lasting' };
  };
}
