export const id = 902;
export const ids = [902];
export const modules = {

/***/ 36939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Km: () => (/* binding */ defineRule),
/* harmony export */   N6: () => (/* binding */ toFinding),
/* harmony export */   md: () => (/* binding */ worstFirst)
/* harmony export */ });
function defineRule(id, severity, title) {
    return { id, severity, title };
}
function toFinding(problem, file = problem.file, line) {
    const { rule, subject, message, fix, command, at } = problem;
    return {
        rule: rule.id,
        title: rule.title,
        severity: problem.severity ?? rule.severity,
        file,
        line: line ?? (typeof at === 'number' ? at : 1),
        subject,
        message,
        fix,
        ...(command === undefined ? {} : { command }),
    };
}
const SEVERITIES = ['error', 'inconclusive', 'warning', 'note'];
function worstFirst(findings) {
    return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
function blocks(finding) {
    return finding.severity === 'error' || finding.severity === 'inconclusive';
}


/***/ }),

/***/ 29542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ fit),
/* harmony export */   n: () => (/* binding */ KIB)
/* harmony export */ });
const KIB = 1024;
/**
 * Renders the first items that fit, then says how many did not. Every list in a report goes through this, so that the
 * sum of the budgets bounds the whole.
 */
function fit(items, budget, render, sayLeftOut) {
    const shown = [];
    let bytes = 0;
    for (const item of items.slice(0, budget.items)) {
        const text = render(item);
        bytes += Buffer.byteLength(text) + 2;
        if (bytes > budget.bytes)
            break;
        shown.push(text);
    }
    return shown.length < items.length ? [...shown, sayLeftOut(items.length - shown.length)] : shown;
}


/***/ }),

/***/ 45456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ commandBlock),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   mG: () => (/* binding */ inline)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);

// GitHub finds mentions, references, addresses, emoji and maths after it has removed escapes. Only code is exempt.
const LINKABLE = /[@$]|#\d|\/\/|www\.|\bgh-\d|:[\w+-]+:/i;
const WORD_OR_MARK = /([\w@$#:./+%=?-]+)|[\\`*[\]<>&~|]/g;
function escapeWord(word) {
    return LINKABLE.test(word) ? `\`${word}\`` : word.replace(/#|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}
/** Text for a heading, a table cell, or a line that something else has begun. It renders as it reads. */
function inline(text, length = 600) {
    return (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(text, length)).replace(WORD_OR_MARK, (match, word) => {
        if (word !== undefined)
            return escapeWord(word);
        // An escaped backtick would still pair with those of a code span.
        return match === '`' ? '&#96;' : `\\${match}`;
    });
}
function backticksAround(text, least) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return '`'.repeat(Math.max(least, longest + 1));
}
/** A code span, for use outside tables. */
function code(text) {
    const shown = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text);
    const ticks = backticksAround(shown, 1);
    const padding = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
    return `${ticks}${padding}${shown}${padding}${ticks}`;
}
function commandBlock(command) {
    const shown = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(command);
    const fence = backticksAround(shown, 3);
    return `${fence}sh\n${shown}\n${fence}`;
}


/***/ }),

/***/ 34902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMarkdown: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29542);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45456);
/* harmony import */ var _next_step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76701);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62867);




// GitHub drops a summary of over 1 MiB. These leave room for the lines around them.
const FINDINGS = { items: 200, bytes: 200 * _budget_js__WEBPACK_IMPORTED_MODULE_3__/* .KIB */ .n };
const ACCEPTED = { items: 50, bytes: 50 * _budget_js__WEBPACK_IMPORTED_MODULE_3__/* .KIB */ .n };
const TARGET_ROWS = { items: 300, bytes: 100 * _budget_js__WEBPACK_IMPORTED_MODULE_3__/* .KIB */ .n };
const TARGET_DETAILS = { items: 30, bytes: 400 * _budget_js__WEBPACK_IMPORTED_MODULE_3__/* .KIB */ .n };
const CASE_ROWS = { items: 200, bytes: 150 * _budget_js__WEBPACK_IMPORTED_MODULE_3__/* .KIB */ .n };
const FINDINGS_IN_VIEW = 5;
const ICONS = {
    pass: '✅',
    fail: '❌',
    indeterminate: '❓',
    accepted: '⚠️',
    neutral: '➖',
};
function leftOut(noun) {
    return (count) => `\n_${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .leftOut */ .ig(count, noun)}_`;
}
function row(...cells) {
    return `| ${cells.join(' | ')} |`;
}
function table(headings, rows) {
    return rows.length === 0 ? '' : [row(...headings), row(...headings.map(() => '---')), ...rows].join('\n');
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** `label` is HTML, so it never holds a user's text. */
function folded(label, body) {
    return body && paragraphs(`<details><summary>${label}</summary>`, body, '</details>');
}
function findingItem(finding, next) {
    const command = (0,_next_step_js__WEBPACK_IMPORTED_MODULE_1__/* .otherCommand */ .E)(finding, next);
    return [
        `- **${finding.severity}** ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding.rule)} at ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t(finding))}`,
        (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(finding.message),
        `**Fix:** ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(finding.fix)}`,
        ...(command === undefined ? [] : [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(command)]),
    ].join('<br>');
}
function findingsSection(report, next) {
    const findings = _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .allFindings */ .c4(report);
    const items = (0,_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .fit */ .U)(findings, FINDINGS, (finding) => findingItem(finding, next), leftOut('finding'));
    const inView = Math.min(FINDINGS_IN_VIEW, findings.filter((finding) => finding.severity !== 'note').length);
    const label = `${inView > 0 ? 'More findings' : 'Notes'} (${findings.length - inView})`;
    return paragraphs(inView > 0 ? '### Findings' : '', items.slice(0, inView).join('\n'), folded(label, items.slice(inView).join('\n')));
}
function acceptedSection(report) {
    const line = (sentence) => `${ICONS.accepted} ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(sentence)}`;
    return paragraphs(...(0,_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .fit */ .U)(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .acceptedCases */ .Vu(report), ACCEPTED, line, leftOut('accepted case')));
}
function caseRow(each) {
    return row(`**${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(each.case_id)}** ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(each.definition?.name ?? '', 100)}`, `${ICONS[_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .toneOf */ .YV(each)]}&nbsp;${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L4(each)}`, (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(each.observation?.declared_authority ?? ''), (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(each.observation?.observed_effective_authority ?? ''));
}
function targetDetails(target) {
    const cases = (0,_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .fit */ .U)(target.cases, CASE_ROWS, caseRow, leftOut('case'));
    const digests = _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .digestsOf */ .nw(target).map(([label, digest]) => row(label, (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(digest)));
    return paragraphs(table(['Case', 'Result', 'Declared authority', 'Observed authority'], cases), `**Corruption controls:** ${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .controlsOf */ .ux(target)}.`, table(['Digest of', 'SHA-256'], digests));
}
function targetRow(target) {
    return row((0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy(target), 200), `${ICONS[target.verdict]}&nbsp;${target.verdict}`, (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(target.path, 200), _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .caseTally */ .VY(target.cases), _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .controlTally */ .Se([target]));
}
function targetsSection(report) {
    const targets = _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .worstTargetsFirst */ .uI(report);
    const [first, second] = targets;
    if (first && !second) {
        return paragraphs(first.cases.length > 0 ? `### ${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .casesHeading */ .u2(report)}` : '', targetDetails(first));
    }
    const titled = (target) => paragraphs(`#### ${ICONS[target.verdict]} ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy(target), 200)}`, targetDetails(target));
    return paragraphs('### Targets', table(['Target', 'Verdict', 'Path', 'Cases', 'Controls'], (0,_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .fit */ .U)(targets, TARGET_ROWS, targetRow, leftOut('target'))), folded('Cases and digests of each target', paragraphs(...(0,_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .fit */ .U)(targets, TARGET_DETAILS, titled, leftOut('target')))));
}
/** The job summary. */
function renderMarkdown(report) {
    const next = (0,_next_step_js__WEBPACK_IMPORTED_MODULE_1__/* .nextStep */ .s)(report);
    const toDo = [`**Next:** ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(next.advice, 1000)}`, (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .commandBlock */ .L)(next.command), findingsSection(report, next)];
    const accepted = acceptedSection(report);
    return `${paragraphs(`## ${ICONS[report.verdict]} ${report.verdict.toUpperCase()}: ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et(report), 200)}`, _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .overviewOf */ .bq(report), 
    // Under a pass, what was accepted is the news. Under anything else it must not be taken for the cause.
    ...(report.verdict === 'pass' ? [accepted, ...toDo] : [...toDo, accepted]), targetsSection(report), `> **Claim ceiling:** ${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .claimCeilingOf */ .zK(report), 4000)}`)}\n`;
}


/***/ }),

/***/ 76701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ otherCommand),
/* harmony export */   s: () => (/* binding */ nextStep)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62867);



// Half a command is worse than none, so a longer one is replaced, never shortened.
const LONGEST_COMMAND = 8192;
function verifyAgain(target) {
    return (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)('verify', target.path, '--seed', String(target.seed));
}
function mend(target, { fix, command }) {
    if (command !== undefined && command.length <= LONGEST_COMMAND)
        return { advice: fix, command };
    return { advice: `${fix} Then check again:`, command: verifyAgain(target) };
}
/** The one thing to do first: mend the worst finding of the worst target. */
function nextStep(report) {
    const targets = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .worstTargetsFirst */ .uI)(report);
    for (const target of targets) {
        const [worst] = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(target.findings);
        if (worst && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(worst))
            return mend(target, worst);
    }
    for (const target of targets) {
        const warning = target.findings.find((finding) => finding.severity === 'warning' && finding.command !== undefined);
        if (warning)
            return mend(target, { ...warning, fix: `Nothing blocks, but there is a warning. ${warning.fix}` });
    }
    const [first] = targets;
    const command = first ? verifyAgain(first) : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)('verify', '.');
    const repeat = `To repeat the check${targets.length > 1 ? ' of the first target' : ''}:`;
    return { advice: report.verdict === 'pass' ? `Nothing blocks. ${repeat}` : repeat, command };
}
/** A finding's own command, unless the report already gives it as the next step. */
function otherCommand({ command }, next) {
    return command !== undefined && command !== next.command && command.length <= LONGEST_COMMAND ? command : undefined;
}


/***/ }),

/***/ 62867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   Se: () => (/* binding */ controlTally),
/* harmony export */   VY: () => (/* binding */ caseTally),
/* harmony export */   Vu: () => (/* binding */ acceptedCases),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   YV: () => (/* binding */ toneOf),
/* harmony export */   bq: () => (/* binding */ overviewOf),
/* harmony export */   c4: () => (/* binding */ allFindings),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   nw: () => (/* binding */ digestsOf),
/* harmony export */   u2: () => (/* binding */ casesHeading),
/* harmony export */   uI: () => (/* binding */ worstTargetsFirst),
/* harmony export */   ux: () => (/* binding */ controlsOf),
/* harmony export */   zK: () => (/* binding */ claimCeilingOf)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
// What the text and Markdown reports both say. Nothing here is escaped: that is each renderer's job.


const VERDICTS = ['fail', 'indeterminate', 'pass'];
function worstTargetsFirst(report) {
    return report.targets.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}
function allFindings(report) {
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md)(report.targets.flatMap((target) => target.findings));
}
function placeOf(finding) {
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(finding.file, 400)}:${finding.line}`;
}
function stateOf({ result_state, accepted }) {
    return `${result_state.replace('_', ' ')}${accepted ? ' (accepted)' : ''}`;
}
function toneOf({ result_state, accepted }) {
    if (accepted)
        return 'accepted';
    if (result_state === 'pass' || result_state === 'fail')
        return result_state;
    return result_state === 'not_applicable' ? 'neutral' : 'indeterminate';
}
function tally(labels) {
    const counts = new Map();
    for (const label of labels)
        counts.set(label, (counts.get(label) ?? 0) + 1);
    return [...counts].map(([label, count]) => `${count} ${label}`).join(', ');
}
function caseTally(cases) {
    return tally(cases.map(stateOf)) || 'none';
}
function controlTally(targets) {
    const controls = targets.flatMap((target) => target.controls);
    if (controls.length === 0)
        return 'none run';
    return `${controls.filter((control) => control.caught).length} of ${controls.length} caught`;
}
function labelOf({ name, policy, configuration }) {
    const classification = configuration && `(${configuration.target.classification.replaceAll('_', ' ')})`;
    return [name, policy?.release, classification].filter(Boolean).join(' ');
}
/** What the verdict is about: one target by name, or several by count. */
function subjectOf(report) {
    const [first, second] = report.targets;
    if (first && !second)
        return labelOf(first);
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(report.targets.length, 'target')} (${tally(worstTargetsFirst(report).map(({ verdict }) => verdict))})`;
}
/** Recorded passes must not read as good news beside damaged evidence. */
function casesHeading(report) {
    return report.verdict === 'pass' ? 'Cases' : 'Cases as recorded';
}
function overviewOf(report) {
    const blocking = report.targets.flatMap((target) => target.findings).filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv).length;
    const cases = report.targets.flatMap((target) => target.cases);
    const sentences = [
        blocking > 0 && `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(blocking, 'blocking finding')}.`,
        cases.length > 0 && `${casesHeading(report)}: ${caseTally(cases)}.`,
        `Corruption controls: ${controlTally(report.targets)}.`,
    ];
    return sentences.filter(Boolean).join(' ');
}
function acceptedCases(report) {
    return report.targets.flatMap((target) => target.cases
        .filter((each) => each.accepted)
        .map(({ case_id, result_state, acceptance }) => {
        const where = report.targets.length > 1 ? ` of ${target.name}` : '';
        const what = result_state === 'fail' ? 'failed' : `is ${result_state.replace('_', ' ')}`;
        const until = acceptance?.until === undefined ? '' : ` until ${acceptance.until}`;
        return `${case_id}${where} ${what}, and that is accepted${until}${acceptance ? `: ${acceptance.reason}` : ''}`;
    }));
}
function controlsOf(target) {
    const accepted = target.harmless.filter((change) => change.accepted).length;
    const harmless = `; ${accepted} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(target.harmless.length, 'harmless change')} accepted`;
    return `${controlTally([target])}${target.harmless.length > 0 ? harmless : ''}; seed ${target.seed}`;
}
function digestsOf({ digests }) {
    const labelled = [
        ['Passport', digests.passport],
        ['Bundle', digests.bundle],
        ['Manifest', digests.manifest],
        ['Target', digests.target_configuration],
    ];
    return labelled.filter((pair) => pair[1] !== undefined);
}
/** Each distinct ceiling once, however many targets share it. */
function claimCeilingOf(report) {
    return [...new Set(report.targets.map((target) => target.claim_ceiling))].join(' ');
}
function leftOut(count, noun) {
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, `more ${noun}`)} left out. The JSON report (--format json) has them all.`;
}


/***/ })

};
