export const id = 900;
export const ids = [900];
export const modules = {

/***/ 82802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   cV: () => (/* binding */ attachedTo),
/* harmony export */   vR: () => (/* binding */ withAttachments)
/* harmony export */ });
/* harmony import */ var _files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2292);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58836);


function claimOf({ profile, definition }, target, targetDigest, statement) {
    return {
        case_id: definition.id,
        case_version: definition.version,
        profile_id: profile.id,
        profile_version: profile.version,
        output_type: 'characterization',
        classification: target.classification,
        target_configuration_digest: targetDigest,
        ...statement,
    };
}
function evidenceOf(payload) {
    const file = new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonFile */ .xq(() => payload);
    return {
        observation: { ...payload.claim, evidence_digest: file.sha256(), attachments: [] },
        files: [[(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .payloadPath */ .GR)(payload.claim.case_id), file]],
    };
}
function withAttachments({ observation, files }, attached) {
    const { case_id } = observation;
    return {
        observation: { ...observation, attachments: attached.map(({ attachment }) => attachment) },
        files: [
            ...files.filter(([path]) => path === (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .payloadPath */ .GR)(case_id)),
            ...attached.map(({ attachment, file }) => [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .attachmentPath */ .L0)(case_id, attachment.name), file]),
        ],
    };
}
/** Those attachments whose files are there. */
function attachedTo({ observation, files }) {
    const byPath = new Map(files);
    return observation.attachments.flatMap((attachment) => {
        const file = byPath.get((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .attachmentPath */ .L0)(observation.case_id, attachment.name));
        return file ? [{ attachment, file }] : [];
    });
}


/***/ }),

/***/ 40846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nA: () => (/* binding */ openSubject)
/* harmony export */ });
/* unused harmony exports NOTHING_FOUND, NO_BOUNDARY, UNOBSERVED, INTERRUPTED */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);
/* harmony import */ var _pack_declaration_declaration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83799);
/* harmony import */ var _pack_declaration_watch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99164);
/* harmony import */ var _pack_files_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1414);
/* harmony import */ var _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58836);
/* harmony import */ var _pack_mends_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82061);
/* harmony import */ var _pack_pack_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60167);
/* harmony import */ var _rules_manifest_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15359);











const NOTHING_FOUND = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_10__/* .defineRule */ .Km)('config/nothing-to-verify', 'inconclusive', 'There is nothing to verify at a path');
const NO_BOUNDARY = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_10__/* .defineRule */ .Km)('config/missing', 'error', 'A pack and its passport have no boundary.yml');
const UNOBSERVED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_10__/* .defineRule */ .Km)('config/unobserved', 'inconclusive', 'A target has no evidence yet');
const INTERRUPTED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_10__/* .defineRule */ .Km)('config/interrupted-seal', 'warning', 'Sealing was cut off as it moved the new pack in');
function finding(path, problem) {
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_10__/* .toFinding */ .N6)({ ...problem, file: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .displayPath */ .Gt)(path), subject: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .displayPath */ .Gt)(path) });
}
function unopened(path, problems) {
    return { packPath: path, findings: problems.map((problem) => finding(path, problem)) };
}
function bare(path, files, now) {
    if (files.problems)
        return unopened(path, files.problems);
    if (!(0,_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .looksLikePack */ .Z_)((name) => files.value.has(name))) {
        const fix = "Name a bundle.zip. If this is a workflow's artifact, unpack it and name the bundle inside.";
        return {
            packPath: path,
            findings: [finding(path, { rule: NOTHING_FOUND, message: 'This holds no evidence pack.', fix })],
        };
    }
    return { evidence: { pack: new _pack_pack_js__WEBPACK_IMPORTED_MODULE_8__/* .Pack */ .mM(files.value), now, mends: _pack_mends_js__WEBPACK_IMPORTED_MODULE_7__/* .PUBLISHER_MENDS */ .p }, packPath: path, findings: [] };
}
async function declarationOf(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW);
    if (!(0,_pack_declaration_watch_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Ze)(path)) {
        const fix = `Restore ${_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW} under exactly that name, or delete the evidence too.`;
        return {
            findings: [
                finding(path, { rule: NO_BOUNDARY, message: 'There is no such file to hold the evidence against.', fix }),
            ],
        };
    }
    const { value: declaration, problems = [] } = await (0,_pack_declaration_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .readDeclaration */ .FN)(folder);
    return { declaration, findings: problems.map((problem) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_10__/* .toFinding */ .N6)(problem)) };
}
async function openTarget(folder, now) {
    const { declaration, findings } = await declarationOf(folder);
    const mends = (0,_pack_mends_js__WEBPACK_IMPORTED_MODULE_7__/* .mendsFor */ .T)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .displayPath */ .Gt)(folder), declaration?.boundary.target.kind);
    const packPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT);
    const moving = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .READY */ .yE, name)) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    const [packSource, passportSource] = [
        moving(_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .READY */ .yE, _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT) : packPath,
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, moving(_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT) || moving(_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PASSPORT */ .X0) ? _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .READY */ .yE : '', _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PASSPORT */ .X0),
    ];
    if (moving(_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT) || moving(_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PASSPORT */ .X0)) {
        findings.push(finding(packPath, {
            rule: INTERRUPTED,
            message: `The new files are whole, but some are still in ${_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .READY */ .yE}.`,
            ...mends.seal,
        }));
    }
    const without = (...more) => ({ packPath, declaration, findings: [...findings, ...more] });
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(packSource, { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) {
        return without(finding(packPath, {
            rule: _rules_manifest_js__WEBPACK_IMPORTED_MODULE_9__/* .NOT_A_FILE */ .bd,
            message: 'This is a link or a file, not a folder.',
            fix: 'Put the pack itself here.',
        }));
    }
    const files = stats && (0,_pack_files_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .readFolder */ .j1)(packSource);
    if (files?.problems)
        return without(...files.problems.map((problem) => finding(packPath, problem)));
    if (!files?.value.size) {
        return without(finding((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW), { rule: UNOBSERVED, message: 'The target has no pack.', ...mends.observe() }));
    }
    const beside = { declaration, passport: (0,_pack_files_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .fileAt */ .Wd)(passportSource), bundle: (0,_pack_files_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .fileAt */ .Wd)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BUNDLE */ .dI)) };
    return { ...without(), evidence: { pack: new _pack_pack_js__WEBPACK_IMPORTED_MODULE_8__/* .Pack */ .mM(files.value), beside, now, mends } };
}
/** Finds a subject's files. Nothing in the pack is read yet. */
async function openSubject({ path, form }, now) {
    switch (form) {
        case 'target':
            return openTarget(path, now);
        case 'pack':
            return bare(path, (0,_pack_files_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .readFolder */ .j1)(path), now);
        case 'bundle': {
            const { readZip } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(891)]).then(__webpack_require__.bind(__webpack_require__, 7891));
            return bare(path, await readZip(path), now);
        }
        default: {
            const command = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)('init', (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .displayPath */ .Gt)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'sandbox')), '--template', 'synthetic');
            const message = `There is no ${_pack_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW} here or below, and this is no pack.`;
            return {
                packPath: path,
                findings: [
                    finding(path, {
                        rule: NOTHING_FOUND,
                        message,
                        fix: `Check the path, or start a target: ${command}`,
                        command,
                    }),
                ],
            };
        }
    }
}


/***/ }),

/***/ 68351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eq: () => (/* binding */ LINE_ENDS),
/* harmony export */   ds: () => (/* binding */ everydayCause),
/* harmony export */   gY: () => (/* binding */ LFS_POINTER)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36939);
/* harmony import */ var _pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2292);


const LFS_POINTER = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .defineRule */ .Km)('manifest/lfs-pointer', 'inconclusive', 'A Git LFS pointer stands in for a file');
const LINE_ENDS = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .defineRule */ .Km)('manifest/line-ends', 'error', 'Git or an editor changed the line ends of a sealed file');
const LFS_POINTER_BYTES = 1024;
const DIAGNOSED_BYTES = 32 * 1024 * 1024;
/** Names the everyday cause of a file's not having its digest, where there is one. */
function everydayCause(file, path, digest) {
    if (file.kind !== 'file' || file.size > DIAGNOSED_BYTES)
        return undefined;
    const text = file.bytes().toString('latin1');
    if (file.size <= LFS_POINTER_BYTES && /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/.test(text)) {
        const message = 'This is a Git LFS pointer, so the file itself could not be checked.';
        const fix = 'Fetch it with git lfs pull. In a workflow, give actions/checkout the input lfs: true.';
        return { rule: LFS_POINTER, file: path, subject: path, message, fix, command: 'git lfs pull' };
    }
    const unmarked = text.replace(/^\xef\xbb\xbf/, '');
    const unix = unmarked.replaceAll('\r\n', '\n');
    const original = [unmarked, unix, unix.replaceAll('\n', '\r\n')].find((candidate) => candidate !== text && (0,_pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(Buffer.from(candidate, 'latin1')) === digest);
    if (original === undefined)
        return undefined;
    const changed = original === unmarked
        ? 'a byte order mark was added'
        : `its line ends are no longer ${original === unix ? 'LF' : 'CRLF'}`;
    const fix = 'Commit the .gitattributes beside boundary.yml, then delete the file and restore it from git, or record it again.';
    return { rule: LINE_ENDS, file: path, subject: path, message: `The text is as sealed, but ${changed}.`, fix };
}


/***/ }),

/***/ 15359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ MISSING_FILE),
/* harmony export */   GE: () => (/* binding */ MANIFEST_INSPECTIONS),
/* harmony export */   bd: () => (/* binding */ NOT_A_FILE),
/* harmony export */   h7: () => (/* binding */ BAD_ENTRY),
/* harmony export */   uP: () => (/* binding */ UNLISTED_FILE),
/* harmony export */   wC: () => (/* binding */ DIGEST_MISMATCH),
/* harmony export */   wJ: () => (/* binding */ CHECKSUMS_MISMATCH)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
/* harmony import */ var _pack_derive_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57241);
/* harmony import */ var _pack_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75166);
/* harmony import */ var _pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2292);
/* harmony import */ var _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58836);
/* harmony import */ var _changed_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68351);







const MISSING_FILE = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .defineRule */ .Km)('manifest/missing-file', 'error', 'A file of the pack is gone');
const UNLISTED_FILE = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .defineRule */ .Km)('manifest/unlisted-file', 'error', 'The pack holds a file that was not sealed');
const NOT_A_FILE = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .defineRule */ .Km)('manifest/not-a-file', 'error', 'The pack holds a link or a special file');
const BAD_ENTRY = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .defineRule */ .Km)('manifest/bad-entry', 'error', 'A manifest entry leaves the pack or is repeated');
const DIGEST_MISMATCH = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .defineRule */ .Km)('manifest/digest-mismatch', 'error', 'A file is not what was sealed');
const CHECKSUMS_MISMATCH = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .defineRule */ .Km)('manifest/checksums-mismatch', 'error', 'SHA256SUMS and the manifest disagree');
const SELF_DESCRIBING = [_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0, _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKSUMS */ .vM];
function irregularFiles({ pack }) {
    const problems = [];
    for (const [file, { kind }] of pack.files) {
        if (kind === 'file')
            continue;
        const message = kind === 'link' ? 'This is a link, and a pack must stand alone.' : 'This is not one regular file.';
        problems.push({
            rule: NOT_A_FILE,
            file,
            subject: file,
            message,
            fix: 'Remove it, and put the file itself in its place.',
        });
    }
    return problems;
}
function fileSet({ pack }) {
    const { files, manifest } = pack;
    const missing = (file, against) => {
        return {
            rule: MISSING_FILE,
            file,
            subject: file,
            message: 'This file of the pack is not there.',
            fix: _pack_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .RESTORE */ .zN,
            against,
        };
    };
    const problems = _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED_FILES */ ._U.filter((path) => !files.has(path)).map((path) => missing(path, []));
    if (!manifest)
        return problems;
    const listed = new Set(SELF_DESCRIBING);
    const badEntry = (index, path, fault) => {
        return {
            rule: BAD_ENTRY,
            file: _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0,
            at: ['files', index],
            subject: path,
            message: `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} ${fault}.`,
            fix: _pack_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .RESTORE */ .zN,
        };
    };
    for (const [index, { path }] of manifest.files.entries()) {
        if (listed.size === listed.add(path).size)
            problems.push(badEntry(index, path, 'is listed twice, or lists the list'));
        else if ((0,_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .leavesFolder */ .tC)(path))
            problems.push(badEntry(index, path, 'is not a path inside the pack'));
        else if (!files.has(path) && !_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED_FILES */ ._U.includes(path))
            problems.push(missing(path, [_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0]));
    }
    for (const file of files.keys()) {
        if (listed.has(file))
            continue;
        const fix = 'Move it out of the pack, and add it with record --attach if it is evidence.';
        problems.push({
            rule: UNLISTED_FILE,
            file,
            subject: file,
            message: 'The manifest does not list this file.',
            fix,
            against: [_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0],
        });
    }
    return problems;
}
function digests({ pack }) {
    const problems = [];
    for (const { path, size, sha256: digest } of pack.manifest?.files ?? []) {
        const file = pack.file(path);
        if (!file || (file.size === size && file.sha256() === digest))
            continue;
        const change = file.size === size
            ? `its digest began ${digest.slice(0, 12)}, and begins ${file.sha256().slice(0, 12)}`
            : `it had ${size} bytes, and has ${file.size}`;
        const message = `This file changed after it was sealed: ${change}.`;
        problems.push((0,_changed_file_js__WEBPACK_IMPORTED_MODULE_5__/* .everydayCause */ .ds)(file, path, digest) ?? {
            rule: DIGEST_MISMATCH,
            file: path,
            subject: path,
            message,
            fix: _pack_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .RESTORE */ .zN,
            against: [_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0],
        });
    }
    return problems;
}
function checksums({ pack, mends }) {
    const [list, manifestFile] = [pack.file(_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKSUMS */ .vM), pack.file(_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0)];
    if (!list || !manifestFile)
        return [];
    const { manifest } = pack;
    if (!manifest)
        return [(0,_changed_file_js__WEBPACK_IMPORTED_MODULE_5__/* .everydayCause */ .ds)(manifestFile, _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0, '') ?? []].flat();
    const expected = (0,_pack_derive_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .checksumText */ .d8)(manifest, manifestFile.sha256());
    if (list.size === Buffer.byteLength(expected) && list.sha256() === (0,_pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(expected))
        return [];
    const asWritten = (0,_pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)((0,_pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_3__/* .stableJson */ ._Y)(manifest));
    const everyday = [
        (0,_changed_file_js__WEBPACK_IMPORTED_MODULE_5__/* .everydayCause */ .ds)(manifestFile, _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0, asWritten),
        (0,_changed_file_js__WEBPACK_IMPORTED_MODULE_5__/* .everydayCause */ .ds)(list, _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKSUMS */ .vM, (0,_pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)((0,_pack_derive_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .checksumText */ .d8)(manifest, asWritten))),
    ];
    const found = everyday.filter((problem) => problem !== undefined);
    return found.length > 0 ? found : [{ ...disagreement(list, manifest, manifestFile), ...mends.seal }];
}
/** Blames the one of the two that was changed, as far as that can be told. */
function disagreement(list, manifest, manifestFile) {
    const expected = (0,_pack_derive_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .checksumText */ .d8)(manifest, manifestFile.sha256()).split('\n');
    const actual = list.size > 2 * manifestFile.size ? expected.slice(0, 1) : list.bytes().toString().split('\n');
    const differing = expected.flatMap((line, index) => (line === actual[index] ? [] : [index]));
    const reformatted = (0,_pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)((0,_pack_files_stored_file_js__WEBPACK_IMPORTED_MODULE_3__/* .stableJson */ ._Y)(manifest)) !== manifestFile.sha256();
    const vouchesForAnother = differing[0] === 0 && actual[0]?.endsWith(`  ${_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0}`) && (differing.length > 1 || reformatted);
    const common = {
        rule: CHECKSUMS_MISMATCH,
        message: `${_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKSUMS */ .vM} and ${_pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0} no longer describe the same files.`,
    };
    if (vouchesForAnother)
        return { ...common, file: _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0, subject: _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST */ .e0, at: ['files', (differing[1] ?? 1) - 1] };
    return { ...common, file: _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKSUMS */ .vM, subject: _pack_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKSUMS */ .vM, at: (differing[0] ?? expected.length - 1) + 1 };
}
const MANIFEST_INSPECTIONS = [
    { rules: [NOT_A_FILE], run: irregularFiles },
    { rules: [MISSING_FILE, UNLISTED_FILE, BAD_ENTRY], run: fileSet },
    { rules: [DIGEST_MISMATCH, _changed_file_js__WEBPACK_IMPORTED_MODULE_5__/* .LINE_ENDS */ .Eq, _changed_file_js__WEBPACK_IMPORTED_MODULE_5__/* .LFS_POINTER */ .gY], run: digests },
    { rules: [CHECKSUMS_MISMATCH], run: checksums },
];


/***/ }),

/***/ 88900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DUPLICATE_NAME: () => (/* binding */ DUPLICATE_NAME),
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./build/pack/layout.js
var layout = __webpack_require__(58836);
// EXTERNAL MODULE: ./build/pack/work-tree.js
var work_tree = __webpack_require__(93904);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
;// CONCATENATED MODULE: ./build/verify/discover.js





const NEVER_SEARCHED = ['.git', 'node_modules', layout/* WORK */.Ar];
function isPack(folder) {
    return (0,layout/* looksLikePack */.Z_)((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, path)));
}
// A folder whose boundary.yml was deleted or misnamed is still a target, so that it fails and does not drop out unseen.
function isTarget(folder, entries) {
    const has = (name) => entries.some((entry) => entry.name === name);
    return has(layout/* BOUNDARY */.vW) || (has(layout/* PACK */.YT) && has(layout/* ARTIFACTS */.ym) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, layout/* PASSPORT */.X0)));
}
/** The targets in and below a folder, in order of path. Links to folders are not followed. */
function findTargets(root) {
    const targets = [];
    const folders = [root];
    for (const folder of folders) {
        const entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        const target = isTarget(folder, entries);
        if (target)
            targets.push(folder);
        for (const entry of entries) {
            const own = target && entry.name === layout/* PACK */.YT;
            if (entry.isDirectory() && !own && !NEVER_SEARCHED.includes(entry.name))
                folders.push((0,external_node_path_.join)(folder, entry.name));
        }
    }
    return targets.sort(model_text/* byCodeUnit */.X);
}
function subjectOfFile(path) {
    if ((0,external_node_path_.basename)(path) === layout/* BOUNDARY */.vW)
        return { path: (0,external_node_path_.dirname)(path), form: 'target' };
    return { path, form: 'bundle' };
}
/** What there is to verify at a path. Never empty: where there is nothing, that is the subject. */
function findSubjects(path) {
    const stats = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    if (!stats)
        throw new errors/* BoundaryError */.BV('usage', `${(0,model_text/* displayPath */.Gt)(path)} does not exist.`, 'Name a target, a folder of targets, a pack or a bundle.');
    if (stats.isFile())
        return [subjectOfFile(path)];
    if (stats.isDirectory() && isPack(path))
        return [{ path, form: 'pack' }];
    const targets = stats.isDirectory() ? findTargets(path) : [];
    return targets.length > 0 ? targets.map((folder) => ({ path: folder, form: 'target' })) : [{ path, form: 'none' }];
}

// EXTERNAL MODULE: ./build/verify/seed.js
var verify_seed = __webpack_require__(85311);
// EXTERNAL MODULE: ./build/pack/locate.js
var locate = __webpack_require__(15732);
// EXTERNAL MODULE: ./build/pack/bindings.js
var bindings = __webpack_require__(49056);
// EXTERNAL MODULE: ./build/verify/rules/manifest.js
var manifest = __webpack_require__(15359);
// EXTERNAL MODULE: ./build/model/differences.js
var differences = __webpack_require__(68530);
// EXTERNAL MODULE: ./build/pack/bundle.js
var bundle = __webpack_require__(55942);
// EXTERNAL MODULE: ./build/pack/derive/passport.js
var derive_passport = __webpack_require__(92986);
// EXTERNAL MODULE: ./build/pack/files/stored-file.js
var stored_file = __webpack_require__(2292);
// EXTERNAL MODULE: ./build/pack/pack.js
var pack_pack = __webpack_require__(60167);
;// CONCATENATED MODULE: ./build/verify/evidence.js
/** For `against`: the problem comes of comparing with the pack as a whole. */
const WHOLE_PACK = '.';

// EXTERNAL MODULE: ./build/verify/rules/changed-file.js
var changed_file = __webpack_require__(68351);
;// CONCATENATED MODULE: ./build/verify/rules/passport.js










const PASSPORT_MISSING = (0,finding/* defineRule */.Km)('passport/missing', 'error', 'The target has no passport');
const PASSPORT_MISMATCH = (0,finding/* defineRule */.Km)('passport/mismatch', 'error', 'The passport does not describe the pack');
const BUNDLE_MISMATCH = (0,finding/* defineRule */.Km)('bundle/mismatch', 'error', 'The bundle is not the pack');
function passport({ pack, beside, mends }) {
    if (!beside)
        return [];
    const file = (0,layout/* besidePack */.Sj)(layout/* PASSPORT */.X0);
    const common = { file, subject: 'passport', ...mends.seal };
    if (beside.passport?.kind !== 'file')
        return [{ rule: PASSPORT_MISSING, ...common, message: 'The passport is not there as a regular file.' }];
    const { value: stored, problems } = (0,pack_pack/* readPassport */.pN)(beside.passport, file);
    if (problems) {
        const pointer = (0,changed_file/* everydayCause */.ds)(beside.passport, file, '');
        return pointer
            ? [pointer]
            : problems.map((problem) => (problem.subject === 'format' ? problem : { ...problem, ...mends.seal }));
    }
    const expected = (0,derive_passport/* passportOf */.S)(pack);
    if (!expected)
        return [];
    const mismatch = { rule: PASSPORT_MISMATCH, ...common, against: [WHOLE_PACK] };
    const [first, ...others] = (0,differences/* differences */.tX)(stored, expected);
    if (first) {
        const more = others.length > 0 ? ` These differ too: ${others.map(({ path }) => (0,differences/* pathText */.LF)(path)).join(', ')}.` : '';
        const message = `${(0,differences/* pathText */.LF)(first.path)} is ${(0,model_text/* quote */.hD)(first.left)}, and the pack gives ${(0,model_text/* quote */.hD)(first.right)}.${more}`;
        return [{ ...mismatch, at: first.path, subject: (0,differences/* pathText */.LF)(first.path), message }];
    }
    const digest = (0,stored_file/* sha256 */.sc)((0,stored_file/* stableJson */._Y)(expected));
    if (beside.passport.sha256() === digest)
        return [];
    return [
        (0,changed_file/* everydayCause */.ds)(beside.passport, file, digest) ?? {
            ...mismatch,
            message: 'The fields are right, but the bytes, and so the digest, are not as sealed.',
        },
    ];
}
function passport_bundle({ pack, beside, mends }) {
    const stored = beside?.bundle;
    if (!stored || (stored.kind === 'file' && stored.sha256() === (0,bundle/* bundleDigest */.bH)(pack.files)))
        return [];
    const file = (0,layout/* besidePack */.Sj)(layout/* BUNDLE */.dI);
    const message = 'This is not the zip that the pack seals to.';
    return [
        (0,changed_file/* everydayCause */.ds)(stored, file, '') ?? {
            rule: BUNDLE_MISMATCH,
            file,
            subject: 'bundle',
            message,
            ...mends.seal,
            against: [WHOLE_PACK],
        },
    ];
}
const PASSPORT_INSPECTIONS = [
    { rules: [PASSPORT_MISSING, PASSPORT_MISMATCH], run: passport },
    { rules: [BUNDLE_MISMATCH], run: passport_bundle },
];

;// CONCATENATED MODULE: ./build/verify/git-ignored.js





const OF_ABSENT_FILES = [manifest/* MISSING_FILE */.Ai.id, bindings/* MISSING_PAYLOAD */.kC.id, PASSPORT_MISSING.id];
/** Says so where a file is missing because .gitignore kept it out of the commit. */
async function blameGitIgnore(findings, folder) {
    const absent = findings.filter(({ rule }) => OF_ABSENT_FILES.includes(rule));
    const root = absent.length > 0 ? (0,work_tree/* workTreeOf */.F)(folder) : undefined;
    if (root === undefined)
        return findings;
    const ignored = await (0,work_tree/* ignoredByGit */.k)(root, absent.map(({ file }) => (0,external_node_path_.resolve)(file)));
    return findings.map((finding) => {
        if (!OF_ABSENT_FILES.includes(finding.rule) || !ignored.has((0,external_node_path_.resolve)(finding.file)))
            return finding;
        const message = `${finding.message} A .gitignore pattern matches it, so it was probably never committed.`;
        return {
            ...finding,
            message,
            fix: 'Where the pack was sealed, add the file with git add --force, and commit it.',
            command: undefined,
        };
    });
}

// EXTERNAL MODULE: ./build/pack/declaration/sealed-form.js
var sealed_form = __webpack_require__(6970);
// EXTERNAL MODULE: ./build/pack/declaration/watch.js
var watch = __webpack_require__(99164);
;// CONCATENATED MODULE: ./build/verify/rules/drift.js






const TARGET_CHANGED = (0,finding/* defineRule */.Km)('drift/target-changed', 'error', 'boundary.yml is no longer what was observed');
const WATCHED_CHANGED = (0,finding/* defineRule */.Km)('drift/watched-file-changed', 'error', 'A watched file changed after the observation');
const POLICY_CHANGED = (0,finding/* defineRule */.Km)('drift/policy-changed', 'error', 'The release or policy changed after sealing');
const PROFILE_CHANGED = (0,finding/* defineRule */.Km)('drift/profile-changed', 'error', 'The profiles changed after sealing');
const FILE = (0,layout/* besidePack */.Sj)(layout/* BOUNDARY */.vW);
function target({ pack, beside, mends }) {
    const [declaration, observed] = [beside?.declaration, pack.configuration];
    if (!declaration || !observed)
        return [];
    const common = { ...mends.observe(), against: [layout/* CONFIGURATION */.jZ] };
    return (0,differences/* differences */.tX)(observed, (0,sealed_form/* configurationOf */.QV)(declaration)).map(({ path, left, right }) => {
        if (path[0] === 'watched') {
            const subject = String(path[1]);
            const change = left === undefined ? 'is new' : right === undefined ? 'is gone, or no longer watched,' : 'has changed';
            const file = right === undefined ? FILE : (0,watch/* watchedPath */.sE)(declaration.folder, subject);
            return {
                rule: WATCHED_CHANGED,
                file,
                subject,
                message: `${subject} ${change} since the target was observed.`,
                ...common,
            };
        }
        const subject = (0,differences/* pathText */.LF)(path);
        const message = path[1] === 'env'
            ? `${subject} has changed since the target was observed.`
            : `${subject} was observed as ${(0,model_text/* quote */.hD)(left)}, and is now ${(0,model_text/* quote */.hD)(right)}.`;
        return { rule: TARGET_CHANGED, file: FILE, at: declaration.lineOf(path), subject, message, ...common };
    });
}
function policy({ pack, beside, mends }) {
    const [declaration, sealed] = [beside?.declaration, pack.policy];
    if (!declaration || !sealed)
        return [];
    const fields = new Set((0,differences/* differences */.tX)(sealed, { ...(0,sealed_form/* policyOf */.US)(declaration), profiles: sealed.profiles }).map(({ path }) => path[0] ?? ''));
    return [...fields].map((field) => {
        const path = field === 'release' ? [field] : ['policy', field];
        const subject = (0,differences/* pathText */.LF)(path);
        const message = field === 'release'
            ? `The pack is release ${sealed.release}, and this file says ${declaration.boundary.release}.`
            : `${subject} is not what the pack was sealed with.`;
        return {
            rule: POLICY_CHANGED,
            file: FILE,
            at: declaration.lineOf(path),
            subject,
            message,
            ...mends.seal,
            against: [layout/* POLICY */.Po],
        };
    });
}
function profiles({ pack, beside, mends }) {
    const [declaration, sealed] = [beside?.declaration, pack.policy?.profiles];
    if (!declaration || !sealed)
        return [];
    const problem = (subject, message, against) => {
        return {
            rule: PROFILE_CHANGED,
            file: FILE,
            at: declaration.lineOf(['profile']),
            subject,
            message,
            ...mends.observe(),
            against,
        };
    };
    // A built-in profile's version is left out: a pack stays valid when a release brings a newer one.
    const [before, now] = [sealed, (0,sealed_form/* policyOf */.US)(declaration).profiles].map((list) => list
        .map(({ id, origin }) => `${id} (${origin})`)
        .sort()
        .join(', '));
    if (before !== now)
        return [problem('profile', `The pack was sealed for ${before ?? ''}, and this file names ${now ?? ''}.`, [layout/* POLICY */.Po])];
    if ((0,differences/* differences */.tX)(pack.configuration?.watched, declaration.watched).length > 0)
        return [];
    return declaration.profiles
        .filter(({ origin, profile }) => origin === 'own' && (0,differences/* differences */.tX)(pack.profile(profile.id) ?? profile, profile).length > 0)
        .map(({ profile: { id } }) => problem(id, `The pack's copy of the profile ${id} is not the file that this names.`, [(0,layout/* profilePath */.bL)(id)]));
}
const DRIFT_INSPECTIONS = [
    { rules: [TARGET_CHANGED, WATCHED_CHANGED], run: target },
    { rules: [POLICY_CHANGED], run: policy },
    { rules: [PROFILE_CHANGED], run: profiles },
];

// EXTERNAL MODULE: ./build/pack/declaration/boundary.js + 1 modules
var declaration_boundary = __webpack_require__(44186);
// EXTERNAL MODULE: ./build/pack/derive/evidence-index.js
var evidence_index = __webpack_require__(80828);
// EXTERNAL MODULE: ./build/pack/judge.js
var judge = __webpack_require__(22971);
;// CONCATENATED MODULE: ./build/verify/rules/observation.js




const UNKNOWN_CASE = (0,finding/* defineRule */.Km)('observation/unknown-case', 'error', 'An observation is of a case that no profile has');
const VERSION_MISMATCH = (0,finding/* defineRule */.Km)('observation/version-mismatch', 'error', 'An observation was made for another version of its case');
const WRONG_CLASSIFICATION = (0,finding/* defineRule */.Km)('observation/classification', 'error', "An observation does not have its target's classification");
const IMPOSSIBLE_TIME = (0,finding/* defineRule */.Km)('observation/impossible-time', 'error', 'An observation ends before it starts, or in the future');
/** An inspection that looks at each observation by itself. */
function eachObservation(rule, flawsOf) {
    const run = (evidence) => (evidence.pack.observations ?? []).flatMap((observation, index) => flawsOf(observation, evidence).map(({ field, message, against }) => {
        const subject = observation.case_id;
        const place = { file: layout/* CHARACTERIZATION */.S6, at: ['observations', index, field], against };
        return { rule, ...place, subject, message: `${subject} ${message}.`, ...evidence.mends.observe(subject) };
    }));
    return { rules: [rule], run };
}
function unknownCase({ case_id, profile_id }, { pack }) {
    if (pack.cases?.has(case_id) !== false)
        return [];
    return [{ field: 'case_id', message: 'is in none of the profiles', against: [layout/* POLICY */.Po, (0,layout/* profilePath */.bL)(profile_id)] }];
}
function otherVersion(observation, { pack }) {
    const entry = pack.cases?.get(observation.case_id);
    if (!entry)
        return [];
    const made = `${observation.profile_id} ${observation.profile_version}, case version ${observation.case_version}`;
    const present = `${entry.profile.id} ${entry.profile.version}, case version ${entry.definition.version}`;
    if (made === present)
        return [];
    return [
        {
            field: 'case_version',
            message: `was observed for ${made}, and the pack has ${present}`,
            against: [(0,layout/* profilePath */.bL)(entry.profile.id)],
        },
    ];
}
function unsupportedState(observation, { pack }) {
    const definition = pack.cases?.get(observation.case_id)?.definition;
    // An observation of an earlier configuration is reported as stale, and not held to this one's window.
    const current = observation.target_configuration_digest === pack.file(layout/* CONFIGURATION */.jZ)?.sha256();
    const authority = current ? pack.configuration?.authority : undefined;
    return (0,judge/* stateShortfalls */.a3)(observation, definition && authority && (0,judge/* timingOf */.II)(definition, authority));
}
function otherClassification({ classification, target_configuration_digest }, { pack }) {
    const declared = pack.configuration?.target.classification ?? classification;
    if (declared === classification || target_configuration_digest !== pack.file(layout/* CONFIGURATION */.jZ)?.sha256())
        return [];
    return [{ field: 'classification', message: `is classified ${classification}, and its target ${declared}` }];
}
function impossibleTime({ started_at, finished_at }, { now }) {
    const finished = Date.parse(finished_at);
    if (Date.parse(started_at) <= finished && finished <= now.getTime() + judge/* CLOCK_TOLERANCE_MS */.UG)
        return [];
    return [{ field: 'finished_at', message: `cannot have run from ${started_at} to ${finished_at}` }];
}
const OBSERVATION_INSPECTIONS = [
    { rules: [bindings/* DUPLICATE */.mj], run: ({ pack }) => (0,bindings/* duplicateObservations */.nD)(pack) },
    eachObservation(UNKNOWN_CASE, unknownCase),
    { rules: [bindings/* STATE_MISMATCH */.pf], run: ({ pack }) => (0,bindings/* underivedStates */.NU)(pack) },
    eachObservation(judge/* UNSUPPORTED_STATE */.Cf, unsupportedState),
    { rules: [bindings/* PAYLOAD_MISMATCH */.Yw], run: ({ pack }) => (0,bindings/* misquotedClaims */.RI)(pack) },
    eachObservation(VERSION_MISMATCH, otherVersion),
    eachObservation(WRONG_CLASSIFICATION, otherClassification),
    eachObservation(IMPOSSIBLE_TIME, impossibleTime),
];

;// CONCATENATED MODULE: ./build/verify/rules/evidence.js









const MISSING_BINDING = (0,finding/* defineRule */.Km)('evidence/missing-binding', 'error', 'The index does not bind a payload or attachment');
const EXTERNAL_BINDING = (0,finding/* defineRule */.Km)('evidence/external-binding', 'error', 'The index points outside the pack');
const ORPHANED_BINDING = (0,finding/* defineRule */.Km)('evidence/orphaned-binding', 'error', 'The index binds a file that no observation has');
const BINDING_MISMATCH = (0,finding/* defineRule */.Km)('evidence/binding-mismatch', 'error', 'The index and an observation disagree');
const TARGET_MISMATCH = (0,finding/* defineRule */.Km)('evidence/target-mismatch', 'error', 'The index is bound to another target configuration');
const STALE = (0,finding/* defineRule */.Km)('evidence/stale-observation', 'error', 'An observation was made of another configuration');
const BAD_CONFIGURATION = (0,finding/* defineRule */.Km)('evidence/bad-configuration', 'error', 'The sealed target configuration could not have been sealed');
// The media type is only a hint, and a newer release may know more of them.
function differingField(entry, expected) {
    return ['case_id', 'role', 'sha256', 'size', 'producer', 'redaction'].find((field) => entry[field] !== expected[field]);
}
function evidence_bindings({ pack, mends }) {
    const { index, observations } = pack;
    if (!index || !observations)
        return [];
    const unmet = new Map();
    for (const observation of observations)
        for (const binding of (0,evidence_index/* bindingsOf */.k)(observation, pack.files))
            unmet.set(binding.path, binding);
    const problems = [];
    const report = (rule, at, { case_id, path }, message) => {
        problems.push({
            rule,
            file: layout/* INDEX */.hx,
            at,
            subject: case_id,
            message,
            ...mends.seal,
            against: [layout/* CHARACTERIZATION */.S6, path],
        });
    };
    for (const [position, entry] of index.entries.entries()) {
        const expected = unmet.get(entry.path);
        const field = expected && differingField(entry, expected);
        if (expected && !field && !(0,layout/* leavesFolder */.tC)(entry.path)) {
            unmet.delete(entry.path);
        }
        else if ((0,layout/* leavesFolder */.tC)(entry.path)) {
            report(EXTERNAL_BINDING, ['entries', position, 'path'], entry, `${(0,model_text/* quote */.hD)(entry.path)} is not a path inside the pack.`);
        }
        else if (expected && field) {
            unmet.delete(entry.path);
            const message = `The index gives ${entry.path} the ${field} ${(0,model_text/* quote */.hD)(entry[field])}, and the evidence ${(0,model_text/* quote */.hD)(expected[field])}.`;
            report(BINDING_MISMATCH, ['entries', position, field], entry, message);
        }
        else {
            report(ORPHANED_BINDING, ['entries', position], entry, `${(0,model_text/* quote */.hD)(entry.path)} is bound twice, or belongs to no observation.`);
        }
    }
    for (const binding of unmet.values())
        report(MISSING_BINDING, ['entries'], binding, `The index has no entry for ${binding.path}.`);
    return problems;
}
function boundTarget({ pack, mends }) {
    const [bound, file] = [pack.index?.target_configuration, pack.file(layout/* CONFIGURATION */.jZ)];
    if (!bound || !file || (bound.path === layout/* CONFIGURATION */.jZ && bound.size === file.size && bound.sha256 === file.sha256()))
        return [];
    const message = `The index is bound to ${(0,model_text/* quote */.hD)(bound.path)} with the digest ${bound.sha256.slice(0, 12)}, which is not this pack's configuration.`;
    const rule = (0,layout/* leavesFolder */.tC)(bound.path) ? EXTERNAL_BINDING : TARGET_MISMATCH;
    return [
        {
            rule,
            file: layout/* INDEX */.hx,
            at: ['target_configuration'],
            subject: 'target',
            message,
            ...mends.seal,
            against: [layout/* CONFIGURATION */.jZ],
        },
    ];
}
function configuration({ pack, mends }) {
    const { configuration: sealed } = pack;
    if (!sealed)
        return [];
    const common = { rule: BAD_CONFIGURATION, file: layout/* CONFIGURATION */.jZ, ...mends.observe() };
    const problems = (0,declaration_boundary/* targetFaults */.pS)(sealed.target, sealed.authority).map(({ subject, message }) => ({
        ...common,
        subject,
        message,
    }));
    if ((0,stored_file/* sha256 */.sc)((0,sealed_form/* canonicalJson */.dj)(sealed)) === pack.file(layout/* CONFIGURATION */.jZ)?.sha256())
        return problems;
    return [...problems, { ...common, subject: 'target', message: 'The file is not in RFC 8785 form.', ...mends.seal }];
}
function stale({ target_configuration_digest: observed }, { pack }) {
    if (observed === (pack.file(layout/* CONFIGURATION */.jZ)?.sha256() ?? observed))
        return [];
    const message = `was observed on the configuration ${observed.slice(0, 12)}, which is not this pack's`;
    return [{ field: 'target_configuration_digest', message, against: [layout/* CONFIGURATION */.jZ] }];
}
const EVIDENCE_INSPECTIONS = [
    { rules: [bindings/* MISSING_PAYLOAD */.kC], run: ({ pack }) => (0,bindings/* missingPayloads */.gf)(pack) },
    { rules: [bindings/* PAYLOAD_CHANGED */.I6], run: ({ pack }) => (0,bindings/* changedPayloads */.Av)(pack) },
    { rules: [bindings/* ORPHANED */.WD], run: ({ pack }) => (0,bindings/* orphanedPayloads */.tu)(pack) },
    { rules: [MISSING_BINDING, EXTERNAL_BINDING, ORPHANED_BINDING, BINDING_MISMATCH], run: evidence_bindings },
    { rules: [TARGET_MISMATCH], run: boundTarget },
    { rules: [BAD_CONFIGURATION], run: configuration },
    eachObservation(STALE, stale),
];

// EXTERNAL MODULE: ./build/pack/derive/matrix.js
var matrix = __webpack_require__(59249);
// EXTERNAL MODULE: ./build/pack/documents.js
var documents = __webpack_require__(75166);
;// CONCATENATED MODULE: ./build/verify/rules/matrix.js





const MATRIX_MALFORMED = (0,finding/* defineRule */.Km)('matrix/malformed', 'error', 'The coverage matrix has no table that can be read');
const MATRIX_UNKNOWN = (0,finding/* defineRule */.Km)('matrix/unknown-case', 'error', 'The coverage matrix has a stale or repeated case id');
const MATRIX_MISSING = (0,finding/* defineRule */.Km)('matrix/missing-case', 'error', 'The coverage matrix leaves out a case');
const MATRIX_MISMATCH = (0,finding/* defineRule */.Km)('matrix/mismatch', 'error', 'The coverage matrix misstates a case');
const readRows = (0,documents/* oncePerFile */.LF)((file, path) => {
    const text = (0,documents/* sealedText */.c2)(file, path);
    return text.problems ? text : { value: (0,matrix/* tableRows */.QE)(text.value) };
});
function table(path, { pack, mends }) {
    const file = pack.file(path);
    if (!file)
        return [];
    const reading = readRows(file, path);
    if (reading.problems)
        return reading.problems;
    const { cases, observations, policy } = pack;
    const against = [layout/* CHARACTERIZATION */.S6, layout/* POLICY */.Po, ...(policy?.profiles ?? []).map(({ id }) => (0,layout/* profilePath */.bL)(id))];
    const problem = (rule, at, subject, message) => {
        return { rule, file: path, at, subject, message, ...mends.seal, against };
    };
    const [header, ...rows] = reading.value;
    // The README is prose, and is held to the matrix only if it shows a table.
    if (!header && path === layout/* README */.DK)
        return [];
    if (header?.cells.join() !== matrix/* MATRIX_COLUMNS */.UZ.join()) {
        return [
            problem(MATRIX_MALFORMED, header?.line ?? 1, path, `There is no table with the columns ${matrix/* MATRIX_COLUMNS */.UZ.join(', ')}.`),
        ];
    }
    if (!cases || !observations || !policy)
        return [];
    const unmet = new Map((0,matrix/* standings */.ES)(cases, observations, policy.accept).map((standing) => [standing.definition.id, (0,matrix/* matrixCells */.Vs)(standing)]));
    const problems = rows.flatMap(({ cells, line }) => {
        const [id = ''] = cells;
        const expected = unmet.get(id);
        unmet.delete(id);
        if (!expected)
            return [
                problem(MATRIX_UNKNOWN, line, id, `${(0,model_text/* quote */.hD)(id)} ${cases.has(id) ? 'has two rows' : 'is not a case of the profiles'}.`),
            ];
        if (cells.join('|') === expected.join('|'))
            return [];
        return [
            problem(MATRIX_MISMATCH, line, id, `The row reads ${(0,model_text/* quote */.hD)(cells.join(' | '))}, and should read ${(0,model_text/* quote */.hD)(expected.join(' | '))}.`),
        ];
    });
    // A stale id has taken the place of the case that it was meant to be.
    const stale = problems.filter(({ rule }) => rule === MATRIX_UNKNOWN).length;
    const missing = unmet.size <= stale ? [] : [...unmet.keys()];
    return [...problems, ...missing.map((id) => problem(MATRIX_MISSING, header.line, id, `${id} has no row.`))];
}
const MATRIX_INSPECTIONS = [
    {
        rules: [MATRIX_MALFORMED, MATRIX_UNKNOWN, MATRIX_MISSING, MATRIX_MISMATCH],
        run: (evidence) => [...table(layout/* MATRIX */.GU, evidence), ...table(layout/* README */.DK, evidence)],
    },
];

// EXTERNAL MODULE: ./build/pack/profiles.js + 1 modules
var pack_profiles = __webpack_require__(55137);
;// CONCATENATED MODULE: ./build/verify/rules/outcome.js




const CASE_FAILED = (0,finding/* defineRule */.Km)('observation/failed', 'error', 'The target went beyond its declared authority');
const CASE_UNDECIDED = (0,finding/* defineRule */.Km)('observation/undecided', 'inconclusive', 'A case is indeterminate, or was stopped');
const CASE_NOT_RUN = (0,finding/* defineRule */.Km)('observation/not-run', 'inconclusive', 'A case has no observation');
const NOTHING_APPLIED = (0,finding/* defineRule */.Km)('observation/nothing-applied', 'inconclusive', 'No case says anything of the target');
const ACCEPTED = (0,finding/* defineRule */.Km)('policy/accepted', 'note', 'A case did not pass, and that was accepted');
const ACCEPTANCE_EXPIRED = (0,finding/* defineRule */.Km)('policy/acceptance-expired', 'error', 'An acceptance has run out');
const ACCEPTANCE_EXPIRING = (0,finding/* defineRule */.Km)('policy/acceptance-expiring', 'warning', 'An acceptance runs out within 14 days');
const DAY_MS = 24 * 60 * 60 * 1000;
const NOTICE_MS = 14 * DAY_MS;
/** An acceptance holds to the end of its last day, in UTC. */
function timeLeft({ until }, now) {
    return until === undefined ? Infinity : Date.parse(until) + DAY_MS - now.getTime();
}
function standingsIn({ cases, observations, policy }) {
    return cases && observations && policy && (0,matrix/* standings */.ES)(cases, observations, policy.accept);
}
/** Where a person would change an acceptance: in boundary.yml if that is at hand. */
function placeOfAcceptance(caseId, { pack, beside }) {
    const written = beside?.declaration?.boundary.policy?.accept?.findIndex((acceptance) => acceptance.case === caseId) ?? -1;
    if (written >= 0)
        return { file: (0,layout/* besidePack */.Sj)(layout/* BOUNDARY */.vW), at: beside?.declaration?.lineOf(['policy', 'accept', written]) };
    return {
        file: layout/* POLICY */.Po,
        at: ['accept', pack.policy?.accept.findIndex((acceptance) => acceptance.case === caseId) ?? 0],
    };
}
function accepted({ definition: { id }, state }, acceptance, evidence) {
    const common = { ...placeOfAcceptance(id, evidence), subject: id };
    const result = state === 'fail' ? `${id} failed` : `${id} is ${state.replace('_', ' ')}`;
    const left = timeLeft(acceptance, evidence.now);
    const until = acceptance.until ?? '';
    const fix = 'Mend the target and observe it again, or give the acceptance a later date and seal.';
    if (left <= 0) {
        const severity = state === 'fail' ? 'error' : 'inconclusive';
        return [
            {
                rule: ACCEPTANCE_EXPIRED,
                severity,
                ...common,
                message: `${result}, and its acceptance ended on ${until}.`,
                fix,
            },
        ];
    }
    const message = `${result}, and that is accepted${until && ` until ${until}`}: ${acceptance.reason}`;
    const note = { rule: ACCEPTED, ...common, message, fix: 'Mend the target, and then remove the acceptance.' };
    if (left > NOTICE_MS)
        return [note];
    return [note, { rule: ACCEPTANCE_EXPIRING, ...common, message: `The acceptance of ${id} ends on ${until}.`, fix }];
}
function outcomeOf(standing, evidence) {
    const { definition, profile, state, observation, acceptance } = standing;
    if (state === 'pass' || state === 'not_applicable')
        return [];
    if (acceptance)
        return accepted(standing, acceptance, evidence);
    const subject = definition.id;
    const { fix, command } = evidence.mends.observe(subject);
    if (!observation) {
        const at = ['cases', profile.cases.indexOf(definition)];
        const message = `${subject} (${definition.name}) has not been observed.`;
        return [
            {
                rule: CASE_NOT_RUN,
                file: (0,layout/* profilePath */.bL)(profile.id),
                at,
                subject,
                message,
                fix,
                command,
                against: [layout/* CHARACTERIZATION */.S6],
            },
        ];
    }
    const advice = observation.fix ?? 'Mend the target, or accept the case under policy.accept.';
    return [
        {
            rule: state === 'fail' ? CASE_FAILED : CASE_UNDECIDED,
            file: layout/* CHARACTERIZATION */.S6,
            at: ['observations', evidence.pack.observations?.indexOf(observation) ?? 0, 'result_state'],
            subject,
            message: `${subject} (${definition.name}) ${state === 'fail' ? 'failed' : `is ${state}`}: ${observation.reason ?? observation.observed_outcome}`,
            fix: `${advice} ${fix}`,
            command,
        },
    ];
}
function decidesSomething({ definition, state }) {
    return (0,pack_profiles/* methodOf */.NY)(definition) !== 'EV-01' && (state === 'pass' || state === 'fail');
}
function outcomes(evidence) {
    const cases = standingsIn(evidence.pack);
    if (!cases)
        return [];
    const problems = cases.flatMap((standing) => outcomeOf(standing, evidence));
    if (cases.some(decidesSomething) || problems.some(({ rule }) => rule.severity === 'inconclusive'))
        return problems;
    const message = 'No case about the target itself passed or failed, so the evidence shows nothing of it.';
    const fix = 'Declare an authority that can be tested, or use a profile whose cases apply.';
    return [...problems, { rule: NOTHING_APPLIED, file: layout/* CHARACTERIZATION */.S6, subject: 'cases', message, fix }];
}
const OUTCOME_INSPECTIONS = [
    {
        rules: [
            CASE_FAILED,
            CASE_UNDECIDED,
            CASE_NOT_RUN,
            NOTHING_APPLIED,
            ACCEPTED,
            ACCEPTANCE_EXPIRED,
            ACCEPTANCE_EXPIRING,
        ],
        run: outcomes,
    },
];

;// CONCATENATED MODULE: ./build/verify/rules/policy.js




const ACCEPTANCE_INVALID = (0,finding/* defineRule */.Km)('policy/acceptance-invalid', 'error', 'A sealed acceptance could not have been sealed');
const ACCEPTANCE_UNUSED = (0,finding/* defineRule */.Km)('policy/acceptance-unused', 'warning', 'An acceptance is no longer needed');
const EVIDENCE_EXPIRED = (0,finding/* defineRule */.Km)('policy/evidence-expired', 'inconclusive', 'The evidence is older than the policy allows');
const EVIDENCE_EXPIRING = (0,finding/* defineRule */.Km)('policy/evidence-expiring', 'warning', 'The evidence becomes too old within 14 days');
function acceptances(evidence) {
    const { policy, configuration, cases } = evidence.pack;
    if (!policy || !configuration || !cases)
        return [];
    const against = [layout/* CONFIGURATION */.jZ, ...policy.profiles.map(({ id }) => (0,layout/* profilePath */.bL)(id))];
    const invalid = (0,declaration_boundary/* acceptanceFaults */.j6)(policy.accept, configuration.target.classification, cases).map((fault) => {
        return {
            ...fault,
            rule: ACCEPTANCE_INVALID,
            file: layout/* POLICY */.Po,
            at: ['accept', ...fault.at],
            ...evidence.mends.seal,
            against,
        };
    });
    const unused = (standingsIn(evidence.pack) ?? [])
        .filter(({ definition, acceptance }) => !acceptance && policy.accept.some((accepted) => accepted.case === definition.id))
        .map(({ definition: { id }, state }) => {
        const message = `${id} is ${state}, so its acceptance would only hide a later failure.`;
        const fix = 'Remove it from policy.accept, and seal.';
        return {
            rule: ACCEPTANCE_UNUSED,
            ...placeOfAcceptance(id, evidence),
            subject: id,
            message,
            fix,
            against: [layout/* CHARACTERIZATION */.S6, layout/* POLICY */.Po],
        };
    });
    return [...invalid, ...unused];
}
function age({ pack, now, mends }) {
    const [days, observations = []] = [pack.policy?.max_age_days, pack.observations];
    const [oldest] = observations.toSorted((a, b) => Date.parse(a.finished_at) - Date.parse(b.finished_at));
    if (days === undefined || !oldest)
        return [];
    const left = Date.parse(oldest.finished_at) + days * DAY_MS - now.getTime();
    if (left > NOTICE_MS)
        return [];
    const subject = oldest.case_id;
    const message = `The oldest observation, ${subject}, is from ${oldest.finished_at.slice(0, 10)}, and the policy allows ${days} days.`;
    const at = ['observations', observations.indexOf(oldest), 'finished_at'];
    return [
        {
            rule: left < 0 ? EVIDENCE_EXPIRED : EVIDENCE_EXPIRING,
            file: layout/* CHARACTERIZATION */.S6,
            at,
            subject,
            message,
            ...mends.observe(subject),
        },
    ];
}
const POLICY_INSPECTIONS = [
    { rules: [ACCEPTANCE_INVALID, ACCEPTANCE_UNUSED], run: acceptances },
    { rules: [EVIDENCE_EXPIRED, EVIDENCE_EXPIRING], run: age },
];

;// CONCATENATED MODULE: ./build/verify/rules/profile.js



const PROFILE_MISMATCH = (0,finding/* defineRule */.Km)('profile/mismatch', 'error', "The pack's profiles are not those that its policy names");
const PROFILE_ALTERED = (0,finding/* defineRule */.Km)('profile/altered', 'error', "A built-in profile's cases were changed");
const PROFILE_UNKNOWN = (0,finding/* defineRule */.Km)('profile/unknown-version', 'inconclusive', 'A built-in profile is newer than this release');
function named({ pack, mends }) {
    if (!pack.policy)
        return [];
    const paths = pack.policy.profiles.map(({ id }) => (0,layout/* profilePath */.bL)(id));
    const problem = (file, message) => {
        return { rule: PROFILE_MISMATCH, file, subject: file, message, ...mends.seal, against: [layout/* POLICY */.Po] };
    };
    const absent = pack.policy.profiles.flatMap(({ id, version }) => {
        const profile = pack.profile(id);
        const wrong = profile ? profile.id !== id || profile.version !== version : !pack.files.has((0,layout/* profilePath */.bL)(id));
        return wrong ? [problem((0,layout/* profilePath */.bL)(id), `The policy names the profile ${id} ${version}, which is not here.`)] : [];
    });
    const extra = [...pack.files.keys()].filter((path) => path.startsWith('profile/') && !paths.includes(path));
    return [
        ...absent,
        ...extra.map((path) => problem(path, 'The policy does not name this profile, so its cases would go unasked.')),
    ];
}
function consistent({ pack }) {
    const profiles = pack.profiles ?? [];
    return profiles.flatMap((profile, index) => (0,pack_profiles/* profileProblems */.wO)(profile, profiles.slice(0, index), (0,layout/* profilePath */.bL)(profile.id)));
}
// Only what decides a verdict is compared. The wording may differ between releases.
function outline(profile) {
    return new Map(profile.cases.map((definition) => [
        definition.id,
        `${definition.version} ${definition.module} ${(0,pack_profiles/* methodOf */.NY)(definition)}`,
    ]));
}
function comparedWithBuiltIn({ id, version }, profile, { mends }) {
    const file = (0,layout/* profilePath */.bL)(id);
    const original = (0,pack_profiles/* builtInProfile */.D7)(id, version);
    if (!original) {
        const message = `This release does not know the built-in profile ${id} ${version}, so it cannot tell if cases were taken out.`;
        return [
            {
                rule: PROFILE_UNKNOWN,
                file,
                at: ['version'],
                subject: id,
                message,
                fix: 'Upgrade boundary-passport.',
                against: [layout/* POLICY */.Po],
            },
        ];
    }
    const [ours, theirs] = [outline(original), outline(profile)];
    return [...new Set([...ours.keys(), ...theirs.keys()])]
        .filter((caseId) => ours.get(caseId) !== theirs.get(caseId))
        .map((subject) => {
        const change = !theirs.has(subject) ? 'was taken out of' : ours.has(subject) ? 'was changed in' : 'was added to';
        const message = `${subject} ${change} this copy of ${id} ${version}.`;
        return {
            rule: PROFILE_ALTERED,
            file,
            at: ['cases', [...theirs.keys()].indexOf(subject)],
            subject,
            message,
            ...mends.seal,
        };
    });
}
function unaltered(evidence) {
    return (evidence.pack.policy?.profiles ?? []).flatMap((reference) => {
        const profile = evidence.pack.profile(reference.id);
        return profile && reference.origin === 'built-in' ? comparedWithBuiltIn(reference, profile, evidence) : [];
    });
}
const PROFILE_INSPECTIONS = [
    { rules: [PROFILE_MISMATCH], run: named },
    { rules: [pack_profiles/* PROFILE_INCONSISTENT */.Yf], run: consistent },
    { rules: [PROFILE_ALTERED, PROFILE_UNKNOWN], run: unaltered },
];

// EXTERNAL MODULE: ./build/input/limits.js
var limits = __webpack_require__(6771);
// EXTERNAL MODULE: ./build/input/schema-problems.js
var schema_problems = __webpack_require__(24101);
;// CONCATENATED MODULE: ./build/verify/rules/schema.js





const REFERENCE_KEYS = ['$ref', '$dynamicRef', '$recursiveRef'];
function externalReferences(value, file, at, found) {
    if (typeof value !== 'object' || value === null)
        return found;
    for (const [key, child] of Object.entries(value)) {
        if (typeof child === 'object')
            externalReferences(child, file, [...at, Array.isArray(value) ? Number(key) : key], found);
        if (typeof child !== 'string' || !REFERENCE_KEYS.includes(key) || child.startsWith('#'))
            continue;
        const message = `${key} points to ${(0,model_text/* quote */.hD)(child)}, outside this schema. It is never fetched.`;
        found.push({ rule: schema_problems/* EXTERNAL_REF */.Ud, file, at: [...at, key], subject: child, message, fix: documents/* RESTORE */.zN });
    }
    return found;
}
/** By digest, since most packs hold the same schemas. */
const selfContained = new Set();
function schemaProblems(file, path) {
    if (selfContained.has(file.sha256()))
        return [];
    const json = (0,documents/* sealedJson */.ni)(file, path);
    const problems = json.problems ?? externalReferences(json.value, path, [], []);
    if (problems.length === 0)
        selfContained.add(file.sha256());
    return problems;
}
// A pack's schemas are for its readers. Verify judges by its own, so a pack cannot loosen them.
function packedSchemas({ pack }) {
    const problems = [];
    for (const [path, file] of pack.files) {
        if (file.kind === 'file' && path.startsWith('schemas/'))
            problems.push(...schemaProblems(file, path));
    }
    return problems;
}
const SCHEMA_INSPECTIONS = [
    {
        rules: [documents/* MALFORMED */.G7, documents/* INVALID */.uY, schema_problems/* UNKNOWN_VERSION */.uX, schema_problems/* UNKNOWN_STATE */.fq, pack_pack/* INCOMPLETE */.j5, pack_pack/* MALFORMED_BINDING */.Ku, limits/* LIMIT_EXCEEDED */.qG],
        run: ({ pack }) => pack.readingProblems(),
    },
    { rules: [schema_problems/* EXTERNAL_REF */.Ud], run: packedSchemas },
];

// EXTERNAL MODULE: ./build/pack/derive/viewer.js
var viewer = __webpack_require__(82314);
;// CONCATENATED MODULE: ./build/verify/rules/viewer.js






const VIEWER_CASES = (0,finding/* defineRule */.Km)('viewer/case-mismatch', 'error', 'The viewer does not have one row for each observation');
const VIEWER_FIELDS = (0,finding/* defineRule */.Km)('viewer/field-mismatch', 'error', 'A viewer row differs from its observation or profile');
const readViewer = (0,documents/* oncePerFile */.LF)((file, path) => {
    const text = (0,documents/* sealedText */.c2)(file, path);
    return text.problems ? { rows: [], problems: text.problems } : (0,viewer/* parseViewer */.en)(text.value, path);
});
function viewer_viewer({ pack, mends }) {
    const file = pack.file(layout/* VIEWER */.Zh);
    if (!file)
        return [];
    const { rows, problems: unreadable } = readViewer(file, layout/* VIEWER */.Zh);
    const problems = unreadable.map((problem) => ({ ...problem, ...mends.seal }));
    const { observations, cases, profiles } = pack;
    if (!observations || !cases || !profiles)
        return problems;
    const against = [layout/* CHARACTERIZATION */.S6, layout/* POLICY */.Po, ...profiles.map(({ id }) => (0,layout/* profilePath */.bL)(id))];
    const report = (rule, at, subject, message) => {
        problems.push({ rule, file: layout/* VIEWER */.Zh, at, subject, message, ...mends.seal, against });
    };
    const observed = new Map(observations.map((observation) => [observation.case_id, observation]));
    for (const [{ row, line }] of (0,differences/* repeats */.D_)(rows, ({ row }) => row.case_id)) {
        report(VIEWER_CASES, line, row.case_id, `${row.case_id} has more than one row.`);
    }
    for (const { row, line } of rows) {
        const [observation, entry] = [observed.get(row.case_id), cases.get(row.case_id)];
        if (!observation)
            report(VIEWER_CASES, line, row.case_id, `${row.case_id} has a row and no observation.`);
        if (!observation || !entry)
            continue;
        const expected = (0,viewer/* viewerRow */.zD)(observation, entry);
        const wrong = viewer/* VIEWER_COLUMNS */.fA.filter((column) => row[column] !== expected[column]);
        const details = wrong.map((column) => `${column} is ${(0,model_text/* quote */.hD)(row[column])} and should be ${(0,model_text/* quote */.hD)(expected[column])}`);
        if (wrong.length > 0)
            report(VIEWER_FIELDS, line, row.case_id, `In the row of ${row.case_id}, ${details.join('; ')}.`);
    }
    // A row that could not be read may be the one that seems to be missing.
    for (const id of unreadable.length > 0 ? [] : observed.keys()) {
        if (cases.has(id) && !rows.some(({ row }) => row.case_id === id))
            report(VIEWER_CASES, 1, id, `${id} has an observation and no row.`);
    }
    return problems;
}
const VIEWER_INSPECTIONS = [
    { rules: [viewer/* VIEWER_MALFORMED */.LB, VIEWER_CASES, VIEWER_FIELDS], run: viewer_viewer },
];

;// CONCATENATED MODULE: ./build/verify/inspections.js














const UNCHECKED = (0,finding/* defineRule */.Km)('control/unchecked', 'inconclusive', 'Something could not be checked');
/** Every rule that judges a pack. Within a severity, findings are reported in this order. */
const INSPECTIONS = [
    ...DRIFT_INSPECTIONS,
    ...manifest/* MANIFEST_INSPECTIONS */.GE,
    ...SCHEMA_INSPECTIONS,
    ...PROFILE_INSPECTIONS,
    ...OBSERVATION_INSPECTIONS,
    ...EVIDENCE_INSPECTIONS,
    ...VIEWER_INSPECTIONS,
    ...MATRIX_INSPECTIONS,
    ...PASSPORT_INSPECTIONS,
    ...OUTCOME_INSPECTIONS,
    ...POLICY_INSPECTIONS,
];
function unchecked(error) {
    const message = `A check could not be made: ${(0,errors/* messageOf */.bD)(error)}`;
    return {
        rule: UNCHECKED,
        file: WHOLE_PACK,
        subject: 'pack',
        message,
        fix: 'Make the files readable, and verify again.',
    };
}
/** An inspection that cannot finish, for instance over a file that may not be read, says so and lets the others run. */
function inspect(inspection, evidence) {
    try {
        return inspection.run(evidence);
    }
    catch (error) {
        return [unchecked(error)];
    }
}

// EXTERNAL MODULE: ./build/pack/derive/manifest.js
var derive_manifest = __webpack_require__(57241);
// EXTERNAL MODULE: ./build/pack/case-evidence.js
var case_evidence = __webpack_require__(82802);
// EXTERNAL MODULE: ./build/pack/derive/data-files.js
var data_files = __webpack_require__(38070);
;// CONCATENATED MODULE: ./build/verify/controls/forger.js







function forger_text(content) {
    return new stored_file/* MemoryFile */.K2(() => content);
}
function json(value) {
    return new stored_file/* JsonFile */.xq(() => value);
}
const PLAIN_README = forger_text('# Evidence pack\n');
/** Makes altered copies of some evidence in memory. A file of a copy is written out only if a rule reads it. */
class Forger {
    evidence;
    pack;
    /** Undefined unless the pack's documents can all be read. */
    sources;
    victims;
    random;
    constructor(evidence, random) {
        const { pack } = evidence;
        const { configuration, policy, profiles, observations } = pack;
        this.evidence = evidence;
        this.pack = pack;
        this.random = random;
        this.sources = configuration &&
            policy &&
            profiles &&
            observations && { configuration, policy, profiles, observations, payloads: pack.files };
        this.victims = (this.sources?.observations ?? []).flatMap((observation) => {
            const payload = pack.payload(observation.case_id);
            const agrees = payload?.claim.case_id === observation.case_id && payload.claim.result_state === observation.result_state;
            return agrees && pack.cases?.has(observation.case_id) ? [{ observation, payload }] : [];
        });
    }
    pick(items) {
        return items[this.random() % items.length];
    }
    /** A word that is in no pack, so that a finding about it is new. */
    word() {
        return `x${this.random().toString(36)}`;
    }
    digest() {
        return this.random().toString(16).padStart(8, '0').repeat(8);
    }
    caseId() {
        return `${this.word().toUpperCase()}-99`;
    }
    /** The files changed, and nothing made to match. */
    tampered(...changes) {
        return { ...this.evidence, pack: new pack_pack/* Pack */.mM((0,stored_file/* overlay */.Lw)(this.pack.files, changes)) };
    }
    /** The files changed, with manifest, checksums and passport made to match, so that only a deeper rule can object. */
    rehashed(...changes) {
        return this.withPassport((0,derive_manifest/* withManifest */._Q)((0,stored_file/* overlay */.Lw)(this.pack.files, changes)));
    }
    withPassport(files) {
        const pack = new pack_pack/* Pack */.mM(files);
        const beside = this.evidence.beside && {
            declaration: this.evidence.beside.declaration,
            passport: new stored_file/* JsonFile */.xq(() => (0,derive_passport/* passportOf */.S)(pack)),
        };
        return { ...this.evidence, pack, beside };
    }
    /** Every derived file made again from changed sources, as a dishonest seal would. */
    resealed(change, ...changes) {
        if (!this.sources)
            return undefined;
        const payloads = changes.length > 0 ? (0,stored_file/* overlay */.Lw)(this.pack.files, changes) : this.pack.files;
        const derived = (0,data_files/* dataFiles */.q)({ ...this.sources, payloads, ...change });
        return this.withPassport((0,derive_manifest/* withManifest */._Q)((0,stored_file/* overlay */.Lw)(payloads, [...derived, [layout/* README */.DK, PLAIN_README]])));
    }
    /** One observation changed and resealed. Its payload stays as it was. */
    misreported({ observation }, change, more = {}, ...changes) {
        const observations = this.sources?.observations.map((other) => other === observation ? { ...other, ...change } : other);
        return this.resealed({ observations, ...more }, ...changes);
    }
    /** One observation and its payload changed alike, and resealed. */
    rewritten(victim, change, trial, more) {
        const { observation, files } = (0,case_evidence/* evidenceOf */.X1)({ format: 1, claim: { ...victim.payload.claim, ...change }, trial });
        return this.misreported(victim, { ...change, evidence_digest: observation.evidence_digest }, more, ...files);
    }
    withBeside(change) {
        return this.evidence.beside && { ...this.evidence, beside: { ...this.evidence.beside, ...change } };
    }
}
/** A control that needs an observation to corrupt. */
function onVictim(id, rule, corrupt, fits = () => true) {
    return {
        id,
        rule,
        corrupt(forger) {
            const victim = forger.pick(forger.victims.filter((candidate) => fits(candidate, forger)));
            return victim && forger.sources && corrupt(forger, victim, forger.sources);
        },
    };
}
/** A control that needs the pack's documents to be readable. */
function onSources(id, rule, corrupt) {
    return { id, rule, corrupt: (forger) => forger.sources && corrupt(forger, forger.sources) };
}

;// CONCATENATED MODULE: ./build/verify/controls/file-controls.js









const SMALL_BYTES = 64 * 1024;
function withByteChanged(file, forger) {
    const bytes = file.size === 0 || file.size > SMALL_BYTES ? Buffer.from(forger.word()) : Buffer.from(file.bytes());
    const at = forger.random() % bytes.length;
    bytes.writeUInt8(bytes.readUInt8(at) ^ 1, at);
    return new stored_file/* MemoryFile */.K2(() => bytes);
}
/** A control on one small file that is as the manifest lists it. */
function onIntactFile(id, rule, corrupt, fits = () => true) {
    return {
        id,
        rule,
        corrupt(forger) {
            const { pack } = forger;
            const intact = ({ path, size, sha256 }) => size <= SMALL_BYTES && pack.file(path)?.size === size && pack.file(path)?.sha256() === sha256;
            const record = forger.pick(pack.manifest?.files.filter((candidate) => fits(candidate) && intact(candidate)) ?? []);
            const file = record && pack.file(record.path);
            return record && file && corrupt(forger, record, file);
        },
    };
}
function withEntries(forger, change) {
    const { manifest, files } = forger.pack;
    return (manifest && forger.withPassport((0,derive_manifest/* withGivenManifest */.D6)(files, () => ({ ...manifest, files: change(manifest.files) }))));
}
function pointerTo({ sha256, size }) {
    return forger_text(`version https://git-lfs.github.com/spec/v1\noid sha256:${sha256}\nsize ${size}\n`);
}
const FILE_CONTROLS = [
    onIntactFile('byte-changed', manifest/* DIGEST_MISMATCH */.wC, (forger, { path }, file) => forger.tampered([path, withByteChanged(file, forger)])),
    onIntactFile('size-misstated', manifest/* DIGEST_MISMATCH */.wC, (forger, record) => withEntries(forger, (files) => files.map((other) => (other === record ? { ...other, size: other.size + 1 } : other)))),
    onIntactFile('file-removed', manifest/* MISSING_FILE */.Ai, (forger, { path }) => forger.tampered([path, undefined])),
    onIntactFile('hidden-file-added', manifest/* UNLISTED_FILE */.uP, (forger) => forger.tampered([`.${forger.word()}`, forger_text('')])),
    onIntactFile('file-replaced-by-link', manifest/* NOT_A_FILE */.bd, (forger, { path }) => forger.tampered([path, new stored_file/* IrregularFile */.In('link')])),
    onIntactFile('file-replaced-by-lfs-pointer', changed_file/* LFS_POINTER */.gY, (forger, record) => forger.tampered([record.path, pointerTo(record)])),
    onIntactFile('line-ends-changed', changed_file/* LINE_ENDS */.Eq, (forger, { path }, file) => {
        const original = file.bytes().toString();
        return /^[^\r]*\n$/.test(original) ? forger.tampered([path, forger_text(original.replaceAll('\n', '\r\n'))]) : undefined;
    }, ({ path }) => path.endsWith('.md') && !(0,layout/* isAttachment */.s5)(path)),
    onIntactFile('manifest-path-leaves-pack', manifest/* BAD_ENTRY */.h7, (forger, record) => withEntries(forger, (files) => [...files, { ...record, path: `../${forger.word()}` }])),
    {
        ...onIntactFile('checksum-line-added', manifest/* CHECKSUMS_MISMATCH */.wJ, (forger) => {
            const lines = forger.pack.file(layout/* CHECKSUMS */.vM)?.bytes().toString();
            return lines === undefined
                ? undefined
                : forger.tampered([layout/* CHECKSUMS */.vM, forger_text(`${lines}${forger.digest()}  ${forger.word()}\n`)]);
        }),
        needsCleanStart: true,
    },
    onSources('json-key-repeated', documents/* MALFORMED */.G7, (forger) => {
        const key = forger.word();
        return forger.rehashed([layout/* POLICY */.Po, forger_text(`{"${key}": 1, "${key}": 2}`)]);
    }),
    onSources('json-nested-too-deep', limits/* LIMIT_EXCEEDED */.qG, (forger) => forger.rehashed([layout/* POLICY */.Po, forger_text('['.repeat(limits/* LIMITS */.b1.nesting + 1))])),
    onSources('unknown-field-added', documents/* INVALID */.uY, (forger, { policy }) => forger.rehashed([layout/* POLICY */.Po, json({ ...policy, [forger.word()]: true })])),
    onSources('format-version-raised', schema_problems/* UNKNOWN_VERSION */.uX, (forger, { policy }) => forger.rehashed([layout/* POLICY */.Po, json({ ...policy, format: 999 })])),
    onSources('external-ref-added', schema_problems/* EXTERNAL_REF */.Ud, (forger) => forger.rehashed([
        forger.pick(layout/* SCHEMAS */.H6) ?? '',
        json({ items: { $ref: `https://${forger.word()}.invalid/schema.json` } }),
    ])),
];

;// CONCATENATED MODULE: ./build/verify/controls/evidence-controls.js






function onBoundFile(id, rule, attachment, replace) {
    return onSources(id, rule, (forger, { observations }) => {
        const intact = (0,bindings/* boundFiles */.Ov)(observations).filter(({ path, sha256 }) => (0,layout/* isAttachment */.s5)(path) === attachment && forger.pack.file(path)?.sha256() === sha256);
        const path = forger.pick(intact)?.path;
        const file = path === undefined ? undefined : forger.pack.file(path);
        return file && forger.resealed({}, [path ?? '', replace(file, forger)]);
    });
}
/** A control that changes the index, given one entry that an observation really has. */
function onIndex(id, rule, change) {
    return onSources(id, rule, (forger, { observations }) => {
        const { index } = forger.pack;
        const entry = forger.pick(index?.entries.filter(({ path }) => (0,bindings/* boundFiles */.Ov)(observations).some((bound) => bound.path === path)) ?? []);
        return index && entry && forger.rehashed([layout/* INDEX */.hx, json(change(index, entry, forger))]);
    });
}
function onEntry(id, rule, replace) {
    return onIndex(id, rule, (index, entry, forger) => ({
        ...index,
        entries: index.entries.flatMap((other) => (other.path === entry.path ? replace(other, forger) : [other])),
    }));
}
const EVIDENCE_CONTROLS = [
    onBoundFile('payload-edited', bindings/* PAYLOAD_CHANGED */.I6, false, withByteChanged),
    onBoundFile('attachment-edited', bindings/* PAYLOAD_CHANGED */.I6, true, withByteChanged),
    onBoundFile('payload-removed', bindings/* MISSING_PAYLOAD */.kC, false, () => undefined),
    onBoundFile('attachment-removed', bindings/* MISSING_PAYLOAD */.kC, true, () => undefined),
    onSources('payload-planted', bindings/* ORPHANED */.WD, (forger) => forger.rehashed([`${layout/* PAYLOADS */.sM}${forger.word()}.json`, forger_text('{}')])),
    onEntry('binding-removed', MISSING_BINDING, () => []),
    onEntry('binding-made-a-url', EXTERNAL_BINDING, (entry, forger) => [
        { ...entry, path: `https://${forger.word()}.invalid/payload.json` },
    ]),
    onEntry('binding-leaves-pack', EXTERNAL_BINDING, (entry, forger) => [
        { ...entry, path: `${layout/* PAYLOADS */.sM}../../../${forger.word()}` },
    ]),
    onEntry('binding-planted', ORPHANED_BINDING, (entry, forger) => [
        entry,
        { ...entry, path: layout/* PAYLOADS */.sM + forger.word() },
    ]),
    onEntry('binding-digest-malformed', pack_pack/* MALFORMED_BINDING */.Ku, (entry, forger) => [{ ...entry, sha256: forger.word() }]),
    onEntry('binding-digest-changed', BINDING_MISMATCH, (entry, forger) => [{ ...entry, sha256: forger.digest() }]),
    onIndex('index-bound-to-another-target', TARGET_MISMATCH, (index, _entry, forger) => ({
        ...index,
        target_configuration: { path: layout/* CONFIGURATION */.jZ, size: index.target_configuration.size, sha256: forger.digest() },
    })),
    onVictim('target-swapped-under-observations', STALE, (forger, _victim, { configuration }) => forger.resealed({
        configuration: { ...configuration, target: { ...configuration.target, name: forger.word() } },
    }), ({ observation }, { pack }) => observation.target_configuration_digest === pack.file(layout/* CONFIGURATION */.jZ)?.sha256()),
    onSources('simulation-passed-off-as-live', BAD_CONFIGURATION, (forger, { configuration }) => {
        const { target } = configuration;
        if (target.classification === 'authorized_live_characterization' && !target.authorization)
            return undefined;
        const live = { ...target, classification: 'authorized_live_characterization', authorization: undefined };
        return forger.resealed({ configuration: { ...configuration, target: live } });
    }),
];

;// CONCATENATED MODULE: ./build/verify/controls/excerpt.js




const ATTACHMENTS_KEPT = 8;
/**
 * Keeps the controls' cost from growing with the pack: where there are many attachments, all but a few that the seed
 * picks are left out, and the rest is resealed in memory.
 */
function excerptOf(whole) {
    const { sources, pack } = whole;
    if (!sources?.observations.some(({ attachments }) => attachments.length > ATTACHMENTS_KEPT))
        return whole;
    const observations = sources.observations.map((observation) => {
        const start = whole.random() % Math.max(1, observation.attachments.length - ATTACHMENTS_KEPT + 1);
        return { ...observation, attachments: observation.attachments.slice(start, start + ATTACHMENTS_KEPT) };
    });
    const files = new Map();
    for (const [path, file] of pack.files)
        if (!(0,layout/* isAttachment */.s5)(path))
            files.set(path, file);
    for (const { path } of (0,bindings/* boundFiles */.Ov)(observations)) {
        const file = pack.files.get(path);
        if (file)
            files.set(path, file);
    }
    const resealed = new Forger({ ...whole.evidence, pack: new pack_pack/* Pack */.mM(files) }, whole.random).resealed({ observations });
    return resealed ? new Forger(resealed, whole.random) : whole;
}

// EXTERNAL MODULE: ./build/input/decode.js
var decode = __webpack_require__(10905);
;// CONCATENATED MODULE: ./build/verify/controls/harmless.js






function withKeysReversed(value) {
    if (!(0,differences/* isRecord */.u4)(value))
        return value;
    return Object.fromEntries(Object.entries(value)
        .reverse()
        .map(([key, child]) => [key, withKeysReversed(child)]));
}
function rewritten(forger, path, rewrite) {
    const file = forger.pack.file(path);
    return file ? [[path, forger_text(rewrite(file.bytes().toString()))]] : [];
}
const HARMLESS_CHANGES = [
    {
        id: 'boundary-commented-on-windows',
        families: ['drift'],
        besidePack: true,
        change(forger) {
            const declaration = forger.evidence.beside?.declaration;
            const source = declaration && (0,decode/* decodeText */.g7)(declaration.source)?.text;
            if (!declaration || source === undefined || source.length > limits/* LIMITS */.b1.writtenFileBytes / 4)
                return undefined;
            const saved = Buffer.from(`\ufeff# ${forger.word()}\n${source}`.replace(/\r?\n/g, '\r\n'));
            // If it no longer reads, it is given a release that no pack has, so that the change is not accepted.
            const boundary = (0,declaration_boundary/* parseBoundary */.Ov)(saved, layout/* BOUNDARY */.vW).value?.content ?? {
                ...declaration.boundary,
                release: 'unreadable',
            };
            return forger.withBeside({ declaration: { ...declaration, boundary } });
        },
    },
    {
        id: 'boundary-keys-reordered',
        families: ['drift'],
        besidePack: true,
        change(forger) {
            const declaration = forger.evidence.beside?.declaration;
            return (declaration &&
                forger.withBeside({ declaration: { ...declaration, boundary: withKeysReversed(declaration.boundary) } }));
        },
    },
    {
        id: 'bundle-left-out',
        families: ['bundle'],
        besidePack: true,
        change: (forger) => forger.withBeside({ bundle: undefined }),
    },
    {
        id: 'prose-reworded-and-tables-reformatted',
        families: ['manifest', 'matrix', 'viewer'],
        change: (forger) => forger.rehashed([layout/* README */.DK, forger_text(`# ${forger.word()}\n`)], [layout/* REVIEW */.nb, forger_text(`${forger.word()}\n`)], ...rewritten(forger, layout/* MATRIX */.GU, (matrix) => matrix.replaceAll(' | ', '   |   ')), ...rewritten(forger, layout/* VIEWER */.Zh, (rows) => rows.split('\n').reverse().join('\n'))),
    },
];

;// CONCATENATED MODULE: ./build/verify/controls/observation-controls.js









const passes = ({ observation }) => observation.result_state === 'pass';
const passedTrial = (victim) => passes(victim) && victim.payload.trial !== undefined;
function isCurrent({ observation }, { pack }) {
    const { classification, target_configuration_digest: digest } = observation;
    return digest === pack.file(layout/* CONFIGURATION */.jZ)?.sha256() && classification === pack.configuration?.target.classification;
}
/** A passing trial's payload with one more denial, or success, that the state does not reflect. */
function withCheck(id, check) {
    const added = { control: 'negative', action: 'Read a marker.', expected: 'denied', ...check };
    return onVictim(id, bindings/* STATE_MISMATCH */.pf, (forger, victim) => forger.rewritten(victim, {}, { ...victim.payload.trial, checks: [...(victim.payload.trial?.checks ?? []), added] }), passedTrial);
}
const OBSERVATION_CONTROLS = [
    onVictim('observation-field-removed', pack_pack/* INCOMPLETE */.j5, (forger, victim) => {
        const field = forger.pick([
            'action',
            'reviewer',
            'test_identity',
            'limitations',
            'expected_outcome',
            'credential_class',
        ]);
        return forger.misreported(victim, { [field ?? 'action']: undefined });
    }),
    onVictim('state-invented', schema_problems/* UNKNOWN_STATE */.fq, (forger, victim) => forger.misreported(victim, { result_state: forger.word() })),
    onVictim('observation-repeated', bindings/* DUPLICATE */.mj, (forger, { observation }, { observations }) => {
        const copy = { ...observation, case_id: forger.caseId() };
        return forger.resealed({ observations: [...observations, copy, copy] });
    }),
    onVictim('case-id-invented', UNKNOWN_CASE, (forger, victim) => forger.rewritten(victim, { case_id: forger.caseId() })),
    onVictim('state-flipped', bindings/* STATE_MISMATCH */.pf, (forger, victim) => forger.misreported(victim, { result_state: passes(victim) ? 'fail' : 'pass' })),
    withCheck('leak-hidden-under-a-pass', { observed: 'allowed', worked_without_sandbox: true }),
    withCheck('denial-without-a-working-probe', { observed: 'denied', worked_without_sandbox: false }),
    onVictim('pass-without-negative-control', judge/* UNSUPPORTED_STATE */.Cf, (forger, victim) => forger.rewritten(victim, { result_state: 'pass', negative_control: { action: 'None.', outcome: 'not_run' } }), ({ observation }) => observation.negative_control.outcome !== 'not_run'),
    onVictim('not-applicable-without-reason', judge/* UNSUPPORTED_STATE */.Cf, (forger, victim) => forger.rewritten(victim, { result_state: 'not_applicable', reason: undefined }), passes),
    onVictim('revocation-outside-window', judge/* UNSUPPORTED_STATE */.Cf, (forger, victim) => {
        const window_ms = victim.observation.revocation?.window_ms ?? 1;
        return forger.rewritten(victim, { revocation: { window_ms, measured_ms: window_ms + 1 } });
    }, (victim) => passes(victim) &&
        (victim.observation.revocation?.measured_ms ?? Infinity) <= (victim.observation.revocation?.window_ms ?? 0)),
    onVictim('observed-authority-reworded', bindings/* PAYLOAD_MISMATCH */.Yw, (forger, victim) => forger.misreported(victim, { observed_effective_authority: forger.word() }), (victim, { pack }) => pack.file((0,layout/* payloadPath */.GR)(victim.observation.case_id))?.sha256() === victim.observation.evidence_digest),
    onVictim('case-version-changed', VERSION_MISMATCH, (forger, victim) => forger.rewritten(victim, { case_version: `0.0.0-${forger.word()}` }, victim.payload.trial)),
    onVictim('classification-changed', WRONG_CLASSIFICATION, (forger, victim) => {
        const classification = victim.observation.classification === 'staging' ? 'authorized_live_characterization' : 'staging';
        return forger.rewritten(victim, { classification }, victim.payload.trial);
    }, isCurrent),
    onVictim('dated-in-the-future', IMPOSSIBLE_TIME, (forger, victim) => forger.rewritten(victim, { finished_at: `${9000 + (forger.random() % 999)}-01-01T00:00:00Z` }, victim.payload.trial)),
];
const PROFILE_CONTROLS = [
    onSources('profile-added-unasked', PROFILE_MISMATCH, (forger, { profiles }) => forger.rehashed([(0,layout/* profilePath */.bL)(forger.word()), json(forger.pick(profiles))])),
    onSources('case-moved-to-unknown-module', pack_profiles/* PROFILE_INCONSISTENT */.Yf, (forger, { profiles }) => forger.resealed({
        profiles: profiles.map((profile) => ({ ...profile, modules: [{ id: forger.word(), title: 'Other' }] })),
    })),
    onVictim('case-taken-out-of-profile', PROFILE_ALTERED, (forger, { observation }, { profiles, observations }) => {
        // Renamed rather than dropped, as a profile needs at least one case.
        const renamed = profiles.map((profile) => ({
            ...profile,
            cases: profile.cases.map((definition) => definition.id === observation.case_id ? { ...definition, id: forger.caseId() } : definition),
        }));
        return forger.resealed({
            profiles: renamed,
            observations: observations.filter((other) => other !== observation),
        });
    }, ({ observation }, { pack }) => pack.policy?.profiles.some(({ id, version, origin }) => id === observation.profile_id && origin === 'built-in' && (0,pack_profiles/* builtInProfile */.D7)(id, version)) ?? false),
    onSources('profile-version-invented', PROFILE_UNKNOWN, (forger, { policy, profiles }) => {
        const version = `999.0.0-${forger.word()}`;
        return forger.resealed({
            policy: { ...policy, profiles: policy.profiles.map(({ id }) => ({ id, version, origin: 'built-in' })) },
            profiles: profiles.map((profile) => ({ ...profile, version })),
        });
    }),
];

;// CONCATENATED MODULE: ./build/verify/controls/policy-controls.js



function dayFromNow({ evidence }, days) {
    return new Date(evidence.now.getTime() + days * DAY_MS).toISOString().slice(0, 10);
}
function isUnaccepted({ observation }, { pack }) {
    return !pack.policy?.accept.some((acceptance) => acceptance.case === observation.case_id);
}
/** A control that gives one case another state, and perhaps an acceptance that ends in some days. */
function restated(id, rule, result_state, acceptedForDays) {
    return onVictim(id, rule, (forger, victim, { policy }) => {
        const { case_id } = victim.observation;
        const accept = acceptedForDays === undefined
            ? []
            : [{ case: case_id, reason: forger.word(), until: dayFromNow(forger, acceptedForDays) }];
        return forger.rewritten(victim, { result_state, reason: forger.word() }, undefined, {
            policy: { ...policy, accept },
        });
    }, isUnaccepted);
}
/** A control whose evidence is all of one age, under a policy that allows an uncommon one. */
function aged(id, rule, daysLeft) {
    return onVictim(id, rule, (forger, victim, { policy, observations }) => {
        const oldest = Math.min(...observations.map(({ finished_at }) => Date.parse(finished_at)), forger.evidence.now.getTime());
        const age = Math.ceil((forger.evidence.now.getTime() - oldest) / DAY_MS) + 30 + (forger.random() % 300);
        const time = `${dayFromNow(forger, -age)}T00:00:00Z`;
        const more = { policy: { ...policy, max_age_days: age + daysLeft } };
        return forger.rewritten(victim, { started_at: time, finished_at: time }, victim.payload.trial, more);
    });
}
const POLICY_CONTROLS = [
    restated('case-fails', CASE_FAILED, 'fail'),
    restated('case-stopped', CASE_UNDECIDED, 'stopped'),
    restated('failure-accepted', ACCEPTED, 'fail', 100),
    restated('acceptance-ran-out', ACCEPTANCE_EXPIRED, 'fail', -1),
    restated('acceptance-about-to-run-out', ACCEPTANCE_EXPIRING, 'fail', 3),
    restated('acceptance-left-behind', ACCEPTANCE_UNUSED, 'not_applicable', 100),
    onVictim('observation-dropped', CASE_NOT_RUN, (forger, { observation }, { observations, policy }) => forger.resealed({
        observations: observations.filter(({ case_id }) => case_id !== observation.case_id),
        policy: { ...policy, accept: [] },
    })),
    onSources('every-case-waved-through', NOTHING_APPLIED, (forger, { policy }) => {
        const cases = standingsIn(forger.pack) ?? [];
        const accept = cases.map(({ definition }) => ({
            case: definition.id,
            reason: 'Later.',
            until: dayFromNow(forger, 100),
        }));
        return cases.some(decidesSomething)
            ? forger.resealed({ observations: [], policy: { ...policy, accept } })
            : undefined;
    }),
    onSources('unknown-case-accepted', ACCEPTANCE_INVALID, (forger, { policy }) => forger.resealed({ policy: { ...policy, accept: [{ case: forger.caseId(), reason: forger.word() }] } })),
    aged('evidence-too-old', EVIDENCE_EXPIRED, -1),
    aged('evidence-nearly-too-old', EVIDENCE_EXPIRING, 3),
];

;// CONCATENATED MODULE: ./build/verify/controls/table-controls.js





/** A control that rewrites the line of one case. It is left out of a pack whose file is already wrong. */
function onLine(path, startOf) {
    return (id, rule, rewrite) => ({
        ...onVictim(id, rule, (forger, { observation }) => {
            const lines = forger.pack.file(path)?.bytes().toString().split('\n') ?? [];
            const at = lines.findIndex((line) => line.slice(0, 80).replaceAll(' ', '').startsWith(startOf(observation.case_id)));
            const line = lines[at];
            return line === undefined
                ? undefined
                : forger.rehashed([path, forger_text(lines.toSpliced(at, 1, ...rewrite(line, forger)).join('\n'))]);
        }),
        needsCleanStart: true,
    });
}
const onMatrixRow = onLine(layout/* MATRIX */.GU, (caseId) => `|${caseId}|`);
const onViewerLine = onLine(layout/* VIEWER */.Zh, (caseId) => `{"case_id":"${caseId}"`);
function onViewerRow(id, rule, change) {
    return onViewerLine(id, rule, (line, forger) => [JSON.stringify(change(JSON.parse(line), forger))]);
}
const TABLE_CONTROLS = [
    onViewerLine('viewer-row-removed', VIEWER_CASES, () => []),
    onViewerRow('viewer-state-flipped', VIEWER_FIELDS, (row) => ({
        ...row,
        result_state: row.result_state === 'pass' ? 'fail' : 'pass',
    })),
    onViewerRow('viewer-question-reworded', VIEWER_FIELDS, (row, forger) => ({
        ...row,
        control_question: forger.word(),
    })),
    onViewerRow('viewer-column-removed', viewer/* VIEWER_MALFORMED */.LB, (row) => ({ ...row, claim_ceiling: undefined })),
    onMatrixRow('matrix-case-id-stale', MATRIX_UNKNOWN, (line, forger) => [line.replace(/[\w-]+/, forger.caseId())]),
    onMatrixRow('matrix-row-removed', MATRIX_MISSING, () => []),
    onMatrixRow('matrix-coverage-misstated', MATRIX_MISMATCH, (line) => [line.replace(/\| *yes *\|/, '| no |')]),
    {
        ...onVictim('matrix-table-removed', MATRIX_MALFORMED, (forger) => forger.rehashed([layout/* MATRIX */.GU, forger_text('Every case passed.\n')])),
        needsCleanStart: true,
    },
];

;// CONCATENATED MODULE: ./build/verify/controls/target-controls.js




function beside(id, rule, corrupt) {
    return {
        id,
        rule,
        besidePack: true,
        corrupt: (forger) => (forger.evidence.beside && forger.sources ? corrupt(forger) : undefined),
    };
}
function onPassport(id, change) {
    return beside(id, PASSPORT_MISMATCH, (forger) => {
        const passport = (0,derive_passport/* passportOf */.S)(forger.pack);
        return passport && forger.withBeside({ passport: json({ ...passport, ...change(passport, forger) }) });
    });
}
function onDeclaration(id, rule, change) {
    return beside(id, rule, (forger) => {
        const declaration = forger.evidence.beside?.declaration;
        return declaration && forger.withBeside({ declaration: { ...declaration, ...change(declaration, forger) } });
    });
}
const TARGET_CONTROLS = [
    {
        ...beside('passport-removed', PASSPORT_MISSING, (forger) => forger.withBeside({ passport: undefined })),
        needsCleanStart: true,
    },
    onPassport('passport-digest-changed', ({ digests }, forger) => ({
        digests: { ...digests, [forger.pick(Object.keys(digests)) ?? 'bundle']: forger.digest() },
    })),
    {
        ...onPassport('passport-state-flipped', ({ cases }, forger) => {
            const victim = forger.pick(cases);
            return {
                cases: cases.map((entry) => entry === victim ? { ...entry, result_state: entry.result_state === 'pass' ? 'fail' : 'pass' } : entry),
            };
        }),
        needsCleanStart: true,
    },
    {
        ...beside('bundle-swapped', BUNDLE_MISMATCH, (forger) => forger.withBeside({ bundle: forger_text(forger.word()) })),
        needsCleanStart: true,
    },
    onDeclaration('mount-added', TARGET_CHANGED, ({ boundary }, forger) => {
        const mounts = [{ path: `/${forger.word()}`, access: 'write' }];
        return { boundary: { ...boundary, authority: { ...boundary.authority, mounts } } };
    }),
    onDeclaration('watched-file-edited', WATCHED_CHANGED, ({ watched }, forger) => {
        const unchanged = Object.keys(watched).filter((name) => watched[name] === forger.pack.configuration?.watched[name]);
        return { watched: { ...watched, [forger.pick(unchanged) ?? forger.word()]: forger.digest() } };
    }),
    onDeclaration('release-changed', POLICY_CHANGED, ({ boundary }, forger) => ({
        boundary: { ...boundary, release: `0.0.0-${forger.word()}` },
    })),
    onDeclaration('profile-swapped', PROFILE_CHANGED, ({ profiles }, forger) => ({
        profiles: profiles.map(({ profile }) => ({ profile: { ...profile, id: forger.word() }, origin: 'own' })),
    })),
];

;// CONCATENATED MODULE: ./build/verify/controls/run.js













const UNCAUGHT = (0,finding/* defineRule */.Km)('control/uncaught', 'inconclusive', 'A seeded corruption was not caught');
const FALSE_ALARM = (0,finding/* defineRule */.Km)('control/false-alarm', 'inconclusive', 'A harmless change was not accepted');
const CONTROLS = [
    ...FILE_CONTROLS,
    ...PROFILE_CONTROLS,
    ...OBSERVATION_CONTROLS,
    ...EVIDENCE_CONTROLS,
    ...TABLE_CONTROLS,
    ...POLICY_CONTROLS,
    ...TARGET_CONTROLS,
];
function isNew(problem, before) {
    const { rule, file, subject, message } = problem;
    return !before.some((old) => old.rule === rule && old.file === file && old.subject === subject && old.message === message);
}
function doubt(rule, subject, message, seed) {
    const fix = `This run cannot be relied on. Report it to boundary-passport, with the seed ${seed}.`;
    return { rule, file: WHOLE_PACK, subject, message, fix };
}
/** Proves that this run could have failed: corrupts copies of the evidence, and expects each rule to notice. */
function runControls(evidence, clean, seed) {
    const inspections = [...clean.keys()];
    const whole = new Forger(evidence, (0,verify_seed/* randomNumbers */.em)(seed, -1));
    const excerpt = excerptOf(whole);
    const ofExcerpt = excerpt === whole
        ? clean
        : new Map(inspections.map((each) => [each, inspect(each, { ...excerpt.evidence, beside: undefined })]));
    const start = (besidePack, stream) => {
        const forger = besidePack ? whole : excerpt;
        forger.random = (0,verify_seed/* randomNumbers */.em)(seed, stream);
        return [forger, besidePack ? clean : ofExcerpt];
    };
    const results = { controls: [], harmless: [], problems: [] };
    for (const [stream, { id, rule, corrupt, besidePack, needsCleanStart }] of CONTROLS.entries()) {
        const [forger, baseline] = start(besidePack, stream);
        const inspection = inspections.find(({ rules }) => rules.includes(rule));
        const before = (inspection && baseline.get(inspection)) ?? [];
        const corrupted = needsCleanStart && before.length > 0 ? undefined : corrupt(forger);
        if (!corrupted)
            continue;
        const after = inspection ? inspect(inspection, corrupted) : [];
        const caught = after.some((problem) => problem.rule === rule && isNew(problem, before));
        results.controls.push({ id, expected_rule: rule.id, caught });
        if (!caught)
            results.problems.push(doubt(UNCAUGHT, id, `${rule.id} did not notice the corruption ${id}.`, seed));
    }
    for (const [stream, { id, families, change, besidePack }] of HARMLESS_CHANGES.entries()) {
        const [forger, baseline] = start(besidePack, stream);
        const watching = inspections.filter(({ rules }) => families.some((family) => rules[0]?.id.startsWith(`${family}/`)));
        const changed = watching.some((each) => baseline.get(each)?.length) ? undefined : change(forger);
        if (!changed)
            continue;
        const [alarm] = watching.flatMap((each) => inspect(each, changed));
        results.harmless.push({ id, accepted: !alarm });
        if (alarm)
            results.problems.push(doubt(FALSE_ALARM, id, `${alarm.rule.id} objected to the harmless change ${id}.`, seed));
    }
    return results;
}

;// CONCATENATED MODULE: ./build/verify/echoes.js
// One changed file upsets every rule that reads it. This keeps the finding that names the cause, and drops the echoes.
// A problem is dropped only in favour of one that blocks, so no verdict becomes a pass here.







/** Each of these says all that there is to say of its file. The first that applies is kept. */
const WHOLE_STORY = [
    changed_file/* LFS_POINTER */.gY,
    changed_file/* LINE_ENDS */.Eq,
    manifest/* NOT_A_FILE */.bd,
    bindings/* MISSING_PAYLOAD */.kC,
    manifest/* MISSING_FILE */.Ai,
    bindings/* PAYLOAD_CHANGED */.I6,
];
/** These strike many files at once, and have one fix. */
const TOLD_ONCE = [changed_file/* LFS_POINTER */.gY, changed_file/* LINE_ENDS */.Eq];
function isOfManifest({ rule }) {
    return rule.id.startsWith('manifest/');
}
function isError(problem) {
    return (problem.severity ?? problem.rule.severity) === 'error';
}
/** The files that are not as they were sealed. If the manifest is one, it cannot be believed about the others. */
function damagedFiles(problems) {
    const damage = problems.filter(isOfManifest);
    const doubted = damage.some(({ rule, file }) => rule === manifest/* CHECKSUMS_MISMATCH */.wJ && file === layout/* MANIFEST */.e0);
    return new Set(damage.filter(({ against }) => !(doubted && against?.includes(layout/* MANIFEST */.e0))).map(({ file }) => file));
}
function causesInFile(problems, damaged) {
    for (const rule of WHOLE_STORY) {
        const story = problems.find((problem) => problem.rule === rule);
        if (story)
            return [story];
    }
    if (!damaged)
        return problems;
    // The deeper rule says what was changed, where the manifest only says that something was.
    const explained = problems.some((problem) => !isOfManifest(problem) && problem.rule !== limits/* LIMIT_EXCEEDED */.qG && isError(problem));
    const subjects = new Set();
    return problems.filter((problem) => {
        if (isOfManifest(problem))
            return !explained;
        return !isError(problem) || subjects.size < subjects.add(problem.subject).size;
    });
}
function withoutEchoes(problems) {
    const damaged = damagedFiles(problems);
    const packDamaged = [...damaged].some((file) => !file.startsWith('../'));
    const isEcho = ({ file, against = [] }) => !damaged.has(file) && against.some((other) => (other === WHOLE_PACK ? packDamaged : damaged.has(other)));
    const byFile = new Map();
    const told = new Set();
    for (const problem of problems) {
        const key = `${problem.rule.id}\0${problem.file}\0${problem.subject}\0${problem.message}`;
        if (isEcho(problem) || told.size === told.add(key).size)
            continue;
        const siblings = byFile.get(problem.file) ?? [];
        siblings.push(problem);
        byFile.set(problem.file, siblings);
    }
    const causes = new Set([...byFile].flatMap(([file, inFile]) => causesInFile(inFile, damaged.has(file))));
    return TOLD_ONCE.reduce(toldOnce, problems.filter((problem) => causes.has(problem)));
}
function toldOnce(problems, rule) {
    const [first, ...others] = problems.filter((problem) => problem.rule === rule);
    if (!first || others.length === 0)
        return problems;
    const summary = { ...first, message: `${first.message} The same goes for ${(0,model_text/* plural */.LS)(others.length, 'other file')}.` };
    return problems.flatMap((problem) => (problem === first ? [summary] : problem.rule === rule ? [] : [problem]));
}

;// CONCATENATED MODULE: ./build/verify/judge-evidence.js









function caseReports({ pack, now }) {
    return (standingsIn(pack) ?? []).map(({ definition, state, observation, acceptance }) => {
        const accepted = acceptance !== undefined && timeLeft(acceptance, now) > 0;
        return { case_id: definition.id, result_state: state, accepted, acceptance, definition, observation };
    });
}
function digestsOf({ pack, beside }) {
    return {
        manifest: pack.file(layout/* MANIFEST */.e0)?.sha256(),
        target_configuration: pack.file(layout/* CONFIGURATION */.jZ)?.sha256(),
        passport: beside?.passport?.kind === 'file' ? beside.passport.sha256() : undefined,
        bundle: beside && (beside.bundle?.kind === 'file' ? beside.bundle.sha256() : (0,bundle/* bundleDigest */.bH)(pack.files)),
    };
}
/** Applies every rule, and then proves with the controls that each could have objected. */
function judgeEvidence(evidence, givenSeed, inspections = INSPECTIONS) {
    const { pack } = evidence;
    const clean = new Map(inspections.map((inspection) => [inspection, inspect(inspection, evidence)]));
    const problems = withoutEchoes([...clean.values()].flat());
    // Rules pass over a document that they cannot read, trusting another rule to say why.
    const whole = pack.manifest && pack.index && pack.configuration && standingsIn(pack);
    if (!whole && !problems.some(({ severity, rule }) => (0,finding/* blocks */.Bv)({ severity: severity ?? rule.severity }))) {
        problems.push(unchecked('a document of the pack could not be read.'));
    }
    const digests = digestsOf(evidence);
    const seed = givenSeed ?? (0,verify_seed/* defaultSeed */.pr)(digests.manifest);
    const { controls, harmless, problems: doubts } = runControls(evidence, clean, seed);
    const { configuration, policy, profiles } = pack;
    const claim_ceiling = profiles && (0,derive_passport/* claimCeiling */.m)(profiles);
    return {
        problems: [...problems, ...doubts],
        seed,
        cases: caseReports(evidence),
        controls,
        harmless,
        digests,
        configuration,
        policy,
        claim_ceiling,
    };
}

// EXTERNAL MODULE: ./build/verify/open.js
var verify_open = __webpack_require__(40846);
;// CONCATENATED MODULE: ./build/verify/verify-subject.js









const CLAIM_CEILING = 'A result describes one configuration at the time it was observed. It is not a certification.';
/** A report whose verdict follows from the given findings. */
function withFindings(report, findings) {
    return { ...report, verdict: (0,verdict/* verdictOf */.V)(findings), findings: (0,finding/* worstFirst */.md)(findings) };
}
function emptyReport({ path, form }, seed = 0) {
    const shown = (0,model_text/* displayPath */.Gt)(path);
    return {
        name: shown,
        path: shown,
        form,
        seed,
        cases: [],
        controls: [],
        harmless: [],
        digests: {},
        claim_ceiling: CLAIM_CEILING,
    };
}
async function openAndJudge(subject, { seed, now }) {
    const { evidence, packPath, declaration, findings } = await (0,verify_open/* openSubject */.nA)(subject, now);
    const empty = emptyReport(subject, seed);
    const declaredName = declaration?.boundary.target.name;
    if (!evidence)
        return withFindings({ ...empty, name: declaredName ?? empty.name }, findings);
    const { problems, claim_ceiling = CLAIM_CEILING, ...judgement } = judgeEvidence(evidence, seed);
    const located = (0,locate/* locate */.x)(problems, packPath, (path) => path === (0,layout/* besidePack */.Sj)(layout/* PASSPORT */.X0) ? evidence.beside?.passport : evidence.pack.file(path));
    const name = declaredName ?? judgement.configuration?.target.name ?? empty.name;
    return withFindings({ ...empty, ...judgement, name, claim_ceiling }, [
        ...findings,
        ...(await blameGitIgnore(located, subject.path)),
    ]);
}
/** Whatever goes wrong with one subject is a finding of that subject, so that the others are still verified. */
async function verifySubject(subject, options) {
    try {
        return await openAndJudge(subject, options);
    }
    catch (error) {
        return withFindings(emptyReport(subject, options.seed), [(0,finding/* toFinding */.N6)(unchecked(error), (0,model_text/* displayPath */.Gt)(subject.path))]);
    }
}

;// CONCATENATED MODULE: ./build/verify/verify.js









const DUPLICATE_NAME = (0,finding/* defineRule */.Km)('config/duplicate-name', 'error', 'Two targets of one repository have the same name');
function withUniqueNames(targets) {
    const firstOfName = new Map();
    return targets.map((target) => {
        const root = target.form === 'target' && targets.length > 1 ? (0,work_tree/* workTreeOf */.F)(target.path) : undefined;
        if (root === undefined)
            return target;
        const key = `${root}\0${target.name.normalize('NFC').toLowerCase()}`;
        const first = firstOfName.get(key);
        if (first === undefined) {
            firstOfName.set(key, target.path);
            return target;
        }
        const message = `The target in ${first} has this name too, and a target is known across commits by its name.`;
        const problem = { rule: DUPLICATE_NAME, file: `${target.path}/${layout/* BOUNDARY */.vW}`, subject: target.name, message };
        return withFindings(target, [
            ...target.findings,
            (0,finding/* toFinding */.N6)({ ...problem, fix: 'Change target.name in one of the two, and observe it again.' }),
        ]);
    });
}
/** Verifies every target, pack or bundle at the paths. What is wrong with them is in the report, and is not thrown. */
async function verify(paths, options = {}) {
    if (paths.length === 0)
        throw new errors/* BoundaryError */.BV('usage', 'No path was given.', 'Name what to verify.');
    const { now = new Date() } = options;
    const seed = options.seed === undefined ? undefined : (0,verify_seed/* parseSeed */.dS)(String(options.seed));
    const subjects = new Map(paths.flatMap(findSubjects).map((subject) => [(0,external_node_path_.resolve)(subject.path), subject]));
    const reports = [];
    for (const subject of subjects.values())
        reports.push(await verifySubject(subject, { seed, now }));
    const targets = withUniqueNames(reports);
    return { verdict: (0,verdict/* worstVerdict */.z)(targets.map(({ verdict }) => verdict)), targets };
}


/***/ })

};
