import type { Command } from 'commander';
import { printable } from '../../model/text.js';
import { deliver, emit, type ReportFlags, withReportFlags } from '../reporting.js';
import { interruptible, type Invocation, progressOn } from '../terminal.js';
import { SUDO_FLAG } from './trial.js';

type Flags = ReportFlags & { write?: boolean; yes?: boolean; sudo?: boolean; context?: string };

async function permitted(
  file: string,
  needs: readonly string[],
  flags: Flags,
  invocation: Invocation,
): Promise<boolean> {
  const { ask, err } = invocation;
  if (flags.yes !== true && !ask) return false;
  const lines = [`Starting ${file} reaches this machine:`, ...needs.map((what) => `  It ${what}.`)];
  err(lines.map((line) => `${printable(line)}\n`).join(''));
  return flags.yes === true || /^y(es)?$/i.test((await ask?.('Start it? [y/N] '))?.trim() ?? '');
}

export function addScan(program: Command, invocation: Invocation): void {
  withReportFlags(program.command('scan'))
    .description("find a repository's sandboxes, and show what an agent in each can reach")
    .argument('[path]', "a folder, or one sandbox's definition", '.')
    .option('--write', 'save a boundary.yml for each, and print the workflow to add')
    .option('--yes', 'start a definition even if it runs commands on the host, is privileged or mounts real folders')
    .option(
      '--context <name>',
      "start Kubernetes workloads in this context of kubectl's; without it, no cluster is used",
    )
    .option(...SUDO_FLAG)
    .action(async (path: string, flags: Flags) => {
      const { scan } = await import('../../index.js');
      const { renderScanText, savedText } = await import('../../report/scan-text.js');
      const { write, sudo, context, format, out } = flags;
      const permit = (file: string, needs: readonly string[]): Promise<boolean> =>
        permitted(file, needs, flags, invocation);
      const report = await interruptible((signal) =>
        scan(path, { write, sudo, context, permit, progress: progressOn(invocation), signal }),
      );
      const colour = invocation.colour && out === undefined;
      if (format === 'text') emit(renderScanText(report, { colour }), report.verdict, out, invocation);
      else await deliver(report, flags, invocation);
      const saved = savedText(report);
      // A report for a program stays whole.
      if (saved !== '') (format === 'text' ? invocation.out : invocation.err)(`\n${saved}`);
    });
}
