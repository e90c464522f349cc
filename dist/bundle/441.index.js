export const id = 441;
export const ids = [441];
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

/***/ 93441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderText: () => (/* binding */ renderText)
});

// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/report/budget.js
var budget = __webpack_require__(29542);
;// CONCATENATED MODULE: ./build/report/columns.js

/** Breaks text at spaces into printable lines. A word longer than the width keeps a line to itself. */
function wrap(text, width, length = 1000) {
    const lines = [];
    let line = '';
    for (const word of (0,model_text/* printable */.g$)((0,model_text/* shorten */.ml)(text, length)).split(' ')) {
        if (line !== '' && line.length + 1 + word.length > width) {
            lines.push(line);
            line = word;
        }
        else {
            line = line === '' ? word : `${line} ${word}`;
        }
    }
    // A break can bring `::` to the start of a line, where a CI log would obey it.
    return [...lines, line].map(model_text/* printable */.g$);
}
/** Cells side by side, each wrapped within its width. */
function columns(cells) {
    const wrapped = cells.map((cell) => ({ ...cell, lines: wrap(cell.text, cell.width) }));
    const height = Math.max(...wrapped.map(({ lines }) => lines.length));
    return Array.from({ length: height }, (_, index) => {
        const parts = wrapped.map(({ lines, width, paint }) => {
            const text = lines[index] ?? '';
            return (paint && text ? paint(text) : text) + ' '.repeat(Math.max(0, width - text.length));
        });
        return `  ${parts.join('  ')}`.trimEnd();
    }).join('\n');
}

// EXTERNAL MODULE: ./build/report/next-step.js
var next_step = __webpack_require__(76701);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(62867);
;// CONCATENATED MODULE: ./build/report/text.js





const WIDTH = 100;
const FINDINGS = { items: 200, bytes: 300 * budget/* KIB */.n };
const ACCEPTED = { items: 50, bytes: 50 * budget/* KIB */.n };
const TARGETS = { items: 300, bytes: 500 * budget/* KIB */.n };
const CASES = { items: 200, bytes: 150 * budget/* KIB */.n };
const ANSI = {
    pass: '32',
    fail: '1;31',
    indeterminate: '1;35',
    accepted: '33',
    neutral: '2',
    strong: '1',
};
const SEVERITY_STYLES = {
    error: 'fail',
    inconclusive: 'indeterminate',
    warning: 'accepted',
    note: 'neutral',
};
const coloured = (style, text) => `\u001b[${ANSI[style]}m${text}\u001b[0m`;
const plain = (_, text) => text;
function leftOut(noun) {
    return (count) => wording/* leftOut */.ig(count, noun);
}
function prose(text, indent = '', length) {
    return indent + wrap(text, WIDTH - indent.length, length).join(`\n${indent}`);
}
function caseTable(cases, paint) {
    const idWidth = cases.reduce((most, each) => Math.max(most, each.case_id.length), 4);
    const stateWidth = cases.reduce((most, each) => Math.max(most, wording/* stateOf */.L4(each).length), 6);
    const width = Math.max(20, Math.floor((WIDTH - idWidth - stateWidth - 8) / 2));
    const line = (id, state, declared, observed, style) => columns([
        { text: id, width: idWidth },
        { text: state, width: stateWidth, paint: (text) => paint(style, text) },
        { text: declared, width },
        { text: observed, width },
    ]);
    const caseLine = (each) => {
        const { declared_authority = '', observed_effective_authority = '' } = each.observation ?? {};
        const state = wording/* stateOf */.L4(each);
        return line(each.case_id, state, declared_authority, observed_effective_authority, wording/* toneOf */.YV(each));
    };
    const headings = paint('neutral', line('Case', 'Result', 'Declared authority', 'Observed authority', 'neutral'));
    return [headings, ...(0,budget/* fit */.U)(cases, CASES, caseLine, leftOut('case'))].join('\n');
}
function targetDetails(target, paint) {
    const facts = [['Controls', wording/* controlsOf */.ux(target)], ...wording/* digestsOf */.nw(target)];
    const lines = facts.map(([label, value]) => `  ${paint('neutral', label.padEnd(8))}  ${value}`).join('\n');
    return target.cases.length === 0 ? lines : `${caseTable(target.cases, paint)}\n\n${lines}`;
}
function targetsSection(report, paint) {
    const [first, second] = report.targets;
    if (first && !second)
        return targetDetails(first, paint);
    const titled = (target) => {
        const title = (0,model_text/* printable */.g$)((0,model_text/* shorten */.ml)(`${wording/* labelOf */.Wy(target)} in ${target.path}`, 600));
        const heading = `${paint(target.verdict, target.verdict)}  ${title}`;
        if (target.verdict !== 'pass')
            return `${heading}\n${targetDetails(target, paint)}`;
        return `${heading}\n  Cases: ${wording/* caseTally */.VY(target.cases)}. Controls: ${wording/* controlsOf */.ux(target)}.`;
    };
    return (0,budget/* fit */.U)(wording/* worstTargetsFirst */.uI(report), TARGETS, titled, leftOut('target')).join('\n\n');
}
function findingEntry(finding, next, paint) {
    const severity = paint(SEVERITY_STYLES[finding.severity], finding.severity);
    const heading = `${severity} ${paint('strong', finding.rule)}  ${(0,model_text/* printable */.g$)(wording/* placeOf */.$t(finding))}`;
    const command = (0,next_step/* otherCommand */.E)(finding, next);
    const run = command === undefined ? [] : [`  Run: ${(0,model_text/* printable */.g$)(command)}`];
    return [heading, prose(finding.message, '  '), prose(`Fix: ${finding.fix}`, '  '), ...run].join('\n');
}
/** The terminal report. It opens with the verdict and closes with the next step, where the eye lands. */
function renderText(report, options) {
    const paint = options.colour ? coloured : plain;
    const next = (0,next_step/* nextStep */.s)(report);
    const verdict = paint(report.verdict, report.verdict.toUpperCase());
    const subject = paint('strong', (0,model_text/* printable */.g$)((0,model_text/* shorten */.ml)(wording/* subjectOf */.et(report), 600)));
    const accepted = (sentence) => paint('accepted', prose(sentence));
    const sections = [
        `${verdict}  ${subject}\n${prose(wording/* overviewOf */.bq(report))}`,
        targetsSection(report, paint),
        (0,budget/* fit */.U)(wording/* acceptedCases */.Vu(report), ACCEPTED, accepted, leftOut('accepted case')).join('\n'),
        ...(0,budget/* fit */.U)(wording/* allFindings */.c4(report), FINDINGS, (finding) => findingEntry(finding, next, paint), leftOut('finding')),
        paint('neutral', prose(wording/* claimCeilingOf */.zK(report), '', 4000)),
        `${prose(`Next: ${next.advice}`)}\n  ${paint('strong', (0,model_text/* printable */.g$)(next.command))}`,
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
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
