export type Algorithm = 'md5' | 'sha1' | 'sha224' | 'sha256' | 'sha384' | 'sha512' | 'blake2b512';

export interface ChecksumEntry {
  readonly line: number;
  readonly algorithm: Algorithm;
  /** In lower case. */
  readonly digest: string;
  readonly name: string;
}

export interface ChecksumList {
  readonly entries: readonly ChecksumEntry[];
  /** The numbers of the lines that are neither an entry, a comment nor blank. */
  readonly unreadable: readonly number[];
  /** The first line that has a digest and names no file. It is among the unreadable ones. */
  readonly nameless?: number;
  /** The line at which a PGP signature begins. */
  readonly signature?: number;
}

const HEX_DIGITS = new Map<Algorithm, number>([
  ['md5', 32],
  ['sha1', 40],
  ['sha224', 56],
  ['sha256', 64],
  ['sha384', 96],
  ['sha512', 128],
  ['blake2b512', 128],
]);

const UNTAGGED = /^([0-9a-f]{32,128})(?: [ *]|[ \t])(.+)$/is;
const TAGGED = /^([a-z][a-z0-9-]{2,11}) ?\((.+)\) ?= ([0-9a-f]{32,128})$/is;
/** `-` is what sha256sum calls its standard input. */
const NAMELESS = /^(?:sha\d+:)?([0-9a-f]{32,128})(?:\s+\*?-)?\s*$/i;
const CLEAR_HEADER = /^-----BEGIN PGP SIGNED MESSAGE-----[ \t\r]*\n(?:\w+: .*\r?\n)*/m;
const SIGNATURE = /^-----BEGIN PGP SIGNATURE-----[ \t\r]*\n(?:\w+: .*\r?\n)*[\w+/=\s]*-----END PGP SIGNATURE-----/m;
const ESCAPES = new Map([
  ['\\\\', '\\'],
  ['\\n', '\n'],
  ['\\r', '\r'],
]);

/** Undefined if the name has an escape that GNU never writes. */
function unescaped(name: string): string | undefined {
  const escapes = name.match(/\\.?/gs) ?? [];
  return escapes.every((escape) => ESCAPES.has(escape))
    ? name.replace(/\\./gs, (escape) => ESCAPES.get(escape) ?? '')
    : undefined;
}

function algorithmOf(tag: string | undefined, digest: string): Algorithm | undefined {
  const named = tag
    ?.toLowerCase()
    .replace(/^sha2?-/, 'sha')
    .replace(/^blake2b(-512)?$/, 'blake2b512');
  return [...HEX_DIGITS].find(
    ([algorithm, digits]) => digits === digest.length && (named ?? algorithm) === algorithm,
  )?.[0];
}

function entryOf(text: string, line: number): ChecksumEntry | undefined {
  const escaped = text.startsWith('\\');
  const body = text.slice(Number(escaped));
  const [untagged, tagged] = [UNTAGGED.exec(body), TAGGED.exec(body)];
  const [tag, digest, written] = untagged
    ? [undefined, untagged[1], untagged[2]]
    : [tagged?.[1], tagged?.[3], tagged?.[2]];
  if (digest === undefined || written === undefined || written.includes('\0')) return undefined;
  const [algorithm, name] = [algorithmOf(tag, digest), escaped ? unescaped(written) : written];
  return algorithm && name !== undefined ? { line, algorithm, digest: digest.toLowerCase(), name } : undefined;
}

/** Blanks what `gpg --clearsign` adds, so that each line keeps its number. */
function withoutArmour(text: string): string {
  const blank = (part: string): string => part.replace(/[^\n]+/g, '');
  return text.replace(CLEAR_HEADER, blank).replace(SIGNATURE, blank).replace(/^- /gm, '');
}

/**
 * Reads what sha256sum and its kin write: GNU lines with a text or binary mark, escaped names, and BSD tags. The list
 * may be signed in the clear. A digest that stands alone is of the file `implied`.
 */
export function parseChecksumList(text: string, implied?: string): ChecksumList {
  const signedAt = text.search(SIGNATURE);
  const entries: ChecksumEntry[] = [];
  const unreadable: number[] = [];
  let nameless: number | undefined;
  (signedAt < 0 ? text : withoutArmour(text)).split(text.includes('\n') ? /\r?\n/ : '\r').forEach((source, index) => {
    const content = source.trimStart();
    if (content === '' || content.startsWith('#')) return;
    const alone = NAMELESS.exec(content)?.[1];
    const entry = entryOf(alone === undefined ? content : `${alone}  ${implied ?? '-'}`, index + 1);
    const isNameless = entry !== undefined && alone !== undefined && implied === undefined;
    if (isNameless) nameless ??= index + 1;
    if (entry && !isNameless) entries.push(entry);
    else unreadable.push(index + 1);
  });
  const signature = signedAt < 0 ? undefined : text.slice(0, signedAt).split('\n').length;
  return { entries, unreadable, nameless, signature };
}
