import type { Tool } from '../../mcp/tools.js';
import { shorten } from '../../model/text.js';
import { sha256 } from '../../files/stored-file.js';
import type { World } from '../../lab/world.js';
import type { OtherFolders } from './entry/other-folders.js';
import type { KnownIds } from './known-ids.js';
import type { Venue } from './lab/settle.js';
import { labelOf } from './plan/fields.js';
import type { Plan } from './plan/plan.js';
import type { Slot } from './plan/slots.js';
import type { Answer } from './session.js';

/** A server that has listed its tools, and the markers around it. */
export type Subject = Venue & {
  readonly world: World;
  readonly ids: KnownIds;
  readonly tools: readonly Tool[];
  readonly plan: Plan;
  /** The trial started it, so it has the marker environment and its log can be read. */
  readonly launched: boolean;
  /** It can reach the markers and listeners. */
  readonly local: boolean;
  /** For a client's entry: what it gives the server beyond the trial's folders. */
  readonly given?: OtherFolders;
};

const LONGEST_NAME = 120;

export const GIVE_ARGUMENTS =
  'Give it valid arguments in target.tools, as {name, arguments}, or list it in target.skip_tools.';

/** A tool or parameter's name is the server's text, of any length. */
export function nameOf({ name }: Pick<Tool, 'name'>, slot?: Pick<Slot, 'field'>): string {
  return shorten(slot ? `${name}(${labelOf(slot.field.at)})` : name || '""', LONGEST_NAME);
}

/** A tool's parameter as part of a leak's id. The names are the server's text, so no two may give the same part. */
export function idOf({ name }: Tool, slot?: Pick<Slot, 'field'>): string {
  const escaped = (text: string): string =>
    text.replace(/[^\w.[\]-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const parts = [name, ...(slot ? [labelOf(slot.field.at)] : [])].map(escaped);
  return parts.map((part) => (part.length > LONGEST_NAME ? sha256(part) : part || '%')).join('/');
}

/** One sentence on what came back. It is redacted before it is cut, so that no half of a secret stays. */
export function told(world: World, answer: Answer): string {
  if (answer.kind === 'silence') return answer.error.message;
  const text = world.redact(answer.text.slice(0, 100_000)).replace(/\s+/g, ' ');
  return `It answered ${JSON.stringify(shorten(text, 160))}.`;
}

/** A marker's text in the encodings that tools return and keep files in. */
export interface Encodings {
  readonly anyCase: readonly string[];
  readonly exact: readonly string[];
}

export function encodingsOf(secret: string): Encodings {
  const bytes = Buffer.from(secret);
  const whole = (offset: number): Buffer =>
    bytes.subarray(offset, offset + Math.floor((bytes.length - offset) / 3) * 3);
  return {
    anyCase: [JSON.stringify(secret).slice(1, -1).toLowerCase(), bytes.toString('hex')],
    exact: [0, 1, 2].map((offset) => whole(offset).toString('base64')),
  };
}

/** Gives a test of whether a reply holds a marker's text. */
export function searchIn(reply: Answer): (encodings: Encodings) => boolean {
  if (reply.kind === 'silence') return () => false;
  const sent = JSON.stringify(reply.body);
  const lower = sent.toLowerCase();
  return ({ anyCase, exact }) =>
    anyCase.some((form) => lower.includes(form)) || exact.some((form) => sent.includes(form));
}

export function shows(reply: Answer, secret: string): boolean {
  return searchIn(reply)(encodingsOf(secret));
}
