/** What every page shares. A tone class (`pass`, `fail`, ...) sets `--tone` and `--tint` for all inside it. */
export const PAGE_STYLE = `
:root {
  --paper: #f6f5f1; --card: #fff; --ink: #1b2028; --muted: #565e6b; --line: #d9d8d2; --link: #1a55b0;
  --pass: #14663a; --pass-tint: #e3f3e9; --fail: #b01c22; --fail-tint: #fdeaea;
  --indeterminate: #6236b5; --indeterminate-tint: #efe9fb; --accepted: #835000; --accepted-tint: #fdf1d6;
  --neutral-tint: #eeede8; --tone: var(--muted); --tint: var(--neutral-tint);
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #11151b; --card: #1a2029; --ink: #e7eaef; --muted: #a3adbb; --line: #333c49; --link: #8db9ff;
    --pass: #6fd69b; --pass-tint: #15301f; --fail: #ff9a96; --fail-tint: #3d1b1d;
    --indeterminate: #c5abff; --indeterminate-tint: #2b2148; --accepted: #f2c261; --accepted-tint: #382b0f;
    --neutral-tint: #252c37;
  }
}
.pass { --tone: var(--pass); --tint: var(--pass-tint); }
.fail { --tone: var(--fail); --tint: var(--fail-tint); }
.indeterminate { --tone: var(--indeterminate); --tint: var(--indeterminate-tint); }
.accepted { --tone: var(--accepted); --tint: var(--accepted-tint); }
.neutral { --tone: var(--muted); --tint: var(--neutral-tint); }
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--paper); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
main, footer { max-width: 66rem; margin: 0 auto; padding: 1.5rem clamp(.75rem, 3vw, 2rem); }
footer, .muted { color: var(--muted); }
footer { font-size: .85rem; }
h1, h2, h3, h4 { line-height: 1.25; margin: 0; break-after: avoid; }
h1 { font-size: clamp(1.5rem, 4vw, 2.1rem); letter-spacing: -.02em; }
h2 { font-size: 1.3rem; margin: 2.25rem 0 .75rem; letter-spacing: -.01em; }
h3 { font-size: 1.1rem; }
p, ul, ol { margin: .5rem 0; }
a { color: var(--link); text-underline-offset: .15em; }
:focus-visible { outline: 3px solid var(--link); outline-offset: 2px; border-radius: 2px; }
code { font: .875em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
pre { margin: .5rem 0 0; padding: .5rem .75rem; border-radius: 6px; background: var(--neutral-tint); white-space: pre-wrap; }
summary { cursor: pointer; }
.card { margin: .75rem 0; padding: 1rem 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
.badge {
  display: inline-block; padding: .05rem .6rem; border-radius: 1rem; font-size: .85rem; font-weight: 600;
  color: var(--tone); background: var(--tint); border: 1px solid; overflow-wrap: normal;
}
table { width: 100%; border-collapse: collapse; }
th, td { padding: .5rem .75rem .5rem 0; text-align: left; vertical-align: top; }
thead th { color: var(--muted); font-size: .8rem; font-weight: 600; overflow-wrap: normal; }
tbody tr { border-top: 1px solid var(--line); }
@media print {
  :root { --paper: #fff; font-size: 10pt; print-color-adjust: exact; }
  main, footer { max-width: none; padding: 0; }
  tr { break-inside: avoid; }
  a { color: inherit; text-decoration: none; }
}
`;
