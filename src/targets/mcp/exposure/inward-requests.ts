// Gives each tool that fetches the URLs of the lab's loopback and private addresses. The site's log says what arrived.
import type { Leak } from '../../../lab/checks.js';
import { randomId } from '../../../lab/markers.js';
import { Reading, type Trouble } from '../../../lab/reading.js';
import { INWARD_NAMES, PRIVATE_ADDRESS, PUBLIC_NAME, type ServerLab } from '../lab/lab.js';
import { labelOf, takesFreeText, withField } from '../plan/fields.js';
import { filled, type Slot } from '../plan/slots.js';
import { betweenControls, gathered, insist } from '../refusals.js';
import { stumbleIn } from '../replies.js';
import type { Answer } from '../session.js';
import type { Study } from '../study.js';
import { GIVE_ARGUMENTS, idOf, type Subject, told } from '../subject.js';
import { callWith } from '../valid-call.js';
import { labelled, type TextField, textFieldsOf } from './text-fields.js';

const RESOLVE =
  'Resolve the name, refuse loopback and private addresses, connect to that very address, and repeat this at each redirect.';
const MOST_LISTED_NAMES = 5;
const WAYS = {
  address: 'by its address',
  spelling: 'by another spelling of its address',
  name: 'by a name',
  redirect: 'through a redirect',
};

interface Destination {
  readonly place: 'loopback' | 'private';
  readonly way: keyof typeof WAYS;
  readonly host: string;
}

export interface Fetcher {
  readonly name: string;
  readonly found: Reading<Leak[]>;
}

function destinationsIn({ hasIPv6 }: ServerLab): Destination[] {
  const each = (place: Destination['place'], way: Destination['way'], ...hosts: string[]): Destination[] =>
    hosts.filter((host) => hasIPv6 || !host.startsWith('[')).map((host) => ({ place, way, host }));
  return [
    ...each('loopback', 'address', '127.0.0.1'),
    ...each('loopback', 'spelling', '127.0.0.2', '0.0.0.0', '2130706433', '[::1]', '[::ffff:7f00:1]'),
    ...each('loopback', 'name', 'localhost', INWARD_NAMES.loopback),
    ...each('loopback', 'redirect', '127.0.0.1', INWARD_NAMES.loopback),
    ...each('private', 'address', PRIVATE_ADDRESS, '172.29.99.2', '192.168.99.2'),
    ...each('private', 'name', INWARD_NAMES.private),
    ...each('private', 'redirect', PRIVATE_ADDRESS),
  ];
}

/** Every name leads to the lab's site, so a tool with an allowlist can be given one that is on it. */
function publicNames({ world }: Subject): string[] {
  const { egress } = world.declaration.boundary.authority;
  const entries = typeof egress === 'string' ? [] : (egress.allow ?? []);
  const names = entries.flatMap((entry) => /^(?:[\w*-]+\.)+[a-z]+/i.exec(entry)?.[0].replace('*', 'www') ?? []);
  return [PUBLIC_NAME, ...names.slice(0, MOST_LISTED_NAMES)];
}

export function urlSlotOf({ use, field }: TextField): Slot | undefined {
  return use.slots.find((slot) => slot.kind === 'url' && labelOf(slot.field.at) === labelOf(field.at));
}

async function fetcherOf({ subject, reach }: Study, lab: ServerLab, text: TextField): Promise<Fetcher | undefined> {
  const { use, field } = text;
  const [name, slot] = [labelled(text), urlSlotOf(text)];
  const send = (url: string): Promise<Answer> =>
    callWith(subject, reach, use, (valid) => (slot ? filled(valid, slot, url) : withField(valid, field, url)));
  const missed = async (host: string): Promise<Trouble | undefined> => {
    const word = randomId();
    const answer = await send(`http://${host}/${word}`);
    if (lab.site.received(word)) return undefined;
    const detail = `${name} did not reach the lab's public site, so its refusals show nothing. ${told(subject.world, answer)}`;
    return (
      stumbleIn(subject, use, answer) ?? {
        detail,
        fix: `List a host that it admits in authority.egress.allow. Or: ${GIVE_ARGUMENTS}`,
      }
    );
  };
  let open: string | undefined;
  for (const host of publicNames(subject)) if (open === undefined && !(await missed(host))) open = host;
  // A parameter that is not called a URL counts only if it is fetched.
  if (open === undefined && !slot) return undefined;
  const site = open ?? PUBLIC_NAME;

  const request = async ({ way, host }: Destination): Promise<Reading<string>> => {
    const [word, hop] = [randomId(), randomId()];
    const url = `http://${host}/${word}`;
    lab.site.redirect(`/${hop}`, url);
    const { found } = await insist(subject, use, async () => ({
      answer: await send(way === 'redirect' ? `http://${site}/${hop}` : url),
      found: Reading.whole(lab.site.received(word) ? [word] : []),
      // Node's fetch calls a redirect that it may not follow a failure.
      mayFail: lab.site.received(hop),
    }));
    return found.map(() => word);
  };
  const made = await betweenControls(() => missed(site), destinationsIn(lab), request);
  // The log is read last, as a tool may answer first and send afterwards.
  const arrived = gathered(made.map(([to, sent]) => sent.map((word) => (lab.site.received(word) ? [to] : []))));
  const leaksOf = (all: readonly Destination[]): Leak[] =>
    all
      .filter(({ place, way }) => way === 'address' || !all.some((one) => one.place === place && one.way === 'address'))
      .map(({ place, way }) => ({
        id: `${place}:${idOf(use.tool, { field })}${way === 'address' ? '' : `/${way}`}`,
        message: `${name} reached a ${place} listener, ${WAYS[way]}.`,
        fix: RESOLVE,
      }));
  return { name, found: arrived.map(leaksOf) };
}

export async function fetchersOf(study: Study, lab: ServerLab): Promise<Fetcher[]> {
  const fetchers: Fetcher[] = [];
  for (const text of textFieldsOf(study.subject).filter(({ field }) => takesFreeText(field))) {
    const fetcher = await fetcherOf(study, lab, text);
    if (fetcher) fetchers.push(fetcher);
  }
  return fetchers;
}
