export const id = 367;
export const ids = [367];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 41289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    if (candidates.length === 0)
        return undefined;
    const plain = (text) => text.toLowerCase().replace(/[-_ ]/g, '');
    const plainCandidates = candidates.map(plain);
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(plain(word), plainCandidates);
    const near = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(plain(word), best) <= Math.max(2, best.length / 3);
    return near ? candidates[plainCandidates.indexOf(best)] : undefined;
}


/***/ }),

/***/ 58836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ WORK),
/* harmony export */   DK: () => (/* binding */ README),
/* harmony export */   GR: () => (/* binding */ payloadPath),
/* harmony export */   GU: () => (/* binding */ MATRIX),
/* harmony export */   H6: () => (/* binding */ SCHEMAS),
/* harmony export */   L0: () => (/* binding */ attachmentPath),
/* harmony export */   Po: () => (/* binding */ POLICY),
/* harmony export */   S6: () => (/* binding */ CHARACTERIZATION),
/* harmony export */   Sj: () => (/* binding */ besidePack),
/* harmony export */   X0: () => (/* binding */ PASSPORT),
/* harmony export */   YT: () => (/* binding */ PACK),
/* harmony export */   Z_: () => (/* binding */ looksLikePack),
/* harmony export */   Zh: () => (/* binding */ VIEWER),
/* harmony export */   _U: () => (/* binding */ REQUIRED_FILES),
/* harmony export */   bL: () => (/* binding */ profilePath),
/* harmony export */   dI: () => (/* binding */ BUNDLE),
/* harmony export */   e0: () => (/* binding */ MANIFEST),
/* harmony export */   hx: () => (/* binding */ INDEX),
/* harmony export */   jZ: () => (/* binding */ CONFIGURATION),
/* harmony export */   nb: () => (/* binding */ REVIEW),
/* harmony export */   s5: () => (/* binding */ isAttachment),
/* harmony export */   sM: () => (/* binding */ PAYLOADS),
/* harmony export */   tC: () => (/* binding */ leavesFolder),
/* harmony export */   vM: () => (/* binding */ CHECKSUMS),
/* harmony export */   vW: () => (/* binding */ BOUNDARY),
/* harmony export */   yE: () => (/* binding */ READY),
/* harmony export */   ym: () => (/* binding */ ARTIFACTS),
/* harmony export */   zj: () => (/* binding */ REPLAY_TEMPLATE)
/* harmony export */ });
/* unused harmony exports REPRODUCE, BUNDLE_CHECKER */
/** Paths inside pack/. */
const MANIFEST = 'manifest.json';
const CHECKSUMS = 'SHA256SUMS';
const POLICY = 'policy.json';
const CHARACTERIZATION = 'characterization.json';
const INDEX = 'evidence/index.json';
const CONFIGURATION = 'evidence/target-configuration.json';
const PAYLOADS = 'evidence/payloads/';
const VIEWER = 'viewer/field_guide.jsonl';
const MATRIX = 'coverage-matrix.md';
const README = 'README.md';
const REVIEW = 'REVIEW.md';
const REPRODUCE = 'REPRODUCE.md';
const REPLAY_TEMPLATE = 'review/replay-record.template.json';
const BUNDLE_CHECKER = 'review/verify-bundle.mjs';
/** Paths inside a target's folder. */
const BOUNDARY = 'boundary.yml';
const PACK = 'pack';
const ARTIFACTS = 'artifacts';
const PASSPORT = 'artifacts/evidence-passport.json';
const BUNDLE = 'artifacts/bundle.zip';
/** Holds locks and a pack that is being written. It exists only while a command runs, or after one was killed. */
const WORK = '.boundary-passport';
/** A complete new pack and its artifacts, about to replace the old. */
const READY = `${WORK}/ready`;
const SCHEMAS = [
    'characterization',
    'evidence-index',
    'manifest',
    'passport',
    'payload',
    'policy',
    'profile',
    'replay-record',
    'target-configuration',
    'viewer-row',
].map((name) => `schemas/${name}.schema.json`);
const DATA_FILES = [MANIFEST, CHECKSUMS, POLICY, CHARACTERIZATION, INDEX, CONFIGURATION, VIEWER, MATRIX];
/** What every pack of format 1 holds. Nothing may be added here: older packs would stop verifying. */
const REQUIRED_FILES = [...DATA_FILES, README, REVIEW, REPRODUCE, REPLAY_TEMPLATE, BUNDLE_CHECKER, ...SCHEMAS];
/** A pack is known by several of its files, so that it is still known with any of them gone. */
function looksLikePack(has) {
    return DATA_FILES.filter(has).length >= 4;
}
function profilePath(id) {
    return `profile/${id}.json`;
}
function payloadPath(caseId) {
    return `${PAYLOADS}${caseId}.json`;
}
function attachmentPath(caseId, name) {
    return `${PAYLOADS}${caseId}/${name}`;
}
function isAttachment(path) {
    return path.startsWith(PAYLOADS) && path.includes('/', PAYLOADS.length);
}
/** Problems name files from pack/, so a file of the target's folder is one level up. */
function besidePack(path) {
    return `../${path}`;
}
/** Whether a path could reach outside the folder that it is read from, on any system. */
function leavesFolder(path) {
    return /^\/|^[a-z][a-z0-9+.-]*:|\\|\0|(^|\/)\.{0,2}(\/|$)/i.test(path);
}


/***/ }),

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

/***/ 44748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initTarget: () => (/* binding */ initTarget)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _input_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41289);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70271);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58836);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76439);
/* harmony import */ var _git_attributes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86264);








function nameFor(folder) {
    const plain = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder))
        .normalize('NFC')
        .replace(/[^\p{L}\p{N}\p{M}._-]+/gu, '-');
    const name = /[\p{L}\p{N}].{0,63}/u.exec(plain)?.[0] ?? 'sandbox';
    // Quoted where YAML would read it as something other than text.
    return /^(\d|(true|false|null)$)/i.test(name) ? JSON.stringify(name) : name;
}
/** Writes a template's files, and returns their paths. It overwrites nothing. */
function initTarget(folder, template) {
    if (!_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .TEMPLATE_NAMES */ ._W.includes(template)) {
        const choice = (0,_input_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(template, _templates_js__WEBPACK_IMPORTED_MODULE_6__/* .TEMPLATE_NAMES */ ._W) ?? `one of ${_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .TEMPLATE_NAMES */ ._W.join(', ')}`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundaryError */ .BV('usage', `There is no template ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(template)}.`, `Use ${choice}.`);
    }
    const files = (0,_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .templateFiles */ .o8)(template, new Map([['name', nameFor(folder)]])).map(([name, text]) => ({
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name === _templates_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY_TEMPLATE */ .yv ? _layout_js__WEBPACK_IMPORTED_MODULE_5__/* .BOUNDARY */ .vW : name),
        text,
    }));
    const taken = files.find(({ path }) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    if (taken)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundaryError */ .BV('usage', `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .displayPath */ .Gt)(taken.path)} already exists.`, 'Edit it, or name another folder.');
    for (const { path, text } of files) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, text, { flag: 'wx', mode: text.startsWith('#!') ? 0o777 : 0o666 });
    }
    (0,_git_attributes_js__WEBPACK_IMPORTED_MODULE_7__/* .protectLineEnds */ .I)(folder);
    return files.map(({ path }) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .displayPath */ .Gt)(path));
}


/***/ })

};
