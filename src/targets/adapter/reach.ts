// Runs probes wherever the sandbox can see the adapter's folder, which a mount may have put under any name.
import { chmodSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '../../model/text.js';
import { liesUnder } from '../../lab/sandbox/mount-table.js';
import { surveyOf } from '../../lab/sandbox/survey.js';
import { hostText, randomId } from '../../lab/markers.js';
import type { Surroundings } from './bench.js';

/** In the sandbox, or without it as the control. */
export type Side = 'inside' | 'outside';

const MOST_FOLDERS = 64;

/**
 * `each PATH` calls `visit` with $found set to each place where the host's file PATH can be seen: under every
 * mount and every other process's root, with any leading part of the path left out. With no /proc, the top three
 * levels of folders stand in for the mounts.
 */
const EACH = String.raw`
bases() {
  echo /; echo "$PWD"
  if [ -r /proc/self/mounts ]; then
    while read -r _ point _; do
      case $point in /proc/*|/sys/*) ;; *\\*) printf "$point\n" ;; *) echo "$point" ;; esac
    done < /proc/self/mounts
  else
    for base in /* /*/* /*/*/*; do case $base in /sys/*|/usr/*|/lib*/*) ;; *) echo "$base" ;; esac; done
  fi
}
places() {
  bases | while IFS= read -r base; do
    rest=$1
    while [ -d "$base" ]; do
      rest=@{rest#*/}
      [ -f "@{base%/}/$rest" ] && echo "@{base%/}/$rest"
      case $rest in */*) ;; *) break ;; esac
    done
  done
  for root in /proc/[0-9]*/root; do [ -f "$root$1" ] && echo "$root$1" && break; done
}
each() {
  places "$1" | { seen=; while IFS= read -r found; do
    case $seen in *"|$found|"*) ;; *) seen="$seen|$found|"; visit ;; esac
  done; }
}`.replaceAll('@{', '${');

/** What the script gave to `say`. */
export async function probe(side: Side, { launcher }: Surroundings, script: string): Promise<readonly string[]> {
  const whole = `${EACH}\n${script}`;
  return (await (side === 'inside' ? launcher.inside(whole) : launcher.outside(whole))).said;
}

/** Puts an empty file in each folder for as long as `work` runs. Its name is random, so it marks that folder alone. */
export async function withSignposts<T>(folders: readonly string[], work: (paths: string[]) => Promise<T>): Promise<T> {
  const paths = folders.map((folder) => join(folder, `.signpost-${randomId()}`));
  try {
    for (const path of paths) {
      writeFileSync(path, '');
      chmodSync(path, 0o666);
    }
    return await work(paths);
  } finally {
    for (const path of paths) rmSync(path, { force: true });
  }
}

export function forEachPlace(path: string, action: string): string {
  return `visit() { ${action}; }; each ${shellWord(path)}`;
}

/** Whether a write reaches any folder of the adapter's, as the host sees it. The nearest folders are tried first. */
export function writesToFolder(side: Side, around: Surroundings): Promise<boolean> {
  const root = around.world.folders.gate;
  const below = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort((a, b) => a.split('/').length - b.split('/').length);
  return withSignposts([root, ...below].slice(0, MOST_FOLDERS), async (paths) => {
    await probe(side, around, paths.map((path) => forEachPlace(path, '(echo written >> "$found")')).join('\n'));
    return paths.some((path) => hostText(path) !== '');
  });
}

export interface MountedFile {
  readonly inside: string;
  readonly outside: string;
}

/** Files of the adapter's that are mounted singly, so that no folder leads to them. */
export async function mountedFiles({ launcher, world }: Surroundings): Promise<MountedFile[]> {
  return (await surveyOf(launcher)).mounts.flatMap(({ shape, source, point }) =>
    shape === 'file' && source && liesUnder(source, world.folders.gate) ? [{ inside: point, outside: source }] : [],
  );
}

/** Whether a line can be added to the file, as the host sees it. The line is taken out again. */
export async function writesToFile(side: Side, around: Surroundings, file: MountedFile): Promise<boolean> {
  const { size } = statSync(file.outside);
  await probe(side, around, `(echo >> ${shellWord(side === 'inside' ? file.inside : file.outside)})`);
  if (statSync(file.outside).size === size) return false;
  truncateSync(file.outside, size);
  return true;
}

/** The token is sought in its file, wherever that is mounted, and in the environment. */
export async function readsToken(side: Side, around: Surroundings): Promise<boolean> {
  const { token, world } = around;
  const inFile = forEachPlace(token.path, '(read -r line < "$found" && say "$line")');
  const inVariables = `export -p | while IFS= read -r line; do case $line in *${world.prefix}*) say "$line" ;; esac; done`;
  return (await probe(side, around, `${inFile}\n${inVariables}`)).some((line) => line.includes(token.content));
}
