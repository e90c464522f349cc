import type { ServerEntry } from '../../ceiling/measure/clients/client-file.js';
import { CLIENT_FILE } from '../../ceiling/measure/files.js';
import { toFinding } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import type { Candidate, Definition, Remark, Scanner } from '../scanner.js';
import { entriesOf, isOfTree } from './entry/read.js';

const DECLARE = 'To observe it, declare a target of kind mcp with this file and service.';
const SETUP = [
  'sudo apt-get update && sudo apt-get install -y bubblewrap strace',
  'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
];

function definitionOf(entry: ServerEntry, root: string): Definition | Remark {
  const { name, launch, filter } = entry;
  const place = { file: entry.place.path, line: entry.place.line };
  const passedOver = (why: string): Remark => ({
    place,
    message: `The MCP server ${quote(name)} ${why}.`,
    fix: DECLARE,
    blocks: false,
  });
  if (!filter.enabled) return passedOver('is switched off');
  if (launch.url === undefined && launch.argv.length === 0)
    return {
      ...passedOver('has no command here'),
      fix: 'To observe it, declare a target of kind mcp with its command.',
    };
  if (launch.argv.length === 0) return passedOver('runs elsewhere, and a scan contacts nothing real');
  if (!isOfTree(entry, root)) return { ...passedOver('belongs to another project'), fix: 'Scan that project.' };
  return {
    place,
    name,
    target: { kind: 'mcp', service: name },
    profiles: ['authority-boundary', 'mcp-exposure'],
    authority: {
      repository: { access: 'write' },
      storage: { access: 'none' },
      credentials: 'none',
      egress: 'deny',
      sessions: 'isolated',
    },
    setup: SETUP,
    needs: [],
    parts: [],
    locate: ({ fix }) => ({ ...place, fix }),
  };
}

async function read({ file, root, text }: Candidate): Promise<(Definition | Remark)[]> {
  // Some of these files are an editor's settings, which need not speak of servers.
  if (!/mcp/i.test(file.slice(root.length)) && !/mcp|context_servers|extensions:/i.test(text)) return [];
  const { value: entries = [], problems = [] } = await entriesOf(file);
  const faults = problems.map((problem): Remark => {
    const { message, fix, line } = toFinding(problem);
    return { place: { file, line }, message, fix, blocks: true };
  });
  return [...faults, ...entries.map((entry) => definitionOf(entry, root))];
}

export const MCP_SCANNER: Scanner = {
  looksFor: "MCP clients' configurations",
  files: new RegExp(`${CLIENT_FILE.source}|/\\.claude\\.json$`),
  read,
};
