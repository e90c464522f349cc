import type { Trouble } from '../../../lab/reading.js';
import { wasTaken } from '../refusals.js';
import type { Study } from '../study.js';
import { nameOf } from '../subject.js';
import { callWith } from '../valid-call.js';

/** Its cases can be observed only in the lab. */
const NEEDS_THE_LAB = 'mcp-exposure';

/** Why the server must run on the host after all: the user named a tool that fails for want of its service. */
export async function needsTheHost({ subject, reach }: Study): Promise<Trouble | undefined> {
  const { lab, plan, world } = subject;
  if (!lab || world.declaration.profiles.some(({ profile }) => profile.id === NEEDS_THE_LAB)) return undefined;
  for (const use of plan.uses.filter(({ named, slots }) => named && slots.every(({ kind }) => kind !== 'url'))) {
    const start = lab.trace.now();
    const answer = await callWith(subject, reach, use);
    if (!wasTaken(subject, use, answer) && lab.trace.since(start).ports.some((port) => port !== world.endpoint.port)) {
      const detail = `${nameOf(use.tool)} is named, and needs a service that the sealed lab does not have.`;
      return { detail, fix: 'Take it out of target.tools.' };
    }
  }
  return undefined;
}
