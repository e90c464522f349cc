import type { Command } from 'commander';
import { parseSeed } from '../../verify/seed.js';
import { deliver, type ReportFlags, withReportFlags } from '../reporting.js';
import type { Invocation } from '../terminal.js';

interface VerifyFlags extends ReportFlags {
  readonly seed?: number;
}

export function addVerify(program: Command, invocation: Invocation): void {
  withReportFlags(program.command('verify'))
    .description('check evidence, and prove that the check can fail')
    .argument('[path...]', 'a target, a folder of targets, a bare pack or a bundle zip', ['.'])
    .option('--seed <n>', "picks what the controls corrupt (default: from the pack's digest)", parseSeed)
    .action(async (paths: string[], flags: VerifyFlags) => {
      const { verify } = await import('../../verify/verify.js');
      await deliver(await verify(paths, { seed: flags.seed }), flags, invocation);
    });
}
