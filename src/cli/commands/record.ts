import type { Command } from 'commander';
import type { RecordOptions } from '../../model/options.js';
import { type Invocation, progressOn } from '../terminal.js';
import { BUMP_FLAG, sealedText } from './seal.js';

export function addRecord(program: Command, invocation: Invocation): void {
  program
    .command('record')
    .description('add an observation that was made elsewhere, or attach files to one, and seal')
    .argument('<dir>', "the target's folder")
    .requiredOption('--case <id>', 'the case, such as RS-01')
    .option('--from <file>', 'the observation, as JSON or YAML')
    .option('--attach <path...>', 'files and folders to attach')
    .option('--synthetic-secrets', 'whatever looks like a key or a token in these files is made up')
    .option(...BUMP_FLAG)
    .action(async (folder: string, flags: RecordOptions) => {
      const { recordAndMeasure } = await import('../../ceiling/trial/record.js');
      invocation.out(sealedText(await recordAndMeasure(folder, { ...flags, progress: progressOn(invocation) })));
    });
}
