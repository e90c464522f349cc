import { lfsPointer } from '../../input/lfs-pointer.js';
import { differences, pathText } from '../../model/differences.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { isBundleOf } from '../../format/v1/bundle.js';
import { passportOf } from '../../format/v1/passport.js';
import { sha256, stableJson } from '../../pack/files/stored-file.js';
import { besidePack, BUNDLE, PASSPORT } from '../../format/v1/layout.js';
import { readPassport } from '../../pack/pack.js';
import { type Evidence, type Inspection, WHOLE_PACK } from '../evidence.js';
import { everydayCause } from './changed-file.js';

export const PASSPORT_MISSING = defineRule('passport/missing', 'error', 'The target has no passport');
export const PASSPORT_MISMATCH = defineRule('passport/mismatch', 'error', 'The passport does not describe the pack');
export const BUNDLE_MISMATCH = defineRule('bundle/mismatch', 'error', 'The bundle is not the pack');

function passport({ pack, beside, mends }: Evidence): Problem[] {
  if (!beside) return [];
  const file = besidePack(PASSPORT);
  const common = { file, subject: 'passport', ...mends.seal };
  if (beside.passport?.kind !== 'file')
    return [{ rule: PASSPORT_MISSING, ...common, message: 'The passport is not there as a regular file.' }];
  const { value: stored, problems } = readPassport(beside.passport, file);
  if (problems) {
    const pointer = lfsPointer(beside.passport, file);
    return pointer
      ? [pointer]
      : problems.map((problem) => (problem.subject === 'format' ? problem : { ...problem, ...mends.seal }));
  }
  const expected = passportOf(pack);
  if (!expected) return [];
  const mismatch = { rule: PASSPORT_MISMATCH, ...common, against: [WHOLE_PACK] };
  const [first, ...others] = differences(stored, expected);
  if (first) {
    const more = others.length > 0 ? ` These differ too: ${others.map(({ path }) => pathText(path)).join(', ')}.` : '';
    const message = `${pathText(first.path)} is ${quote(first.left)}, and the pack gives ${quote(first.right)}.${more}`;
    return [{ ...mismatch, at: first.path, subject: pathText(first.path), message }];
  }
  const digest = sha256(stableJson(expected));
  if (beside.passport.sha256() === digest) return [];
  return [
    everydayCause(beside.passport, file, digest) ?? {
      ...mismatch,
      message: 'The fields are right, but the bytes, and so the digest, are not as sealed.',
    },
  ];
}

function bundle({ pack, beside, mends }: Evidence): Problem[] {
  const stored = beside?.bundle;
  if (!stored || (stored.kind === 'file' && isBundleOf(pack.files, stored))) return [];
  const file = besidePack(BUNDLE);
  const message = 'This is not the zip that the pack seals to.';
  return [
    lfsPointer(stored, file) ?? {
      rule: BUNDLE_MISMATCH,
      file,
      subject: 'bundle',
      message,
      ...mends.seal,
      against: [WHOLE_PACK],
    },
  ];
}

export const PASSPORT_INSPECTIONS: readonly Inspection[] = [
  // First, so that the passport's check can use the digest of a bundle that was found to be right.
  { rules: [BUNDLE_MISMATCH], run: bundle, afterHashing: true },
  { rules: [PASSPORT_MISSING, PASSPORT_MISMATCH], run: passport, afterHashing: true },
];
