import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Attachment } from '../../generated/formats.js';
import { BoundaryError, refusal } from '../../model/errors.js';
import { defineRule, type Problem, toFinding } from '../../model/finding.js';
import { metered } from '../../model/meter.js';
import { byCodeUnit, displayPath, quote } from '../../model/text.js';
import { DiskFile, readFolder } from '../files/folder.js';
import { IrregularFile, type StoredFile } from '../../files/stored-file.js';
import { secretsIn } from './secrets.js';

export const UNFIT_ATTACHMENT = defineRule(
  'evidence/unfit-attachment',
  'error',
  'An attachment would not survive a checkout',
  'It is a link, or its name is not valid on every system. Rename it, or attach a plain copy.',
);

export const SECRET_FIX = 'Redact it, and revoke it if it is real. If it is made up, add --synthetic-secrets.';

export interface Attached {
  readonly attachment: Attachment;
  readonly file: StoredFile;
}

interface Candidate {
  readonly name: string;
  readonly source: string;
  readonly file: StoredFile;
}

const UNFIT_NAMES: readonly (readonly [RegExp, string])[] = [
  [/[<>:"|?*\\\p{Cc}\ufffd]/u, 'has a character that Windows forbids in names'],
  [/[. ](\/|$)/, 'has a part that ends in a dot or a space, which Windows drops'],
  [/(^|\/)(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|\/|$)/i, 'is the name of a device on Windows'],
  [/(^|\/)(\.git(ignore|attributes|modules)?|git~1)(\/|$)/i, 'would change what git stores of the pack'],
];

function candidates(path: string): Candidate[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats)
    throw new BoundaryError('usage', `${displayPath(path)} does not exist.`, 'Name a file or a folder to attach.');
  const name = basename(resolve(path)).normalize('NFC');
  if (!stats.isDirectory())
    return [{ name, source: path, file: stats.isFile() ? new DiskFile(path) : new IrregularFile('special') }];
  const { value: files, problems } = readFolder(path, { attachments: true });
  if (problems)
    throw refusal(
      'The folder is too large to attach.',
      problems.map((problem) => toFinding(problem, displayPath(path))),
    );
  if (files.size === 0)
    throw new BoundaryError('usage', `${displayPath(path)} holds no file.`, 'Name a folder with files in it.');
  return Array.from(files, ([inner, file]) => ({ name: `${name}/${inner}`, source: join(path, inner), file }));
}

/** Finds names that Windows or macOS would take for one: by letter case, or as a file and a folder. */
function collisionFinder(): (name: string) => string | undefined {
  const taken = new Map<string, string>();
  return (name) => {
    const parts = name.split('/');
    for (let length = 1; length <= parts.length; length++) {
      const path = parts.slice(0, length).join('/');
      const entry = length < parts.length ? `${path}/` : path;
      // In this order ẞ, ß and ss are all one, as they are on macOS.
      const key = path.toLowerCase().toUpperCase();
      const other = taken.get(key);
      if (other !== undefined && (other !== entry || entry === name)) return other;
      taken.set(key, entry);
    }
    return undefined;
  };
}

function unfitReason({ name, file }: Candidate, collidesWith: string | undefined): string | undefined {
  if (file.kind !== 'file') return 'is a link, is not a regular file, or shares its name with another';
  if (collidesWith !== undefined) return `would be the same file as ${quote(collidesWith)} on some systems`;
  return UNFIT_NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

/** The attachments that a case will have: those it keeps, and the new ones, each of which replaces one of its name. */
export function attach(kept: readonly Attached[], paths: readonly string[], syntheticSecrets: boolean): Attached[] {
  const added = paths.flatMap(candidates);
  const addedNames = new Set(added.map(({ name }) => name));
  const attached = kept.filter(({ attachment }) => !addedNames.has(attachment.name));
  const collision = collisionFinder();
  for (const { attachment } of attached) collision(attachment.name);
  const problems: Problem[] = [];
  for (const candidate of metered(added, added.length, 'files searched for secrets')) {
    const { name, file } = candidate;
    const source = displayPath(candidate.source);
    const reason = unfitReason(candidate, collision(name));
    if (reason) {
      const fix = 'Rename it, or attach a plain copy under another name.';
      problems.push({ rule: UNFIT_ATTACHMENT, file: source, subject: name, message: `${quote(name)} ${reason}.`, fix });
      continue;
    }
    const secrets = secretsIn(file, source, SECRET_FIX);
    if (!syntheticSecrets) problems.push(...secrets);
    const marked = secrets.length > 0 ? { synthetic_secrets: true } : {};
    file.remember(file.measure(true));
    attached.push({ attachment: { name, sha256: file.sha256(), size: file.size, ...marked }, file });
  }
  if (problems.length > 0)
    throw refusal(
      'Nothing was recorded.',
      problems.map((problem) => toFinding(problem)),
    );
  return attached.sort((a, b) => byCodeUnit(a.attachment.name, b.attachment.name));
}
