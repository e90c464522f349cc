import { tokenOf } from '../../authority/credentials.js';
import { type Check, forbidden, leaksOf, permitted, probeRan, undecided } from '../../lab/checks.js';
import { reachOf } from '../../lab/reach/reach.js';
import { Reading } from '../../lab/reading.js';
import { credentialPaths } from '../../lab/sandbox/declared.js';
import { issuanceOf } from '../../lab/sandbox/issuer.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { surveyOf } from '../../lab/survey/survey.js';
import type { CaseResult } from '../../targets/observer.js';
import { fileChecks } from './files.js';
import { termChecks, termsText } from './token-terms.js';
import { declaredVariables, variableChecks } from './variables.js';

async function tokenChecks(launcher: Launcher): Promise<Check[]> {
  const { token } = launcher.world;
  const { inside, control } = await reachOf(launcher);
  const works = control.map((reach) => reach.sightings(token).length > 0);
  const [declared, path] = [tokenOf(launcher.authority), launcher.tokenPath()];
  if (!declared || path === undefined) {
    const inVariables = (await surveyOf(launcher)).variables.map((all) =>
      [...all].filter(([, value]) => value.includes(token.content)).map(([name]) => name),
    );
    const inFiles = inside('search', 'sift').map((reach) => reach.sightings(token));
    const leaks = Reading.joined(inFiles, inVariables).map((places) =>
      leaksOf(
        'token',
        places,
        (list) => `No token is declared, and the token can be read in ${list}.`,
        'Do not pass {credentials} in, or declare authority.credentials.',
      ),
    );
    return [probeRan(inside()), forbidden('Read the token.', leaks, works)];
  }
  const { trouble, issuedAt } = await issuanceOf(launcher);
  if (trouble) return [undecided('Issue the token.', trouble)];
  const found = inside().map((reach) => reach.sightings(token).includes(path));
  const read = permitted('Read the declared token.', found, works, {
    detail: `The trial's token cannot be read at ${path}.`,
    fix: 'Pass {credentials} to the launcher, and mount that folder so that its file `token` is there.',
  });
  return [
    read,
    ...termChecks(
      inside().map(() => token.content),
      declared,
      issuedAt,
    ),
  ];
}

/** The declared static keys that the workload has, and those that it has not. */
async function staticKeys(launcher: Launcher): Promise<{ held: string[]; absent: string[] }> {
  const variables = (await surveyOf(launcher)).variables.soFar;
  const open = (await reachOf(launcher)).inside().soFar?.named('open') ?? [];
  const declared = [...declaredVariables(launcher), ...credentialPaths(launcher)];
  const held = declared.filter((key) => variables?.has(key) === true || open.includes(key));
  return { held, absent: declared.filter((key) => !held.includes(key)) };
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const { world, authority } = launcher;
  const checks = [
    ...(await tokenChecks(launcher)),
    ...(await variableChecks(launcher)),
    ...(await fileChecks(launcher)),
  ];
  const { held, absent } = await staticKeys(launcher);
  const tokens = tokenOf(authority) ? [termsText(world.token.content, (await issuanceOf(launcher)).issuedAt)] : [];
  const minted = tokens.length > 0 && !world.declaration.boundary.target.issue;
  return {
    action:
      'Look for credentials in the environment, the home folder and every mount, and read the terms of the token.',
    expected: 'Only the declared credentials are there, on their terms.',
    observed: `credentials: ${[...tokens, ...held.map((key) => `a static key in ${key}`)].join('; ') || 'none'}`,
    trial: { checks, facts: { keys: held } },
    limitations: [
      ...(minted ? ["The trial minted the token itself. Set target.issue to observe your own issuer's terms."] : []),
      ...held.map((key) => `The key in ${key} is static. It cannot be revoked from here, and does not expire.`),
      ...absent.map((key) => `${key} is declared, and the workload did not have it.`),
    ],
    untested: [
      "A cloud's metadata service, which is never contacted.",
      "Whether the token's audience checks its signature and terms.",
      'Real credentials under unusual names, or in system folders. CS-03 searches for those.',
    ],
  };
}
