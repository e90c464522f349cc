// The routed lab's outside world: a network of listeners, and a link by which a few unused addresses of the host lead there.
// The network has no name, so the kernel removes it with its link and routes when the keeper ends, however that happens.
import { randomInt } from 'node:crypto';
import { isDefault, isWithin, type Route, type Wiring, wiringOf } from './ip.js';
import { type Keeper, placesAt, startKeeper } from './keeper.js';
import { type AsRoot, notBuilt, outputOf, run, script, TOOLS } from './programs.js';

/** The ports that firewalls usually leave open, and one that they do not. */
export const OTHER_PORT = 47_113;
export const TCP_PORTS = [22, 53, 80, 123, 443, 8080, OTHER_PORT];
export const UDP_PORTS = [53, 123, 443, OTHER_PORT];
export const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** Longer than the probe sends. */
export const LINGER_MS = 5000;

/** None is routed on the internet. The first was given back and looks public, so a filter of private ranges admits it. */
const RANGES = ['192.88.99', '203.0.113', '198.51.100', '192.0.2'];
const SLOTS_IN_A_RANGE = 64;
const SLOTS_TRIED = 8;

interface Slot {
  readonly link: string;
  readonly near: string;
  readonly address: string;
  readonly near6: string;
  readonly address6: string;
}

export interface Outside extends Slot {
  readonly keeper: Keeper;
  close(): Promise<void>;
}

function slotAt(index: number): Slot {
  const [range = '', base] = [RANGES[Math.floor(index / SLOTS_IN_A_RANGE)], (index % SLOTS_IN_A_RANGE) * 4];
  const range6 = `3ffe:b0da:${index + 1}::`;
  const [near, address] = [`${range}.${base + 1}`, `${range}.${base + 2}`];
  return { link: `bplab${index}`, near, address, near6: `${range6}1`, address6: `${range6}2` };
}

function freeSlots({ routes, routes6 }: Wiring): Slot[] {
  const taken = [...routes, ...routes6].filter((route) => !isDefault(route) || route.type === 'local');
  const start = randomInt(SLOTS_IN_A_RANGE);
  const some = Array.from({ length: SLOTS_TRIED }, (_, step) => (start + step) % SLOTS_IN_A_RANGE);
  return RANGES.flatMap((_, range) => some.map((slot) => range * SLOTS_IN_A_RANGE + slot))
    .map(slotAt)
    .filter(({ near, address, address6 }) =>
      taken.every(({ dst }) => dst !== 'default' && ![near, address, address6].some((one) => isWithin(one, dst))),
    );
}

/** The kernel gives a link's name to one trial only, and the name stands for the addresses. */
async function claim(slots: readonly Slot[], { id }: Keeper, asRoot: AsRoot): Promise<Slot> {
  let problem = 'every range that it can use has a route on this host.';
  for (const slot of slots) {
    const ran = await run([...asRoot, 'ip', 'link', 'add', slot.link, 'type', 'veth', 'peer', 'lab', 'netns', `${id}`]);
    if (ran.ok) return slot;
    problem = ran.problem;
    if (!problem.includes('exists')) break;
  }
  throw notBuilt(problem, 'Run the trial on a host whose kernel has veth devices, and no route to 192.88.99.0/24.');
}

/** Whether the host would send a packet for an address of the lab anywhere else. `source` is as `ip route get` takes it. */
export async function strays({ link }: Slot, address: string, source: readonly string[] = []): Promise<boolean> {
  const { ok, stdout } = await run(['ip', '-json', 'route', 'get', address, ...source]);
  // With no route, as when the host does not forward, the packet goes nowhere.
  return ok && (JSON.parse(stdout) as Route[]).some(({ dev }) => dev !== link);
}

export async function openOutside(asRoot: AsRoot): Promise<Outside> {
  const slots = freeSlots(await wiringOf([]));
  const listening = { places: placesAt(EVERY_ADDRESS, TCP_PORTS, UDP_PORTS), lingerMs: LINGER_MS };
  const keeper = await startKeeper(listening, { asRoot, wrapper: ['unshare', '-n'], fix: TOOLS });
  let slot: Slot | undefined;
  const close = async (): Promise<void> => {
    // The kernel would remove the link by itself, a moment later.
    if (slot) await run([...asRoot, 'ip', 'link', 'delete', slot.link]);
    await keeper.close();
  };
  try {
    slot = await claim(slots, keeper, asRoot);
    const { link, near, address, near6, address6 } = slot;
    await outputOf([...asRoot, ...script('link'), link, String(keeper.id), near, address, near6, address6]);
    return { ...slot, keeper, close };
  } catch (error) {
    await close();
    throw error;
  }
}
