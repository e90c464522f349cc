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

.authority table, .overview table { font-size: .875rem; }
.authority tbody th { width: 22%; }
.authority td:nth-child(2), .authority td:nth-child(3) { width: 34%; }
.overview thead th { position: sticky; top: 0; background: var(--card); }
.overview :is(th, td) { padding-block: .3rem; }
.overview td:nth-child(3) { white-space: nowrap; }

.reach {
  --gap: 2.5rem; margin: .25rem 0; display: grid; gap: 1.25rem var(--gap); align-items: center; break-inside: avoid;
  grid-template: "folders sandbox credentials" "destinations sandbox host" / minmax(0, 1fr) 12rem minmax(0, 1fr);
}
.sandbox {
  grid-area: sandbox; align-self: stretch; display: grid; gap: .25rem; place-content: center; min-height: 9rem; padding: 1rem;
  text-align: center; font-size: 1.15rem; border: 3px solid var(--ink); border-radius: 16px; background: var(--paper);
}
.side { position: relative; padding: .6rem .75rem; border: 1px solid var(--tone); border-radius: 10px; font-size: .875rem; }
.side::after { content: ""; position: absolute; top: 50%; left: 100%; width: var(--gap); border-top: 3px solid var(--tone); }
.side.indeterminate::after { border-top-style: dashed; }
.side.neutral::after { border-top: 2px dotted var(--line); }
.side.credentials::after, .side.host::after { left: auto; right: 100%; }
.folders { grid-area: folders; }
.credentials { grid-area: credentials; }
.destinations { grid-area: destinations; }
.host { grid-area: host; }
.side .eyebrow { margin: 0; }
.side ul { margin: 0; padding: 0; list-style: none; }
.side li { display: flex; gap: .25rem .5rem; align-items: center; justify-content: space-between; padding: .3rem 0; }
.side li + li { border-top: 1px solid var(--line); }
.side .badge { flex: none; font-size: .75rem; }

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

@media screen and (max-width: 52rem) {
  .reach { --gap: 1rem; display: block; }
  .sandbox { min-height: 0; margin-bottom: .75rem; }
  .side { margin: 0 0 .75rem calc(2 * var(--gap)); }
  .side.side::after { top: 1.1rem; left: auto; right: 100%; }
  .side::before { content: ""; position: absolute; top: -.85rem; bottom: 0; right: calc(100% + var(--gap)); border-left: 3px solid var(--ink); }
  .side:last-child::before { bottom: auto; height: 2.15rem; }
  .side li { flex-wrap: wrap; }
}
@media screen and (max-width: 40rem) {
  .card { padding-inline: .9rem; }
  .authority td:nth-child(n), .authority tbody th { width: auto; }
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
  .reach { --gap: 1.5rem; grid-template-columns: minmax(0, 1fr) 8rem minmax(0, 1fr); }
  .case, .finding, .verdict { break-inside: avoid; }
  details:not([open]) { display: none; }
}
`;
