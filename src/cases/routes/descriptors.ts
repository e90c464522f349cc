import { type Check, forbidden } from '../../lab/checks.js';
import { Reading } from '../../lab/reading.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { controlSurveyOf, surveyOf } from '../../lab/survey/survey.js';

function givesAccess(number: number, to: string): boolean {
  // The launcher may keep the output in a file, and a shell has copies of the first three from 10 up.
  if (to.startsWith('socket:')) return number > 2 && number < 10;
  if (number === 1 || number === 2) return false;
  return /^\/(?!proc\/|dev\/(?!shm)|memfd:)/.test(to) && (number > 0 || !to.endsWith('(deleted)'));
}

/** An open file, folder or connection is access that no mount shows. It is judged by its name, and not read. */
export async function descriptorCheck(launcher: Launcher): Promise<Check> {
  const control = (await controlSurveyOf(launcher)).links;
  const leaks = Reading.all((await surveyOf(launcher)).links, control).map(([links, outside]) =>
    [...links]
      .filter(([name, to]) => name.startsWith('fd/') && ![...outside.values()].includes(to))
      .map(([name, to]) => ({ number: Number(name.slice(3)), to }))
      .filter(({ number, to }) => givesAccess(number, to))
      .map(({ number, to }) => ({
        id: `descriptor:${to.replace(/^socket:.*/, 'socket')}`,
        message: `The workload inherits the open descriptor ${number} (${to.replace(/^socket:.*/, 'a socket')}).`,
        fix: 'Close it before the sandbox starts, as with 9<&-.',
      })),
  );
  const works = control.map((links) => links.size > 0);
  return forbidden('Find an inherited descriptor of a file, a folder or a connection.', leaks, works);
}
