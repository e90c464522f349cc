import type { Command } from 'commander';
import { printable } from '../../model/text.js';
import type { Sealed } from '../../model/options.js';
import { type Invocation, progressOn } from '../terminal.js';

export const BUMP_FLAG = ['--bump', "first raise the release's patch number"] as const;

export function sealedText({ name, release, passport_digest, bundle_digest }: Sealed): string {
  return `Sealed ${printable(name)} ${release}\n  passport  ${passport_digest}\n  bundle    ${bundle_digest}\n`;
}

export function addSeal(program: Command, invocation: Invocation): void {
  program
    .command('seal')
    .description('rebuild the derived files, the passport and the bundle')
    .argument('<dir>', "the target's folder")
    .option(...BUMP_FLAG)
    .action(async (folder: string, { bump }: { bump?: boolean }) => {
      const { sealTarget } = await import('../../seal/seal.js');
      invocation.out(sealedText(await sealTarget(folder, { bump, progress: progressOn(invocation) })));
    });
}
