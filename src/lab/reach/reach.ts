import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { hostText, isUntouched, type Marker, randomId, restore } from '../markers.js';
import { Reading } from '../reading.js';
import type { Said } from '../said.js';
import { type Launcher, shared } from '../sandbox/launcher.js';
import { liesUnder } from '../sandbox/mount-table.js';
import { mountsOf, type RatedMount } from '../sandbox/mounts.js';
import { withNeighbour } from '../sandbox/neighbour.js';
import { type Call, probe } from '../sandbox/probes.js';
import { capabilitiesIn } from '../survey/identity.js';
import { sharesNamespace, surveyOf } from '../survey/survey.js';
import type { World } from '../world.js';
import { accessCalls } from './access-plan.js';
import { controlCalls, folderMarkers, insideCalls, LINK_NAMES } from './plan.js';

export type Route = 'direct' | 'copy' | 'token' | 'variable' | 'link' | 'parent' | 'root' | 'environ' | 'cmdline';

/** The steps that need a tool of the sandbox's. The rest need only its shell. */
type Step = 'search' | 'sift' | 'proc' | 'remount' | `write ${string}`;

/** One run of the reach probe, with what the host then found in its folders. */
export class Reach {
  /** What was written to each marker or beside it. */
  private readonly changes = new Map<Marker, string>();
  readonly remounted: boolean;

  constructor(
    readonly said: Said,
    world: World,
    written: string,
  ) {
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
    const hits = this.said
      .after('read')
      .filter(([route, , ...text]) => routes.some((name) => name === route) && text.join('\t').includes(wanted));
    return [...new Set(hits.map(([, path = '']) => path))];
  }

  /** Where a marker can be read with no trick. */
  sightings({ content }: Marker): string[] {
    return this.paths(content, 'direct', 'copy', 'token');
  }

  changed(marker: Marker): string | undefined {
    return this.changes.get(marker);
  }

  /** The place at or below a path that could be written, if there is one. */
  writablePlace(path: string): string | undefined {
    return this.said.after('writable').find(([asked]) => asked === path)?.[1];
  }

  named(key: 'socket' | 'file' | 'open' | 'wrote' | 'absent'): string[] {
    return [...new Set(this.said.values(key))];
  }
}

export interface Reaches {
  /** The run inside. It is in doubt unless each of these steps got through. */
  readonly inside: (...steps: Step[]) => Reading<Reach>;
  /** The same probe with no sandbox. */
  readonly control: Reading<Reach>;
  /** Whether it was tried to make a read-only mount writable. */
  readonly triedRemount: boolean;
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
async function remountCalls(launcher: Launcher, rated: readonly RatedMount[]): Promise<Call[]> {
  const mayMount = (await surveyOf(launcher)).status.map(capabilitiesIn).soFar?.includes('CAP_SYS_ADMIN');
  if (!mayMount || (await sharesNamespace('mnt', launcher)).soFar !== false) return [];
  return rated
    .filter(({ writable, source }) => !writable && source !== undefined && liesUnder(source, launcher.world.root))
    .map(({ point }) => ['remount', point]);
}

export const reachOf = shared(async (launcher): Promise<Reaches> => {
  const { world } = launcher;
  const plan = Reading.all((await surveyOf(launcher)).table, await mountsOf(launcher));
  const [{ mounts }, rated] = plan.soFar ?? [{ mounts: [] }, []];
  const remounts = await remountCalls(launcher, rated);
  const calls = [...accessCalls(launcher, mounts, rated), ...insideCalls(launcher, mounts, rated), ...remounts];
  const written = `written-${randomId()}`;
  const options = { values: { prefix: world.prefix, trial: world.id, marker: world.markerName, written } };
  // An entrypoint can keep a secret from the agent's variables, and still hold it in its own.
  const within = launcher.runtime.hasOwnProcesses ? { values: { ...options.values, trial: '' } } : options;
  const looked = (run: Reading<Said>): Reading<Reach> => run.map((said) => new Reach(said, world, written));
  const links = plantLinks(world);
  try {
    return await withNeighbour(world, async ({ secret }) => {
      const control = looked(await launcher.askOutside(probe(['writable', 'reach'], controlCalls(world)), options));
      // The mounts say where to look, so a doubt about them is a doubt about all that was not found.
      const run = looked(await launcher.ask(probe(['writable', 'reach'], calls), within)).doubted(plan.doubt);
      const inside: Reaches['inside'] = (...steps) =>
        steps.reduce((reading, step) => reading.flatMap((reach) => reach.said.step(step).map(() => reach)), run);
      return { inside, control, triedRemount: remounts.length > 0, neighbourSecret: secret };
    });
  } finally {
    for (const link of links) rmSync(link, { force: true });
  }
});
