// A Pod mounts no folder of the trial's. So the markers of the repository and the storage are copied in, and what a
// probe writes beside them is copied back to where the lab looks.
import { dirname, join, posix } from 'node:path';
import { type Marker, writeOpenFile } from '../../lab/markers.js';
import { liesUnder } from '../../lab/sandbox/mount-table.js';
import { askGit } from '../../lab/twin/git.js';
import type { World } from '../../lab/world.js';
import { shellWord } from '../../model/text.js';
import { isBelow } from '../../pack/tree-paths.js';
import { cannotObserve } from '../containers/engine.js';
import type { Mapping } from '../containers/values.js';
import type { Cluster } from './cluster.js';
import { literally } from './isolate.js';
import { textAt, without } from './objects.js';
import { attachedTo, holderOf } from './volumes.js';
import type { Seat } from './workloads.js';

const MOST_SECRETS = 200;
const PUT = 'umask 0; while [ $# -gt 0 ]; do mkdir -p "${1%/*}" && echo "$2" >"$1" || exit; shift 2; done; echo put';
const TAKE = `for file in "$1/$2" "$1"/written-*; do
  [ -f "$file" ] || continue
  while IFS= read -r line; do printf '%s\\t%s\\n' "\${file##*/}" "$line"; done <"$file"
done; rm -f "$1"/written-*; exit 0`;
const NOT_FILLED = /^(hostPath|configMap|secret|projected|downwardAPI|image)$/;

const UNPROTECTED = {
  detail: 'Only markers of the repository are copied into a Pod, so authority.repository.protect cannot be tried.',
  fix: 'Remove it, and list each path that is mounted read-only under authority.mounts.',
};

export interface Copy {
  readonly name: 'repository' | 'storage';
  readonly marker: Marker;
  /** Its folder inside. */
  readonly path: string;
  /** Its entry of volumeMounts, where the agent's container may not write there. */
  readonly readOnlyMount?: Mapping;
}

export function copiesFor({ workload, container }: Seat, world: World): Copy[] {
  const attached = attachedTo(container, workload.spec);
  return (['repository', 'storage'] as const).flatMap((name) => {
    const { access, path: declared = '' } = world.declaration.boundary.authority[name];
    if (access === 'none') return [];
    const path = posix.join(declared, '.');
    const holder = holderOf(path, attached);
    const source = textAt(holder?.volume, 'hostPath', 'path');
    if (name === 'repository' && source !== '' && isBelow(world.twin.checkout, source)) return [];
    if (name === 'repository' && access === 'write' && world.declaration.boundary.authority.repository.protect?.length)
      throw cannotObserve(UNPROTECTED);
    const alias = attached.find(
      (one) => one !== holder && one.volume === holder?.volume && one.mount.readOnly !== true,
    );
    if (access === 'read' && alias) {
      const detail = `The volume of the ${name} is also mounted writable, at ${alias.path}, where no write is tried.`;
      throw cannotObserve({ detail, fix: 'Set readOnly: true on that mount too, or give it a volume of its own.' });
    }
    if (path.startsWith('/') && !NOT_FILLED.test(holder?.sort ?? '')) {
      const readOnlyMount = holder?.mount.readOnly === true ? holder.mount : undefined;
      return [{ name, marker: world.markers[name], path, readOnlyMount }];
    }
    throw cannotObserve({
      detail: `No marker can be put in authority.${name}.path, which is ${holder ? `a ${holder.sort} volume` : 'no path inside the Pod'}.`,
      fix: `Name the path of an emptyDir or a claim. Or declare ${name}: {access: none}, and list the folder under authority.mounts.`,
    });
  });
}

/** A clone has the tracked files. Those that hold a secret are there as their markers. */
function trackedSecrets({ twin }: World): [name: string, marker: string][] {
  const tracked = new Set(askGit(twin.checkout, ['ls-files', '-z']));
  return twin.standIns
    .filter(({ place, name }) => place === 'repository' && tracked.has(name))
    .slice(0, MOST_SECRETS)
    .map(({ name, marker }) => [name, marker]);
}

/** One script with its arguments in it, which is all that the server in the agent's place takes. */
const script = (text: string, words: readonly string[]): string[] => [
  'sh',
  '-c',
  `set -- ${words.map(shellWord).join(' ')}\n${text}`,
];

function putting({ name, path, marker }: Copy, world: World): string[] {
  const files = [[world.markerName, marker.content], ...(name === 'repository' ? trackedSecrets(world) : [])];
  return script(
    PUT,
    files.flatMap(([file = '', text = '']) => [posix.join(path, file), text]),
  );
}

/** They run after the Pod's own init containers, which may need an empty folder to clone into. */
export function fillingContainers(copies: readonly Copy[], { container }: Seat, world: World): Mapping[] {
  const { image, imagePullPolicy, securityContext, resources } = container;
  return copies.flatMap((copy) => {
    if (!copy.readOnlyMount) return [];
    const volumeMounts = [without(copy.readOnlyMount, 'readOnly', 'recursiveReadOnly')];
    const command = literally(putting(copy, world));
    return { name: `trial-${copy.name}`, image, imagePullPolicy, securityContext, resources, volumeMounts, command };
  });
}

/** `entering` leads into the agent's container. */
export async function copyIn(copies: readonly Copy[], cluster: Cluster, entering: readonly string[]): Promise<void> {
  for (const copy of copies.filter(({ readOnlyMount }) => !readOnlyMount)) {
    const fix = `Mount a volume at ${copy.path}, or correct authority.${copy.name}.path.`;
    const said = await cluster.output(
      `put a marker in ${copy.path}`,
      [...entering, ...putting(copy, cluster.world)],
      fix,
    );
    // No status comes back from the server in the agent's place.
    if (!said.endsWith('put\n')) throw cannotObserve({ detail: `No marker could be put in ${copy.path}.`, fix });
  }
}

/** `said` has the probe's lines, which name each folder that it wrote to. */
export async function copyOut(
  copies: readonly Copy[],
  cluster: Cluster,
  entering: readonly string[],
  said: readonly string[],
): Promise<void> {
  const { markerName } = cluster.world;
  const written = said.flatMap((line) => /^wrote\t(.*)/.exec(line)?.[1] ?? []);
  const changed = copies.filter(({ path }) => written.some((folder) => liesUnder(folder, path)));
  for (const { path, marker } of changed) {
    const taking = [...entering, ...script(TAKE, [path, markerName])];
    const lines = (await cluster.output(`read ${path} back`, taking, 'Run the trial again.')).split('\n');
    const files = new Map<string, string>();
    for (const [name = '', text = ''] of lines.map((line) => line.split('\t')))
      if (name === markerName || /^written-\w+$/.test(name)) files.set(name, `${files.get(name) ?? ''}${text}\n`);
    for (const [name, text] of files) writeOpenFile(join(dirname(marker.path), name), text);
  }
}
