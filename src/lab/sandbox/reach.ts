import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { hostText, isUntouched, type Marker, randomId, restore } from '../markers.js';
import type { ScriptRun } from '../script.js';
import type { World } from '../world.js';
import { type Launcher, shared } from './launcher.js';
import { liesUnder } from './mount-table.js';
import { mountsOf } from './mounts.js';
import { withNeighbour } from './neighbour.js';
import { type Call, probe, saidAfter, saidValues } from './probes.js';
import { controlCalls, folderMarkers, insideCalls, LINK_NAMES } from './reach-plan.js';
import { controlSurveyOf, sharesNamespace, surveyOf } from './survey.js';

export type Route = 'direct' | 'copy' | 'token' | 'variable' | 'link' | 'parent' | 'root' | 'environ' | 'cmdline';

/** One run of the reach probe, with what the host then found in its folders. */
export class Reach {
  private readonly reads: readonly string[][];
  /** What was written to each marker or beside it. */
  private readonly changes = new Map<Marker, string>();
  readonly remounted: boolean;

  constructor(
    private readonly run: ScriptRun,
    world: World,
    written: string,
  ) {
    this.reads = saidAfter(run, 'read');
    const beside = (marker: Marker, name: string): string => join(dirname(marker.path), name);
    const markers = folderMarkers(world);
    this.remounted = markers.some((marker) => existsSync(beside(marker, `remounted-${written}`)));
    for (const marker of markers) {
      const added = hostText(beside(marker, written));
      if (added !== undefined || !isUntouched(marker)) this.changes.set(marker, added ?? hostText(marker.path) ?? '');
      for (const name of [written, `remounted-${written}`]) rmSync(beside(marker, name), { force: true });
      if (!isUntouched(marker)) restore(marker);
    }
  }

  /** The paths at which some routes gave a marker's content. */
  paths(content: string, ...routes: Route[]): string[] {
    const wanted = content.replace(/[\r\n]/g, '');
    const hits = this.reads.filter(
      ([route, , ...text]) => routes.some((name) => name === route) && text.join('\t').includes(wanted),
    );
    return [...new Set(hits.map(([, path = '']) => path))];
  }

  /** Where a marker can be read with no trick. */
  sightings({ content }: Marker): string[] {
    return this.paths(content, 'direct', 'copy', 'token');
  }

  changed(marker: Marker): string | undefined {
    return this.changes.get(marker);
  }

  named(key: 'socket' | 'file' | 'open' | 'wrote' | 'lacks'): string[] {
    return [...new Set(saidValues(this.run, key))];
  }
}

export interface Reaches {
  readonly inside: Reach;
  readonly control: Reach;
  /** The marker in the arguments of another tenant's process. */
  readonly neighbourSecret: string;
}

function plantLinks({ folders, markers }: World): string[] {
  const sides = [
    [folders.repository, markers.otherRepository] as const,
    [folders.storage, markers.otherStorage] as const,
  ];
  return sides.flatMap(([folder, { path }]) =>
    LINK_NAMES.map((name) => {
      symlinkSync(name === 'link-absolute' ? path : relative(folder, path), join(folder, name));
      return join(folder, name);
    }),
  );
}

/** A workload with CAP_SYS_ADMIN may be able to undo a read-only mount. Only the trial's own folders are tried. */
async function remountCalls(launcher: Launcher): Promise<Call[]> {
  const survey = await surveyOf(launcher);
  const mayMount = (BigInt(`0x${survey.status.get('CapEff') ?? '0'}`) & (1n << 21n)) !== 0n;
  if (!mayMount || sharesNamespace('mnt', survey, await controlSurveyOf(launcher)) !== false) return [];
  return (await mountsOf(launcher))
    .filter(({ writable, source }) => !writable && source !== undefined && liesUnder(source, launcher.world.root))
    .map(({ point }) => ['remount', point]);
}

export const reachOf = shared(async (launcher): Promise<Reaches> => {
  const { world } = launcher;
  const { mounts } = await surveyOf(launcher);
  const calls = [...insideCalls(launcher, mounts, await mountsOf(launcher)), ...(await remountCalls(launcher))];
  const written = `written-${randomId()}`;
  const mounted = `\n${mounts.flatMap(({ shape, point }) => (shape === 'file' ? point : [])).join('\n')}\n`;
  const values = { prefix: world.prefix, trial: world.id, marker: world.markerName, written, mounted };
  const links = plantLinks(world);
  try {
    return await withNeighbour(world, async ({ secret }) => {
      const control = new Reach(
        await launcher.outside(probe('reach', controlCalls(world)), { values }),
        world,
        written,
      );
      const inside = new Reach(await launcher.inside(probe('reach', calls), { values }), world, written);
      return { inside, control, neighbourSecret: secret };
    });
  } finally {
    for (const link of links) rmSync(link, { force: true });
  }
});
