import type { Survey } from './survey.js';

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
