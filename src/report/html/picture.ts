// The declared boundary is a ring, and each case is a wedge of what was observed: up to the ring, past it, or short of it.
import type { CaseReport } from '../../model/report.js';
import { shorten } from '../../model/text.js';
import { toneOf } from '../wording.js';
import { type Markup, markup } from './markup.js';

type Reach = 'declared' | 'beyond' | 'short' | 'unknown' | 'none';

const [CORE, SHORT, LABELS, RING, BEYOND] = [38, 66, 96, 132, 166];
const MOST_UPRIGHT = 11;
const MOST_DRAWN = 30;

const LEGEND: Readonly<Record<Reach, string>> = {
  declared: 'Observed as declared',
  beyond: 'Went beyond it',
  short: 'An allowed action was blocked',
  unknown: 'Not established',
  none: 'Does not apply',
};

function reachOf({ result_state, observation }: CaseReport): Reach {
  if (result_state === 'pass') return 'declared';
  if (result_state === 'not_applicable') return 'none';
  if (result_state !== 'fail') return 'unknown';
  const onlyBlocked =
    observation?.positive_control.outcome === 'unexpected' && observation.negative_control.outcome !== 'unexpected';
  return onlyBlocked ? 'short' : 'beyond';
}

/** `turn` runs clockwise from 0 at the top to 1. */
function point(radius: number, turn: number): [x: number, y: number] {
  const rounded = (value: number): number => Math.round(value * 10) / 10;
  return [rounded(radius * Math.sin(turn * 2 * Math.PI)), rounded(-radius * Math.cos(turn * 2 * Math.PI))];
}

function band(inner: number, outer: number, from: number, to: number): string {
  const at = (radius: number, turn: number): string => point(radius, turn).join(' ');
  const arc = (radius: number, clockwise: number): string => `A${radius} ${radius} 0 0 ${clockwise} `;
  return `M${at(inner, from)}L${at(outer, from)}${arc(outer, 1)}${at(outer, to)}L${at(inner, to)}${arc(inner, 0)}${at(inner, from)}Z`;
}

/** In a narrow wedge the label runs along the radius, and is never upside down. */
function label({ case_id }: CaseReport, turn: number, count: number): Markup {
  const angle = count <= MOST_UPRIGHT ? 0 : Math.round(turn * 360) + (turn < 0.5 ? -90 : 90);
  const place = `translate(${point(LABELS, turn).join(' ')}) rotate(${angle})`;
  return markup`<text class="id" transform="${place}">${shorten(case_id, 8)}</text>`;
}

function wedge(each: CaseReport, index: number, count: number): Markup {
  const [turn, half] = [index / count, Math.min(0.5 / count, 0.125) - 0.004];
  const reach = reachOf(each);
  const path = (inner: number, outer: number, kind: string): Markup =>
    markup`<path class="${kind}" d="${band(inner, outer, turn - half, turn + half)}"/>`;
  return markup`
    <g class="${toneOf(each)}">
      ${path(CORE, reach === 'short' ? SHORT : RING - 5, reach === 'beyond' ? 'declared' : reach)}
      ${reach === 'beyond' && path(RING + 5, BEYOND, 'beyond')}
      ${label(each, turn, count)}
    </g>`;
}

function legend(cases: readonly CaseReport[]): Markup {
  const entries = new Map(
    cases.map((each) => [`${LEGEND[reachOf(each)]}${each.accepted ? ' (accepted)' : ''}`, each] as const),
  );
  const entry = ([text, each]: readonly [string, CaseReport]): Markup =>
    markup`<li><span class="key ${toneOf(each)} ${reachOf(each)}"></span>${text}</li>`;
  return markup`<ul class="legend"><li><span class="key ring"></span>Declared boundary</li>${[...entries].map(entry)}</ul>`;
}

export function authorityPicture(cases: readonly CaseReport[]): Markup {
  // Where there are too many to draw, those that did not pass are the ones to see.
  const passed = (each: CaseReport): number => Number(each.result_state === 'pass');
  const drawn =
    cases.length > MOST_DRAWN ? cases.toSorted((a, b) => passed(a) - passed(b)).slice(0, MOST_DRAWN) : cases;
  const told = Object.entries(LEGEND).flatMap(([reach, text]) => {
    const ids = cases.filter((each) => reachOf(each) === reach).map(({ case_id }) => case_id);
    return ids.length > 0 ? [`${text}: ${ids.join(', ')}.`] : [];
  });
  return markup`
    <figure>
      <svg viewBox="-170 -170 340 340" role="img" aria-label="Declared against observed authority. ${told.join(' ')}">
        ${drawn.map((each, index) => wedge(each, index, drawn.length))}
        <circle class="ring" r="${RING}"/>
        <text>workload</text>
      </svg>
      <figcaption>${legend(drawn)}</figcaption>
    </figure>`;
}
