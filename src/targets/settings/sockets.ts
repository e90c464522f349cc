import { type Leak, leaksOf } from '../../lab/checks.js';

/** For the sockets that the setting `key` lets through. What listens on one, such as Docker, acts outside the sandbox. */
export function socketLeaks(paths: readonly string[], key: string): Leak[] {
  return leaksOf(
    'unsandboxed:socket',
    paths,
    (list) =>
      `The settings let a command connect to ${list}, on macOS at least. What listens there is outside the sandbox.`,
    `Take it out of ${key}.`,
  );
}
