// The sandbox in the middle, and around it what the agent can reach. It is made of lists, so it reads aloud and reflows.
import type { Reachable, TargetReport } from '../../model/report.js';
import { shorten } from '../../model/text.js';
import { surroundingsOf } from '../../verify/surroundings.js';
import { GROUP_TITLES, STATES } from '../reach-words.js';
import { withoutPlaceholders } from '../wording.js';
import { type Content, type Markup, markup } from './markup.js';
import { badge } from './parts.js';
import { runtimeOf } from './subject.js';

const MOST_IN_A_GROUP = 8;

function thing({ name, how, state }: Reachable): Markup {
  const { tone, words } = STATES[state];
  const shown = (text: string): string => shorten(withoutPlaceholders(text), 120);
  return markup`
    <li class="${tone}">
      <span><b>${shown(name)}</b> <span class="muted">${shown(how)}</span></span> ${badge(tone, words)}
    </li>`;
}

/** Its line to the sandbox has the colour of the worst thing in it. */
function side(group: Reachable['group'], all: readonly Reachable[]): Content {
  const things = all.filter((each) => each.group === group);
  const [worst] = things;
  if (!worst && group === 'host') return false;
  const rest = things.slice(MOST_IN_A_GROUP);
  return markup`
    <div class="side ${group} ${worst ? STATES[worst.state].tone : 'neutral'}">
      <p class="eyebrow">${GROUP_TITLES[group]}</p>
      ${worst ? markup`<ul>${things.slice(0, MOST_IN_A_GROUP).map(thing)}</ul>` : markup`<p class="muted">None is declared, and no leak was seen.</p>`}
      ${rest.length > 0 && markup`<details><summary>${rest.length} more</summary><ul>${rest.slice(0, 200).map(thing)}</ul></details>`}
    </div>`;
}

export function reachPicture(target: TargetReport): Content {
  const authority = target.configuration?.authority;
  if (!authority) return false;
  const all = surroundingsOf(authority, target.cases);
  return markup`
    <figure class="reach" aria-label="What the agent can reach">
      <div class="sandbox"><b>${shorten(target.name, 80)}</b><span class="muted small">${runtimeOf(target)}</span></div>
      ${(['folders', 'credentials', 'destinations', 'host'] as const).map((group) => side(group, all))}
    </figure>`;
}
