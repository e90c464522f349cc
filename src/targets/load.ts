import { join, resolve } from 'node:path';
import { allowFrom } from '../authority/egress.js';
import { ceilingSection, profileNames } from '../ceiling/section/section.js';
import type { Declaration, DeclaredProfile } from '../declaration/declaration.js';
import { caseTable } from '../format/v1/cases.js';
import { BOUNDARY } from '../format/v1/layout.js';
import type { Boundary } from '../generated/formats.js';
import { isProfile } from '../generated/pack-validators.cjs';
import type { Fault } from '../input/fault.js';
import { type Loaded, valueOrRefuse } from '../input/loaded.js';
import { nearest } from '../input/nearest.js';
import { readNamedFile, readWritten, withLine } from '../input/written-file.js';
import { BoundaryError } from '../model/errors.js';
import { type DataPath, defineRule, type Problem, type RuleInfo } from '../model/finding.js';
import { commandLine, displayPath, quote } from '../model/text.js';
import { BUILT_IN_PROFILE_IDS, builtInProfile, profileProblems } from '../pack/profiles.js';
import { isProfilePath } from '../pack/watch/named-paths.js';
import { fileOfTree, isRegularFile, watchedFiles } from '../pack/watch/watch.js';
import { mayBeSparse } from '../pack/work-tree.js';
import { withListedEgress } from './allow-from.js';
import { acceptanceFaults, CONFIG_INVALID, parseBoundary } from './boundary.js';
import { kindOf } from './kinds.js';

export const PROFILE_INVALID = defineRule(
  'profile/invalid',
  'error',
  'Your own profile cannot be used as written',
  'Correct the line that is named.',
);
export const PROFILE_NOT_FOUND = defineRule(
  'profile/not-found',
  'error',
  'boundary.yml names a profile that is not there',
  'Correct it.',
);
export const WATCH_UNMATCHED = defineRule(
  'config/watch-unmatched',
  'error',
  'A watch pattern matches no file',
  'Correct or remove it.',
);

type Blame = (rule: RuleInfo, fault: Fault) => Problem;

/** The problems name their files as findings show them. */
export async function readDeclaration(folder: string): Promise<Loaded<Declaration>> {
  const file = displayPath(join(folder, BOUNDARY));
  const source = readNamedFile(file);
  return source.problems ? source : declarationFrom(folder, source.value, file);
}

/** The same for a text that need not be on disk. */
export async function declarationFrom(folder: string, source: Buffer, file: string): Promise<Loaded<Declaration>> {
  const written = parseBoundary(source, file);
  if (written.problems) return written;
  const { content, lineOf } = written.value;
  const { boundary, faults } = withListedEgress(content, (name) => fileOfTree(folder, name));
  const places = new Map<Problem, DataPath>();
  const blame: Blame = (rule, fault) => {
    const problem = withLine({ ...fault, rule, file }, lineOf);
    places.set(problem, fault.at);
    return problem;
  };

  const profiles = readProfiles(folder, boundary, blame);
  const named = [
    ...(await kindOf(boundary.target).watches(folder)),
    ...[boundary.profile].flat().filter(isProfilePath),
  ];
  const list = faults.length > 0 ? [] : (allowFrom(boundary.authority) ?? []);
  const { watch = [] } = boundary.target;
  const { digests, unmatched } = await watchedFiles(folder, watch.concat(list), named);
  const isSparse = watch.length > 0 && mayBeSparse(folder);
  const hidden = isSparse ? await (await import('./left-out.js')).partlyHidden(folder, watch) : [];
  const section = ceilingSection(boundary);
  const ceiling = section && (await (await import('../ceiling/measure/declared.js')).declaredCeiling(folder, section));
  const problems = [
    ...(profiles.problems ?? acceptanceProblems(boundary, profiles.value, blame)),
    ...[...new Set([...unmatched, ...hidden])].map((index) => blame(WATCH_UNMATCHED, unmatchedFault(boundary, index))),
    ...[...faults, ...(ceiling?.faults ?? [])].map((fault) => blame(CONFIG_INVALID, fault)),
  ];
  if (profiles.problems || problems.length > 0) {
    const { blameCheckout } = await import('./left-out.js');
    return { problems: await blameCheckout(problems, places, { folder, content }) };
  }
  return {
    value: { folder, source, boundary, lineOf, profiles: profiles.value, watched: digests, ceiling },
  };
}

export function requireTarget(folder: string): void {
  if (isRegularFile(join(folder, BOUNDARY))) return;
  const fix = `Name a target's folder, or start one: ${commandLine('init', displayPath(folder), '--template', 'synthetic')}`;
  throw new BoundaryError('usage', `There is no ${BOUNDARY} in ${displayPath(folder)}.`, fix);
}

export async function loadDeclaration(folder: string): Promise<Declaration> {
  requireTarget(folder);
  return valueOrRefuse(await readDeclaration(folder), `${displayPath(join(folder, BOUNDARY))} cannot be used.`);
}

function unmatchedFault({ target }: Boundary, index: number): Fault {
  const subject = target.watch?.[index] ?? 'watch';
  return {
    at: ['target', 'watch', index],
    subject,
    message: `${quote(subject)} matches no file that git would keep, so it watches nothing.`,
    fix: "Correct or remove it. Patterns start at the target's folder, or with a leading / at the work tree's root.",
  };
}

function acceptanceProblems(
  { policy, target }: Boundary,
  profiles: readonly DeclaredProfile[],
  blame: Blame,
): Problem[] {
  const cases = caseTable(profiles.map(({ profile }) => profile));
  return acceptanceFaults(policy?.accept ?? [], target.classification, cases).map((fault) =>
    blame(CONFIG_INVALID, { ...fault, at: ['policy', 'accept', ...fault.at] }),
  );
}

function readProfiles(folder: string, boundary: Boundary, blame: Blame): Loaded<DeclaredProfile[]> {
  const declared: DeclaredProfile[] = [];
  const problems: Problem[] = [];
  for (const [index, subject] of profileNames(boundary).entries()) {
    const at = ['profile', index];
    const earlier = declared.map(({ profile }) => profile);
    const path = resolve(folder, subject);
    const builtIn = builtInProfile(subject.toLowerCase());
    if (builtIn) {
      problems.push(...profileProblems(builtIn, earlier, '').map((problem) => blame(problem.rule, { ...problem, at })));
      declared.push({ profile: builtIn, origin: 'built-in' });
    } else if (isProfilePath(subject) && isRegularFile(path)) {
      const own = readWritten(path, { validate: isProfile, rule: PROFILE_INVALID });
      if (own.value) declared.push({ profile: own.value.content, origin: 'own' });
      problems.push(
        ...(own.problems ??
          profileProblems(own.value.content, earlier, displayPath(path)).map((problem) =>
            withLine(problem, own.value.lineOf),
          )),
      );
    } else {
      const meant = nearest(subject, BUILT_IN_PROFILE_IDS) ?? `one of ${BUILT_IN_PROFILE_IDS.join(', ')}`;
      const message = `${quote(subject)} is neither a built-in profile nor a local file.`;
      problems.push(
        blame(PROFILE_NOT_FOUND, { at, subject, message, fix: `Write ${meant}, or a path such as ./profile.json.` }),
      );
    }
  }
  return problems.length > 0 ? { problems } : { value: declared };
}
