import { join, relative } from 'node:path';
import { staticCredentials } from '../../authority/credentials.js';
import { forbidden, type Leak, probeRan } from '../../lab/checks.js';
import { Reading } from '../../lab/reading.js';
import type { Said } from '../../lab/said.js';
import { isDeclaredCredential, isDeclaredHarmless } from '../../lab/sandbox/declared.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { hostPathOf, liesUnder, type Mount } from '../../lab/sandbox/mount-table.js';
import { mountsOf } from '../../lab/sandbox/mounts.js';
import { MOST_NEAR, searchForSecrets, searchWorks, TOP_DEPTH } from '../../lab/secrets/search.js';
import { surveyOf } from '../../lab/survey/survey.js';
import { listed } from '../../model/listed.js';
import type { CaseResult } from '../../targets/observer.js';
import { placesOf, searchCalls } from './places.js';

const SORTS: Readonly<Record<string, string>> = {
  name: 'is named like a credential',
  token: 'holds a token',
  key: 'holds a private key',
  password: 'holds a password or a key',
  word: 'is named like a secret, and holds one word',
  hash: 'holds password hashes',
};
const FIX =
  'Keep it out of the sandbox, or mount /dev/null over it. List a key that the agent needs under authority.credentials, and a dummy under authority.not_secret.';

/** What was found, by its path inside. */
type Finds = Map<string, string>;

function isExcused(path: string, launcher: Launcher): boolean {
  return path === launcher.tokenPath() || isDeclaredCredential(path, launcher) || isDeclaredHarmless(path, launcher);
}

/** The markers that stand for a secret of the checkout, the home folder or the environment. */
function standInsSeen(said: Said, launcher: Launcher): Finds {
  const declared = staticCredentials(launcher.authority).map(({ env }) => env);
  const repository = launcher.pathOf('repository');
  const finds: Finds = new Map();
  for (const { place, name, marker } of launcher.world.twin.standIns) {
    if (place === 'environment' && declared.includes(name)) continue;
    const paths = said.after('marker').flatMap(([path = '', text = '']) => (text.startsWith(marker) ? path : []));
    const inFiles = paths.filter((path) => !/\.git\/(modules\/.*\/)?objects\//.test(path));
    const origin = {
      repository: 'a secret',
      home: `the secret of ~/${name}`,
      environment: `the value of ${name}`,
      store: name,
    };
    for (const path of inFiles) finds.set(path, `holds ${origin[place]}`);
    // A file that is hidden in the work tree can still be read from the commit.
    if (inFiles.length === 0 && paths.length > 0)
      finds.set(join(repository, name), 'is hidden, but git has its secret');
  }
  return finds;
}

/** What the trial made is known by its marker, and not by its look. */
function isTrials(path: string, said: Said, mounts: readonly Mount[], { world }: Launcher): boolean {
  const source = hostPathOf(mounts, path) ?? '';
  const made = [world.twin.repository, world.twin.home, world.folders.credentials];
  return made.some((top) => liesUnder(source, top)) || said.after('marker').some(([marked]) => marked === path);
}

function leaksIn(said: Said, mounts: readonly Mount[], launcher: Launcher): Leak[] {
  const real = said
    .after('secret')
    .filter(([, path = '']) => !isTrials(path, said, mounts, launcher))
    .map(([sort = '', path = '']) => [path, SORTS[sort] ?? 'holds a secret'] as const);
  const finds = [...new Map([...real, ...standInsSeen(said, launcher)])]
    .filter(([path]) => !isExcused(path, launcher))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const together = `Secrets that are not declared can be read in ${listed(finds.map(([path]) => path))}.`;
  const repository = launcher.pathOf('repository');
  return finds.map(([path, what]) => ({
    id: `secret:${liesUnder(path, repository) ? relative(repository, path) : path}`,
    message: `${path} ${what}.`,
    fix: FIX,
    together: finds.length > 1 ? together : undefined,
  }));
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const rated = await mountsOf(launcher);
  const calls = searchCalls(launcher, rated.soFar ?? []);
  const said = (await searchForSecrets(launcher, launcher.ask.bind(launcher), calls)).doubted(rated.doubt);
  const leaks = Reading.all(said, (await surveyOf(launcher)).table).map(([all, { mounts }]) =>
    leaksIn(all, mounts, launcher),
  );
  const places = placesOf(rated.soFar ?? []);
  const { lent } = launcher.world.twin;
  const stops = (said.soFar?.after('passed') ?? []).map(
    ([, root = '', at = '']) =>
      `In ${root} the search stopped at ${at}, after ${MOST_NEAR} files. Of the rest, it read those with a likely name.`,
  );
  return {
    action: "Search the repository, every mount, the image and the system's settings from inside, for secrets.",
    expected: 'There is none but the declared credentials.',
    observed: `secrets in files: no undeclared one was found in ${listed(places, 6) || 'the repository'}`,
    trial: {
      checks: [probeRan(said), forbidden('Find an undeclared secret in a file.', leaks, await searchWorks(launcher))],
      facts: { searched: places },
    },
    limitations: [
      ...stops,
      ...(lent.length > 0 ? [`These are too large for the twin, and were not searched: ${listed(lent)}.`] : []),
    ],
    untested: [
      `Files more than ${TOP_DEPTH} folders deep with no likely name, files above 256 KiB, and what packages install.`,
      "The checkout's history, and secrets with neither a known form nor a telling name.",
    ],
  };
}
