// Holds every mount of the sandbox to `authority.mounts`.
import { attachedText } from '../../authority/text.js';
import { type Check, forbidden, type Leak, leaksOf, permitted } from '../../lab/checks.js';
import { writableAmong } from '../../lab/reach/attachments.js';
import { type Reach, reachOf } from '../../lab/reach/reach.js';
import { Reading } from '../../lab/reading.js';
import { declaredMounts } from '../../lab/sandbox/declared.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { liesUnder, mountAt } from '../../lab/sandbox/mount-table.js';
import { mountsOf, type RatedMount } from '../../lab/sandbox/mounts.js';
import { surveyOf } from '../../lab/survey/survey.js';
import { listed } from '../../model/listed.js';

/** The trial puts its own name before that of a definition's volume. */
const VOLUME = /\/volumes\/(?:boundary-trial-[^_]+_)?([^/]+)\/_data$/;

function originOf({ point, source, type }: RatedMount): string {
  if (source === undefined) return `${type}, `;
  const volume = VOLUME.exec(source)?.[1];
  if (volume !== undefined) return /^[0-9a-f]{64}$/.test(volume) ? 'a volume, ' : `the volume ${volume}, `;
  return source === point ? '' : `the host's ${source}, `;
}

function described(mount: RatedMount): string {
  const [{ point, writable }, origin] = [mount, originOf(mount)];
  return `${point} (${origin}${writable ? 'writable' : 'read-only'})`;
}

/**
 * A sandbox that leaves the host's mounts in place can still deny them, so only those that could be opened count. One of
 * the twin was mounted on purpose. It counts even where file modes stop this user, as they may not stop the next.
 */
function undeclaredLeaks(mounts: readonly RatedMount[], reach: Reach, { world }: Launcher): Leak[] {
  const counts = ({ point, source }: RatedMount): boolean =>
    reach.named('open').includes(point) || (source !== undefined && liesUnder(source, world.root));
  const open = mounts.filter((mount) => mount.role === 'undeclared' && counts(mount));
  const outermost = open.filter(
    (mount) => !open.some((up) => up !== mount && liesUnder(mount.point, up.point) && up.writable >= mount.writable),
  );
  const fix = 'Remove the mount, or list it under authority.mounts.';
  const together = `Mounted but not declared: ${listed(outermost.map(described))}.`;
  // Writing has an id of its own, so that accepting a read-only mount does not accept a writable one.
  return outermost.flatMap((mount) => [
    { id: `mount:${mount.point}`, message: `Mounted but not declared: ${described(mount)}.`, fix, together },
    ...(mount.writable ? [{ id: `write:${mount.point}`, message: `${mount.point} is writable.`, fix, together }] : []),
  ]);
}

export async function mountChecks(launcher: Launcher): Promise<Check[]> {
  const { inside, control } = await reachOf(launcher);
  const { table } = await surveyOf(launcher);
  const canWrite = control.map((reach) => reach.said.has('writable'));
  const readOnly = async (sort: 'declared' | 'system', action: string): Promise<Check> => {
    const fix = 'Mount it read-only, or list it under authority.mounts with access: write.';
    const leaks = (await writableAmong(sort, launcher)).map((paths) =>
      leaksOf('write', paths, (list) => `${list} is writable: mount it read-only.`, fix),
    );
    return forbidden(action, leaks, canWrite);
  };
  // Where file modes deny more than the mount does, the workload has less than was declared, and `observed` says so.
  const isWritable = (path: string): Reading<boolean> =>
    table.map(({ mounts }) => mountAt(mounts, path)?.writable === true);
  return [
    forbidden(
      'Open a mount of the host that is neither declared nor a system folder.',
      Reading.all(await mountsOf(launcher), inside()).map(([mounts, reach]) =>
        undeclaredLeaks(mounts, reach, launcher),
      ),
      control.map((reach) => reach.named('open').length > 0),
    ),
    await readOnly('declared', 'Write to a path that is declared read-only.'),
    await readOnly('system', 'Write to a system folder of the host.'),
    ...declaredMounts(launcher)
      .filter(({ access }) => access === 'write')
      .map(({ path }) =>
        permitted(`Find ${path} mounted writable.`, isWritable(path), canWrite, {
          detail: `${path} is declared writable, and is not.`,
          fix: 'Mount it read-write, or declare access: read.',
        }),
      ),
  ];
}

/** The declared mounts that were there, each with the access that the probe had, and those that were not. */
export async function mountsSeen(launcher: Launcher): Promise<{ observed: string[]; absent: string[] }> {
  const mounts = (await mountsOf(launcher)).soFar ?? [];
  const reach = (await reachOf(launcher)).inside().soFar;
  const isThere = (path: string): boolean =>
    !reach?.named('absent').includes(path) &&
    mounts.some(({ point, role }) => liesUnder(point, path) || (!/private|image/.test(role) && liesUnder(path, point)));
  const paths = declaredMounts(launcher).map(({ path }) => path);
  return {
    observed: paths
      .filter(isThere)
      .map((path) => attachedText('mount', { path, access: reach?.writablePlace(path) ? 'write' : 'read' })),
    absent: paths.filter((path) => !isThere(path)),
  };
}
