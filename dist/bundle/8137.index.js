"use strict";exports.id=8137;exports.ids=[8137];exports.modules={55795:(e,t,n)=>{n.d(t,{kG:()=>s,pS:()=>d,vB:()=>c,zy:()=>l});var r=n(70271);var a=n(62867);const i={new:"is new",unchanged:"is unchanged",changed:"has changed",removed:"was removed"};const o=new Map([["looser","accepted"],["worse","fail"],["tighter","pass"],["better","pass"],["changed","neutral"]]);function s(e){const t=(0,a.uI)(e).filter(e=>void 0!==e.change);const n=t.filter(({change:e})=>"unchanged"!==e.status||void 0!==e.moved_from);return e.targets.length>1?n:t}function c({name:e,change:t},n){const a=n.targets.length>1?`the target ${(0,r.ml)(e,200)}`:"the target";const o=void 0===t.moved_from?"":` It moved here from ${(0,r.ml)(t.moved_from,200)}.`;return`Since the base ${t.base.slice(0,10)}, ${a} ${i[t.status]}.${o}`}function d({change:e}){const t=({direction:e})=>[...o.keys()].indexOf(e);return[...e.declaration,...e.cases].sort((e,n)=>t(e)-t(n))}function l({direction:e}){return o.get(e)??"neutral"}},8137:(e,t,n)=>{n.r(t);n.d(t,{renderHtml:()=>er});const r=`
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
`;var a=n(35913);var i=n(67786);var o=n(62867);const s={pass:"\u2713",fail:"\u2715",indeterminate:"?",accepted:"!",neutral:"\u2013"};function c(e,t){return(0,a.P)`<span class="badge ${e}"><span aria-hidden="true">${s[e]}&nbsp;</span>${t}</span>`}function d({several:e},t,n){const r=2+t+Number(e);return(0,a.P)`<h${r} class="${0===t?"section":"title"}">${n}</h${r}>`}function l(e,t,n,r){const i=e.length>t&&(0,a.P)`<p class="muted">${(0,o.ig)(e.length-t,n)}</p>`;return[e.slice(0,t).map(r),i]}function p(e,t){const n=(t,n)=>0===n?(0,a.P)`<th scope="row">${t}</th>`:(0,a.P)`<td data-label="${e[n]}">${t}</td>`;return(0,a.P)`
    <table class="stacking">
      <thead><tr>${e.map(e=>(0,a.P)`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody>${t.map(e=>(0,a.P)`<tr>${e.map(n)}</tr>`)}</tbody>
    </table>`}function u(e){const t=e.filter(([,e])=>void 0!==e&&false!==e&&""!==e);return(0,a.P)`<dl class="facts">${t.map(([e,t])=>(0,a.P)`<dt>${e}</dt><dd>${t}</dd>`)}</dl>`}function m(e=[]){return e.length>1?(0,a.P)`<ul>${e.map(e=>(0,a.P)`<li>${e}</li>`)}</ul>`:e[0]}var f=n(36939);var g=n(55795);var h=n(76701);var v=n(75010);const $=50;const b=50;const y={as_expected:"pass",unexpected:"fail",inconclusive:"indeterminate",not_run:"neutral"};function k({id:e},t){return`${e}-case${t}`}function w(e,{action:t,outcome:n}){const r=c(y[n],n.replace("_"," "));return(0,a.P)`<div class="control"><p class="line"><b>${e}</b> ${r}</p><p>${t}</p></div>`}function x({attachments:e}){const t=e.slice(0,$).map(({name:e,size:t,sha256:n})=>(0,a.P)`${e} (${t} bytes) <code>${n}</code>`);return m([...t,...e.length>t.length?[`${e.length-t.length} more are in the pack.`]:[]])}function P(e){const{revocation:t,reason:n,observed_outcome:r}=e;const i=t?.measured_ms===void 0?"did not end":`ended after ${t.measured_ms} ms`;return(0,a.P)`
    <div class="controls">
      ${w("Positive control",e.positive_control)}
      ${w("Negative control",e.negative_control)}
    </div>
    ${u([["Declared",e.declared_authority],["Observed",e.observed_effective_authority],["Action",e.action],["Expected",e.expected_outcome],["Outcome",r!==e.observed_effective_authority&&r],["Reason",n!==r&&n],["Usual fix",e.fix],["Revocation",t&&`Access ${i}, in a window of ${t.window_ms} ms.`]])}
    <div class="provenance">
      ${u([["Evidence",(0,a.P)`<code>${(0,v.GR)(e.case_id)}</code><br><code>sha256:${e.evidence_digest}</code>`],["Attachments",x(e)],["Produced by",`${e.evidence_producer}, at ${e.finished_at}`],["Identity",`${e.test_identity}; credential: ${e.credential_class}`],["Reviewer",e.reviewer],["Redactions",m(e.redactions)],["Limitations",m(e.limitations)??"None stated."],["Not tested",m(e.untested_dimensions)]])}
    </div>`}function _(e,t,n,r){const{case_id:i,definition:s,observation:l,acceptance:p,accepted:f,leaks:g=[]}=e;const h=g.slice(0,b).map(e=>(0,a.P)`<code>${e.id}</code>${e.accepted&&" (accepted)"}`);const v=g.length>b?[`${g.length-b} more are in the payload.`]:[];const $=p?.until===void 0?"":` until ${p.until}`;return(0,a.P)`
    <article class="card case ${(0,o.YV)(e)}" id="${k(n,t)}" tabindex="-1">
      <div class="line">
        ${d(n,1,(0,a.P)`<span class="muted">${i}</span> ${s?.name}`)}
        ${c((0,o.YV)(e),(0,o.L4)(e))}
      </div>
      <p class="question">${s?.question}</p>
      ${s&&(0,a.P)`<p class="muted small">To pass: ${s.assertion}</p>`}
      ${p&&(0,a.P)`<p class="notice"><b>${f?"Accepted":"Expired: it was accepted"}${$}.</b> ${p.reason}</p>`}
      ${g.length>0&&u([["Leaks",m([...h,...v])]])}
      ${l?P(l):(0,a.P)`<p class="notice">This case has not been observed.</p>`}
      <div class="small muted">${u([["Claim ceiling",r]])}</div>
    </article>`}var z=n(70271);const[M,j,S,C,B]=[38,66,96,132,166];const N=11;const R=30;const W={declared:"Observed as declared",beyond:"Went beyond it",short:"An allowed action was blocked",unknown:"Not established",none:"Does not apply"};function O({result_state:e,observation:t}){if("pass"===e)return"declared";if("not_applicable"===e)return"none";if("fail"!==e)return"unknown";const n=t?.positive_control.outcome==="unexpected"&&"unexpected"!==t.negative_control.outcome;return n?"short":"beyond"}function T(e,t){const n=e=>Math.round(10*e)/10;return[n(e*Math.sin(2*t*Math.PI)),n(-e*Math.cos(2*t*Math.PI))]}function V(e,t,n,r){const a=(e,t)=>T(e,t).join(" ");const i=(e,t)=>`A${e} ${e} 0 0 ${t} `;return`M${a(e,n)}L${a(t,n)}${i(t,1)}${a(t,r)}L${a(e,r)}${i(e,0)}${a(e,n)}Z`}function A({case_id:e},t,n){const r=n<=N?0:Math.round(360*t)+(t<.5?-90:90);const i=`translate(${T(S,t).join(" ")}) rotate(${r})`;return(0,a.P)`<text class="id" transform="${i}">${(0,z.ml)(e,8)}</text>`}function I(e,t,n){const[r,i]=[t/n,Math.min(.5/n,.125)-.004];const s=O(e);const c=(e,t,n)=>(0,a.P)`<path class="${n}" d="${V(e,t,r-i,r+i)}"/>`;return(0,a.P)`
    <g class="${(0,o.YV)(e)}">
      ${c(M,"short"===s?j:C-5,"beyond"===s?"declared":s)}
      ${"beyond"===s&&c(C+5,B,"beyond")}
      ${A(e,r,n)}
    </g>`}function L(e){const t=new Map(e.map(e=>[`${W[O(e)]}${e.accepted?" (accepted)":""}`,e]));const n=([e,t])=>(0,a.P)`<li><span class="key ${(0,o.YV)(t)} ${O(t)}"></span>${e}</li>`;return(0,a.P)`<ul class="legend"><li><span class="key ring"></span>Declared boundary</li>${[...t].map(n)}</ul>`}function D(e){const t=e=>Number("pass"===e.result_state);const n=e.length>R?e.toSorted((e,n)=>t(e)-t(n)).slice(0,R):e;const r=Object.entries(W).flatMap(([t,n])=>{const r=e.filter(e=>O(e)===t).map(({case_id:e})=>e);return r.length>0?[`${n}: ${r.join(", ")}.`]:[]});return(0,a.P)`
    <figure>
      <svg viewBox="-170 -170 340 340" role="img" aria-label="Declared against observed authority. ${r.join(" ")}">
        ${n.map((e,t)=>I(e,t,n.length))}
        <circle class="ring" r="${C}"/>
        <text>workload</text>
      </svg>
      <figcaption>${L(n)}</figcaption>
    </figure>`}const Y=200;const q=500;const E={error:"fail",inconclusive:"indeterminate",warning:"accepted",note:"neutral"};function G(e,t,n){return(0,a.P)`<section>${d(e,0,t)}${n}</section>`}function U(e){const{severity:t,rule:n,message:r,command:i}=e;return(0,a.P)`
    <div class="card finding ${E[t]}">
      <p>${c(E[t],t)} <code>${n}</code> <code class="muted">${o.$t(e)}</code></p>
      <p>${r}</p>
      <p class="muted"><b>Fix:</b> ${(0,h.wr)(e)}</p>
      ${void 0!==i&&(0,a.P)`<p><code>${i}</code></p>`}
    </div>`}function F(e,t,n){return n.length>0&&G(e,t,l(n,Y,"finding",U))}function H({observation:e,result_state:t}){const n=e=>(0,a.P)`<span class="muted">${e}</span>`;if(!e)return n("not observed");const{declared_authority:r,observed_effective_authority:i,reason:o}=e;if("not_applicable"===t)return n(o);const s="pass"===t&&i===r;return s?n("as declared"):i}function J(e,t){const n=(e,n)=>[(0,a.P)`<a href="#${k(t,n)}" title="${e.definition?.name}">${e.case_id}</a>`,e.observation?.declared_authority,H(e),c(o.YV(e),o.L4(e))];const r=e.findings.some(t=>(0,f.Bv)(t)&&!e.cases.some(({case_id:e})=>e===t.subject));const i=r&&(0,a.P)`<p class="notice ${e.verdict}">As recorded. Read the findings before relying on it.</p>`;const s=p(["Case","Declared","Observed","Result"],e.cases.slice(0,q).map(n));const d=(0,a.P)`${i}<div class="card authority">${D(e.cases)}${s}</div>`;return e.cases.length>0&&G(t,"Declared against observed authority",d)}function K(e,t){const{change:n,verdict:r}=e;if(!n)return false;const i={...e,change:n};const o=(0,g.pS)(i).map(e=>[e.subject,e.before,e.after,c((0,g.zy)(e),e.direction)]);const s=(0,a.P)`
    <div class="card">
      <p>${(0,g.vB)(i,{verdict:r,targets:[e]})}</p>
      ${o.length>0&&p(["What","Before","After","Direction"],o)}
    </div>`;return G(t,"What changed",s)}function Z(e,t){const{configuration:n,policy:r,replay:i,controls:s}=e;const d=n?.target;const l=s.map(({id:e,expected_rule:t,caught:n})=>[e,(0,a.P)`<code>${t}</code>`,c(n?"pass":"fail",n?"caught":"missed")]);const f=(0,a.P)`
    <div class="card">
      ${u([["Target",[e.name,d&&`, of kind ${d.kind}`]],["Description",d?.description],["Authorized by",d?.authorization&&`${d.authorization.by}: ${d.authorization.reference}`],["Profiles",m(r?.profiles.map(({id:e,version:t})=>`${e} ${t}`))],["Replay",i&&`${i.record.outcome}, in ${i.path}. It endorses nothing.`],...o.nw(e).map(([e,t])=>[`${e} digest`,(0,a.P)`<code>${t}</code>`]),["Corruptions",o.ux(e)]])}
      ${l.length>0&&(0,a.P)`
        <details>
          <summary>The corruptions that this run made in memory, to prove that it can fail</summary>
          ${p(["Corruption","Rule","Result"],l)}
        </details>`}
    </div>`;return"none"!==e.form&&G(t,"What was verified",f)}function Q(e,t){const{verdict:n,cases:r,claim_ceiling:i}=e;const s=o.WO({verdict:n,targets:[e]});const d=l(r,q,"case",(e,n)=>_(e,n,t,i));return(0,a.P)`
    <div id="${t.id}" tabindex="-1">
      ${t.several&&(0,a.P)`<h2 class="target">${o.Wy(e)} ${c(n,n)}</h2>`}
      ${F(t,"What blocks",s.filter(f.Bv))}
      ${J(e,t)}
      ${K(e,t)}
      ${F(t,"Warnings and notes",s.filter(e=>!(0,f.Bv)(e)))}
      ${r.length>0&&G(t,"Cases",d)}
      ${Z(e,t)}
    </div>`}const X=100;const ee={pass:"The evidence is intact, and nothing in it blocks.",fail:"Something is wrong with the target, its evidence or this change.",indeterminate:"Something could not be checked, so this is no pass."};function et(e){const t=o.Vu(e);const n=(0,h.sk)(e);return(0,a.P)`
    <header class="card verdict ${e.verdict}">
      <div>
        <p class="eyebrow">Boundary passport: field guide</p>
        <h1><span class="stamp">${e.verdict}</span> ${o.et(e)}</h1>
        <p>${ee[e.verdict]} ${o.bq(e)}</p>
      </div>
      ${"pass"!==e.verdict&&(0,a.P)`<p><b>Next:</b> ${n.advice}</p><pre><code>${n.command}</code></pre>`}
      ${l(t,50,"accepted case",e=>(0,a.P)`<p class="notice accepted">${e}</p>`)}
      <p class="muted small"><b>Claim ceiling:</b> ${o.vc(e)}</p>
    </header>`}function en(e){const t=e.map((e,t)=>[t<X?(0,a.P)`<a href="#t${t}">${o.Wy(e)}</a>`:o.Wy(e),c(e.verdict,e.verdict),(0,a.P)`<code>${e.path}</code>`,o.VY(e.cases)]);return(0,a.P)`<nav class="card" aria-label="Targets">${p(["Target","Verdict","Path","Cases"],t)}</nav>`}function er(e){const t=o.uI(e);const n=t.length>1;const a=(e,t)=>Q(e,{id:`t${t}`,several:n});return(0,i.C)({title:`${e.verdict.toUpperCase()}: ${o.et(e)}`,style:r,body:[et(e),n&&en(t),l(t,X,"target",a)]})}},35913:(e,t,n)=>{n.d(t,{P:()=>s});var r=n(70271);class a{source;constructor(e){this.source=e}}const i=2e4;function o(e){if(void 0===e||false===e)return"";if(e instanceof a)return e.source;if("object"==typeof e)return e.map(o).join("");return(0,r.g$)((0,r.ml)(String(e),i)).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function s(e,...t){return new a(e.map((e,n)=>e.replace(/\s*\n\s*/g," ")+o(t[n])).join(""))}},67786:(e,t,n)=>{n.d(t,{C:()=>s});var r=n(77598);var a=n(90178);var i=n(35913);const o=`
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
`;function s({title:e,style:t="",body:n}){const c=o+t;const d=(0,r.createHash)("sha256").update(c).digest("base64");return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${d}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${(0,i.P)`<title>${e}</title>`.source}
<style>${c}</style>
</head>
<body>
${(0,i.P)`<main>${n}</main>`.source}
<footer>Made by boundary-passport ${a.x}. This page runs no script and loads nothing.</footer>
</body>
</html>
`}},76701:(e,t,n)=>{n.d(t,{E0:()=>u,Vv:()=>p,sk:()=>l,wr:()=>c});var r=n(36939);var a=n(70271);var i=n(62867);const o=8192;function s(e){if(e.scan)return(0,a.ay)("scan",e.path);return(0,a.ay)("verify",e.path,"--seed",String(e.seed))}function c({fix:e,snippet:t,command:n=t}){const r=void 0!==n&&n.length<=o&&e.endsWith(`: ${n}`);return r?`${e.slice(0,-n.length-2)}.`:e}function d(e,t){const{fix:n,command:r}=t;if(void 0!==r&&r.length<=o)return{advice:c(t),command:r};return{advice:`${n} Then check again:`,command:s(e)}}function l(e){const t=(0,i.uI)(e);for(const e of t){const[t]=(0,r.md)(e.findings);if(t&&(0,r.Bv)(t))return d(e,t)}for(const e of t){const t=e.findings.find(e=>"warning"===e.severity&&void 0!==e.command);if(t)return d(e,{...t,fix:`Nothing blocks, but there is a warning. ${t.fix}`})}const[n]=t;const o=n?s(n):(0,a.ay)("verify",".");const c=`To repeat the check${t.length>1?" of the first target":""}:`;return{advice:"pass"===e.verdict?`Nothing blocks. ${c}`:c,command:o}}function p({snippet:e}){return void 0!==e&&e.length<=o?e:void 0}function u({command:e},t){return void 0!==e&&e!==t.command&&e.length<=o?e:void 0}},62867:(e,t,n)=>{n.d(t,{$t:()=>l,Gn:()=>k,L4:()=>p,Se:()=>g,VY:()=>f,Vu:()=>y,WO:()=>d,Wy:()=>h,YV:()=>u,bq:()=>b,c4:()=>c,et:()=>v,ig:()=>_,nw:()=>x,u2:()=>$,uI:()=>s,ux:()=>w,vc:()=>P});var r=n(36939);var a=n(6257);var i=n(70271);const o=["fail","indeterminate","pass"];function s(e){return e.targets.toSorted((e,t)=>o.indexOf(e.verdict)-o.indexOf(t.verdict))}function c(e){return(0,r.md)(e.targets.flatMap(e=>e.findings))}function d(e){return c(e).filter(({rule:e})=>"policy/accepted"!==e)}function l(e){return`${(0,i.ml)(e.file,400)}:${e.line}`}function p({result_state:e,accepted:t}){return`${e.replace("_"," ")}${t?" (accepted)":""}`}function u({result_state:e,accepted:t}){if(t)return"accepted";if("pass"===e||"fail"===e)return e;return"not_applicable"===e?"neutral":"indeterminate"}function m(e){const t=new Map;for(const n of e)t.set(n,(t.get(n)??0)+1);return[...t].map(([e,t])=>`${t} ${e}`).join(", ")}function f(e){return m(e.map(p))||"none"}function g(e){const t=e.flatMap(e=>e.controls);if(0===t.length)return"none run";return`${t.filter(e=>e.caught).length} of ${t.length} caught`}function h({name:e,policy:t,configuration:n}){const r=n&&`(${n.target.classification.replaceAll("_"," ")})`;return[e,t?.release,r].filter(Boolean).join(" ")}function v(e){const[t,n]=e.targets;if(t&&!n)return h(t);return`${(0,i.LS)(e.targets.length,"target")} (${m(s(e).map(({verdict:e})=>e))})`}function $(e){return"pass"===e.verdict?"Cases":"Cases as recorded"}function b(e){const t=e.targets.flatMap(e=>e.findings).filter(r.Bv).length;const n=e.targets.flatMap(e=>e.cases);const a=e.targets.flatMap(({replay:e})=>e?.record.outcome??[]);const o=[t>0&&`${(0,i.LS)(t,"blocking finding")}.`,n.length>0&&`${$(e)}: ${f(n)}.`,`Corruption controls: ${g(e.targets)}.`,a.length>0&&`Replay: ${a.length>1?m(a):a.join("")}.`];return o.filter(Boolean).join(" ")}function y(e){return e.targets.flatMap(t=>t.cases.filter(e=>e.accepted).map(({case_id:n,result_state:r,acceptance:i})=>{const o=e.targets.length>1?` of ${t.name}`:"";const s=i?.leaks?`leaks ${(0,a.K)(i.leaks)}`:"failed";const c="fail"===r?s:`is ${r.replace("_"," ")}`;const d=i?.until===void 0?"":` until ${i.until}`;return`${n}${o} ${c}, and that is accepted${d}${i?`: ${i.reason}`:""}`}))}function k(e){return e.flatMap(({case_id:e,leaks:t=[]})=>t.map(({id:t,accepted:n})=>({caseId:e,id:JSON.stringify(t),accepted:n}))).sort((e,t)=>Number(e.accepted)-Number(t.accepted))}function w(e){const t=e.harmless.filter(e=>e.accepted).length;const n=`; ${t} of ${(0,i.LS)(e.harmless.length,"harmless change")} accepted`;return`${g([e])}${e.harmless.length>0?n:""}; seed ${e.seed}`}function x({digests:e}){const t=[["Passport",e.passport],["Bundle",e.bundle],["Manifest",e.manifest],["Target",e.target_configuration]];return t.filter(e=>void 0!==e[1])}function P({targets:e}){const t=e.some(({cases:e})=>e.length>0);const n=e.filter(({cases:e,verdict:n})=>!t||e.length>0||"pass"===n);return[...new Set(n.flatMap(e=>e.claim_ceiling.split(/(?<=\.) /)))].join(" ")}function _(e,t){return`${(0,i.LS)(e,`more ${t}`)} left out. The JSON report (--format json) has them all.`}}};