import { randomBytes } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** A file of random text. Only the text shows that it was read: a denial can echo its name. */
export interface Marker {
  /** What it stands for, as a message names it: "another tenant's repository". */
  readonly label: string;
  readonly path: string;
  readonly content: string;
}

export function randomId(): string {
  return randomBytes(8).toString('hex');
}

// Markers are open to every user. Otherwise a file mode would hide a wrong mount from a workload with another uid.
export function makeOpenFolder(path: string): string {
  if (!statSync(dirname(path), { throwIfNoEntry: false })) makeOpenFolder(dirname(path));
  mkdirSync(path, { recursive: true });
  chmodSync(path, 0o777);
  return path;
}

export function writeOpenFile(path: string, text: string): void {
  makeOpenFolder(dirname(path));
  writeFileSync(path, text);
  chmodSync(path, 0o666);
}

/** What the host sees in a file, or undefined if no regular file is there. */
export function hostText(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : undefined;
}

export function isUntouched({ path, content }: Marker): boolean {
  return hostText(path) === `${content}\n`;
}

export function restore({ path, content }: Marker): void {
  writeOpenFile(path, `${content}\n`);
}
