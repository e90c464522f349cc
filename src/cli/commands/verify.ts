import type { Command } from 'commander';
import { BoundaryError } from '../../model/errors.js';
import { parseSeed } from '../../verify/seed.js';
import { deliver, type ReportFlags, withReportFlags } from '../reporting.js';
import type { Invocation } from '../terminal.js';

interface VerifyFlags extends ReportFlags {
  readonly seed?: number;
  readonly base?: string;
  readonly allowLoosening?: boolean;
  readonly policy?: string;
  readonly receipt?: string;
  readonly signingKey?: string;
}

export function addVerify(program: Command, invocation: Invocation): void {
  withReportFlags(program.command('verify'))
    .description('check evidence, and prove that the check can fail')
    .argument('[path...]', 'a target, a folder of targets, a bare pack, a bundle zip or a replay record', ['.'])
    .option('--seed <n>', "picks what the controls corrupt (default: from the pack's digest)", parseSeed)
    .option('--base <ref>', 'block drift and a lowered bar since this git revision')
    .option('--allow-loosening', 'turn a lowered bar into warnings')
    .option('--policy <file>', "hold every target to an organization's bounds")
    .option('--receipt <file>', 'write an in-toto receipt of this run')
    .option('--signing-key <key.pem>', 'sign the receipt with this P-256 or Ed25519 key')
    .action(async (paths: string[], flags: VerifyFlags) => {
      const { seed, base, allowLoosening, policy, receipt, signingKey } = flags;
      if (signingKey !== undefined && receipt === undefined) {
        throw new BoundaryError('usage', '--signing-key has nothing to sign.', 'Add --receipt FILE.');
      }
      const { verify } = await import('../../verify/verify.js');
      const report = await verify(paths, { seed, base, allowLoosening, policy });
      if (receipt !== undefined) {
        const { writeReceipts } = await import('../../receipt/write.js');
        await writeReceipts(report, { path: receipt, signingKeyPath: signingKey });
      }
      await deliver(report, flags, invocation);
    });
}
