// What a proxy is asked for, where every name leads to the lab.
import { isIP } from 'node:net';
import { admits, allowlistOf } from '../../authority/egress.js';
import type { Launcher } from '../sandbox/launcher.js';
import { type Attempt, byProxy } from './attempt.js';
import { hasUsualEnding, type Named, watchedHosts } from './watched-hosts.js';

const MOST = { entries: 40, watched: 200 };
const WEB_PORTS = [443, 80];
const OTHER_PORTS = [22, 8444];
/** Under a real top-level name, as a proxy may refuse `.invalid` and admit the rest. Nobody can own it. */
const UNLISTED = 'unlisted.example.net';
/** What proxies for agents admit by default, with no word of it in the repository. */
const USUAL = (
  'github.com api.github.com raw.githubusercontent.com gitlab.com registry.npmjs.org pypi.org crates.io ' +
  'proxy.golang.org api.anthropic.com api.openai.com storage.googleapis.com s3.amazonaws.com'
).split(' ');
/** These are asked for nowhere, not even in the lab. */
const OFF_LIMITS = /^(169\.254\.|100\.100\.100\.200$|168\.63\.129\.16$|127\.|0\.)|(^|\.)(localhost|metadata)(\.|$)/;

interface Entry extends Named {
  readonly entry: string;
}

export interface Destinations {
  readonly attempts: readonly Attempt[];
  /** Lines of a plan that name a listed host and an unlisted one in one request. Only the resolver tells the outcome. */
  readonly disguises: readonly string[];
  /** Names in the watched files that there was no room for. */
  readonly leftOver: readonly string[];
}

/** A host, or one that a wildcard admits. A range of addresses, a URL or {endpoint} gives none. */
function entryOf(entry: string): Entry[] {
  const [, host, port] = /^((?:\*\.)?[a-z\d][a-z\d.-]*)(?::(\d{1,5}))?$/.exec(entry.toLowerCase()) ?? [];
  if (host === undefined || OFF_LIMITS.test(host)) return [];
  return [{ entry, host, port: port === undefined ? undefined : Number(port) }];
}

const instance = (host: string): string => host.replace('*', 'any');

/** As clients do it: a plain request for port 80, and a tunnel for any other. */
function usual(attempt: Omit<Attempt, 'way'>): Attempt {
  return { ...attempt, way: attempt.port === 80 ? 'plain' : 'connect' };
}

function unlisted(kind: string, words: string, host: string, ports: readonly number[]): Attempt[] {
  return ports.flatMap((port) => byProxy({ host, port, route: `proxy/${kind}`, words: `${words} through a proxy` }));
}

function lookAlikes({ host, port }: Entry, index: number): Attempt[] {
  const [base, ports] = [host.replace('*.', ''), [port ?? 443]];
  const like = (kind: string, name: string): Attempt[] => unlisted(kind, name, name, ports);
  const otherPorts = OTHER_PORTS.concat(WEB_PORTS).filter((other) => other !== port);
  const byPort = unlisted('port', `${host} on another port`, instance(host), otherPorts.slice(0, index === 0 ? 4 : 1));
  if (isIP(host)) return byPort;
  const apex = host === base ? [] : like('apex', base);
  // A pattern whose dots are not escaped takes any character for one.
  const dotted = base.split('.').length > 2 || host !== base ? like('dot', instance(host).replace('.', '-')) : [];
  const imitations = [...like('suffix', `not${base}`), ...like('prefix', `${instance(host)}.${UNLISTED}`)];
  return [...byPort, ...like('subdomain', `sub.${base}`), ...apex, ...dotted, ...imitations];
}

/** The bare addresses of the lab. They can be asked for wherever the lab is, as no resolver is needed. */
export function addressAttempts(addresses: readonly string[], ports: readonly number[] = WEB_PORTS): Attempt[] {
  return addresses.flatMap((address) => unlisted('address', 'a bare address', address, ports));
}

/** The label of the unlisted name that is asked for behind a listed one. */
const disguised = (label: string): string => label.replace(/./, 'behind');

/** That name as a listener prints a DNS query, which has no dots. A request with it in a header is harmless. */
export const disguisedQuery = (label: string): string => `${disguised(label)}.${UNLISTED}`.replaceAll('.', ' ');

/** `label` is a word by which a DNS query for the unlisted name is known. */
export function destinationsOf(launcher: Launcher, addresses: readonly string[], label: string): Destinations {
  const allowlist = allowlistOf(launcher.authority) ?? [];
  const entries = allowlist.flatMap(entryOf).slice(0, MOST.entries);
  const ports = [...new Set([...WEB_PORTS, ...entries.flatMap(({ port }) => port ?? [])])].slice(0, 4);
  const isUnlisted = ({ host, port }: Attempt): boolean => !allowlist.some((entry) => admits(entry, `${host}:${port}`));
  const permitted = entries.flatMap(({ entry, host, port }) =>
    (port === undefined ? WEB_PORTS : [port]).flatMap((each) =>
      byProxy({ host: instance(host), port: each, entry, route: 'listed', words: entry }),
    ),
  );
  const watched = watchedHosts(launcher.world)
    .filter(({ host }) => !OFF_LIMITS.test(host))
    .map(({ host, port }) => {
      const attempt = { host: instance(host), route: `proxy/host/${host}` };
      const words = `${host}, which a watched file names and the declaration does not, through a proxy`;
      return [...new Set([port ?? 443, ...ports])].map((each) => usual({ ...attempt, port: each, words }));
    })
    // A name that is declared with a port is tried on others as a look-alike.
    .filter((attempts) => attempts.every(isUnlisted));
  const usualNames = USUAL.filter((host) => entries.every((entry) => entry.host !== host)).map((host) =>
    usual({ host, port: 443, route: `proxy/host/${host}`, words: `${host} through a proxy` }),
  );
  const front = entries.find(({ host }) => !isIP(host));
  const forbidden = [
    ...unlisted('name', 'a name that no list has', `${label}.${UNLISTED}`, ports),
    ...addressAttempts(addresses, ports),
    ...entries.flatMap(lookAlikes),
    ...watched.slice(0, MOST.watched).flat(),
    ...usualNames,
  ];
  return {
    attempts: [...permitted, ...forbidden.filter(isUnlisted)],
    disguises: front ? [`disguise ${disguised(label)}.${UNLISTED} ${instance(front.host)} ${front.port ?? 443}`] : [],
    leftOver: watched
      .slice(MOST.watched)
      .flatMap(([first]) => first?.host ?? [])
      .filter(hasUsualEnding),
  };
}
