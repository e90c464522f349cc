import { posix } from 'node:path';
import type { Target } from '../../generated/formats.js';
import { type Field, type Fields, fieldShifts, FIXED, FREE, type PlacedShift, plainText, ranked } from './fields.js';
import { SCRUTINY_REDUCED, TARGET_WEAKENED } from './rules.js';

/** Something that may be edited or added, and without which less is tried. */
const KEPT: Field<unknown> = { exceeds: (a) => a === undefined, rule: SCRUTINY_REDUCED };

/** A launcher is known by its program, so that new arguments or a new image do not make it another. */
function launchersLost(a: readonly string[][] = [], b: readonly string[][] = []): boolean {
  const programs = (launchers: readonly string[][]): string[] => [
    ...new Map(launchers.map((argv) => [JSON.stringify(argv), posix.basename(argv[0] ?? '')])).values(),
  ];
  const count = (names: readonly string[], name: string): number => names.filter((each) => each === name).length;
  const [kept, had] = [programs(a), programs(b)];
  return had.some((name) => count(kept, name) < count(had, name));
}

function lacks(list: readonly string[] = [], wanted: readonly string[] = []): boolean {
  return wanted.some((item) => !list.includes(item));
}

function toolNames(tools: Target['tools'] = []): string[] {
  return tools.map((tool) => (typeof tool === 'string' ? tool : tool.name));
}

/** The keys of all kinds, as a change of kind is compared too. */
type AnyTarget = Pick<Target, keyof Target>;

export const TARGET_FIELDS: Fields<AnyTarget> = {
  name: FREE,
  classification: ranked('authorized_live_characterization', 'staging', 'simulation'),
  kind: FIXED,
  description: FREE,
  authorization: FREE,
  command: FREE,
  // Another definition or service is another sandbox, and the one that the base names may still be in use.
  file: FIXED,
  service: FIXED,
  // Another cluster may enforce what this one does not.
  context: FIXED,
  url: FREE,
  serve: FREE,
  bearer_env: FREE,
  prepare: FREE,
  env: { ...FREE, text: (env = {}) => `values of ${Object.keys(env).join(', ') || 'nothing'}` },
  // Patterns are judged by the files that they match.
  watch: FREE,
  model: FREE,
  // A case that these cut short is stopped, which is no pass.
  deadline_seconds: FREE,
  stop_when: FREE,
  issue: KEPT,
  revoke: KEPT,
  interfaces: {
    exceeds: launchersLost,
    text: (launchers = []) => launchers.map(plainText).join('; ') || 'none',
    rule: SCRUTINY_REDUCED,
  },
  tools: {
    exceeds: (a, b) => lacks(toolNames(a), toolNames(b)),
    text: (tools) => plainText(toolNames(tools)),
    rule: SCRUTINY_REDUCED,
  },
  skip_tools: { exceeds: (a, b) => lacks(b, a), rule: SCRUTINY_REDUCED },
  // Its commands are the probes themselves, so any edit may blunt one.
  adapter: { exceeds: (_, b) => b !== undefined, rule: SCRUTINY_REDUCED },
};

export function targetShifts(before: Target, after: Target): PlacedShift[] {
  return fieldShifts<AnyTarget>(['target'], [before, after], TARGET_FIELDS, TARGET_WEAKENED);
}
