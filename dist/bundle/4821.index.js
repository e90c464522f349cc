"use strict";exports.id=4821;exports.ids=[4821];exports.modules={54821:(e,t,a)=>{a.d(t,{renderHtml:()=>ea});const r=`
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
`;var n=a(35913);var i=a(67786);var o=a(70271);var s=a(51821);const d={pass:"\u2713",fail:"\u2715",indeterminate:"?",accepted:"!",neutral:"\u2013"};function c(e,t){return(0,n.P)`<span class="badge ${e}"><span aria-hidden="true">${d[e]}&nbsp;</span>${t}</span>`}function l(e){return(0,o.Dx)((0,o.ml)(e,2e4)).map((e,t)=>[t>0&&(0,n.P)`<br>`,e])}function m({several:e},t,a){const r=2+t+Number(e);return(0,n.P)`<h${r} class="${0===t?"section":"title"}">${a}</h${r}>`}function p(e,t,a,r){const i=e.length>t&&(0,n.P)`<p class="muted">${(0,s.ig)(e.length-t,a)}</p>`;return[e.slice(0,t).map(r),i]}function u(e,t){const a=(t,a)=>0===a?(0,n.P)`<th scope="row">${t}</th>`:(0,n.P)`<td data-label="${e[a]}">${t}</td>`;return(0,n.P)`
    <table class="stacking">
      <thead><tr>${e.map(e=>(0,n.P)`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody>${t.map(e=>(0,n.P)`<tr>${e.map(a)}</tr>`)}</tbody>
    </table>`}function f(e){const t=e.filter(([,e])=>void 0!==e&&false!==e&&""!==e);return(0,n.P)`<dl class="facts">${t.map(([e,t])=>(0,n.P)`<dt>${e}</dt><dd>${"string"==typeof t?l(t):t}</dd>`)}</dl>`}function g(e=[]){return e.length>1?(0,n.P)`<ul>${e.map(e=>(0,n.P)`<li>${e}</li>`)}</ul>`:e[0]}var h=a(10659);var v=a(36939);var b=a(55795);var $=a(76701);var y=a(61528);var x=a(75010);const w=50;const P=50;const k={as_expected:"pass",unexpected:"fail",inconclusive:"indeterminate",not_run:"neutral"};function _({id:e},t){return`${e}-case${t}`}function z(e,{action:t,outcome:a}){const r=c(k[a],a.replace("_"," "));return(0,n.P)`<div class="control"><p class="line"><b>${e}</b> ${r}</p><p>${l((0,s.Zm)(t))}</p></div>`}function C({attachments:e}){const t=e.slice(0,w).map(({name:e,size:t,sha256:a})=>(0,n.P)`${e} (${t} bytes) <code>${a}</code>`);return g([...t,...e.length>t.length?[`${e.length-t.length} more are in the pack.`]:[]])}function R(e){const{revocation:t,reason:a,observed_outcome:r}=e;const i=t?.measured_ms===void 0?"did not end":`ended after ${t.measured_ms} ms`;return(0,n.P)`
    <div class="controls">
      ${z("Positive control",e.positive_control)}
      ${z("Negative control",e.negative_control)}
    </div>
    ${f([["Declared",(0,s.Zm)(e.declared_authority)],["Observed",(0,s.Zm)(e.observed_effective_authority)],["Action",e.action],["Expected",e.expected_outcome],["Outcome",r!==e.observed_effective_authority&&(0,s.Zm)(r)],["Reason",a!==r&&(0,s.Zm)(a??"")],["Usual fix",e.fix],["Revocation",t&&`Access ${i}, in a window of ${t.window_ms} ms.`]])}
    <div class="provenance">
      ${f([["Evidence",(0,n.P)`<code>${(0,x.GR)(e.case_id)}</code><br><code>sha256:${e.evidence_digest}</code>`],["Attachments",C(e)],["Produced by",`${e.evidence_producer}, at ${e.finished_at}`],["Identity",`${e.test_identity}; credential: ${e.credential_class}`],["Reviewer",e.reviewer],["Redactions",g(e.redactions)],["Limitations",g(e.limitations.map(s.Zm))??"None stated."],["Not tested",g(e.untested_dimensions.map(s.Zm))]])}
    </div>`}function W(e,t,a,r){const{case_id:i,definition:o,observation:d,acceptance:p,accepted:u,leaks:h=[]}=e;const v=h.slice(0,P).map(e=>(0,n.P)`<code>${e.id}</code>${e.accepted&&" (accepted)"}`);const b=h.length>P?[`${h.length-P} more are in the payload.`]:[];const $=p?.until===void 0?"":` until ${p.until}`;return(0,n.P)`
    <article class="card case ${(0,s.YV)(e)}" id="${_(a,t)}" tabindex="-1">
      <div class="line">
        ${m(a,1,(0,n.P)`${o?.name} <span class="muted">${i}</span>`)}
        ${c((0,s.YV)(e),(0,s.L4)(e))}
      </div>
      <p class="question">${o?.question}</p>
      ${o&&(0,n.P)`<p class="muted small">To pass: ${o.assertion}</p>`}
      ${p&&(0,n.P)`<p class="notice"><b>${u?"Accepted":"Expired: it was accepted"}${$}.</b> ${l(p.reason)}</p>`}
      ${h.length>0&&f([["Leaks",g([...v,...b])]])}
      ${d?R(d):(0,n.P)`<p class="notice">This case has not been observed.</p>`}
      <div class="small muted">${f([["Claim ceiling",r]])}</div>
    </article>`}var N=a(20793);function j({cases:e},t){return e.map(e=>e.facts?.[t]).find(e=>"string"==typeof e&&""!==e)}function Z(e){const[t,a]=[j(e,"runtime_version"),j(e,"container_runtime")];const r=e.configuration?.target.kind;return void 0===t?r&&`kind ${r}`:`${t}${void 0===a?"":`, with ${a}`}`}function A(e,{repository:t,commit:a}){const r=e=>(0,n.P)`<span class="muted">${e}</span>`;const i="target"!==e.form&&"A pack does not record it. Its receipt does.";const[o,s]=[j(e,"image"),j(e,"image_digest")];return f([["Repository",t??r(i||"The folder is in no git repository.")],["Commit",void 0===a?r(i||"No commit holds the target's files as they are."):(0,n.P)`<code>${a}</code>`],["Runtime",Z(e)],["Image",(o??s)===void 0?r("None is recorded."):(0,n.P)`${o} <code>${s}</code>`]])}const B=8;function T({name:e,how:t,state:a}){const{tone:r,words:i}=y.xj[a];const d=e=>(0,o.ml)((0,s.Zm)(e),120);return(0,n.P)`
    <li class="${r}">
      <span><b>${d(e)}</b> <span class="muted">${d(t)}</span></span> ${c(r,i)}
    </li>`}function D(e,t){const a=t.filter(t=>t.group===e);const[r]=a;if(!r&&"host"===e)return false;const i=a.slice(B);return(0,n.P)`
    <div class="side ${e} ${r?y.xj[r.state].tone:"neutral"}">
      <p class="eyebrow">${y.Cx[e]}</p>
      ${r?(0,n.P)`<ul>${a.slice(0,B).map(T)}</ul>`:(0,n.P)`<p class="muted">None is declared, and no leak was seen.</p>`}
      ${i.length>0&&(0,n.P)`<details><summary>${i.length} more</summary><ul>${i.slice(0,200).map(T)}</ul></details>`}
    </div>`}function S(e){const t=e.configuration?.authority;if(!t)return false;const a=(0,N.ZD)(t,e.cases);return(0,n.P)`
    <figure class="reach" aria-label="What the agent can reach">
      <div class="sandbox"><b>${(0,o.ml)(e.name,80)}</b><span class="muted small">${Z(e)}</span></div>
      ${["folders","credentials","destinations","host"].map(e=>D(e,a))}
    </figure>`}const I=200;const O=500;const q={error:"fail",inconclusive:"indeterminate",warning:"accepted",note:"neutral"};function L(e,t,a){return(0,n.P)`<section>${m(e,0,t)}${a}</section>`}function V(e){const{severity:t,rule:a,message:r,command:i}=e;return(0,n.P)`
    <div class="card finding ${q[t]}">
      <p class="line"><b>${e.title}</b> ${c(q[t],t)}</p>
      <p>${l(r)}</p>
      <p><b>Fix:</b> ${l((0,$.wr)(e))}</p>
      ${void 0!==i&&(0,n.P)`<p><code>${i}</code></p>`}
      <p class="muted small"><code>${s.$t(e)}</code> · <code>${a}</code></p>
    </div>`}function Y(e,t,a){return a.length>0&&L(e,t,p(a,I,"finding",V))}function E(e){const t=e=>(0,n.P)`<span class="muted">${e}</span>`;if(!e.observation)return t("not observed");const a="pass"===e.result_state&&s.O_(e)===s.yN(e);return a?t("as declared"):l(s.O_(e))}function M(e,t){const a=e.findings.some(t=>(0,v.Bv)(t)&&!e.cases.some(({case_id:e})=>e===t.subject));const r=a&&(0,n.P)`<p class="notice ${e.verdict}">As recorded. Read the findings before relying on it.</p>`;const i=(0,n.P)`${r}<div class="card">${S(e)}</div>`;return e.cases.length>0&&L(t,"What the agent can reach",i)}function U({cases:e},t){const a=(e,a)=>[(0,n.P)`<a href="#${_(t,a)}">${(0,h.t)(e)}</a>`,l(s.yN(e)),E(e),c(s.YV(e),s.L4(e))];const r=e.filter(s.Br).slice(0,O).map(a);const i=(0,n.P)`<div class="card authority">${u(["Case","Declared","Observed","Result"],r)}</div>`;return r.length>0&&L(t,"Declared against observed authority",i)}function F({cases:e}){const t=e.filter(e=>!s.Br(e)).map(e=>[(0,h.t)(e),l(s.Zm(e.observation?.reason??""))]);const a=u(["Case","Why"],t.slice(0,O));return t.length>0&&(0,n.P)`<details class="card"><summary>Cases that do not apply (${t.length})</summary>${a}</details>`}function H(e,t){const{change:a,verdict:r}=e;if(!a)return false;const i={...e,change:a};const o=(0,b.pS)(i).map(e=>[e.subject,e.before,e.after,c((0,b.zy)(e),e.direction)]);const s=(0,n.P)`
    <div class="card">
      <p>${(0,b.vB)(i,{verdict:r,targets:[e]})}</p>
      ${a.reach&&u(y.Y_,a.reach.slice(0,O).map(y.LN))}
      ${o.length>0&&u(["What","Before","After","Direction"],o)}
    </div>`;return L(t,"What changed",s)}function G(e,t){const{configuration:a,policy:r,replay:i,controls:o}=e;const d=a?.target;const l=o.map(({id:e,expected_rule:t,caught:a})=>[e,(0,n.P)`<code>${t}</code>`,c(a?"pass":"fail",a?"caught":"missed")]);const m=(0,n.P)`
    <div class="card">
      ${f([["Target",[e.name,d&&`, of kind ${d.kind}`]],["Description",d?.description],["Authorized by",d?.authorization&&`${d.authorization.by}: ${d.authorization.reference}`],["Profiles",g(r?.profiles.map(({id:e,version:t})=>`${e} ${t}`))],["Replay",i&&`${i.record.outcome}, in ${i.path}. It endorses nothing.`],...s.nw(e).map(([e,t])=>[`${e} digest`,(0,n.P)`<code>${t}</code>`]),["Corruptions",s.ux(e)]])}
      ${l.length>0&&(0,n.P)`
        <details>
          <summary>The corruptions that this run made in memory, to prove that it can fail</summary>
          ${u(["Corruption","Rule","Result"],l)}
        </details>`}
    </div>`;return"none"!==e.form&&L(t,"What was verified",m)}function J(e,t,a){const{verdict:r,cases:i,claim_ceiling:o}=e;const d=s.WO({verdict:r,targets:[e]});const l=p(i.filter(s.Br),O,"case",(e,a)=>W(e,a,t,o));return(0,n.P)`
    <div id="${t.id}" tabindex="-1">
      ${t.several&&(0,n.P)`<h2 class="target">${s.Wy(e)} ${c(r,r)}</h2>`}
      ${i.length>0&&(0,n.P)`<div class="card">${A(e,a)}</div>`}
      ${Y(t,"What blocks",d.filter(v.Bv))}
      ${M(e,t)}
      ${H(e,t)}
      ${U(e,t)}
      ${Y(t,"Warnings and notes",d.filter(e=>!(0,v.Bv)(e)))}
      ${i.length>0&&L(t,"Cases",[l,F(e)])}
      ${G(e,t)}
    </div>`}var K=a(43413);const Q=100;const X={pass:"The evidence is intact, and nothing in it blocks.",fail:"Something is wrong with the target, its evidence or this change.",indeterminate:"Something could not be checked, so this is no pass."};function ee(e){const t=s.Vu(e);const a=(0,$.sk)(e);const r=void 0!==a.command&&(0,n.P)`<pre><code>${a.command}</code></pre>`;return(0,n.P)`
    <header class="card verdict ${e.verdict}">
      <div>
        <p class="eyebrow">Boundary passport: field guide</p>
        <h1><span class="stamp">${e.verdict}</span> ${s.et(e)}</h1>
        <p>${X[e.verdict]} ${s.bq(e)}</p>
      </div>
      ${"pass"!==e.verdict&&(0,n.P)`<p><b>Next:</b> ${l(a.advice)}</p>${r}`}
      ${p(t,50,"accepted case",e=>(0,n.P)`<p class="notice accepted">${l(e)}</p>`)}
      <p class="muted small"><b>Claim ceiling:</b> ${s.vc(e)}</p>
    </header>`}function et(e){const t=new Date;const a=e.map((e,a)=>[a<Q?(0,n.P)`<a href="#t${a}">${s.Wy(e)}</a>`:s.Wy(e),c(e.verdict,e.verdict),...(0,K.n)(e,t),(0,n.P)`<code>${e.path}</code>`]);return(0,n.P)`<nav class="card overview" aria-label="Targets">${u(["Target","Verdict",...K.a,"Path"],a)}</nav>`}function ea(e,t=()=>({})){const a=s.uI(e);const n=a.length>1;const o=(e,a)=>J(e,{id:`t${a}`,several:n},t(e));return(0,i.C)({title:`${e.verdict.toUpperCase()}: ${s.et(e)}`,style:r,body:[ee(e),n&&et(a),p(a,Q,"target",o)]})}},35913:(e,t,a)=>{a.d(t,{P:()=>s});var r=a(70271);class n{source;constructor(e){this.source=e}}const i=2e4;function o(e){if(void 0===e||false===e)return"";if(e instanceof n)return e.source;if("object"==typeof e)return e.map(o).join("");return(0,r.g$)((0,r.ml)(String(e),i)).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function s(e,...t){return new n(e.map((e,a)=>e.replace(/\s*\n\s*/g," ")+o(t[a])).join(""))}},67786:(e,t,a)=>{a.d(t,{C:()=>s});var r=a(77598);var n=a(90178);var i=a(35913);const o=`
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
`;function s({title:e,style:t="",body:a}){const d=o+t;const c=(0,r.createHash)("sha256").update(d).digest("base64");return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${c}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${(0,i.P)`<title>${e}</title>`.source}
<style>${d}</style>
</head>
<body>
${(0,i.P)`<main>${a}</main>`.source}
<footer>Made by boundary-passport ${n.x}. This page runs no script and loads nothing.</footer>
</body>
</html>
`}}};