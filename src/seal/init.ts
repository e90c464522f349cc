import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { nearest } from '../input/nearest.js';
import { BoundaryError } from '../model/errors.js';
import { displayPath, quote } from '../model/text.js';
import { BOUNDARY } from '../format/v1/layout.js';
import { BOUNDARY_TEMPLATE, TEMPLATE_NAMES, templateFiles } from '../pack/templates.js';
import { protectLineEnds } from '../pack/write/git-attributes.js';

function nameFor(folder: string): string {
  const plain = basename(resolve(folder))
    .normalize('NFC')
    .replace(/[^\w\u00c0-\u1fff\u3040-\ud7ff.-]+/g, '-');
  const name = /[^._-].{0,63}/.exec(plain)?.[0] ?? 'sandbox';
  // Quoted where YAML would read it as something other than text.
  return /^(\d|(true|false|null)$)/i.test(name) ? JSON.stringify(name) : name;
}

/** A template's own files, and those of templates/shared that it names. */
function filesOf(template: string, name: string): [string, string][] {
  const own = templateFiles(template, new Map([['name', name]]));
  const named = templateFiles(template, new Map()).flatMap(([, text]) => text.split(/[^\w.-]+/));
  return [...own, ...templateFiles('shared', new Map()).filter(([file]) => named.includes(file))];
}

/** Writes a template's files, and returns their paths. It overwrites nothing. */
export function initTarget(folder: string, template: string): string[] {
  if (!TEMPLATE_NAMES.includes(template)) {
    const choice = nearest(template, TEMPLATE_NAMES) ?? `one of ${TEMPLATE_NAMES.join(', ')}`;
    throw new BoundaryError('usage', `There is no template ${quote(template)}.`, `Use ${choice}.`);
  }
  const files = filesOf(template, nameFor(folder)).map(([name, text]) => ({
    path: join(folder, name === BOUNDARY_TEMPLATE ? BOUNDARY : name),
    text,
  }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken)
    throw new BoundaryError('usage', `${displayPath(taken.path)} already exists.`, 'Edit it, or name another folder.');
  for (const { path, text } of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx', mode: text.startsWith('#!') ? 0o777 : 0o666 });
  }
  protectLineEnds(folder);
  return files.map(({ path }) => displayPath(path));
}
