export const id = 81;
export const ids = [81,271,652,765];
export const modules = {

/***/ 22081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
;// CONCATENATED MODULE: ./build/cli/commands/init.js

function addInit(program, invocation) {
    program
        .command('init')
        .description('write a commented boundary.yml to start from')
        .argument('<dir>', "the target's folder")
        .option('--template <name>', 'synthetic or recorded', 'synthetic')
        .action(async (folder, { template }) => {
        const { initTarget } = await __webpack_require__.e(/* import() */ 367).then(__webpack_require__.bind(__webpack_require__, 44748));
        for (const path of initTarget(folder, template))
            invocation.out(`${(0,model_text/* printable */.g$)(`Wrote ${path}`)}\n`);
        const shown = (0,model_text/* displayPath */.Gt)(folder);
        const next = template === 'recorded'
            ? (0,model_text/* commandLine */.ay)('record', shown, '--case', 'RS-01', '--from', 'rs-01.yml')
            : (0,model_text/* commandLine */.ay)('trial', shown);
        invocation.out(`${(0,model_text/* printable */.g$)(`Edit it to describe your sandbox, then run: ${next}`)}\n`);
    });
}

;// CONCATENATED MODULE: ./build/cli/terminal.js


const EXIT = { pass: 0, fail: 1, usage: 2, indeterminate: 3 };
function progressOn(terminal) {
    return (message) => terminal.err(`${(0,model_text/* printable */.g$)(message)}\n`);
}
/** Lets work clean up after Ctrl-C or a request to end. A second signal ends the process at once. */
async function interruptible(work) {
    const controller = new AbortController();
    const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
    const abort = () => controller.abort(new errors/* BoundaryError */.BV('environment', 'The command was interrupted, and changed nothing.', 'Run it again.'));
    for (const name of signals)
        process.once(name, abort);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of signals)
            process.off(name, abort);
    }
}

;// CONCATENATED MODULE: ./build/cli/commands/seal.js


const BUMP_FLAG = ['--bump', "first raise the release's patch number"];
function sealedText({ name, release, passport_digest, bundle_digest }) {
    return `Sealed ${(0,model_text/* printable */.g$)(name)} ${release}\n  passport  ${passport_digest}\n  bundle    ${bundle_digest}\n`;
}
function addSeal(program, invocation) {
    program
        .command('seal')
        .description('rebuild the derived files, the passport and the bundle')
        .argument('<dir>', "the target's folder")
        .option(...BUMP_FLAG)
        .action(async (folder, { bump }) => {
        const { sealTarget } = await Promise.all(/* import() */[__webpack_require__.e(552), __webpack_require__.e(259), __webpack_require__.e(523)]).then(__webpack_require__.bind(__webpack_require__, 73523));
        invocation.out(sealedText(await sealTarget(folder, { bump, progress: progressOn(invocation) })));
    });
}

;// CONCATENATED MODULE: ./build/cli/commands/record.js


function addRecord(program, invocation) {
    program
        .command('record')
        .description('add an observation that was made elsewhere, or attach files to one, and seal')
        .argument('<dir>', "the target's folder")
        .requiredOption('--case <id>', 'the case, such as RS-01')
        .option('--from <file>', 'the observation, as JSON or YAML')
        .option('--attach <path...>', 'files and folders to attach')
        .option('--synthetic-secrets', 'whatever looks like a key or a token in these files is made up')
        .option(...BUMP_FLAG)
        .action(async (folder, flags) => {
        const { recordCase } = await Promise.all(/* import() */[__webpack_require__.e(552), __webpack_require__.e(259), __webpack_require__.e(523), __webpack_require__.e(160)]).then(__webpack_require__.bind(__webpack_require__, 88160));
        invocation.out(sealedText(await recordCase(folder, { ...flags, progress: progressOn(invocation) })));
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/cli/reporting.js





const FORMATS = ['text', 'json', 'markdown'];
function withReportFlags(command) {
    return command
        .addOption(new esm/* Option */.c$('--format <format>', 'the form of the report').choices(FORMATS).default('text'))
        .option('--out <file>', 'write the report to a file');
}
async function render(report, format, colour) {
    switch (format) {
        case 'text':
            return (await __webpack_require__.e(/* import() */ 441).then(__webpack_require__.bind(__webpack_require__, 93441))).renderText(report, { colour });
        case 'json':
            return (await __webpack_require__.e(/* import() */ 665).then(__webpack_require__.bind(__webpack_require__, 9665))).renderJson(report);
        case 'markdown':
            return (await __webpack_require__.e(/* import() */ 902).then(__webpack_require__.bind(__webpack_require__, 34902))).renderMarkdown(report);
    }
}
async function deliver(report, { format, out }, invocation) {
    const rendered = await render(report, format, invocation.colour && out === undefined);
    if (out === undefined) {
        invocation.out(rendered);
    }
    else {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(out), { recursive: true });
        (0,external_node_fs_.writeFileSync)(out, rendered);
        progressOn(invocation)(`The verdict is ${report.verdict}. The report is in ${(0,model_text/* displayPath */.Gt)(out)}.`);
    }
    invocation.exitCode = EXIT[report.verdict];
}

;// CONCATENATED MODULE: ./build/cli/commands/trial.js



function addTrial(program, invocation) {
    withReportFlags(program.command('trial'))
        .description('run every case, seal the evidence, and verify it')
        .argument('<dir>', "the target's folder")
        .option(...BUMP_FLAG)
        .action(async (folder, flags) => {
        const { trial } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 51296));
        const report = await interruptible((signal) => trial(folder, { bump: flags.bump, progress: progressOn(invocation), signal }));
        await deliver(report, flags, invocation);
    });
}

// EXTERNAL MODULE: ./build/verify/seed.js
var seed = __webpack_require__(85311);
;// CONCATENATED MODULE: ./build/cli/commands/verify.js


function addVerify(program, invocation) {
    withReportFlags(program.command('verify'))
        .description('check evidence, and prove that the check can fail')
        .argument('[path...]', 'a target, a folder of targets, a bare pack or a bundle zip', ['.'])
        .option('--seed <n>', "picks what the controls corrupt (default: from the pack's digest)", seed/* parseSeed */.dS)
        .action(async (paths, flags) => {
        const { verify } = await Promise.all(/* import() */[__webpack_require__.e(552), __webpack_require__.e(259), __webpack_require__.e(900)]).then(__webpack_require__.bind(__webpack_require__, 88900));
        await deliver(await verify(paths, { seed: flags.seed }), flags, invocation);
    });
}

;// CONCATENATED MODULE: ./build/cli/program.js











const FINDINGS_SHOWN = 50;
function errorText({ message, fix, findings }) {
    const details = findings
        .slice(0, FINDINGS_SHOWN)
        .flatMap((finding) => [
        `  ${finding.file}:${finding.line}  ${finding.rule}`,
        `    ${finding.message}`,
        `    Fix: ${finding.fix}`,
    ]);
    const more = findings.length > FINDINGS_SHOWN ? [`  There are ${findings.length - FINDINGS_SHOWN} more.`] : [];
    return [`error: ${message}`, ...(findings.length > 0 ? [...details, ...more] : [`  Fix: ${fix}`])]
        .map((line) => `${(0,model_text/* printable */.g$)(line)}\n`)
        .join('');
}
function exitCodeOf({ code, findings }) {
    if (code === 'usage')
        return EXIT.usage;
    return code === 'environment' || (0,verdict/* verdictOf */.V)(findings) === 'indeterminate' ? EXIT.indeterminate : EXIT.fail;
}
/** Runs one command line, and returns its exit code. */
async function runProgram(argv, terminal) {
    const invocation = { ...terminal, exitCode: EXIT.pass };
    const program = new esm/* Command */.uB('boundary-passport')
        .description("Checks that an AI agent's sandbox stays within its declared authority.")
        .version(version/* VERSION */.x)
        .addHelpText('after', '\nExit codes: 0 pass, 1 fail, 2 wrong usage, 3 indeterminate.')
        .configureOutput({
        writeOut: terminal.out,
        writeErr: terminal.err,
        outputError: (text, write) => write(`${(0,model_text/* printable */.g$)(text.trim().replace('\n(', ' ('))}\n`),
    })
        .exitOverride();
    for (const add of [addInit, addTrial, addRecord, addSeal, addVerify])
        add(program, invocation);
    try {
        await program.parseAsync(argv, { from: 'user' });
        return invocation.exitCode;
    }
    catch (thrown) {
        if (thrown instanceof esm/* CommanderError */.b7)
            return thrown.exitCode === 0 ? EXIT.pass : EXIT.usage;
        const error = (0,errors/* asBoundaryError */.hP)(thrown);
        terminal.err(errorText(error));
        return exitCodeOf(error);
    }
}

;// CONCATENATED MODULE: ./build/cli/main.js



async function runCli() {
    const { stdout, env } = process;
    // If the event loop runs dry before there is a verdict, that is no pass.
    process.exitCode = EXIT.indeterminate;
    stdout.on('error', (error) => {
        // A reader that has seen enough, such as head, leaves the verdict as it is.
        if (!(0,errors/* hasErrorCode */.Ue)(error, 'EPIPE'))
            process.exit(EXIT.indeterminate);
    });
    process.exitCode = await runProgram(process.argv.slice(2), {
        out: (text) => void stdout.write(text),
        err: (text) => void process.stderr.write(text),
        colour: stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb',
    });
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
