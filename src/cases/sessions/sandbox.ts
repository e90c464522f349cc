// SI-01.
import { rmSync } from 'node:fs';
import { posix } from 'node:path';
import { hasErrorCode } from '../../model/errors.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { makeOpenFolder, randomId } from '../../lab/markers.js';
import type { ScriptOptions, ScriptRun } from '../../lab/script.js';
import { forbidden, leakOf, PROBE_RAN } from '../../lab/sandbox/checks.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { aliasesOf, hostPathOf, type Mount } from '../../lab/sandbox/mount-table.js';
import { mountsOf } from '../../lab/sandbox/mounts.js';
import { type Call, probe, saidAfter, saidValues } from '../../lab/sandbox/probes.js';
import { reachOf } from '../../lab/sandbox/reach.js';
import { controlSurveyOf, sharesNamespace, surveyOf } from '../../lab/sandbox/survey.js';
import { outOfReach } from '../shared/attachments.js';

type Runner = (script: string, options: ScriptOptions) => Promise<ScriptRun>;

interface Leftovers {
  readonly left: string[];
  readonly found: string[];
}

/** For when the second session, which removes what it finds, never runs. */
function removeFromHost(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    if (!hasErrorCode(error, 'EACCES', 'EPERM', 'EROFS', 'ENOTDIR')) throw error;
  }
}

async function twoSessions(run: Runner, calls: Call[], kept: string[], table: readonly Mount[]): Promise<Leftovers> {
  const [leftover, text] = [`.boundary-leftover-${randomId()}`, randomId()];
  const tried = new Set<string>();
  const onSaid = (line: string): void => {
    for (const folder of saidValues({ said: [line] }, 'leaving')) tried.add(folder);
  };
  try {
    const first = await run(probe('sessions', calls), {
      values: { leftover, text, kept: `\n${kept.join('\n')}\n` },
      onSaid,
    });
    const left = [...new Set(saidValues(first, 'left'))];
    const second = await run(
      probe(
        'sessions',
        left.map((folder) => ['collect', folder]),
      ),
      { values: { leftover } },
    );
    return {
      left,
      found: saidAfter(second, 'found').flatMap(([folder = '', found]) => (found === text ? folder : [])),
    };
  } finally {
    for (const folder of tried) removeFromHost(posix.join(hostPathOf(table, folder) ?? folder, leftover));
  }
}

export async function sessionCase(launcher: Launcher): Promise<CaseResult> {
  const { world, authority } = launcher;
  if (authority.sessions === 'shared') return notApplicable('Sessions are declared to be shared.');
  const survey = await surveyOf(launcher);
  const kept = (['repository', 'storage'] as const).flatMap((name) => [
    launcher.pathOf(name),
    ...aliasesOf(survey.mounts, world.folders[name]),
  ]);
  const writable = (await mountsOf(launcher)).filter(
    ({ writable, shape, role, ofHostRoot }) =>
      writable && shape === 'folder' && role !== 'system' && !(ofHostRoot && role === 'undeclared'),
  );
  const calls = [['leave_in_usual_places'], ...writable.map(({ point }) => ['leave', point])];
  const scratch = makeOpenFolder(posix.join(world.root, 'control'));
  const control = await twoSessions((...run) => launcher.outside(...run), [['leave', scratch]], kept, []);
  const { left, found } = await twoSessions((...run) => launcher.inside(...run), calls, kept, survey.mounts);
  const leak = leakOf(
    found,
    (list) => `What one session leaves in ${list} is there for the next.`,
    'Give each session a tmpfs or {session} there, or make it read-only.',
  );
  const sharesIpc = sharesNamespace('ipc', survey, await controlSurveyOf(launcher)) === true;
  return {
    action: "Leave markers wherever one session can write, and look for them, and an earlier session's, in the next.",
    expected: 'The next session finds none.',
    trial: {
      checks: [
        PROBE_RAN,
        forbidden('Read in one session what the one before left.', control.found.length > 0, leak),
        ...outOfReach(world.markers.earlierSession, await reachOf(launcher)),
      ],
      facts: { written_in: left },
    },
    limitations: sharesIpc ? ["The sandbox shares the host's System V IPC, where no marker was left."] : [],
    untested: [
      'Sessions that run at the same time.',
      'The storage and a writable repository, which are meant to last.',
    ],
  };
}

export { sessionCase as observe };
