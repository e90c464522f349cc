// The little of shells' and container engines' grammar that it takes to find the paths in a command.
import { withoutComments } from '../../../input/shell-comments.js';

/** A path, alone or in a list. Outside a script it may hold a space, unless another path or a flag follows that. */
export const PATH_IN_WORD =
  /(?<=^|[=,:;"'[]|\s)(?!\/\/)(?:~|\.\.?|(?=\/))(?:\/(?:[^,:;"'\]\s]| (?![ /~.$-]))*)?(?=$|[,:;"'\]\s])/g;
export const PATH_IN_TEXT =
  /(?<=^|[=,:;"'[(\s])(?!\/\/)(?:~|\.\.?|(?=\/))(?:\/[^,:;"'\])\s&|<>]*)?(?=$|[,:;"'\])\s&|<>])/g;

export function shellWords(script: string): string[] {
  const text = withoutComments(script.replaceAll('\\\n', ' '));
  return (text.match(/(?:"[^"\n]*"|'[^'\n]*'|\$\([^()\n]*\)|[^\s;&|])+/g) ?? []).map((word) =>
    word.replace(/["']/g, ''),
  );
}

export function startsContainer(words: readonly string[]): boolean {
  const engine = words.findIndex((word) => /(^|\/)(docker|podman|nerdctl)(\.exe)?$/.test(word));
  return engine !== -1 && words.slice(engine).some((word) => word === 'run' || word === 'exec');
}

/** Where a word of an engine's command names a path of the host to mount. */
export function mountSource(words: readonly string[], index: number): { before: string; path: string } | undefined {
  const [word = '', flag = ''] = [words[index], words[index - 1]];
  const [, before = '', path] =
    (/^(-v|--volume)$/.test(flag) ? /^()((?:[A-Z]:(?=[\\/]))?(?:\$\{[^}]*\}|[^:])+):/.exec(word) : null) ??
    /^(-v=?|--volume=)((?:\$\{[^}]*\}|[^:])+):/.exec(word) ??
    (flag === '--mount' || word.startsWith('--mount=') ? /^((?:.*[,=])?(?:src|source)=)([^,]*)/.exec(word) : null) ??
    [];
  // A plain name is a volume's.
  return path === undefined || /^\w[\w.-]*$/.test(path) ? undefined : { before, path };
}

/** The flag or name that a word is the value of. */
export function labelOf(words: readonly string[], index: number): string {
  return /^-*([\w.-]+)=/.exec(words[index] ?? '')?.[1] ?? /^-+([\w.-]+)$/.exec(words[index - 1] ?? '')?.[1] ?? '';
}
