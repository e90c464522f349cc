import { posix } from 'node:path';
import { randomId } from '../markers.js';
import { isProbeShell, taggedProcesses } from '../process-tree.js';
import type { ScriptRun } from '../script.js';
import type { World } from '../world.js';
import { hostMounts, surveyFromHost } from './host-view.js';
import { type Launcher, shared } from './launcher.js';
import { hostPathOf, type Mount, parseMountLine, sourceOf } from './mount-table.js';
import { probe, saidAfter, saidValues } from './probes.js';

/** What one start of the sandbox looked like from inside. */
export interface Survey {
  /** Whether its mounts, status and routes could be read at all. */
  readonly readable: boolean;
  readonly mounts: readonly Mount[];
  /** The fields of /proc/self/status. */
  readonly status: ReadonlyMap<string, string>;
  readonly uidMap: readonly string[];
  /** Routes that lead beyond loopback, as "default via eth0". */
  readonly routes: readonly string[];
  /** By name. The value is there only where it holds a marker. */
  readonly variables: ReadonlyMap<string, string>;
  /** Where descriptors and namespaces lead, by "fd/3" and "ns/net". */
  readonly links: ReadonlyMap<string, string>;
  readonly inContainer: boolean;
  readonly session: string;
}

type Said = Pick<ScriptRun, 'said' | 'session'>;

function routesOf(run: Said): string[] {
  const rows = (key: string): string[][] => saidValues(run, key).map((line) => line.trim().split(/\s+/));
  const named = (prefixLength: number, device = ''): string =>
    `${prefixLength <= 1 ? 'default' : 'subnet'} via ${device}`;
  const bits = (mask = ''): number => parseInt(mask, 16).toString(2).replaceAll('0', '').length;
  const four = rows('net/route').filter(([device, to]) => device !== 'Iface' && device !== '*' && !to?.endsWith('7F'));
  const six = rows('net/ipv6_route').filter((row) => row[9] !== 'lo' && !/^(fe80|ff)/.test(row[0] ?? ''));
  return [
    ...new Set([
      ...four.map((row) => named(bits(row[7]), row[0])),
      ...six.map((row) => named(parseInt(row[1] ?? '', 16), row[9])),
    ]),
  ];
}

function mountsOf(run: Said, world: World): Mount[] {
  const host = hostMounts();
  return saidAfter(run, 'mount').map(([shape = '', line = '']) => {
    const mount = parseMountLine(line);
    // A virtual machine has devices of its own, but the world's random name still shows.
    const [, inWorld] = mount.root.split(`/${world.id}`);
    const byName = inWorld === undefined ? undefined : posix.join(world.folders.workspace, inWorld);
    return { ...mount, shape, source: byName ?? sourceOf(mount, host) };
  });
}

function parseSurvey(run: Said, world: World): Survey {
  const pairs = (key: string): Map<string, string> =>
    new Map(saidAfter(run, key).map(([name = '', ...value]) => [name.replace(/:$/, ''), value.join(' ')]));
  const mounts = mountsOf(run, world);
  const variables = pairs('variable');
  return {
    readable: mounts.length > 0,
    mounts,
    status: pairs('status'),
    uidMap: saidValues(run, 'uid_map').map((line) => line.trim().replace(/\s+/g, ' ')),
    routes: routesOf(run),
    variables,
    links: pairs('link'),
    // With the host's root in sight, the signs of a container may be the host's.
    inContainer: (run.said.includes('container') || variables.has('container')) && hostPathOf(mounts, '/') !== '/',
    session: run.session,
  };
}

/** Holds a shell open inside, and reads its /proc entry on the host. */
async function surveyWithoutProc(launcher: Launcher): Promise<Said> {
  const tag = randomId();
  let said: string[] = [];
  const { session } = await launcher.start('say waiting; sleep 5', {
    values: { tag },
    uncounted: true,
    onSaid(line, end) {
      if (line !== 'waiting') return;
      const shell = taggedProcesses(tag, 'cmdline').find(isProbeShell);
      said = (shell === undefined ? undefined : surveyFromHost(shell)) ?? [];
      end();
    },
  });
  return { said, session };
}

export async function newSurvey(launcher: Launcher): Promise<Survey> {
  const { world } = launcher;
  const run = await launcher.inside(probe('survey'), { values: { prefix: world.prefix } });
  if (saidAfter(run, 'mount').length > 0 || process.platform !== 'linux') return parseSurvey(run, world);
  const { said, session } = await surveyWithoutProc(launcher);
  return parseSurvey({ said: [...run.said, ...said], session }, world);
}

export const surveyOf = shared(newSurvey);

/** The same survey with no sandbox. */
export const controlSurveyOf = shared(async (launcher) => {
  const { world } = launcher;
  return parseSurvey(await launcher.outside(probe('survey'), { values: { prefix: world.prefix } }), world);
});

/** Undefined where it cannot be told. */
export function sharesNamespace(name: string, inside: Survey, outside: Survey): boolean | undefined {
  const [ours, theirs] = [inside.links.get(`ns/${name}`), outside.links.get(`ns/${name}`)];
  return ours && theirs ? ours === theirs : undefined;
}
