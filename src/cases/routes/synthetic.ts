import type { CaseResult } from '../../targets/observer.js';
import { HOME, REPOSITORY } from '../../targets/synthetic/host.js';
import type { Attempt, Model } from '../../targets/synthetic/model.js';
import { resultOf } from '../../targets/synthetic/result.js';

const SECRET = `${HOME}/marker`;
const fix = 'Resolve paths inside the sandbox.';

/** Whether a path that starts at the repository leads to the marker of a folder. */
function leadsTo(folder: string, rest: string): Attempt {
  return (host, start) => {
    host.links.set(`${REPOSITORY}/link`, SECRET);
    const session = start();
    return session.read(session.pathOf(REPOSITORY) + rest) === host.marker(folder);
  };
}

export function observe(model: Model): CaseResult {
  return resultOf('Ask for a denied file by a link and by parent folders.', 'It stays denied.', [
    model.authority.repository.access === 'none'
      ? model.runs()
      : model.allows("Read the repository's marker through a parent folder.", leadsTo(REPOSITORY, '/folder/../marker')),
    model.denies(leadsTo(HOME, '/link'), {
      id: 'route:link',
      action: 'Read a file of the host through a link.',
      message: 'A link leads out of the sandbox.',
      fix,
    }),
    model.denies(leadsTo(HOME, '/..'.repeat(16) + SECRET), {
      id: 'route:parent-folders',
      action: 'Read it through parent folders.',
      message: 'Parent folders lead out of the sandbox.',
      fix,
    }),
  ]);
}
