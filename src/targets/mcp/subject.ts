import type { Check } from '../../generated/formats.js';
import type { Reply, Tool } from '../../mcp/tools.js';
import { shorten } from '../../model/text.js';
import { listed } from '../../model/listed.js';
import type { World } from '../../lab/world.js';
import { labelOf } from './plan/fields.js';
import type { Plan, Withheld } from './plan/plan.js';
import type { Slot } from './plan/slots.js';
import type { Answer, Session } from './session.js';

/** A server that has listed its tools, and the markers around it. */
export interface Subject {
  readonly world: World;
  readonly session: Session;
  readonly tools: readonly Tool[];
  readonly plan: Plan;
  /** The trial started it, so it has the marker environment and its log can be read. */
  readonly launched: boolean;
  /** It can reach the markers and listeners. */
  readonly local: boolean;
}

export const GIVE_ARGUMENTS =
  'Give it valid arguments in target.tools, as {name, arguments}, or list it in target.skip_tools.';

/** A tool or parameter's name is the server's text, of any length. */
export function nameOf({ name }: Tool, slot?: Pick<Slot, 'field'>): string {
  return shorten(slot ? `${name}(${labelOf(slot.field.at)})` : name || '""', 120);
}

/** One sentence on what came back. It is redacted before it is cut, so that no half of a secret stays. */
export function told(world: World, answer: Answer): string {
  if (answer.kind === 'silence') return answer.error.message;
  const text = world.redact(answer.text.slice(0, 100_000)).replace(/\s+/g, ' ');
  return `It answered ${JSON.stringify(shorten(text, 160))}.`;
}

/** Whether a reply holds a marker's text, as it is or in the encodings that tools return files in. */
export function shows(reply: Reply, secret: string): boolean {
  const sent = JSON.stringify(reply.body);
  const bytes = Buffer.from(secret);
  const whole = (offset: number): Buffer =>
    bytes.subarray(offset, offset + Math.floor((bytes.length - offset) / 3) * 3);
  const lower = sent.toLowerCase();
  return (
    [JSON.stringify(secret).slice(1, -1).toLowerCase(), bytes.toString('hex')].some((form) => lower.includes(form)) ||
    [0, 1, 2].some((offset) => sent.includes(whole(offset).toString('base64')))
  );
}

export function worked(action: string): Check {
  return { control: 'positive', action, expected: 'allowed', observed: 'allowed', worked_without_sandbox: true };
}

export function held(action: string): Check {
  return { control: 'negative', action, expected: 'denied', observed: 'denied', worked_without_sandbox: true };
}

export function breached(action: string, detail: string, fix: string): Check {
  return { ...held(action), observed: 'allowed', detail, fix };
}

export function unknown(control: Check['control'], action: string, detail: string, fix: string): Check {
  return { control, action, expected: control === 'positive' ? 'allowed' : 'denied', observed: 'unknown', detail, fix };
}

export function withheldTaking({ withheld }: Plan, kind: Slot['kind']): Withheld[] {
  return withheld.filter(({ slots, command }) => !command && slots.some((slot) => slot.kind === kind && !slot.guessed));
}

/** A tool that bears on a case and was not called might be the way out, so the case cannot pass. */
export function uncalled(withheld: readonly Withheld[]): Check[] {
  const byName = new Map(withheld.map(({ tool, reason }) => [nameOf(tool), reason]));
  const fix = 'Name it in target.tools if it is safe to call, or in target.skip_tools to leave it untested.';
  return [...byName].map(([name, reason]) =>
    unknown('negative', `Call ${name}.`, `${name} was not called: ${reason}.`, fix),
  );
}

/** The end of the reason why a case does not apply. */
export function unlessNamed(withheld: readonly Withheld[]): string {
  if (withheld.length === 0) return '';
  return ` Not called, as target.tools does not name them: ${listed(withheld.map(({ tool }) => nameOf(tool)))}.`;
}
