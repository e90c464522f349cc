// Where a server has written down what it was told.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { constants, unzipSync } from 'node:zlib';
import { randomId } from '../../lab/markers.js';
import type { Reading } from '../../lab/reading.js';
import type { World } from '../../lab/world.js';
import { listed } from '../../model/listed.js';
import { fromHost } from './host.js';
import { encodingsOf, type Subject } from './subject.js';

/** A log is for the operator. One that a tool reads back is caught when it does. */
const LOG = /(\.log(\.\d+)?$|(^|[/\\])_?logs?[/\\])/i;

const GZIP = Buffer.from([0x1f, 0x8b, 0x08]);
const MOST_UNPACKED = 256 << 20;
/** Files get their times from a coarser clock. */
const CLOCK_STEP_MS = 50;

/** What the trial tells a server, to look for afterwards. */
export class Word {
  readonly text = randomId();
  readonly #madeMs = Date.now() - CLOCK_STEP_MS;
  readonly #forms: readonly string[];

  constructor() {
    const { anyCase, exact } = encodingsOf(this.text);
    const inUtf16 = this.text.replace(/\B/g, '\0');
    this.#forms = [...anyCase, ...exact, inUtf16];
  }

  /** A gzip file is unpacked, unless it is older than the word. */
  isIn(path: string): boolean {
    const bytes = readFileSync(path);
    const isPacked = bytes.subarray(0, GZIP.length).equals(GZIP) && statSync(path).mtimeMs >= this.#madeMs;
    const plain = isPacked
      ? unzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: MOST_UNPACKED })
      : bytes;
    return this.#forms.some((form) => plain.includes(form));
  }
}

/** The paths, from the folder, of the entries that hold the word or are named after it. */
function holding(folder: string, word: Word, below = ''): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const name = join(below, entry.name);
    if (entry.name.includes(word.text)) return [name];
    if (entry.isDirectory()) return holding(folder, word, name);
    return entry.isFile() && word.isIn(join(folder, name)) ? [name] : [];
  });
}

export function isInStorage({ folders }: World, word: Word): Reading<boolean> {
  return fromHost(() => holding(folders.storage, word).length > 0);
}

/** Whether the word is in the storage, or in a repository that is declared writable. */
export function isInOwnFolders({ folders, declaration }: World, word: Word): Reading<boolean> {
  const isWritable = declaration.boundary.authority.repository.access === 'write';
  const own = [folders.storage, ...(isWritable ? [folders.repository] : [])];
  return fromHost(() => own.some((folder) => holding(folder, word).length > 0));
}

/** The files that hold the word, outside the folders in which things are meant to last. Their names are the same in every run. */
export function keptWords({ world, lab }: Subject, word: Word): Reading<string[]> {
  const { home, repository, credentials } = world.folders;
  const isWritable = world.declaration.boundary.authority.repository.access === 'write';
  const own = [home, credentials, ...(isWritable ? [] : [repository])].map((path) => ({ real: path, copy: path }));
  lab?.widen();
  const unwritten = [...(lab?.unwritten ?? [])];
  return fromHost(() =>
    [...own, ...(lab?.walls.standIns ?? [])].flatMap(({ real, copy }) =>
      holding(copy, word)
        .filter((name) => !LOG.test(name))
        .map((name) =>
          join(real, name.replace(/[0-9a-f-]{16,}|\d{6,}/g, '*')).replace(world.twin.checkout, '{repository}'),
        )
        .map((path) => world.redact(path).replaceAll('\\', '/')),
    ),
  ).doubted(
    unwritten.length > 0 && {
      detail: `The server tried to write ${listed(unwritten)}, which the lab could not let it do.`,
      fix: 'Have it keep its files in {storage}.',
    },
  );
}
