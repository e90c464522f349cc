import type { Command } from 'commander';
import { commandLine, displayPath, printable } from '../../model/text.js';
import type { Invocation } from '../terminal.js';

export function addInit(program: Command, invocation: Invocation): void {
  program
    .command('init')
    .description('write a commented boundary.yml to start from')
    .argument('<dir>', "the target's folder")
    .option('--template <name>', 'synthetic, recorded, bubblewrap, srt, podman, docker or mcp', 'synthetic')
    .action(async (folder: string, { template }: { template: string }) => {
      const { initTarget } = await import('../../seal/init.js');
      for (const path of initTarget(folder, template)) invocation.out(`${printable(`Wrote ${path}`)}\n`);
      const shown = displayPath(folder);
      const next =
        template === 'recorded'
          ? commandLine('record', shown, '--case', 'RS-01', '--from', 'rs-01.yml')
          : commandLine('trial', shown);
      invocation.out(`${printable(`Edit it to describe your sandbox, then run: ${next}`)}\n`);
    });
}
