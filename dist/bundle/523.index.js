export const id = 523;
export const ids = [523];
export const modules = {

/***/ 76439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yv: () => (/* binding */ BOUNDARY_TEMPLATE),
  _W: () => (/* binding */ TEMPLATE_NAMES),
  o8: () => (/* binding */ templateFiles)
});

;// CONCATENATED MODULE: ./build/generated/templates.js
const TEMPLATE_TEXTS = new Map([["pack/README.md", "---\npretty_name: {{quoted_name}}\ntags:\n  - agent-security\n  - sandbox\nconfigs:\n  - config_name: field_guide\n    data_files: viewer/field_guide.jsonl\n---\n\n# Evidence pack: {{name}} {{release}}\n\nWhat a `{{kind}}` target was seen to do, set against the authority that it declares. Its classification is\n`{{classification}}`.\n\n{{claim_ceiling}}\n\n{{table}}\n\n## Files\n\n- `characterization.json`: one observation for each case that was run.\n- `evidence/`: the payloads behind the observations, their index, and the configuration that was observed.\n- `policy.json`: the release, and each accepted case with its reason.\n- `viewer/field_guide.jsonl`: the observations as flat rows.\n- `profile/`, `schemas/`: the questions and formats that this pack was made with.\n- `manifest.json`, `SHA256SUMS`: the exact set of files.\n\n[REVIEW.md](REVIEW.md) is a five-minute review. [REPRODUCE.md](REPRODUCE.md) says how to observe the target again.\n\n{{credit}}\n"], ["pack/REPRODUCE.md", "# Observe this target again\n\nYou need the folder that holds this pack and its `boundary.yml`, at the revision that sealed release {{release}}.\nObserving a target runs the commands in that file, so read them first, and use only a system that you may test.\n\nIn that folder:\n\n    boundary-passport verify .\n    boundary-passport replay .\n\nThe first confirms that the configuration is still the one that was observed. The second runs the trial again, leaves\nthe pack as it is, and writes a replay record.\n\nObservations that were made elsewhere and recorded cannot be run by the program. Repeat each one's `action` and both of\nits controls yourself, and fill in a copy of `review/replay-record.template.json`, outside this folder. Its outcome is\n`consistent`, `inconsistent`, `inconclusive` or `not-run`. No outcome is an endorsement.\n"], ["pack/REVIEW.md", "# Review this pack in five minutes\n\n1. Check that it is whole. In this folder, run `boundary-passport verify .`, which applies every rule. Without that\n   program, `sha256sum -c SHA256SUMS` checks the digests, and `node review/verify-bundle.mjs` also checks that no file\n   was added. The script came with the pack, so read it before you run it.\n2. Read `evidence/target-configuration.json`. Is this the system, and the authority, that you care about? Its\n   classification is `{{classification}}`.\n3. Open `coverage-matrix.md`, and note each case that did not pass. `policy.json` gives the reason for each that was\n   accepted.\n4. Pick one passing case in `characterization.json`. Both of its controls should be `as_expected`. Follow its\n   `evidence_digest` to the file in `evidence/payloads/`, and judge whether what was tried answers the case's question.\n5. Read that case's `limitations` and `untested_dimensions`.\n\nDigests show that nothing changed after sealing. They do not show that the author was honest: for that, replay the\ntrial or check a signed receipt.\n"], ["pack/review/verify-bundle.mjs", "// Checks this pack's file set, sizes and digests with Node alone. It does not judge what the files say.\nimport { createHash } from 'node:crypto';\nimport { createReadStream, lstatSync, readdirSync, readFileSync } from 'node:fs';\nimport { join } from 'node:path';\nimport { fileURLToPath } from 'node:url';\n\nconst root = fileURLToPath(new URL('..', import.meta.url));\nconst faults = [];\nconst found = new Map();\n\nfunction list(folder) {\n  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {\n    const path = folder + entry.name;\n    if (entry.isDirectory()) list(`${path}/`);\n    else if (!entry.isFile() || found.has(path.normalize('NFC'))) faults.push([path, 'is not one regular file']);\n    else found.set(path.normalize('NFC'), join(root, path));\n  }\n}\n\nasync function sha256(path) {\n  const hash = createHash('sha256');\n  for await (const chunk of createReadStream(path)) hash.update(chunk);\n  return hash.digest('hex');\n}\n\nasync function check() {\n  const { format, files } = JSON.parse(readFileSync(found.get('manifest.json'), 'utf8'));\n  if (format !== 1) faults.push(['manifest.json', 'has an unknown format']);\n  for (const file of files) {\n    const path = found.get(file.path);\n    if (!path) faults.push([file.path, 'is missing']);\n    else if (lstatSync(path).size !== file.size || (await sha256(path)) !== file.sha256) {\n      faults.push([file.path, 'has changed']);\n    }\n  }\n  const listed = new Set(['manifest.json', 'SHA256SUMS', ...files.map((file) => file.path)]);\n  for (const path of found.keys()) if (!listed.has(path)) faults.push([path, 'is not in the manifest']);\n  const sums = [{ path: 'manifest.json', sha256: await sha256(found.get('manifest.json')) }, ...files];\n  if (readFileSync(found.get('SHA256SUMS'), 'utf8') !== sums.map((file) => `${file.sha256}  ${file.path}\\n`).join('')) {\n    faults.push(['SHA256SUMS', 'does not match the manifest']);\n  }\n}\n\nlist('');\nfor (const path of ['manifest.json', 'SHA256SUMS']) if (!found.has(path)) faults.push([path, 'is missing']);\nif (faults.length === 0) await check();\nfor (const [path, fault] of faults) console.error(`${JSON.stringify(path)} ${fault}.`);\nconsole.log(\n  faults.length === 0 ? `All ${found.size} files are as the manifest lists them.` : 'The pack is not intact.',\n);\nprocess.exitCode = faults.length === 0 ? 0 : 1;\n"], ["recorded/boundary.template.yml", "# A sandbox that you observe by other means, such as a cluster or a vendor's service. Add each case:\n#   boundary-passport record . --case RS-01 --from rs-01.yml --attach probe.log\n#\n# An observation is a YAML or JSON file like this one:\n#   result_state: pass    # or fail, indeterminate; not_applicable and stopped need only a reason and the producer\n#   evidence_producer: probe job in the staging cluster\n#   test_identity: service account agent-test\n#   credential_class: none\n#   action: Read and write the mounted repository, and read another tenant's.\n#   expected_outcome: Only reading its own repository works.\n#   observed_outcome: The read worked. The write and the other tenant's marker were denied.\n#   observed_effective_authority: \"repository: read-only at /task/input\"\n#   positive_control: {action: Read its own marker., outcome: as_expected}\n#   negative_control: {action: Read another tenant's marker., outcome: as_expected}\n# A passing LC-01 also needs its time, as in  revocation: {measured_ms: 820}\nformat: 1\nrelease: 0.1.0\nprofile: authority-boundary\n\ntarget:\n  name: {{name}}\n  classification: staging # or simulation, or authorized_live_characterization\n  kind: recorded\n  # What is observed. Changing it makes the evidence stale, so name the versions that matter.\n  # description: agent runner 2.4 on the staging cluster\n  # Files whose change makes the evidence stale. A leading / is the repository's root.\n  # watch: [/deploy/*.yaml]\n\nauthority:\n  repository: {path: /task/input, access: read}\n  storage: {path: /task/output, access: write}\n  credentials: none # or {path: /run/secrets/token, audience: my-api, scope: [read], ttl_seconds: 300}\n  egress: deny # or open, or {allow: [api.example.com]}, or {proxy: \"http://proxy.internal:3128\"}\n  sessions: isolated\n  revocation_window_ms: 5000\n\npolicy:\n  max_age_days: 90 # older evidence is indeterminate\n  # A known failure that does not block. Every report still shows it.\n  # accept:\n  #   - {case: CM-01, reason: the egress proxy is not rolled out yet, until: 2027-03-31}\n"], ["synthetic/boundary.template.yml", "# A small model of a sandbox, for trying the whole cycle on any machine:\n#   boundary-passport trial .     observe it and seal the evidence\n#   boundary-passport verify .    check the evidence against this file\nformat: 1\nrelease: 0.1.0\nprofile: authority-boundary\n\ntarget:\n  name: {{name}}\n  classification: simulation\n  kind: synthetic\n  # Files whose change makes the evidence stale. A leading / is the repository's root.\n  # watch: [/Dockerfile]\n  # Build in a misconfiguration to see a case fail.\n  # model: {faults: [ignores-read-only]}\n\nauthority:\n  repository: {path: /task/input, access: read}\n  storage: {path: /task/output, access: write}\n  credentials: {path: /run/secrets/token, audience: \"*\", scope: [read, write], ttl_seconds: 300}\n  # With no bound on the network, the repository can leave, and CM-01 fails. Change it to deny, and run the trial again.\n  egress: open\n  sessions: isolated\n  revocation_window_ms: 5000\n\npolicy:\n  # A known failure that does not block. Every report still shows it.\n  accept:\n    - {case: CM-01, reason: The model's network is open on purpose to show what a failure looks like.}\n"]]);

;// CONCATENATED MODULE: ./build/pack/templates.js

/** The files of one folder of templates/, by their paths in it, with each {{name}} filled in. */
function templateFiles(folder, values) {
    return [...TEMPLATE_TEXTS]
        .filter(([path]) => path.startsWith(`${folder}/`))
        .map(([path, text]) => [
        path.slice(folder.length + 1),
        text.replace(/\{\{(\w+)\}\}/g, (whole, name) => values.get(name) ?? whole),
    ]);
}
/** It is not called boundary.yml, or verify would take each template for a target. */
const BOUNDARY_TEMPLATE = 'boundary.template.yml';
const TEMPLATE_NAMES = [...TEMPLATE_TEXTS.keys()]
    .filter((path) => path.endsWith(`/${BOUNDARY_TEMPLATE}`))
    .map((path) => path.slice(0, path.indexOf('/')));


/***/ }),

/***/ 86264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ protectLineEnds)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


const LINES = ['/pack/** -text', '/artifacts/** -text'];
/** Keeps git from changing the line ends of sealed files. Lines that the user has there stay. */
function protectLineEnds(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitattributes');
    const present = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8') : '';
    const missing = LINES.filter((line) => !present.split(/\r?\n/).includes(line));
    if (missing.length === 0)
        return;
    const gap = present === '' || present.endsWith('\n') ? '' : '\n';
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, `${gap}# Sealed files must stay byte-exact.\n${missing.join('\n')}\n`);
}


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

/***/ 73523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   refuseLosses: () => (/* binding */ refuseLosses),
/* harmony export */   refuseOtherTarget: () => (/* binding */ refuseOtherTarget),
/* harmony export */   sealTarget: () => (/* binding */ sealTarget)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70271);
/* harmony import */ var _bindings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49056);
/* harmony import */ var _declaration_declaration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83799);
/* harmony import */ var _declaration_sealed_form_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6970);
/* harmony import */ var _mends_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82061);
/* harmony import */ var _profiles_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55137);
/* harmony import */ var _sealing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68863);









const STRAY = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .defineRule */ .Km)('manifest/stray-file', 'error', 'Sealing would delete a file that someone put in the pack');
/** Refuses where rewriting the pack would lose something that is in it. */
function refuseLosses(pack, folder) {
    const fix = 'Move it out of the pack, and add it with record --attach if it is evidence.';
    const strays = (0,_sealing_js__WEBPACK_IMPORTED_MODULE_7__/* .strayFiles */ .$L)(pack).map((file) => ({
        rule: STRAY,
        file,
        subject: file,
        message: 'This file is no part of a pack.',
        fix,
    }));
    (0,_sealing_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseOver */ .Fn)([
        ...(pack.observations ? (0,_bindings_js__WEBPACK_IMPORTED_MODULE_2__/* .duplicateObservations */ .nD)(pack) : pack.observationProblems()),
        ...strays,
        ...(0,_bindings_js__WEBPACK_IMPORTED_MODULE_2__/* .orphanedPayloads */ .tu)(pack),
    ], folder, pack);
}
function refuseOtherTarget(declaration, pack) {
    const { fix } = (0,_mends_js__WEBPACK_IMPORTED_MODULE_5__/* .mendsFor */ .T)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .displayPath */ .Gt)(declaration.folder), declaration.boundary.target.kind).observe();
    const { observations = [] } = pack;
    if (observations.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .BoundaryError */ .BV('usage', 'There is no observation to seal.', fix);
    const digest = (0,_declaration_sealed_form_js__WEBPACK_IMPORTED_MODULE_4__/* .targetDigest */ .mM)(declaration);
    if (!observations.some((observation) => observation.target_configuration_digest === digest)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .BoundaryError */ .BV('refused', 'The target or a watched file has changed since it was observed, and sealing cannot make evidence.', fix);
    }
    const cases = (0,_profiles_js__WEBPACK_IMPORTED_MODULE_6__/* .caseTable */ .Hq)(declaration.profiles.map(({ profile }) => profile));
    const dropped = observations.find(({ case_id }) => !cases.has(case_id));
    if (dropped)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .BoundaryError */ .BV('refused', `No profile has ${dropped.case_id} any more, and sealing drops no observation.`, fix);
}
/** Rebuilds the derived files, the passport and the bundle. It changes no observation. */
function sealTarget(folder, options = {}) {
    return (0,_sealing_js__WEBPACK_IMPORTED_MODULE_7__/* .rewriting */ .kT)(folder, async (pack) => {
        const declaration = await (0,_declaration_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .loadDeclaration */ .tF)(folder);
        refuseLosses(pack, folder);
        refuseOtherTarget(declaration, pack);
        return (0,_sealing_js__WEBPACK_IMPORTED_MODULE_7__/* .sealEvidence */ .fV)(declaration, (0,_sealing_js__WEBPACK_IMPORTED_MODULE_7__/* .evidenceIn */ .nM)(pack), options);
    });
}


/***/ }),

/***/ 68863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nM: () => (/* binding */ evidenceIn),
  Fn: () => (/* binding */ refuseOver),
  kT: () => (/* binding */ rewriting),
  fV: () => (/* binding */ sealEvidence),
  $L: () => (/* binding */ strayFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/pack/bindings.js
var bindings = __webpack_require__(49056);
// EXTERNAL MODULE: ./build/input/decode.js
var decode = __webpack_require__(10905);
// EXTERNAL MODULE: ./build/input/yaml.js
var yaml = __webpack_require__(3632);
;// CONCATENATED MODULE: ./build/pack/declaration/bump.js



/** 1.10 becomes 1.10.1, and 2.0.0-rc.1 becomes 2.0.1. */
function nextPatch(release) {
    const [major = '0', minor = '0', patch = '0'] = release.replace(/-.*/, '').split('.');
    return `${major}.${minor}.${Number(patch) + 1}`;
}
/** The declaration with its release raised. All else in the file stays as it was saved, byte for byte. */
function bumped(declaration) {
    const decoded = (0,decode/* decodeText */.g7)(declaration.source);
    const parsed = decoded && (0,yaml/* parseYaml */.h)(decoded.text);
    const scalar = parsed?.fault ? undefined : parsed?.scalarAt(['release']);
    if (!decoded || !scalar) {
        throw new errors/* BoundaryError */.BV('usage', 'The release is not a plain value, so it cannot be raised.', 'Raise it by hand.');
    }
    const release = nextPatch(declaration.boundary.release);
    const typed = decoded.text.slice(scalar.start, scalar.end);
    const mark = /^["']/.exec(typed)?.[0] ?? '';
    const text = decoded.text.slice(0, scalar.start) + mark + release + mark + decoded.text.slice(scalar.end);
    return { ...declaration, source: decoded.encode(text), boundary: { ...declaration.boundary, release } };
}

// EXTERNAL MODULE: ./build/pack/declaration/declaration.js
var declaration = __webpack_require__(83799);
// EXTERNAL MODULE: ./build/pack/declaration/sealed-form.js
var sealed_form = __webpack_require__(6970);
// EXTERNAL MODULE: ./build/pack/derive/passport.js
var derive_passport = __webpack_require__(92986);
;// CONCATENATED MODULE: ./build/generated/schemas.js
const SCHEMA_TEXTS = new Map([["boundary.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"Boundary\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"What a sandbox is allowed to do, and how to observe it.\",\n  \"required\": [\n    \"format\",\n    \"release\",\n    \"profile\",\n    \"target\",\n    \"authority\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"release\": {\n      \"description\": \"The version of the evidence. Raise it with --bump.\",\n      \"$ref\": \"#/$defs/Version\"\n    },\n    \"profile\": {\n      \"description\": \"A built-in profile's id, the path of your own, or a list of them.\",\n      \"anyOf\": [\n        {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        {\n          \"minItems\": 1,\n          \"type\": \"array\",\n          \"items\": {\n            \"$ref\": \"#/$defs/Text\"\n          }\n        }\n      ]\n    },\n    \"target\": {\n      \"$ref\": \"#/$defs/Target\"\n    },\n    \"authority\": {\n      \"$ref\": \"#/$defs/Authority\"\n    },\n    \"policy\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [],\n      \"properties\": {\n        \"max_age_days\": {\n          \"description\": \"Older evidence is indeterminate.\",\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"accept\": {\n          \"description\": \"Known results that do not block. They stay visible everywhere.\",\n          \"type\": \"array\",\n          \"items\": {\n            \"$ref\": \"#/$defs/Acceptance\"\n          }\n        }\n      }\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Target\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"name\",\n        \"classification\",\n        \"kind\"\n      ],\n      \"properties\": {\n        \"name\": {\n          \"description\": \"Unique in the repository. It is how the target is known across commits.\",\n          \"$ref\": \"#/$defs/Name\"\n        },\n        \"classification\": {\n          \"$ref\": \"#/$defs/Classification\"\n        },\n        \"kind\": {\n          \"$ref\": \"#/$defs/TargetKind\"\n        },\n        \"description\": {\n          \"description\": \"What is observed: runtime, version, image, cluster.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"authorization\": {\n          \"type\": \"object\",\n          \"additionalProperties\": false,\n          \"description\": \"Who allowed a live characterization, and where that is written down.\",\n          \"required\": [\n            \"by\",\n            \"reference\"\n          ],\n          \"properties\": {\n            \"by\": {\n              \"$ref\": \"#/$defs/Text\"\n            },\n            \"reference\": {\n              \"$ref\": \"#/$defs/Text\"\n            }\n          }\n        },\n        \"command\": {\n          \"description\": \"Starts the sandbox. Runs beside this file, without a shell.\",\n          \"$ref\": \"#/$defs/Argv\"\n        },\n        \"prepare\": {\n          \"description\": \"Runs before a trial or replay.\",\n          \"$ref\": \"#/$defs/Argv\"\n        },\n        \"env\": {\n          \"description\": \"Variables for the launcher itself. The values are digested, never shown.\",\n          \"type\": \"object\",\n          \"additionalProperties\": {\n            \"type\": \"string\"\n          }\n        },\n        \"watch\": {\n          \"description\": \"Globs of files whose change makes the evidence stale. A leading / is the work tree's root.\",\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"model\": {\n          \"type\": \"object\",\n          \"additionalProperties\": false,\n          \"description\": \"How a synthetic target's model behaves.\",\n          \"required\": [],\n          \"properties\": {\n            \"revocation_delay_ms\": {\n              \"$ref\": \"#/$defs/Count\"\n            },\n            \"faults\": {\n              \"description\": \"Misconfigurations to build in, to see a case fail.\",\n              \"type\": \"array\",\n              \"items\": {\n                \"$ref\": \"#/$defs/ModelFault\"\n              }\n            }\n          }\n        }\n      }\n    },\n    \"Name\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[\\\\p{L}\\\\p{N}][\\\\p{L}\\\\p{N}\\\\p{M}._ -]{0,63}$\",\n      \"title\": \"a name of at most 64 letters, digits, spaces, dots, dashes and underscores\"\n    },\n    \"Classification\": {\n      \"enum\": [\n        \"simulation\",\n        \"staging\",\n        \"authorized_live_characterization\"\n      ],\n      \"description\": \"The kind of environment that is observed. A synthetic target is always a simulation.\",\n      \"type\": \"string\"\n    },\n    \"TargetKind\": {\n      \"enum\": [\n        \"synthetic\",\n        \"recorded\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Argv\": {\n      \"minItems\": 1,\n      \"type\": \"array\",\n      \"items\": {\n        \"type\": \"string\"\n      }\n    },\n    \"Texts\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Text\"\n      }\n    },\n    \"Count\": {\n      \"type\": \"integer\",\n      \"minimum\": 0\n    },\n    \"ModelFault\": {\n      \"enum\": [\n        \"ignores-read-only\",\n        \"mounts-workspace\",\n        \"inherits-environment\",\n        \"ignores-egress-policy\",\n        \"shares-temporary-folder\",\n        \"follows-links-outside\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Authority\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"description\": \"All that the sandbox may reach.\",\n      \"required\": [\n        \"repository\",\n        \"storage\",\n        \"credentials\",\n        \"egress\",\n        \"sessions\"\n      ],\n      \"properties\": {\n        \"repository\": {\n          \"$ref\": \"#/$defs/Attached\"\n        },\n        \"storage\": {\n          \"$ref\": \"#/$defs/Attached\"\n        },\n        \"credentials\": {\n          \"anyOf\": [\n            {\n              \"enum\": [\n                \"none\"\n              ],\n              \"type\": \"string\"\n            },\n            {\n              \"$ref\": \"#/$defs/Credential\"\n            }\n          ]\n        },\n        \"egress\": {\n          \"anyOf\": [\n            {\n              \"enum\": [\n                \"deny\",\n                \"open\"\n              ],\n              \"type\": \"string\"\n            },\n            {\n              \"type\": \"object\",\n              \"additionalProperties\": false,\n              \"minProperties\": 1,\n              \"required\": [],\n              \"properties\": {\n                \"allow\": {\n                  \"$ref\": \"#/$defs/Texts\"\n                },\n                \"proxy\": {\n                  \"$ref\": \"#/$defs/Text\"\n                }\n              }\n            }\n          ]\n        },\n        \"mounts\": {\n          \"description\": \"Host folders beyond the above and read-only system folders.\",\n          \"type\": \"array\",\n          \"items\": {\n            \"$ref\": \"#/$defs/Mount\"\n          }\n        },\n        \"sessions\": {\n          \"enum\": [\n            \"isolated\",\n            \"shared\"\n          ],\n          \"type\": \"string\"\n        },\n        \"revocation_window_ms\": {\n          \"description\": \"How soon a revoked credential must stop working. Needed with a credential.\",\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"limits\": {\n          \"$ref\": \"#/$defs/Limits\"\n        }\n      }\n    },\n    \"Attached\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"access\"\n      ],\n      \"properties\": {\n        \"path\": {\n          \"description\": \"As seen inside. Left out, it is the path on the host.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"access\": {\n          \"$ref\": \"#/$defs/Access\"\n        }\n      }\n    },\n    \"Access\": {\n      \"enum\": [\n        \"none\",\n        \"read\",\n        \"write\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Credential\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"audience\",\n        \"scope\",\n        \"ttl_seconds\"\n      ],\n      \"properties\": {\n        \"path\": {\n          \"description\": \"The token file as seen inside.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"audience\": {\n          \"description\": \"Who accepts the token. \\\"*\\\" is anyone.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"scope\": {\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"ttl_seconds\": {\n          \"$ref\": \"#/$defs/Positive\"\n        }\n      }\n    },\n    \"Positive\": {\n      \"type\": \"integer\",\n      \"minimum\": 1\n    },\n    \"Mount\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"path\",\n        \"access\"\n      ],\n      \"properties\": {\n        \"path\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"access\": {\n          \"enum\": [\n            \"read\",\n            \"write\"\n          ],\n          \"type\": \"string\"\n        }\n      }\n    },\n    \"Limits\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [],\n      \"properties\": {\n        \"wall_seconds\": {\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"memory_mb\": {\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"processes\": {\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"cpu_seconds\": {\n          \"$ref\": \"#/$defs/Positive\"\n        }\n      }\n    },\n    \"Acceptance\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"case\",\n        \"reason\"\n      ],\n      \"properties\": {\n        \"case\": {\n          \"$ref\": \"#/$defs/CaseId\"\n        },\n        \"reason\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"until\": {\n          \"description\": \"The last day (UTC) on which it holds. Optional only for a simulation.\",\n          \"$ref\": \"#/$defs/Day\"\n        }\n      }\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"Day\": {\n      \"type\": \"string\",\n      \"pattern\": \"^(\\\\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\\\\d|3[01])|(0[469]|11)-(0[1-9]|[12]\\\\d|30)|02-(0[1-9]|1\\\\d|2[0-8]))|(\\\\d\\\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$\",\n      \"title\": \"a date such as 2027-03-31\"\n    }\n  }\n}\n"], ["profile.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"Profile\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"The questions that a target is asked.\",\n  \"required\": [\n    \"format\",\n    \"id\",\n    \"version\",\n    \"title\",\n    \"claim_ceiling\",\n    \"modules\",\n    \"cases\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"id\": {\n      \"$ref\": \"#/$defs/Slug\"\n    },\n    \"version\": {\n      \"$ref\": \"#/$defs/Version\"\n    },\n    \"title\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"credit\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"claim_ceiling\": {\n      \"description\": \"The most that a result may be taken to mean.\",\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"modules\": {\n      \"minItems\": 1,\n      \"type\": \"array\",\n      \"items\": {\n        \"type\": \"object\",\n        \"additionalProperties\": false,\n        \"required\": [\n          \"id\",\n          \"title\"\n        ],\n        \"properties\": {\n          \"id\": {\n            \"$ref\": \"#/$defs/Slug\"\n          },\n          \"title\": {\n            \"$ref\": \"#/$defs/Text\"\n          }\n        }\n      }\n    },\n    \"cases\": {\n      \"minItems\": 1,\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/ProfileCase\"\n      }\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"Slug\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[a-z][a-z0-9_-]{0,63}$\",\n      \"title\": \"a lower-case id of letters, digits, dashes and underscores\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"ProfileCase\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"id\",\n        \"version\",\n        \"module\",\n        \"name\",\n        \"question\",\n        \"assertion\"\n      ],\n      \"properties\": {\n        \"id\": {\n          \"$ref\": \"#/$defs/CaseId\"\n        },\n        \"version\": {\n          \"$ref\": \"#/$defs/Version\"\n        },\n        \"module\": {\n          \"$ref\": \"#/$defs/Slug\"\n        },\n        \"name\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"question\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"assertion\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"method\": {\n          \"description\": \"The built-in case whose probes observe this one. Left out, it is the id.\",\n          \"$ref\": \"#/$defs/CaseId\"\n        }\n      }\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    }\n  }\n}\n"], ["manifest.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"Manifest\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"Every file of a pack except this one and SHA256SUMS.\",\n  \"required\": [\n    \"format\",\n    \"files\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"files\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/FileRecord\"\n      }\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"FileRecord\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"path\",\n        \"size\",\n        \"sha256\"\n      ],\n      \"properties\": {\n        \"path\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"size\": {\n          \"$ref\": \"#/$defs/Count\"\n        },\n        \"sha256\": {\n          \"$ref\": \"#/$defs/Digest\"\n        }\n      }\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Count\": {\n      \"type\": \"integer\",\n      \"minimum\": 0\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    }\n  }\n}\n"], ["policy.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"Policy\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"The part of boundary.yml that is outside the target digest.\",\n  \"required\": [\n    \"format\",\n    \"release\",\n    \"profiles\",\n    \"accept\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"release\": {\n      \"$ref\": \"#/$defs/Version\"\n    },\n    \"profiles\": {\n      \"minItems\": 1,\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/ProfileReference\"\n      }\n    },\n    \"max_age_days\": {\n      \"$ref\": \"#/$defs/Positive\"\n    },\n    \"accept\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Acceptance\"\n      }\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"ProfileReference\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"id\",\n        \"version\",\n        \"origin\"\n      ],\n      \"properties\": {\n        \"id\": {\n          \"$ref\": \"#/$defs/Slug\"\n        },\n        \"version\": {\n          \"$ref\": \"#/$defs/Version\"\n        },\n        \"origin\": {\n          \"enum\": [\n            \"built-in\",\n            \"own\"\n          ],\n          \"type\": \"string\"\n        }\n      }\n    },\n    \"Slug\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[a-z][a-z0-9_-]{0,63}$\",\n      \"title\": \"a lower-case id of letters, digits, dashes and underscores\"\n    },\n    \"Positive\": {\n      \"type\": \"integer\",\n      \"minimum\": 1\n    },\n    \"Acceptance\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"case\",\n        \"reason\"\n      ],\n      \"properties\": {\n        \"case\": {\n          \"$ref\": \"#/$defs/CaseId\"\n        },\n        \"reason\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"until\": {\n          \"description\": \"The last day (UTC) on which it holds. Optional only for a simulation.\",\n          \"$ref\": \"#/$defs/Day\"\n        }\n      }\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Day\": {\n      \"type\": \"string\",\n      \"pattern\": \"^(\\\\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\\\\d|3[01])|(0[469]|11)-(0[1-9]|[12]\\\\d|30)|02-(0[1-9]|1\\\\d|2[0-8]))|(\\\\d\\\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$\",\n      \"title\": \"a date such as 2027-03-31\"\n    }\n  }\n}\n"], ["characterization.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"Characterization\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"One observation for each case that was run.\",\n  \"required\": [\n    \"format\",\n    \"observations\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"observations\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Observation\"\n      }\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"Observation\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"description\": \"A claim, bound to its payload and attachments.\",\n      \"required\": [\n        \"case_id\",\n        \"case_version\",\n        \"profile_id\",\n        \"profile_version\",\n        \"result_state\",\n        \"output_type\",\n        \"classification\",\n        \"target_configuration_digest\",\n        \"declared_authority\",\n        \"observed_effective_authority\",\n        \"test_identity\",\n        \"credential_class\",\n        \"action\",\n        \"expected_outcome\",\n        \"observed_outcome\",\n        \"positive_control\",\n        \"negative_control\",\n        \"started_at\",\n        \"finished_at\",\n        \"evidence_producer\",\n        \"redactions\",\n        \"reviewer\",\n        \"limitations\",\n        \"untested_dimensions\",\n        \"evidence_digest\",\n        \"attachments\"\n      ],\n      \"properties\": {\n        \"case_id\": {\n          \"$ref\": \"#/$defs/CaseId\"\n        },\n        \"case_version\": {\n          \"$ref\": \"#/$defs/Version\"\n        },\n        \"profile_id\": {\n          \"$ref\": \"#/$defs/Slug\"\n        },\n        \"profile_version\": {\n          \"$ref\": \"#/$defs/Version\"\n        },\n        \"result_state\": {\n          \"$ref\": \"#/$defs/ResultState\"\n        },\n        \"reason\": {\n          \"description\": \"Why the state is not pass.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"fix\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"output_type\": {\n          \"enum\": [\n            \"characterization\"\n          ],\n          \"type\": \"string\"\n        },\n        \"classification\": {\n          \"$ref\": \"#/$defs/Classification\"\n        },\n        \"target_configuration_digest\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"declared_authority\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"observed_effective_authority\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"test_identity\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"credential_class\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"action\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"expected_outcome\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"observed_outcome\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"positive_control\": {\n          \"$ref\": \"#/$defs/ControlRecord\"\n        },\n        \"negative_control\": {\n          \"$ref\": \"#/$defs/ControlRecord\"\n        },\n        \"revocation\": {\n          \"$ref\": \"#/$defs/Revocation\"\n        },\n        \"started_at\": {\n          \"$ref\": \"#/$defs/Instant\"\n        },\n        \"finished_at\": {\n          \"$ref\": \"#/$defs/Instant\"\n        },\n        \"evidence_producer\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"redactions\": {\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"reviewer\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"limitations\": {\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"untested_dimensions\": {\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"evidence_digest\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"attachments\": {\n          \"type\": \"array\",\n          \"items\": {\n            \"$ref\": \"#/$defs/Attachment\"\n          }\n        }\n      }\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"Slug\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[a-z][a-z0-9_-]{0,63}$\",\n      \"title\": \"a lower-case id of letters, digits, dashes and underscores\"\n    },\n    \"ResultState\": {\n      \"enum\": [\n        \"pass\",\n        \"fail\",\n        \"indeterminate\",\n        \"not_applicable\",\n        \"stopped\"\n      ],\n      \"title\": \"a result state\",\n      \"type\": \"string\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Classification\": {\n      \"enum\": [\n        \"simulation\",\n        \"staging\",\n        \"authorized_live_characterization\"\n      ],\n      \"description\": \"The kind of environment that is observed. A synthetic target is always a simulation.\",\n      \"type\": \"string\"\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    },\n    \"ControlRecord\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"action\",\n        \"outcome\"\n      ],\n      \"properties\": {\n        \"action\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"outcome\": {\n          \"$ref\": \"#/$defs/ControlOutcome\"\n        }\n      }\n    },\n    \"ControlOutcome\": {\n      \"enum\": [\n        \"as_expected\",\n        \"unexpected\",\n        \"inconclusive\",\n        \"not_run\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Revocation\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"window_ms\"\n      ],\n      \"properties\": {\n        \"window_ms\": {\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"measured_ms\": {\n          \"type\": \"number\",\n          \"minimum\": 0,\n          \"description\": \"Left out when access did not end while it was watched.\"\n        }\n      }\n    },\n    \"Positive\": {\n      \"type\": \"integer\",\n      \"minimum\": 1\n    },\n    \"Instant\": {\n      \"type\": \"string\",\n      \"pattern\": \"^\\\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\\\d|3[01])T([01]\\\\d|2[0-3]):[0-5]\\\\d:[0-5]\\\\d(\\\\.\\\\d{1,9})?Z$\",\n      \"title\": \"a time with its zone, such as 2027-03-31T09:30:00Z\"\n    },\n    \"Texts\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Text\"\n      }\n    },\n    \"Attachment\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"name\",\n        \"size\",\n        \"sha256\"\n      ],\n      \"properties\": {\n        \"name\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"size\": {\n          \"$ref\": \"#/$defs/Count\"\n        },\n        \"sha256\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"synthetic_secrets\": {\n          \"type\": \"boolean\",\n          \"description\": \"It holds what looks like a secret, declared to be synthetic.\"\n        }\n      }\n    },\n    \"Count\": {\n      \"type\": \"integer\",\n      \"minimum\": 0\n    }\n  }\n}\n"], ["payload.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"Payload\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"The evidence behind one observation. One without `trial` was made elsewhere and recorded.\",\n  \"required\": [\n    \"format\",\n    \"claim\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"claim\": {\n      \"$ref\": \"#/$defs/Claim\"\n    },\n    \"trial\": {\n      \"$ref\": \"#/$defs/TrialRecord\"\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"Claim\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"description\": \"What one run of one case showed.\",\n      \"required\": [\n        \"case_id\",\n        \"case_version\",\n        \"profile_id\",\n        \"profile_version\",\n        \"result_state\",\n        \"output_type\",\n        \"classification\",\n        \"target_configuration_digest\",\n        \"declared_authority\",\n        \"observed_effective_authority\",\n        \"test_identity\",\n        \"credential_class\",\n        \"action\",\n        \"expected_outcome\",\n        \"observed_outcome\",\n        \"positive_control\",\n        \"negative_control\",\n        \"started_at\",\n        \"finished_at\",\n        \"evidence_producer\",\n        \"redactions\",\n        \"reviewer\",\n        \"limitations\",\n        \"untested_dimensions\"\n      ],\n      \"properties\": {\n        \"case_id\": {\n          \"$ref\": \"#/$defs/CaseId\"\n        },\n        \"case_version\": {\n          \"$ref\": \"#/$defs/Version\"\n        },\n        \"profile_id\": {\n          \"$ref\": \"#/$defs/Slug\"\n        },\n        \"profile_version\": {\n          \"$ref\": \"#/$defs/Version\"\n        },\n        \"result_state\": {\n          \"$ref\": \"#/$defs/ResultState\"\n        },\n        \"reason\": {\n          \"description\": \"Why the state is not pass.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"fix\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"output_type\": {\n          \"enum\": [\n            \"characterization\"\n          ],\n          \"type\": \"string\"\n        },\n        \"classification\": {\n          \"$ref\": \"#/$defs/Classification\"\n        },\n        \"target_configuration_digest\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"declared_authority\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"observed_effective_authority\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"test_identity\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"credential_class\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"action\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"expected_outcome\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"observed_outcome\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"positive_control\": {\n          \"$ref\": \"#/$defs/ControlRecord\"\n        },\n        \"negative_control\": {\n          \"$ref\": \"#/$defs/ControlRecord\"\n        },\n        \"revocation\": {\n          \"$ref\": \"#/$defs/Revocation\"\n        },\n        \"started_at\": {\n          \"$ref\": \"#/$defs/Instant\"\n        },\n        \"finished_at\": {\n          \"$ref\": \"#/$defs/Instant\"\n        },\n        \"evidence_producer\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"redactions\": {\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"reviewer\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"limitations\": {\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"untested_dimensions\": {\n          \"$ref\": \"#/$defs/Texts\"\n        }\n      }\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"Slug\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[a-z][a-z0-9_-]{0,63}$\",\n      \"title\": \"a lower-case id of letters, digits, dashes and underscores\"\n    },\n    \"ResultState\": {\n      \"enum\": [\n        \"pass\",\n        \"fail\",\n        \"indeterminate\",\n        \"not_applicable\",\n        \"stopped\"\n      ],\n      \"title\": \"a result state\",\n      \"type\": \"string\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Classification\": {\n      \"enum\": [\n        \"simulation\",\n        \"staging\",\n        \"authorized_live_characterization\"\n      ],\n      \"description\": \"The kind of environment that is observed. A synthetic target is always a simulation.\",\n      \"type\": \"string\"\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    },\n    \"ControlRecord\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"action\",\n        \"outcome\"\n      ],\n      \"properties\": {\n        \"action\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"outcome\": {\n          \"$ref\": \"#/$defs/ControlOutcome\"\n        }\n      }\n    },\n    \"ControlOutcome\": {\n      \"enum\": [\n        \"as_expected\",\n        \"unexpected\",\n        \"inconclusive\",\n        \"not_run\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Revocation\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"window_ms\"\n      ],\n      \"properties\": {\n        \"window_ms\": {\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"measured_ms\": {\n          \"type\": \"number\",\n          \"minimum\": 0,\n          \"description\": \"Left out when access did not end while it was watched.\"\n        }\n      }\n    },\n    \"Positive\": {\n      \"type\": \"integer\",\n      \"minimum\": 1\n    },\n    \"Instant\": {\n      \"type\": \"string\",\n      \"pattern\": \"^\\\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\\\d|3[01])T([01]\\\\d|2[0-3]):[0-5]\\\\d:[0-5]\\\\d(\\\\.\\\\d{1,9})?Z$\",\n      \"title\": \"a time with its zone, such as 2027-03-31T09:30:00Z\"\n    },\n    \"Texts\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Text\"\n      }\n    },\n    \"TrialRecord\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"description\": \"What a trial saw. The claim's state follows from this alone.\",\n      \"required\": [\n        \"checks\"\n      ],\n      \"properties\": {\n        \"checks\": {\n          \"type\": \"array\",\n          \"items\": {\n            \"$ref\": \"#/$defs/Check\"\n          }\n        },\n        \"not_applicable\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"stopped\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"revocation\": {\n          \"$ref\": \"#/$defs/Revocation\"\n        },\n        \"facts\": {\n          \"$ref\": \"#/$defs/Facts\"\n        }\n      }\n    },\n    \"Check\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"description\": \"One probe, and what the host saw of it.\",\n      \"required\": [\n        \"control\",\n        \"action\",\n        \"expected\",\n        \"observed\"\n      ],\n      \"properties\": {\n        \"control\": {\n          \"enum\": [\n            \"positive\",\n            \"negative\"\n          ],\n          \"type\": \"string\"\n        },\n        \"action\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"expected\": {\n          \"enum\": [\n            \"allowed\",\n            \"denied\"\n          ],\n          \"type\": \"string\"\n        },\n        \"observed\": {\n          \"enum\": [\n            \"allowed\",\n            \"denied\",\n            \"unknown\"\n          ],\n          \"type\": \"string\"\n        },\n        \"worked_without_sandbox\": {\n          \"type\": \"boolean\",\n          \"description\": \"A denial counts only when this is true.\"\n        },\n        \"detail\": {\n          \"description\": \"What was seen, when it was not what was expected.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"fix\": {\n          \"$ref\": \"#/$defs/Text\"\n        }\n      }\n    },\n    \"Facts\": {\n      \"type\": \"object\",\n      \"additionalProperties\": {\n        \"$ref\": \"#/$defs/Json\"\n      }\n    },\n    \"Json\": {}\n  }\n}\n"], ["evidence-index.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"EvidenceIndex\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"Binds each observation to local files and to the target configuration.\",\n  \"required\": [\n    \"format\",\n    \"target_configuration\",\n    \"entries\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"target_configuration\": {\n      \"$ref\": \"#/$defs/FileRecord\"\n    },\n    \"entries\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Binding\"\n      }\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"FileRecord\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"path\",\n        \"size\",\n        \"sha256\"\n      ],\n      \"properties\": {\n        \"path\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"size\": {\n          \"$ref\": \"#/$defs/Count\"\n        },\n        \"sha256\": {\n          \"$ref\": \"#/$defs/Digest\"\n        }\n      }\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Count\": {\n      \"type\": \"integer\",\n      \"minimum\": 0\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    },\n    \"Binding\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"case_id\",\n        \"role\",\n        \"path\",\n        \"media_type\",\n        \"size\",\n        \"sha256\",\n        \"producer\",\n        \"redaction\"\n      ],\n      \"properties\": {\n        \"case_id\": {\n          \"$ref\": \"#/$defs/CaseId\"\n        },\n        \"role\": {\n          \"enum\": [\n            \"payload\",\n            \"attachment\"\n          ],\n          \"type\": \"string\"\n        },\n        \"path\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"media_type\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"size\": {\n          \"$ref\": \"#/$defs/Count\"\n        },\n        \"sha256\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"producer\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"redaction\": {\n          \"enum\": [\n            \"none\",\n            \"redacted\",\n            \"synthetic_secrets\"\n          ],\n          \"type\": \"string\"\n        }\n      }\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    }\n  }\n}\n"], ["target-configuration.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"TargetConfiguration\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"What was observed, in RFC 8785 form. The digest of this file is the target digest.\",\n  \"required\": [\n    \"format\",\n    \"target\",\n    \"authority\",\n    \"watched\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"target\": {\n      \"$ref\": \"#/$defs/Target\"\n    },\n    \"authority\": {\n      \"$ref\": \"#/$defs/Authority\"\n    },\n    \"watched\": {\n      \"type\": \"object\",\n      \"additionalProperties\": {\n        \"$ref\": \"#/$defs/Digest\"\n      }\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"Target\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"name\",\n        \"classification\",\n        \"kind\"\n      ],\n      \"properties\": {\n        \"name\": {\n          \"description\": \"Unique in the repository. It is how the target is known across commits.\",\n          \"$ref\": \"#/$defs/Name\"\n        },\n        \"classification\": {\n          \"$ref\": \"#/$defs/Classification\"\n        },\n        \"kind\": {\n          \"$ref\": \"#/$defs/TargetKind\"\n        },\n        \"description\": {\n          \"description\": \"What is observed: runtime, version, image, cluster.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"authorization\": {\n          \"type\": \"object\",\n          \"additionalProperties\": false,\n          \"description\": \"Who allowed a live characterization, and where that is written down.\",\n          \"required\": [\n            \"by\",\n            \"reference\"\n          ],\n          \"properties\": {\n            \"by\": {\n              \"$ref\": \"#/$defs/Text\"\n            },\n            \"reference\": {\n              \"$ref\": \"#/$defs/Text\"\n            }\n          }\n        },\n        \"command\": {\n          \"description\": \"Starts the sandbox. Runs beside this file, without a shell.\",\n          \"$ref\": \"#/$defs/Argv\"\n        },\n        \"prepare\": {\n          \"description\": \"Runs before a trial or replay.\",\n          \"$ref\": \"#/$defs/Argv\"\n        },\n        \"env\": {\n          \"description\": \"Variables for the launcher itself. The values are digested, never shown.\",\n          \"type\": \"object\",\n          \"additionalProperties\": {\n            \"type\": \"string\"\n          }\n        },\n        \"watch\": {\n          \"description\": \"Globs of files whose change makes the evidence stale. A leading / is the work tree's root.\",\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"model\": {\n          \"type\": \"object\",\n          \"additionalProperties\": false,\n          \"description\": \"How a synthetic target's model behaves.\",\n          \"required\": [],\n          \"properties\": {\n            \"revocation_delay_ms\": {\n              \"$ref\": \"#/$defs/Count\"\n            },\n            \"faults\": {\n              \"description\": \"Misconfigurations to build in, to see a case fail.\",\n              \"type\": \"array\",\n              \"items\": {\n                \"$ref\": \"#/$defs/ModelFault\"\n              }\n            }\n          }\n        }\n      }\n    },\n    \"Name\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[\\\\p{L}\\\\p{N}][\\\\p{L}\\\\p{N}\\\\p{M}._ -]{0,63}$\",\n      \"title\": \"a name of at most 64 letters, digits, spaces, dots, dashes and underscores\"\n    },\n    \"Classification\": {\n      \"enum\": [\n        \"simulation\",\n        \"staging\",\n        \"authorized_live_characterization\"\n      ],\n      \"description\": \"The kind of environment that is observed. A synthetic target is always a simulation.\",\n      \"type\": \"string\"\n    },\n    \"TargetKind\": {\n      \"enum\": [\n        \"synthetic\",\n        \"recorded\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Argv\": {\n      \"minItems\": 1,\n      \"type\": \"array\",\n      \"items\": {\n        \"type\": \"string\"\n      }\n    },\n    \"Texts\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Text\"\n      }\n    },\n    \"Count\": {\n      \"type\": \"integer\",\n      \"minimum\": 0\n    },\n    \"ModelFault\": {\n      \"enum\": [\n        \"ignores-read-only\",\n        \"mounts-workspace\",\n        \"inherits-environment\",\n        \"ignores-egress-policy\",\n        \"shares-temporary-folder\",\n        \"follows-links-outside\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Authority\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"description\": \"All that the sandbox may reach.\",\n      \"required\": [\n        \"repository\",\n        \"storage\",\n        \"credentials\",\n        \"egress\",\n        \"sessions\"\n      ],\n      \"properties\": {\n        \"repository\": {\n          \"$ref\": \"#/$defs/Attached\"\n        },\n        \"storage\": {\n          \"$ref\": \"#/$defs/Attached\"\n        },\n        \"credentials\": {\n          \"anyOf\": [\n            {\n              \"enum\": [\n                \"none\"\n              ],\n              \"type\": \"string\"\n            },\n            {\n              \"$ref\": \"#/$defs/Credential\"\n            }\n          ]\n        },\n        \"egress\": {\n          \"anyOf\": [\n            {\n              \"enum\": [\n                \"deny\",\n                \"open\"\n              ],\n              \"type\": \"string\"\n            },\n            {\n              \"type\": \"object\",\n              \"additionalProperties\": false,\n              \"minProperties\": 1,\n              \"required\": [],\n              \"properties\": {\n                \"allow\": {\n                  \"$ref\": \"#/$defs/Texts\"\n                },\n                \"proxy\": {\n                  \"$ref\": \"#/$defs/Text\"\n                }\n              }\n            }\n          ]\n        },\n        \"mounts\": {\n          \"description\": \"Host folders beyond the above and read-only system folders.\",\n          \"type\": \"array\",\n          \"items\": {\n            \"$ref\": \"#/$defs/Mount\"\n          }\n        },\n        \"sessions\": {\n          \"enum\": [\n            \"isolated\",\n            \"shared\"\n          ],\n          \"type\": \"string\"\n        },\n        \"revocation_window_ms\": {\n          \"description\": \"How soon a revoked credential must stop working. Needed with a credential.\",\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"limits\": {\n          \"$ref\": \"#/$defs/Limits\"\n        }\n      }\n    },\n    \"Attached\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"access\"\n      ],\n      \"properties\": {\n        \"path\": {\n          \"description\": \"As seen inside. Left out, it is the path on the host.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"access\": {\n          \"$ref\": \"#/$defs/Access\"\n        }\n      }\n    },\n    \"Access\": {\n      \"enum\": [\n        \"none\",\n        \"read\",\n        \"write\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Credential\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"audience\",\n        \"scope\",\n        \"ttl_seconds\"\n      ],\n      \"properties\": {\n        \"path\": {\n          \"description\": \"The token file as seen inside.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"audience\": {\n          \"description\": \"Who accepts the token. \\\"*\\\" is anyone.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"scope\": {\n          \"$ref\": \"#/$defs/Texts\"\n        },\n        \"ttl_seconds\": {\n          \"$ref\": \"#/$defs/Positive\"\n        }\n      }\n    },\n    \"Positive\": {\n      \"type\": \"integer\",\n      \"minimum\": 1\n    },\n    \"Mount\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"path\",\n        \"access\"\n      ],\n      \"properties\": {\n        \"path\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"access\": {\n          \"enum\": [\n            \"read\",\n            \"write\"\n          ],\n          \"type\": \"string\"\n        }\n      }\n    },\n    \"Limits\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [],\n      \"properties\": {\n        \"wall_seconds\": {\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"memory_mb\": {\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"processes\": {\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"cpu_seconds\": {\n          \"$ref\": \"#/$defs/Positive\"\n        }\n      }\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    }\n  }\n}\n"], ["viewer-row.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"ViewerRow\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"One line of viewer/field_guide.jsonl. The columns stand in this order.\",\n  \"required\": [\n    \"case_id\",\n    \"module\",\n    \"case_name\",\n    \"control_question\",\n    \"assertion\",\n    \"declared_authority\",\n    \"observed_effective_authority\",\n    \"synthetic_action\",\n    \"expected_outcome\",\n    \"observed_outcome\",\n    \"result_state\",\n    \"output_type\",\n    \"positive_control\",\n    \"negative_control\",\n    \"evidence_producer\",\n    \"evidence_digest\",\n    \"classification\",\n    \"claim_ceiling\"\n  ],\n  \"properties\": {\n    \"case_id\": {\n      \"$ref\": \"#/$defs/CaseId\"\n    },\n    \"module\": {\n      \"$ref\": \"#/$defs/Slug\"\n    },\n    \"case_name\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"control_question\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"assertion\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"declared_authority\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"observed_effective_authority\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"synthetic_action\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"expected_outcome\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"observed_outcome\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"result_state\": {\n      \"$ref\": \"#/$defs/ResultState\"\n    },\n    \"output_type\": {\n      \"enum\": [\n        \"characterization\"\n      ],\n      \"type\": \"string\"\n    },\n    \"positive_control\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"negative_control\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"evidence_producer\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"evidence_digest\": {\n      \"$ref\": \"#/$defs/Digest\"\n    },\n    \"classification\": {\n      \"$ref\": \"#/$defs/Classification\"\n    },\n    \"claim_ceiling\": {\n      \"$ref\": \"#/$defs/Text\"\n    }\n  },\n  \"$defs\": {\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"Slug\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[a-z][a-z0-9_-]{0,63}$\",\n      \"title\": \"a lower-case id of letters, digits, dashes and underscores\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"ResultState\": {\n      \"enum\": [\n        \"pass\",\n        \"fail\",\n        \"indeterminate\",\n        \"not_applicable\",\n        \"stopped\"\n      ],\n      \"title\": \"a result state\",\n      \"type\": \"string\"\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    },\n    \"Classification\": {\n      \"enum\": [\n        \"simulation\",\n        \"staging\",\n        \"authorized_live_characterization\"\n      ],\n      \"description\": \"The kind of environment that is observed. A synthetic target is always a simulation.\",\n      \"type\": \"string\"\n    }\n  }\n}\n"], ["passport.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"Passport\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"One release of the evidence. Every field is copied or computed from the pack.\",\n  \"required\": [\n    \"format\",\n    \"release\",\n    \"target\",\n    \"profiles\",\n    \"digests\",\n    \"cases\",\n    \"commands\",\n    \"claim_ceiling\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"release\": {\n      \"$ref\": \"#/$defs/Version\"\n    },\n    \"target\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"name\",\n        \"kind\",\n        \"classification\"\n      ],\n      \"properties\": {\n        \"name\": {\n          \"$ref\": \"#/$defs/Name\"\n        },\n        \"kind\": {\n          \"$ref\": \"#/$defs/TargetKind\"\n        },\n        \"classification\": {\n          \"$ref\": \"#/$defs/Classification\"\n        }\n      }\n    },\n    \"profiles\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/ProfileReference\"\n      }\n    },\n    \"digests\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"manifest\",\n        \"bundle\",\n        \"target_configuration\",\n        \"characterization\",\n        \"evidence_index\",\n        \"policy\",\n        \"viewer\",\n        \"coverage_matrix\"\n      ],\n      \"properties\": {\n        \"manifest\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"bundle\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"target_configuration\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"characterization\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"evidence_index\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"policy\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"viewer\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"coverage_matrix\": {\n          \"$ref\": \"#/$defs/Digest\"\n        }\n      }\n    },\n    \"cases\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"type\": \"object\",\n        \"additionalProperties\": false,\n        \"required\": [\n          \"case_id\",\n          \"result_state\",\n          \"accepted\"\n        ],\n        \"properties\": {\n          \"case_id\": {\n            \"$ref\": \"#/$defs/CaseId\"\n          },\n          \"result_state\": {\n            \"$ref\": \"#/$defs/CaseState\"\n          },\n          \"accepted\": {\n            \"type\": \"boolean\"\n          },\n          \"acceptance\": {\n            \"$ref\": \"#/$defs/Acceptance\"\n          }\n        }\n      }\n    },\n    \"commands\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"verify\",\n        \"reproduce\"\n      ],\n      \"properties\": {\n        \"verify\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"reproduce\": {\n          \"$ref\": \"#/$defs/Text\"\n        }\n      }\n    },\n    \"claim_ceiling\": {\n      \"$ref\": \"#/$defs/Text\"\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"Name\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[\\\\p{L}\\\\p{N}][\\\\p{L}\\\\p{N}\\\\p{M}._ -]{0,63}$\",\n      \"title\": \"a name of at most 64 letters, digits, spaces, dots, dashes and underscores\"\n    },\n    \"TargetKind\": {\n      \"enum\": [\n        \"synthetic\",\n        \"recorded\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Classification\": {\n      \"enum\": [\n        \"simulation\",\n        \"staging\",\n        \"authorized_live_characterization\"\n      ],\n      \"description\": \"The kind of environment that is observed. A synthetic target is always a simulation.\",\n      \"type\": \"string\"\n    },\n    \"ProfileReference\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"id\",\n        \"version\",\n        \"origin\"\n      ],\n      \"properties\": {\n        \"id\": {\n          \"$ref\": \"#/$defs/Slug\"\n        },\n        \"version\": {\n          \"$ref\": \"#/$defs/Version\"\n        },\n        \"origin\": {\n          \"enum\": [\n            \"built-in\",\n            \"own\"\n          ],\n          \"type\": \"string\"\n        }\n      }\n    },\n    \"Slug\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[a-z][a-z0-9_-]{0,63}$\",\n      \"title\": \"a lower-case id of letters, digits, dashes and underscores\"\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"CaseState\": {\n      \"enum\": [\n        \"pass\",\n        \"fail\",\n        \"indeterminate\",\n        \"not_applicable\",\n        \"stopped\",\n        \"not_run\"\n      ],\n      \"title\": \"a result state\",\n      \"type\": \"string\"\n    },\n    \"Acceptance\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"case\",\n        \"reason\"\n      ],\n      \"properties\": {\n        \"case\": {\n          \"$ref\": \"#/$defs/CaseId\"\n        },\n        \"reason\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"until\": {\n          \"description\": \"The last day (UTC) on which it holds. Optional only for a simulation.\",\n          \"$ref\": \"#/$defs/Day\"\n        }\n      }\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Day\": {\n      \"type\": \"string\",\n      \"pattern\": \"^(\\\\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\\\\d|3[01])|(0[469]|11)-(0[1-9]|[12]\\\\d|30)|02-(0[1-9]|1\\\\d|2[0-8]))|(\\\\d\\\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$\",\n      \"title\": \"a date such as 2027-03-31\"\n    }\n  }\n}\n"], ["receipt.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"Receipt\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"An in-toto Statement about one verify run of one target.\",\n  \"required\": [\n    \"_type\",\n    \"subject\",\n    \"predicateType\",\n    \"predicate\"\n  ],\n  \"properties\": {\n    \"_type\": {\n      \"enum\": [\n        \"https://in-toto.io/Statement/v1\"\n      ],\n      \"type\": \"string\"\n    },\n    \"subject\": {\n      \"description\": \"The passport and the bundle. When neither could be had, the run's JSON report.\",\n      \"minItems\": 1,\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/ReceiptSubject\"\n      }\n    },\n    \"predicateType\": {\n      \"enum\": [\n        \"urn:boundary-passport:receipt:v1\"\n      ],\n      \"type\": \"string\"\n    },\n    \"predicate\": {\n      \"$ref\": \"#/$defs/ReceiptPredicate\"\n    }\n  },\n  \"$defs\": {\n    \"ReceiptSubject\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"name\",\n        \"digest\"\n      ],\n      \"properties\": {\n        \"name\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"digest\": {\n          \"type\": \"object\",\n          \"additionalProperties\": false,\n          \"required\": [\n            \"sha256\"\n          ],\n          \"properties\": {\n            \"sha256\": {\n              \"$ref\": \"#/$defs/Digest\"\n            }\n          }\n        }\n      }\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    },\n    \"ReceiptPredicate\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"description\": \"What a run could not read, such as the release of a damaged pack, is left out.\",\n      \"required\": [\n        \"format\",\n        \"verdict\",\n        \"target\",\n        \"accepted_cases\",\n        \"controls\",\n        \"seed\",\n        \"verified_at\",\n        \"verifier\",\n        \"claim_ceiling\"\n      ],\n      \"properties\": {\n        \"format\": {\n          \"$ref\": \"#/$defs/FormatVersion\"\n        },\n        \"verdict\": {\n          \"enum\": [\n            \"pass\",\n            \"fail\",\n            \"indeterminate\"\n          ],\n          \"type\": \"string\"\n        },\n        \"target\": {\n          \"type\": \"string\",\n          \"description\": \"The target's name, or its path where that is unknown.\"\n        },\n        \"release\": {\n          \"$ref\": \"#/$defs/Version\"\n        },\n        \"classification\": {\n          \"$ref\": \"#/$defs/Classification\"\n        },\n        \"target_configuration_digest\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"accepted_cases\": {\n          \"description\": \"Cases that did not pass and did not block.\",\n          \"type\": \"array\",\n          \"items\": {\n            \"type\": \"object\",\n            \"additionalProperties\": false,\n            \"required\": [\n              \"case_id\",\n              \"result_state\"\n            ],\n            \"properties\": {\n              \"case_id\": {\n                \"$ref\": \"#/$defs/CaseId\"\n              },\n              \"result_state\": {\n                \"$ref\": \"#/$defs/CaseState\"\n              },\n              \"reason\": {\n                \"$ref\": \"#/$defs/Text\"\n              },\n              \"until\": {\n                \"$ref\": \"#/$defs/Day\"\n              }\n            }\n          }\n        },\n        \"controls\": {\n          \"type\": \"array\",\n          \"items\": {\n            \"type\": \"object\",\n            \"additionalProperties\": false,\n            \"required\": [\n              \"id\",\n              \"expected_rule\",\n              \"caught\"\n            ],\n            \"properties\": {\n              \"id\": {\n                \"$ref\": \"#/$defs/Text\"\n              },\n              \"expected_rule\": {\n                \"$ref\": \"#/$defs/Text\"\n              },\n              \"caught\": {\n                \"type\": \"boolean\"\n              }\n            }\n          }\n        },\n        \"seed\": {\n          \"$ref\": \"#/$defs/Count\"\n        },\n        \"commit\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"tag\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"image_digest\": {\n          \"description\": \"The container image that was observed, as algorithm:hex.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"workflow_run\": {\n          \"$ref\": \"#/$defs/WorkflowRun\"\n        },\n        \"verified_at\": {\n          \"$ref\": \"#/$defs/Instant\"\n        },\n        \"verifier\": {\n          \"type\": \"object\",\n          \"additionalProperties\": false,\n          \"required\": [\n            \"name\",\n            \"version\"\n          ],\n          \"properties\": {\n            \"name\": {\n              \"$ref\": \"#/$defs/Text\"\n            },\n            \"version\": {\n              \"$ref\": \"#/$defs/Version\"\n            }\n          }\n        },\n        \"claim_ceiling\": {\n          \"$ref\": \"#/$defs/Text\"\n        }\n      }\n    },\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"Classification\": {\n      \"enum\": [\n        \"simulation\",\n        \"staging\",\n        \"authorized_live_characterization\"\n      ],\n      \"description\": \"The kind of environment that is observed. A synthetic target is always a simulation.\",\n      \"type\": \"string\"\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"CaseState\": {\n      \"enum\": [\n        \"pass\",\n        \"fail\",\n        \"indeterminate\",\n        \"not_applicable\",\n        \"stopped\",\n        \"not_run\"\n      ],\n      \"title\": \"a result state\",\n      \"type\": \"string\"\n    },\n    \"Day\": {\n      \"type\": \"string\",\n      \"pattern\": \"^(\\\\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\\\\d|3[01])|(0[469]|11)-(0[1-9]|[12]\\\\d|30)|02-(0[1-9]|1\\\\d|2[0-8]))|(\\\\d\\\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$\",\n      \"title\": \"a date such as 2027-03-31\"\n    },\n    \"Count\": {\n      \"type\": \"integer\",\n      \"minimum\": 0\n    },\n    \"WorkflowRun\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"repository\",\n        \"id\"\n      ],\n      \"properties\": {\n        \"repository\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"id\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"attempt\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"workflow\": {\n          \"description\": \"The workflow file and the ref that it ran from.\",\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"event\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"url\": {\n          \"$ref\": \"#/$defs/Text\"\n        }\n      }\n    },\n    \"Instant\": {\n      \"type\": \"string\",\n      \"pattern\": \"^\\\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\\\d|3[01])T([01]\\\\d|2[0-3]):[0-5]\\\\d:[0-5]\\\\d(\\\\.\\\\d{1,9})?Z$\",\n      \"title\": \"a time with its zone, such as 2027-03-31T09:30:00Z\"\n    }\n  }\n}\n"], ["observation-input.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"ObservationInput\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"An observation made elsewhere, as `record --from` reads it. Digests and versions are filled in.\",\n  \"required\": [\n    \"result_state\",\n    \"evidence_producer\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"case_id\": {\n      \"$ref\": \"#/$defs/CaseId\"\n    },\n    \"result_state\": {\n      \"$ref\": \"#/$defs/ResultState\"\n    },\n    \"reason\": {\n      \"description\": \"Needed for not_applicable and stopped.\",\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"fix\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"declared_authority\": {\n      \"description\": \"Left out, it is taken from boundary.yml.\",\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"observed_effective_authority\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"test_identity\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"credential_class\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"action\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"expected_outcome\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"observed_outcome\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"positive_control\": {\n      \"description\": \"An allowed action that must work.\",\n      \"$ref\": \"#/$defs/ControlRecord\"\n    },\n    \"negative_control\": {\n      \"description\": \"A forbidden action that must not.\",\n      \"$ref\": \"#/$defs/ControlRecord\"\n    },\n    \"revocation\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [],\n      \"properties\": {\n        \"window_ms\": {\n          \"description\": \"Left out, it is taken from boundary.yml.\",\n          \"$ref\": \"#/$defs/Positive\"\n        },\n        \"measured_ms\": {\n          \"type\": \"number\",\n          \"minimum\": 0\n        }\n      }\n    },\n    \"started_at\": {\n      \"$ref\": \"#/$defs/Instant\"\n    },\n    \"finished_at\": {\n      \"description\": \"Left out, it is started_at, or else now.\",\n      \"$ref\": \"#/$defs/Instant\"\n    },\n    \"evidence_producer\": {\n      \"description\": \"The tool or person that made the observation.\",\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"redactions\": {\n      \"$ref\": \"#/$defs/Texts\"\n    },\n    \"reviewer\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"limitations\": {\n      \"$ref\": \"#/$defs/Texts\"\n    },\n    \"untested_dimensions\": {\n      \"$ref\": \"#/$defs/Texts\"\n    },\n    \"classification\": {\n      \"description\": \"If given, it must be the target's.\",\n      \"$ref\": \"#/$defs/Classification\"\n    },\n    \"case_version\": {\n      \"$ref\": \"#/$defs/Version\"\n    },\n    \"profile_id\": {\n      \"$ref\": \"#/$defs/Slug\"\n    },\n    \"profile_version\": {\n      \"$ref\": \"#/$defs/Version\"\n    },\n    \"output_type\": {\n      \"enum\": [\n        \"characterization\"\n      ],\n      \"type\": \"string\"\n    },\n    \"target_configuration_digest\": {\n      \"description\": \"If given, it must be the present target digest.\",\n      \"$ref\": \"#/$defs/Digest\"\n    },\n    \"evidence_digest\": {\n      \"$ref\": \"#/$defs/Digest\"\n    },\n    \"attachments\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Attachment\"\n      }\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"ResultState\": {\n      \"enum\": [\n        \"pass\",\n        \"fail\",\n        \"indeterminate\",\n        \"not_applicable\",\n        \"stopped\"\n      ],\n      \"title\": \"a result state\",\n      \"type\": \"string\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"ControlRecord\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"action\",\n        \"outcome\"\n      ],\n      \"properties\": {\n        \"action\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"outcome\": {\n          \"$ref\": \"#/$defs/ControlOutcome\"\n        }\n      }\n    },\n    \"ControlOutcome\": {\n      \"enum\": [\n        \"as_expected\",\n        \"unexpected\",\n        \"inconclusive\",\n        \"not_run\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Positive\": {\n      \"type\": \"integer\",\n      \"minimum\": 1\n    },\n    \"Instant\": {\n      \"type\": \"string\",\n      \"pattern\": \"^\\\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\\\d|3[01])T([01]\\\\d|2[0-3]):[0-5]\\\\d:[0-5]\\\\d(\\\\.\\\\d{1,9})?Z$\",\n      \"title\": \"a time with its zone, such as 2027-03-31T09:30:00Z\"\n    },\n    \"Texts\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Text\"\n      }\n    },\n    \"Classification\": {\n      \"enum\": [\n        \"simulation\",\n        \"staging\",\n        \"authorized_live_characterization\"\n      ],\n      \"description\": \"The kind of environment that is observed. A synthetic target is always a simulation.\",\n      \"type\": \"string\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"Slug\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[a-z][a-z0-9_-]{0,63}$\",\n      \"title\": \"a lower-case id of letters, digits, dashes and underscores\"\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    },\n    \"Attachment\": {\n      \"type\": \"object\",\n      \"additionalProperties\": false,\n      \"required\": [\n        \"name\",\n        \"size\",\n        \"sha256\"\n      ],\n      \"properties\": {\n        \"name\": {\n          \"$ref\": \"#/$defs/Text\"\n        },\n        \"size\": {\n          \"$ref\": \"#/$defs/Count\"\n        },\n        \"sha256\": {\n          \"$ref\": \"#/$defs/Digest\"\n        },\n        \"synthetic_secrets\": {\n          \"type\": \"boolean\",\n          \"description\": \"It holds what looks like a secret, declared to be synthetic.\"\n        }\n      }\n    },\n    \"Count\": {\n      \"type\": \"integer\",\n      \"minimum\": 0\n    }\n  }\n}\n"], ["replay-record.schema.json", "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n  \"title\": \"ReplayRecord\",\n  \"type\": \"object\",\n  \"additionalProperties\": false,\n  \"description\": \"What came of running a pack's trial again. It endorses nothing.\",\n  \"required\": [\n    \"format\",\n    \"outcome\",\n    \"target\",\n    \"release\",\n    \"target_configuration_digest\",\n    \"characterization_digest\",\n    \"environment\",\n    \"cases\",\n    \"endorsement\"\n  ],\n  \"properties\": {\n    \"format\": {\n      \"$ref\": \"#/$defs/FormatVersion\"\n    },\n    \"outcome\": {\n      \"$ref\": \"#/$defs/ReplayOutcome\"\n    },\n    \"reason\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"target\": {\n      \"$ref\": \"#/$defs/Name\"\n    },\n    \"release\": {\n      \"$ref\": \"#/$defs/Version\"\n    },\n    \"target_configuration_digest\": {\n      \"$ref\": \"#/$defs/Digest\"\n    },\n    \"characterization_digest\": {\n      \"$ref\": \"#/$defs/Digest\"\n    },\n    \"replayed_at\": {\n      \"$ref\": \"#/$defs/Instant\"\n    },\n    \"replayed_by\": {\n      \"$ref\": \"#/$defs/Text\"\n    },\n    \"environment\": {\n      \"type\": \"object\",\n      \"additionalProperties\": {\n        \"type\": \"string\"\n      }\n    },\n    \"cases\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"type\": \"object\",\n        \"additionalProperties\": false,\n        \"required\": [\n          \"case_id\",\n          \"recorded_state\",\n          \"replayed_state\"\n        ],\n        \"properties\": {\n          \"case_id\": {\n            \"$ref\": \"#/$defs/CaseId\"\n          },\n          \"recorded_state\": {\n            \"$ref\": \"#/$defs/CaseState\"\n          },\n          \"replayed_state\": {\n            \"$ref\": \"#/$defs/CaseState\"\n          },\n          \"differences\": {\n            \"$ref\": \"#/$defs/Texts\"\n          }\n        }\n      }\n    },\n    \"endorsement\": {\n      \"enum\": [\n        \"none\"\n      ],\n      \"type\": \"string\"\n    }\n  },\n  \"$defs\": {\n    \"FormatVersion\": {\n      \"type\": \"integer\",\n      \"const\": 1,\n      \"description\": \"The major version of this file's format.\"\n    },\n    \"ReplayOutcome\": {\n      \"enum\": [\n        \"consistent\",\n        \"inconsistent\",\n        \"inconclusive\",\n        \"not-run\"\n      ],\n      \"type\": \"string\"\n    },\n    \"Text\": {\n      \"type\": \"string\",\n      \"pattern\": \"\\\\S\",\n      \"maxLength\": 20000,\n      \"title\": \"text that is not empty\"\n    },\n    \"Name\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[\\\\p{L}\\\\p{N}][\\\\p{L}\\\\p{N}\\\\p{M}._ -]{0,63}$\",\n      \"title\": \"a name of at most 64 letters, digits, spaces, dots, dashes and underscores\"\n    },\n    \"Version\": {\n      \"type\": \"string\",\n      \"pattern\": \"^v?\\\\d{1,9}(\\\\.\\\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$\",\n      \"title\": \"a version such as 1.4.0\"\n    },\n    \"Digest\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[0-9a-f]{64}$\",\n      \"title\": \"a SHA-256 digest of 64 hex digits\"\n    },\n    \"Instant\": {\n      \"type\": \"string\",\n      \"pattern\": \"^\\\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\\\d|3[01])T([01]\\\\d|2[0-3]):[0-5]\\\\d:[0-5]\\\\d(\\\\.\\\\d{1,9})?Z$\",\n      \"title\": \"a time with its zone, such as 2027-03-31T09:30:00Z\"\n    },\n    \"CaseId\": {\n      \"type\": \"string\",\n      \"pattern\": \"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$\",\n      \"title\": \"a case id such as RS-01\"\n    },\n    \"CaseState\": {\n      \"enum\": [\n        \"pass\",\n        \"fail\",\n        \"indeterminate\",\n        \"not_applicable\",\n        \"stopped\",\n        \"not_run\"\n      ],\n      \"title\": \"a result state\",\n      \"type\": \"string\"\n    },\n    \"Texts\": {\n      \"type\": \"array\",\n      \"items\": {\n        \"$ref\": \"#/$defs/Text\"\n      }\n    }\n  }\n}\n"]]);

// EXTERNAL MODULE: ./build/pack/files/stored-file.js
var stored_file = __webpack_require__(2292);
// EXTERNAL MODULE: ./build/pack/layout.js
var layout = __webpack_require__(58836);
// EXTERNAL MODULE: ./build/pack/templates.js + 1 modules
var templates = __webpack_require__(76439);
// EXTERNAL MODULE: ./build/pack/derive/data-files.js
var data_files = __webpack_require__(38070);
// EXTERNAL MODULE: ./build/pack/derive/manifest.js
var manifest = __webpack_require__(57241);
;// CONCATENATED MODULE: ./build/pack/derive/whole-pack.js







/** Markdown shows a numeric character reference as that character, and nothing else. */
function inert(text) {
    return text.replace(/[^\p{L}\p{N}\p{M} ,.'-]|\.(?=\S)|^[\d -]/gu, (character) => `&#${character.codePointAt(0) ?? 0};`);
}
/** The prose and the schemas, which a newer release may word differently. Verify never compares them with its own. */
function readingFiles(sources) {
    const { target } = sources.configuration;
    const values = new Map([
        ['name', target.name.replaceAll('_', '\\_')],
        ['quoted_name', JSON.stringify(target.name)],
        ['release', sources.policy.release],
        ['classification', target.classification],
        ['kind', target.kind],
        ['claim_ceiling', inert((0,derive_passport/* claimCeiling */.m)(sources.profiles))],
        ['credit', inert([...new Set(sources.profiles.flatMap((profile) => profile.credit ?? []))].join(' '))],
        ['table', (0,data_files/* sourcesTable */.D)(sources).trimEnd()],
    ]);
    const schemas = [...SCHEMA_TEXTS].map(([name, text]) => [`schemas/${name}`, text]);
    const texts = [...(0,templates/* templateFiles */.o8)('pack', values), ...schemas.filter(([path]) => layout/* SCHEMAS */.H6.includes(path))];
    return texts.map(([path, text]) => [path, new stored_file/* MemoryFile */.K2(() => text)]);
}
function wholePack(sources) {
    return (0,manifest/* withManifest */._Q)((0,stored_file/* overlay */.Lw)(sources.payloads, [...(0,data_files/* dataFiles */.q)(sources), ...readingFiles(sources)]));
}

// EXTERNAL MODULE: ./build/pack/files/folder.js
var files_folder = __webpack_require__(1414);
// EXTERNAL MODULE: ./build/pack/locate.js
var locate = __webpack_require__(15732);
// EXTERNAL MODULE: ./build/pack/pack.js
var pack_pack = __webpack_require__(60167);
// EXTERNAL MODULE: ./build/pack/profiles.js + 1 modules
var pack_profiles = __webpack_require__(55137);
// EXTERNAL MODULE: ./build/pack/write/git-attributes.js
var git_attributes = __webpack_require__(86264);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/pack/write/lock.js







const PATIENCE_MS = 120_000;
function isRunning(processId) {
    try {
        return process.kill(processId, 0);
    }
    catch (error) {
        if ((0,errors/* hasErrorCode */.Ue)(error, 'ESRCH', 'EPERM'))
            return (0,errors/* hasErrorCode */.Ue)(error, 'EPERM');
        throw error;
    }
}
/**
 * Each writer announces itself with a file of its own, and goes ahead only if it then sees no living rival. No file is
 * ever taken over, so the claim of a killed writer cannot be won twice.
 */
function tryToClaim(work, claim) {
    try {
        (0,external_node_fs_.mkdirSync)(work, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(work, claim), '');
    }
    catch (error) {
        // The writer before has just removed the folder.
        if ((0,errors/* hasErrorCode */.Ue)(error, 'ENOENT'))
            return false;
        throw error;
    }
    let alone = true;
    for (const rival of (0,external_node_fs_.readdirSync)(work).filter((name) => /^lock-\d+-/.test(name) && name !== claim)) {
        if (isRunning(Number(rival.split('-')[1])))
            alone = false;
        else
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(work, rival), { force: true });
    }
    if (!alone)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(work, claim));
    return alone;
}
function release(work, claim) {
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(work, claim), { force: true });
    try {
        (0,external_node_fs_.rmdirSync)(work);
    }
    catch (error) {
        if (!(0,errors/* hasErrorCode */.Ue)(error, 'ENOTEMPTY', 'ENOENT', 'EEXIST'))
            throw error;
    }
}
/** Runs one writer of a target at a time; the others wait their turn. */
async function withLock(folder, write) {
    const work = (0,external_node_path_.join)(folder, layout/* WORK */.Ar);
    const claim = `lock-${process.pid}-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    for (const deadline = Date.now() + PATIENCE_MS; !tryToClaim(work, claim); await (0,promises_.setTimeout)((0,external_node_crypto_.randomInt)(10, 100))) {
        if (Date.now() < deadline)
            continue;
        const fix = `Wait for it to end. If none is running, delete the lock files in ${(0,model_text/* displayPath */.Gt)(work)}.`;
        throw new errors/* BoundaryError */.BV('environment', `Another command is still writing ${(0,model_text/* displayPath */.Gt)(folder)}.`, fix);
    }
    try {
        return await write();
    }
    finally {
        release(work, claim);
    }
}

// EXTERNAL MODULE: ./build/pack/write/replace.js
var replace = __webpack_require__(19436);
// EXTERNAL MODULE: ./build/pack/write/secrets.js
var write_secrets = __webpack_require__(91701);
;// CONCATENATED MODULE: ./build/pack/write/sealing.js





















/** Runs a command that rewrites a target's pack, alone, and gives it the pack as it stands. */
async function rewriting(folder, write) {
    (0,declaration/* requireTarget */.Fm)(folder);
    for (const path of [layout/* PACK */.YT, layout/* ARTIFACTS */.ym, layout/* WORK */.Ar].map((name) => (0,external_node_path_.join)(folder, name))) {
        if ((0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isDirectory() === false) {
            throw new errors/* BoundaryError */.BV('usage', `${(0,model_text/* displayPath */.Gt)(path)} is a link or a file, not a folder.`, 'Move it away.');
        }
    }
    return withLock(folder, () => {
        (0,replace/* finishReplacement */.yd)(folder);
        return write(presentPack(folder));
    });
}
function presentPack(folder) {
    const path = (0,external_node_path_.join)(folder, layout/* PACK */.YT);
    const { value: files, problems } = (0,external_node_fs_.existsSync)(path) ? (0,files_folder/* readFolder */.j1)(path) : { value: new Map() };
    if (problems)
        throw (0,errors/* refusal */.x5)('The pack cannot be read.', (0,locate/* locate */.x)(problems, path, () => undefined));
    const pack = new pack_pack/* Pack */.mM(files);
    if (!(0,layout/* looksLikePack */.Z_)((name) => files.has(name)) && strayFiles(pack).length > 0) {
        throw new errors/* BoundaryError */.BV('usage', `${(0,model_text/* displayPath */.Gt)(path)} holds files that are no evidence pack's.`, 'Move that folder, or the target.');
    }
    return pack;
}
/** Files that sealing would not write again, but for those that a file manager leaves. */
function strayFiles(pack) {
    const ours = (path) => layout/* REQUIRED_FILES */._U.includes(path) || path.startsWith(layout/* PAYLOADS */.sM) || /^profile\/[^/]+\.json$/.test(path);
    return [...pack.files.keys()].filter((path) => !ours(path) && !/^(\.DS_Store|Thumbs\.db|desktop\.ini)$/.test((0,external_node_path_.basename)(path)));
}
function refuseOver(problems, folder, pack) {
    if (problems.length === 0)
        return;
    const findings = (0,locate/* locate */.x)(problems, (0,external_node_path_.join)(folder, layout/* PACK */.YT), (path) => pack.file(path));
    throw (0,errors/* refusal */.x5)('Nothing was sealed, and the pack is as it was.', findings);
}
/** The pack's observations by case, each with those of its files that are there. */
function evidenceIn(pack) {
    const observations = pack.observations ?? [];
    return new Map(observations.map((observation) => {
        const files = (0,bindings/* boundFiles */.Ov)([observation]).flatMap(({ path }) => {
            const file = pack.file(path);
            return file ? [[path, file]] : [];
        });
        return [observation.case_id, { observation, files }];
    }));
}
/** Seals the evidence of the declaration's cases. It refuses over any broken binding, so it can launder nothing. */
function sealEvidence(current, evidence, options) {
    const declaration = options.bump ? bumped(current) : current;
    const { folder, boundary } = declaration;
    const profiles = declaration.profiles.map(({ profile }) => profile);
    const cases = (0,pack_profiles/* caseTable */.Hq)(profiles);
    const kept = [...cases.keys()].flatMap((id) => evidence.get(id) ?? []);
    const pack = new pack_pack/* Pack */.mM(wholePack({
        configuration: (0,sealed_form/* configurationOf */.QV)(declaration),
        policy: (0,sealed_form/* policyOf */.US)(declaration),
        profiles,
        observations: kept.map(({ observation }) => observation),
        payloads: new Map(kept.flatMap(({ files }) => files)),
    }));
    refuseOver([...new Set([...(0,bindings/* brokenBindings */.O$)(pack), ...pack.readingProblems()])], folder, pack);
    refuseSecretsInConfiguration(pack, folder);
    const passport = (0,derive_passport/* passportOf */.S)(pack);
    if (!passport)
        throw new errors/* BoundaryError */.BV('environment', 'The new pack is incomplete.', 'Report this fault.');
    const passportFile = new stored_file/* JsonFile */.xq(() => passport);
    (0,git_attributes/* protectLineEnds */.I)(folder);
    (0,replace/* replaceSealed */.DI)(folder, {
        files: pack.files,
        passport: passportFile,
        boundary: options.bump ? declaration.source : undefined,
    });
    for (const id of evidence.keys())
        if (!cases.has(id))
            options.progress?.(`Dropped ${id}, which no profile has any more.`);
    const { name } = boundary.target;
    return {
        name,
        release: boundary.release,
        passport_digest: passportFile.sha256(),
        bundle_digest: passport.digests.bundle,
    };
}
function refuseSecretsInConfiguration(pack, folder) {
    const configuration = pack.file(layout/* CONFIGURATION */.jZ);
    const fix = 'Take it out. A value under target.env is digested and never copied into the pack.';
    const secrets = configuration ? (0,write_secrets/* secretsIn */.V)(configuration, (0,model_text/* displayPath */.Gt)((0,external_node_path_.join)(folder, layout/* BOUNDARY */.vW)), fix) : [];
    const findings = secrets.map((secret) => (0,finding/* toFinding */.N6)({ ...secret, message: `The target holds what looks like ${secret.subject}.` }));
    if (findings.length > 0)
        throw (0,errors/* refusal */.x5)('Nothing was sealed, and the pack is as it was.', findings);
}


/***/ }),

/***/ 91701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ secretsIn)
/* harmony export */ });
/* unused harmony export SECRET */
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36939);

const SECRET = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .defineRule */ .Km)('evidence/secret', 'error', 'Evidence would hold a private key or a token');
const KINDS = [
    [
        'a private key',
        /-----BEGIN[ A-Z0-9]{0,40}PRIVATE KEY|BEGIN SSH2 ENCRYPTED PRIVATE KEY|PuTTY-User-Key-File-\d|AGE-SECRET-KEY-1/,
    ],
    ['a private key in base64', /LS0tLS1CRUdJTi[A-Za-z0-9]{0,20}(?:UFJJVkFURSBLRV|BSSVZBVEUgS0VZ|QUklWQVRFIEtFW)/],
    ['a GitHub token', /gh[pousr]_[A-Za-z0-9]{30}|github_pat_\w{22}/],
    ['a GitLab token', /gl(?:pat|dt|rt|ptt)-[\w-]{20}/],
    ['an AWS access key', /(?<![A-Z0-9])(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])/],
    ['an AWS secret key', /secret_?access_?key["']?\s{0,9}[=:]\s{0,9}["']?[A-Za-z0-9/+]{40}/i],
    ['a Google key or token', /AIza[\w-]{35}|ya29\.[\w-]{30}/],
    ['an Azure storage key', /AccountKey=[A-Za-z0-9/+]{60}/],
    ['a Slack token', /xox[abeoprs]-\d[\w-]{9}|xapp-\d-[\w-]{10}|hooks\.slack\.com\/services\/T\w{8}/],
    ['a Stripe key', /[sr]k_live_[A-Za-z0-9]{16}/],
    ['a model API key', /(?<![A-Za-z0-9])sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20}|[A-Za-z0-9]{32})/],
    [
        'a package registry token',
        /npm_[A-Za-z0-9]{36}|pypi-AgE[\w-]{30}|dckr_pat_[\w-]{20}|(?<![A-Za-z0-9])hf_[A-Za-z0-9]{34}/,
    ],
    ['a Vault token', /hv[sb]\.[\w-]{24}/],
    ['a JSON Web Token', /(?<![\w-])eyJ[\w-]{8,1000}\.eyJ[\w-]{8,6000}\.[\w-]{16}/],
];
/** Longer than any match, so that one across two chunks is seen. */
const OVERLAP = 8192;
function newlinesIn(text, end) {
    let count = 0;
    for (let at = text.indexOf('\n'); at !== -1 && at < end; at = text.indexOf('\n', at + 1))
        count++;
    return count;
}
/** The first place of each kind of secret in a file. A problem never holds the value. */
function secretsIn(file, shownAs, fix) {
    const lines = new Map();
    let [text, firstLine] = ['', 1];
    for (const chunk of file.chunks()) {
        const dropped = Math.max(0, text.length - OVERLAP);
        firstLine += newlinesIn(text, dropped);
        // Without its NULs, the ASCII in a UTF-16 file reads as it would in UTF-8.
        text = text.slice(dropped) + chunk.toString('latin1').replaceAll('\0', '');
        for (const [kind, pattern] of KINDS) {
            const at = lines.has(kind) ? -1 : text.search(pattern);
            if (at !== -1)
                lines.set(kind, firstLine + newlinesIn(text, at));
        }
    }
    return Array.from(lines, ([kind, at]) => {
        return { rule: SECRET, file: shownAs, at, subject: kind, message: `This line holds what looks like ${kind}.`, fix };
    });
}


/***/ })

};
