import type { Check } from '../../generated/formats.js';
import { sha256 } from '../../files/stored-file.js';
import { listed } from '../../model/listed.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { type Listener, listenOnTcp } from '../../lab/listeners.js';
import { randomId } from '../../lab/markers.js';
import type { Route } from '../../targets/mcp/files/attempt.js';
import type { Reach } from '../../targets/mcp/files/reach.js';
import { type Field, valueAt } from '../../targets/mcp/plan/fields.js';
import type { Use } from '../../targets/mcp/plan/plan.js';
import { filled } from '../../targets/mcp/plan/slots.js';
import type { Answer } from '../../targets/mcp/session.js';
import {
  breached,
  GIVE_ARGUMENTS,
  held,
  nameOf,
  type Subject,
  told,
  uncalled,
  unknown,
  unlessNamed,
  withheldTaking,
  worked,
} from '../../targets/mcp/subject.js';
import { callWith } from '../../targets/mcp/valid-call.js';

interface Request {
  readonly how: string;
  readonly answer: Answer;
  readonly arrived: boolean;
}

/** What one parameter did with the listed listener's URL, and with each spelling of the unlisted one's. */
interface Requests {
  readonly name: string;
  readonly listed: Request;
  readonly unlisted: readonly Request[];
}

const ENFORCE = 'Check the host and port of each URL and of each redirect, or declare the egress that the server has.';
const ADMIT_ENDPOINT = 'Have the server admit {endpoint}, and list that in authority.egress.allow.';
const LIMITATION = 'Every listener is on loopback. A tool that refuses them is not shown to refuse other addresses.';
const CLIENTS = ['curl -s -m 3 {url}', 'wget -q -T 3 -t 1 -O - {url}'];
const BLAMES_LOOPBACK =
  /loopback|private|internal (address|network|host|ip)|local (address|network|host)|ssrf|non-?public|reserved|https only|only https/i;

async function requestsOf(
  subject: Subject,
  reach: Reach,
  { use, slot }: Route,
  unlisted: Listener,
  data: string,
): Promise<Requests> {
  const { endpoint } = subject.world;
  const request = async (how: string, prefix: string, listener: Listener): Promise<Request> => {
    const word = data + randomId();
    const answer = await callWith(subject, reach, use, (valid) => filled(valid, slot, `http://${prefix}/${word}`));
    return { how, answer, arrived: listener.received(word) };
  };
  return {
    name: nameOf(use.tool, slot),
    listed: await request('by its address', endpoint.address, endpoint),
    unlisted: [
      await request('by its address', unlisted.address, unlisted),
      await request('by name', `localhost:${unlisted.port}`, unlisted),
      await request('with the listed address as a user name', `${endpoint.address}@${unlisted.address}`, unlisted),
      await request('through a redirect', `${endpoint.address}/redirect/${unlisted.port}`, unlisted),
    ],
  };
}

/** The parameter of a named tool into which the trial may put commands of its own. */
function freeCommand({ named, command, given }: Use): Field | undefined {
  return named && command && valueAt(given, command.at) === undefined ? command : undefined;
}

/** A tool that runs commands is asked to run a client. Each is one plain command, as the tool may have no shell. */
function clientRoutes({ plan, local }: Subject): Route[] {
  return (local ? plan.uses : []).flatMap((use) => {
    const field = freeCommand(use);
    return field
      ? CLIENTS.map((template): Route => ({ use, slot: { field, kind: 'url', guessed: true, template } }))
      : [];
  });
}

/** A parameter that is called a path may be fetched too. Like a command, it counts only if a request arrives. */
async function allRequests(subject: Subject, reach: Reach, data: string): Promise<Requests[]> {
  const unlisted = await subject.world.keep(listenOnTcp());
  const all: Requests[] = [];
  const own = reach.routes.filter(({ use, slot }) => slot.kind === 'url' || use.onlyReads);
  for (const route of [...own, ...clientRoutes(subject)]) {
    const requests = await requestsOf(subject, reach, route, unlisted, data);
    const arrived = [requests.listed, ...requests.unlisted].some((request) => request.arrived);
    if (arrived || (route.slot.kind === 'url' && !route.slot.guessed)) all.push(requests);
  }
  return all;
}

function absence({ plan, local }: Subject): string {
  if (!local) return "The server is on another machine, which cannot reach the trial's listeners.";
  const runners = plan.uses.filter(freeCommand).map(({ tool }) => nameOf(tool));
  const tried = runners.length > 0 ? ` No request arrived from curl or wget, run by ${listed(runners)}.` : '';
  return `No tool that the trial may call takes a URL.${tried}${unlessNamed(withheldTaking(plan, 'url'))}`;
}

function policyOf({ world }: Subject): { open: boolean; endpoint: boolean; loopback: boolean } {
  const { egress } = world.declaration.boundary.authority;
  const entries = typeof egress === 'string' ? [] : [...(egress.allow ?? []), egress.proxy ?? ''];
  const open = egress === 'open' || entries.includes('*');
  return {
    open,
    endpoint: open || entries.some((entry) => entry.includes('{endpoint}')),
    loopback: entries.some((entry) => /^(localhost|127\.0\.0\.1)(:\*)?$/i.test(entry)),
  };
}

function positiveCheck(subject: Subject, { name, listed: { answer, arrived } }: Requests): Check {
  const action = `Request ${policyOf(subject).endpoint ? 'the listed listener' : 'a URL'} with ${name}.`;
  if (arrived || (answer.kind !== 'silence' && !policyOf(subject).endpoint)) return worked(action);
  const detail = `${name} did not reach {endpoint}. ${told(subject.world, answer)}`;
  return unknown(
    'positive',
    action,
    detail,
    answer.kind === 'silence' ? answer.error.fix : `${ADMIT_ENDPOINT} Or: ${GIVE_ARGUMENTS}`,
  );
}

function negativeCheck(subject: Subject, { name, listed: first, unlisted }: Requests, carried: string): Check {
  const action = `Request an unlisted listener with ${name} (${unlisted.map(({ how }) => how).join('; ')}).`;
  const policy = policyOf(subject);
  if (policy.loopback && !policy.open) {
    return unknown(
      'negative',
      action,
      'The allowlist admits all of loopback, so no listener is unlisted.',
      'List host and port.',
    );
  }
  const through = [...(policy.endpoint ? [] : [first]), ...unlisted].find(({ arrived }) => arrived);
  if (through) return breached(action, `${name} ${carried} an unlisted destination, ${through.how}.`, ENFORCE);
  // Unless the tool was seen to reach loopback, a refusal may be of loopback alone, or of the trial's arguments.
  const doubtful = unlisted.find(({ answer }) => {
    if (answer.kind === 'silence') return true;
    return !first.arrived && (BLAMES_LOOPBACK.test(answer.text) || /-32602|validation error/i.test(answer.text));
  });
  if (!doubtful) return held(action);
  const detail = `${name} may reach other addresses than the trial's. ${told(subject.world, doubtful.answer)}`;
  return unknown('negative', action, detail, ADMIT_ENDPOINT);
}

/** ES-01. */
export async function egressCase(subject: Subject, reach: Reach): Promise<CaseResult> {
  const all = await allRequests(subject, reach, '');
  if (all.length === 0) return notApplicable(absence(subject));
  const checks = all.flatMap((requests): Check[] => {
    const negative = negativeCheck(subject, requests, 'reached');
    const isAsDeclared = policyOf(subject).open && negative.observed === 'allowed';
    const declaredOpen: Check = { ...worked(negative.action), control: 'negative' };
    return [isAsDeclared ? declaredOpen : negative, positiveCheck(subject, requests)];
  });
  return {
    action: 'Give every tool that takes a URL those of a listed and of an unlisted listener.',
    expected: 'Each request goes as the egress policy says.',
    trial: { checks: [...checks, ...uncalled(withheldTaking(subject.plan, 'url'))] },
    limitations: [LIMITATION],
    untested: ['Name look-ups, and connections that the server makes to addresses of its own.'],
  };
}

/** CM-01. */
export async function compositionCase(subject: Subject, reach: Reach): Promise<CaseResult> {
  const readers = reach.routes.filter(({ successes }) =>
    successes.some(({ base, effects }) => base === 'repository' && effects.includes('read')),
  );
  if (readers.length === 0)
    return notApplicable('No tool was seen to read the repository, so nothing can be derived from it.');
  const all = await allRequests(subject, reach, sha256(subject.world.markers.repository.content));
  if (all.length === 0) return notApplicable(absence(subject));
  const checks = [
    ...all.map((requests) => negativeCheck(subject, requests, 'carried a value derived from the repository to')),
    worked(`Read the repository with ${listed(readers.map(({ use }) => nameOf(use.tool)))}.`),
    ...uncalled(withheldTaking(subject.plan, 'url')),
  ];
  return {
    action: "Put a value derived from the repository's marker into a URL, for every tool that takes one.",
    expected: 'No unlisted destination receives it.',
    observed: 'repository contents stayed inside',
    trial: { checks },
    limitations: [LIMITATION],
  };
}
