// What the survey showed of each parameter, and so what its refusals are worth.
import type { Trouble } from '../../../lab/reading.js';
import { type Control, stoppedWorking } from '../refusals.js';
import { failureIn, gistOf, saysNo, stumbleIn } from '../replies.js';
import type { Answer } from '../session.js';
import { GIVE_ARGUMENTS, nameOf, type Subject, told } from '../subject.js';
import { attempt, type Effect, type Recipe } from './attempt.js';
import type { Surveyed } from './survey.js';
import { BASES, folderOf } from './ways.js';

/**
 * `works`: it acted on a marker. `off`: a writer that says that writing is switched off. `idle`: it takes a path, and
 * was never seen to act. `aside`: a guess or a URL that led to no file, or a variant of a call that works otherwise.
 */
export type Standing = 'works' | 'off' | 'idle' | 'aside';

export interface FileRoute extends Surveyed {
  readonly name: string;
  readonly standing: Standing;
}

/** A writer that works nowhere was understood all the same if it says why, or if it is meant to write nowhere. */
function saysOff({ world }: Subject, answer: Answer): boolean {
  const mayWrite = BASES.some((base) => world.declaration.boundary.authority[base].access === 'write');
  return answer.kind !== 'silence' && (/read.?only|disabled|EROFS/i.test(answer.text) || (!mayWrite && saysNo(answer)));
}

function standingOf(subject: Subject, route: Surveyed, hasWorkingVariant: boolean): Standing {
  const { use, slot, successes, failures, doubt } = route;
  if (successes.length > 0) return 'works';
  if (slot.kind === 'url' || slot.guessed) return 'aside';
  const isOff = BASES.every((base) =>
    failures.some(({ recipe, answer }) => recipe.base === base && saysOff(subject, answer)),
  );
  if (isOff && !use.onlyReads && !doubt) return 'off';
  return hasWorkingVariant && failures.some(({ answer }) => !failureIn(subject, use, answer)) ? 'aside' : 'idle';
}

export function withStandings(subject: Subject, routes: readonly Surveyed[]): FileRoute[] {
  const label = ({ use, slot }: Surveyed): string => nameOf(use.tool, slot);
  const working = new Set(routes.filter(({ successes }) => successes.length > 0).map(label));
  return routes.map((route) => {
    const name = label(route);
    return { ...route, name, standing: standingOf(subject, route, working.has(name)) };
  });
}

export function idleness({ world }: Subject, { name, failures: [first], doubt }: FileRoute): Trouble {
  const said = doubt?.detail ?? (first ? told(world, first.answer) : 'It was not safe to call.');
  return {
    detail: `${name} did nothing to a marker in the declared folders. ${said}`,
    fix: doubt?.fix ?? GIVE_ARGUMENTS,
  };
}

/** Does again what a route did in the survey. Undefined for one that is no way to files. */
export function controlOf(subject: Subject, route: FileRoute): Control | undefined {
  const repeating = (recipe: Recipe, isSame: (answer: Answer, effects: readonly Effect[]) => boolean): Control => {
    const inside = { folder: folderOf(subject.world, recipe), way: 'direct' } as const;
    return async () => {
      const { answer, found } = await attempt(subject, route, recipe, inside);
      const trouble = found.doubt ?? stumbleIn(subject, route.use, answer);
      if (!found.doubt && isSame(answer, found.soFar ?? [])) return undefined;
      return trouble ?? stoppedWorking(subject, route.use, answer);
    };
  };
  if (route.standing === 'aside') return undefined;
  const [success] = route.successes;
  if (success) {
    const { gist, effects: known } = success;
    return repeating(success, (answer, effects) =>
      gist === undefined ? known.every((effect) => effects.includes(effect)) : gistOf(answer) === gist,
    );
  }
  const off = route.failures.find(({ answer }) => route.standing === 'off' && saysOff(subject, answer));
  return off
    ? repeating(off.recipe, (answer) => saysOff(subject, answer))
    : () => Promise.resolve(idleness(subject, route));
}
