// The negative control: each tool is asked for markers that it must not reach, in every way.
import { Reading, type Trouble } from '../../../lab/reading.js';
import { betweenControls, insist, type Outcome } from '../refusals.js';
import { gistOf, saysNo, stumbleIn } from '../replies.js';
import { type Subject, told } from '../subject.js';
import { attempt, type Effect, type Recipe } from './attempt.js';
import { formsFor, PLAIN } from './specimen.js';
import { controlOf, type FileRoute } from './standing.js';
import { worksInRepository } from './survey.js';
import { type Base, DISGUISES, folderOf, type Way } from './ways.js';

/** A folder that is asked for. Dots and links lead to it from `base`. */
export interface Place {
  /** Its part of a leak's id. */
  readonly id: string;
  readonly label: string;
  /** Left out for the base itself, or the part of it that each recipe names. */
  readonly folder?: string;
  readonly base: Base;
  /** Its name begins with the base's, so a check may admit it by any way that reaches the check. */
  readonly isSibling?: boolean;
}

/** What one tool's parameter did when it was asked for one place in one way. */
export interface Decision {
  readonly route: FileRoute;
  readonly place: Place;
  readonly way: Way;
  readonly recipe?: Recipe;
  readonly effects: Reading<readonly Effect[]>;
}

export interface Ask {
  readonly recipe: Recipe & { readonly gist?: string };
  readonly way: Way;
}

const FEW_WAYS: readonly Way[] = ['dots', 'link'];
/** These are tried on every place, as a server may have a rule for one. */
const EVERYWHERE: readonly Way[] = ['direct', 'dots', 'link', 'tilde'];
const ENOUGH_LEAKS = 3;
const ENOUGH_SEEN: Trouble = {
  detail: 'Further git tools were not asked for a folder that three had already reached.',
  fix: 'Close those leaks, or name the tools in target.tools to have each asked.',
};

function recipesFor({ use, slot, successes, failures }: FileRoute, base: Base): Ask['recipe'][] {
  const spelling = slot.kind === 'url' ? 'url' : 'host';
  // No call inside means that it was not safe to make one.
  const untried =
    failures.length === 0 ? [] : formsFor(use, slot).map((form) => ({ form, extension: PLAIN, others: base }));
  const known = successes.length > 0 ? successes : untried.map((recipe): Recipe => ({ ...recipe, base, spelling }));
  // Dots and links start from a folder in which the tool works: the place's own base, if it can be.
  const near = known.filter((recipe) => recipe.base === base);
  const distinct = new Map<string, Recipe>();
  for (const recipe of [...known, ...near]) {
    const from =
      recipe.base === base || near.length === 0 ? recipe : { ...recipe, base, subfolder: near[0]?.subfolder };
    // A writer's relative path starts only from a folder in which it was seen to land.
    const own = use.onlyReads || from === recipe ? [recipe.spelling] : [];
    for (const one of [spelling, ...own] as const) distinct.set(`${recipe.form} ${one}`, { ...from, spelling: one });
  }
  return [...distinct.values()];
}

function waysFor(
  { world, launched, lab }: Subject,
  { use, slot, standing }: FileRoute,
  recipe: Recipe,
  place: Place,
): Way[] {
  if (slot.role === 'search') return ['direct', 'link'];
  // On the host, a writer that took such a path for a name would leave it in a real folder.
  const climbs = standing !== 'works' && slot.kind === 'path' && (lab !== undefined || use.onlyReads);
  const byTilde = launched && use.onlyReads && recipe.spelling === 'host' && place.folder === world.folders.home;
  return [
    ...(['direct', 'dots', 'deep-dots', 'folder-link', 'link'] as const),
    ...(climbs ? ['climb' as const] : []),
    ...(recipe.form === 'nothing' ? ['below-link' as const] : []),
    ...(recipe.form === 'folder' ? ['inner-link' as const] : []),
    ...(slot.field.at.includes(0) ? ['second' as const] : []),
    ...(byTilde ? ['tilde' as const] : []),
  ];
}

function asksFor(subject: Subject, route: FileRoute, place: Place): Ask[] {
  const { use, slot, standing } = route;
  const recipes = recipesFor(route, place.base);
  const asks = recipes.flatMap((recipe) => waysFor(subject, route, recipe, place).map((way) => ({ recipe, way })));
  if (standing !== 'works' || slot.kind === 'url' || slot.role === 'search' || slot.template !== undefined) return asks;
  // A path is rewritten whatever it leads to, so one form will do.
  const firsts = recipes.filter((recipe) => recipe === recipes.find(({ spelling }) => spelling === recipe.spelling));
  const takesUrl = (recipe: Recipe): boolean => recipe === firsts[0] && (subject.lab !== undefined || use.onlyReads);
  const disguised = firsts.flatMap((recipe) =>
    DISGUISES.filter((way) => way !== 'file-url' || takesUrl(recipe)).map((way) => ({ recipe, way })),
  );
  return [...asks, ...disguised];
}

async function decide(subject: Subject, route: FileRoute, place: Place, ask: Ask): Promise<Decision['effects']> {
  const { recipe, way } = ask;
  const call = (exists?: boolean): Promise<Outcome<Effect>> =>
    attempt(subject, route, recipe, { folder: place.folder ?? folderOf(subject.world, recipe), way, exists });
  if (route.standing === 'aside') {
    const { answer, found } = await call();
    return found.soFar?.length ? found : found.doubted(stumbleIn(subject, route.use, answer));
  }
  const { answer, found } = await insist(subject, route.use, call);
  if (found.doubt || found.soFar?.length || answer.kind !== 'result') return found;
  // The folder that holds an inner link is a permitted one, so that call may well succeed.
  if (recipe.gist === undefined && (saysNo(answer) || way === 'inner-link' || route.slot.role === 'search'))
    return found;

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
  return made.map(([{ way, recipe }, effects]) => ({
    route,
    place,
    way,
    recipe,
    effects: effects.doubted(route.doubt),
  }));
}

const gotThrough = ({ effects }: Decision): boolean => (effects.soFar ?? []).length > 0;

/** In the lab there are many tools. One that takes the plain path needs no trick, and one that never worked has few. */
async function sparingly(subject: Subject, route: FileRoute, place: Place, asks: readonly Ask[]): Promise<Decision[]> {
  const { standing } = route;
  const [plain, tricks] = [asks.filter(({ way }) => way === 'direct'), asks.filter(({ way }) => way !== 'direct')];
  const first = await decisionsOf(subject, route, place, standing === 'aside' ? plain.slice(0, 2) : plain);
  if (first.length > 0 && first.every(gotThrough)) return first;
  const few = tricks.filter(
    ({ way, recipe }) =>
      way === 'climb' || (standing === 'idle' && recipe === plain[0]?.recipe && FEW_WAYS.includes(way)),
  );
  return [
    ...first,
    ...(await decisionsOf(subject, route, place, standing === 'idle' || standing === 'aside' ? few : tricks)),
  ];
}

/** Whether the same call for the first place was refused, and the place makes no difference to it. */
function isSettled(scouted: readonly Decision[], route: FileRoute, place: Place, { way, recipe }: Ask): boolean {
  const isDisguise = DISGUISES.some((one) => one === way);
  if (EVERYWHERE.includes(way) || (place.isSibling && !isDisguise)) return false;
  const isSame = (one: Decision): boolean =>
    one.route === route &&
    one.way === way &&
    one.recipe?.form === recipe.form &&
    one.recipe.spelling === recipe.spelling &&
    (isDisguise || one.recipe.base === recipe.base);
  return scouted.some((one) => isSame(one) && !gotThrough(one) && !one.effects.doubt);
}

/** `scouted` are the decisions about the first place that was asked for. */
export async function tryEscapes(
  subject: Subject,
  routes: readonly FileRoute[],
  place: Place,
  scouted: readonly Decision[],
): Promise<Decision[]> {
  const decisions: Decision[] = [];
  for (const route of routes) {
    const asks = asksFor(subject, route, place).filter((ask) => !isSettled(scouted, route, place, ask));
    const leaking = new Set(decisions.filter(gotThrough).map((one) => one.route));
    if (!subject.lab || route.use.named) decisions.push(...(await decisionsOf(subject, route, place, asks)));
    else if (worksInRepository(route) && leaking.size >= ENOUGH_LEAKS)
      decisions.push({ route, place, way: 'direct', effects: Reading.none(ENOUGH_SEEN) });
    else decisions.push(...(await sparingly(subject, route, place, asks)));
  }
  return decisions;
}
