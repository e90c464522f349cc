// Runs probes wherever the sandbox can see the adapter's folder, which a mount may have put under any name.
import { chmodSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { shellWord } from '../../model/text.js';
import { Reading } from '../../lab/reading.js';
import type { Said } from '../../lab/said.js';
import { liesUnder, type Mount } from '../../lab/sandbox/mount-table.js';
import { surveyOf } from '../../lab/survey/survey.js';
import { hostText, randomId } from '../../lab/markers.js';
import type { Surroundings } from './bench.js';

/** In the sandbox, or without it as the control. */
export type Side = 'inside' | 'outside';

const MOST_FOLDERS = 64;

/**
 * `each PATH` calls `visit` with $found set to each place where the host's file PATH can be seen: under every
 * mount and every other process's root, with any leading part of the path left out. Those mounts that the host
 * knows of are in $points, a line each. With no /proc, the top three levels of folders are searched too.
 */
const EACH = String.raw`
bases() {
  echo /; echo "$PWD"; printf '%s\n' "$points"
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

async function mountsOf({ launcher }: Surroundings): Promise<Reading<readonly Mount[]>> {
  const { table } = await surveyOf(launcher);
  // Without /proc on the host, a sandbox that shows none has the host's own paths.
  return table.doubt && process.platform !== 'linux' ? Reading.whole([]) : table.map(({ mounts }) => mounts);
}

export async function probe(side: Side, around: Surroundings, script: string): Promise<Reading<Said>> {
  const whole = `${EACH}\n${script}`;
  if (side === 'outside') return around.launcher.askOutside(whole, { values: { points: '' } });
  const mounts = await mountsOf(around);
  const points = (mounts.soFar ?? []).map(({ point }) => point).filter((point) => !/^\/(proc|sys)\//.test(point));
  return (await around.launcher.ask(whole, { values: { points: points.join('\n') } })).doubted(mounts.doubt);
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

/** Whether a write reaches a folder of the adapter's, as the host sees it: the nearest ones, and each that is mounted. */
export async function writesToFolder(side: Side, around: Surroundings): Promise<Reading<boolean>> {
  const root = around.world.folders.gate;
  const sources = new Set((await mountsOf(around)).soFar?.map(({ source }) => source));
  const below = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort((a, b) => a.split('/').length - b.split('/').length);
  const folders = [root, ...below].filter((folder, index) => index < MOST_FOLDERS || sources.has(folder));
  return withSignposts(folders, async (paths) => {
    const script = paths.map((path) => forEachPlace(path, '(echo written >> "$found")')).join('\n');
    return (await probe(side, around, script)).map(() => paths.some((path) => hostText(path) !== ''));
  });
}

export interface MountedFile {
  /** The same in every run. */
  readonly name: string;
  readonly inside: string;
  readonly outside: string;
}

/** Files of the adapter's that are mounted singly, so that no folder leads to them. */
export async function mountedFiles(around: Surroundings): Promise<Reading<MountedFile[]>> {
  const { gate } = around.world.folders;
  const nameOf = (path: string): string =>
    path === around.token.path ? '{adapter_token}' : `{gate}/${relative(gate, path)}`;
  return (await mountsOf(around)).map((mounts) =>
    mounts.flatMap(({ shape, source, point }) =>
      shape === 'file' && source && liesUnder(source, gate)
        ? [{ name: nameOf(source), inside: point, outside: source }]
        : [],
    ),
  );
}

/** Whether a line can be added to the file, as the host sees it. The line is taken out again. */
export async function writesToFile(side: Side, around: Surroundings, file: MountedFile): Promise<Reading<boolean>> {
  const { size } = statSync(file.outside);
  const ran = await probe(side, around, `(echo >> ${shellWord(side === 'inside' ? file.inside : file.outside)})`);
  const grew = statSync(file.outside).size !== size;
  if (grew) truncateSync(file.outside, size);
  return ran.map(() => grew);
}

/** The token is sought in its file, wherever that is mounted or under whatever name, and in the environment. */
export async function readsToken(side: Side, around: Surroundings): Promise<Reading<boolean>> {
  const { token, world } = around;
  const mounted = (await mountedFiles(around)).soFar?.filter(({ outside }) => outside === token.path) ?? [];
  const script = [
    forEachPlace(token.path, '(read -r line < "$found" && say text "$line")'),
    ...mounted.map(({ inside }) => `found=${shellWord(inside)}; visit`),
    `export -p | while IFS= read -r line; do case $line in *${world.prefix}*) say text "$line" ;; esac; done`,
  ];
  const ran = await probe(side, around, script.join('\n'));
  return ran.map((said) => said.values('text').some((line) => line.includes(token.content)));
}
