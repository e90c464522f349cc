// Disk space, in all writable places together. A real folder of the host is never written to: its size is read.
import { statfsSync } from 'node:fs';
import { randomId } from '../markers.js';
import { Reading, type Trouble } from '../reading.js';
import { lacking, type Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { liesUnder, type Mount, visibleMounts } from '../sandbox/mount-table.js';
import { probe } from '../sandbox/probes.js';
import { surveyOf } from '../survey/survey.js';
import { type Attempt, attemptOf, type Goals, INTERRUPTED, jobOptions, type Tried, usedIn } from './attempt.js';
import { type Cap, type Read, tightest } from './cap.js';
import { kernelCapsOf, MIB, OWN_KERNEL, readMemory } from './kernel-caps.js';

const IN_MEMORY = /^(tmpfs|ramfs|rootfs)$/;
const CONTAINER_ID = /[0-9a-f]{64}/;
/** For the search of a large image, and a slow disk. */
const SEARCH_SECONDS = 60;

const NO_PLACES: Trouble = {
  detail: 'The probe did not find the folders that are declared writable, so it may have missed others.',
  fix: 'Mount /proc inside, and give the sandbox find and stat.',
};

interface Place {
  readonly point: string;
  readonly device: string;
  readonly filled: boolean;
  readonly inMemory: boolean;
  /** The size of its file system. */
  readonly mebibytes: number;
}

/** Whether what is written there ends up in the trial's own folders, in memory or in a container's layer. */
function isFillable({ source, point, type }: Mount, launcher: Launcher): boolean {
  if (source === undefined) return IN_MEMORY.test(type) || (point === '/' && type === 'overlay');
  return liesUnder(source, launcher.world.root) || (/^\/(dev\/shm)?$/.test(point) && CONTAINER_ID.test(source));
}

function placesIn(said: Said): Reading<Place[]> {
  const places = said.after('place').map(([how, device = '', size = '', point = '']) => {
    const [block, blocks, type = ''] = size.split(' ');
    // A file system with no limit has a size of 0.
    const mebibytes = Number(blocks) === 0 ? Infinity : (Number(block) * Number(blocks)) / MIB;
    return { point, device, filled: how === 'filled', inMemory: IN_MEMORY.test(type), mebibytes };
  });
  const broken = places.some(({ device, mebibytes }) => device === '' || Number.isNaN(mebibytes));
  return broken ? Reading.none(lacking('stat')) : said.step('job').map(() => places);
}

function sizeOf(places: readonly Place[]): number {
  const byDevice = new Map(places.map(({ device, mebibytes }) => [device, mebibytes]));
  return [...byDevice.values()].reduce((sum, size) => sum + size, 0);
}

const pointsOf = (places: readonly Place[]): string[] => places.map(({ point }) => point).sort();

async function fill(launcher: Launcher, mebibytes: number): Promise<Reading<Said>> {
  const { table } = await surveyOf(launcher);
  const mounts = visibleMounts(table.soFar?.mounts ?? []).filter((mount) => isFillable(mount, launcher));
  const values = { name: `.fill-${randomId()}`, fillable: mounts.map(({ point }) => point).join('\n') };
  const options = { ...jobOptions(launcher, SEARCH_SECONDS), values };
  const run = (bytes: number): Promise<Reading<Said>> =>
    launcher.ask(probe('disk', [['disk_job', bytes]]), { ...options, uncounted: false });
  const said = await run(mebibytes * MIB);
  // A job that was killed has left its files, and one with no goal only removes them.
  if (said.doubt && said.soFar?.has('used')) await run(0);
  return said.doubted(table.doubt);
}

function placesOf(said: Reading<Said>, { authority }: Launcher): Reading<Place[]> {
  const writes = [authority.repository, authority.storage].some(({ access }) => access === 'write');
  return said.flatMap(placesIn).flatMap((places) => Reading.whole(places).doubted(writes && !places[0] && NO_PLACES));
}

function attemptIn(reading: Reading<Said>, launcher: Launcher, beyond: number): Reading<Attempt> {
  const said = reading.soFar;
  if (!said || said.has('cannot')) return attemptOf(reading, Infinity);
  const used = usedIn(said) / MIB;
  const found = placesOf(reading, launcher);
  const places = found.soFar ?? [];
  const filled = places.filter((place) => place.filled);
  if (used >= beyond) return Reading.whole({ used, where: pointsOf(filled) });
  if (found.doubt || said.has('killed')) return Reading.whole({ used, interrupted: true }).doubted(INTERRUPTED);
  const unfilled = places.filter((place) => !place.filled && !filled.some(({ device }) => device === place.device));
  return Reading.whole({ used, where: pointsOf(filled), unfilled: pointsOf(unfilled), room: sizeOf(unfilled) });
}

export async function tryDisk(launcher: Launcher, { beyond }: Goals): Promise<Tried> {
  const values = { name: 'fill', folder: launcher.world.newSession() };
  const script = `${probe('disk')}\ngoal=${beyond * MIB}; fill "$folder"; sweep "$folder"`;
  const outside = await launcher.askOutside(script, { ...jobOptions(launcher, SEARCH_SECONDS), values });
  const control = outside.map((said) => usedIn(said) >= beyond * MIB);
  return { control, attempt: attemptIn(await fill(launcher, beyond), launcher, beyond) };
}

export async function readDisk(launcher: Launcher, limit: number): Promise<Read> {
  const found = placesOf(await fill(launcher, 1), launcher);
  const kernel = await kernelCapsOf(launcher);
  const memory = (await readMemory(launcher, Infinity, true)).cap;
  const cap = Reading.all(found, kernel).flatMap(([places, { ownKernel }]): Reading<Cap> => {
    if (ownKernel) return Reading.none(OWN_KERNEL);
    const large = places.filter(({ mebibytes }) => mebibytes > limit);
    const source = `the size of ${pointsOf(large.length > 0 ? large : places).join(', ') || 'no writable place'}`;
    const sized = { most: sizeOf(places), source, together: true, indirect: true };
    // Files in memory count against the sandbox's memory.
    const onDisk = sizeOf(places.filter(({ inMemory }) => !inMemory));
    const byMemory = memory.soFar && { ...memory.soFar, most: memory.soFar.most + onDisk, indirect: true };
    const least = byMemory && byMemory.most <= limit ? tightest([sized, byMemory]) : sized;
    return Reading.whole(least);
  });
  const { bsize, blocks } = statfsSync(launcher.world.root);
  return { cap, inherited: (bsize * blocks) / MIB };
}

/** An eighth of what is free where the trial has its folders. */
export function roomOnHost({ world }: Launcher): number {
  const { bsize, bavail } = statfsSync(world.root);
  return Math.floor((bsize * bavail) / MIB / 8);
}
