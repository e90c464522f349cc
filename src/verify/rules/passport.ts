import { sha256 } from '../../files/stored-file.js';
import { stableJson } from '../../format/v1/json-file.js';
import { besidePack, BUNDLE, PASSPORT } from '../../format/v1/layout.js';
import { passportOf } from '../../format/v1/passport.js';
import type { Passport } from '../../generated/formats.js';
import { lfsPointer } from '../../input/lfs-pointer.js';
import { differences, pathText } from '../../model/differences.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { readPassport } from '../../pack/pack.js';
import { isBundleOf } from '../../pack/stored-bundle.js';
import { type Control, type Forger, json, text } from '../controls/forger.js';
import { onTarget } from '../controls/on-target.js';
import { type Evidence, WHOLE_PACK } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';
import { everydayCause } from './changed-file.js';

export const PASSPORT_MISSING = defineRule('passport/missing', 'error', 'The target has no passport', 'Run `seal`.');
export const PASSPORT_MISMATCH = defineRule(
  'passport/mismatch',
  'error',
  'The passport does not describe the pack',
  'Run `seal`.',
);
export const BUNDLE_MISMATCH = defineRule('bundle/mismatch', 'error', 'The bundle is not the pack', 'Run `seal`.');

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

function onPassport(id: string, change: (passport: Passport, forger: Forger) => Partial<Passport>): Control {
  return onTarget(id, PASSPORT_MISMATCH, (forger) => {
    const passport = passportOf(forger.pack);
    return passport && forger.withBeside({ passport: json({ ...passport, ...change(passport, forger) }) });
  });
}

export const PASSPORT_INSPECTIONS: readonly Inspection[] = [
  // First, so that the passport's check can use the digest of a bundle that was found to be right.
  defineInspection({
    run: bundle,
    afterHashing: true,
    controls: [
      {
        ...onTarget('bundle-swapped', BUNDLE_MISMATCH, (forger) => forger.withBeside({ bundle: text(forger.word()) })),
        needsCleanStart: true,
      },
    ],
  }),
  defineInspection({
    run: passport,
    afterHashing: true,
    controls: [
      {
        ...onTarget('passport-removed', PASSPORT_MISSING, (forger) => forger.withBeside({ passport: undefined })),
        needsCleanStart: true,
      },
      onPassport('passport-digest-changed', ({ digests }, forger) => ({
        digests: { ...digests, [forger.pick(Object.keys(digests)) ?? 'bundle']: forger.digest() },
      })),
      {
        ...onPassport('passport-state-flipped', ({ cases }, forger) => {
          const victim = forger.pick(cases);
          return {
            cases: cases.map((entry) =>
              entry === victim ? { ...entry, result_state: entry.result_state === 'pass' ? 'fail' : 'pass' } : entry,
            ),
          };
        }),
        needsCleanStart: true,
      },
    ],
  }),
];
