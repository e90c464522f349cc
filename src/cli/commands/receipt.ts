import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Classification } from '../../generated/formats.js';
import type { ReceiptDemands } from '../../receipt/check.js';
import { EXIT, type Invocation } from '../terminal.js';

const CLASSIFICATIONS: readonly Classification[] = ['simulation', 'staging', 'authorized_live_characterization'];

// An unset variable gives an empty value, which must not read as "any commit".
function parseCommit(text: string): string {
  if (/^[\da-f]{7,64}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError("Give the commit's id, or at least its first 7 digits.");
}

export function addReceipt(program: Command, invocation: Invocation): void {
  program
    .command('receipt')
    .description('check a signed receipt')
    .command('verify')
    .description('check that a key signed a passing receipt about this passport, bundle or target')
    .argument('<file>', 'the signed receipt')
    .requiredOption('--key <pem>', "the publisher's public key")
    .requiredOption('--subject <path>', "a passport, a bundle, a pack or a target's folder")
    .option('--commit <id>', 'demand that the receipt is of this commit', parseCommit)
    .addOption(new Option('--classification <class>', 'demand this classification').choices(CLASSIFICATIONS))
    .addOption(new Option('--format <format>', 'the form of the result').choices(['text', 'json']).default('text'))
    .action(async (file: string, flags: ReceiptDemands & { readonly format: 'text' | 'json' }) => {
      const { checkReceipt } = await import('../../receipt/check.js');
      const { checkAsJson, checkAsText } = await import('../../receipt/describe.js');
      const check = await checkReceipt(file, flags);
      invocation.out(flags.format === 'json' ? checkAsJson(check) : checkAsText(check));
      invocation.exitCode = EXIT[check.verdict];
    });
}
