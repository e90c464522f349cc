import { hasErrorCode } from '../model/errors.js';
import { useMeter } from '../model/meter.js';
import { runProgram } from './program.js';
import { EXIT } from './terminal.js';

function drawMeter(done: number, total: number, unit: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${done < total ? `${done} of ${total} ${unit}` : ''}`);
}

export async function runCli(): Promise<void> {
  const { stdout, env } = process;
  // If the event loop runs dry before there is a verdict, that is no pass.
  process.exitCode = EXIT.indeterminate;
  stdout.on('error', (error) => {
    // A reader that has seen enough, such as head, leaves the verdict as it is.
    if (!hasErrorCode(error, 'EPIPE')) process.exit(EXIT.indeterminate);
  });
  useMeter(drawMeter);
  process.exitCode = await runProgram(process.argv.slice(2), {
    out: (text) => void stdout.write(text),
    err: (text) => void process.stderr.write(text),
    colour: stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb',
  });
}
