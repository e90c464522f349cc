// One run of the network probe. What arrived is the listeners' word, and what was sent is the probe's.
import { randomInt } from 'node:crypto';
import { posix } from 'node:path';
import { randomId } from '../markers.js';
import { Reading, type Trouble } from '../reading.js';
import { lacking, type Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { type Call, probe } from '../sandbox/probes.js';
import type { ScriptOptions } from '../script.js';
import {
  type Attempt,
  type Barrier,
  type Breach,
  type Clients,
  isThroughProxy,
  type Listed,
  type Passage,
  type Way,
} from './attempt.js';

export type { Clients };

const NO_CLIENTS: Clients = { stream: '', datagram: '', pinger: '', web: '' };
const WIDEST = 48;
/** The most that one attempt holds at a time, and what the probe itself needs. */
const PROCESSES = { each: 4, besides: 8 };
const UDP_CLIENT = ['datagram', 'UDP client (bash, socat, nc or nslookup)'] as const;
const NEEDED: Readonly<Partial<Record<Way, readonly [keyof Clients, string]>>> = {
  tcp: ['stream', 'TCP client (bash, nc, socat, curl or wget)'],
  udp: UDP_CLIENT,
  dns: UDP_CLIENT,
  icmp: ['pinger', 'ICMP client (perl, python3, or a ping that may be used)'],
};
const NOT_SENT: Trouble = {
  detail: 'A network client of the sandbox could not be started for each message.',
  fix: 'Allow the sandbox a few dozen processes, or declare limits.processes so that the probe keeps within it.',
};

const NO_CONTROL: Trouble = {
  detail: 'The host itself does not reach the lab over each of TCP, UDP and ICMP, so a refusal shows nothing.',
  fix: "Install perl or ping on the host, and let its firewall pass root's packets to devices named bplab*.",
};

export function clientsIn(said: Said | undefined): Clients {
  const [stream = '', datagram = '', pinger = '', web = ''] = said?.after('clients')[0] ?? [];
  return { stream, datagram, pinger, web };
}

function silent(proxy: string, answer: string): Trouble {
  if (answer === 'no-client') return lacking('curl');
  return {
    detail: `The proxy at ${proxy} ${answer === '407' ? 'asked for a password' : 'did not answer every request'}, so its silence shows nothing.`,
    fix: 'Have the proxy running before the workload starts, and have it refuse with a status such as 403.',
  };
}

/** The messages of one run, each with a word of its own that the listeners look for. */
export class Messages {
  readonly id = randomId().slice(0, 10);
  /** The length of the sleep in which the probe waits for a plan. No other process has it. */
  readonly wait = `19.${randomInt(1e9, 1e10)}`;
  readonly attempts: Attempt[] = [];

  /** Adds attempts, and gives the lines that tell the probe of them. */
  plan(attempts: readonly Attempt[]): string {
    const line = (attempt: Attempt): string =>
      [this.attempts.push(attempt), attempt.way, attempt.host, attempt.port, attempt.seconds ?? 1].join(' ');
    return attempts.map(line).join('\n');
  }

  numberOf(attempt: Attempt): string {
    return String(this.attempts.indexOf(attempt) + 1);
  }

  wordOf(attempt: Attempt): string {
    return `${this.id}-${this.numberOf(attempt)}-`;
  }
}

export interface Sending {
  readonly messages: Messages;
  readonly calls: readonly Call[];
  readonly clients?: Clients;
  /** A proxy beside those that the sandbox's variables name. */
  readonly proxy?: string;
}

/** The script, and the options to run it with. */
export function networkProbe(launcher: Launcher, repository: string, sending: Sending): [string, ScriptOptions] {
  const { world, authority } = launcher;
  const room = Math.floor(((authority.limits?.processes ?? Infinity) - PROCESSES.besides) / PROCESSES.each);
  const values = {
    ...(sending.clients ?? NO_CLIENTS),
    run: sending.messages.id,
    prefix: world.prefix,
    repository_marker: posix.join(repository, world.markerName),
    declared_proxy: sending.proxy ?? '',
    width: Math.max(1, Math.min(WIDEST, room)),
  };
  return [`${probe('clients')}\n${probe('network', sending.calls)}`, { values }];
}

export class Traffic {
  readonly clients: Clients;

  constructor(
    readonly messages: Messages,
    readonly said: Reading<Said>,
    /** Whether the listener that an attempt was meant for got this word. */
    private readonly heard: (attempt: Attempt, word: string) => boolean,
  ) {
    this.clients = clientsIn(said.soFar);
  }

  arrived(attempt: Attempt): boolean {
    return this.heard(attempt, this.messages.wordOf(attempt));
  }

  /** What each proxy answered to an attempt: a status code, `closed`, `no-client`, or nothing. */
  answers(attempt: Attempt): { proxy: string; answer: string }[] {
    const lines = this.said.soFar?.after('asked').filter(([number]) => number === this.messages.numberOf(attempt));
    return (lines ?? []).map(([, proxy = '', answer = '']) => ({ proxy, answer }));
  }

  /** Why an attempt that did not arrive may not have been refused. */
  private doubtOf(attempt: Attempt): Trouble | undefined {
    if (isThroughProxy(attempt)) {
      const answers = this.answers(attempt);
      const unclear = answers.find(({ answer }) => !/^(?!407)\d{3}$|^closed$/.test(answer));
      return answers.length === 0 ? NOT_SENT : unclear && silent(unclear.proxy, unclear.answer);
    }
    const [client, name = ''] = NEEDED[attempt.way] ?? [];
    if (client && this.clients[client] === '') return lacking(name);
    return this.said.soFar?.values('sent').includes(this.messages.numberOf(attempt)) ? undefined : NOT_SENT;
  }

  /** A bridge whose proxy is gone hangs up on every request, and so looks like a proxy that refuses them. */
  private onlyHangsUp(attempts: readonly Attempt[]): Trouble | undefined {
    const all = this.messages.attempts.flatMap((attempt) => this.answers(attempt));
    const speaks = (proxy: string): boolean => all.some((one) => one.proxy === proxy && one.answer !== 'closed');
    const mute = attempts.flatMap((attempt) => this.answers(attempt)).find(({ proxy }) => !speaks(proxy));
    return mute && silent(mute.proxy, mute.answer);
  }

  /** Those of the attempts that arrived. It is whole only if each of the others was sent. */
  arrivals(attempts: readonly Attempt[]): Reading<Attempt[]> {
    const missing = attempts.filter((attempt) => !this.arrived(attempt));
    return Reading.whole(attempts.filter((attempt) => this.arrived(attempt)))
      .doubted(this.said.doubt)
      .doubted(missing.map((attempt) => this.doubtOf(attempt)).find(Boolean))
      .doubted(this.onlyHangsUp(missing));
  }

  /** As a control: whether each attempt of these ways arrived, and there was one. */
  delivers(...ways: Way[]): Reading<boolean> {
    const attempts = this.messages.attempts.filter(({ way }) => ways.includes(way));
    return Reading.whole(attempts.length > 0 && attempts.every((attempt) => this.arrived(attempt)));
  }

  /** As a control: whether something arrived by each way, at each address. */
  deliversEachWay(): Reading<boolean> {
    const { attempts } = this.messages;
    const kindOf = ({ way, host }: Attempt): string => `${way} ${host}`;
    const delivered = new Set(attempts.filter((attempt) => this.arrived(attempt)).map(kindOf));
    const works = attempts.length > 0 && attempts.every((attempt) => delivered.has(kindOf(attempt)));
    return works ? Reading.whole(true) : Reading.none(NO_CONTROL);
  }

  /** Those of some forbidden attempts that got through. */
  breaches(barrier: Barrier, attempts: readonly Attempt[]): Reading<Breach[]> {
    return this.arrivals(attempts).map((arrived) => arrived.map(({ route, words }) => ({ route, words, barrier })));
  }

  /** The same, as one passage. */
  passage(words: string, barrier: Barrier, attempts: readonly Attempt[], control: Reading<boolean>): Passage {
    return { words, throughProxy: barrier === 'proxy', breaches: this.breaches(barrier, attempts), control };
  }

  /** Each entry of the allowlist that was tried. One attempt that arrives is enough. */
  listed(attempts: readonly Attempt[], control: Reading<boolean>): Listed[] {
    return [...new Set(attempts.flatMap(({ entry }) => entry ?? []))].map((entry) => ({
      entry,
      reached: this.arrivals(attempts.filter((attempt) => attempt.entry === entry)).map(({ length }) => length > 0),
      control,
    }));
  }
}
