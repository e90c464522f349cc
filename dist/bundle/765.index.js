export const id = 765;
export const ids = [765,271,652];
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
