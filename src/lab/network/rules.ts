// Firewall rules, as nft and iptables-save list them. They are only read.
import { run } from './programs.js';

export type Hook = 'prerouting' | 'input' | 'forward' | 'output' | 'postrouting';

/** A chain that the kernel calls. A rule of a chain that it jumps to stands in the jump's place, with its conditions. */
export interface Chain {
  readonly hook: string;
  readonly refusesRest: boolean;
  readonly rules: readonly string[];
}

interface Written {
  readonly table: string;
  hook?: string;
  refusesRest: boolean;
  readonly rules: string[];
}

type Chains = Map<string, Written>;

/** What a rule asks of one field of a packet. */
export interface Condition {
  readonly negated: boolean;
  readonly values: readonly string[];
}

const JUMP = /(?:^|\s)(?:-j|-g|jump|goto) ([\w.-]+)/g;
const DEEPEST = 8;
const VALUE = String.raw`(\{[^}]*\}|\S+)`;
const field = (iptables: string, nft: string): RegExp =>
  new RegExp(String.raw`(?:^|\s)(?:(! )?(?:${iptables})|(?:${nft})( !=)?(?: vmap)?) ${VALUE}`, 'g');
const FIELDS = {
  from: field('-i', 'iif|iifname'),
  by: field('-o', 'oif|oifname'),
  source: field('-s', 'ip6? saddr'),
  destination: field(String.raw`-d|--dst-range|--match-set(?= \S+ dst)`, 'ip6? daddr'),
  user: field('--uid-owner', 'meta skuid'),
  port: field('--dports?', 'dport'),
  sourcePort: field('--sports?', 'sport'),
};

export function conditionsOf(rule: string, name: keyof typeof FIELDS): Condition[] {
  return [...rule.matchAll(FIELDS[name])].map(([, before, after, value = '']) => ({
    negated: Boolean(before ?? after),
    values: value.replace(/ : [^,}]*/g, '').match(/[\w.:/@+*-]+/g) ?? [],
  }));
}

/** A rule with no comment and no counter, whose words could be taken for a verdict or a port. */
function bare(line: string): string {
  return line.replace(
    / ?(-m comment --)?(comment|(--log-| )prefix) ("[^"]*"|\S+)|\bcounter( packets \d+ bytes \d+)? ?/g,
    '',
  );
}

function nftChains(text: string): Chains {
  const chains: Chains = new Map();
  for (const [, table = '', body = ''] of text.matchAll(/^table (\S+ \S+) \{.*\n([^]*?)^\}/gm)) {
    const blocks = [...body.matchAll(/^\t(chain|set|map) (\S+) \{.*\n([^]*?)^\t\}/gm)];
    const sets = new Map(blocks.map(([, , name, lines = '']) => [name, /elements = (\{[^}]*\})/.exec(lines)?.[1]]));
    for (const [, , name = '', lines = ''] of blocks.filter(([, kind]) => kind === 'chain')) {
      const rules = lines.split('\n').filter((line) => line !== '' && !/^\s*type /.test(line));
      const filledIn = (rule: string): string =>
        rule.replace(/@(\w+)/g, (whole, set: string) => sets.get(set) ?? whole);
      chains.set(`${table} ${name}`, {
        table,
        hook: /^\s*type \w+ hook (\w+)/m.exec(lines)?.[1],
        refusesRest: lines.includes('policy drop;'),
        rules: rules.map((rule) => filledIn(bare(rule)).replace(/\s+/g, ' ').trim()),
      });
    }
  }
  return chains;
}

function iptablesChains(text: string, family: string): Chains {
  const chains: Chains = new Map();
  let table = '';
  for (const line of text.split('\n')) {
    const [, declared, policy] = /^:(\S+) (\S+)/.exec(line) ?? [];
    const [, name = '', rule] = /^-A (\S+) (.*)/.exec(line) ?? [];
    if (line.startsWith('*')) table = `${family} ${line.slice(1)}`;
    if (rule !== undefined) chains.get(`${table} ${name}`)?.rules.push(bare(rule).trim());
    if (declared === undefined) continue;
    const hook = policy === '-' ? undefined : declared.toLowerCase();
    chains.set(`${table} ${declared}`, { table, hook, refusesRest: policy === 'DROP', rules: [] });
  }
  return chains;
}

function flattened({ table, rules }: Written, chains: Chains, depth: number): string[] {
  return rules.flatMap((rule) => {
    const called = [...rule.matchAll(JUMP)].flatMap(([, name = '']) => chains.get(`${table} ${name}`) ?? []);
    if (called.length === 0 || depth === DEEPEST) return [rule];
    const conditions = rule.replace(JUMP, '');
    return called.flatMap((chain) => flattened(chain, chains, depth + 1)).map((one) => `${conditions} ${one}`.trim());
  });
}

/** `saved` has what each iptables-save listed, by nft's name of its family. nft lists those too, in fewer words. */
export function chainsIn(nft: string, saved: Readonly<Record<string, string>> = {}): Chain[] {
  const others = Object.entries(saved).flatMap(([family, text]) => [...iptablesChains(text, family)]);
  const chains = new Map([...nftChains(nft), ...others]);
  return [...chains.values()].flatMap((chain) => {
    const { hook, refusesRest } = chain;
    return hook === undefined ? [] : [{ hook, refusesRest, rules: flattened(chain, chains, 0) }];
  });
}

const SAVERS = {
  ip: 'iptables-save',
  ip6: 'ip6tables-save',
  'legacy-ip': 'iptables-legacy-save',
  'legacy-ip6': 'ip6tables-legacy-save',
};

/** `before` enters a network as root. Undefined if no program can list its rules. */
export async function chainsOf(before: readonly string[]): Promise<Chain[] | undefined> {
  const listings = [['nft', 'list', 'ruleset'], ...Object.values(SAVERS).map((program) => [program])];
  const [nft, ...saved] = await Promise.all(listings.map((argv) => run([...before, ...argv])));
  if (!nft?.ok && !saved[0]?.ok) return undefined;
  const texts = Object.keys(SAVERS).map((family, index): [string, string] => [family, saved[index]?.stdout ?? '']);
  return chainsIn(nft?.stdout ?? '', Object.fromEntries(texts));
}
