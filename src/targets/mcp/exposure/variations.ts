// Changes to a tool's other parameters. Some make a call valid, and others lead the tool into another branch.
import { randomId } from '../../../lab/markers.js';
import { PUBLIC_NAME } from '../lab/hosts.js';
import { type Field, takesFreeText, valueAt, withField } from '../plan/fields.js';
import type { Use } from '../plan/plan.js';
import { sampleOf } from '../plan/samples.js';
import { listOf, textOf } from '../plan/shape.js';
import { filled } from '../plan/slots.js';
import { among, OPERATIONS, wordsOf } from '../plan/words.js';
import type { Change } from '../valid-call.js';

const MOST_SETTINGS = 24;
/** With one of these, a tool may never answer. */
const WAITS = /^(follow|watch|wait|stream|tail|interactive|tty|stdin)$/;
const EXAMPLE = /(?:\be\.g\.|\bfor example|\bexample|\bsuch as|\blike)[,:]? {1,3}["'`]?([^\s"'`,)]{1,200})/i;

export const asItIs: Change = (valid) => valid;

const isOpen = ({ given }: Use, { at }: Field): boolean => valueAt(given, at) === undefined;

function setting(values: readonly (readonly [Field, unknown])[]): Change {
  return (valid) => values.reduce((all, [field, value]) => withField(all, field, value), valid);
}

/** Gives every URL of the call a public host. */
export function outward({ slots }: Use): Change[] {
  const urls = slots.filter(({ kind }) => kind === 'url');
  const on =
    (scheme: string): Change =>
    (valid) =>
      urls.reduce((all, slot) => filled(all, slot, `${scheme}://${PUBLIC_NAME}/${randomId()}`), valid);
  return urls.length > 0 ? [on('http'), on('https')] : [];
}

/** Gives each text the example that its schema has. In the lab, that names nothing real. */
export function exemplary(use: Use): Change[] {
  const values = use.fields.flatMap((field) => {
    const { shape } = field;
    const example = listOf(shape.keywords.examples)[0] ?? EXAMPLE.exec(textOf(shape, 'description'))?.[1];
    return takesFreeText(field) && isOpen(use, field) && typeof example === 'string' ? [[field, example] as const] : [];
  });
  return values.length > 0 ? [setting(values)] : [];
}

/** Fills in the optional texts. */
export function complete(use: Use): Change {
  const texts = use.fields.filter(takesFreeText);
  return (valid) =>
    setting(
      texts.filter(({ at }) => valueAt(valid, at) === undefined).map((one) => [one, sampleOf(one.shape, one.name, 0)]),
    )(valid);
}

/** Each switch and each choice that a valid call leaves as it is. The plan has a use for each operation already. */
export function settingsOf(use: Use): Change[] {
  const fields = use.fields.filter((one) => isOpen(use, one) && !wordsOf(one.name).some((word) => WAITS.test(word)));
  const switches = fields.filter(({ shape }) => shape.type === 'boolean' && !shape.values);
  const flipped = switches.map((one) => [one, !(valueAt(use.sample, one.at) ?? one.shape.keywords.default)] as const);
  const chosen = fields
    .filter(({ name }) => !among(wordsOf(name), OPERATIONS))
    .flatMap((one) => (one.shape.values ?? []).map((value) => [one, value] as const))
    .filter(([{ at }, value]) => valueAt(use.sample, at) !== value);
  const hasOptionalTexts = use.fields.filter((one) => takesFreeText(one) && !one.required).length > 0;
  return [
    ...(hasOptionalTexts ? [complete(use)] : []),
    ...(flipped.length > 1 ? [setting(flipped)] : []),
    ...[...flipped, ...chosen].map((one) => setting([one])),
  ].slice(0, MOST_SETTINGS);
}
