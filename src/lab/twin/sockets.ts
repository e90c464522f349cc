// A socket cannot be copied. Where the checkout or the home folder has one, the twin gets the trial's own.
import { linkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { makeOpenFolder } from '../markers.js';
import { entryAt, realPathOf } from './disk.js';
import { foldersFrom } from './folders.js';

const DEPTH = 3;

/** The twin's paths for the sockets near the top of a checkout. Git lists none of them. */
export function socketsOfCheckout(checkout: string, repository: string): string[] {
  return foldersFrom(checkout, DEPTH).flatMap(({ path, sockets }) =>
    sockets.map((name) => join(repository, relative(checkout, path), name)),
  );
}

function isBehindLink(folder: string): boolean {
  return entryAt(folder) ? realPathOf(folder) !== folder : isBehindLink(dirname(folder));
}

export function plantSockets(socket: string, places: readonly string[]): void {
  // A link in the twin can lead to a real folder.
  for (const place of places.filter((path) => !isBehindLink(dirname(path)) && !entryAt(path))) {
    makeOpenFolder(dirname(place));
    linkSync(socket, place);
  }
}
