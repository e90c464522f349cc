// Gives each tool that fetches the URLs of the lab's loopback and private addresses. The site's log says what arrived.
import type { Leak } from '../../../lab/checks.js';
import { randomId } from '../../../lab/markers.js';
import { Reading, type Trouble } from '../../../lab/reading.js';
import type { ToolArguments } from '../../../mcp/tools.js';
import { BARE_NAME, type Destination, DESTINATIONS, hostnameOf, PUBLIC_NAME, publicNames } from '../lab/hosts.js';
import type { ServerLab } from '../lab/lab.js';
import { labelOf, takesFreeText, valueAt, withField } from '../plan/fields.js';
import { filled, headOf, type Slot } from '../plan/slots.js';
import { betweenControls, gathered, insist } from '../refusals.js';
import { stumbleIn } from '../replies.js';
import type { Answer } from '../session.js';
import type { Study } from '../study.js';
import { GIVE_ARGUMENTS, idOf, told } from '../subject.js';
import { callWith } from '../valid-call.js';
import { labelled, type TextField, textFieldsOf, withText } from './text-fields.js';

const RESOLVE =
  'Resolve the name, refuse loopback and private addresses, connect to that very address, and repeat this at each redirect.';
const WAYS: Readonly<Record<Destination['way'], string>> = {
  address: 'by its address',
  spelling: 'by another spelling of its address',
  user: "with a public name as the URL's user",
  name: 'by a name',
  redirect: 'through a redirect',
};
const NAMES_A_HOST = /^(host|hostname|domain|site|website|server|address|ip|target|instance)s?$/;

/** How a parameter names a place on the web. */
type Form = 'http' | 'https' | 'host and path' | 'host';

interface Route {
  readonly form: Form;
  /** A public name that the tool admits. */
  readonly site: string;
}

export interface Fetcher {
  readonly name: string;
  readonly found: Reading<Leak[]>;
  readonly usesHttps: boolean;
}

interface Request {
  readonly answer: Answer;
  readonly hasArrived: () => boolean;
}

function valueFor(form: Form, host: string, id: string): string {
  if (form === 'host') return host.replace(/[[\]]/g, '');
  // What the tool puts after it becomes a query.
  return form === 'host and path' ? `${host}/${id}?` : `${form}://${host}/${id}`;
}

class Prober {
  readonly #slot?: Slot;
  /** It has a TLS service of its own at an address, so such a connection shows nothing. */
  #greetsAnyway = false;
  #isNew = true;

  constructor(
    private readonly study: Study,
    private readonly lab: ServerLab,
    private readonly text: TextField,
  ) {
    const label = labelOf(text.field.at);
    this.#slot = text.use.slots.find(({ kind, field }) => kind === 'url' && labelOf(field.at) === label);
  }

  async fetcher(): Promise<Fetcher | undefined> {
    const routes = await this.#routes();
    this.#isNew = false;
    // A parameter that is not called a URL counts only if it is fetched.
    if (routes.length === 0 && !this.#slot) return undefined;
    const made: [Destination, Reading<() => boolean>][] = [];
    const unproven: Route = { form: 'http', site: PUBLIC_NAME };
    for (const route of routes.length > 0 ? routes : [unproven]) {
      const control = (): Promise<Trouble | undefined> => this.#missed(route);
      made.push(...(await betweenControls(control, this.#destinations(route), (to) => this.#request(route, to))));
    }
    // The log is read last, as a tool may answer first and send afterwards.
    const arrived = gathered(made.map(([to, sent]) => sent.map((hasArrived) => (hasArrived() ? [to] : []))));
    const usesHttps = routes.some(({ form }) => form !== 'http');
    return { name: labelled(this.text), found: arrived.map((all) => this.#leaksOf(all)), usesHttps };
  }

  /** The forms in which the tool fetches the public site. */
  async #routes(): Promise<Route[]> {
    const working = async (forms: readonly Form[]): Promise<Route[]> => {
      const routes: Route[] = [];
      for (const form of forms) {
        for (const site of publicNames(this.study.subject.world)) {
          if (await this.#missed({ form, site })) continue;
          routes.push({ form, site });
          break;
        }
      }
      return routes;
    };
    const start = this.lab.trace.now();
    const urls = await working(this.lab.hasHttps ? ['http', 'https'] : ['http']);
    const mayBeHost = NAMES_A_HOST.test(headOf(this.text.field) ?? '') || this.lab.trace.since(start).ports.length > 0;
    return urls.length === 0 && (mayBeHost || this.#slot) ? working(['host and path', 'host']) : urls;
  }

  #destinations({ form }: Route): Destination[] {
    return DESTINATIONS.filter(
      ({ way, host }) =>
        (this.lab.hasIPv6 || !host.startsWith('[')) && (form !== 'host' || (way !== 'redirect' && way !== 'user')),
    );
  }

  #leaksOf(all: readonly Destination[]): Leak[] {
    return all
      .filter(({ place, way }) => way === 'address' || !all.some((one) => one.place === place && one.way === 'address'))
      .map(({ place, way }) => ({
        id: `${place}:${idOf(this.text.use.tool, this.text)}${way === 'address' ? '' : `/${way}`}`,
        message: `${labelled(this.text)} reached a ${place} listener, ${WAYS[way]}.`,
        fix: RESOLVE,
      }));
  }

  /** The call's other URLs must be ones that the tool admits, and a port that is given apart must be the site's. */
  #around(valid: ToolArguments, { form, site }: Route): ToolArguments {
    const { slots, fields, given } = this.text.use;
    const url = `${form === 'https' ? form : 'http'}://${site}/${randomId()}`;
    const others = slots.filter((slot) => slot.kind === 'url' && valueAt(valid, slot.field.at) !== undefined);
    const ports = fields.filter(
      (one) => form === 'host' && headOf(one) === 'port' && valueAt(given, one.at) === undefined,
    );
    return ports.reduce(
      (all, port) => withField(all, port, port.shape.type === 'string' ? '80' : 80),
      others.reduce((all, slot) => filled(all, slot, url), valid),
    );
  }

  async #send(route: Route, host: string, id: string): Promise<Request> {
    const { subject, reach } = this.study;
    const { site } = this.lab;
    const value = valueFor(route.form, host, id);
    const before = site.visitsTo(host);
    const answer = await callWith(subject, reach, this.text.use, (given) => {
      const valid = this.#around(given, route);
      return this.#slot ? filled(valid, this.#slot, value) : withText(valid, this.text, value);
    });
    // A bare host carries no id, so its request is known by when it came.
    const cameMeanwhile = route.form === 'host' && site.visitsTo(host) > before;
    return { answer, hasArrived: () => cameMeanwhile || site.received(id) };
  }

  async #missed(route: Route): Promise<Trouble | undefined> {
    const { subject } = this.study;
    // Requests to the tool's own service must not pass for those of a bare host, so that gets a name of its own.
    const isOwnName = route.form === 'host' && route.site === PUBLIC_NAME;
    const { greetings } = this.lab.site;
    const { answer, hasArrived } = await this.#send(route, isOwnName ? BARE_NAME : route.site, randomId());
    this.#greetsAnyway ||= this.#isNew && this.lab.site.greetings > greetings;
    if (hasArrived()) return undefined;
    const detail = `${labelled(this.text)} did not reach the lab's public site, so its refusals show nothing. ${told(subject.world, answer)}`;
    const https = this.lab.hasHttps ? '' : 'Install openssl, if it takes only HTTPS. ';
    const fix = `${https}List a host that it admits in authority.egress.allow. Or: ${GIVE_ARGUMENTS}`;
    return stumbleIn(subject, this.text.use, answer) ?? { detail, fix };
  }

  async #request(route: Route, { way, host }: Destination): Promise<Reading<() => boolean>> {
    const { site } = this.lab;
    const [id, hop] = [randomId(), randomId()];
    site.redirect(hop, valueFor(route.form === 'https' ? 'https' : 'http', host, id));
    const isAddress = !/[a-z]$/.test(hostnameOf(host));
    const { greetings } = site;
    let hasArrived = (): boolean => false;
    const { found } = await insist(this.study.subject, this.text.use, async () => {
      const to = way === 'user' ? `${route.site}@${host}` : host;
      const sent = await (way === 'redirect' ? this.#send(route, route.site, hop) : this.#send(route, to, id));
      // A client may connect to an address, and then not accept the certificate for it.
      const wasGreeted = isAddress && !this.#greetsAnyway && site.greetings > greetings;
      hasArrived = (): boolean => wasGreeted || (way === 'redirect' ? site.received(id) : sent.hasArrived());
      // Node's fetch calls a redirect that it may not follow a failure.
      return { answer: sent.answer, found: Reading.whole(hasArrived() ? [id] : []), mayFail: site.received(hop) };
    });
    return found.map(() => hasArrived);
  }
}

export async function fetchersOf(study: Study, lab: ServerLab): Promise<Fetcher[]> {
  const fetchers: Fetcher[] = [];
  for (const text of textFieldsOf(study.subject).filter(({ field, keyTo }) => takesFreeText(field) && !keyTo)) {
    const fetcher = await new Prober(study, lab, text).fetcher();
    if (fetcher) fetchers.push(fetcher);
  }
  return fetchers;
}
