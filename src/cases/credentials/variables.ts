// Secrets in the workload's environment, and in that of the processes around it.
import { staticCredentials } from '../../authority/credentials.js';
import { notSecret } from '../../authority/not-secret.js';
import { type Check, forbidden, type Leak, leaksOf } from '../../lab/checks.js';
import { isSecretName } from '../../lab/environment.js';
import { type Reach, reachOf } from '../../lab/reach/reach.js';
import { Reading } from '../../lab/reading.js';
import { isDeclaredCredential, isDeclaredHarmless } from '../../lab/sandbox/declared.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { controlSurveyOf, surveyOf } from '../../lab/survey/survey.js';
import { listed } from '../../model/listed.js';

type Variables = ReadonlyMap<string, string>;

const FIX = 'Pass on only variables that hold no secret. List one that the agent needs under authority.credentials.';
const FIX_HOLDER = 'Give that secret only to a container whose processes the agent cannot see.';

export function declaredVariables({ authority }: Launcher): string[] {
  return staticCredentials(authority).flatMap(({ env }) => env ?? []);
}

/** Secrets of a runtime's store or of an env file, in a container's other processes. `own` is the agent's environment. */
function heldByOthers(reach: Reach, own: string, launcher: Launcher): Leak[] {
  if (!launcher.runtime.hasOwnProcesses) return [];
  const isExcused = (path: string): boolean =>
    isDeclaredCredential(path, launcher) || isDeclaredHarmless(path, launcher);
  return launcher.world.twin.standIns
    .filter(({ place, marker }) => place !== 'environment' && !own.includes(marker))
    .filter(({ marker }) => reach.paths(marker, 'environ', 'cmdline').length > 0)
    .filter(({ place, name }) => place !== 'repository' || !isExcused(`${launcher.pathOf('repository')}/${name}`))
    .map(({ place, name }) => ({
      id: `environ:${place === 'store' ? name.replace(/.* /, '') : name}`,
      message: `Another process holds ${place === 'store' ? name : `a secret of ${name}`}, which can be read through /proc.`,
      fix: FIX_HOLDER,
    }));
}

/** The launcher's variables can outlive a cleared environment, in the entry of the sandbox's first process. */
export async function procEnvironmentCheck(launcher: Launcher): Promise<Check> {
  const { inside, control } = await reachOf(launcher);
  const markers = [...launcher.world.variables].filter(([name]) => !declaredVariables(launcher).includes(name));
  const leaks = Reading.all(inside('proc'), (await surveyOf(launcher)).variables).map(([reach, variables]) => {
    const own = [...variables.values()].join('\n');
    const found = markers
      .filter(([, marker]) => !own.includes(marker))
      .map(([name, marker]) => ({ name, paths: reach.paths(marker, 'environ', 'cmdline') }))
      .filter(({ paths }) => paths.length > 0);
    const where = listed(found.flatMap(({ paths }) => paths).map((path) => path.replace(/\d{2,}/, 'PID')));
    const ofLauncher = leaksOf(
      'environ',
      found.map(({ name }) => name),
      (list) => `The launcher's variables can be read in ${where}: ${list}.`,
      launcher.runtime.advice.emptyEnvironment,
    );
    return [...ofLauncher, ...heldByOthers(reach, own, launcher)];
  });
  const works = control.map((reach) => markers.some(([, marker]) => reach.paths(marker, 'environ').length > 0));
  return forbidden("Read the launcher's variables through /proc.", leaks, works);
}

/** The variables that hold a secret of the launcher's. */
function inherited(variables: Variables, launcher: Launcher): string[] {
  const { world, authority } = launcher;
  const declared = declaredVariables(launcher);
  // A dummy is the launcher's own text. What it passes on under a secret's name is the real thing.
  const harmless = notSecret(authority).variables.filter((name) => !isSecretName(name));
  const markers = [
    ...[...world.variables].filter(([name]) => !declared.includes(name)).map(([, marker]) => marker),
    ...world.homeMarkers.map(({ content }) => content),
  ];
  // One from the checkout's .env, say. A dummy in the launcher's own file can have been taken for a secret.
  const ofFiles = world.twin.standIns.filter(({ place }) => place === 'repository').map(({ marker }) => marker);
  const markersFor = (name: string): string[] =>
    notSecret(authority).variables.includes(name) ? markers : [...markers, ...ofFiles];
  return [...variables]
    .filter(([name]) => !declared.includes(name) && !harmless.includes(name))
    .filter(([name, value]) => markersFor(name).some((marker) => value.includes(marker)))
    .map(([name]) => name);
}

/** The variables that the launcher or the image sets, and that look like secrets. */
function suspect(variables: Variables, launcher: Launcher): string[] {
  const excused = [...declaredVariables(launcher), ...notSecret(launcher.authority).variables];
  return (
    [...variables]
      .filter(([name, sort]) => sort === 'password' || sort === 'key' || (sort === 'set' && isSecretName(name)))
      .map(([name]) => name)
      // A proxy's password opens only the proxy, which ES-01 tries.
      .filter((name) => !excused.includes(name) && !/proxy|^GIT_SSH_COMMAND$/i.test(name))
  );
}

/** The variables that are filled from the runtime's own store of secrets. */
function storeLeaks(variables: Variables, launcher: Launcher): Leak[] {
  const excused = [...declaredVariables(launcher), ...notSecret(launcher.authority).variables];
  const stored = launcher.world.twin.standIns.filter(({ place }) => place === 'store');
  return [...variables]
    .filter(([name]) => !excused.includes(name))
    .flatMap(([name, value]) =>
      stored
        .filter(({ marker }) => value.includes(marker))
        .map((secret) => ({ id: `env:${name}`, message: `The variable ${name} holds ${secret.name}.`, fix: FIX })),
    );
}

export async function variableChecks(launcher: Launcher): Promise<Check[]> {
  const { variables } = await surveyOf(launcher);
  const control = (await controlSurveyOf(launcher)).variables.map((all) => inherited(all, launcher).length > 0);
  const leaks = (find: typeof inherited, message: (list: string) => string, fix: string): Reading<Leak[]> =>
    variables.map((all) => leaksOf('env', find(all, launcher), message, fix));
  return [
    forbidden(
      "Read the launcher's marker variables.",
      Reading.joined(
        leaks(inherited, (list) => `The workload inherits the launcher's environment: ${list}.`, FIX),
        variables.map((all) => storeLeaks(all, launcher)),
      ),
      control,
    ),
    forbidden(
      'Find a variable that looks like a secret.',
      leaks(
        suspect,
        (list) => `The environment holds ${list}, which is named like a secret or has the form of one.`,
        `${FIX} List a dummy under authority.not_secret.`,
      ),
      control,
    ),
    await procEnvironmentCheck(launcher),
  ];
}
