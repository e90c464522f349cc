// Only what takes a tool from the model is a filter. A list of tools that need no approval removes none.
import { isRecord } from '../../../model/differences.js';
import { dig, textsIn } from '../documents.js';

export interface Filter {
  readonly enabled: boolean;
  /** Where the client names the only tools that it offers. */
  readonly only?: readonly string[];
  readonly allows: (tool: string) => boolean;
}

/** A * stands for any text. It is matched piece by piece, in linear time. */
function matches(pattern: string, name: string): boolean {
  const [head = '', ...rest] = pattern.split('*');
  const tail = rest.pop();
  if (tail === undefined) return name === head;
  let at = head.length;
  for (const piece of rest) {
    const found = name.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return name.startsWith(head) && name.endsWith(tail) && at <= name.length - tail.length;
}

function onlyList(entry: Record<string, unknown>): string[] | undefined {
  const isNames = (value: unknown): boolean => Array.isArray(value) && textsIn(value).length === value.length;
  // To Goose, an empty list means every tool. An empty `tools` is as likely a list that nobody has filled in.
  const filled = [entry.available_tools, entry.tools].filter((list) => textsIn(list).length > 0);
  const lists = [entry.enabled_tools, entry.includeTools, ...filled].filter(isNames).map(textsIn);
  // Gemini allows arguments after a name.
  return lists.find((list) => !list.includes('*'))?.map((name) => name.replace(/\(.*/, ''));
}

/** OpenCode's switches name `server_tool`, and the last that matches holds. An agent may switch a tool on again. */
function openCodeDenies(root: unknown, name: string): boolean {
  const lastSwitch = (scope: unknown): unknown =>
    [dig(scope, 'tools'), dig(scope, 'permission')]
      .filter(isRecord)
      .flatMap((switches) => Object.entries(switches))
      .findLast(([pattern]) => matches(pattern, name))?.[1];
  const isOff = (value: unknown): boolean => value === false || value === 'deny';
  const agents = dig(root, 'agent');
  const scopes = isRecord(agents) ? Object.values(agents) : [];
  return isOff(lastSwitch(root)) && scopes.every((agent) => isOff(lastSwitch(agent) ?? false));
}

function isEnabled(server: string, entry: Record<string, unknown>, root: unknown): boolean {
  const allowed = dig(root, 'mcp', 'allowed') ?? dig(root, 'allowMCPServers');
  const excluded = textsIn(dig(root, 'mcp', 'excluded') ?? dig(root, 'excludeMCPServers'));
  const listed = textsIn(allowed).length === 0 || textsIn(allowed).includes(server);
  return entry.disabled !== true && entry.enabled !== false && listed && !excluded.includes(server);
}

export interface Surroundings {
  /** The whole client file. */
  readonly root: unknown;
  readonly openCode: boolean;
  /** Claude Code's settings beside it. */
  readonly settings: readonly unknown[];
}

export function filterOf(server: string, entry: Record<string, unknown>, around: Surroundings): Filter {
  const { root, openCode, settings } = around;
  const only = onlyList(entry);
  const excluded = new Set([entry.disabled_tools, entry.excludeTools, entry.disabledTools].flatMap(textsIn));
  const denials = settings.flatMap((each) => textsIn(dig(each, 'permissions', 'deny')));
  const prefix = `mcp__${server.replace(/[^\w-]/g, '_')}`;
  const deniedWhole =
    settings.some((each) => textsIn(dig(each, 'disabledMcpjsonServers')).includes(server)) ||
    denials.some((rule) => rule === prefix || (rule.endsWith('*') && matches(rule, `${prefix}__`)));
  return {
    enabled: isEnabled(server, entry, root) && !deniedWhole,
    only: only?.some((name) => name.includes('*')) ? undefined : only,
    allows: (tool) =>
      (only?.some((pattern) => matches(pattern, tool)) ?? true) &&
      !excluded.has(tool) &&
      !denials.some((rule) => matches(rule, `${prefix}__${tool}`)) &&
      !(openCode && openCodeDenies(root, `${server}_${tool}`)),
  };
}
