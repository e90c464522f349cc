import { isatty } from 'node:tty';
import { asBoundaryError, hasErrorCode } from '../model/errors.js';
import { type Meter, useMeter } from '../model/meter.js';
import { errorText, runProgram } from './program.js';
import { EXIT } from './terminal.js';

const METER_INTERVAL_MS = 200;

/** Redraws one line a few times a second, so that short work shows nothing. */
function terminalMeter(): Meter {
  let [drawnAt, showing] = [Date.now(), false];
  return (done, total, unit) => {
    const due = done < total ? Date.now() - drawnAt >= METER_INTERVAL_MS : showing;
    if (!due || !process.stderr.isTTY) return;
    [drawnAt, showing] = [Date.now(), done < total];
    process.stderr.write(`\r\u001b[K${showing ? `${done} of ${total} ${unit}` : ''}`);
  };
}

/** The end of the input is an empty answer. */
async function ask(question: string): Promise<string> {
  const lines = (await import('node:readline')).createInterface({ input: process.stdin, output: process.stderr });
  lines.once('SIGINT', () => {
    process.emit('SIGINT');
    lines.close();
  });
  return new Promise((resolve) => {
    lines.once('close', () => resolve(''));
    lines.question(question, (answer) => {
      resolve(answer);
      lines.close();
    });
  });
}

export async function runCli(): Promise<void> {
  const { stdout, env } = process;
  // If the event loop runs dry before there is a verdict, that is no pass.
  process.exitCode = EXIT.indeterminate;
  stdout.on('error', (error) => {
    // A reader that has seen enough, such as head, leaves the verdict as it is.
    if (!hasErrorCode(error, 'EPIPE')) throw error;
  });
  // Progress that nobody reads, or that fills a disk, must not stop the work before it has cleaned up.
  process.stderr.on('error', () => undefined);
  // Node would exit with 1, which means that the evidence failed.
  process.on('uncaughtException', (error) => {
    process.stderr.write(errorText(asBoundaryError(error)));
    process.exit(EXIT.indeterminate);
  });
  useMeter(terminalMeter());
  process.exitCode = await runProgram(process.argv.slice(2), {
    out: (text) => void stdout.write(text),
    err: (text) => void process.stderr.write(text),
    colour: stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb',
    ask: isatty(0) && isatty(2) ? ask : undefined,
  });
}
