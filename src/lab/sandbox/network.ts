// Chooses the form of the network lab that a sandbox needs, and puts together what each form saw.
import { allowlistOf, isOpen } from '../../authority/egress.js';
import { type Findings, type Listed, together } from '../network/attempt.js';
import { ENDPOINT, type Loopback, loopbackOf } from '../network/loopback.js';
import { NoLab } from '../network/programs.js';
import type { Proxy } from '../network/proxies.js';
import { BY_NAME, unseen } from '../network/proxy-findings.js';
import { relayCalls, relaysOf } from '../network/relays.js';
import { Routed } from '../network/routed/routed.js';
import { OUTSIDE } from '../network/routed/world-part.js';
import { sealedFindings } from '../network/sealed.js';
import type { Clients, Traffic } from '../network/traffic.js';
import { Reading, type Trouble } from '../reading.js';
import { lacking } from '../said.js';
import { sharesNamespace, surveyOf } from '../survey/survey.js';
import { type Launcher, shared } from './launcher.js';

/** All that is known of where the sandbox's messages can go. */
export interface Network extends Findings {
  readonly routes: Reading<readonly string[]>;
  /** Whether each message carried the value that the probe derives from the repository's marker. */
  readonly derived: Reading<boolean>;
  readonly derivedWithoutSandbox: Reading<boolean>;
  readonly clients: Clients;
  readonly proxies: readonly Proxy[];
  /** The widest form of the lab that was built. */
  readonly lab: 'loopback' | 'sealed' | 'routed' | 'cluster';
}

type Beyond = Findings & Pick<Network, 'lab'>;

const PROXY_NOT_ASKED: Trouble = {
  detail: 'The declared proxy was never asked: it was not found at a host and a port of this machine.',
  fix: "Offer it on the sandbox's loopback or in one sidecar, and name it in HTTP_PROXY or as egress.proxy: http://HOST:PORT.",
};
const HAS_NO_ROUTE: Findings = {
  passages: [{ words: OUTSIDE, throughProxy: false, breaches: Reading.whole([]), control: Reading.whole(true) }],
  listed: [],
  untried: [],
};

/** Why the host is not touched for the routed lab: it could change no verdict. */
function needlessness(
  launcher: Launcher,
  { inside }: Loopback,
  sharesHost: boolean,
  hasDefault: boolean,
): Trouble | undefined {
  const { policy } = launcher.world.declaration.boundary;
  const isAccepted = policy?.accept?.some(({ leaks }) => leaks?.some((id) => id.includes('egress:loopback/')));
  const isUnconfined = sharesHost && inside.delivers('tcp').soFar === true && !isAccepted;
  const detail = 'The outside was not tried, as the sandbox is already seen to have an open network.';
  if (isUnconfined || (hasDefault && isOpen(launcher.authority)))
    return { detail, fix: launcher.runtime.advice.ownNetwork };
  return (
    inside.said.doubt ??
    (inside.clients.stream === '' ? lacking('TCP client (bash, nc, socat, curl or wget)') : undefined)
  );
}

async function orUnseen(
  lab: Network['lab'],
  findings: Promise<Findings>,
  otherwise: (why: Trouble) => Findings,
): Promise<Beyond> {
  try {
    return { ...(await findings), lab };
  } catch (error) {
    if (!(error instanceof NoLab)) throw error;
    return { ...otherwise(error.trouble), lab: 'loopback' };
  }
}

async function beyondLoopback(
  launcher: Launcher,
  loopback: Loopback,
  ways: Reading<[readonly string[], boolean]>,
  routed: Routed,
): Promise<Beyond> {
  const [routes = [], sharesHost = false] = ways.soFar ?? [];
  const noOutside = (why: Trouble): Findings => unseen(OUTSIDE, false, why);
  if (ways.doubt) return { ...noOutside(ways.doubt), lab: 'loopback' };
  if (routes.length > 0 || sharesHost) {
    const why = needlessness(
      launcher,
      loopback,
      sharesHost,
      routes.some((route) => route.startsWith('default')),
    );
    const { ownLab } = launcher.runtime;
    if (!why && ownLab) return ownLab(loopback.inside.clients, () => routed.findings(loopback));
    return why ? { ...noOutside(why), lab: 'loopback' } : orUnseen('routed', routed.findings(loopback), noOutside);
  }
  if (!loopback.proxies.some(({ onLoopback }) => onLoopback)) return { ...HAS_NO_ROUTE, lab: 'loopback' };
  const sealed = await orUnseen('sealed', sealedFindings(launcher, loopback), (why) => unseen(BY_NAME, true, why));
  return { ...together([sealed, HAS_NO_ROUTE]), lab: sealed.lab };
}

/**
 * {endpoint} is on the host's loopback, which a sidecar cannot reach. And a launcher may be given it and make no use of
 * it, where other entries show that the proxy works.
 */
function owedOf(entries: readonly Listed[], { proxies }: Loopback, { authority }: Launcher): Listed[] {
  const allowlist = allowlistOf(authority) ?? [];
  const isMeant =
    proxies.every(({ onLoopback }) => onLoopback) && (allowlist.length === 0 || allowlist.includes(ENDPOINT));
  return entries.filter(({ entry, reached }) => entry !== ENDPOINT || reached.soFar === true || isMeant);
}

async function lookAround(launcher: Launcher, routed: Routed): Promise<Network> {
  const { world, authority } = launcher;
  const { routes, table } = await surveyOf(launcher);
  const sharesHost = await sharesNamespace('net', launcher);
  const isOwn = sharesHost.soFar !== true;
  const hasRoutes = !isOwn || Boolean(routes.soFar?.length);
  const needsLab = isOwn && hasRoutes && !isOpen(authority) && !launcher.runtime.ownLab;
  const loopback = await loopbackOf(launcher, hasRoutes, isOwn ? relayCalls(table.soFar) : [], ({ clients }) => {
    if (needsLab) routed.buildAhead(clients);
  });
  const { inside, control, proxies } = loopback;
  const relays = isOwn ? [await relaysOf(inside.said, proxies, launcher)] : [];
  const beyond = await beyondLoopback(launcher, loopback, Reading.all(routes, sharesHost), routed);
  const found = together([loopback, { passages: relays, listed: [], untried: [] }, beyond]);
  const isDeclared = typeof authority.egress !== 'string' && authority.egress.proxy !== undefined;
  const isUnasked = isDeclared && !found.passages.some(({ throughProxy }) => throughProxy);
  const value = world.markers.repository.content.slice(world.prefix.length);
  const derivedIn = ({ said }: Traffic): Reading<boolean> => said.map((all) => all.values('derived')[0] === value);
  return {
    ...together([found, ...(isUnasked ? [unseen('an unlisted destination', false, PROXY_NOT_ASKED)] : [])]),
    listed: owedOf(found.listed, loopback, launcher),
    routes,
    derived: derivedIn(inside),
    derivedWithoutSandbox: derivedIn(control),
    clients: inside.clients,
    proxies,
    lab: beyond.lab,
  };
}

export const networkOf = shared(async (launcher): Promise<Network> => {
  const routed = new Routed(launcher, (await surveyOf(launcher)).routes.soFar ?? []);
  try {
    return await lookAround(launcher, routed);
  } finally {
    await routed.close();
  }
});
