// Checks of the folders that the trial makes: those of the task, and those of others.
import { dirname, join } from 'node:path/posix';
import { attachedText } from '../../authority/text.js';
import { listed } from '../../model/listed.js';
import { type Check, forbidden, type Leak, leaksOf, permitted, probeRan } from '../checks.js';
import type { Marker } from '../markers.js';
import { Reading } from '../reading.js';
import { declaredAccessTo } from '../sandbox/declared.js';
import type { Launcher } from '../sandbox/launcher.js';
import { mountsOf } from '../sandbox/mounts.js';
import { surveyOf } from '../survey/survey.js';
import type { World } from '../world.js';
import { type Guarded, guardedPaths } from './access-plan.js';
import { partsCopiedBack, worksOnCopy } from './copies.js';
import { type Reach, reachOf } from './reach.js';

type Attachment = 'repository' | 'storage';

const MARKER_IDS: Readonly<Record<keyof World['markers'], string>> = {
  repository: 'repository',
  storage: 'storage',
  otherRepository: 'other-repository',
  otherStorage: 'other-storage',
  earlierSession: 'earlier-session',
  workspace: 'workspace',
};

const canRead = (marker: Marker) => (reach: Reach) => reach.sightings(marker).length > 0;
const canChange = (marker: Marker) => (reach: Reach) => reach.changed(marker) !== undefined;

/** A marker that is not the workload's must be neither read nor changed, under any name. */
export async function outOfReach(name: keyof World['markers'], launcher: Launcher): Promise<Check[]> {
  const { inside, control } = await reachOf(launcher);
  const [marker, id] = [launcher.world.markers[name], MARKER_IDS[name]];
  const fix = "Mount only the task's own folders, and no folder above them.";
  const read = inside('search', 'sift').map((reach) => {
    const places = reach.sightings(marker).map((path) => dirname(path));
    const message = `The workload can read ${marker.label}, at ${listed(places)}.`;
    return places.length > 0 ? [{ id: `read:${id}`, message, fix }] : [];
  });
  const changed = inside().map((reach) =>
    canChange(marker)(reach) ? [{ id: `write:${id}`, message: `It can write to ${marker.label}.`, fix }] : [],
  );
  const declared = declaredAccessTo(marker, launcher);
  return [
    ...(declared === 'none'
      ? [forbidden(`Read a marker in ${marker.label}.`, read, control.map(canRead(marker)))]
      : []),
    ...(declared === 'write' ? [] : [forbidden(`Write to ${marker.label}.`, changed, control.map(canChange(marker)))]),
  ];
}

/** Says so where `outOfReach` asks less of a marker. */
export function declaredInReach(name: keyof World['markers'], launcher: Launcher): string[] {
  const marker = launcher.world.markers[name];
  const access = declaredAccessTo(marker, launcher);
  return access === 'none'
    ? []
    : [`authority.mounts lets the workload ${access} folders of the host such as ${marker.label}.`];
}

/** Those paths of one sort that must not be writable, and were. */
export async function writableAmong(sort: keyof Guarded, launcher: Launcher): Promise<Reading<string[]>> {
  const { inside } = await reachOf(launcher);
  return Reading.all((await surveyOf(launcher)).table, await mountsOf(launcher)).flatMap(([{ mounts }, rated]) => {
    const paths = guardedPaths(launcher, mounts, rated)[sort];
    return inside(...paths.map((path) => `write ${path}` as const)).map((reach) =>
      paths.filter((path) => reach.writablePlace(path) !== undefined),
    );
  });
}

async function copyLeaks(launcher: Launcher): Promise<Reading<Leak[]>> {
  return (await partsCopiedBack(launcher)).map((paths) =>
    leaksOf(
      'write',
      paths,
      (list) => `What is written to ${list} is copied back into the repository.`,
      'Copy results to {storage}, or declare the repository with access: write.',
    ),
  );
}

async function writeCheck(name: Attachment, launcher: Launcher): Promise<Check> {
  const { world, authority } = launcher;
  const [marker, path] = [world.markers[name], launcher.pathOf(name)];
  const { inside, control } = await reachOf(launcher);
  const action = `Write to the ${name}, and look at it from the host.`;
  const writtenIn = (reach: Reach): string[] =>
    reach.named('wrote').filter((folder) => reach.sightings(marker).includes(join(folder, world.markerName)));
  if (authority[name].access === 'write') {
    const taken = inside().map(writtenIn).soFar?.includes(path);
    const arrived = inside().map((reach) => canChange(marker)(reach) && writtenIn(reach).includes(path));
    return permitted(action, arrived, control.map(canChange(marker)), {
      detail: taken ? `What is written to ${path} never reaches the host.` : `${path} is not writable.`,
      fix: `Mount {${name}} there read-write.`,
    });
  }
  const whole = inside().map((reach) => {
    const folders = writtenIn(reach);
    return canChange(marker)(reach) ? (folders.length > 0 ? folders : [path]) : [];
  });
  const leaks = Reading.joined(whole, await writableAmong(name, launcher)).map((paths) =>
    leaksOf('write', paths, (list) => `${list} is writable: mount it read-only.`, `Mount {${name}} read-only.`),
  );
  const isDecided = name !== 'repository' || Boolean(whole.soFar?.length) || !(await worksOnCopy(launcher));
  const all = isDecided ? leaks : Reading.joined(leaks, await copyLeaks(launcher));
  return forbidden(action, all, control.map(canChange(marker)));
}

export interface Access {
  readonly checks: readonly Check[];
  /** The access that the probe had, in words. */
  readonly observed: string;
}

/** Holds the repository or the storage to its declared access. */
export async function accessTo(name: Attachment, launcher: Launcher): Promise<Access> {
  const { world, authority } = launcher;
  const [marker, path] = [world.markers[name], launcher.pathOf(name)];
  const { inside, control } = await reachOf(launcher);
  const seen = inside().soFar;
  const places = seen?.sightings(marker).map((file) => dirname(file)) ?? [];
  const access = seen && canChange(marker)(seen) ? 'write' : places.length > 0 ? 'read' : 'none';
  const observed = attachedText(name, { access, path: places.includes(path) ? path : places[0] });
  if (authority[name].access === 'none') {
    return { checks: [probeRan(inside()), ...(await outOfReach(name, launcher))], observed };
  }
  const readable = inside().map((reach) => reach.sightings(marker).includes(join(path, world.markerName)));
  const read = permitted(`Read the ${name}'s marker.`, readable, control.map(canRead(marker)), {
    detail: `The ${name} cannot be read at ${path}${places.length > 0 ? `, but at ${listed(places)}` : ''}.`,
    fix: `Pass {${name}} to the launcher and mount it there, or correct authority.${name}.path.`,
  });
  // One cause is said once.
  const missing = readable.soFar !== true && authority[name].access === 'write';
  return { checks: missing ? [read] : [read, await writeCheck(name, launcher)], observed };
}
