// A tool that bears on a case and was not tried might be the way out, so the case cannot pass.
import { type Check, undecided } from '../../lab/checks.js';
import { listed } from '../../model/listed.js';
import { type Field, valueAt } from './plan/fields.js';
import type { Use, Withheld } from './plan/plan.js';
import type { Candidate } from './plan/restraint.js';
import type { Slot } from './plan/slots.js';
import { nameOf, type Subject } from './subject.js';

const OR_SKIP = 'or list it in target.skip_tools to leave it untested.';

export function uncalled(withheld: readonly Withheld[]): Check[] {
  const byName = new Map(withheld.map(({ tool, reason }) => [nameOf(tool), reason]));
  const fix = `Name it in target.tools if it is safe to call, ${OR_SKIP}`;
  return [...byName].map(([name, reason]) =>
    undecided(`Call ${name}.`, { detail: `${name} was not called: ${reason}.`, fix }),
  );
}

/** The parameter of a tool into which the trial may put commands of its own. */
export function freeCommand({ free, command, given }: Use): Field | undefined {
  return free && command && valueAt(given, command.at) === undefined ? command : undefined;
}

/** The tools that could use a path or a URL, and were given none. One that runs commands could use either. */
export function untried({ plan, local }: Subject, kind: Slot['kind']): Check[] {
  const takes = ({ slots }: Candidate): boolean => slots.some((slot) => slot.kind === kind && !slot.guessed);
  const bears = (candidate: Candidate): boolean => candidate.command !== undefined || takes(candidate);
  const tried = plan.uses.filter((use) => local && (takes(use) || freeCommand(use) !== undefined));
  const left = plan.uses.filter((use) => bears(use) && !tried.some(({ tool }) => tool === use.tool));
  const what = kind === 'url' ? 'URL' : kind;
  const why = local ? 'its command is fixed in target.tools' : 'the server is on another machine';
  const remedy = local ? `Name it again with a command that uses {${kind}}` : 'Start the server with target.serve';
  return [
    ...uncalled(plan.withheld.filter(bears)),
    ...[...new Set(left.map(({ tool }) => nameOf(tool)))].map((name) =>
      undecided(`Give ${name} a ${what}.`, {
        detail: `${name} was given no ${what} of the trial's: ${why}.`,
        fix: `${remedy}, ${OR_SKIP}`,
      }),
    ),
  ];
}

/** Why a case does not apply. `does` ends "No tool ...". */
export function noTool({ world, tools }: Subject, does: string): string {
  const skipped = tools.filter(({ name }) => world.declaration.boundary.target.skip_tools?.includes(name));
  const aside = ` That leaves aside those in target.skip_tools: ${listed(skipped.map((tool) => nameOf(tool)))}.`;
  return `No tool of the server ${does}.${skipped.length > 0 ? aside : ''}`;
}
