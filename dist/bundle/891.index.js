export const id = 891;
export const ids = [891];
export const modules = {

/***/ 7891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readZip: () => (/* binding */ readZip)
/* harmony export */ });
/* unused harmony export BUNDLE_DAMAGED */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46466);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20663);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6771);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12011);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70271);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58836);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1414);
/* harmony import */ var _stored_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2292);












const BUNDLE_DAMAGED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_11__/* .defineRule */ .Km)('bundle/damaged', 'error', 'A zip is damaged or unsafe to unpack');
const [STORED, DEFLATED] = [0, 8];
const [SIZES_FOLLOW_DATA, UTF8_NAME] = [0x8, 0x800];
const INFLATED_AT_ONCE = 1024 * 1024;
class ZipFault extends Error {
}
class DeflatedFile extends _stored_file_js__WEBPACK_IMPORTED_MODULE_10__/* .StoredFile */ .OO {
    size;
    #packed;
    constructor(packed, size) {
        super();
        this.#packed = packed;
        this.size = size;
    }
    bytes() {
        const packed = Buffer.concat(Array.from(this.#packed.chunks(), (chunk) => Buffer.from(chunk)));
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.inflateRawSync)(packed, { maxOutputLength: this.size + 1 });
    }
    /** Hashes the contents as they inflate, and stops as soon as they outgrow their stated size. */
    async measure() {
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
        let [size, crc] = [0, 0];
        const take = async (chunks) => {
            for await (const chunk of chunks) {
                size += chunk.length;
                if (size > this.size)
                    break;
                hash.update(chunk);
                crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.crc32)(chunk, crc);
            }
        };
        const { path, start, size: packedSize } = this.#packed;
        if (Math.max(this.size, packedSize) <= INFLATED_AT_ONCE)
            await take([this.bytes()]);
        else
            await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_2__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { start, end: start + packedSize - 1 }), (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.createInflateRaw)(), take);
        if (size !== this.size)
            throw new ZipFault('an entry does not have its stated size');
        this.remember({ sha256: hash.digest('hex'), crc32: crc });
    }
}
/** The files in a zip, as unpacking would give them, without a wrapper folder or the metadata that macOS adds. */
async function readZip(path) {
    let zip;
    try {
        zip = await yauzl__WEBPACK_IMPORTED_MODULE_4__.openPromise(path, { autoClose: false, decodeStrings: false });
        return await readEntries(zip, path);
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .hasErrorCode */ .Ue)(error, 'EACCES', 'EIO', 'EMFILE'))
            throw error;
        const message = `The zip cannot be trusted: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error).replace(/\.$/, '')}.`;
        return { problems: [{ rule: BUNDLE_DAMAGED, file: '.', subject: 'zip', message, fix: 'Fetch the bundle again.' }] };
    }
    finally {
        zip?.close();
    }
}
async function readEntries(zip, path) {
    if (zip.entryCount > 2 * _input_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.files) {
        return { problems: [(0,_input_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .overLimit */ .W1)('.', `The zip has ${zip.entryCount} entries, for at most ${_input_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.files} files.`)] };
    }
    const entries = new Map();
    let unpackedSize = 0;
    for await (const entry of zip.eachEntry()) {
        const flags = entry.generalPurposeBitFlag | UTF8_NAME;
        const name = yauzl__WEBPACK_IMPORTED_MODULE_4__.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).normalize('NFC');
        if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .leavesFolder */ .tC)(name.replace(/^\.\/(?=.)|\/$/g, '')) && name !== './')
            throw new ZipFault(`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} points outside it`);
        if (entries.has(name))
            throw new ZipFault(`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} is in it twice`);
        if (name.startsWith('__MACOSX/') || (name.endsWith('/') && entry.uncompressedSize === 0))
            continue;
        entries.set(name, entry);
        unpackedSize += entry.uncompressedSize;
    }
    if (unpackedSize > zip.fileSize * _input_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.zipExpansionRatio + _input_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.zipExpansionAllowance) {
        return { problems: [(0,_input_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .overLimit */ .W1)('.', `The zip's ${zip.fileSize} bytes would unpack to ${unpackedSize}.`)] };
    }
    const wrapper = commonFolder([...entries.keys()]);
    const files = new Map();
    let end = 0;
    for (const [name, entry] of [...entries].sort((a, b) => a[1].relativeOffsetOfLocalHeader - b[1].relativeOffsetOfLocalHeader)) {
        const local = await zip.readLocalFileHeaderPromise(entry);
        if (entry.relativeOffsetOfLocalHeader < end)
            throw new ZipFault(`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} overlaps another entry`);
        if (!headersAgree(entry, local))
            throw new ZipFault(`the two headers of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} disagree`);
        end = local.fileDataStart + entry.compressedSize;
        const inner = name.slice(wrapper.length);
        (0,_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .addFile */ .sM)(files, inner, await entryFile(path, inner, entry, local));
    }
    return { value: files };
}
// Programs that read only one of an entry's headers must see the same file.
function headersAgree(entry, local) {
    if (!local.fileName.equals(entry.fileNameRaw) || local.compressionMethod !== entry.compressionMethod)
        return false;
    if (local.generalPurposeBitFlag & SIZES_FOLLOW_DATA)
        return true;
    const same = (size, central) => size === central || size === 0xffffffff;
    const sizes = same(local.compressedSize, entry.compressedSize) && same(local.uncompressedSize, entry.uncompressedSize);
    return sizes && local.crc32 === entry.crc32;
}
async function entryFile(path, name, entry, local) {
    const type = (entry.externalFileAttributes >>> 16) & 0o170000;
    if (type !== 0 && type !== 0o100000)
        return new _stored_file_js__WEBPACK_IMPORTED_MODULE_10__/* .IrregularFile */ .In(type === 0o120000 ? 'link' : 'special');
    if (entry.isEncrypted() || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
        throw new ZipFault(`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} is encrypted, or compressed by a method other than deflate`);
    }
    const stored = entry.compressionMethod === STORED;
    const range = { start: local.fileDataStart, size: entry.compressedSize };
    const packed = new _folder_js__WEBPACK_IMPORTED_MODULE_9__/* .DiskFile */ .kk(path, { range, parsed: stored && !(0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .isAttachment */ .s5)(name) });
    const file = stored ? packed : new DeflatedFile(packed, entry.uncompressedSize);
    if (file instanceof DeflatedFile)
        await file.measure();
    if (file.crc32() !== entry.crc32)
        throw new ZipFault(`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} does not match its checksum`);
    return file;
}
function commonFolder(names) {
    let folder = names[0]?.replace(/[^/]*$/, '') ?? '';
    for (const name of names) {
        while (!name.startsWith(folder))
            folder = folder.replace(/[^/]*\/$/, '');
    }
    return folder;
}


/***/ })

};
