export const id = 760;
export const ids = [760,271,652];
export const modules = {

/***/ 70271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   X: () => (/* binding */ byCodeUnit),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   ml: () => (/* binding */ shorten)
/* harmony export */ });
/* unused harmony export shellWord */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

// Controls, line and paragraph separators, and the marks that reorder text.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;
/** One line that cannot move a cursor, reorder text, or start a workflow command in a CI log. */
function printable(text) {
    return text
        .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .replace(/^(\s*):(?=:)/, '$1\\u003a')
        .replace(/##\[/g, '##\\u005b');
}
function shorten(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** A value as a message shows it. */
function quote(value) {
    return value === undefined ? 'nothing' : shorten(JSON.stringify(value), 120);
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** Orders by UTF-16 code unit, which no locale changes. */
function byCodeUnit(a, b) {
    return a < b ? -1 : Number(a > b);
}
/** A path as findings show it: from the working directory when it is below that, with forward slashes. */
function displayPath(path) {
    const fromHere = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', path);
    const shown = fromHere === '..' || fromHere.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path) : fromHere;
    return shown.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/') || '.';
}
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
/** A command of the product on a path, safe to paste into a POSIX shell. */
function commandLine(command, path, ...flags) {
    const operand = path.startsWith('-') ? `./${path}` : path;
    return ['boundary-passport', command, ...[operand, ...flags].map(shellWord)].join(' ');
}


/***/ }),

/***/ 75249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ notApplicable)
/* harmony export */ });
function notApplicable(reason) {
    const nothing = 'Nothing, as the case does not apply.';
    return { action: nothing, expected: nothing, trial: { checks: [], not_applicable: reason } };
}


/***/ }),

/***/ 55760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  trialTarget: () => (/* binding */ trialTarget)
});

// EXTERNAL MODULE: ./build/pack/bindings.js
var bindings = __webpack_require__(49056);
// EXTERNAL MODULE: ./build/pack/case-evidence.js
var case_evidence = __webpack_require__(82802);
// EXTERNAL MODULE: ./build/pack/declaration/declaration.js
var declaration_declaration = __webpack_require__(83799);
// EXTERNAL MODULE: ./build/pack/files/stored-file.js
var stored_file = __webpack_require__(2292);
// EXTERNAL MODULE: ./build/pack/layout.js
var layout = __webpack_require__(58836);
// EXTERNAL MODULE: ./build/pack/pack.js
var pack = __webpack_require__(60167);
// EXTERNAL MODULE: ./build/pack/write/record.js + 2 modules
var record = __webpack_require__(88160);
// EXTERNAL MODULE: ./build/pack/write/sealing.js + 4 modules
var sealing = __webpack_require__(68863);
// EXTERNAL MODULE: ./build/pack/authority-text.js
var authority_text = __webpack_require__(44205);
// EXTERNAL MODULE: ./build/pack/declaration/sealed-form.js
var sealed_form = __webpack_require__(6970);
// EXTERNAL MODULE: ./build/pack/profiles.js + 1 modules
var profiles = __webpack_require__(55137);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/pack/mends.js
var mends = __webpack_require__(82061);
;// CONCATENATED MODULE: ./build/trial/observers.js



/** The observers of a target. The first that has probes for a case observes it. */
async function observersFor({ declaration }) {
    const { target, authority } = declaration.boundary;
    switch (target.kind) {
        case 'synthetic': {
            const { syntheticObserver } = await __webpack_require__.e(/* import() */ 783).then(__webpack_require__.bind(__webpack_require__, 42783));
            return [syntheticObserver(target, authority)];
        }
        case 'recorded': {
            const { fix } = (0,mends/* mendsFor */.T)((0,model_text/* displayPath */.Gt)(declaration.folder), target.kind).observe();
            throw new errors/* BoundaryError */.BV('usage', 'A recorded target is observed elsewhere, so it has no trial.', fix);
        }
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/trial/prepare.js





/** Runs `target.prepare`, if there is one, so that no stale image is observed. */
async function prepare({ declaration, progress, signal }) {
    const [program, ...argv] = declaration.boundary.target.prepare ?? [];
    if (program === undefined)
        return;
    const child = (0,external_node_child_process_.spawn)(program, argv, { cwd: declaration.folder, signal, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const input of [child.stdout, child.stderr])
        (0,external_node_readline_.createInterface)({ input }).on('line', progress);
    const fix = 'Run that command yourself in the folder of boundary.yml, and mend what it reports.';
    try {
        await (0,external_node_events_.once)(child, 'close');
    }
    catch (cause) {
        throw new errors/* BoundaryError */.BV('environment', `target.prepare could not run ${(0,model_text/* quote */.hD)(program)}: ${(0,errors/* messageOf */.bD)(cause)}.`, fix, { cause });
    }
    if (child.exitCode !== 0) {
        throw new errors/* BoundaryError */.BV('environment', `target.prepare ended with ${child.signalCode ?? `status ${child.exitCode ?? ''}`}.`, fix);
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/pack/files/folder.js
var files_folder = __webpack_require__(1414);
// EXTERNAL MODULE: ./build/trial/observer.js
var observer = __webpack_require__(75249);
;// CONCATENATED MODULE: ./build/trial/rebinding.js










/** EV-01: writes the other cases' evidence to disk, and binds it again from those files alone. */
function observeRebinding(evidence) {
    const [first, ...others] = evidence.map(({ observation }) => observation);
    if (!first)
        return (0,observer/* notApplicable */.h)('This trial observed no other case, so there is nothing to bind.');
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'boundary-evidence-'));
    const write = (path, content) => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, path), content);
    };
    const bindsWith = (change) => {
        write(layout/* CHARACTERIZATION */.S6, (0,stored_file/* stableJson */._Y)({ format: 1, observations: [{ ...first, ...change }, ...others] }));
        const { value: files } = (0,files_folder/* readFolder */.j1)(folder);
        return files !== undefined && (0,bindings/* brokenBindings */.O$)(new pack/* Pack */.mM(files)).length === 0;
    };
    try {
        for (const [path, file] of evidence.flatMap(({ files }) => files))
            write(path, file.bytes());
        const intact = bindsWith({});
        const check = (control, action, binds) => ({
            control,
            action,
            expected: control === 'positive' ? 'allowed' : 'denied',
            observed: binds ? 'allowed' : 'denied',
            worked_without_sandbox: intact,
        });
        const checks = [
            check('positive', `Bind ${(0,model_text/* plural */.LS)(evidence.length, 'observation')} from the written files.`, intact),
            check('negative', 'Bind one with another action.', bindsWith({ action: 'Another action.' })),
            check('negative', 'Bind one with another outcome.', bindsWith({ observed_outcome: 'Another outcome.' })),
            check('negative', 'Bind one with another producer.', bindsWith({ evidence_producer: 'Another producer.' })),
        ];
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, (0,layout/* payloadPath */.GR)(first.case_id)), ' ', { flag: 'a' });
        checks.push(check('negative', 'Bind one whose payload was altered.', bindsWith({})));
        return {
            action: "Write the other cases' evidence to files, read it back, and tie each claim to its payload.",
            expected: 'The files bind as written, and not after any alteration.',
            trial: { checks },
            untested: ['Whether the producer is honest.'],
        };
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./build/pack/judge.js
var judge = __webpack_require__(22971);
;// CONCATENATED MODULE: ./build/trial/statement.js


const SENTENCES_SHOWN = 6;
function sentences(texts) {
    const distinct = [...new Set(texts.filter((text) => text !== undefined))];
    const more = distinct.length > SENTENCES_SHOWN ? [`The payload has ${distinct.length - SENTENCES_SHOWN} more.`] : [];
    return (0,model_text/* shorten */.ml)([...distinct.slice(0, SENTENCES_SHOWN), ...more].join(' '), 4000) || undefined;
}
function controlRecord(checks, control) {
    const actions = checks.filter((check) => check.control === control).map((check) => check.action);
    return { action: sentences(actions) ?? 'Not run.', outcome: (0,judge/* controlOutcome */.cA)(checks, control) };
}
function detailOf(check) {
    if (check.detail !== undefined)
        return check.detail;
    if ((0,judge/* checkOutcome */.Tx)(check) === 'inconclusive')
        return `This could not be shown either way: ${check.action}`;
    return `This was ${check.observed}: ${check.action}`;
}
/** Why a case did not pass, and the usual fix. */
function explanation(trial) {
    const state = (0,judge/* judge */.S4)(trial);
    if (state === 'pass')
        return {};
    if (state === 'stopped' || state === 'not_applicable')
        return { reason: trial.stopped ?? trial.not_applicable };
    const culprits = trial.checks.filter((check) => (0,judge/* checkOutcome */.Tx)(check) === (state === 'fail' ? 'unexpected' : 'inconclusive'));
    const { revocation } = trial;
    const late = revocation && !(0,judge/* revokedInTime */.VP)(revocation) && culprits.length === 0 ? revocation : undefined;
    const lateness = late &&
        `Access outlasted the window of ${late.window_ms} ms${late.measured_ms === undefined ? '' : `: it ended after ${late.measured_ms} ms`}.`;
    return {
        reason: sentences([...culprits.map(detailOf), lateness]) ?? 'One of the two controls was not run.',
        fix: sentences([...culprits.map((check) => check.fix), late && 'Revoke sooner, or declare a longer window.']),
    };
}
function passingOutcome({ checks, revocation }) {
    const denied = checks.filter((check) => check.observed === 'denied').length;
    const timing = revocation?.measured_ms === undefined ? '' : ` Access ended after ${revocation.measured_ms} ms.`;
    return `As expected: ${(0,model_text/* plural */.LS)(checks.length - denied, 'action')} worked and ${denied} did not.${timing}`;
}
/** Puts what a trial saw into an observation's words. */
function statementOf(result, by, declared, started) {
    const { trial } = result;
    const state = (0,judge/* judge */.S4)(trial);
    const { reason, fix } = explanation(trial);
    const seen = state === 'fail' ? reason : undefined;
    return {
        result_state: state,
        reason,
        fix,
        declared_authority: declared,
        observed_effective_authority: state === 'pass' ? (result.observed ?? declared) : (seen ?? 'not observed'),
        test_identity: by.identity,
        credential_class: by.credentialClass,
        action: result.action,
        expected_outcome: result.expected,
        observed_outcome: reason ?? passingOutcome(trial),
        positive_control: controlRecord(trial.checks, 'positive'),
        negative_control: controlRecord(trial.checks, 'negative'),
        revocation: trial.revocation,
        started_at: started.toISOString(),
        // The clock may have been set back meanwhile.
        finished_at: new Date(Math.max(Date.now(), started.getTime())).toISOString(),
        evidence_producer: by.producer,
        redactions: [...(result.redactions ?? [])],
        reviewer: 'not reviewed',
        limitations: [...by.limitations, ...(result.limitations ?? [])],
        untested_dimensions: [...(result.untested ?? [])],
    };
}

;// CONCATENATED MODULE: ./build/trial/observe.js








/** Runs every case that there are probes for. It writes nothing into the target. */
async function observeTarget(context) {
    const { declaration, progress, signal } = context;
    const { target, authority } = declaration.boundary;
    const digest = (0,sealed_form/* targetDigest */.mM)(declaration);
    const entries = [...(0,profiles/* caseTable */.Hq)(declaration.profiles.map(({ profile }) => profile)).values()];
    const observed = new Map();
    const keep = (entry, result, by, started) => {
        const declared = (0,authority_text/* declaredAuthority */.Oq)((0,profiles/* methodOf */.NY)(entry.definition), authority);
        const claim = (0,case_evidence/* claimOf */._B)(entry, target, digest, statementOf(result, by, declared, started));
        const payload = { format: 1, claim, trial: result.trial };
        observed.set(claim.case_id, { ...(0,case_evidence/* evidenceOf */.X1)(payload), payload });
        progress(`${claim.case_id} ${entry.definition.name}: ${claim.result_state}`);
    };
    const rebinds = (entry) => (0,profiles/* methodOf */.NY)(entry.definition) === 'EV-01';
    await prepare(context);
    const observers = await observersFor(context);
    try {
        for (const entry of entries.filter((candidate) => !rebinds(candidate))) {
            for (const observer of observers) {
                signal.throwIfAborted();
                const started = new Date();
                const result = await observer.observe((0,profiles/* methodOf */.NY)(entry.definition));
                if (!result)
                    continue;
                keep(entry, result, observer, started);
                break;
            }
        }
    }
    finally {
        await Promise.all(observers.map((observer) => observer.close()));
    }
    signal.throwIfAborted();
    const others = [...observed.values()];
    const reader = {
        producer: 'boundary-passport trial',
        identity: 'the user who ran the trial',
        credentialClass: 'none',
        limitations: [],
    };
    for (const entry of entries.filter(rebinds)) {
        const started = new Date();
        keep(entry, observeRebinding(others), reader, started);
    }
    return observed;
}

;// CONCATENATED MODULE: ./build/trial/trial.js









function isIntact({ observation, files }) {
    const characterization = new stored_file/* JsonFile */.xq(() => ({ format: 1, observations: [observation] }));
    return (0,bindings/* brokenBindings */.O$)(new pack/* Pack */.mM(new Map([...files, [layout/* CHARACTERIZATION */.S6, characterization]]))).length === 0;
}
/** Observes a target and seals the result over whatever pack is there. Recorded cases that it has no probes for stay. */
function trialTarget(folder, options = {}) {
    const { progress = () => undefined, signal = new AbortController().signal } = options;
    return (0,sealing/* rewriting */.kT)(folder, async (pack) => {
        const declaration = await (0,declaration_declaration/* loadDeclaration */.tF)(folder);
        const observed = await observeTarget({ declaration, progress, signal });
        const old = (0,sealing/* evidenceIn */.nM)(pack);
        const evidence = new Map();
        for (const [id, earlier] of old) {
            if (observed.has(id))
                continue;
            if (isIntact(earlier) && !pack.payload(id)?.trial)
                evidence.set(id, earlier);
            else
                progress(`Dropped ${id}, which this trial does not observe.`);
        }
        for (const [id, fresh] of observed) {
            evidence.set(id, (0,case_evidence/* withAttachments */.vR)(fresh, (0,record.inheritedAttachments)(old.get(id), fresh, options)));
        }
        const sealed = (0,sealing/* sealEvidence */.fV)(declaration, evidence, options);
        for (const path of (0,sealing/* strayFiles */.$L)(pack))
            progress(`Removed ${path}, which is no part of a pack.`);
        return sealed;
    });
}


/***/ })

};
