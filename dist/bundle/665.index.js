export const id = 665;
export const ids = [665];
export const modules = {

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


/***/ })

};
