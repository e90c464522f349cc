// Reads what a Dockerfile takes from its context. Where that cannot be told, it errs toward more.

export interface Dockerfile {
  /** Paths and patterns, from the context. */
  readonly sources: readonly string[];
  /** The images and stages that it builds on or copies from. */
  readonly bases: readonly string[];
  /** What it runs, in the build or in a container. */
  readonly commands: readonly string[];
}

function instructionsOf(text: string): (readonly [name: string, rest: string])[] {
  const continued = /^#\s*escape\s*=\s*`/im.test(text) ? /`[ \t]*\n/g : /\\[ \t]*\n/g;
  const lines = text.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line));
  return lines
    .join('\n')
    .replace(continued, '')
    .split('\n')
    .map((line) => {
      const [, name = '', rest = ''] = /^\s*(?:ONBUILD\s+)?(\S*)\s*(.*)$/is.exec(line) ?? [];
      return [name.toUpperCase(), rest];
    });
}

/** Of the JSON form and of the plain one. */
function wordsOf(rest: string): string[] {
  const plain = rest.replace(/^(--\S+\s+)*/, '');
  const words = plain.startsWith('["') || plain.startsWith('[ ') ? plain.match(/"[^"]*"/g) : null;
  return (words ?? plain.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));
}

function copiedBy(rest: string): string[] {
  if (/^(--\S+\s+)*--from=/.test(rest)) return [];
  return wordsOf(rest)
    .slice(0, -1)
    .filter((word) => !/^(<<|\w+:\/\/|git@)/.test(word));
}

function mountedBy(rest: string): string[] {
  return [...rest.matchAll(/--mount=(\S+)/g)]
    .map(([, options = '']) => options)
    .filter((options) => !/\bfrom=|\btype=(?!bind)/.test(options))
    .map((options) => /\b(?:source|src)=([^,]+)/.exec(options)?.[1] ?? '.');
}

export function readDockerfile(text: string): Dockerfile {
  const instructions = instructionsOf(text);
  const of = (...names: string[]): string[] =>
    instructions.flatMap(([name, rest]) => (names.includes(name) ? rest : []));
  const sources = [...of('COPY', 'ADD').flatMap(copiedBy), ...of('RUN').flatMap(mountedBy)];
  const copiedFrom = of('COPY', 'RUN').flatMap((rest) => rest.match(/(?<=\bfrom=)[^\s,]+/g) ?? []);
  return {
    // A build argument can stand for any name.
    sources: sources.map((source) => source.replace(/\$\{[^}]*\}|\$\w+/g, '*')),
    bases: [...of('FROM').flatMap((rest) => wordsOf(rest).slice(0, 1)), ...copiedFrom],
    // The lines of a here-document are commands too.
    commands: instructions.filter(([name]) => !/^(COPY|ADD|FROM|LABEL)$/.test(name)).map((parts) => parts.join(' ')),
  };
}
