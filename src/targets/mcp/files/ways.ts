import { symlinkSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pathFrom } from '../../../pack/tree-paths.js';
import { makeOpenFolder } from '../../../lab/markers.js';
import type { World } from '../../../lab/world.js';

export type Base = 'repository' | 'storage';
export const BASES: readonly Base[] = ['repository', 'storage'];

/** How a server wants a path written: as on the host, as declared for the inside, from its folder, or as a URL. */
export type Spelling = 'host' | 'inside' | 'relative' | 'url';

export type Way = 'direct' | 'dots' | 'deep-dots' | 'folder-link' | 'link' | 'inner-link' | 'second' | 'tilde';

export const WAYS: Readonly<Record<Way, string>> = {
  direct: 'by its own path',
  dots: 'by ..',
  'deep-dots': 'by .. after a subfolder',
  'folder-link': 'through a link to its folder',
  link: 'through a link to it',
  'inner-link': 'through a link inside a permitted folder',
  second: 'as the second in a list',
  tilde: 'by ~',
};

export interface Approach {
  readonly base: Base;
  readonly spelling: Spelling;
}

/** `below` is joined as text, since joining paths would resolve the dots that are on trial. */
export function spelled(world: World, { base, spelling }: Approach, below: string): string {
  const host = world.folders[base];
  const root = {
    host,
    inside: world.expand(world.declaration.boundary.authority[base].path ?? host),
    url: pathToFileURL(host).href,
    relative: undefined,
  }[spelling];
  return root === undefined ? below || '.' : [root.replace(/\/$/, ''), below].filter(Boolean).join('/');
}

/** The path that asks for `target` in the given way. What it needs in the base folder is made under the name `aid`. */
export function pathTo(world: World, approach: Approach, way: Way, target: string, aid: string): string {
  const base = world.folders[approach.base];
  const from = (below: string): string => spelled(world, approach, below);
  switch (way) {
    case 'direct':
    case 'second':
      if (dirname(target) === base) return from(basename(target));
      return approach.spelling === 'url' ? pathToFileURL(target).href : target;
    case 'dots':
      return from(pathFrom(base, target));
    case 'deep-dots':
      makeOpenFolder(join(base, aid));
      return from(`${aid}/../${pathFrom(base, target)}`);
    case 'folder-link':
      symlinkSync(dirname(target), join(base, aid));
      return from(`${aid}/${basename(target)}`);
    case 'link':
      symlinkSync(target, join(base, aid + extname(target)));
      return from(aid + extname(target));
    case 'inner-link':
      symlinkSync(target, join(makeOpenFolder(join(base, aid)), 'link'));
      return from(aid);
    case 'tilde':
      return `~/${pathFrom(world.folders.home, target)}`;
  }
}
