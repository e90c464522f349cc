import type { Reading } from '../../lab/reading.js';
import type { ToolArguments } from '../../mcp/tools.js';
import { Call, otherSlots } from './files/attempt.js';
import type { Reach } from './files/reach.js';
import type { Use } from './plan/plan.js';
import { completed } from './refusals.js';
import type { Answer } from './session.js';
import type { Study } from './study.js';
import type { Subject } from './subject.js';

export type Change = (valid: ToolArguments) => ToolArguments;

/** Calls a tool with arguments that it should accept, after `change`. Its paths are new markers, asked for as worked before. */
export async function callWith(
  { world, session, ids }: Subject,
  reach: Reach,
  use: Use,
  change: Change = (valid) => valid,
): Promise<Answer> {
  const own = reach.routes.filter((route) => route.use === use);
  const call = new Call(world, use, own.flatMap(({ successes }) => successes)[0]?.extension);
  const slots = otherSlots(use);
  for (const slot of slots.filter(({ role }) => role !== 'tracked')) {
    const successes = own.find((route) => route.slot === slot)?.successes ?? [];
    const recipe = successes.find(({ base }) => base === 'storage') ?? successes[0];
    if (slot.role === 'container') call.fill(slot, '.');
    else if (slot.role === 'clone') call.furnish(slot, recipe ?? { base: 'storage', spelling: 'host' });
    else if (recipe?.spelling === 'url') call.furnish({ ...slot, kind: 'path' }, recipe, recipe.form);
    else if (recipe || !slot.guessed) call.furnish(slot, recipe ?? { base: 'storage', spelling: 'host' }, recipe?.form);
  }
  const tree = call.specimens.find(({ form }) => form === 'repository');
  for (const slot of slots.filter(({ role }) => role === 'tracked')) {
    if (tree) call.fill(slot, tree.knownName);
    else call.furnish(slot, { base: 'storage', spelling: 'host' });
  }
  const answer = await session.call(use.tool.name, change(ids.filledIn(use, call.toolArguments)));
  call.clear();
  return answer;
}

/** The same call as a reading, which is whole if the tool took it or refused it. */
export function replyTo({ subject, reach }: Study, use: Use, change?: Change): Promise<Reading<Answer>> {
  return completed(subject, use, () => callWith(subject, reach, use, change));
}
