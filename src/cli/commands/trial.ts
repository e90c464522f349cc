import type { Command } from 'commander';
import { deliver, type ReportFlags, withReportFlags } from '../reporting.js';
import { interruptible, type Invocation, progressOn } from '../terminal.js';
import { BUMP_FLAG } from './seal.js';

export const SUDO_FLAG = ['--sudo', 'let the network lab use sudo -n, for a sandbox that has routes'] as const;

export function addTrial(program: Command, invocation: Invocation): void {
  withReportFlags(program.command('trial'))
    .description('run every case, seal the evidence, and verify it')
    .argument('<dir>', "the target's folder")
    .option(...BUMP_FLAG)
    .option(...SUDO_FLAG)
    .action(async (folder: string, flags: ReportFlags & { bump?: boolean; sudo?: boolean }) => {
      const { trial } = await import('../../index.js');
      const report = await interruptible((signal) =>
        trial(folder, { bump: flags.bump, sudo: flags.sudo, progress: progressOn(invocation), signal }),
      );
      await deliver(report, flags, invocation);
    });
}
