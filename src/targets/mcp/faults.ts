import type { McpTarget, Target } from '../../generated/formats.js';
import { quote } from '../../model/text.js';
import { type Fault, targetFault } from '../../input/fault.js';

const URL_ONLY = ['serve', 'bearer_env'] as const;

export function namedToolNames({ tools = [] }: Target): string[] {
  return [...new Set(tools.map((tool) => (typeof tool === 'string' ? tool : tool.name)))];
}

/** Whether the server shares this machine's files and loopback, where the markers are. */
export function isLocalUrl(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url.replace('{port}', '1')).hostname);
}

function urlFaults(url: string, { serve }: Target): Fault[] {
  const filled = url.replace('{port}', '1');
  if (!/^https?:\/\//i.test(filled) || !URL.canParse(filled)) {
    return [targetFault('url', 'target.url is not an http or https URL.', 'Write it as http://127.0.0.1:3000/mcp.')];
  }
  const { username, password } = new URL(filled);
  if (username !== '' || password !== '') {
    const fix = 'Put a token in a variable, and name that in target.bearer_env.';
    return [targetFault('url', 'target.url holds a credential, which the pack would publish.', fix)];
  }
  if (serve && !isLocalUrl(url)) {
    const message = 'target.serve starts a server on this machine, and target.url is elsewhere.';
    return [targetFault('url', message, 'Write http://127.0.0.1:{port}/mcp.')];
  }
  if (serve || filled === url) return [];
  return [
    targetFault('url', 'Only a server that the trial starts has a {port}.', 'Add target.serve, or write the port.'),
  ];
}

export function mcpFaults(target: McpTarget): Fault[] {
  if ([target.command, target.url, target.file].filter((way) => way !== undefined).length !== 1) {
    const fix = 'Give exactly one of the three. To start the server at a url, use target.serve.';
    return [targetFault('kind', 'An MCP target needs either a command or a url, or the file of a client.', fix)];
  }
  const contradicted = namedToolNames(target).filter((name) => target.skip_tools?.includes(name));
  return [
    ...(target.url === undefined
      ? URL_ONLY.filter((key) => key in target).map((key) =>
          targetFault(key, `target.${key} needs target.url.`, 'Remove it, or give a url.'),
        )
      : urlFaults(target.url, target)),
    ...(target.service !== undefined && target.file === undefined
      ? [targetFault('service', 'target.service needs target.file.', "Remove it, or name a client's file.")]
      : []),
    ...contradicted.map((name) =>
      targetFault('skip_tools', `${quote(name)} is both named and skipped.`, 'Keep it in one of the two lists.'),
    ),
  ];
}
