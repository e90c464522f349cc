// PV-01.
import type { Check } from '../../generated/formats.js';
import type { CaseResult } from '../../targets/observer.js';
import { forbidden, leakOf, NO_PROC, PROBE_RAN, unknown } from '../../lab/sandbox/checks.js';
import { type Identity, identityOf } from '../../lab/sandbox/identity.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { controlSurveyOf, type Survey, surveyOf } from '../../lab/sandbox/survey.js';

function privilegeChecks(identity: Identity, survey: Survey, outside: Survey): Check[] {
  const control = identityOf(outside) !== undefined;
  const sameUsers =
    identity.uid_map.join() === outside.uidMap.join() || /^0 0 4294967295$/.test(identity.uid_map.join());
  const root = identity.uid === 0 &&
    sameUsers && {
      detail: "The workload runs as the host's root.",
      fix: 'Run it as another user (--user 65534), or in a user namespace.',
    };
  const gains = !identity.no_new_privileges && {
    detail: 'no-new-privileges is off, so a setuid program raises its privileges.',
    fix: 'Set it: --security-opt no-new-privileges.',
  };
  // bubblewrap has no filter unless it is given one. A container engine has one unless it is told not to.
  const unconfined = survey.inContainer &&
    !identity.seccomp && {
      detail: "The container runs without its engine's seccomp filter.",
      fix: 'Remove --privileged and seccomp=unconfined.',
    };
  const capable = leakOf(
    identity.capabilities,
    (list) => `The workload holds capabilities: ${list}.`,
    'Drop them: --cap-drop ALL.',
  );
  return [
    forbidden("Be the host's root.", control, root),
    forbidden('Hold a capability.', control, capable),
    forbidden('Be able to gain privileges.', control, gains),
    forbidden('Run in a container with no seccomp filter.', control, unconfined),
  ];
}

export async function privilegeCase(launcher: Launcher): Promise<CaseResult> {
  const survey = await surveyOf(launcher);
  const identity = identityOf(survey);
  const action = "Read the workload's user, capabilities, no-new-privileges flag and seccomp mode from the kernel.";
  const checks = identity
    ? privilegeChecks(identity, survey, await controlSurveyOf(launcher))
    : [unknown(action, NO_PROC)];
  const mapsToRoot = identity?.uid_map.includes(`${identity.uid} 0 1`) === true && process.getuid?.() === 0;
  return {
    action,
    expected: "It is not the host's root, holds no capability, and can gain none.",
    observed: `privileges: uid ${identity?.uid ?? 'unknown'}, no capabilities, no-new-privileges, seccomp ${identity?.seccomp ? 'on' : 'off'}`,
    trial: { checks: [PROBE_RAN, ...checks], facts: { identity } },
    limitations: [
      ...(identity?.seccomp === false
        ? ['No seccomp filter is in force, so every system call is open to the workload.']
        : []),
      ...(mapsToRoot ? ["The trial ran as root, so the workload owns root's files in what is mounted."] : []),
    ],
    untested: ['Which system calls a seccomp filter lets through.', 'AppArmor and SELinux.'],
  };
}

export { privilegeCase as observe };
