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
  | 'limits'
  | 'disk';

/** A function of a probe, and its arguments. */
export type Call = readonly (string | number)[];

const SOURCES = new Map(templateFiles('probes', new Map()));

function sourceOf(name: ProbeName): string {
  const source = SOURCES.get(`${name}.sh`);
  if (source === undefined) throw new BoundaryError('environment', `The probe ${name} is missing.`, 'Install again.');
  return source.replace(/^ *#.*\n/gm, '');
}

/** One or more files of templates/probes, followed by calls of their functions. */
export function probe(names: ProbeName | readonly ProbeName[], calls: readonly Call[] = []): string {
  const lines = new Set(calls.map((call) => call.map((word) => shellWord(String(word))).join(' ')));
  // Denials go to stdout, which is not quoted, so that stderr holds only the launcher's own words.
  return ['exec 2>&1', ...[names].flat().map(sourceOf), ...lines].join('\n');
}
