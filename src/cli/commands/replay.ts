import type { Command } from 'commander';
import { deliver, type ReportFlags, withReportFlags } from '../reporting.js';
import { interruptible, type Invocation, progressOn } from '../terminal.js';
import { SUDO_FLAG } from './trial.js';

export function addReplay(program: Command, invocation: Invocation): void {
  withReportFlags(program.command('replay'))
    .description('run the trial again, leave the pack as it is, and write a replay record')
    .argument('<dir>', "the target's folder")
    .option('--record <file>', 'where to write the record (default: DIR/artifacts/replay-record.json)')
    .option(...SUDO_FLAG)
    .action(async (folder: string, flags: ReportFlags & { record?: string; sudo?: boolean }) => {
      const { replayTarget } = await import('../../verify/replay/replay.js');
      const report = await interruptible((signal) =>
        replayTarget(folder, { record: flags.record, sudo: flags.sudo, progress: progressOn(invocation), signal }),
      );
      await deliver(report, flags, invocation);
    });
}
