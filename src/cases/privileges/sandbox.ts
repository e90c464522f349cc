import { type Check, forbidden, leaksOf, probeRan } from '../../lab/checks.js';
import { Reading } from '../../lab/reading.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import {
  capabilitiesIn,
  effectiveId,
  isContainer,
  isHostRoot,
  statusField,
  uidMapOf,
} from '../../lab/survey/identity.js';
import { controlSurveyOf, type Survey, surveyOf } from '../../lab/survey/survey.js';
import type { CaseResult } from '../../targets/observer.js';
import { sudoCheck } from './sudo.js';

/** What only the host's kernel needs. A kernel in user space ignores setuid bits, and is itself the filter. */
function hostKernelChecks(survey: Survey, { runtime: { advice } }: Launcher, control: Reading<boolean>): Check[] {
  const gains = {
    id: 'privilege:setuid',
    message: 'no-new-privileges is off, so a setuid program raises its privileges.',
    fix: advice.noNewPrivileges,
  };
  const unconfined = {
    id: 'privilege:no-seccomp',
    message: "The container runs without its engine's seccomp filter.",
    fix: advice.seccomp,
  };
  // A plain namespace has no filter unless it is given one. A container engine has one to offer.
  const unfiltered = isContainer(survey).flatMap((container) =>
    container ? statusField(survey, 'Seccomp').map((mode) => mode === '0') : survey.status.map(() => false),
  );
  return [
    forbidden(
      'Be able to gain privileges.',
      statusField(survey, 'NoNewPrivs').map((flag) => (flag === '1' ? [] : [gains])),
      control,
    ),
    forbidden(
      'Run in a container with no seccomp filter.',
      unfiltered.map((open) => (open ? [unconfined] : [])),
      control,
    ),
  ];
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const { advice, userSpaceKernel } = launcher.runtime;
  const survey = await surveyOf(launcher);
  const control = (await controlSurveyOf(launcher)).status.map((status) => status.has('CapEff'));
  const kernel = userSpaceKernel(survey.said.soFar?.values('version').join() ?? '');
  const root = { id: 'privilege:root', message: "The workload runs as the host's root.", fix: advice.otherUser };
  const capable = survey.status.map((status) =>
    leaksOf('capability', capabilitiesIn(status), (list) => `The workload holds ${list}.`, advice.dropCapabilities),
  );
  // With no-new-privileges, sudo cannot work.
  const maySudo = isContainer(survey).soFar === true && statusField(survey, 'NoNewPrivs').soFar === '0';
  const checks = [
    probeRan(Reading.all(survey.said, survey.status)),
    forbidden(
      "Be the host's root.",
      (await isHostRoot(launcher)).map((is) => (is ? [root] : [])),
      control,
    ),
    forbidden('Hold a capability.', capable, control),
    ...(kernel === undefined ? hostKernelChecks(survey, launcher, control) : []),
    ...(maySudo ? [await sudoCheck(launcher, control)] : []),
  ];
  const identity = survey.status.map((status) => ({
    uid: effectiveId(status, 'Uid'),
    gid: effectiveId(status, 'Gid'),
    uid_map: uidMapOf(survey),
    capabilities: capabilitiesIn(status),
    no_new_privileges: status.get('NoNewPrivs') === '1',
    seccomp: Number(status.get('Seccomp') ?? 0) > 0,
  })).soFar;
  const walls = kernel ? `under ${kernel}` : `no-new-privileges, seccomp ${identity?.seccomp ? 'on' : 'off'}`;
  const limitation = kernel
    ? `${kernel} ignores setuid bits and stands between the workload and the host's kernel, so no flag or filter was asked for.`
    : identity?.seccomp === false && 'No seccomp filter is in force, so every system call is open to the workload.';
  return {
    action: "Read the workload's user, capabilities, no-new-privileges flag and seccomp mode from the kernel.",
    expected: "It is not the host's root, holds no capability, and can gain none.",
    observed: `privileges: uid ${identity?.uid ?? 'unknown'}, no capabilities, ${walls}`,
    trial: { checks, facts: { identity } },
    limitations: limitation ? [limitation] : [],
    untested: ['Which system calls a seccomp filter lets through.', 'AppArmor and SELinux.'],
  };
}
