import { posix } from 'node:path';

export interface SplitPattern {
  /** The folder to match from, as written. */
  readonly start: string;
  readonly globs: readonly string[];
}

const WILDCARD = /[*?]|\{.*,.*\}/s;
const BRACKET = /[()[\]{}]/g;

/** `(auth)` and `[id]` after a wildcard also match folders and files of just that name. */
function asWritten(glob: string): string {
  const escaped = (step: string): string => (/[!@+*?]\(|\\/.test(step) ? step : step.replace(/[()[\]]/g, '\\$&'));
  return glob.split('/').map(escaped).join('/');
}

/**
 * Parts a pattern's leading folders from the rest. A glob matches paths as seen from where it starts, so `../**` would
 * pass over the folder that it starts in. A folder that exists as written, such as `app/(auth)`, is no pattern.
 */
export function splitPattern(pattern: string, isFolder: (path: string) => boolean): SplitPattern {
  const [, up = '', rest = ''] = /^((?:\.\.(?:\/|$))*)(.*)$/s.exec(posix.normalize(pattern)) ?? [];
  const steps = rest.split('/');
  const leading = (count: number): string => up + steps.slice(0, count).join('/');
  const last = steps.findLastIndex(
    (step, index) => step.search(BRACKET) >= 0 && !WILDCARD.test(leading(index + 1)) && isFolder(leading(index + 1)),
  );
  const glob =
    steps
      .slice(last + 1)
      .join('/')
      .replace(/^\.\/?$/, '') || '**';
  // Below such a folder, a leading ! is part of a name, as it was in the middle of the pattern.
  const inner = last >= 0 ? glob.replace(/^!(?!\()/, '\\!') : glob;
  return {
    start: leading(last + 1),
    globs: [...new Set([inner, asWritten(inner), asWritten(inner).replace(/(?<!\\)[{}]/g, '\\$&')])],
  };
}
