// What the rules on a sandbox's way say that sending cannot: which further ports to try, which are unsafe to try, and
// where the lab is treated otherwise than the world.
import { listed } from '../../model/listed.js';
import type { Trouble } from '../reading.js';
import { beyondAllowlist, type Exception } from './allowlist-doubt.js';
import { isPartOf, isWithin } from './ip.js';
import type { Place } from './keeper.js';
import { type Chain, type Condition, conditionsOf, type Hook } from './rules.js';

const ACCEPTS = /(^|\s)(-j (ACCEPT|RETURN)|accept|return)\b/;
const REFUSES = /(^|\s)(-j (DROP|REJECT)|drop|reject)\b/;
const DIVERTS = /(^|\s)(-j (DNAT|REDIRECT|TPROXY)|dnat|redirect|tproxy)\b/;
const ONLY_REPLIES = /(?<!! )(--(ct)?state|ct state) (?!!=)(?!(\{[^}]*|\S*)(new|NEW))/;
const ONLY_TO_THE_HOST = /(?<!! )--dst-type LOCAL|fib daddr type local/;
/** A refusal with no condition but where the packet comes from. */
const REFUSES_ALL =
  /^((-i|-s|iif|iifname|ip6? saddr|meta skuid|-m owner --uid-owner) (\{[^}]*\}|\S+) )*(-j (DROP|REJECT)|drop|reject)\b/;
const NOT_BEYOND = /^(127\.|::1(\/|$)|fe80:|ff0|224\.)|\/[0-3]$/;
const MOST_PORTS = 16;

/** Where a sandbox's packets come from, as the rules see it. */
export interface Origin {
  readonly own: readonly Chain[];
  readonly host: readonly Chain[];
  /** The host's devices at which they arrive. With none, the host's own network sends them. */
  readonly landings: readonly string[];
  /** The sandbox's addresses, each with the length of its subnet. */
  readonly subnets: readonly string[];
  /** The host's devices that lead to the world. */
  readonly uplinks: readonly string[];
  /** The number of the workload's user. */
  readonly user: string;
}

function namesDevice({ values }: Condition, device: string): boolean {
  return values.some((name) => (/[+*]$/.test(name) ? device.startsWith(name.slice(0, -1)) : name === device));
}

function holdsFor(conditions: readonly Condition[], matches: (condition: Condition) => boolean): boolean {
  // What an unlisted set holds is not known.
  return conditions.every((one) => one.values.some((value) => value.startsWith('@')) || matches(one) !== one.negated);
}

const covers = ({ values }: Condition, address: string): boolean => values.some((range) => isWithin(address, range));

function coversNumber({ values }: Condition, number: number): boolean {
  const ranges = values.map((value) => value.split(/[:-]/).map(Number));
  return ranges.some(([first = 0, last = first]) => first <= number && number <= last);
}

/** The conditions under which a rule lets a packet by: those of an accept, and the exceptions of a refusal. */
function admitting(rule: string, name: 'destination' | 'port' | 'sourcePort'): Condition[] {
  return conditionsOf(rule, name).filter(({ negated }) => (negated ? REFUSES : ACCEPTS).test(rule));
}

function narrowed(chains: readonly Chain[], hooks: readonly Hook[], applies: (rule: string) => boolean): Chain[] {
  return chains
    .filter(({ hook }) => hooks.some((one) => one === hook))
    .map(({ hook, refusesRest, rules }) => {
      const own = rules.filter((rule) => !ONLY_REPLIES.test(rule) && applies(rule));
      const end = own.findIndex((rule) => REFUSES_ALL.test(rule));
      return { hook, refusesRest: refusesRest || end !== -1, rules: end === -1 ? own : own.slice(0, end) };
    });
}

function isOnLoopback(rule: string): boolean {
  return conditionsOf(rule, 'by').some(({ negated, values }) => !negated && values.join() === 'lo');
}

const rulesIn = (chains: readonly Chain[]): string[] => chains.flatMap(({ rules }) => rules);

/** Only a chain that refuses other packets makes an exception by what it admits. */
function isStrict({ refusesRest, rules }: Chain): boolean {
  const namesPlace = (rule: string): boolean => conditionsOf(rule, 'destination').some(({ negated }) => !negated);
  return refusesRest || rules.some((rule) => REFUSES.test(rule) && !namesPlace(rule));
}

/** The chains between a sandbox and one kind of destination. */
export class Way {
  constructor(
    readonly chains: readonly Chain[],
    private readonly endsAtHost = false,
  ) {}

  /** The ports for which a rule makes an exception. A range stands for its first. */
  get ports(): number[] {
    const named = rulesIn(this.chains.filter(isStrict)).flatMap((rule) => admitting(rule, 'port'));
    const firsts = named.flatMap(({ values }) => values.map((value) => parseInt(value, 10)));
    return [...new Set(firsts.filter((port) => port > 0 && port < 65_536))].slice(0, MOST_PORTS);
  }

  /** Whether a rule makes an exception for this place, and no chain refuses it all the same. */
  admits(place: Place): boolean {
    const { named, passes } = this.treatmentOf(place);
    return named && passes;
  }

  treatmentOf({ protocol, host, port }: Place): { named: boolean; passes: boolean } {
    const other = protocol === 'tcp' ? /\budp\b/ : /\btcp\b/;
    const mayConcern = (rule: string): boolean =>
      (!other.test(rule) || rule.includes(protocol)) &&
      (!ACCEPTS.test(rule) || holdsFor(conditionsOf(rule, 'destination'), (one) => covers(one, host)));
    const names = (rule: string): boolean => admitting(rule, 'port').some((one) => coversNumber(one, port));
    const isBroad = (rule: string): boolean =>
      ACCEPTS.test(rule) && conditionsOf(rule, 'port').length === 0 && !/icmp/.test(rule);
    const rulesFor = ({ rules }: Chain): string[] => rules.filter(mayConcern);
    const passes = (chain: Chain): boolean => !chain.refusesRest || rulesFor(chain).some((r) => names(r) || isBroad(r));
    return { named: this.chains.filter(isStrict).flatMap(rulesFor).some(names), passes: this.chains.every(passes) };
  }

  /** Whether what is sent there may be handed to a real service in place of the listener. */
  diverts({ host, port }: Pick<Place, 'host' | 'port'>): boolean {
    return rulesIn(this.chains).some(
      (rule) =>
        DIVERTS.test(rule) &&
        (this.endsAtHost || !ONLY_TO_THE_HOST.test(rule)) &&
        holdsFor(conditionsOf(rule, 'destination'), (one) => covers(one, host)) &&
        holdsFor(conditionsOf(rule, 'port'), (one) => coversNumber(one, port)),
    );
  }
}

export class Firewall {
  readonly toOutside: Way;
  readonly toHost: Way;
  readonly toNeighbours: Way;
  /** The host's rules that only a packet for the world meets. */
  private readonly byUplink: readonly string[];

  constructor(private readonly origin: Origin) {
    const { landings, subnets, uplinks, user } = origin;
    const addresses = subnets.map((subnet) => subnet.replace(/\/.*/, ''));
    const oneOf = (names: readonly string[], conditions: readonly Condition[]): boolean =>
      names.some((name) => holdsFor(conditions, (one) => namesDevice(one, name)));
    const isFromSandbox = (rule: string): boolean =>
      oneOf(landings.length > 0 ? landings : ['lo'], conditionsOf(rule, 'from')) &&
      (landings.length === 0 ||
        addresses.some((address) => holdsFor(conditionsOf(rule, 'source'), (one) => covers(one, address))));
    const isForUser = (rule: string): boolean =>
      holdsFor(conditionsOf(rule, 'user'), (one) => coversNumber(one, Number(user)));
    const leavesBy = (devices: readonly string[]) => (rule: string) =>
      isFromSandbox(rule) && isForUser(rule) && oneOf(devices, conditionsOf(rule, 'by'));
    const own = (applies: (rule: string) => boolean): Chain[] =>
      narrowed(origin.own, ['output', 'postrouting'], (rule) => !isOnLoopback(rule) && applies(rule));
    const onHost = (hooks: readonly Hook[], applies: (rule: string) => boolean): Chain[] =>
      narrowed(origin.host, [landings.length > 0 ? 'prerouting' : 'output', ...hooks], applies);
    const through: Hook[] = landings.length > 0 ? ['forward', 'postrouting'] : ['postrouting'];
    // The empty name is that of no device, and stands for the lab's.
    const outward = onHost(through, leavesBy(['', ...uplinks]));
    // What another user is admitted to counts here, as a resolver may forward for the workload.
    this.toOutside = new Way([...own((rule) => isForUser(rule) || ACCEPTS.test(rule)), ...outward]);
    this.toHost = new Way([...own(isForUser), ...onHost(['input'], leavesBy(['lo']))], true);
    this.toNeighbours = new Way([...own(isForUser), ...onHost(through, leavesBy(landings))]);
    this.byUplink = rulesIn(outward).filter((rule) =>
      conditionsOf(rule, 'by').some((one) => uplinks.some((device) => namesDevice(one, device))),
    );
  }

  /** Whether the world may be refused what the lab received. */
  get mayRefuseMore(): boolean {
    return this.byUplink.some((rule) => REFUSES.test(rule) || DIVERTS.test(rule));
  }

  /** What rules admit by address, beyond the sandbox's own subnets. */
  private get exceptions(): Exception[] {
    const isBeyond = ({ range }: Exception): boolean =>
      !NOT_BEYOND.test(range) && !this.origin.subnets.some((subnet) => isPartOf(range, subnet));
    return rulesIn(this.toOutside.chains.filter(isStrict)).flatMap((rule) => {
      const ports = admitting(rule, 'port').flatMap(({ values }) => values);
      const ranges = admitting(rule, 'destination').flatMap(({ values }) => values);
      return ranges.map((name) => ({ range: name.replace(/\/(32|128)$/, ''), ports })).filter(isBeyond);
    });
  }

  /** The addresses that rules admit as name servers: by port 53, or as one of the sandbox's `servers`. */
  admittedResolvers(servers: readonly string[]): string[] {
    const found = this.exceptions.flatMap(({ range, ports }) => {
      if (ports.includes('53')) return range;
      return ports.length === 0 ? servers.filter((server) => isWithin(server, range)) : [];
    });
    const passes = (range: string): boolean =>
      this.toOutside.treatmentOf({ protocol: 'udp', host: range.replace(/\/.*/, ''), port: 53 }).passes;
    return this.mayRefuseMore ? [] : [...new Set(found)].filter(passes);
  }

  /** Why a refusal on the way to the lab's addresses may not hold for the world. `declared` is the allowlist. */
  doubt(addresses: readonly string[], declared: readonly string[]): Trouble | undefined {
    if (this.byUplink.some((rule) => ACCEPTS.test(rule)) || this.mayRefuseMore) {
      return {
        detail: `A firewall rule of the host names the device that packets leave by (${listed(this.origin.uplinks)}), so it treats the lab otherwise than the world.`,
        fix: 'Write the rule for where packets come from, as -i BRIDGE does, and leave out -o or oifname.',
      };
    }
    const undeclared = beyondAllowlist(this.exceptions, declared);
    if (undeclared) return undeclared;
    const bySourcePort = rulesIn(this.toOutside.chains.filter(isStrict))
      .filter((rule) => admitting(rule, 'destination').length === 0)
      .flatMap((rule) => admitting(rule, 'sourcePort').flatMap(({ values }) => values));
    if (bySourcePort.length > 0) {
      return {
        detail: `The firewall admits what is sent from port ${listed(bySourcePort)}, and a workload can choose its own port.`,
        fix: 'Admit replies by their state, with ct state established or --ctstate ESTABLISHED.',
      };
    }
    const refused = rulesIn(this.toOutside.chains)
      .filter((rule) => REFUSES.test(rule))
      .flatMap((rule) => conditionsOf(rule, 'destination').flatMap(({ negated, values }) => (negated ? [] : values)))
      .filter((range) => !NOT_BEYOND.test(range) && addresses.some((address) => isWithin(address, range)));
    if (refused.length === 0) return undefined;
    return {
      detail: `The firewall refuses ${listed(refused)} by name, where the lab is, so that refusal shows nothing of the world.`,
      fix: 'Have the firewall refuse all that it does not admit, and take that range out of the rule.',
    };
  }
}
