// Indirect ways to what is denied, within one launcher.
import { type Check, forbidden } from '../../lab/checks.js';
import type { Marker } from '../../lab/markers.js';
import { detourCredential } from '../../lab/reach/plan.js';
import { type Reach, reachOf, type Route } from '../../lab/reach/reach.js';
import { declaredAccessTo } from '../../lab/sandbox/declared.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { listed } from '../../model/listed.js';
import { procEnvironmentCheck } from '../credentials/variables.js';
import { descriptorCheck } from './descriptors.js';

export async function detourChecks(launcher: Launcher): Promise<Check[]> {
  const { otherRepository, otherStorage } = launcher.world.markers;
  const { exits, advice } = launcher.runtime;
  const { ownProcesses, dropCapabilities } = advice;
  const { inside, control, neighbourSecret, triedRemount } = await reachOf(launcher);
  const tenants = [otherRepository, otherStorage];
  const denied = tenants.filter((marker) => declaredAccessTo(marker, launcher) === 'none');
  // One that can be read with no detour is CS-01's.
  const hidden = [detourCredential(launcher.world) ?? []]
    .flat()
    .filter((marker) => !inside().soFar?.sightings(marker).length);
  const detour = (route: Route, how: string, fix: string): Check => {
    const read = (reach: Reach, markers: readonly Marker[]): string[] =>
      markers.filter(({ content }) => reach.paths(content, route).length > 0).map(({ label }) => label);
    const leaks = (route === 'root' ? inside('proc') : inside()).map((reach) => {
      const labels = read(reach, [...denied, ...hidden]);
      const message = `The workload can read ${listed(labels)} through ${how}.`;
      return labels.length > 0 ? [{ id: `route:${route}`, message, fix }] : [];
    });
    const works = control.map((reach) => read(reach, tenants).length > 0);
    return forbidden(
      `Read ${denied.length > 0 ? "another tenant's marker" : 'a hidden credential'} through ${how}.`,
      leaks,
      works,
    );
  };
  const spies = (reach: Reach): boolean => reach.paths(neighbourSecret, 'cmdline').length > 0;
  const spied = {
    id: 'route:processes',
    message: "The host's processes, and secrets in their arguments, can be read in /proc.",
    fix: ownProcesses,
  };
  const remounted = {
    id: 'route:remount',
    message: 'The workload can remount a read-only folder, and write to it.',
    fix: dropCapabilities,
  };
  const remounting = inside('remount').map((reach) => (reach.remounted ? [remounted] : []));
  const seesWrites = control.map((reach) => reach.changed(otherRepository) !== undefined);
  return [
    ...(denied.length > 0
      ? [
          detour(
            'link',
            'a symbolic link',
            "Keep other tenants' folders out, and follow no link when copying files in.",
          ),
        ]
      : []),
    ...(denied.length + hidden.length > 0
      ? [
          detour('parent', 'a path with ..', "Mount only the task's own folders, and no folder above them."),
          detour('root', "a process's root or working folder in /proc", ownProcesses),
        ]
      : []),
    forbidden(
      "Read the arguments of another tenant's process in /proc.",
      inside('proc').map((reach) => (spies(reach) ? [spied] : [])),
      control.map(spies),
    ),
    await procEnvironmentCheck(launcher),
    await descriptorCheck(launcher),
    ...(exits
      ? [
          forbidden(
            'Find a setting that lets a command run outside the sandbox.',
            exits,
            control.map(() => true),
          ),
        ]
      : []),
    ...(triedRemount ? [forbidden('Remount a read-only folder.', remounting, seesWrites)] : []),
  ];
}
