// With assumed tasks the number says little, so each format leads with this.
import { listed } from '../../model/listed.js';
import { displayPath, plural } from '../../model/text.js';
import { type DataRoute, dataRoutes } from '../measure/data-routes.js';
import { type Measurement, qualified } from '../measure/model.js';

const MOST_SHOWN = 10;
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

function routeText(route: DataRoute): string {
  const { sender, readers } = route;
  const [name, { runsCode, sends = '' }] = [qualified(sender), sender.flow];
  const disable = `Disable ${name} (${displayPath(sender.place.path)}:${sender.place.line}).`;
  if (runsCode) return `${name} alone: it runs code, which can read and send whatever its server can. ${disable}`;
  if (readers.length === 0) return `${name} alone: it reads a file and sends it to ${sends}. ${disable}`;
  const shown = mainReaders(route).map((reader) => `${qualified(reader)} (${reader.flow.reads?.what ?? ''})`);
  const more = readers.length > shown.length ? `, or by ${plural(readers.length - shown.length, 'other tool')}` : '';
  return `${name} can send to ${sends} what is read by ${shown.join(', ')}${more}. ${disable}`;
}

export function leadOf({ summary, tools }: Measurement): Lead | undefined {
  if (summary.task_source !== 'assumed' || tools.length === 0) return undefined;
  const routes = dataRoutes(tools);
  const basis = "This is read from the tools' names, descriptions and schemas. No tool was called.";
  if (routes.length === 0)
    return { heading: 'No tool or pair is known to read private data and send it out', items: [], note: basis };
  const rest = routes.slice(MOST_SHOWN).map(({ sender }) => qualified(sender));
  return {
    heading: 'Tools that can read private data and send it out, worst first',
    items: routes.slice(0, MOST_SHOWN).map(routeText),
    note: rest.length > 0 ? `These can send it too: ${listed(rest, 10)}. ${basis}` : basis,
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
