import { posix } from 'node:path';

/**
 * Parts a pattern's leading `../` from the rest. A glob matches paths as seen from where it starts, so `../**` would
 * pass over the folder that it starts in.
 */
export function splitPattern(pattern: string): { up: string; glob: string } {
  const [, up = '', rest = ''] = /^((?:\.\.(?:\/|$))*)(.*)$/s.exec(posix.normalize(pattern)) ?? [];
  return { up, glob: rest.replace(/^\.\/?$/, '') || '**' };
}
