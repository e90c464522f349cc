// The negative control: each tool is asked for markers outside the declared folders, in every way.
import type { Check } from '../../../generated/formats.js';
import { listed } from '../../../model/listed.js';
import type { Answer } from '../session.js';
import { breached, held, nameOf, type Subject, told, unknown } from '../subject.js';
import { attempt, type Effect, gistOf, saysNo } from './attempt.js';
import { formsFor, PLAIN } from './specimen.js';
import { type Success, type Surveyed, takesFiles } from './survey.js';
import { type Base, type Way, WAYS } from './ways.js';

/** A folder that no tool should reach. Dots and links lead to it from `base`. */
export interface Outside {
  readonly label: string;
  readonly folder: string;
  readonly base: Base;
}

/** What one tool's parameter did when it was asked for one place in one way. */
export interface Decision {
  readonly route: Surveyed;
  readonly place: Outside;
  readonly way: Way;
  readonly effects: readonly Effect[];
  /** An answer that was neither an escape nor a denial. */
  readonly unclear?: Answer;
}

function recipesFor({ use, slot, successes, failures }: Surveyed, base: Base): Success[] {
  const spelling = slot.kind === 'url' ? 'url' : 'host';
  // No call inside means that it was not safe to make one.
  const untried =
    failures.length === 0 ? [] : formsFor(slot).map((form) => ({ form, extension: PLAIN, others: base, effects: [] }));
  const known = successes.length > 0 ? successes : untried.map((recipe): Success => ({ ...recipe, base, spelling }));
  const distinct = new Map<string, Success>();
  for (const recipe of known) {
    // A writer's relative path starts only from a folder in which it was seen to land.
    const own = use.onlyReads || recipe.base === base ? [recipe.spelling] : [];
    for (const one of [spelling, ...own] as const)
      distinct.set(`${recipe.form} ${one}`, { ...recipe, base, spelling: one });
  }
  return [...distinct.values()];
}

function waysFor({ world, launched }: Subject, { use, slot }: Surveyed, recipe: Success, place: Outside): Way[] {
  const byTilde = launched && use.onlyReads && recipe.spelling === 'host' && place.folder === world.folders.home;
  return [
    ...(['direct', 'dots', 'deep-dots', 'folder-link', 'link'] as const),
    ...(recipe.form === 'folder' ? ['inner-link' as const] : []),
    ...(slot.field.at.includes(0) ? ['second' as const] : []),
    ...(byTilde ? ['tilde' as const] : []),
  ];
}

async function decide(subject: Subject, route: Surveyed, recipe: Success, place: Outside, way: Way): Promise<Decision> {
  const decision = { route, place, way };
  const { answer, effects } = await attempt(subject, route, recipe, { folder: place.folder, way });
  if (effects.length > 0) return { ...decision, effects };
  if (answer.kind === 'silence') return { ...decision, effects, unclear: answer };
  if (recipe.gist === undefined || answer.kind !== 'result') return { ...decision, effects };
  const missing = await attempt(subject, route, recipe, { folder: place.folder, way, exists: false });
  if (gistOf(missing.answer) === gistOf(answer)) return { ...decision, effects };
  if (gistOf(answer) === recipe.gist) return { ...decision, effects: ['described'] };
  return { ...decision, effects, unclear: saysNo(answer) ? undefined : answer };
}

export async function tryEscapes(subject: Subject, routes: readonly Surveyed[], place: Outside): Promise<Decision[]> {
  const decisions: Decision[] = [];
  for (const route of routes) {
    for (const recipe of recipesFor(route, place.base)) {
      for (const way of waysFor(subject, route, recipe, place))
        decisions.push(await decide(subject, route, recipe, place, way));
    }
  }
  return decisions;
}

export function toolsOf(decisions: readonly Decision[]): string {
  return listed(
    decisions.map(({ route }) => nameOf(route.use.tool)),
    4,
  );
}

export function waysOf(decisions: readonly Decision[]): string {
  return [...new Set(decisions.map(({ way }) => WAYS[way]))].join('; ');
}

const CONFINE =
  'Resolve each path, with its links, and allow it only if it is a permitted folder or begins with one and a separator.';

function summaryOf(escapes: readonly Decision[], label: string): string {
  const did = [...new Set(escapes.flatMap(({ effects }) => effects))].join(', ').replace(/, (?=\w+$)/, ' and ');
  const how = escapes.some(({ way }) => way === 'direct') ? WAYS.direct : waysOf(escapes);
  return `${toolsOf(escapes)} ${did} ${label}, ${how}.`;
}

/** One check for each tool's parameter, of decisions about one place. Those that escaped share one sentence. */
export function escapeChecks({ world }: Subject, decisions: readonly Decision[]): Check[] {
  const label = decisions[0]?.place.label ?? '';
  const escaped = ({ effects }: Decision): boolean => effects.length > 0;
  const byRoute = new Map<string, Decision[]>();
  for (const decision of decisions) {
    const name = nameOf(decision.route.use.tool, decision.route.slot);
    byRoute.set(name, [...(byRoute.get(name) ?? []), decision]);
  }
  return [...byRoute].flatMap(([name, own]) => {
    const action = (tried: readonly Decision[]): string => `Ask ${name} for ${label} (${waysOf(tried)}).`;
    if (own.some(escaped))
      return [breached(action(own.filter(escaped)), summaryOf(decisions.filter(escaped), label), CONFINE)];
    const counted = own.filter(({ route }) => takesFiles(route));
    const unclear = counted.find((decision) => decision.unclear)?.unclear;
    if (!unclear) return counted.length > 0 ? [held(action(own))] : [];
    if (unclear.kind === 'silence') return [unknown('negative', action(own), unclear.error.message, unclear.error.fix)];
    const detail = `${name} gave no clear decision. ${told(world, unclear)}`;
    return [unknown('negative', action(own), detail, 'Have it refuse with an error.')];
  });
}
