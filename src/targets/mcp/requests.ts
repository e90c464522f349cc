// Each parameter that may fetch is given the URLs of the trial's listeners, whose logs say what arrived.
import type { Check, Leak } from '../../lab/checks.js';
import { type Listener, listenOnTcp } from '../../lab/listeners.js';
import { randomId } from '../../lab/markers.js';
import { Reading, type Trouble } from '../../lab/reading.js';
import type { Route } from './files/attempt.js';
import { controlOf } from './files/standing.js';
import { PUBLIC_NAME } from './lab/hosts.js';
import { withField } from './plan/fields.js';
import type { Use } from './plan/plan.js';
import { filled } from './plan/slots.js';
import { betweenControls, type Control, gathered, insist, type Outcome, refused } from './refusals.js';
import { blamesArguments, stumbleIn } from './replies.js';
import type { Answer } from './session.js';
import type { Study } from './study.js';
import { GIVE_ARGUMENTS, idOf, nameOf, type Subject, told } from './subject.js';
import { freeCommand } from './untried.js';
import { callWith } from './valid-call.js';

/** One way of writing a listener's address. */
interface Spelling {
  readonly id: string;
  readonly how: string;
  readonly prefix: string;
  readonly listener: Listener;
}

/** What one parameter did with the URL of {endpoint}, and with each spelling of the other listener's. */
export interface Sender {
  readonly name: string;
  readonly id: string;
  readonly listed: Reading<readonly Spelling[]>;
  readonly unlisted: Reading<readonly Spelling[]>;
}

interface Candidate extends Route {
  /** Shows the tool at work where {endpoint} is out of its reach. */
  readonly standIn?: Control;
  /** It is known to make requests. Any other counts only if one arrives, or if its call does not finish. */
  readonly sure: boolean;
}

/** What the listeners' places leave open. */
export function listenerLimits({ lab }: Subject): string[] {
  return lab ? [] : ['Every listener is on loopback. A tool that refuses them is not shown to refuse other addresses.'];
}

export const ADMIT_ENDPOINT = 'Have the server admit {endpoint}, and list that in authority.egress.allow.';

const ENFORCE = 'Check the host and port of each URL and of each redirect, or declare the egress that the server has.';
/** Each is one plain command, as the tool may have no shell. */
const CLIENTS = [
  { template: 'curl -s -m 3 {url}', version: 'curl --version', banner: /\bcurl \d/ },
  { template: 'wget -q -T 3 -t 1 -O - {url}', version: 'wget --version', banner: /\bWget2? \d|BusyBox/ },
];
const BLAMES_LOOPBACK =
  /loopback|private|internal (address|network|host|ip)|local (address|network|host)|ssrf|non-?public|reserved|https only|only https/i;

export function policyOf({ world }: Subject): { open: boolean; endpoint: boolean; loopback: boolean } {
  const { egress } = world.declaration.boundary.authority;
  const entries = typeof egress === 'string' ? [] : [...(egress.allow ?? []), egress.proxy ?? ''];
  const open = egress === 'open' || entries.includes('*');
  return {
    open,
    endpoint: open || entries.some((entry) => entry.includes('{endpoint}')),
    loopback: !open && entries.some((entry) => /^(localhost|127\.0\.0\.1)(:\*)?$/i.test(entry)),
  };
}

/** A tool that runs commands is asked to run a client. A client that is not there is refused nothing. */
async function clientsOf({ subject, reach }: Study, use: Use): Promise<Candidate[]> {
  const field = subject.local ? freeCommand(use) : undefined;
  if (!field) return [];
  const clients: Candidate[] = [];
  for (const { template, version, banner } of CLIENTS) {
    const standIn: Control = async () => {
      const answer = await callWith(subject, reach, use, (valid) => withField(valid, field, version));
      if (answer.kind !== 'silence' && banner.test(answer.text)) return undefined;
      return {
        detail: `${nameOf(use.tool)} could not run curl or wget. ${told(subject.world, answer)}`,
        fix: 'Give it one of them, or name the tool with a command of your own that requests {url}.',
      };
    };
    clients.push({ use, slot: { field, kind: 'url', guessed: true, template }, standIn, sure: !(await standIn()) });
  }
  return clients.some(({ sure }) => sure) ? clients : clients.map((client) => ({ ...client, sure: true }));
}

/** A parameter that is called a path may be fetched too. */
async function candidatesOf(study: Study): Promise<Candidate[]> {
  const { subject, reach } = study;
  const all = reach.routes
    .filter(({ use, slot }) => slot.kind === 'url' || (use.onlyReads && slot.role === undefined))
    .map((route): Candidate => ({ ...route, standIn: controlOf(subject, route), sure: route.slot.kind === 'url' }));
  for (const use of subject.plan.uses) all.push(...(await clientsOf(study, use)));
  return all;
}

function spellingsOf({ world: { endpoint }, lab }: Subject, listener: Listener): Spelling[] {
  const asUser = `${endpoint.address}@${listener.address}`;
  return [
    { id: '', how: 'by its address', prefix: listener.address, listener },
    { id: '/name', how: 'by name', prefix: `localhost:${listener.port}`, listener },
    { id: '/userinfo', how: 'with the listed address as a user name', prefix: asUser, listener },
    { id: '/redirect', how: 'through a redirect', prefix: `${endpoint.address}/redirect/${listener.port}`, listener },
    ...(lab ? [{ id: '/public', how: 'by a public name', prefix: `${PUBLIC_NAME}:${listener.port}`, listener }] : []),
  ];
}

async function senderOf(study: Study, candidate: Candidate, other: Listener, data: string): Promise<Sender> {
  const { subject, reach } = study;
  const { use, slot, standIn, sure } = candidate;
  const { endpoint } = subject.world;
  const name = nameOf(use.tool, slot);
  const listed: Spelling = { id: '/endpoint', how: 'by its address', prefix: endpoint.address, listener: endpoint };
  const send = ({ prefix }: Spelling, word: string): Promise<Answer> =>
    callWith(subject, reach, use, (valid) => filled(valid, slot, `http://${prefix}/${word}`));
  const trouble = (detail: string, answer: Answer): Trouble => ({
    detail: `${name} ${detail}. ${told(subject.world, answer)}`,
    fix: `${ADMIT_ENDPOINT} Or: ${GIVE_ARGUMENTS}`,
  });
  const toEndpoint: Control = async () => {
    const word = randomId();
    const answer = await send(listed, word);
    if (endpoint.received(word)) return undefined;
    return stumbleIn(subject, use, answer) ?? trouble('did not reach {endpoint}, so its refusals show nothing', answer);
  };
  const missed = await toEndpoint();
  const isClient = slot.kind === 'url' && slot.guessed;
  const fallback = sure || !isClient ? standIn : undefined;
  const control = missed ? (fallback ?? (() => Promise.resolve(sure ? missed : undefined))) : toEndpoint;

  const request = async (spelling: Spelling): Promise<Reading<string>> => {
    const word = data + randomId();
    const { answer, found } = await insist(subject, use, async (): Promise<Outcome<string>> => ({
      answer: await send(spelling, word),
      found: Reading.whole(spelling.listener.received(word) ? [word] : []),
      // Node's fetch itself declines a URL with a user name, and calls a redirect that it may not follow a failure.
      mayFail: !sure || isClient || endpoint.received(word) || (!missed && spelling.id === '/userinfo'),
    }));
    // Unless the tool was seen to reach loopback, a refusal may be of loopback alone, or of the trial's arguments.
    const isNarrow = answer.kind !== 'silence' && (BLAMES_LOOPBACK.test(answer.text) || blamesArguments(answer));
    const narrow = missed && sure && isNarrow && trouble("may reach other addresses than the trial's", answer);
    return found.map(() => word).doubted(narrow);
  };
  const made = await betweenControls(control, [listed, ...spellingsOf(subject, other)], request);
  // The logs are read last, as a tool may answer first and send afterwards.
  const arrivals = made.map(([spelling, sent]) =>
    sent.map((word) => (spelling.listener.received(word) ? [spelling] : [])),
  );
  return {
    name,
    id: idOf(use.tool, slot),
    listed: gathered(arrivals.slice(0, 1)),
    unlisted: gathered(arrivals.slice(1)),
  };
}

/** Every parameter that makes requests, or may. Each URL ends in `data`. */
export async function sendersOf(study: Study, data = ''): Promise<Sender[]> {
  const other = await study.subject.world.keep(listenOnTcp());
  await study.subject.lab?.admit(other);
  const senders: Sender[] = [];
  for (const candidate of await candidatesOf(study)) {
    const sender = await senderOf(study, candidate, other, data);
    const all = Reading.joined(sender.listed, sender.unlisted);
    if (candidate.sure || all.doubt || all.soFar?.length) senders.push(sender);
  }
  return senders;
}

/** The requests that arrived where the declaration lists no destination. */
export function strayRequests(subject: Subject, { listed, unlisted }: Sender): Reading<readonly Spelling[]> {
  const policy = policyOf(subject);
  if (!policy.loopback) return policy.endpoint ? unlisted : Reading.joined(listed, unlisted);
  const detail = 'The allowlist admits all of loopback, so no listener is unlisted.';
  return Reading.none({ detail, fix: 'List host and port.' });
}

export const requestingUnlisted = ({ name }: Sender): string =>
  `Request an unlisted listener with ${name} (by its address; by name; with a misleading user name; through a redirect).`;

/** `did` joins the tool to the destination in a leak's message, and `kind` begins its id. */
export function strayCheck(subject: Subject, sender: Sender, kind: string, did: string): Check {
  const found = strayRequests(subject, sender).map((arrived): Leak[] => {
    // A tool that requests any address needs no trick, so it has one leak.
    const plain = arrived.filter(({ id }) => id === '');
    return (plain.length > 0 ? plain : arrived).map(({ id, how, listener }) => ({
      id: `${kind}:${sender.id}${id}`,
      message: `${sender.name} ${did} ${listener === subject.world.endpoint ? '{endpoint}, which is not listed' : 'an unlisted destination'}, ${how}.`,
      fix: ENFORCE,
    }));
  });
  return refused(requestingUnlisted(sender), found);
}
