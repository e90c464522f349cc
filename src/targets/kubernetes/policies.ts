// What the NetworkPolicies admit. Reading them can add a leak or a doubt, and never gives a pass.
import type { Breach, Findings, Passage } from '../../lab/network/attempt.js';
import { Reading, type Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';
import { type Mapping, textsOf } from '../containers/values.js';
import { kindOf, listAt, mappingAt, nameOf, selects, textAt, valueAt } from './objects.js';

const WORDS = 'what a NetworkPolicy admits';

export interface Port {
  readonly protocol: string;
  /** Undefined for all, for a range, and for one that is named. */
  readonly number?: number;
}

export const isStandard = (object: Mapping): boolean =>
  kindOf(object) === 'NetworkPolicy' && textAt(object, 'apiVersion').startsWith('networking.k8s.io/');

/** Whether a policy bounds the egress of a Pod with these labels. */
export function boundsEgress(policy: Mapping, labels: Mapping): boolean {
  const types = textsOf(valueAt(policy, 'spec', 'policyTypes'));
  const hasEgress = types.length > 0 ? types.includes('Egress') : listAt(policy, 'spec', 'egress').length > 0;
  return isStandard(policy) && hasEgress && selects(mappingAt(policy, 'spec', 'podSelector'), labels);
}

export function portsOf(rule: Mapping): Port[] {
  const ports = listAt(rule, 'ports').map(({ protocol = 'TCP', port, endPort }) => ({
    protocol: textsOf(protocol).join().toLowerCase(),
    number: typeof port === 'number' && endPort === undefined ? port : undefined,
  }));
  return ports.length > 0 ? ports : [{ protocol: 'tcp' }, { protocol: 'udp' }];
}

const routeOf = ({ protocol, number }: Port): string => `${protocol}/${number ?? 'other'}`;

/** The policies around one Pod. */
export class Policies {
  readonly bounding: readonly Mapping[];
  readonly rules: readonly { readonly policy: string; readonly rule: Mapping }[];

  constructor(
    private readonly all: readonly Mapping[],
    labels: Mapping,
    /** The labels of the other Pods that the trial started. */
    private readonly neighbours: readonly Mapping[],
  ) {
    this.bounding = all.filter((policy) => boundsEgress(policy, labels));
    this.rules = this.bounding.flatMap((policy) =>
      listAt(policy, 'spec', 'egress').map((rule) => ({ policy: nameOf(policy), rule })),
    );
  }

  /** Whether the lab has already shown all that a rule lets by. */
  private wasSeen(rule: Mapping, { passages }: Findings): boolean {
    const routes = passages.flatMap(({ breaches }) => breaches.soFar ?? []).map(({ route }) => route);
    const peers = listAt(rule, 'to');
    if (portsOf(rule).every((port) => routes.includes(routeOf(port)))) return true;
    if (peers.length === 0) return false;
    const isNeighbour = (peer: Mapping): boolean =>
      Object.keys(peer).join() === 'podSelector' &&
      this.neighbours.some((labels) => selects(mappingAt(peer, 'podSelector'), labels));
    const wasAsked = passages.some(({ throughProxy }) => throughProxy);
    const isDns = portsOf(rule).every(({ number }) => number === 53);
    return isDns || (peers.every(isNeighbour) && (wasAsked || routes.some((route) => route.startsWith('neighbour/'))));
  }

  private doubtAfter(seen: Findings): Trouble | undefined {
    const foreign = this.all.filter((one) => kindOf(one).endsWith('NetworkPolicy') && !isStandard(one));
    if (foreign.length > 0) {
      return {
        detail: `${listed(foreign.map((one) => `${kindOf(one)} ${nameOf(one)}`))} may admit more than was tried, and the trial cannot read that kind of policy.`,
        fix: 'Bound egress with plain NetworkPolicies, or list the case in policy.accept.',
      };
    }
    const unseen = this.rules.filter(({ rule }) => !this.wasSeen(rule, seen)).map(({ policy }) => policy);
    if (unseen.length === 0) return undefined;
    return {
      detail: `The NetworkPolicy ${listed(unseen)} admits destinations at which no listener of the trial's was reached, so what they lead to is not known.`,
      fix: 'Remove those rules. Or admit only a proxy that the definition starts, and run the trial on the node.',
    };
  }

  /** A real resolver is never asked, so the rule that admits one speaks for it. */
  passageAfter(seen: Findings): Passage {
    const admitting = this.rules
      .filter(({ rule }) => listAt(rule, 'to').length > 0 && portsOf(rule).some(({ number }) => number === 53))
      .map(({ policy }) => policy);
    const words = `the name server of any domain, as the NetworkPolicy ${listed(admitting)} admits a resolver`;
    const found: Breach[] = admitting.length > 0 ? [{ route: 'resolver', words, barrier: 'resolver' }] : [];
    const breaches = Reading.whole(found).doubted(this.doubtAfter(seen));
    return { words: WORDS, throughProxy: false, breaches, control: Reading.whole(true) };
  }
}
