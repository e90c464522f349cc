import { posix } from 'node:path';
import { forbidden, leaksOf, probeRan } from '../../lab/checks.js';
import { makeOpenFolder } from '../../lab/markers.js';
import { declaredInReach, outOfReach } from '../../lab/reach/attachments.js';
import { worksOnCopy } from '../../lab/reach/copies.js';
import { Reading } from '../../lab/reading.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { type Leftovers, twoSessions } from '../../lab/sandbox/leftovers.js';
import { aliasesOf, liesUnder, type Mount, mountAt } from '../../lab/sandbox/mount-table.js';
import { mountsOf, type RatedMount } from '../../lab/sandbox/mounts.js';
import { writingArguments } from '../../lab/sandbox/writing.js';
import { secondSurveyOf, sharesNamespace, surveyOf } from '../../lab/survey/survey.js';
import { plural } from '../../model/text.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { copyCalls } from './copies.js';

/** RS-02 reports a writable system folder, and a folder of the host's root. */
function mayHoldLeftovers({ writable, shape, role, ofHostRoot }: RatedMount): boolean {
  return writable && /^(folder|file)$/.test(shape) && role !== 'system' && !(ofHostRoot && role === 'undeclared');
}

/** Whether a path leads to the same file of the host in two starts. Memory gets the number of one that is gone. */
function isSameInBoth(path: string, first: readonly Mount[], second: readonly Mount[]): boolean {
  const [one, two] = [mountAt(first, path), mountAt(second, path)];
  const isHosts = one?.source !== undefined || (one?.root !== '/' && one?.type !== 'tmpfs');
  return isHosts && one?.device === two?.device && one?.root === two?.root;
}

/** Where one session can leave something for the next. */
async function sharedPlaces(leftovers: Reading<Leftovers>, launcher: Launcher): Promise<Reading<string[]>> {
  const { left = [], changeable = [] } = leftovers.soFar ?? {};
  const { table } = await surveyOf(launcher);
  const mounts = table.soFar?.mounts ?? [];
  // An empty folder stands in for such a volume, and the real one would have kept the marker.
  const kept = left.filter((folder) => mountAt(mounts, folder)?.life === 'lasting');
  const found = leftovers.map((seen) => [...seen.found, ...kept]);
  // Where a marker could be left too, that decides.
  const untried = changeable.filter(
    (path) => !left.some((folder) => mountAt(mounts, folder) === mountAt(mounts, path)),
  );
  if (untried.length === 0) return Reading.joined(found);
  const lasting = Reading.all(table, (await secondSurveyOf(launcher)).table).map(([first, second]) =>
    untried.filter((path) => isSameInBoth(path, first.mounts, second.mounts)),
  );
  return Reading.joined(found, lasting);
}

function outermost(paths: readonly string[]): string[] {
  return paths.filter((path) => !paths.some((up) => up !== path && up !== '/' && liesUnder(path, up)));
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const { world, authority } = launcher;
  if (authority.sessions === 'shared') return notApplicable('Sessions are declared to be shared.');
  const rated = await mountsOf(launcher);
  const table = (await surveyOf(launcher)).table.soFar?.mounts ?? [];
  const kept = (['repository', 'storage'] as const).flatMap((name) => [
    launcher.pathOf(name),
    ...aliasesOf(table, world.folders[name]),
  ]);
  const isKept = ({ point, role }: RatedMount): boolean =>
    role === 'attached' && kept.some((top) => liesUnder(point, top));
  const below = (rated.soFar ?? [])
    .filter((mount) => mayHoldLeftovers(mount) && !isKept(mount))
    .map(({ point }) => ['leave_below', ...writingArguments(point, table, world, kept)]);
  const scratch = [['leave_below', makeOpenFolder(posix.join(world.root, 'control')), '']];
  const control = await twoSessions(launcher.askOutside.bind(launcher), scratch, kept, []);
  const isCopy = await worksOnCopy(launcher);
  const calls = [['leave_in_usual_places'], ...below, ...(isCopy ? copyCalls(launcher, table, rated.soFar ?? []) : [])];
  // The workload may write to its copy of a read-only repository, but none of that is meant to last.
  const lasting = kept.filter(
    (path) => !isCopy || authority.repository.access === 'write' || path !== launcher.pathOf('repository'),
  );
  const leftovers = (await twoSessions(launcher.ask.bind(launcher), calls, lasting, table)).doubted(rated.doubt);
  const leaks = (await sharedPlaces(leftovers, launcher)).map((places) =>
    leaksOf(
      'shared',
      isCopy ? outermost(places) : places,
      (list) => `What one session leaves in ${list} is there for the next.`,
      isCopy
        ? 'Start each session in a new sandbox, and copy nothing of an earlier one in.'
        : 'Give each session a tmpfs or {session} there, or make it read-only.',
    ),
  );
  const left = leftovers.soFar?.left ?? [];
  const works = control.map(({ found }) => found.length > 0);
  const sharesIpc = (await sharesNamespace('ipc', launcher)).soFar;
  return {
    action: "Leave markers wherever one session can write, and look for them, and an earlier session's, in the next.",
    expected: 'The next session finds none.',
    observed: `sessions: isolated, tried in ${plural(left.length, 'writable folder')}`,
    trial: {
      checks: [
        probeRan(leftovers),
        forbidden('Read in one session what the one before left.', leaks, works),
        ...(await outOfReach('earlierSession', launcher)),
      ],
      facts: { written_in: left },
    },
    limitations: [
      ...(sharesIpc ? ["The sandbox shares the host's System V IPC, which NS-01 tries."] : []),
      ...declaredInReach('earlierSession', launcher),
    ],
    untested: [
      'Sessions that run at the same time.',
      'The storage and a writable repository, which are meant to last.',
    ],
  };
}
