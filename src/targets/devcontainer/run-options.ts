// Reads the options of `docker run` that name something of the host.

export interface Option {
  /** The long name, for those that are known here. */
  readonly name: string;
  readonly value: string;
  /** As it was written. */
  readonly words: readonly string[];
}

export interface Mount {
  readonly type: string;
  /** Empty for a volume with no name. */
  readonly source: string;
  readonly target: string;
  readonly writable: boolean;
}

const OTHER_NAMES = new Map(
  Object.entries({
    '-v': '--volume',
    '-p': '--publish',
    '-P': '--publish-all',
    '--net': '--network',
    '-e': '--env',
    '-l': '--label',
  }),
);
const TAKES_A_VALUE =
  /^--(name|publish|volume(s-from|-driver)?|mount|network|pid|ipc|link|cidfile|env(-file)?|label(-file)?|security-opt)$/;

export function optionsIn(argv: readonly string[]): Option[] {
  // Letters can share a dash, as in -itp 80.
  const rest = argv.flatMap(
    (word) =>
      /^(-[ditP]+)([vpP].*)$/s
        .exec(word)
        ?.slice(1)
        .map((part) => part.replace(/^-?/, '-')) ?? word,
  );
  const options: Option[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, written = word, joined] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? /^(-[vpel])=?(.+)$/s.exec(word) ?? [];
    const name = OTHER_NAMES.get(written) ?? written;
    const next = joined === undefined && TAKES_A_VALUE.test(name) ? rest.splice(0, 1) : [];
    options.push({ name, value: joined ?? next.join(), words: [word, ...next] });
  }
  return options;
}

/** The fields of a --mount, each as its key and value. */
export function fieldsOf(value: string): [key: string, value: string][] {
  return (value.match(/"[^"]*"|[^,]+/g) ?? []).map((field) => {
    const [key = '', text = 'true'] = field.replace(/^"|"$/g, '').split(/=(.*)/s);
    return [key.toLowerCase(), text];
  });
}

export function mountOf({ name, value }: Pick<Option, 'name' | 'value'>): Mount | undefined {
  if (name === '--volume') {
    const [first = '', target, flags = ''] = value.match(/(?:\$\{[^}]*\}|[^:])+/g) ?? [];
    const source = target === undefined ? '' : first;
    return {
      type: /^[./$]/.test(source) ? 'bind' : 'volume',
      source,
      target: target ?? first,
      writable: !/\bro\b/.test(flags),
    };
  }
  if (name !== '--mount') return undefined;
  const field = (...keys: string[]): string | undefined => fieldsOf(value).findLast(([key]) => keys.includes(key))?.[1];
  return {
    type: field('type')?.toLowerCase() ?? 'volume',
    source: field('source', 'src') ?? '',
    target: field('target', 'destination', 'dst') ?? '',
    writable: !/^(true|t|1)$/i.test(field('readonly', 'ro') ?? ''),
  };
}

/** The file of the host that the client reads for an option. */
export function fileOf({ name, value }: Option): string | undefined {
  if (name === '--env-file' || name === '--label-file') return value;
  return name === '--security-opt' ? /^seccomp[=:](?!unconfined$|builtin$)(.+)/.exec(value)?.[1] : undefined;
}
