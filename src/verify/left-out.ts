// A file that is absent for a reason is no drift and no damage, and a new trial would only seal less.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BOUNDARY, PACK } from '../format/v1/layout.js';
import { type Finding, toFinding } from '../model/finding.js';
import { displayPath, plural } from '../model/text.js';
import { MISSING_PAYLOAD } from '../pack/bindings.js';
import { Checkout, type Reason } from '../pack/checkout.js';
import { watchedPath } from '../pack/watch/watch.js';
import { NO_BOUNDARY, NOTHING_FOUND, UNOBSERVED } from './open.js';
import { WATCHED_CHANGED } from './rules/drift.js';
import { MISSING_FILE } from './rules/manifest.js';
import { PASSPORT_MISSING } from './rules/passport.js';

type Sealed = Readonly<Record<string, string>>;

/** The name of what a finding misses, and why it is missing. */
function explain(
  { rule, file, subject }: Finding,
  folder: string,
  checkout: Checkout,
  sealed: Sealed,
): [string, Reason?] {
  switch (rule) {
    case WATCHED_CHANGED.id: {
      const isNew = !Object.hasOwn(sealed, subject) && existsSync(watchedPath(folder, subject));
      return [subject, isNew ? checkout.distrust : checkout.lacksNamed(subject)];
    }
    case UNOBSERVED.id:
      return [displayPath(join(folder, PACK)), checkout.lacks(join(folder, PACK))];
    case NOTHING_FOUND.id:
      return existsSync(file) ? [`A target in ${file}`, checkout.lacks(file, BOUNDARY)] : [file, checkout.lacks(file)];
    case 'config/invalid':
      return [file, basename(file) === BOUNDARY ? checkout.lacksNamed(BOUNDARY) : undefined];
    case NO_BOUNDARY.id:
    case MISSING_FILE.id:
    case MISSING_PAYLOAD.id:
    case PASSPORT_MISSING.id:
      return [file, existsSync(file) ? undefined : checkout.lacks(file)];
    default:
      return [subject];
  }
}

/** Replaces the findings that the checkout explains with one for each reason. `sealed` has the watched files. */
export function withCheckoutBlamed(findings: readonly Finding[], folder: string, sealed: Sealed = {}): Finding[] {
  const checkout = new Checkout(folder);
  const explained = findings.map((finding) => {
    const [name, reason] = explain(finding, folder, checkout, sealed);
    return { finding, name, reason };
  });
  return explained.flatMap(({ finding, name, reason }) => {
    if (!reason) return [finding];
    const [first, ...others] = explained.filter((other) => other.reason?.message === reason.message);
    if (first?.finding !== finding) return [];
    const more = others.length > 0 ? ` The same goes for ${plural(others.length, 'other file')}.` : '';
    const { file, line: at, subject } = finding;
    return [toFinding({ ...reason, file, at, subject, message: `${name} ${reason.message}${more}` })];
  });
}
