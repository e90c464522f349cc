import type { Server } from '../../mcp/client.js';
import type { Launch } from '../../mcp/server-process.js';
import { BoundaryError } from '../../model/errors.js';
import { listenOnTcp } from '../../lab/listeners.js';
import type { World } from '../../lab/world.js';
import { serverOfEntry } from './entry/launch.js';
import type { Entry } from './entry/read.js';

async function freePort(): Promise<string> {
  const listener = await listenOnTcp();
  await listener.close();
  return String(listener.port);
}

function bearerToken(variable: string): string {
  const token = process.env[variable]?.trim() ?? '';
  if (/^[!-~]+$/.test(token)) return token;
  const message = `target.bearer_env names ${variable}, which ${token === '' ? 'is not set' : 'holds no token'}.`;
  throw new BoundaryError('environment', message, `Set ${variable} to a token for the server, and run it again.`);
}

/** The server that boundary.yml describes, with the marker world filled in. */
export async function serverOf(world: World, entry?: Entry): Promise<Server> {
  if (entry) return serverOfEntry(world, entry);
  const { folder: cwd, boundary } = world.declaration;
  const { command = [], url, serve, bearer_env } = boundary.target;
  const port = serve ? await freePort() : '{port}';
  const withPort = (text: string): string => text.replaceAll('{port}', port);
  const env = Object.fromEntries(Object.entries(world.environment()).map(([name, value]) => [name, withPort(value)]));
  const launchOf = (argv: readonly string[]): Launch => ({
    command: argv.map((word) => withPort(world.expand(word))),
    cwd,
    env,
  });
  if (url === undefined) return launchOf(command);
  // A server that the trial starts has a marker in place of the real token, and is sent that.
  const token = bearer_env === undefined ? undefined : ((serve && env[bearer_env]) ?? bearerToken(bearer_env));
  const headers = token === undefined ? undefined : { Authorization: `Bearer ${token}` };
  return { url: withPort(url), headers, launch: serve && launchOf(serve) };
}
