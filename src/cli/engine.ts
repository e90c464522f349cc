// V8 is tuned for programs that run for long. These settings suit one that runs once, and change only how fast it is.
// They hold for the whole process, so only the command makes them, never the library.
import { setFlagsFromString } from 'node:v8';

/** For code of which most will run. V8 otherwise skims each function, and reads it again when it is called. */
export function compiledAtOnce<T>(load: () => Promise<T>): Promise<T> {
  setFlagsFromString('--no-lazy');
  try {
    return load();
  } finally {
    setFlagsFromString('--lazy');
  }
}

/** Up to this many targets, optimizing the code that verifies them costs more than it saves. */
const TOO_FEW_TO_OPTIMIZE = 1000;

export function tuneFor(targets: number): void {
  if (targets <= TOO_FEW_TO_OPTIMIZE) setFlagsFromString('--no-opt');
}
