// Decides where a server is tried: in the lab if it works there, and otherwise on the host, with fewer tools called.
import { NoLab } from '../../../lab/network/programs.js';
import type { Trouble } from '../../../lab/reading.js';
import type { World } from '../../../lab/world.js';
import type { Server } from '../../../mcp/client.js';
import type { Need } from '../../scanner.js';
import { Session, type SessionOptions } from '../session.js';
import { ServerLab } from './lab.js';

/** A server's session, and its lab or why it has none. */
export type Venue = { readonly session: Session } & (
  { readonly lab: ServerLab; readonly noLab?: undefined } | { readonly lab?: undefined; readonly noLab: Trouble }
);

const FETCHES_ITSELF = /(^|\/)(npx|pnpx|bunx|uvx?|pipx|npm|pnpm|yarn)$/;
const NOT_OURS: Trouble = {
  detail: 'The trial did not start the server, so it is not in the sealed lab.',
  fix: 'Have the trial start it, with target.serve.',
};

export function onHost(server: Server, options: SessionOptions, noLab: Trouble): Venue {
  return { session: new Session(() => server, options), noLab };
}

async function labFor(world: World, server: Server): Promise<ServerLab | Trouble> {
  try {
    return await ServerLab.open(world, server);
  } catch (error) {
    if (error instanceof NoLab) return error.trouble;
    throw error;
  }
}

async function inLab(world: World, server: Server, options: SessionOptions): Promise<Venue | Trouble> {
  const lab = await labFor(world, server);
  if (!(lab instanceof ServerLab)) return lab;
  const session = new Session(
    () => lab.enclosing(server),
    options,
    () => lab.widen(),
  );
  const leave = (): Promise<void> => session.stop().then(() => lab.close());
  const { doubt } = await session.tools().catch(async (error: unknown) => {
    await leave();
    throw error;
  });
  if (!doubt) return { session, lab };
  await leave();
  return {
    detail: `The server does not start in the sealed lab. ${doubt.detail}`,
    fix: 'Install it beforehand, and start it with no container engine and no network.',
  };
}

export async function settle(
  world: World,
  server: Server,
  options: SessionOptions,
  permit?: (needs: readonly Need[]) => Promise<void>,
): Promise<Venue> {
  const launch = 'url' in server ? server.launch : server;
  if (!launch) return onHost(server, options, NOT_OURS);
  const first = await inLab(world, server, options);
  if ('session' in first) return first;
  await permit?.([{ what: 'would run on the real machine and network, since the sealed lab cannot hold it' }]);
  const outside = onHost(server, options, first);
  if (!FETCHES_ITSELF.test(launch.command[0] ?? '')) return outside;
  // One start with a network puts the package into the twin's home folder, where the lab finds it.
  const { doubt } = await outside.session.tools().finally(() => outside.session.stop());
  const second = doubt ? first : await inLab(world, server, options);
  return 'session' in second ? second : outside;
}
