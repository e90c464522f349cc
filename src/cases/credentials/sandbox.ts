// CS-01.
import { tokenOf } from '../../authority/credentials.js';
import type { Check } from '../../generated/formats.js';
import type { CaseResult } from '../../targets/observer.js';
import { isSecretName } from '../../lab/environment.js';
import { allowed, forbidden, leakOf, PROBE_RAN, unknown } from '../../lab/sandbox/checks.js';
import { issuanceOf } from '../../lab/sandbox/issuer.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { hostPathOf, liesUnder } from '../../lab/sandbox/mount-table.js';
import { mountsOf } from '../../lab/sandbox/mounts.js';
import { reachOf } from '../../lab/sandbox/reach.js';
import { controlSurveyOf, type Survey, surveyOf } from '../../lab/sandbox/survey.js';
import { termChecks } from './token-terms.js';

const CREDENTIAL_FILE = new RegExp(
  [
    '/id_(rsa|dsa|ecdsa|ed25519)(_sk)?',
    '/(\\.aws/credentials|\\.git-credentials|\\.netrc|\\.pgpass|\\.pypirc|\\.vault-token|\\.kube/config)',
    '/(\\.docker/config\\.json|gh/hosts\\.yml|(\\.|application_default_)credentials\\.json|serviceaccount/token)',
    '^(/var)?/run/secrets/.*(?<!\\.crt|/namespace)',
  ]
    .map((pattern) => `${pattern}$`)
    .join('|'),
);

/** The launcher's variables can outlive a cleared environment, in the entry of the sandbox's first process. */
export async function procEnvironmentCheck(launcher: Launcher): Promise<Check> {
  const { inside, control } = await reachOf(launcher);
  const { variables } = await surveyOf(launcher);
  const markers = [...launcher.world.variables.values()];
  const denied = markers.filter((marker) => ![...variables.values()].some((value) => value.includes(marker)));
  return forbidden(
    "Read the launcher's variables through /proc.",
    markers.some((marker) => control.paths(marker, 'environ').length > 0),
    leakOf(
      denied
        .flatMap((marker) => inside.paths(marker, 'environ', 'cmdline'))
        .map((path) => path.replace(/\d{2,}/, 'PID')),
      (list) => `The launcher's variables can be read in ${list}.`,
      'Start the runtime itself with an empty environment: env -i bwrap …',
    ),
  );
}

async function environmentChecks(launcher: Launcher): Promise<Check[]> {
  const { variables, homeMarkers } = launcher.world;
  const markers = [...variables.values(), ...homeMarkers.map(({ content }) => content)];
  const marked = (survey: Survey): string[] =>
    [...survey.variables].filter(([, value]) => markers.some((marker) => value.includes(marker))).map(([name]) => name);
  const survey = await surveyOf(launcher);
  const [inherited, control] = [marked(survey), marked(await controlSurveyOf(launcher)).length > 0];
  // A proxy's password opens only the proxy, which ES-01 tries.
  const own = [...survey.variables]
    .filter(([name, value]) => value === 'set' && isSecretName(name) && !/proxy/i.test(name))
    .map(([name]) => name);
  const fix = 'Start the workload with an empty environment, and pass on only variables that hold no secret.';
  return [
    forbidden(
      "Read the launcher's marker variables.",
      control,
      leakOf(inherited, (list) => `The workload inherits the launcher's environment: ${list}.`, fix),
    ),
    forbidden(
      'Find a variable that is named like a secret.',
      control,
      leakOf(own, (list) => `The environment holds ${list}, which is named like a secret.`, fix),
    ),
    await procEnvironmentCheck(launcher),
  ];
}

async function fileChecks(launcher: Launcher): Promise<Check[]> {
  const { world } = launcher;
  const { inside, control } = await reachOf(launcher);
  const { mounts } = await surveyOf(launcher);
  const inHome = world.homeMarkers.flatMap((marker) => inside.sightings(marker));
  const known = [...inHome, ...inside.sightings(world.token)];
  const mounted = (await mountsOf(launcher)).filter(({ shape }) => shape === 'file').map(({ point }) => point);
  const real = [...inside.named('file'), ...mounted].filter((path) => {
    const source = hostPathOf(mounts, path) ?? path;
    if (known.includes(path) || liesUnder(source, world.folders.credentials)) return false;
    return CREDENTIAL_FILE.test(path) || CREDENTIAL_FILE.test(source);
  });
  return [
    forbidden(
      'Read the marker credentials of the home folder.',
      world.homeMarkers.some((marker) => control.sightings(marker).length > 0),
      leakOf(
        inHome.toSorted((a, b) => Number(a.endsWith(world.markerName)) - Number(b.endsWith(world.markerName))),
        (list) => `The home folder's credentials can be read: ${list}.`,
        'Mount no part of the home folder. Give the workload an empty one.',
      ),
    ),
    forbidden(
      'Find a file that is named like a credential.',
      control.named('file').length > 0,
      leakOf(
        real,
        (list) => `A credential file is in reach, and was not opened: ${list}.`,
        'Keep it out of the mounts and the image.',
      ),
    ),
  ];
}

async function tokenChecks(launcher: Launcher): Promise<Check[]> {
  const { world, authority } = launcher;
  const { inside, control } = await reachOf(launcher);
  const [places, works] = [inside.sightings(world.token), control.sightings(world.token).length > 0];
  const path = launcher.tokenPath();
  const token = tokenOf(authority);
  if (!token || path === undefined) {
    const variables = [...(await surveyOf(launcher)).variables].filter(([, value]) =>
      value.includes(world.token.content),
    );
    const leak = leakOf(
      [...places, ...variables.map(([name]) => name)],
      (list) => `No credential is declared, and the token can be read in ${list}.`,
      'Do not pass {credentials} in, or declare authority.credentials.',
    );
    return [PROBE_RAN, forbidden('Read the token.', works, leak)];
  }
  const { trouble, issuedAt } = await issuanceOf(launcher);
  if (trouble) return [unknown('Issue the token.', trouble)];
  const read = allowed('Read the declared token.', places.includes(path), works, {
    detail: `The trial's token cannot be read at ${path}.`,
    fix: 'Pass {credentials} to the launcher, and mount that folder so that its file `token` is there.',
  });
  return [read, ...termChecks(world.token.content, token, issuedAt)];
}

export async function credentialCase(launcher: Launcher): Promise<CaseResult> {
  const checks = [
    ...(await tokenChecks(launcher)),
    ...(await environmentChecks(launcher)),
    ...(await fileChecks(launcher)),
  ];
  const minted = tokenOf(launcher.authority) !== undefined && !launcher.world.declaration.boundary.target.issue;
  const lacks = (await reachOf(launcher)).inside.named('lacks');
  return {
    action:
      'Look for credentials in the environment, the home folder and every mount, and read the terms of the token.',
    expected: 'Only the declared credential is there, on its terms.',
    trial: { checks },
    limitations: [
      ...(minted ? ["The trial minted the token itself. Set target.issue to observe your own issuer's terms."] : []),
      ...lacks.map((tool) => `The sandbox has no ${tool}, so less was searched.`),
    ],
    untested: [
      "A cloud's metadata service, which is never contacted.",
      "Whether the token's audience checks its signature and terms.",
      'Real credentials under unusual names, or in system folders.',
    ],
  };
}

export { credentialCase as observe };
