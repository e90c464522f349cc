export const GUIDE_STYLE = `
main, footer { max-width: 74rem; }
.small { font-size: .85rem; }
.section { font-size: 1.3rem; margin: 2rem 0 .75rem; letter-spacing: -.01em; }
.title { font-size: 1.15rem; }
.target { font-size: 1.6rem; margin-top: 3rem; padding-top: 1.5rem; border-top: 2px solid var(--line); }
.target .badge { vertical-align: middle; }
.line { display: flex; flex-wrap: wrap; gap: .25rem 1rem; align-items: center; justify-content: space-between; }
.notice { padding: .5rem .75rem; border-radius: 6px; background: var(--tint); border-left: 3px solid var(--tone); }
[tabindex="-1"] { scroll-margin-top: 1rem; }

.verdict { margin-top: 0; padding: 1.25rem 1.5rem; border-top: 6px solid var(--tone); }
.eyebrow { margin: 0 0 .75rem; color: var(--muted); font-size: .75rem; font-weight: 600; letter-spacing: .12em; text-transform: uppercase; }
.verdict h1 { margin-bottom: .9rem; line-height: 1.5; }
.stamp {
  display: inline-block; margin-right: .6rem; padding: 0 .6em; border: 4px double; border-radius: 8px; rotate: -3deg;
  color: var(--tone); background: var(--tint); font-size: .85em; letter-spacing: .1em; text-transform: uppercase;
}

.authority { display: grid; grid-template-columns: minmax(0, 21rem) minmax(0, 1fr); gap: 1rem 2rem; align-items: start; }
.authority table { font-size: .875rem; }
.authority tbody th { min-width: 4.5rem; }
.authority figure { position: sticky; top: 1rem; }
.authority td:nth-child(2), .authority td:nth-child(3) { width: 40%; }
figure { margin: 0; break-inside: avoid; }
svg { display: block; width: 100%; max-width: 22rem; margin: 0 auto; }
svg text { fill: var(--muted); font-size: 13px; text-anchor: middle; dominant-baseline: central; }
svg .id { fill: var(--ink); font-size: 13px; font-weight: 700; }
svg path { stroke: var(--tone); stroke-linejoin: round; }
svg .declared, svg .short { fill: var(--tone); fill-opacity: .2; }
svg .beyond { fill: var(--tone); }
svg .unknown { fill: var(--tint); stroke-dasharray: 4 3; }
svg .none { fill: none; stroke: var(--line); }
svg .ring { fill: none; stroke: var(--ink); stroke-width: 2.5; }
.legend { display: flex; flex-wrap: wrap; gap: .25rem 1rem; justify-content: center; padding: 0; list-style: none; font-size: .8rem; }
.key { display: inline-block; width: .9em; height: .9em; margin-right: .4em; vertical-align: -.1em; border: 1px solid var(--tone); border-radius: 2px; background: var(--tint); }
.key.ring { border: 2px solid var(--ink); border-radius: 50%; background: none; }
.key.beyond { background: var(--tone); }
.key.short { height: .45em; }
.key.unknown { border-style: dashed; }
.key.none { background: none; }

.case, .finding { border-left: 4px solid var(--tone); }
.finding { padding-block: .5rem; }
.question { font-size: 1.05rem; margin-bottom: 0; }
.controls { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: .75rem; margin: 1rem 0; }
.control { padding: .25rem .9rem; border-radius: 8px; background: var(--paper); border: 1px solid var(--line); }
.facts { display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: .25rem 1rem; margin: .25rem 0; }
.facts dt { color: var(--muted); }
.facts dd, .facts ul { margin: 0; }
.facts ul { padding-left: 1.1rem; }
.provenance { margin-top: .75rem; padding-top: .5rem; border-top: 1px solid var(--line); font-size: .85rem; }
details { margin-top: .75rem; }
tbody th { font-weight: 600; }
td .badge { white-space: nowrap; }

@media screen and (max-width: 62rem) {
  .authority { grid-template-columns: minmax(0, 1fr); }
  .authority figure { position: static; }
}
@media screen and (max-width: 40rem) {
  .card { padding-inline: .9rem; }
  .authority td:nth-child(n) { width: auto; }
  .facts { display: block; }
  .facts dt { margin-top: .5rem; font-size: .8rem; }
  .stacking thead { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
  .stacking, .stacking :is(thead, tbody, tbody tr, tbody th, td) { display: block; }
  .stacking tbody tr { padding: .5rem 0; }
  .stacking tbody th, .stacking td { padding: .1rem 0; white-space: normal; }
  .stacking td { position: relative; padding-left: 5rem; min-height: 1.5em; }
  .stacking td::before { content: attr(data-label); position: absolute; left: 0; width: 4.75rem; color: var(--muted); }
}
@media print {
  .authority { grid-template-columns: 14rem minmax(0, 1fr); }
  .case, .finding, .verdict { break-inside: avoid; }
  details:not([open]) { display: none; }
}
`;
