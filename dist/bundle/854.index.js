export const id = 854;
export const ids = [854,271,652,765,665];
export const modules = {

/***/ 62814:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(62867);
;// CONCATENATED MODULE: ./build/action/annotations.js




// GitHub keeps ten of each kind a step. The rest are for the closing error and for the upload's warnings.
const MOST = { errors: 9, warnings: 7, notices: 9 };
/** One line within GitHub's 4,096 characters. */
function annotationText(text) {
    return (0,model_text/* shorten */.ml)((0,model_text/* printable */.g$)(text), 4000);
}
function annotateWith(send, findings, most) {
    for (const { rule, title, file, line, message, fix, command } of findings.slice(0, most)) {
        const lines = [message, `Fix: ${fix}`].map((text) => (0,model_text/* shorten */.ml)((0,model_text/* printable */.g$)(text), 1400));
        if (command !== undefined && (0,model_text/* printable */.g$)(command).length <= 1200)
            lines.push(`Run: ${(0,model_text/* printable */.g$)(command)}`);
        send(lines.join('\n'), {
            title: (0,model_text/* shorten */.ml)((0,model_text/* printable */.g$)(`${rule}: ${title}`), 250),
            file: (0,model_text/* printable */.g$)(file),
            startLine: line,
        });
    }
}
/** Marks the worst findings in their files. The summary and the JSON report have the rest. */
function annotate(report) {
    const findings = (0,wording/* allFindings */.c4)(report);
    const warnings = findings.filter((finding) => finding.severity === 'warning');
    const notes = findings.filter((finding) => finding.severity === 'note');
    annotateWith(core/* error */.z3, findings.filter(finding/* blocks */.Bv), MOST.errors);
    annotateWith(core/* warning */.$e, warnings, MOST.warnings);
    annotateWith(core/* notice */.lm, notes, MOST.notices);
}

// EXTERNAL MODULE: ./build/verify/seed.js
var seed = __webpack_require__(85311);
;// CONCATENATED MODULE: ./build/action/inputs.js




const FAIL_ON = ['indeterminate', 'fail', 'never'];
function badInput(name, value, fix) {
    return new errors/* BoundaryError */.BV('usage', `The input ${name} cannot be ${(0,model_text/* quote */.hD)(value)}.`, fix);
}
/** An expression that comes out empty means the same as an input that was left out. */
function optional(name, parse) {
    const text = (0,core/* getInput */.V4)(name);
    return text === '' ? undefined : parse(text);
}
function choice(name, choices) {
    return optional(name, (text) => {
        const chosen = choices.find((each) => each === text.toLowerCase());
        if (chosen === undefined)
            throw badInput(name, text, `Use one of: ${choices.join(', ')}.`);
        return chosen;
    });
}
function parseArtifactName(text) {
    if (text.length <= 200 && !/["\\/:<>|*?]/.test(text) && (0,model_text/* printable */.g$)(text) === text)
        return text;
    throw badInput('artifact-name', text, 'Use one line of at most 200 characters, without " : < > | * ? \\ or /.');
}
function parseRetentionDays(text) {
    if (/^\d{1,3}$/.test(text) && Number(text) <= 400)
        return Number(text) || undefined;
    throw badInput('retention-days', text, "Use a whole number from 1 to 400, or 0 for the repository's setting.");
}
function readInputs() {
    const paths = (0,core/* getMultilineInput */.q3)('path').filter((line) => line !== '');
    return {
        paths: paths.length > 0 ? paths : ['.'],
        failOn: choice('fail-on', FAIL_ON) ?? 'indeterminate',
        seed: optional('seed', seed/* parseSeed */.dS),
        upload: choice('upload', ['true', 'false']) !== 'false',
        artifactName: optional('artifact-name', parseArtifactName),
        retentionDays: optional('retention-days', parseRetentionDays),
    };
}

;// CONCATENATED MODULE: ./build/action/outputs.js

function setVerdict(verdict) {
    (0,core/* setOutput */.uH)('verdict', verdict);
}
/** One line a target, empty where it lacks the file, so that the lines of two outputs pair up. */
function setEvidenceOutputs({ targets }) {
    const lines = (valueOf) => targets.map((target) => valueOf(target) ?? '').join('\n');
    const outputs = {
        'passport-path': lines(({ passport }) => passport?.path),
        'passport-digest': lines(({ passport }) => passport?.sha256),
        'bundle-digest': lines(({ bundle }) => bundle?.sha256),
        'receipt-path': lines(({ receiptPath }) => receiptPath),
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core/* setOutput */.uH)(name, value);
}
function setArtifactOutputs(id, url) {
    (0,core/* setOutput */.uH)('artifact-id', String(id));
    (0,core/* setOutput */.uH)('artifact-url', url ?? '');
}

// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/report/next-step.js
var next_step = __webpack_require__(76701);
// EXTERNAL MODULE: ./build/report/text.js + 1 modules
var report_text = __webpack_require__(93441);
// EXTERNAL MODULE: ./build/verify/verify.js + 27 modules
var verify = __webpack_require__(88900);
;// CONCATENATED MODULE: ./build/action/origin.js
/** The commit and the workflow run, from the runner's variables. What the runner does not say is left out. */
function originOfRun(env = process.env) {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
    return {
        commit: env.GITHUB_SHA || undefined,
        tag: /^refs\/tags\/(.+)$/.exec(env.GITHUB_REF ?? '')?.[1],
        workflow_run: repository && id
            ? {
                repository,
                id,
                attempt: env.GITHUB_RUN_ATTEMPT || undefined,
                workflow: env.GITHUB_WORKFLOW_REF || undefined,
                event: env.GITHUB_EVENT_NAME || undefined,
                url: server ? `${server}/${repository}/actions/runs/${id}` : undefined,
            }
            : undefined,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
;// CONCATENATED MODULE: ./build/receipt/statement.js


const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
/** Our own, because in-toto's test result cannot say `indeterminate`. */
const PREDICATE_TYPE = 'urn:boundary-passport:receipt:v1';
function subjectsOf({ passport, bundle, report }) {
    const named = (name, sha256) => sha256 === undefined ? [] : [{ name, digest: { sha256 } }];
    const evidence = [...named('evidence-passport.json', passport), ...named('bundle.zip', bundle)];
    // A Statement needs a subject, and a run that found no evidence still has its report.
    return evidence.length > 0 ? evidence : named('report.json', report);
}
/** A passing receipt must never name bytes other than those that were verified. */
function requireVerifiedBytes(target, digests) {
    const changed = (verified, present) => verified !== undefined && verified !== present;
    if (changed(target.digests.passport, digests.passport) || changed(target.digests.bundle, digests.bundle)) {
        throw new errors/* BoundaryError */.BV('environment', `The evidence in ${target.path} changed after it was verified.`, 'Let whatever writes to that folder finish, and run it again.');
    }
}
/** The unsigned receipt of one verify run of one target, whatever its verdict. */
function statementOf(target, digests, time, origin = {}) {
    if (target.verdict === 'pass')
        requireVerifiedBytes(target, digests);
    return {
        _type: STATEMENT_TYPE,
        subject: subjectsOf(digests),
        predicateType: PREDICATE_TYPE,
        predicate: {
            format: 1,
            verdict: target.verdict,
            target: target.name,
            release: target.policy?.release,
            classification: target.configuration?.target.classification,
            target_configuration_digest: target.digests.target_configuration,
            accepted_cases: target.cases
                .filter((each) => each.accepted)
                .map(({ case_id, result_state, acceptance }) => {
                return { case_id, result_state, reason: acceptance?.reason, until: acceptance?.until };
            }),
            controls: target.controls.map(({ id, expected_rule, caught }) => ({ id, expected_rule, caught })),
            seed: target.seed,
            ...origin,
            verified_at: time.toISOString(),
            verifier: { name: 'boundary-passport', version: version/* VERSION */.x },
            claim_ceiling: target.claim_ceiling,
        },
    };
}

// EXTERNAL MODULE: ./build/report/json.js
var report_json = __webpack_require__(9665);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/pack/bundle.js
var pack_bundle = __webpack_require__(55942);
// EXTERNAL MODULE: ./build/pack/derive/passport.js
var derive_passport = __webpack_require__(92986);
// EXTERNAL MODULE: ./build/pack/files/folder.js
var files_folder = __webpack_require__(1414);
// EXTERNAL MODULE: ./build/pack/files/stored-file.js
var stored_file = __webpack_require__(2292);
// EXTERNAL MODULE: ./build/pack/layout.js
var layout = __webpack_require__(58836);
// EXTERNAL MODULE: ./build/pack/write/replace.js
var replace = __webpack_require__(19436);
// EXTERNAL MODULE: ./build/verify/open.js
var verify_open = __webpack_require__(40846);
;// CONCATENATED MODULE: ./build/verify/export.js










function regular(file) {
    return file?.kind === 'file' ? file : undefined;
}
/**
 * Writes a verified subject's passport and bundle into a folder: as they are stored, or else computed from the pack.
 * What cannot be had is left out. It refuses files that are no longer those that were verified.
 */
async function exportEvidence(target, folder) {
    if (target.digests.manifest === undefined && target.digests.bundle === undefined)
        return {};
    const { evidence } = await (0,verify_open/* openSubject */.nA)(target, new Date());
    if (!evidence)
        return {};
    const { pack, beside } = evidence;
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    const write = (name, chunks) => {
        const path = (0,external_node_path_.join)(folder, (0,external_node_path_.basename)(name));
        (0,replace/* writeChunks */.a7)(path, (0,replace/* batched */.QE)(chunks));
        return { path, sha256: new files_folder/* DiskFile */.kk(path).sha256() };
    };
    const computed = regular(beside?.passport) ? undefined : (0,derive_passport/* passportOf */.S)(pack);
    const passportFile = regular(beside?.passport) ?? (computed && new stored_file/* JsonFile */.xq(() => computed));
    const passport = passportFile && write(layout/* PASSPORT */.X0, passportFile.chunks());
    const bundle = write(layout/* BUNDLE */.dI, regular(beside?.bundle)?.chunks() ?? (0,pack_bundle/* bundleChunks */.$_)(pack.files));
    const verified = target.digests;
    const moved = (before, now) => before !== undefined && before !== now;
    if (moved(verified.manifest, pack.file(layout/* MANIFEST */.e0)?.sha256()) ||
        moved(verified.passport, passport?.sha256) ||
        moved(verified.bundle, bundle.sha256)) {
        throw new errors/* BoundaryError */.BV('environment', `${target.path} changed after it was verified.`, 'Let nothing write to it meanwhile, and run again.');
    }
    return { passport, bundle };
}

;// CONCATENATED MODULE: ./build/action/stage.js







/** A name that every file system and the artifact service accept, even where case is ignored. */
function slugOf(name) {
    const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['target'];
    const slug = words.join('-').slice(0, 64);
    return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug}-target` : slug;
}
function claimFolder(target, taken) {
    const slug = slugOf(target.name);
    let folder = slug;
    for (let count = 2; taken.has(folder); count++)
        folder = `${slug}-${count}`;
    taken.add(folder);
    return folder;
}
/** Writes outside the work tree, in a new folder, so that no step overwrites another's files. */
async function stage(report, time, origin) {
    const root = await (0,promises_.mkdtemp)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'boundary-passport-'));
    const reportPath = (0,external_node_path_.join)(root, 'report.json');
    const json = (0,report_json.renderJson)(report);
    await (0,promises_.writeFile)(reportPath, json);
    const reportDigest = (0,external_node_crypto_.createHash)('sha256').update(json).digest('hex');
    const taken = new Set();
    const targets = [];
    for (const target of report.targets) {
        const folder = report.targets.length === 1 ? root : (0,external_node_path_.join)(root, claimFolder(target, taken));
        await (0,promises_.mkdir)(folder, { recursive: true });
        const { passport, bundle } = await exportEvidence(target, folder);
        const digests = { passport: passport?.sha256, bundle: bundle?.sha256, report: reportDigest };
        const receiptPath = (0,external_node_path_.join)(folder, 'receipt.json');
        await (0,promises_.writeFile)(receiptPath, `${JSON.stringify(statementOf(target, digests, time, origin), null, 2)}\n`);
        targets.push({ passport, bundle, receiptPath });
    }
    const paths = targets.flatMap(({ passport, bundle, receiptPath }) => [passport?.path, bundle?.path, receiptPath]);
    return { root, files: [reportPath, ...paths.filter((path) => path !== undefined)], targets };
}

// EXTERNAL MODULE: ./build/report/markdown-escape.js
var markdown_escape = __webpack_require__(45456);
;// CONCATENATED MODULE: ./build/action/summary.js


/** Runners other than GitHub's may have no job summary. The log says the same. */
async function writeSummary(markdown) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await (0,promises_.appendFile)(path, markdown);
}
function uploadNote(upload, url) {
    switch (upload.outcome) {
        case 'uploaded':
            return `\n**Artifact:** ${(0,markdown_escape/* inline */.mG)(upload.name)}${url === undefined ? '' : ` ([download](<${url}>))`}\n`;
        case 'failed':
            return `\n⚠️ **The artifact was not uploaded.** The verdict stands. ${(0,markdown_escape/* inline */.mG)(upload.reason)}\n`;
        case 'off':
            return '';
    }
}
function crashSummary({ message, fix }) {
    return `## ❓ INDETERMINATE: the check did not finish\n\n**Cause:** ${(0,markdown_escape/* inline */.mG)(message)}\n\n**Next:** ${(0,markdown_escape/* inline */.mG)(fix)}\n`;
}

;// CONCATENATED MODULE: ./build/action/upload.js



// A step cannot see its place in a matrix, so chance keeps the names apart.
function unique(name) {
    return `${name}-${(0,external_node_crypto_.randomBytes)(5).toString('hex')}`;
}
function defaultName({ targets: [first, second] }) {
    return unique(first && !second ? `evidence-passport-${slugOf(first.name)}` : 'evidence-passport');
}
async function send(name, staged, retentionDays) {
    // The client takes longer to load than a verify takes to run.
    const { DefaultArtifactClient } = await __webpack_require__.e(/* import() */ 584).then(__webpack_require__.bind(__webpack_require__, 20584));
    const client = new DefaultArtifactClient();
    const { id } = await client.uploadArtifact(name, [...staged.files], staged.root, { retentionDays });
    if (id === undefined)
        return { outcome: 'failed', reason: 'The service gave the artifact no id.' };
    return { outcome: 'uploaded', name, id };
}
async function sendUnderFreeName(name, staged, retentionDays) {
    try {
        return await send(name, staged, retentionDays);
    }
    catch (error) {
        // The client gives the status only in its message.
        if (!(0,errors/* messageOf */.bD)(error).includes('(409)'))
            throw error;
        return send(unique(name), staged, retentionDays);
    }
}
/** A failure is an outcome, not an exception: an outage of the service says nothing about the evidence. */
async function upload(report, staged, inputs) {
    if (!inputs.upload)
        return { outcome: 'off' };
    try {
        return await sendUnderFreeName(inputs.artifactName ?? defaultName(report), staged, inputs.retentionDays);
    }
    catch (error) {
        return { outcome: 'failed', reason: (0,errors/* messageOf */.bD)(error) };
    }
}

;// CONCATENATED MODULE: ./build/action/run.js












function failsStep(verdict, failOn) {
    if (verdict === 'pass' || failOn === 'never')
        return false;
    return verdict === 'fail' || failOn === 'indeterminate';
}
async function reportUpload(result, inputs, runUrl) {
    const url = result.outcome === 'uploaded' && runUrl ? `${runUrl}/artifacts/${result.id}` : undefined;
    if (result.outcome === 'failed') {
        const fix = 'The verdict stands. Run the job again, or set upload: false where there is no artifact service.';
        (0,core/* warning */.$e)(annotationText(`The artifact was not uploaded. ${fix} Cause: ${result.reason}`));
    }
    else if (result.outcome === 'uploaded') {
        setArtifactOutputs(result.id, url);
        if (inputs.artifactName !== undefined && inputs.artifactName !== result.name) {
            (0,core/* notice */.lm)(`This run already has an artifact named ${inputs.artifactName}, so this one is ${result.name}.`);
        }
    }
    await writeSummary(uploadNote(result, url));
}
function conclude(report, failOn) {
    setVerdict(report.verdict);
    if (report.verdict === 'pass')
        return;
    const closing = `Verdict: ${report.verdict}. ${(0,wording/* overviewOf */.bq)(report)}`;
    if (failsStep(report.verdict, failOn))
        (0,core/* setFailed */.C1)(annotationText(`${closing} Next: ${(0,next_step/* nextStep */.s)(report).command}`));
    else
        (0,core/* warning */.$e)(annotationText(`${closing} The step passes only because fail-on is ${failOn}.`));
}
async function run(inputs) {
    const now = new Date();
    const origin = originOfRun();
    const report = await (0,verify.verify)(inputs.paths, { seed: inputs.seed, now });
    (0,core/* info */.pq)((0,report_text.renderText)(report, { colour: false }));
    annotate(report);
    // Staging can still refuse a pass, so the summary waits for it.
    const staged = await stage(report, now, origin);
    setEvidenceOutputs(staged);
    await writeSummary((0,markdown.renderMarkdown)(report));
    await reportUpload(await upload(report, staged, inputs), inputs, origin.workflow_run?.url);
    conclude(report, inputs.failOn);
}

;// CONCATENATED MODULE: ./build/action/main.js







async function runAction() {
    try {
        // The real verdict replaces this as the last act, so a step that dies anywhere has not passed.
        setVerdict('indeterminate');
        await run(readInputs());
    }
    catch (thrown) {
        // fail-on is about verdicts. A check that could not run fails the step whatever it says.
        const error = (0,errors/* asBoundaryError */.hP)(thrown);
        (0,core/* setFailed */.C1)(annotationText(`${error.message} ${error.fix}`));
        await writeSummary(crashSummary(error));
    }
}


/***/ }),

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

/***/ 70543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ verdictOf),
/* harmony export */   z: () => (/* binding */ worstVerdict)
/* harmony export */ });
/** Whatever keeps a target from passing is a finding, so the findings alone decide. */
function verdictOf(findings) {
    if (findings.some((finding) => finding.severity === 'error'))
        return 'fail';
    return findings.some((finding) => finding.severity === 'inconclusive') ? 'indeterminate' : 'pass';
}
function worstVerdict(verdicts) {
    if (verdicts.includes('fail'))
        return 'fail';
    return verdicts.length === 0 || verdicts.includes('indeterminate') ? 'indeterminate' : 'pass';
}


/***/ }),

/***/ 90178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json by a test. */
const VERSION = '0.1.0';


/***/ }),

/***/ 19436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ replaceSealed),
/* harmony export */   QE: () => (/* binding */ batched),
/* harmony export */   a7: () => (/* binding */ writeChunks),
/* harmony export */   yd: () => (/* binding */ finishReplacement)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55942);
/* harmony import */ var _files_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1414);
/* harmony import */ var _files_stored_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2292);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58836);
// A folder and a file cannot be swapped in one step. So the new ones are first made whole under READY, and only then
// moved; after a kill, readers look there for what is missing, and the next writer finishes the move.







const STAGING = `${_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .WORK */ .Ar}/staging`;
const RETIRED = `${_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .WORK */ .Ar}/retired`;
const BATCH_BYTES = 1024 * 1024;
function writeChunks(path, chunks, { flush = false } = {}) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'w');
    try {
        for (const chunk of chunks)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, chunk);
        if (flush)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Joins small chunks, so that a bundle of many files is not written a header at a time. */
function* batched(chunks) {
    const batch = Buffer.allocUnsafe(BATCH_BYTES);
    let filled = 0;
    for (const chunk of chunks) {
        if (filled + chunk.length > BATCH_BYTES) {
            yield batch.subarray(0, filled);
            filled = 0;
        }
        if (chunk.length > BATCH_BYTES)
            yield chunk;
        else
            filled += chunk.copy(batch, filled);
    }
    yield batch.subarray(0, filled);
}
/** An attachment that is already in the pack is linked, not copied, where the file system can. */
function place(file, destination, oldPlace) {
    if (file instanceof _files_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .DiskFile */ .kk && file.path === oldPlace) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.linkSync)(file.path, destination);
        }
        catch (error) {
            if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .Ue)(error, 'EPERM', 'ENOTSUP', 'ENOSYS', 'EXDEV', 'EMLINK', 'EISDIR'))
                throw error;
        }
    }
    writeChunks(destination, file.chunks());
}
function stage(folder, { files, passport, boundary }) {
    const staging = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, STAGING);
    const parents = new Set([...files.keys()].map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT, path))));
    for (const parent of [...parents, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .ARTIFACTS */ .ym])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(staging, parent), { recursive: true });
    for (const [path, file] of files) {
        place(file, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(staging, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT, path), (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .isAttachment */ .s5)(path) ? `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT)}/${path}` : undefined);
    }
    writeChunks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(staging, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PASSPORT */ .X0), passport.chunks());
    writeChunks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(staging, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BUNDLE */ .dI), batched((0,_bundle_js__WEBPACK_IMPORTED_MODULE_3__/* .bundleChunks */ .$_)(files)), { flush: true });
    if (!boundary)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(staging, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW), boundary);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(staging, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW)).mode);
}
/** Completes a replacement that was ready, and clears away one that was not. Any step can be repeated. */
function finishReplacement(folder) {
    const [ready, retired] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .READY */ .yE), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, RETIRED)];
    const waiting = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ready, name));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(retired, { recursive: true, force: true });
    if (waiting(_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BUNDLE */ .dI), { force: true });
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT)))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT), retired);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PASSPORT */ .X0), { force: true });
        if (waiting(_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ready, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW)));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ready, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT));
    }
    for (const name of [_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PASSPORT */ .X0, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BUNDLE */ .dI].filter(waiting)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .ARTIFACTS */ .ym), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ready, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    }
    for (const leftover of [ready, retired, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, STAGING)])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(leftover, { recursive: true, force: true });
}
/** Replaces pack, passport and bundle, whole or not at all. The caller holds the lock. */
function replaceSealed(folder, replacement) {
    try {
        stage(folder, replacement);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, STAGING), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .READY */ .yE));
    }
    finally {
        finishReplacement(folder);
    }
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

/***/ 9665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);

function targetObject(target) {
    return {
        verdict: target.verdict,
        name: target.name,
        path: target.path,
        release: target.policy?.release,
        classification: target.configuration?.target.classification,
        seed: target.seed,
        findings: target.findings.map(({ rule, severity, file, line, subject, message, fix, command }) => {
            return { rule, severity, file, line, subject, message, fix, command };
        }),
        cases: target.cases.map(({ case_id, result_state, accepted, acceptance }) => ({
            case_id,
            result_state,
            accepted,
            acceptance: accepted && acceptance ? { reason: acceptance.reason, until: acceptance.until } : undefined,
        })),
        controls: target.controls.map(({ id, expected_rule, caught }) => ({ id, expected_rule, caught })),
        harmless_changes: target.harmless.map(({ id, accepted }) => ({ id, accepted })),
        digests: target.digests,
        claim_ceiling: target.claim_ceiling,
    };
}
/** The whole report, with nothing left out. One target is flat; several are `{verdict, targets}`. */
function renderJson(report) {
    const targets = report.targets.map(targetObject);
    const value = targets.length === 1 ? { ...targets[0], verdict: report.verdict } : { verdict: report.verdict, targets };
    // The escapes of printable() are JSON's own, so the values survive and the text is safe in a CI log.
    return `${JSON.stringify(value, null, 2).split('\n').map(_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$).join('\n')}\n`;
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


/***/ }),

/***/ 85311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dS: () => (/* binding */ parseSeed),
/* harmony export */   em: () => (/* binding */ randomNumbers),
/* harmony export */   pr: () => (/* binding */ defaultSeed)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70271);


function parseSeed(text) {
    const seed = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (Number.isSafeInteger(seed))
        return seed;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .BoundaryError */ .BV('usage', `The seed ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)} is not a whole number.`, 'Give one from 0 to 2^53 - 1, such as 42.');
}
/** The same pack gets the same corruptions, and a changed pack gets others. */
function defaultSeed(manifestDigest) {
    return Number.parseInt(manifestDigest?.slice(0, 8) ?? '0', 16);
}
/** Numbers below 2^32 that depend on the seed and the stream alone: a Weyl sequence through a murmur-style mixer. */
function randomNumbers(seed, stream) {
    let state = (seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x27d4eb2f) ^ Math.imul(stream + 1, 0x165667b1)) >>> 0;
    return () => {
        state = (state + 0x9e3779b9) >>> 0;
        const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
        const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
        return (twice ^ (twice >>> 16)) >>> 0;
    };
}


/***/ })

};
