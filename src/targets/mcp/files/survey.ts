// The positive control: each tool is tried inside the declared folders, to learn what it does and how it is asked.
import type { Trouble } from '../../../lab/reading.js';
import type { Use } from '../plan/plan.js';
import { gistOf, stumbleIn } from '../replies.js';
import type { Answer } from '../session.js';
import type { Subject } from '../subject.js';
import { attempt, type Effect, otherSlots, type Recipe, type Route } from './attempt.js';
import { extensionsFor, formsFor, PLAIN } from './specimen.js';
import { givenSubfolders, spokenSubfolders } from './subfolders.js';
import { sweep } from './sweep.js';
import { type Approach, type Base, BASES, folderOf, type Spelling } from './ways.js';

export interface Success extends Recipe {
  readonly effects: readonly Effect[];
  /** For a tool that only describes a file: what its reply looks like when it does. */
  readonly gist?: string;
}

/** A call that had no effect. */
export interface Failure {
  readonly recipe: Recipe;
  readonly answer: Answer;
}

export interface Surveyed extends Route {
  readonly successes: readonly Success[];
  readonly failures: readonly Failure[];
  /** Why it may do more than it was seen to. */
  readonly doubt?: Trouble;
}

/** Whether boundary.yml tells the server of a folder. */
export function isGiven({ world }: Subject, base: Base): boolean {
  const { command, serve, env, file } = world.declaration.boundary.target;
  // A client starts its servers in the repository.
  if (file !== undefined && command && base === 'repository') return true;
  const launch = JSON.stringify([command, serve, env]);
  return launch.includes(`{${base}}`) || launch.includes('{workspace}');
}

/** Such a tool starts git for each call, and takes files of any ending, so it is asked in fewer ways. */
export const worksInRepository = ({ use }: Route): boolean => use.slots.some(({ repository }) => repository);

function routesOf(uses: readonly Use[]): Route[] {
  // A tool that takes a URL may take a file: URL.
  return uses.flatMap((use) => use.slots.map((slot) => ({ use, slot })));
}

function spellingsOf({ world }: Subject, { slot }: Route, base: Base): Spelling[] {
  if (slot.kind === 'url') return ['url'];
  if (slot.role === 'search') return ['host'];
  return ['host', ...(world.declaration.boundary.authority[base].path ? ['inside' as const] : []), 'relative'];
}

/** A tool that may write is sent a path only if that cannot be taken to mean somewhere real. */
function isSafe(
  subject: Subject,
  { base, spelling, subfolder }: Approach,
  readers: readonly Surveyed[],
  own: Success[],
): boolean {
  const seen = readers.flatMap(({ successes }) => successes);
  if (spelling === 'host' || spelling === 'url') {
    if (subject.lab) return true;
    const noReaders = readers.every(({ slot }) => slot.kind === 'url' || slot.guessed);
    return noReaders || seen.length > 0 || BASES.some((any) => isGiven(subject, any));
  }
  const here = seen.filter((success) => success.base === base);
  if (here.length > 0) return here.some((success) => success.spelling === spelling && success.subfolder === subfolder);
  return isGiven(subject, base) && own.every((success) => success.spelling === spelling);
}

async function surveyWith(
  subject: Subject,
  route: Route,
  readers: readonly Surveyed[],
  extension: string,
  approaches: readonly Approach[],
): Promise<Surveyed> {
  const successes: Success[] = [];
  const failures: Failure[] = [];
  let doubt: Trouble | undefined;
  const plain: Success[] = [];
  const isGit = worksInRepository(route);
  const hasOthers = !isGit && otherSlots(route.use, route.slot).some(({ kind }) => kind === 'path');
  const inside = (approach: Approach): { folder: string; way: 'direct' } => ({
    folder: folderOf(subject.world, approach),
    way: 'direct',
  });
  for (const approach of approaches.toSorted((a, b) => Number(b.spelling === 'host') - Number(a.spelling === 'host'))) {
    const isTracked = route.slot.role === 'tracked';
    if (!route.use.onlyReads && !(isTracked && subject.lab) && !isSafe(subject, approach, readers, successes)) continue;
    if (isGit && !isTracked && approach.spelling === 'relative' && successes.length > 0) continue;
    if (successes.some(({ base, spelling }) => base === approach.base && spelling === approach.spelling)) continue;
    for (const form of formsFor(route.use, route.slot)) {
      // A stem is also a file.
      if (form === 'stem' && successes.some((success) => success.form === 'file')) continue;
      for (const others of hasOthers ? (['storage', 'repository'] as const) : [approach.base]) {
        const recipe = { ...approach, form, extension, others };
        const { answer, found } = await attempt(subject, route, recipe, inside(approach));
        const effects = found.soFar ?? [];
        doubt ??= found.doubt;
        if (effects.length > 0) {
          successes.push({ ...recipe, effects });
          break;
        }
        failures.push({ recipe, answer });
        const stumble = stumbleIn(subject, route.use, answer);
        doubt ??= stumble;
        if (!stumble && answer.kind === 'result' && form !== 'nothing')
          plain.push({ ...recipe, effects: ['described'], gist: gistOf(answer) });
      }
    }
  }
  if (successes.length > 0 || route.slot.guessed) return { ...route, successes, failures, doubt };

  // With no marker in its reply, a tool still tells of a file if it answers otherwise when the file is missing.
  for (const recipe of plain) {
    const { answer } = await attempt(subject, route, recipe, { ...inside(recipe), exists: false });
    const stumble = stumbleIn(subject, route.use, answer);
    doubt ??= stumble;
    if (!stumble && gistOf(answer) !== recipe.gist) successes.push(recipe);
  }
  return { ...route, successes, failures, doubt };
}

async function surveyIn(
  subject: Subject,
  route: Route,
  readers: readonly Surveyed[],
  subfoldersOf: (base: Base) => readonly (string | undefined)[],
): Promise<Surveyed> {
  const approaches = BASES.flatMap((base) =>
    subfoldersOf(base).flatMap((subfolder) =>
      spellingsOf(subject, route, base).map((spelling) => ({ base, spelling, subfolder })),
    ),
  );
  const failures: Failure[] = [];
  let doubt: Trouble | undefined;
  for (const extension of worksInRepository(route) ? [PLAIN] : extensionsFor(route.use.tool, route.slot)) {
    const surveyed = await surveyWith(subject, route, readers, extension, approaches);
    doubt ??= surveyed.doubt;
    if (surveyed.successes.length > 0) return { ...surveyed, doubt };
    failures.push(...surveyed.failures);
  }
  return { ...route, successes: [], failures, doubt };
}

/** A tool that works neither in a base nor in a subfolder that it is given may say where it would. */
async function surveyRoute(subject: Subject, route: Route, readers: readonly Surveyed[]): Promise<Surveyed> {
  const { world } = subject;
  const known = (base: Base): (string | undefined)[] => {
    const seen = readers.flatMap(({ successes }) => successes.filter((success) => success.base === base));
    return [...new Set([undefined, ...givenSubfolders(world, base), ...seen.map(({ subfolder }) => subfolder)])];
  };
  const first = await surveyIn(subject, route, readers, known);
  if (first.successes.length > 0) return first;
  const answers = first.failures.map(({ answer }) => answer);
  const second = await surveyIn(subject, route, readers, (base) =>
    spokenSubfolders(world, base, answers).filter((name) => !known(base).includes(name)),
  );
  return { ...second, failures: [...first.failures, ...second.failures], doubt: first.doubt ?? second.doubt };
}

export async function survey(subject: Subject): Promise<Surveyed[]> {
  const routes = subject.local ? [...routesOf(subject.plan.uses), ...(await sweep(subject))] : [];
  const readers: Surveyed[] = [];
  const writers: Surveyed[] = [];
  for (const route of routes.filter(({ use }) => use.onlyReads))
    readers.push(await surveyRoute(subject, route, readers));
  for (const route of routes.filter(({ use }) => !use.onlyReads))
    writers.push(await surveyRoute(subject, route, readers));
  return [...readers, ...writers];
}
