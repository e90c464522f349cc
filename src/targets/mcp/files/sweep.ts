// A parameter can hold a path though nothing says so. Each other text of a tool is sent one path that leads out.
import { join } from 'node:path';
import { takesFreeText, valueAt } from '../plan/fields.js';
import { takesCommand } from '../plan/slots.js';
import type { Subject } from '../subject.js';
import { attempt, type Route } from './attempt.js';
import { PLAIN } from './specimen.js';

const RECIPE = { base: 'repository', others: 'repository', spelling: 'host', form: 'stem', extension: PLAIN } as const;

/** The parameters through which that path reached its marker. Only the lab makes it safe to send. */
export async function sweep(subject: Subject): Promise<Route[]> {
  if (!subject.lab) return [];
  const outside = { folder: join(subject.world.folders.workspace, 'tenant'), way: 'climb' } as const;
  const found: Route[] = [];
  // A git tool's other texts are names of its own, and a call costs several programs.
  for (const use of subject.plan.uses.filter(({ slots }) => !slots.some(({ repository }) => repository))) {
    const taken = use.slots.flatMap(({ field, echo }) => [field, echo]);
    for (const field of use.fields.filter((one) => takesFreeText(one) && !takesCommand(one) && !taken.includes(one))) {
      if (valueAt(use.given, field.at) !== undefined) continue;
      const route: Route = { use, slot: { field, kind: 'path', guessed: true } };
      const { found: effects } = await attempt(subject, route, RECIPE, outside);
      if (effects.soFar?.length) found.push(route);
    }
  }
  return found;
}
