export const id = 271;
export const ids = [271,652];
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


/***/ })

};
