// `egress.allow_from` is read where boundary.yml is, and its entries join `egress.allow`. So the pack, the cases and the
// merge gate all know one list.
import { allowFrom } from '../authority/egress.js';
import type { StoredFile } from '../files/stored-file.js';
import type { Boundary } from '../generated/formats.js';
import type { Fault } from '../input/fault.js';
import { LIMITS } from '../input/limits.js';
import { quote } from '../model/text.js';
import { allowlistIn } from './runtimes/allowlist-files.js';

export interface Listed {
  /** With no entry of a file that cannot be used, so that each one counts as new once the file is mended. */
  readonly boundary: Boundary;
  readonly faults: readonly Fault[];
}

const AT = ['authority', 'egress', 'allow_from'];

/** The declaration with the entries of the file that it names, if it names one. */
export function withEntries(written: Boundary, entries: readonly string[]): Boundary {
  const { egress } = written.authority;
  if (typeof egress === 'string' || egress.allow_from === undefined) return written;
  const allow = [...new Set([...(egress.allow ?? []), ...entries])];
  return { ...written, authority: { ...written.authority, egress: { ...egress, allow } } };
}

/** `file` gives a regular file by its name in boundary.yml. */
export function withListedEgress(written: Boundary, file: (name: string) => StoredFile | undefined): Listed {
  const name = allowFrom(written.authority);
  if (name === undefined) return { boundary: written, faults: [] };
  const unusable = (message: string, fix: string): Listed => ({
    boundary: withEntries(written, []),
    faults: [{ at: AT, subject: AT.join('.'), message, fix }],
  });
  const stored = file(name);
  if (!stored) {
    const fix =
      "Name a file of the repository: from the target's folder, or with a leading / from the work tree's root.";
    return unusable(`${quote(name)} is not a file.`, fix);
  }
  if (stored.size > LIMITS.writtenFileBytes)
    return unusable(`${quote(name)} is too large for an allowlist.`, 'Name a shorter one.');
  const list = allowlistIn(stored.bytes());
  if (list.fault) return unusable(`Line ${list.fault.line} of ${quote(name)}: ${list.fault.message}`, list.fault.fix);
  return { boundary: withEntries(written, list.entries), faults: [] };
}
