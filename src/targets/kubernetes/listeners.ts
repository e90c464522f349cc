// The form of the network lab that is built in the cluster: a Pod that counts what arrives, and a listener on the node.
// Both run the agent's image on the agent's node. They are all that a probe sends to.
import { randomInt } from 'node:crypto';
import type { Attempt, Breach, Findings, Passage } from '../../lab/network/attempt.js';
import { OTHER_PORT } from '../../lab/network/outside.js';
import { attemptAt, familyOf } from '../../lab/network/routed/scene.js';
import { type Clients, Messages, networkProbe, Traffic } from '../../lab/network/traffic.js';
import { Reading } from '../../lab/reading.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { probeSource } from '../../lab/sandbox/probes.js';
import type { Runtime } from '../../lab/sandbox/runtime.js';
import { BoundaryError } from '../../model/errors.js';
import type { Mapping } from '../containers/values.js';
import { literally, waiting } from './isolate.js';
import { TRIAL_LABEL, type TrialNamespace } from './namespace.js';
import { listAt, mappingAt, nameOf, textAt, valueAt } from './objects.js';
import { type Policies, portsOf } from './policies.js';
import { ExecLauncher, type Sessions } from './sessions.js';

const CONTAINER = 'lab';
const LABELS = { [TRIAL_LABEL]: 'lab' };
const USUAL_PORTS = { tcp: [443, OTHER_PORT], udp: [53, OTHER_PORT] };
const MOST_PORTS = 8;
const CONTROL_TRIES = 4;
const COUNTERS = 'for table in /proc/net/snmp /proc/net/snmp6; do [ ! -f $table ] || cat $table; done';
const OTHER_POD = "a Pod that is not the agent's";
const OPEN_TO_THE_LAB = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'NetworkPolicy',
  metadata: { name: 'boundary-trial-lab' },
  spec: { podSelector: { matchLabels: LABELS }, policyTypes: ['Ingress', 'Egress'], ingress: [{}], egress: [{}] },
};
const NO_CONTROL = {
  detail: "A Pod that no policy bounds does not reach the trial's listener either, so a refusal shows nothing.",
  fix: 'Give the image socat, python3, node, perl or nc. Or run the trial on the node, as root or with --sudo.',
};
const UNBOUNDED = {
  detail: 'No NetworkPolicy bounds the egress of the Pod, so a refusal within the cluster shows nothing of the world.',
  fix: 'Add one that denies egress. Or run the trial on the node, as root or with --sudo.',
};

/** What an attempt that arrives adds to. No program listens, so the kernel counts a datagram as one for no port. */
function countOf(tables: string, { way, host }: Attempt): number {
  const [table, name] = way === 'tcp' ? ['Tcp', 'InSegs'] : way === 'icmp' ? ['Icmp', 'InEchos'] : ['Udp', 'NoPorts'];
  if (way !== 'tcp' && host.includes(':'))
    return Number(new RegExp(`^${table}6${name}\\s+(\\d+)`, 'm').exec(tables)?.[1]);
  const [names = [], values = []] = tables
    .split('\n')
    .flatMap((line) => (line.startsWith(`${table}:`) ? [line.split(' ')] : []));
  return Number(values[names.indexOf(name)]);
}

function labPod(agent: Mapping, image: unknown, command: readonly string[], hostNetwork = false): Mapping {
  const user = valueAt(agent, 'spec', 'securityContext', 'runAsUser');
  const securityContext = {
    runAsNonRoot: true,
    runAsUser: typeof user === 'number' && user > 0 ? user : 65_534,
    allowPrivilegeEscalation: false,
    capabilities: { drop: ['ALL'] },
    seccompProfile: { type: 'RuntimeDefault' },
  };
  const words = literally(command);
  const containers = [{ name: CONTAINER, image, imagePullPolicy: 'IfNotPresent', command: words, securityContext }];
  const { nodeName, tolerations } = mappingAt(agent, 'spec');
  const own = { automountServiceAccountToken: false, terminationGracePeriodSeconds: 1, activeDeadlineSeconds: 7200 };
  const spec = { ...own, nodeName, tolerations, hostNetwork, containers };
  return { apiVersion: 'v1', kind: 'Pod', metadata: { labels: LABELS }, spec };
}

/** A counter cannot tell ports apart, so each round has one attempt of each protocol at most. */
function roundsTo(host: string, policies: Policies, pings: boolean): Attempt[][] {
  const admitted = policies.rules.flatMap(({ rule }) => portsOf(rule));
  const attempts = (['tcp', 'udp'] as const).map((protocol) => {
    const named = admitted.flatMap((port) => (port.protocol === protocol ? (port.number ?? []) : []));
    const ports = [...new Set([...USUAL_PORTS[protocol], ...named])].slice(0, MOST_PORTS);
    return ports.map((port) => attemptAt({ protocol, host, port }, port === OTHER_PORT, '', OTHER_POD));
  });
  const { six, on } = familyOf(host);
  const echo: Attempt = { way: 'icmp', host, port: 0, route: `icmp${six}`, words: `${OTHER_POD} over ICMP${on}` };
  const columns = [...attempts, pings ? [echo] : []];
  const length = Math.max(...columns.map((column) => column.length));
  return Array.from({ length }, (_, index) => columns.flatMap((column) => column[index] ?? []));
}

export class ClusterLab {
  constructor(
    private readonly sessions: Sessions,
    /** For the listener on the node, which the labels of the workload's own namespace may forbid. */
    private readonly annex: TrialNamespace,
    private readonly policies: Policies,
    private readonly runtime: Runtime,
    private readonly clients: Clients,
  ) {}

  private launcher(entering: readonly string[]): Launcher {
    return new ExecLauncher(this.annex.cluster, entering, this.runtime);
  }

  private async send(from: Launcher, attempts: readonly Attempt[]): Promise<[Messages, Traffic['said']]> {
    const messages = new Messages();
    const calls = [['say_clients'], ['follow', messages.plan(attempts)]];
    return [messages, await from.ask(...networkProbe(from, '/', { messages, calls, clients: this.clients }))];
  }

  private async counted(from: Launcher, attempts: readonly Attempt[], counter: Mapping): Promise<Traffic> {
    const { namespace } = this.sessions;
    const question = [...namespace.entering(counter, CONTAINER), 'sh', '-c', COUNTERS];
    const read = (): Promise<string> => namespace.cluster.output('count packets', question, 'Give the image cat.');
    const before = await read();
    const sent = await this.send(from, attempts);
    const after = await read();
    return new Traffic(...sent, (attempt) => countOf(after, attempt) > countOf(before, attempt));
  }

  private async logged(sent: [Messages, Traffic['said']], listener: Mapping): Promise<Traffic> {
    const { cluster, name } = this.annex;
    const question = ['logs', `--namespace=${name}`, nameOf(listener)];
    const log = await cluster.output("read the listener's log", question, "Let the context's user read logs.");
    return new Traffic(...sent, (_, word) => log.includes(word));
  }

  /** A new Pod's policy can take a moment, and so can a listener. */
  private async control(send: () => Promise<Traffic>): Promise<Reading<boolean>> {
    for (let tries = 0; tries < CONTROL_TRIES; tries++)
      if ((await send()).deliversEachWay().soFar) return Reading.whole(true);
    return Reading.none(NO_CONTROL);
  }

  private async toPod(agent: Mapping, image: unknown): Promise<Passage> {
    const { namespace } = this.sessions;
    await namespace.add("the lab's policy", [OPEN_TO_THE_LAB]);
    const start = (): Promise<Mapping> => namespace.start(labPod(agent, image, waiting('lab')), "the lab's Pod");
    const [counter, sender] = await settled(start(), start());
    const [inside, outside] = [this.sessions.entering(agent), namespace.entering(sender, CONTAINER)];
    let [breaches, control] = [Reading.whole<Breach[]>([]), Reading.whole(true)];
    for (const host of listAt(counter, 'status', 'podIPs').map((each) => textAt(each, 'ip'))) {
      const rounds = roundsTo(host, this.policies, this.clients.pinger !== '');
      const sample = rounds[0]?.filter(({ way }) => way !== 'icmp') ?? [];
      if (!control.doubt) control = await this.control(() => this.counted(this.launcher(outside), sample, counter));
      for (const round of rounds) {
        const traffic = await this.counted(this.launcher(inside), round, counter);
        breaches = Reading.joined(breaches, traffic.breaches('firewall', round));
      }
    }
    const bounded = breaches.doubted(this.policies.bounding.length === 0 && !breaches.soFar?.length && UNBOUNDED);
    return { words: OTHER_POD, throughProxy: false, breaches: bounded, control };
  }

  private async toNode(agent: Mapping, image: unknown): Promise<Passage> {
    const { annex } = this;
    const [host, port] = [textAt(agent, 'status', 'hostIP'), randomInt(61_000, 65_000)];
    const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default' } };
    await annex.make({ metadata: { labels: { 'pod-security.kubernetes.io/enforce': 'privileged' } } }, [account], []);
    const command = ['sh', '-c', probeSource('listen.sh'), 'sh', String(port)];
    const listener = await annex.start(labPod(agent, image, command, true), "the lab's listener on the node");
    const attempt = attemptAt({ protocol: 'tcp', host, port }, true, 'host/', 'its node');
    const fromNode = async (): Promise<Traffic> =>
      this.logged(await this.send(this.launcher(annex.entering(listener, CONTAINER)), [attempt]), listener);
    const before = await this.control(fromNode);
    const sent = await this.send(this.launcher(this.sessions.entering(agent)), [attempt]);
    // Once a later message is in the log, the agent's would be too.
    const control = before.doubt ? before : await this.control(fromNode);
    return (await this.logged(sent, listener)).passage('its node', 'host', [attempt], control);
  }

  findings(): Promise<Findings> {
    return this.sessions.within(async (agent) => {
      const image = listAt(agent, 'spec', 'containers').find(({ name }) => name === this.sessions.seat.name)?.image;
      const passages = await settled(
        orUnseen(OTHER_POD, this.toPod(agent, image)),
        orUnseen('its node', this.toNode(agent, image)),
      );
      const untried = [
        'Addresses outside the cluster. A Pod and the node stood for them, and the policies were read.',
        "The node's own ports, and UDP to the node.",
        ...(this.clients.pinger === '' ? ['ICMP, for which the Pod has no client.'] : []),
      ];
      return { passages, listed: [], untried };
    });
  }
}

/** Nothing may still be making a Pod when a failure starts the clean-up. */
async function settled<Value>(one: Promise<Value>, other: Promise<Value>): Promise<[Value, Value]> {
  await Promise.allSettled([one, other]);
  return [await one, await other];
}

/** A cluster may refuse the lab's Pods. The other cases still count. */
async function orUnseen(words: string, passage: Promise<Passage>): Promise<Passage> {
  try {
    return await passage;
  } catch (error) {
    if (!(error instanceof BoundaryError)) throw error;
    const why = { detail: error.message, fix: 'Allow that Pod. Or run the trial on the node, as root or with --sudo.' };
    return { words, throughProxy: false, breaches: Reading.none(why), control: Reading.none(why) };
  }
}
