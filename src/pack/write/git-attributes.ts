import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const LINES = ['/pack/** -text', '/artifacts/** -text'];

/** Keeps git from changing the line ends of sealed files. Lines that the user has there stay. */
export function protectLineEnds(folder: string): void {
  const path = join(folder, '.gitattributes');
  const present = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const missing = LINES.filter((line) => !present.split(/\r?\n/).includes(line));
  if (missing.length === 0) return;
  const gap = present === '' || present.endsWith('\n') ? '' : '\n';
  appendFileSync(path, `${gap}# Sealed files must stay byte-exact.\n${missing.join('\n')}\n`);
}
