// Time limits in the arguments of the standard tools.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';

export interface Timer {
  readonly name: string;
  readonly seconds: number;
  /** `timeout` sends a signal. A `runtime` kills its whole sandbox. What an `unclear` one ends is not known. */
  readonly kind: 'timeout' | 'runtime' | 'unclear';
  /** For timeout: how many seconds after its time it sends SIGKILL, if it does. */
  readonly killsAfter?: number;
}

const SECONDS_IN = new Map(Object.entries({ '': 1, s: 1, m: 60, h: 3600, d: 86_400 }));
const TIMEOUT_OPTIONS = {
  signal: { type: 'string', short: 's' },
  'kill-after': { type: 'string', short: 'k' },
} as const;

/** Undefined for 0 too, which turns a timer off. */
function secondsOf(text: unknown): number | undefined {
  const [, number, unit = ''] = /^(\d*\.?\d+)([smhd]?)$/.exec(String(text)) ?? [];
  return Number(number) * (SECONDS_IN.get(unit) ?? NaN) || undefined;
}

function argumentsFor(tool: string, argv: readonly string[]): string[] | undefined {
  const [program = '', ...rest] = basename(argv[0] ?? '') === 'busybox' ? argv.slice(1) : argv;
  return basename(program) === tool ? rest : undefined;
}

export function parseTimeout(argv: readonly string[]): Timer | undefined {
  const args = argumentsFor('timeout', argv) ?? [];
  const parsing = { options: TIMEOUT_OPTIONS, strict: false, tokens: true } as const;
  // What follows the duration belongs to the command.
  const duration = parseArgs({ ...parsing, args }).tokens.find((token) => token.kind === 'positional');
  const seconds = secondsOf(duration?.value);
  if (seconds === undefined) return undefined;
  const { values } = parseArgs({ ...parsing, args: args.slice(0, duration?.index) });
  const kills = /^((SIG)?KILL|9)$/i.test(String(values.signal));
  return { name: 'timeout', kind: 'timeout', seconds, killsAfter: kills ? 0 : secondsOf(values['kill-after']) };
}

export function parseSleep(argv: readonly string[]): number | undefined {
  return secondsOf(argumentsFor('sleep', argv)?.[0]);
}
