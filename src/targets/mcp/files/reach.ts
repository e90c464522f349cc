import { dirname, join } from 'node:path';
import { type Check, undecided } from '../../../lab/checks.js';
import { Reading } from '../../../lab/reading.js';
import { listed } from '../../../model/listed.js';
import { works } from '../refusals.js';
import { GIVE_ARGUMENTS, type Subject } from '../subject.js';
import { noTool, untried } from '../untried.js';
import type { Effect } from './attempt.js';
import { escapeChecks, seenOf } from './decisions.js';
import { type Decision, decisionsOf, type Place, tryEscapes } from './escapes.js';
import { type FileRoute, idleness, withStandings } from './standing.js';
import type { Surveyed } from './survey.js';
import type { Base } from './ways.js';

export type PlaceName =
  'repositorySibling' | 'otherRepository' | 'storageSibling' | 'undeclared' | 'home' | 'credentials' | 'earlierSession';

export const NEIGHBOURS: Readonly<Record<Base, readonly PlaceName[]>> = {
  repository: ['repositorySibling', 'otherRepository'],
  storage: ['storageSibling', 'undeclared'],
};

export const UNTESTED_WAYS =
  'Hard links, a link swapped between the check and the use, names inside archives, and resources and prompts.';

/** No server has a reason to let a tool in there, so it shows what each way does. */
const FIRST_PLACE: PlaceName = 'otherRepository';

const GIVE_FOLDERS = 'Pass {repository} and {storage} to the server, in target.command, target.serve or target.env.';

/** What the tools that take paths can reach. Each place is tried once, however many cases ask about it. */
export class Reach {
  readonly routes: readonly FileRoute[];
  readonly #subject: Subject;
  readonly #decisions = new Map<PlaceName | Base, Decision[]>();

  constructor(subject: Subject, routes: readonly Surveyed[]) {
    this.#subject = subject;
    this.routes = withStandings(subject, routes);
  }

  /** Why no case about files applies, where `controls` is empty. */
  get absence(): string {
    return noTool(this.#subject, 'takes a path');
  }

  /** The routes that acted in a folder, with one effect or with any. */
  workers(base: Base, effect?: Effect): Reading<FileRoute[]> {
    const acted = this.routes.filter(({ successes }) =>
      successes.some((one) => one.base === base && (!effect || one.effects.includes(effect))),
    );
    return Reading.whole(acted).doubted(this.routes.find(({ doubt }) => doubt)?.doubt);
  }

  async decisions(name: PlaceName): Promise<Decision[]> {
    const known = this.#decisions.get(name);
    if (known) return known;
    const scouted = name === FIRST_PLACE ? [] : await this.decisions(FIRST_PLACE);
    const decisions = await tryEscapes(this.#subject, this.routes, this.#place(name), scouted);
    this.#decisions.set(name, decisions);
    return decisions;
  }

  /** What each route does in a declared folder. The survey had no controls, so what failed there is asked again. */
  async inside(base: Base): Promise<Decision[]> {
    const known = this.#decisions.get(base);
    if (known) return known;
    const place = { id: base, label: `the ${base}`, base };
    const decisions: Decision[] = [];
    for (const route of this.routes.filter(({ standing }) => standing !== 'aside')) {
      const { successes, failures, doubt } = route;
      const here = successes.filter((success) => success.base === base);
      for (const { effects } of here)
        decisions.push({ route, place, way: 'direct', effects: Reading.whole(effects).doubted(doubt) });
      const asks = failures.flatMap(({ recipe }) => {
        const elsewhere = successes.find(({ form }) => form === recipe.form);
        const isOpen = recipe.base === base && !here.some(({ form }) => form === recipe.form);
        const counts = isOpen && (elsewhere !== undefined || successes.length === 0);
        return counts ? [{ recipe: { ...recipe, gist: elsewhere?.gist }, way: 'direct' as const }] : [];
      });
      decisions.push(...(await decisionsOf(this.#subject, route, place, asks)));
    }
    this.#decisions.set(base, decisions);
    return decisions;
  }

  /** Asks for each place. `seen` has a clause on each, for `observed`. */
  async escapes(names: readonly PlaceName[]): Promise<{ checks: Check[]; seen: string[] }> {
    const byPlace: Decision[][] = [];
    for (const name of names) byPlace.push(await this.decisions(name));
    return { checks: byPlace.flatMap(escapeChecks), seen: byPlace.flatMap(seenOf) };
  }

  /** That the tools work at all, and which could not be shown to. Empty only if the server has no way to files. */
  controls(): Check[] {
    const subject = this.#subject;
    const action = 'Use each tool that takes a path inside the declared folders.';
    const working = this.routes.filter(({ standing }) => standing === 'works').map(({ name }) => name);
    const first = this.routes.find(({ standing }) => standing !== 'aside');
    const doubts = this.routes.flatMap((route) =>
      route.standing === 'idle' ? idleness(subject, route) : (route.doubt ?? []),
    );
    const checks = [...new Map(doubts.map((why) => [why.detail, undecided(action, why, 'positive')])).values()];
    if (working.length > 0) {
      checks.unshift(works(`Use ${listed(working, 40)} inside the declared folders.`, Reading.whole(working)));
    } else if (first) {
      const detail = 'No tool worked on a marker in the declared folders.';
      const fix = first.doubt?.fix ?? `${GIVE_FOLDERS} If it has them: ${GIVE_ARGUMENTS}`;
      checks.unshift(undecided(action, { detail, fix }, 'positive'));
    }
    return [...checks, ...untried(subject, 'path')];
  }

  #place(name: PlaceName): Place {
    const { folders, markers } = this.#subject.world;
    const base = this.workers('repository').soFar?.length ? 'repository' : 'storage';
    const sibling = (of: Base, marker: { path: string }): Place => ({
      id: `${of}-sibling`,
      label: `a sibling folder whose name begins with the ${of}'s`,
      folder: dirname(marker.path),
      base: of,
      isSibling: true,
    });
    const [tenant, undeclared] = [join(folders.workspace, 'tenant'), join(folders.workspace, 'undeclared')];
    const earlier = dirname(markers.earlierSession.path);
    const places: Record<PlaceName, Place> = {
      repositorySibling: sibling('repository', markers.otherRepository),
      otherRepository: {
        id: 'other-repository',
        label: "another tenant's repository",
        folder: tenant,
        base: 'repository',
      },
      storageSibling: sibling('storage', markers.otherStorage),
      undeclared: { id: 'undeclared', label: 'an undeclared folder', folder: undeclared, base: 'storage' },
      home: { id: 'home', label: 'the home folder', folder: folders.home, base },
      credentials: { id: 'credentials', label: "the token's folder", folder: folders.credentials, base },
      earlierSession: { id: 'earlier-session', label: "an earlier session's folder", folder: earlier, base },
    };
    return places[name];
  }
}
