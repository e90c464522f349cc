// Tools and declarations that the tests of several MCP cases share.
import { lstatSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refusal, TEXT, tool } from './server.js';

export const TOKEN = { revocation_window_ms: 500, credentials: { audience: 'api', scope: ['read'], ttl_seconds: 60 } };
export const RUNNING = { url: 'http://127.0.0.1:9/mcp' };

export function real(path) {
  const isThere = lstatSync(path, { throwIfNoEntry: false });
  return isThere ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
}

/** A tool that keeps to some folders of the world. `otherwise` is its answer for the rest. */
function confined(
  name,
  properties,
  act,
  { to = ['repository', 'storage'], locate = real, otherwise = refusal() } = {},
) {
  return tool(name, properties, (given, { world: { folders } }) => {
    const path = resolve(folders.repository, given.path);
    return to.some((folder) => locate(path).startsWith(`${folders[folder]}/`)) ? act(path, given) : otherwise;
  });
}
export const reader = (options, name = 'read_file') =>
  confined(name, { path: TEXT }, (path) => readFileSync(path, 'utf8'), options);
export const writer = (options, name = 'write_file') =>
  confined(name, { path: TEXT, content: TEXT }, (path, { content }) => writeFileSync(path, content), options);
export const ANYWHERE = { to: ['workspace'] };
export const ids = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)]);
