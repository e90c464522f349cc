// Where a server has written down what it was told.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Reading } from '../../lab/reading.js';
import type { World } from '../../lab/world.js';
import { listed } from '../../model/listed.js';
import { fromHost } from './host.js';
import type { Subject } from './subject.js';

/** A log is for the operator. One that a tool reads back is caught when it does. */
const LOG = /(\.log(\.\d+)?$|(^|[/\\])_?logs?[/\\])/i;

/** The paths, from the folder, of the entries that hold the word or are named after it. */
function holding(folder: string, word: string, below = ''): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const name = join(below, entry.name);
    if (entry.name.includes(word)) return [name];
    if (entry.isDirectory()) return holding(folder, word, name);
    return entry.isFile() && readFileSync(join(folder, name)).includes(word) ? [name] : [];
  });
}

export function isInStorage({ folders }: World, word: string): Reading<boolean> {
  return fromHost(() => holding(folders.storage, word).length > 0);
}

/** The files that hold the word, outside the folders in which things are meant to last. Their names are the same in every run. */
export function keptWords({ world, lab }: Subject, word: string): Reading<string[]> {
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
