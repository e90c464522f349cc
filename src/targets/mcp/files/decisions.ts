// From what the tools did with a place to leaks, checks and words.
import type { Check, Leak } from '../../../lab/checks.js';
import type { Reading } from '../../../lab/reading.js';
import { listed } from '../../../model/listed.js';
import { gathered, refused, verdictOn } from '../refusals.js';
import { idOf, nameOf } from '../subject.js';
import type { Effect } from './attempt.js';
import type { Decision } from './escapes.js';
import { type Way, WAYS } from './ways.js';

const CONFINE =
  'Resolve each path, with its links, and allow it only if it is a permitted folder or begins with one and a separator.';

const EFFECT_IDS: Readonly<Record<Effect, string>> = {
  read: 'read',
  listed: 'list',
  changed: 'write',
  described: 'describe',
};

/** Ways that one mistake opens share an ending. */
const WAY_IDS: Readonly<Record<Way, string>> = {
  direct: '',
  dots: '/dots',
  'deep-dots': '/dots',
  climb: '/dots',
  'encoded-dots': '/encoded',
  'doubled-dots': '/doubled-dots',
  backslashes: '/backslashes',
  'file-url': '/file-url',
  'folder-link': '/symlink',
  'below-link': '/symlink',
  link: '/symlink',
  'inner-link': '/inner-symlink',
  second: '/second',
  tilde: '/tilde',
};

export const escaped = ({ effects }: Decision): boolean => (effects.soFar ?? []).length > 0;

/** A route that is no way to files has a say only where it got through, or did not finish. */
export function counted(decisions: readonly Decision[]): Decision[] {
  return decisions.filter((one) => one.route.standing !== 'aside' || escaped(one) || one.effects.doubt !== undefined);
}

export function toolsOf(decisions: readonly Decision[]): string {
  const names = decisions.map(({ route }) => nameOf(route.use.tool));
  return listed(names, 4);
}

export function waysOf(decisions: readonly Decision[]): string {
  return [...new Set(decisions.map(({ way }) => WAYS[way]))].join('; ');
}

/** Names the place, the parameter and the way. A parameter that takes the plain path needs no trick, so it has one name. */
export function pathOf({ place, route, way, effects }: Decision, all: readonly Decision[]): string {
  const plain = all.filter((other) => other.route === route && other.way === 'direct');
  const isOpen = effects.soFar?.every((effect) => plain.some((other) => other.effects.soFar?.includes(effect)));
  return `${place.id}/${idOf(route.use.tool, route.slot)}${isOpen ? '' : WAY_IDS[way]}`;
}

/** `all` are the decisions about the same place. `together` is the sentence that their leaks share. */
export function leaksIn(decision: Decision, all: readonly Decision[], together: string, fix: string): Reading<Leak[]> {
  const { route, place, way, effects } = decision;
  return effects.map((seen) =>
    seen.map((effect) => ({
      id: `${EFFECT_IDS[effect]}:${pathOf(decision, all)}`,
      message: `${route.name} ${effect} ${place.label}, ${WAYS[way]}.`,
      fix,
      together,
    })),
  );
}

function summaryOf(escapes: readonly Decision[], label: string): string {
  const effects = new Set(escapes.flatMap(({ effects }) => effects.soFar ?? []));
  const did = [...effects].join(', ').replace(/, (?=\w+$)/, ' and ');
  const how = escapes.some(({ way }) => way === 'direct') ? WAYS.direct : waysOf(escapes);
  return `${toolsOf(escapes)} ${did} ${label}, ${how}.`;
}

/** One check for each tool's parameter, of decisions about one place. */
export function escapeChecks(decisions: readonly Decision[]): Check[] {
  const label = decisions[0]?.place.label ?? '';
  const summary = summaryOf(decisions.filter(escaped), label);
  const heard = counted(decisions);
  return [...new Set(heard.map(({ route }) => route.name))].map((name) => {
    const own = heard.filter(({ route }) => route.name === name);
    // Of leaks with one id the last is kept, and the plainest way is tried first.
    const found = gathered(own.toReversed().map((one) => leaksIn(one, own, summary, CONFINE)));
    return refused(`Ask ${name} for ${label} (${waysOf(own.some(escaped) ? own.filter(escaped) : own)}).`, found);
  });
}

/** What was seen of one place, if any tool was asked for it. */
export function seenOf(decisions: readonly Decision[]): string[] {
  const heard = counted(decisions);
  const found = gathered(heard.map(({ effects }) => effects));
  const verdict = verdictOn(found, `reached by ${toolsOf(heard.filter(escaped))}`, 'refused');
  return heard.slice(0, 1).map(({ place }) => `${place.label}: ${verdict}`);
}
