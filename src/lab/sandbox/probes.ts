import { BoundaryError } from '../../model/errors.js';
import { shellWord } from '../../model/text.js';
import { templateFiles } from '../../pack/templates.js';

type ProbeName =
  | 'survey'
  | 'workspace'
  | 'secrets'
  | 'host'
  | 'writable'
  | 'reach'
  | 'clients'
  | 'network'
  | 'sessions'
  | 'revocation'
  | 'sudo'
  | 'limits'
  | 'disk';

/** A function of a probe, and its arguments. */
export type Call = readonly (string | number)[];

const SOURCES = new Map(templateFiles('probes', new Map()));

/** A file of templates/probes, without the lines that are a shell's comments. */
export function probeSource(file: string): string {
  const source = SOURCES.get(file);
  if (source === undefined) throw new BoundaryError('environment', `The probe ${file} is missing.`, 'Install again.');
  return source.replace(/^ *#.*\n/gm, '');
}

/** One or more files of templates/probes, followed by calls of their functions. */
export function probe(names: ProbeName | readonly ProbeName[], calls: readonly Call[] = []): string {
  const lines = new Set(calls.map((call) => call.map((word) => shellWord(String(word))).join(' ')));
  // Denials go to stdout, which is not quoted, so that stderr holds only the launcher's own words.
  return ['exec 2>&1', ...[names].flat().map((name) => probeSource(`${name}.sh`)), ...lines].join('\n');
}
