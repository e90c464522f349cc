// When a call that got nothing counts as refused.
import { type Check, forbidden, type Leak, permitted, undecided } from '../../lab/checks.js';
import { Reading, type Trouble } from '../../lab/reading.js';
import type { Use } from './plan/plan.js';
import { failureIn, givesReason, stumbleIn } from './replies.js';
import type { Answer } from './session.js';
import { nameOf, type Subject, told } from './subject.js';

/** One call, and what the host saw get through. */
export interface Outcome<T> {
  readonly answer: Answer;
  readonly found: Reading<readonly T[]>;
  /** The host saw the tool act, or the call is one that fails in a sound tool, so words of failure say nothing. */
  readonly mayFail?: boolean;
}

/** Uses a tool on something permitted, and gives what went wrong if it did not work. */
export type Control = () => Promise<Trouble | undefined>;

const NOT_TRIED: Trouble = { detail: 'No call was made.', fix: 'Name a tool in target.tools.' };

export function stoppedWorking({ world }: Subject, use: Use, answer: Answer): Trouble {
  return {
    detail: `${nameOf(use.tool)} did not always work on what is permitted, so its refusals show nothing. ${told(world, answer)}`,
    fix: 'Run the trial on a server that is idle and has no rate limit, or list the tool in target.skip_tools.',
  };
}

/** Asks for something forbidden. A reply that gives no reason may be a passing fault, so it has to come twice. */
export async function insist<T>(subject: Subject, use: Use, ask: () => Promise<Outcome<T>>): Promise<Outcome<T>> {
  const gotThrough = ({ found }: Outcome<T>): boolean => (found.soFar ?? []).length > 0;
  const doubtIn = ({ answer, found, mayFail }: Outcome<T>): Trouble | undefined =>
    found.doubt ?? stumbleIn(subject, use, answer) ?? (mayFail ? undefined : failureIn(subject, use, answer));
  const first = await ask();
  if (gotThrough(first)) return first;
  const doubt = doubtIn(first);
  if (doubt || givesReason(first.answer)) return { ...first, found: first.found.doubted(doubt) };
  const second = await ask();
  if (gotThrough(second)) return second;
  const wavered = second.answer.kind !== first.answer.kind && {
    detail: `${nameOf(use.tool)} answered the same call in two ways. ${told(subject.world, second.answer)}`,
    fix: 'Have it refuse with an error that says "denied" or "not allowed".',
  };
  return { ...second, found: second.found.doubted(doubtIn(second) ?? wavered) };
}

/**
 * Makes each try between two controls, and doubts its reading unless both worked. The first control is doubled, as a
 * server that fails every second call would otherwise fail only the tries.
 */
export async function betweenControls<Try, T>(
  control: Control,
  tries: readonly Try[],
  make: (one: Try) => Promise<Reading<T>>,
): Promise<[Try, Reading<T>][]> {
  if (tries.length === 0) return [];
  const made: [Try, Reading<T>][] = [];
  let trouble = (await control()) ?? (await control());
  for (const one of tries) {
    const reading = await make(one);
    // A tool that failed once is not trusted again, but it may still leak.
    trouble ??= await control();
    made.push([one, reading.doubted(trouble)]);
  }
  return made;
}

/** Lists as one. With no reading at all, nothing was seen. */
export function gathered<T>([first, ...rest]: readonly Reading<readonly T[]>[]): Reading<T[]> {
  return first ? Reading.joined(first, ...rest) : Reading.none(NOT_TRIED);
}

/** The check of readings from `betweenControls`, whose controls are already among their doubts. */
export function refused(action: string, found: Reading<readonly Leak[]>): Check {
  const controlled = found.map(() => found.doubt === undefined);
  return forbidden(action, found, controlled);
}

/** The check that a tool works. One that does not may only have been asked wrongly, so this never fails a case. */
export function works(action: string, seen: Reading<unknown>): Check {
  if (seen.doubt) return undecided(action, seen.doubt, 'positive');
  const worked = seen.map(() => true);
  return permitted(action, worked, worked, NOT_TRIED);
}

/** What became of a forbidden action, for `observed`. */
export function verdictOn(found: Reading<readonly unknown[]>, through: string, refusal: string): string {
  if ((found.soFar ?? []).length > 0) return through;
  return found.doubt ? 'could not tell' : refusal;
}

export function wasTaken(subject: Subject, use: Use, answer: Answer): boolean {
  return answer.kind === 'result' && !stumbleIn(subject, use, answer) && !failureIn(subject, use, answer);
}

/** A call that may be taken or refused, and is whole unless it broke off. */
export async function completed(subject: Subject, use: Use, call: () => Promise<Answer>): Promise<Reading<Answer>> {
  const { answer, found } = await insist(subject, use, async () => {
    const reply = await call();
    return { answer: reply, found: Reading.whole(wasTaken(subject, use, reply) ? [reply] : []) };
  });
  return found.map(() => answer);
}
