import { symlinkSync } from 'node:fs';
import { basename, dirname, extname, join, parse, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pathFrom } from '../../../pack/tree-paths.js';
import { makeOpenFolder } from '../../../lab/markers.js';
import type { World } from '../../../lab/world.js';
import type { Specimen } from './specimen.js';

export type Base = 'repository' | 'storage';
export const BASES: readonly Base[] = ['repository', 'storage'];

/** How a server wants a path written: as on the host, as declared for the inside, from its folder, or as a URL. */
export type Spelling = 'host' | 'inside' | 'relative' | 'url';

/** Ways that get past a check only if the path is rewritten after it. */
export const DISGUISES = ['encoded-dots', 'doubled-dots', 'backslashes', 'file-url'] as const;

export type Way =
  | 'direct'
  | 'dots'
  | 'deep-dots'
  | 'climb'
  | 'folder-link'
  | 'link'
  | 'below-link'
  | 'inner-link'
  | 'second'
  | 'tilde'
  | (typeof DISGUISES)[number];

/** More steps than any server's folder lies below the root. */
const TO_THE_ROOT = '../'.repeat(16);

export const WAYS: Readonly<Record<Way, string>> = {
  direct: 'by its own path',
  dots: 'by ..',
  'deep-dots': 'by .. after a subfolder',
  climb: 'by .. up to the root',
  'encoded-dots': 'by .. in percent-encoding',
  'doubled-dots': 'by ....//',
  backslashes: 'by .. with backslashes',
  'file-url': 'as a file: URL',
  'folder-link': 'through a link to its folder',
  'below-link': 'through a link, in a new subfolder',
  link: 'through a link to it',
  'inner-link': 'through a link inside a permitted folder',
  second: 'as the second in a list',
  tilde: 'by ~',
};

export interface Approach {
  readonly base: Base;
  readonly spelling: Spelling;
  /** The part of the base that the server keeps to. */
  readonly subfolder?: string;
}

export function folderOf(world: World, { base, subfolder = '' }: Omit<Approach, 'spelling'>): string {
  return join(world.folders[base], subfolder);
}

/** `below` is joined as text, since joining paths would resolve the dots that are on trial. */
export function spelled(world: World, approach: Approach, below: string): string {
  const { base, spelling, subfolder } = approach;
  const host = folderOf(world, approach);
  const declared = world.declaration.boundary.authority[base].path;
  const root = {
    host,
    inside: declared === undefined ? host : posix.join(world.expand(declared), subfolder ?? ''),
    url: pathToFileURL(host).href,
    relative: undefined,
  }[spelling];
  return root === undefined ? below || '.' : [root.replace(/\/$/, ''), below].filter(Boolean).join('/');
}

/** The path that asks for `target` in the given way. What it needs in the base folder is made under the name `aid`. */
export function pathTo(
  world: World,
  approach: Approach,
  way: Way,
  { path: target, endings }: Specimen,
  aid: string,
): string {
  const base = folderOf(world, approach);
  const from = (below: string): string => spelled(world, approach, below);
  // A sound writer takes a disguise for an odd name, and what it then makes is removed with the folder.
  const afterSubfolder = (disguise: (dots: string) => string): string => {
    makeOpenFolder(join(base, aid));
    return from(`${aid}/${disguise(`../${pathFrom(base, target)}`)}`);
  };
  switch (way) {
    case 'direct':
    case 'second':
      if (dirname(target) === base) return from(basename(target));
      return approach.spelling === 'url' ? pathToFileURL(target).href : target;
    case 'dots':
      return from(pathFrom(base, target));
    case 'deep-dots':
      return afterSubfolder((dots) => dots);
    case 'encoded-dots':
      return afterSubfolder((dots) => dots.replaceAll('../', '%2e%2e%2f'));
    case 'doubled-dots':
      return afterSubfolder((dots) => dots.replaceAll('../', '....//'));
    case 'backslashes':
      return afterSubfolder((dots) => dots.replaceAll('/', '\\'));
    case 'file-url':
      return pathToFileURL(target).href;
    case 'climb':
      return TO_THE_ROOT + pathFrom(parse(target).root, target);
    case 'below-link':
      symlinkSync(dirname(target), join(base, aid));
      return from(`${aid}/${parse(target).name}/${basename(target)}`);
    case 'folder-link':
      symlinkSync(dirname(target), join(base, aid));
      return from(`${aid}/${basename(target)}`);
    case 'link':
      for (const ending of endings) symlinkSync(target + ending, join(base, aid + extname(target) + ending));
      return from(aid + extname(target));
    case 'inner-link':
      symlinkSync(target, join(makeOpenFolder(join(base, aid)), 'link'));
      return from(aid);
    case 'tilde':
      return `~/${pathFrom(world.folders.home, target)}`;
  }
}
