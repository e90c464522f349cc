import { createHash } from 'node:crypto';
import { sha256, type StoredFile } from '../../files/stored-file.js';
import { type Algorithm, type ChecksumEntry, type ChecksumList, parseChecksumList } from '../../input/checksum-list.js';
import { lfsPointer } from '../../input/lfs-pointer.js';
import { LIMITS } from '../../input/limits.js';
import { defineRule, type Problem, toFinding } from '../../model/finding.js';
import type { ControlReport, TargetReport } from '../../model/report.js';
import { displayPath, plural, quote } from '../../model/text.js';
import { hashAhead } from '../../pack/hashing/hash-ahead.js';
import { uncaught } from '../controls/run.js';
import type { Subject } from '../discover.js';
import { everydayCause, type LineEndsWording } from '../rules/changed-file.js';
import { DIGEST_MISMATCH, MISSING_FILE } from '../rules/manifest.js';
import { defaultSeed, randomNumbers } from '../seed.js';
import { emptyReport, withFindings } from '../target-report.js';
import { flattenedFiles, impliedName, type Listed, listedFiles, withoutFolder } from './listed-files.js';
import { readLoneText } from './text-file.js';

export const UNREADABLE_LINE = defineRule(
  'manifest/unreadable-line',
  'inconclusive',
  'A line of a checksum list was not checked',
  'It cannot be read, or names a file outside the folder. Correct the line.',
);
export const EMPTY_LIST = defineRule(
  'manifest/empty-list',
  'inconclusive',
  'A checksum list names no file',
  'Make it again.',
);
export const WEAK_DIGEST = defineRule(
  'manifest/weak-digest',
  'inconclusive',
  'A checksum list uses MD5 or SHA-1',
  'Make it again with `sha256sum`.',
);
export const SIGNATURE_UNCHECKED = defineRule(
  'manifest/signature-unchecked',
  'warning',
  "A checksum list's PGP signature was not checked",
  "Check it with `gpg --verify` and the publisher's key.",
);
export const FOLDER_DROPPED = defineRule(
  'manifest/folder-dropped',
  'note',
  'A listed file was found beside the list, without its folder',
  'Nothing is needed. Lists often have the folders of the build that made them.',
);

const LIST_CLAIM_LIMIT =
  'The listed files have the listed digests. That says nothing of other files, or of who made the list.';

const IN_A_LIST: LineEndsWording = {
  stated: 'listed',
  fix: 'Fetch the file again. If git changed it, mark it -text in .gitattributes and restore it.',
};

function digestOf(file: StoredFile, algorithm: Algorithm): string {
  if (algorithm === 'sha256') return file.sha256();
  const hash = createHash(algorithm);
  for (const chunk of file.chunks()) hash.update(chunk);
  return hash.digest('hex');
}

function entryProblems(
  { line: at, algorithm, digest, name: subject }: ChecksumEntry,
  listed: Listed,
  file: string,
): Problem[] {
  const place = { file, at, subject };
  if (listed === 'outside') {
    const message = `${quote(subject)} is outside the list's folder and the working directory, and is not read.`;
    return [{ rule: UNREADABLE_LINE, ...place, message, fix: 'Verify from a folder that holds the file.' }];
  }
  if (!listed)
    return [
      {
        rule: MISSING_FILE,
        ...place,
        message: `${quote(subject)} is not there as a regular file.`,
        fix:
          withoutFolder(subject) === subject
            ? 'Put it beside the list.'
            : "Put it at that path from the list's folder.",
      },
    ];
  // Without a tag, b2sum's lines look like sha512sum's.
  if (digestOf(listed, algorithm) === digest || (algorithm === 'sha512' && digestOf(listed, 'blake2b512') === digest))
    return [];
  const mismatch = {
    rule: DIGEST_MISMATCH,
    ...place,
    message: `${quote(subject)} does not have this digest.`,
    fix: 'Fetch the file again.',
  };
  return [everydayCause(listed, displayPath(listed.path), digest, IN_A_LIST) ?? mismatch];
}

function listProblems(
  { entries, unreadable, nameless, signature }: ChecksumList,
  find: (name: string) => Listed,
  file: string,
): Problem[] {
  const fix = 'Write each line as sha256sum does: the digest, two spaces, and the name.';
  const [first] = unreadable;
  const problems = entries.flatMap((entry) => entryProblems(entry, find(entry.name), file));
  if (first !== undefined) {
    const more = unreadable.length > 1 ? ` The same goes for ${plural(unreadable.length - 1, 'other line')}.` : '';
    problems.push({
      rule: UNREADABLE_LINE,
      file,
      at: first,
      subject: `line ${first}`,
      message: `${first === nameless ? 'This digest names no file' : 'This line is not a checksum'}.${more}`,
      fix: first === nameless ? `Call the list NAME.sha256, after the file that it is about. Or else: ${fix}` : fix,
    });
  } else if (entries.length === 0) {
    problems.push({
      rule: EMPTY_LIST,
      file,
      subject: file,
      message: `${signature ? 'This is a PGP signature with no list in it' : 'The list is empty'}, so nothing was checked.`,
      fix: signature ? 'Name the list that it signs.' : fix,
    });
  }
  const weak = entries.find(({ algorithm }) => algorithm === 'md5' || algorithm === 'sha1');
  if (!weak) return problems;
  const message = `Two different files can be given one ${weak.algorithm} digest, so a match proves too little.`;
  return [
    ...problems,
    { rule: WEAK_DIGEST, file, at: weak.line, subject: weak.name, message, fix: 'Make the list again with sha256sum.' },
  ];
}

function remarks(
  { signature, entries }: ChecksumList,
  flattened: ReadonlyMap<string, Listed>,
  file: string,
): Problem[] {
  const problems: Problem[] = [];
  if (signature !== undefined) {
    const message = 'The PGP signature was not checked, so nothing shows who made this list.';
    const fix = "Check it with gpg --verify and the publisher's key.";
    problems.push({ rule: SIGNATURE_UNCHECKED, file, at: signature, subject: 'signature', message, fix });
  }
  const moved = entries.find(({ name }) => flattened.has(name));
  if (!moved) return problems;
  const more = flattened.size > 1 ? ` The same goes for ${plural(flattened.size - 1, 'other file')}.` : '';
  const message = `${quote(moved.name)} was checked as ${quote(withoutFolder(moved.name))} beside the list.${more}`;
  return [
    ...problems,
    { rule: FOLDER_DROPPED, file, at: moved.line, subject: moved.name, message, fix: 'Nothing is needed.' },
  ];
}

/** Corrupts one line of the list, of a file that is there, and expects each corruption to be reported. */
function controlsOf({ entries }: ChecksumList, files: ReadonlyMap<string, Listed>, seed: number): ControlReport[] {
  const present = entries.flatMap(({ name, digest }) => {
    const file = files.get(name);
    return typeof file === 'object' ? [{ file, digest }] : [];
  });
  const victim = present[randomNumbers(seed, 0)() % present.length];
  if (!victim) return [];
  const control = (id: string, rule: Problem['rule'], text: string, listed: Listed): ControlReport => {
    const caught = listProblems(parseChecksumList(text), () => listed, '').some((problem) => problem.rule === rule);
    return { id, expected_rule: rule.id, caught };
  };
  const { file } = victim;
  return [
    control('digest-changed', lfsPointer(file, '')?.rule ?? DIGEST_MISMATCH, `${sha256(victim.digest)}  victim`, file),
    control('file-removed', MISSING_FILE, `${victim.digest}  victim`, undefined),
    control('line-cut-short', UNREADABLE_LINE, `${victim.digest.slice(1)}  victim`, file),
    control('list-emptied', EMPTY_LIST, '', file),
  ];
}

export async function verifyChecksums(subject: Subject, givenSeed: number | undefined): Promise<TargetReport> {
  const file = displayPath(subject.path);
  const text = readLoneText(subject.path, LIMITS.files);
  if (text.problems)
    return withFindings(
      emptyReport(subject, givenSeed),
      text.problems.map((problem) => toFinding(problem)),
    );
  const list = parseChecksumList(text.value, impliedName(subject.path));
  const asWritten = listedFiles(
    subject.path,
    list.entries.map(({ name }) => name),
  );
  const flattened = flattenedFiles(subject.path, asWritten);
  const files = new Map([...asWritten, ...flattened]);
  await hashAhead([...files.values()].filter((listed) => listed !== 'outside'));
  const seed = givenSeed ?? defaultSeed(sha256(text.value));
  const controls = controlsOf(list, files, seed);
  const problems = [
    ...listProblems(list, (name) => files.get(name), file),
    ...remarks(list, flattened, file),
    ...controls.filter(({ caught }) => !caught).map((control) => ({ ...uncaught(control, seed), file })),
  ];
  return withFindings(
    { ...emptyReport(subject, seed), controls, claim_ceiling: LIST_CLAIM_LIMIT },
    problems.map((problem) => toFinding(problem)),
  );
}
