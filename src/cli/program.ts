import { Command, CommanderError } from 'commander';
import { asBoundaryError, type BoundaryError } from '../model/errors.js';
import { verdictOf } from '../model/verdict.js';
import { printable } from '../model/text.js';
import { VERSION } from '../model/version.js';
import { addCeiling } from '../ceiling/cli/command.js';
import { addGate } from './commands/gate.js';
import { addInit } from './commands/init.js';
import { addReceipt } from './commands/receipt.js';
import { addRecord } from './commands/record.js';
import { addReplay } from './commands/replay.js';
import { addScan } from './commands/scan.js';
import { addSeal } from './commands/seal.js';
import { addTrial } from './commands/trial.js';
import { addVerify } from './commands/verify.js';
import { EXIT, type Invocation, type Terminal } from './terminal.js';

const FINDINGS_SHOWN = 50;

export function errorText({ message, fix, findings }: BoundaryError): string {
  const details = findings
    .slice(0, FINDINGS_SHOWN)
    .flatMap((finding) => [
      `  ${finding.file}:${finding.line}  ${finding.rule}`,
      `    ${finding.message}`,
      `    Fix: ${finding.fix}`,
    ]);
  const more = findings.length > FINDINGS_SHOWN ? [`  There are ${findings.length - FINDINGS_SHOWN} more.`] : [];
  return [`error: ${message}`, ...(findings.length > 0 ? [...details, ...more] : [`  Fix: ${fix}`])]
    .map((line) => `${printable(line)}\n`)
    .join('');
}

function exitCodeOf({ code, findings }: BoundaryError): number {
  if (code === 'usage') return EXIT.usage;
  return code === 'environment' || verdictOf(findings) === 'indeterminate' ? EXIT.indeterminate : EXIT.fail;
}

/** Runs one command line, and returns its exit code. */
export async function runProgram(argv: readonly string[], terminal: Terminal): Promise<number> {
  const invocation: Invocation = { ...terminal, exitCode: EXIT.pass };
  const program = new Command('boundary-passport')
    .description("Checks that an AI agent's sandbox stays within its declared authority.")
    .version(VERSION)
    .addHelpText('after', '\nExit codes: 0 pass, 1 fail, 2 wrong usage, 3 indeterminate.')
    .configureOutput({
      writeOut: terminal.out,
      writeErr: terminal.err,
      outputError: (text, write) => write(`${printable(text.trim().replace('\n(', ' ('))}\n`),
    })
    .exitOverride();
  for (const add of [
    addScan,
    addInit,
    addTrial,
    addRecord,
    addSeal,
    addVerify,
    addReplay,
    addReceipt,
    addGate,
    addCeiling,
  ])
    add(program, invocation);
  try {
    await program.parseAsync(argv, { from: 'user' });
    return invocation.exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? EXIT.pass : EXIT.usage;
    const error = asBoundaryError(thrown);
    terminal.err(errorText(error));
    return exitCodeOf(error);
  }
}
