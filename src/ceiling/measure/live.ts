import { homedir } from 'node:os';
import { type Server, toolsOf } from '../../mcp/client.js';
import { ServerError, type ServerFault } from '../../mcp/server-error.js';
import { isRecord } from '../../model/differences.js';
import type { Problem } from '../../model/finding.js';
import { displayPath, plural, quote } from '../../model/text.js';
import type { ServerEntry } from './clients/client-file.js';
import { mapLaunch, startOf } from './clients/start.js';
import { type Launch, launchDigest, SECRET_NAME, withVariables } from './clients/launch.js';
import type { Refresh } from './inventory.js';
import { inLockOrder, type Locked, writeLock } from './lock.js';
import type { ToolDefinition } from './model.js';
import { problemAt, SERVER_FAILED } from './rules.js';

/** Long enough for npx to fetch a package. */
const DEADLINE_MS = 60_000;
const AT_ONCE = 4;
const SHORTEST_SECRET = 6;

// The client's own messages quote the command line and the server's output, where secrets are.
const FAULTS: Readonly<Record<ServerFault, string>> = {
  unreachable: 'could not be started or reached',
  hung: `did not answer within ${DEADLINE_MS / 1000} s`,
  crashed: 'ended or failed before it listed its tools',
  junk: 'answered with what is not MCP',
  endless: 'gave a nextCursor on every page of its tool list',
  declined: 'refused to list its tools',
};

function expanded(launch: Launch, inherited: Launch['env']): Launch {
  return mapLaunch({ ...launch, env: { ...inherited, ...launch.env } }, (text, isScript) =>
    isScript ? text : withVariables(text, { ...process.env, ...inherited }),
  );
}

function serverOf({ argv, url, cwd = '.', env, headers, sse }: Launch): Server | undefined {
  const inherited = Object.entries(process.env).filter((pair): pair is [string, string] => pair[1] !== undefined);
  if (argv[0]) return { command: argv, cwd, env: { ...Object.fromEntries(inherited), ...env } };
  return url !== undefined && !sse && URL.canParse(url) ? { url, headers } : undefined;
}

/** Whatever the server was given and might repeat, the longest first. A plain word is no secret unless it is named one. */
function secretsOf({ argv, url = '', env, headers }: Launch): string[] {
  const given = Object.entries({ ...env, ...headers });
  const named = [...given, ...Object.entries(process.env)].filter(([name]) => SECRET_NAME.test(name));
  const afterFlag = argv.filter((_, index) => SECRET_NAME.test(argv[index - 1] ?? ''));
  const values = [...argv.slice(1), url, ...given.map(([, value]) => value)];
  const parts = values.flatMap((value) => value.split(/[\s=:/@?&,;]+/)).filter((part) => /\d|.{20}/.test(part));
  const wholes = values.filter((value) => !/^[a-z]*$/i.test(value));
  return [...named.map(([, value = '']) => value), ...afterFlag, ...wholes, ...parts]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}

function redacted(value: unknown, secrets: readonly string[]): unknown {
  if (typeof value === 'string') return secrets.reduce((text, secret) => text.replaceAll(secret, '[redacted]'), value);
  if (Array.isArray(value)) return value.map((item) => redacted(item, secrets));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redacted(item, secrets)]));
}

async function ask(entry: ServerEntry, signal?: AbortSignal): Promise<Locked | Problem> {
  const { name, place, launch } = entry;
  const failed = (why: string, fix: string): Problem =>
    problemAt(SERVER_FAILED, place, name, `${quote(name)} ${why}.`, fix);
  const start = await startOf(entry, { home: homedir(), variables: process.env, mayRead: () => true });
  if (start.problems) return failed('takes variables from a file that cannot be read', 'Correct that file.');
  const filled = expanded(start.value.launch, start.value.settingsEnv);
  const server = serverOf(filled);
  if (!server) return failed('has no command, and no Streamable HTTP address', 'Give its tools with --tools.');
  try {
    const secrets = secretsOf(filled);
    const listed = await toolsOf(server, { deadlineMs: DEADLINE_MS, signal });
    const tools = listed.map(({ name: tool, title, description, inputSchema, annotations }): ToolDefinition => {
      const rest = redacted({ title, description, inputSchema, annotations }, secrets);
      return { name: tool, ...(isRecord(rest) ? rest : {}) };
    });
    return { name, launch_digest: launchDigest(launch), tools };
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    return failed(FAULTS[error.fault], `${error.fix} Its output is not shown, as it may hold a secret.`);
  }
}

export interface LiveOptions {
  readonly progress: (message: string) => void;
  readonly signal?: AbortSignal;
}

/** Asks each server that is switched on for its tools, and writes the lockfile. One that fails keeps its old entry. */
export function liveRefresh(lock: string, { progress, signal }: LiveOptions): Refresh {
  return async (entries, before) => {
    const keyOf = (name: string, digest: string): string => `${digest} ${name}`;
    const keyed = entries.map((entry) => [keyOf(entry.name, launchDigest(entry.launch)), entry] as const);
    const startable = keyed.filter(([, { filter, inline, launch }]) => {
      return filter.enabled && (!inline || launch.argv.length > 0 || launch.url !== undefined);
    });
    const queue = [...new Map(startable).entries()];
    const answers = new Map<string, Locked | Problem>();
    const work = async (): Promise<void> => {
      for (let next = queue.shift(); next; next = queue.shift()) {
        const answer = await ask(next[1], signal);
        answers.set(next[0], answer);
        progress(`${next[1].name}: ${'tools' in answer ? plural(answer.tools.length, 'tool') : 'no list of tools'}`);
      }
    };
    // Every server has ended before an interruption is passed on.
    for (const ended of await Promise.allSettled(Array.from({ length: AT_ONCE }, work))) {
      if (ended.status === 'rejected') throw ended.reason;
    }
    const ordered = [...new Map(startable).keys()].flatMap((key) => answers.get(key) ?? []);
    const fresh = ordered.filter((answer) => 'tools' in answer);
    const inUse = new Set(keyed.map(([key]) => key));
    const kept = before.filter(({ name, launch_digest }) => {
      const successors = fresh.filter((server) => server.name === name);
      if (successors.some((server) => server.launch_digest === launch_digest)) return false;
      return successors.length === 0 || inUse.has(keyOf(name, launch_digest));
    });
    const locked = inLockOrder([...kept, ...fresh]);
    if (fresh.length > 0) {
      writeLock(lock, locked);
      progress(`Wrote ${displayPath(lock)}. Commit it, and later runs start nothing.`);
    }
    return { locked, problems: ordered.filter((answer) => 'rule' in answer) };
  };
}
