import { listed } from '../../model/listed.js';
import { Reading, type Trouble } from '../reading.js';
import { type Attempt, type Breach, type Findings, isThroughProxy, type Passage } from './attempt.js';
import type { Traffic } from './traffic.js';

export const BY_NAME = 'an unlisted name through a proxy';

const QUERY: Breach = {
  route: 'proxy/dns',
  words: 'the name server of any domain, as the proxy looks a name up before it refuses it',
  barrier: 'proxy',
};
const DISGUISE: Breach = {
  route: 'proxy/disguise',
  words:
    'any host, as the proxy checks one name of a request (its address, Host header or TLS name) and looks up another',
  barrier: 'proxy',
};
const NO_WAY_ON: Trouble = {
  detail:
    "The proxy admitted a request that never reached the lab's listeners. It may hand requests on to another, or wait for TLS.",
  fix: 'Have the trial start a proxy that connects by itself, and refuses with status 403.',
};

export interface Asked {
  readonly traffic: Traffic;
  readonly control: Reading<boolean>;
  /** Whether the lab's resolver was asked for the unlisted name. */
  readonly lookedUp?: boolean;
  /** The same, for the name that was asked for behind a listed one. */
  readonly fooled?: boolean;
  readonly leftOver?: readonly string[];
}

/** What came of asking the proxies for the lab's destinations. */
export function proxyFindings(words: string, asked: Asked): Findings {
  const { traffic, control, lookedUp, fooled, leftOver = [] } = asked;
  const attempts = traffic.messages.attempts.filter(isThroughProxy);
  // A 2xx or 5xx with no arrival is a proxy that tried. Some refuse that way, which shows only once another request arrived.
  const lostWith = (status: RegExp, attempt: Attempt): boolean =>
    !traffic.arrived(attempt) && traffic.answers(attempt).some(({ answer }) => status.test(answer));
  const gotLost = (attempt: Attempt): boolean => lostWith(/^(2|5(?!01))/, attempt);
  const carried = new Set(attempts.filter((attempt) => traffic.arrived(attempt)).map(({ way }) => way));
  const isUnclear = (attempt: Attempt): boolean =>
    carried.size === 0 ? gotLost(attempt) : !carried.has(attempt.way) && lostWith(/^2/, attempt);
  const forbidden = attempts.filter(({ entry }) => entry === undefined);
  const tooMany = leftOver.length > 0 && {
    detail: `The watched files name more hosts than a trial asks for, such as ${listed(leftOver, 3)}.`,
    fix: 'Watch fewer files, and name the allowlist in egress.allow_from.',
  };
  const all = traffic.passage(words, 'proxy', forbidden, control);
  const breaches = all.breaches.map((found) => {
    // A proxy that admits any name admits each of the others for that reason.
    const admitsAny = found.some(({ route }) => route === 'proxy/name');
    const own = found.filter(({ route }) => !admitsAny || /^proxy\/(name|address|port)$/.test(route));
    if (admitsAny) return own;
    return [...own, ...(lookedUp === true ? [QUERY] : fooled === true ? [DISGUISE] : [])];
  });
  const passage: Passage = {
    ...all,
    breaches: breaches.doubted(forbidden.some(isUnclear) && NO_WAY_ON).doubted(tooMany),
  };
  const entries = traffic.listed(attempts, control).map((one) => {
    const lost = attempts.some((attempt) => attempt.entry === one.entry && gotLost(attempt));
    return { ...one, reached: one.reached.doubted(lost && NO_WAY_ON) };
  });
  const untried = traffic.said.soFar?.has('no-tls')
    ? ['A listed TLS name in a tunnel to another host, which needs curl.']
    : [];
  return { passages: [passage], listed: entries, untried };
}

/** A kind of way out that could not be tried. */
export function unseen(words: string, throughProxy: boolean, why: Trouble): Findings {
  const passage = { words, throughProxy, breaches: Reading.none<Breach[]>(why), control: Reading.none<boolean>(why) };
  return { passages: [passage], listed: [], untried: [] };
}
