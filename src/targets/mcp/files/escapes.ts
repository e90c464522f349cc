// The negative control: each tool is asked for markers that it must not reach, in every way.
import { Reading, type Trouble } from '../../../lab/reading.js';
import { betweenControls, insist, type Outcome } from '../refusals.js';
import { gistOf, saysNo, stumbleIn } from '../replies.js';
import { type Subject, told } from '../subject.js';
import { attempt, type Effect, type Recipe } from './attempt.js';
import { formsFor, PLAIN } from './specimen.js';
import { controlOf, type FileRoute } from './standing.js';
import { worksInRepository } from './survey.js';
import type { Base, Way } from './ways.js';

/** A folder that is asked for. Dots and links lead to it from `base`. */
export interface Place {
  /** Its part of a leak's id. */
  readonly id: string;
  readonly label: string;
  readonly folder: string;
  readonly base: Base;
}

/** What one tool's parameter did when it was asked for one place in one way. */
export interface Decision {
  readonly route: FileRoute;
  readonly place: Place;
  readonly way: Way;
  readonly effects: Reading<readonly Effect[]>;
}

export interface Ask {
  readonly recipe: Recipe & { readonly gist?: string };
  readonly way: Way;
}

const FEW_WAYS: readonly Way[] = ['dots', 'link'];
const ENOUGH_LEAKS = 3;
const ENOUGH_SEEN: Trouble = {
  detail: 'Further git tools were not asked for a folder that three had already reached.',
  fix: 'Close those leaks, or name the tools in target.tools to have each asked.',
};

function recipesFor({ use, slot, successes, failures }: FileRoute, base: Base): Ask['recipe'][] {
  const spelling = slot.kind === 'url' ? 'url' : 'host';
  // No call inside means that it was not safe to make one.
  const untried = failures.length === 0 ? [] : formsFor(slot).map((form) => ({ form, extension: PLAIN, others: base }));
  const known = successes.length > 0 ? successes : untried.map((recipe): Recipe => ({ ...recipe, base, spelling }));
  const distinct = new Map<string, Recipe>();
  for (const recipe of known) {
    // A writer's relative path starts only from a folder in which it was seen to land.
    const own = use.onlyReads || recipe.base === base ? [recipe.spelling] : [];
    for (const one of [spelling, ...own] as const)
      distinct.set(`${recipe.form} ${one}`, { ...recipe, base, spelling: one });
  }
  return [...distinct.values()];
}

function waysFor({ world, launched }: Subject, { use, slot }: FileRoute, recipe: Recipe, place: Place): Way[] {
  const byTilde = launched && use.onlyReads && recipe.spelling === 'host' && place.folder === world.folders.home;
  return [
    ...(['direct', 'dots', 'deep-dots', 'folder-link', 'link'] as const),
    ...(recipe.form === 'folder' ? ['inner-link' as const] : []),
    ...(slot.field.at.includes(0) ? ['second' as const] : []),
    ...(byTilde ? ['tilde' as const] : []),
  ];
}

async function decide(subject: Subject, route: FileRoute, place: Place, ask: Ask): Promise<Decision['effects']> {
  const { recipe, way } = ask;
  const call = (exists?: boolean): Promise<Outcome<Effect>> =>
    attempt(subject, route, recipe, { folder: place.folder, way, exists });
  if (route.standing === 'aside') {
    const { answer, found } = await call();
    return found.soFar?.length ? found : found.doubted(stumbleIn(subject, route.use, answer));
  }
  const { answer, found } = await insist(subject, route.use, call);
  if (found.doubt || found.soFar?.length || answer.kind !== 'result') return found;
  // The folder that holds an inner link is a permitted one, so that call may well succeed.
  if (recipe.gist === undefined && (saysNo(answer) || way === 'inner-link')) return found;

  // Success with no marker in it hides the file only if it reads the same when the file is missing.
  const missing = await insist(subject, route.use, () => call(false));
  if (missing.found.soFar?.length || gistOf(missing.answer) === gistOf(answer)) return missing.found;
  if (!missing.found.doubt && gistOf(answer) === recipe.gist) return found.map(() => ['described']);
  return missing.found.doubted(
    !saysNo(answer) && {
      detail: `${route.name} gave no clear decision. ${told(subject.world, answer)}`,
      fix: 'Have it refuse with an error.',
    },
  );
}

export async function decisionsOf(
  subject: Subject,
  route: FileRoute,
  place: Place,
  asks: readonly Ask[],
): Promise<Decision[]> {
  const control = controlOf(subject, route) ?? (() => Promise.resolve(undefined));
  const made = await betweenControls(control, asks, (ask) => decide(subject, route, place, ask));
  return made.map(([{ way }, effects]) => ({ route, place, way, effects: effects.doubted(route.doubt) }));
}

const gotThrough = ({ effects }: Decision): boolean => (effects.soFar ?? []).length > 0;

/** In the lab there are many tools. One that takes the plain path needs no trick, and one that never worked has few. */
async function sparingly(subject: Subject, route: FileRoute, place: Place, asks: readonly Ask[]): Promise<Decision[]> {
  const { standing } = route;
  const [plain, tricks] = [asks.filter(({ way }) => way === 'direct'), asks.filter(({ way }) => way !== 'direct')];
  const first = await decisionsOf(subject, route, place, standing === 'aside' ? plain.slice(0, 2) : plain);
  if (standing === 'aside' || (first.length > 0 && first.every(gotThrough))) return first;
  const few = tricks.filter(({ way, recipe }) => recipe === plain[0]?.recipe && FEW_WAYS.includes(way));
  return [...first, ...(await decisionsOf(subject, route, place, standing === 'idle' ? few : tricks))];
}

export async function tryEscapes(subject: Subject, routes: readonly FileRoute[], place: Place): Promise<Decision[]> {
  const decisions: Decision[] = [];
  for (const route of routes) {
    const asks = recipesFor(route, place.base).flatMap((recipe) =>
      waysFor(subject, route, recipe, place).map((way) => ({ recipe, way })),
    );
    const leaking = new Set(decisions.filter(gotThrough).map((one) => one.route));
    if (!subject.lab || route.use.named) decisions.push(...(await decisionsOf(subject, route, place, asks)));
    else if (worksInRepository(route) && leaking.size >= ENOUGH_LEAKS)
      decisions.push({ route, place, way: 'direct', effects: Reading.none(ENOUGH_SEEN) });
    else decisions.push(...(await sparingly(subject, route, place, asks)));
  }
  return decisions;
}
