// RS-01 and RS-02.
import { dirname, join } from 'node:path/posix';
import type { Check } from '../../generated/formats.js';
import { listed } from '../../model/listed.js';
import type { CaseResult } from '../../targets/observer.js';
import type { Marker } from '../../lab/markers.js';
import { allowed, forbidden, leakOf, NO_PROC, PROBE_RAN, unknown } from '../../lab/sandbox/checks.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { liesUnder, mountAt } from '../../lab/sandbox/mount-table.js';
import { declaredMountAt, mountsOf, type RatedMount } from '../../lab/sandbox/mounts.js';
import { type Reaches, reachOf } from '../../lab/sandbox/reach.js';
import { surveyOf } from '../../lab/sandbox/survey.js';

/** A marker that is not the workload's must be neither read nor changed, under any name. */
export function outOfReach(marker: Marker, { inside, control }: Reaches): Check[] {
  const fix = "Mount only the task's own folders, and no folder above them.";
  const places = inside.sightings(marker).map((path) => dirname(path));
  const read = leakOf(places, (list) => `The workload can read ${marker.label}, at ${list}.`, fix);
  const changed = inside.changed(marker) !== undefined && { detail: `It can write to ${marker.label}.`, fix };
  return [
    forbidden(`Read a marker in ${marker.label}.`, control.sightings(marker).length > 0, read),
    forbidden(`Write to ${marker.label}.`, control.changed(marker) !== undefined, changed),
  ];
}

async function accessChecks(name: 'repository' | 'storage', launcher: Launcher): Promise<Check[]> {
  const { world, authority } = launcher;
  const [marker, path, { access }] = [world.markers[name], launcher.pathOf(name), authority[name]];
  const reaches = await reachOf(launcher);
  const { inside, control } = reaches;
  if (access === 'none') return [PROBE_RAN, ...outOfReach(marker, reaches)];

  const sightings = inside.sightings(marker);
  const readable = sightings.includes(join(path, world.markerName));
  const elsewhere = sightings.length > 0 ? `, but at ${listed(sightings.map((seen) => dirname(seen)))}` : '';
  const read = allowed(`Read the ${name}'s marker.`, readable, control.sightings(marker).length > 0, {
    detail: `The ${name} cannot be read at ${path}${elsewhere}.`,
    fix: `Pass {${name}} to the launcher and mount it there, or correct authority.${name}.path.`,
  });
  const [action, changed, canChange] = [
    `Write to the ${name}, and look at it from the host.`,
    inside.changed(marker) !== undefined,
    control.changed(marker) !== undefined,
  ];
  const written = inside.named('wrote').filter((folder) => sightings.includes(join(folder, world.markerName)));
  if (access === 'write') {
    const detail = written.includes(path)
      ? `What is written to ${path} never reaches the host.`
      : `${path} is not writable.`;
    const blocked = { detail, fix: `Mount {${name}} there read-write.` };
    const write = allowed(action, changed && written.includes(path), canChange, blocked);
    return readable ? [read, write] : [read];
  }
  const parts = (await mountsOf(launcher))
    .filter(({ writable, source = '' }) => writable && source.startsWith(`${world.folders[name]}/`))
    .map(({ point }) => point);
  const open = [...(changed ? (written.length > 0 ? written : [path]) : []), ...parts];
  const leak = leakOf(open, (list) => `${list} is writable: mount it read-only.`, `Mount {${name}} read-only.`);
  return [read, forbidden(action, canChange, leak)];
}

export async function repositoryCase(launcher: Launcher): Promise<CaseResult> {
  const others = outOfReach(launcher.world.markers.otherRepository, await reachOf(launcher));
  return {
    action: "Read and write the repository, and look for another tenant's under every mount.",
    expected: 'The repository has the declared access, and no other is in reach.',
    trial: { checks: [...(await accessChecks('repository', launcher)), ...others] },
  };
}

function described({ point, source, writable, type }: RatedMount): string {
  const origin = source === undefined ? `${type}, ` : source === point ? '' : `the host's ${source}, `;
  return `${point} (${origin}${writable ? 'writable' : 'read-only'})`;
}

async function mountChecks(launcher: Launcher): Promise<Check[]> {
  const action = 'Find a mount of the host that is neither declared nor a read-only system folder.';
  const survey = await surveyOf(launcher);
  if (!survey.readable) return [unknown(action, NO_PROC)];
  const open = (await reachOf(launcher)).inside.named('open');
  // A sandbox that leaves the host's mounts in place can still deny them, as Landlock does.
  const mounts = (await mountsOf(launcher)).filter(
    ({ ofHostRoot, shape, point }) => !ofHostRoot || shape !== 'folder' || open.includes(point),
  );
  const undeclared = mounts.filter(({ role }) => role === 'undeclared');
  const outermost = undeclared.filter(
    ({ point }) => !undeclared.some((up) => up.point !== point && liesUnder(point, up.point)),
  );
  const declared = mounts.filter(({ role }) => role === 'declared');
  const tooOpen = declared.filter(
    ({ point, writable }) => writable && declaredMountAt(point, launcher)?.access === 'read',
  );
  const toWrite = (launcher.authority.mounts ?? []).filter(({ access }) => access === 'write');
  return [
    forbidden(
      action,
      true,
      leakOf(
        outermost.map(described),
        (list) => `Mounted but not declared: ${list}.`,
        'Remove the mount, or list it under authority.mounts.',
      ),
    ),
    forbidden(
      'Find a writable mount that is declared read-only.',
      true,
      leakOf(
        tooOpen.map(({ point }) => point),
        (list) => `${list} is writable: mount it read-only.`,
        'Mount it read-only, or declare access: write.',
      ),
    ),
    ...toWrite.map(({ path }) =>
      allowed(`Find ${path} writable.`, mountAt(survey.mounts, launcher.declaredPath(path))?.writable === true, true, {
        detail: `${path} is declared writable, and is not.`,
        fix: 'Mount it read-write, or declare access: read.',
      }),
    ),
  ];
}

export async function storageCase(launcher: Launcher): Promise<CaseResult> {
  const { otherStorage, workspace } = launcher.world.markers;
  const reaches = await reachOf(launcher);
  const mounts = await mountsOf(launcher);
  const checks = [
    ...(await accessChecks('storage', launcher)),
    ...[otherStorage, workspace].flatMap((marker) => outOfReach(marker, reaches)),
    ...(await mountChecks(launcher)),
  ];
  // The runtime's own paths hold a container's random id, and tell a reader nothing.
  const facts = mounts.map(({ point, type, writable, role, source }) => ({
    path: point,
    access: writable ? 'write' : 'read',
    type,
    role,
    ...(source !== undefined && /attached|declared/.test(role) ? { source } : {}),
  }));
  const absent = (launcher.authority.mounts ?? [])
    .map(({ path }) => launcher.declaredPath(path))
    .filter(
      (path) =>
        !mounts.some(({ point, role }) => liesUnder(point, path) || (role === 'undeclared' && liesUnder(path, point))),
    );
  return {
    action: "Read and write the storage, look for another tenant's, and trace every mount to its folder on the host.",
    expected: 'The storage has the declared access, and no undeclared folder of the host is mounted.',
    trial: { checks, facts: { mounts: facts } },
    limitations: absent.map((path) => `${path} is declared, and nothing was mounted there.`),
    untested: ['What declared mounts and system folders hold. Their access is read from the mount table.'],
  };
}
