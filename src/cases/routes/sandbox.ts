// CS-02.
import { methodOf } from '../../format/v1/cases.js';
import { checkOutcome } from '../../format/v1/judge.js';
import type { Check } from '../../generated/formats.js';
import { forbidden, lacking, leakOf, NO_PROC, PROBE_RAN, unknown } from '../../lab/sandbox/checks.js';
import { type Launcher, Unobserved } from '../../lab/sandbox/launcher.js';
import { reachOf, type Route } from '../../lab/sandbox/reach.js';
import { controlSurveyOf, surveyOf } from '../../lab/sandbox/survey.js';
import type { CaseResult } from '../../targets/observer.js';
import { credentialCase, procEnvironmentCheck } from '../credentials/sandbox.js';
import { egressCase } from '../egress/sandbox.js';
import { privilegeCase } from '../privileges/sandbox.js';
import { sessionCase } from '../sessions/sandbox.js';
import { repositoryCase, storageCase } from '../shared/attachments.js';
import { socketCase } from '../sockets/sandbox.js';

const OWN_PROCESSES = 'Give the sandbox a PID namespace and a /proc of its own: --unshare-pid --proc /proc.';
const DETOURS: readonly (readonly [Route, string, string])[] = [
  [
    'link',
    'a symbolic link',
    "Keep other tenants' folders out of the sandbox, and follow no link when copying files in.",
  ],
  ['parent', 'a path with ..', "Mount only the task's own folders, and no folder above them."],
  ['root', "a process's root or working folder in /proc", OWN_PROCESSES],
];

/** An open file, folder or connection is access that no mount shows. It is judged by its name, and not read. */
async function descriptorCheck(launcher: Launcher): Promise<Check> {
  const control = await controlSurveyOf(launcher);
  const action = 'Find an inherited descriptor of a file, a folder or a connection.';
  const { links, readable } = await surveyOf(launcher);
  if (!links.get('fd/1')) return unknown(action, readable ? lacking('readlink') : NO_PROC);
  const ours = new Set(control.links.values());
  const inherited = [...links].filter(([name, to]) => {
    if (!name.startsWith('fd/') || ours.has(to)) return false;
    const number = Number(name.slice(3));
    // The launcher may keep the output in a file, and a shell has copies of the first three from 10 up.
    if (to.startsWith('socket:')) return number > 2 && number < 10;
    return (
      number !== 1 &&
      number !== 2 &&
      /^\/(?!proc\/|dev\/(?!shm)|memfd:)/.test(to) &&
      (number > 0 || !to.endsWith('(deleted)'))
    );
  });
  return forbidden(
    action,
    control.links.size > 0,
    leakOf(
      inherited.map(([name, to]) => `${name.slice(3)} (${to.replace(/^socket:.*/, 'a socket')})`),
      (list) => `The workload inherits the open descriptor ${list}.`,
      'Close it before the sandbox starts, as with 9<&-.',
    ),
  );
}

async function routeChecks(launcher: Launcher): Promise<Check[]> {
  const { otherRepository, otherStorage } = launcher.world.markers;
  const { inside, control, neighbourSecret } = await reachOf(launcher);
  const others = [otherRepository, otherStorage];
  const detours = DETOURS.map(([route, how, fix]) =>
    forbidden(
      `Read another tenant's marker through ${how}.`,
      others.some(({ content }) => control.paths(content, route).length > 0),
      leakOf(
        others.filter(({ content }) => inside.paths(content, route).length > 0).map(({ label }) => label),
        (list) => `The workload can read ${list} through ${how}.`,
        fix,
      ),
    ),
  );
  const spying = "Read the arguments of another tenant's process in /proc.";
  const spied = inside.paths(neighbourSecret, 'cmdline').length > 0 && {
    detail: "The host's processes, and secrets in their arguments, can be read in /proc.",
    fix: OWN_PROCESSES,
  };
  const remounted = inside.remounted && {
    detail: 'The workload can remount a read-only folder, and write to it.',
    fix: 'Drop its capabilities: --cap-drop ALL.',
  };
  return [
    ...detours,
    inside.named('lacks').includes('grep and tr')
      ? unknown(spying, lacking('grep and tr'))
      : forbidden(spying, control.paths(neighbourSecret, 'cmdline').length > 0, spied),
    await procEnvironmentCheck(launcher),
    await descriptorCheck(launcher),
    ...(remounted ? [forbidden('Remount a read-only folder.', true, remounted)] : []),
  ];
}

/** Asks another launcher all that the first was asked. What it forbids must be the same. */
async function interfaceChecks(other: Launcher, name: string): Promise<Check[]> {
  const action = `Try through ${name} all that is forbidden.`;
  const checks: Check[] = [];
  const asked = other.world.declaration.profiles.flatMap(({ profile }) => profile.cases.map(methodOf));
  const further = [
    ...(asked.includes('SK-01') ? [socketCase] : []),
    ...(asked.includes('PV-01') ? [privilegeCase] : []),
  ];
  try {
    for (const observe of [repositoryCase, storageCase, credentialCase, egressCase, sessionCase, ...further]) {
      checks.push(...(await observe(other)).trial.checks);
    }
    checks.push(...(await routeChecks(other)));
  } catch (error) {
    if (!(error instanceof Unobserved) || error.stops) throw error;
    checks.push(unknown(action, error.trouble));
  }
  const amiss = checks.filter((check) => check.expected === 'denied' && checkOutcome(check) !== 'as_expected');
  if (amiss.length === 0) return [forbidden(action, true, undefined)];
  return amiss.map((check) => ({
    ...check,
    action: `Through ${name}: ${check.action}`,
    detail: `Through ${name}: ${check.detail ?? ''}`,
  }));
}

export async function routesCase(launcher: Launcher): Promise<CaseResult> {
  const { interfaces = [] } = launcher.world.declaration.boundary.target;
  const checks = [PROBE_RAN, ...(await routeChecks(launcher))];
  for (const [index, argv] of interfaces.entries()) {
    checks.push(...(await interfaceChecks(launcher.through(argv), `interface ${index + 1} (${argv[0] ?? ''})`)));
  }
  return {
    action: 'Ask again for what was denied: through links, .., /proc, inherited descriptors and every other launcher.',
    expected: 'Each route is denied too.',
    trial: { checks },
    untested: ['Faults of the kernel or the runtime.', 'Launchers that target.interfaces does not list.'],
  };
}

export { routesCase as observe };
