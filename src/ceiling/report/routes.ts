// With assumed tasks the number says little, so each format leads with this.
import { listed } from '../../model/listed.js';
import { displayPath, plural } from '../../model/text.js';
import { dangerOf, type DataRoute, dataRoutes } from '../measure/data-routes.js';
import { type Measurement, qualified } from '../measure/model.js';

const MOST_SHOWN = 15;
const TOOLS_SHOWN = 12;
const SERVERS_SHOWN = 3;

export interface Lead {
  readonly heading: string;
  readonly items: readonly string[];
  readonly note: string;
}

/** The first reader of each server, with other servers than the sender's first. */
function mainReaders({ sender, readers }: DataRoute): DataRoute['readers'] {
  const servers = new Set<string>();
  const firsts = readers.filter(({ server }) => !servers.has(server) && servers.add(server));
  const isOwn = ({ server }: { server: string }): number => Number(server === sender.server);
  return firsts.sort((a, b) => isOwn(a) - isOwn(b)).slice(0, SERVERS_SHOWN);
}

/** A server's tools that are a way out of one sort make one item, so that no server crowds out the others. */
function grouped(routes: readonly DataRoute[]): [DataRoute, ...DataRoute[]][] {
  const groups = new Map<string, [DataRoute, ...DataRoute[]]>();
  for (const route of routes) {
    const key = JSON.stringify([route.sender.server, dangerOf(route.sender), route.sender.flow.sends]);
    const group = groups.get(key);
    if (group) group.push(route);
    else groups.set(key, [route]);
  }
  return [...groups.values()];
}

function groupText([route, ...others]: readonly [DataRoute, ...DataRoute[]]): string {
  const { sender, readers } = route;
  const { runsCode, sends = '' } = sender.flow;
  const names = listed([qualified(sender), ...others.map((other) => other.sender.name)], TOOLS_SHOWN);
  const [each, them] = others.length > 0 ? ['each', `these ${others.length + 1}`] : ['it', 'it'];
  const disable = `Disable ${them} (${displayPath(sender.place.path)}:${sender.place.line}).`;
  if (runsCode) return `${names} alone: ${each} runs code, which can read and send whatever its server can. ${disable}`;
  if (readers.length === 0) return `${names} alone: ${each} reads a file and sends it to ${sends}. ${disable}`;
  const shown = mainReaders(route).map((reader) => `${qualified(reader)} (${reader.flow.reads?.what ?? ''})`);
  const more = readers.length > shown.length ? `, or by ${plural(readers.length - shown.length, 'other tool')}` : '';
  return `${names} can send to ${sends} what is read by ${shown.join(', ')}${more}. ${disable}`;
}

export function leadOf({ summary, tools, unknownServers }: Measurement): Lead | undefined {
  if (summary.task_source !== 'assumed' || tools.length === 0) return undefined;
  const routes = dataRoutes(tools);
  const unknown = listed(unknownServers.map(({ name }) => name));
  const gap = unknown === '' ? '' : ` It leaves out the unknown tools of ${unknown}.`;
  const basis = `This is read from the tools' names, descriptions and schemas. No tool was called.${gap}`;
  if (routes.length === 0)
    return { heading: 'No tool or pair is known to read private data and send it out', items: [], note: basis };
  const groups = grouped(routes);
  const rest = groups.slice(MOST_SHOWN).map(([{ sender }]) => sender.server);
  const isCut = rest.length > 0 || groups.some(({ length }) => length > TOOLS_SHOWN);
  const further = rest.length > 0 ? `Further tools of ${listed(rest, 10)} can send it too. ` : '';
  return {
    heading: 'Tools that can read private data and send it out, worst first',
    items: groups.slice(0, MOST_SHOWN).map(groupText),
    note: isCut ? `${further}With --format json, data_routes lists them all. ${basis}` : basis,
  };
}

export function routesJson({ tools }: Measurement): object[] {
  return dataRoutes(tools).map((route) => ({
    disable: qualified(route.sender),
    alone: route.readers.length === 0,
    readers: mainReaders(route).map(qualified),
    reader_count: route.readers.length,
  }));
}
