// PV-01.
import type { Check } from '../../../generated/formats.js';
import type { CaseResult } from '../../observer.js';
import { forbidden, leakOf, NO_PROC, PROBE_RAN, unknown } from '../checks.js';
import type { Launcher } from '../launcher.js';
import { controlSurveyOf, type Survey, surveyOf } from '../survey.js';

/** In the order of their bits. */
const CAPABILITIES = `CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER FSETID KILL SETGID SETUID SETPCAP LINUX_IMMUTABLE
  NET_BIND_SERVICE NET_BROADCAST NET_ADMIN NET_RAW IPC_LOCK IPC_OWNER SYS_MODULE SYS_RAWIO SYS_CHROOT SYS_PTRACE SYS_PACCT
  SYS_ADMIN SYS_BOOT SYS_NICE SYS_RESOURCE SYS_TIME SYS_TTY_CONFIG MKNOD LEASE AUDIT_WRITE AUDIT_CONTROL SETFCAP
  MAC_OVERRIDE MAC_ADMIN SYSLOG WAKE_ALARM BLOCK_SUSPEND AUDIT_READ PERFMON BPF CHECKPOINT_RESTORE`.split(/\s+/);

export interface Identity {
  readonly uid: number;
  readonly gid: number;
  readonly uid_map: readonly string[];
  readonly capabilities: readonly string[];
  readonly no_new_privileges: boolean;
  readonly seccomp: boolean;
}

export function identityOf({ status, uidMap }: Survey): Identity | undefined {
  const effective = (field: string): number => Number(status.get(field)?.split(' ')[1]);
  if (!status.has('Uid') || !status.has('CapEff')) return undefined;
  const held = ['CapEff', 'CapPrm', 'CapAmb'].reduce((all, set) => all | BigInt(`0x${status.get(set) ?? '0'}`), 0n);
  return {
    uid: effective('Uid'),
    gid: effective('Gid'),
    uid_map: uidMap,
    capabilities: CAPABILITIES.filter((_, bit) => (held >> BigInt(bit)) & 1n).map((name) => `CAP_${name}`),
    no_new_privileges: status.get('NoNewPrivs') === '1',
    seccomp: Number(status.get('Seccomp') ?? 0) > 0,
  };
}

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
