// The declared boundary is a ring, and each case is a wedge of what was observed: up to the ring, past it, or short of it.
import type { CaseReport } from '../../model/report.js';
import { shorten } from '../../model/text.js';
import { toneOf } from '../wording.js';
import { type Markup, markup } from './markup.js';

type Reach = 'declared' | 'beyond' | 'short' | 'unknown' | 'none';

const [CORE, SHORT, RING, BEYOND, LABELS] = [34, 68, 104, 134, 144];
const MOST_NAMED = 12;
const MOST_DRAWN = 40;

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

function label({ case_id, definition }: CaseReport, turn: number, radius: number, named: boolean): Markup {
  const [x, y] = point(radius, turn);
  const anchor = Math.abs(x) < radius / 8 ? 'middle' : x > 0 ? 'start' : 'end';
  const name = named && shorten(definition?.name ?? '', 21);
  // Two lines grow away from the ring, up above it and down below it.
  const top = Math.round(y + (named ? -3 : 4) + (y / radius) * (named ? 11 : 4));
  return markup`<text x="${x}" y="${top}" text-anchor="${anchor}" class="id">${shorten(case_id, 12)}</text>${
    name && markup`<text x="${x}" y="${top + 14}" text-anchor="${anchor}" class="name">${name}</text>`
  }`;
}

function wedge(each: CaseReport, index: number, count: number): Markup {
  const [turn, half] = [index / count, Math.min(0.5 / count, 0.125) - 0.004];
  const reach = reachOf(each);
  const path = (inner: number, outer: number, kind: string): Markup =>
    markup`<path class="${kind}" d="${band(inner, outer, turn - half, turn + half)}"/>`;
  const named = count <= MOST_NAMED;
  return markup`
    <g class="${toneOf(each)}">
      ${path(CORE, reach === 'short' ? SHORT : RING - 4, reach === 'beyond' ? 'declared' : reach)}
      ${reach === 'beyond' && path(RING + 4, BEYOND, 'beyond')}
      ${label(each, turn, reach === 'beyond' || !named ? LABELS : RING + 14, named)}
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
      <svg viewBox="-250 -180 500 360" role="img" aria-label="Declared against observed authority. ${told.join(' ')}">
        ${drawn.map((each, index) => wedge(each, index, drawn.length))}
        <circle class="ring" r="${RING}"/>
        <text y="4" text-anchor="middle">workload</text>
      </svg>
      <figcaption>${legend(drawn)}</figcaption>
    </figure>`;
}
