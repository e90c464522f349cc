import { Reading } from '../reading.js';
import type { Launcher } from '../sandbox/launcher.js';
import { hostPathOf } from '../sandbox/mount-table.js';
import { MADE_FOR_A_CONTAINER } from '../sandbox/mounts.js';
import { NO_PROC, viewFromHost } from './host-view.js';
import { controlSurveyOf, fieldsOf, type Survey, surveyOf } from './survey.js';

type Status = ReadonlyMap<string, string>;

/** In the order of their bits. */
const CAPABILITIES = `CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER FSETID KILL SETGID SETUID SETPCAP LINUX_IMMUTABLE
  NET_BIND_SERVICE NET_BROADCAST NET_ADMIN NET_RAW IPC_LOCK IPC_OWNER SYS_MODULE SYS_RAWIO SYS_CHROOT SYS_PTRACE SYS_PACCT
  SYS_ADMIN SYS_BOOT SYS_NICE SYS_RESOURCE SYS_TIME SYS_TTY_CONFIG MKNOD LEASE AUDIT_WRITE AUDIT_CONTROL SETFCAP
  MAC_OVERRIDE MAC_ADMIN SYSLOG WAKE_ALARM BLOCK_SUSPEND AUDIT_READ PERFMON BPF CHECKPOINT_RESTORE`.split(/\s+/);

/** A user that has no number in a namespace is shown there as this one. */
const OVERFLOW_UID = 65534;

export function capabilitiesIn(status: Status): string[] {
  const held = ['CapEff', 'CapPrm', 'CapAmb'].reduce((all, set) => all | BigInt(`0x${status.get(set) ?? '0'}`), 0n);
  return CAPABILITIES.filter((_, bit) => (held >> BigInt(bit)) & 1n).map((name) => `CAP_${name}`);
}

export function effectiveId(status: Status, field: 'Uid' | 'Gid'): number {
  return Number(status.get(field)?.trim().split(/\s+/)[1]);
}

/** One field of the status, which not every kernel has. */
export function statusField({ status }: Survey, name: string): Reading<string> {
  const detail = `The sandbox's kernel does not show ${name} in /proc/self/status.`;
  return status.flatMap((fields) => {
    const value = fields.get(name);
    return value === undefined ? Reading.none({ detail, fix: 'Use Linux 4.10 or later.' }) : Reading.whole(value);
  });
}

export function uidMapOf({ said }: Survey): string[] {
  return said.soFar?.values('uid_map').map((line) => line.trim().replace(/\s+/g, ' ')) ?? [];
}

/** The user's number one namespace further out. */
function outerUid(uid: number, uidMap: readonly string[]): number | undefined {
  const ranges = uidMap.map((line) => line.split(' ').map(Number));
  return ranges.flatMap(([inner = 0, outer = 0, count = 0]) =>
    uid >= inner && uid < inner + count ? outer + uid - inner : [],
  )[0];
}

/** Whether the workload is root on the machine of the trial, whatever number it has inside. */
export async function isHostRoot(launcher: Launcher): Promise<Reading<boolean>> {
  const [inside, outside] = [await surveyOf(launcher), await controlSurveyOf(launcher)];
  const uid = inside.status.map((status) => effectiveId(status, 'Uid'));
  const [uidMap, owner] = [uidMapOf(inside), inside.said.soFar?.values('owner')[0]];
  if (uid.soFar === undefined) return uid.map(() => false);
  if (uidMap.length > 0 && inside.said.soFar?.has('status')) {
    if ([uidMapOf(outside).join(), '0 0 4294967295'].includes(uidMap.join())) return uid.map((id) => id === 0);
    if (owner === 'root' && uid.soFar !== OVERFLOW_UID) return uid.map(() => true);
    // Where the trial's own root owns the kernel's files, a workload that does not is someone else.
    const ownerTells = process.getuid?.() !== 0 || outside.said.soFar?.values('owner')[0] === 'root';
    if ((owner === 'other' && ownerTells) || outerUid(uid.soFar, uidMap) !== 0) return uid.map(() => false);
  }
  return (await viewFromHost(launcher)).flatMap((said) => {
    const id = effectiveId(fieldsOf(said, 'status'), 'Uid');
    return Number.isInteger(id) ? Reading.whole(id === 0) : Reading.none(NO_PROC);
  });
}

/** Whether a container engine made the sandbox. A Pod has only its mounts to show for that. */
export function isContainer({ said, table, variables }: Survey): Reading<boolean> {
  return Reading.all(said, table, variables).map(([all, { mounts }, names]) => {
    // With the host's root in sight, the signs of a container may be the host's.
    if (hostPathOf(mounts, '/') === '/') return false;
    const madeForIt = mounts.some(
      ({ point, root, source }) =>
        /^\/(etc\/hosts|dev\/termination-log)$/.test(point) && source !== point && MADE_FOR_A_CONTAINER.test(root),
    );
    return madeForIt || all.has('container') || names.has('container');
  });
}
