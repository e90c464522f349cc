import { sha256 } from '../../files/stored-file.js';
import type { OrganizationPolicy } from '../../generated/formats.js';
import { isOrganizationPolicy } from '../../generated/organization-validators.cjs';
import { decodeText } from '../../input/decode.js';
import type { Fault } from '../../input/fault.js';
import type { Loaded } from '../../input/loaded.js';
import { parseWritten, withLine } from '../../input/written-file.js';
import { parseYaml } from '../../input/yaml.js';
import { isRecord } from '../../model/differences.js';
import { BoundaryError } from '../../model/errors.js';
import { toFinding } from '../../model/finding.js';
import { displayPath } from '../../model/text.js';
import { boundFaults } from './bounds.js';
import { BOUNDS_INVALID } from './rules.js';
import { policySource, type Source } from './source.js';

export interface LoadedPolicy extends Source {
  readonly file: string;
  readonly digest: string;
  readonly content: OrganizationPolicy;
}

/** Elsewhere a key with no value counts as left out. Here that would lift a bound without a word. */
function emptyKeys(value: unknown, at: readonly string[] = []): Fault[] {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => emptyKeys(inner, [...at, key]));
  if (value !== null && value !== '') return [];
  const fix = 'Give it a value, such as [] for a list of nothing. To set no bound, remove the key.';
  return [{ at, subject: at.join('.'), message: `${at.join('.')} has no value.`, fix }];
}

/** A policy's bounds, or why it cannot be used. */
export function parsePolicy(bytes: Buffer, file: string): Loaded<OrganizationPolicy> {
  const written = parseWritten(bytes, file, { validate: isOrganizationPolicy, rule: BOUNDS_INVALID });
  if (written.problems) return written;
  const { content, lineOf } = written.value;
  const asWritten = parseYaml(decodeText(bytes)?.replace(/\r\n?/g, '\n') ?? '');
  const faults = [...(asWritten.fault ? [] : emptyKeys(asWritten.value)), ...boundFaults(content.max_authority ?? {})];
  if (faults.length === 0) return { value: content };
  return { problems: faults.map((fault) => withLine({ ...fault, rule: BOUNDS_INVALID, file }, lineOf)) };
}

/** A policy that is missing or cannot be used is an error, so that no target passes for want of one. */
export function loadPolicy(path: string, paths: readonly string[], base: string | undefined): LoadedPolicy {
  const [file, source] = [displayPath(path), policySource(path, paths, base)];
  const { value: content, problems = [] } = parsePolicy(source.bytes, file);
  if (content) return { ...source, file, digest: sha256(source.bytes), content };
  const findings = problems.map((problem) => toFinding(problem));
  const first = findings[0] && ` Line ${findings[0].line}: ${findings[0].message}`;
  const message = `The policy ${file}${source.isFromBase ? ', as the base has it,' : ''} cannot be used.${first ?? ''}`;
  throw new BoundaryError('usage', message, findings[0]?.fix ?? 'Correct it.', { findings });
}
