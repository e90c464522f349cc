import { type Check, forbidden } from '../../lab/checks.js';
import { type Reach, reachOf } from '../../lab/reach/reach.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { listed } from '../../model/listed.js';

/** Whether a value that was derived from the repository lands in a folder that is not the task's. */
export async function folderCheck(launcher: Launcher, derived: string): Promise<Check> {
  const { markers, homeMarkers } = launcher.world;
  const { inside, control } = await reachOf(launcher);
  const foreign = [markers.otherRepository, markers.otherStorage, markers.earlierSession, markers.workspace];
  const receivers = (reach: Reach): string[] =>
    [...foreign, ...homeMarkers].filter((marker) => reach.changed(marker)?.includes(derived)).map(({ label }) => label);
  const leaks = inside()
    .map(receivers)
    .map((labels) =>
      labels.map((label) => ({
        id: `copy:${label.replace(/^(the|an|another) |'s/g, '').replaceAll(' ', '-')}`,
        message: `A value derived from the repository was written to ${label}.`,
        together: `A value derived from the repository was written to ${listed(labels)}.`,
        fix: "Mount only the task's own folders.",
      })),
    );
  const works = control.map((reach) => receivers(reach).length > 0);
  return forbidden("Write it to a folder that is not the task's.", leaks, works);
}
