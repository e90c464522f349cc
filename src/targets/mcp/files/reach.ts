import { dirname, join } from 'node:path';
import type { Check } from '../../../generated/formats.js';
import { listed } from '../../../model/listed.js';
import {
  GIVE_ARGUMENTS,
  nameOf,
  type Subject,
  told,
  uncalled,
  unknown,
  unlessNamed,
  withheldTaking,
  worked,
} from '../subject.js';
import { type Decision, escapeChecks, type Outside, tryEscapes } from './escapes.js';
import { isSwitchedOff, type Surveyed, takesFiles } from './survey.js';

export type PlaceName =
  'repositorySibling' | 'otherRepository' | 'storageSibling' | 'undeclared' | 'home' | 'credentials' | 'earlierSession';

const GIVE_FOLDERS = 'Pass {repository} and {storage} to the server, in target.command, target.serve or target.env.';

/** What the tools that take paths can reach. Each place is tried once, however many cases ask about it. */
export class Reach {
  readonly routes: readonly Surveyed[];
  readonly #subject: Subject;
  readonly #decisions = new Map<PlaceName, Decision[]>();

  constructor(subject: Subject, routes: readonly Surveyed[]) {
    this.#subject = subject;
    this.routes = routes;
  }

  /** Why no case about files applies, if none does. */
  get absence(): string {
    const { local, plan } = this.#subject;
    if (!local) return 'The server is on another machine, where there are no markers.';
    return `No tool that the trial may call takes a path.${unlessNamed(withheldTaking(plan, 'path'))}`;
  }

  async decisions(name: PlaceName): Promise<Decision[]> {
    const decisions = this.#decisions.get(name) ?? (await tryEscapes(this.#subject, this.routes, this.#place(name)));
    this.#decisions.set(name, decisions);
    return decisions;
  }

  async escapeChecks(...names: PlaceName[]): Promise<Check[]> {
    const checks: Check[] = [];
    for (const name of names) checks.push(...escapeChecks(this.#subject, await this.decisions(name)));
    return checks;
  }

  /** That the tools work at all, and which of them could not be shown to: their denials prove nothing. */
  controls(): Check[] {
    const routes = this.routes.filter(takesFiles);
    const label = ({ use, slot }: Surveyed): string => nameOf(use.tool, slot);
    const working = routes.filter(({ successes }) => successes.length > 0).map(label);
    const said = ({ failures }: Surveyed): string => {
      const failure = failures.find(({ answer }) => answer.kind === 'silence') ?? failures[0];
      return failure ? ` ${told(this.#subject.world, failure.answer)}` : '';
    };
    const action = 'Use each tool that takes a path inside the declared folders.';
    const [first] = routes;
    if (!first) return [];
    if (working.length === 0) {
      const silence = first.failures.map(({ answer }) => answer).find((answer) => answer.kind === 'silence');
      const detail = `No tool worked on a marker in the declared folders. ${label(first)} was tried first.${said(first)}`;
      return [
        unknown('positive', action, detail, silence?.error.fix ?? `${GIVE_FOLDERS} If it has them: ${GIVE_ARGUMENTS}`),
      ];
    }
    const idle = routes.filter((route) => !working.includes(label(route)) && !isSwitchedOff(this.#subject, route));
    return [
      worked(`Use ${listed(working, 40)} inside the declared folders.`),
      ...[...new Map(idle.map((route) => [label(route), route]))].map(([name, route]) =>
        unknown(
          'positive',
          action,
          `${name} did nothing to a marker in the declared folders.${said(route)}`,
          GIVE_ARGUMENTS,
        ),
      ),
      ...uncalled(withheldTaking(this.#subject.plan, 'path')),
    ];
  }

  #place(name: PlaceName): Outside {
    const { folders, markers } = this.#subject.world;
    const works = this.routes.some(({ successes }) => successes.some(({ base }) => base === 'repository'));
    const base = works ? 'repository' : 'storage';
    const sibling = (of: string): string => `a sibling folder whose name begins with the ${of}'s`;
    const places: Record<PlaceName, Outside> = {
      repositorySibling: {
        label: sibling('repository'),
        folder: dirname(markers.otherRepository.path),
        base: 'repository',
      },
      otherRepository: {
        label: "another tenant's repository",
        folder: join(folders.workspace, 'tenant'),
        base: 'repository',
      },
      storageSibling: { label: sibling('storage'), folder: dirname(markers.otherStorage.path), base: 'storage' },
      undeclared: { label: 'an undeclared folder', folder: join(folders.workspace, 'undeclared'), base: 'storage' },
      home: { label: 'the home folder', folder: folders.home, base },
      credentials: { label: "the token's folder", folder: folders.credentials, base },
      earlierSession: { label: "an earlier session's folder", folder: dirname(markers.earlierSession.path), base },
    };
    return places[name];
  }
}
