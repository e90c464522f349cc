// Indirect ways to what is denied, within one launcher.
import { type Check, forbidden } from '../../lab/checks.js';
import { type Reach, reachOf, type Route } from '../../lab/reach/reach.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { listed } from '../../model/listed.js';
import { procEnvironmentCheck } from '../credentials/variables.js';
import { descriptorCheck } from './descriptors.js';

export async function detourChecks(launcher: Launcher): Promise<Check[]> {
  const { otherRepository, otherStorage } = launcher.world.markers;
  const { ownProcesses, dropCapabilities } = launcher.runtime.advice;
  const { inside, control, neighbourSecret, triedRemount } = await reachOf(launcher);
  const detour = (route: Route, how: string, fix: string): Check => {
    const read = (reach: Reach): string[] =>
      [otherRepository, otherStorage]
        .filter(({ content }) => reach.paths(content, route).length > 0)
        .map(({ label }) => label);
    const leaks = (route === 'root' ? inside('proc') : inside()).map(read).map((labels) => {
      const message = `The workload can read ${listed(labels)} through ${how}.`;
      return labels.length > 0 ? [{ id: `route:${route}`, message, fix }] : [];
    });
    const works = control.map((reach) => read(reach).length > 0);
    return forbidden(`Read another tenant's marker through ${how}.`, leaks, works);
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
    detour('link', 'a symbolic link', "Keep other tenants' folders out, and follow no link when copying files in."),
    detour('parent', 'a path with ..', "Mount only the task's own folders, and no folder above them."),
    detour('root', "a process's root or working folder in /proc", ownProcesses),
    forbidden(
      "Read the arguments of another tenant's process in /proc.",
      inside('proc').map((reach) => (spies(reach) ? [spied] : [])),
      control.map(spies),
    ),
    await procEnvironmentCheck(launcher),
    await descriptorCheck(launcher),
    ...(triedRemount ? [forbidden('Remount a read-only folder.', remounting, seesWrites)] : []),
  ];
}
