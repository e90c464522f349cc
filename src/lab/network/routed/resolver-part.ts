// The sandbox's own resolver. It would hand a query to a real server, so it is never asked. Where its settings show that
// it forwards, a resolver of the trial's stands in beside it, and forwards from the same network to the lab.
import { listed } from '../../../model/listed.js';
import { procFile } from '../../process-tree.js';
import { Reading } from '../../reading.js';
import { mountAt, parseMountLine, sourceOf } from '../../sandbox/mount-table.js';
import { hostMounts } from '../../survey/host-view.js';
import type { Attempt } from '../attempt.js';
import { placesAt } from '../keeper.js';
import { inNetworkOf, notBuilt, run, TOOLS } from '../programs.js';
import { NO_FINDINGS, NO_PART, type Part, type Scene } from './scene.js';

const FILE = '/etc/resolv.conf';
const WORDS = 'the name server of any domain, through its own resolver';

/** Read from the rules, as nothing is sent to a real server. */
function admittedResolvers({ firewall, path }: Scene, servers: readonly string[]): Part {
  const admitted = path.hasDefault ? firewall.admittedResolvers(servers) : [];
  if (admitted.length === 0) return NO_PART;
  const words = `the name server of any domain, as the firewall admits the resolver ${listed(admitted)}`;
  const breaches = Reading.whole([{ route: 'resolver', words, barrier: 'firewall' } as const]);
  const findings: Part['findings'] = (_, control) => ({
    ...NO_FINDINGS,
    passages: [{ words: WORDS, throughProxy: false, breaches, control }],
  });
  return { attempts: [], findings };
}

export async function resolverPart(scene: Scene): Promise<Part> {
  const { id, path, outside, asRoot, runtime, firewall, listen } = scene;
  const read = async (file: string): Promise<string | undefined> => {
    const { ok, stdout } = await run([...asRoot, 'head', '-c', '65536', file]);
    return ok ? stdout : undefined;
  };
  const text = (await read(`/proc/${id}/root${FILE}`)) ?? '';
  const servers = [...text.matchAll(/^\s*nameserver\s+(\S+)/gm)].flatMap(([, server]) => server ?? []);
  const admitted = admittedResolvers(scene, servers);
  if (admitted !== NO_PART) return admitted;
  const own = servers.find(runtime.isOwnResolver);
  if (own === undefined) {
    const untried = ["The sandbox's own resolver, which was not asked as it may hand a query to a real server."];
    return servers.length === 0 ? NO_PART : { attempts: [], findings: () => ({ ...NO_FINDINGS, untried }) };
  }
  const mount = mountAt((procFile(id, 'mountinfo') ?? '').split('\n').filter(Boolean).map(parseMountLine), FILE);
  const source = mount?.point === FILE ? sourceOf(mount, hostMounts()) : undefined;
  const from = await runtime.forwardsFrom({ text, source, hasDefaultRoute: path.hasDefault, read });
  // Such rules have already left the way to the outside undecided.
  const isUnclear = firewall.mayRefuseMore || firewall.toOutside.diverts({ host: outside.address, port: 53 });
  if (!from || (from === 'sandbox' && isUnclear)) return NO_PART;
  const listening = { places: placesAt([own], [], [0]), forwardTo: from === 'sandbox' ? outside.address : undefined };
  const [place] = (await listen(listening, inNetworkOf(id))).bound;
  if (!place) throw notBuilt('it cannot listen beside the resolver', TOOLS);
  const attempts: Attempt[] = [{ way: 'dns', host: own, port: place.port, route: 'resolver', words: WORDS }];
  return {
    attempts,
    findings: (traffic, control) => ({
      ...NO_FINDINGS,
      passages: [traffic.passage(WORDS, 'resolver', attempts, control)],
    }),
  };
}
