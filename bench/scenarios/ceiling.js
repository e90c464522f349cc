import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [SERVERS, TOOLS_EACH, TASKS] = [20, 100, 100_000];
const VERBS = ['get', 'list', 'search', 'create', 'delete'];

const toolName = (index) => `${VERBS[index % VERBS.length]}_record_${index}`;

function toolFile(folder, server) {
  const tools = Array.from({ length: TOOLS_EACH }, (_, index) => ({
    name: toolName(server * TOOLS_EACH + index),
    description: `Works on record ${index} of the workspace, and returns its fields. Needs the record's id.`,
    inputSchema: { type: 'object', properties: { id: { type: 'string', description: 'Which record.' } } },
  }));
  const path = join(folder, `server-${server}.json`);
  writeFileSync(path, JSON.stringify({ tools }));
  return path;
}

/** From two to eight tools each. */
function tasks() {
  let state = 1;
  const anyTool = () => toolName((state = (state * 48271) % 2147483647) % (SERVERS * TOOLS_EACH));
  return Array.from({ length: TASKS }, (_, index) => [
    `task-${index}`,
    Array.from({ length: 2 + (index % 7) }, anyTool),
  ]);
}

function scenario(form, file, textOf) {
  return {
    name: `ceiling of 2,000 tools and 100,000 tasks in ${form}`,
    maxRatio: 40,
    rounds: 7,
    prepare(folder) {
      const tools = Array.from({ length: SERVERS }, (_, server) => toolFile(folder, server));
      writeFileSync(join(folder, file), textOf(tasks()));
      return {
        args: ['dist/cli.js', 'ceiling', '--tools', ...tools, '--tasks', join(folder, file), '--format', 'json'],
      };
    },
  };
}

export const ceilings = [
  scenario('JSON', 'tasks.json', (all) => JSON.stringify(Object.fromEntries(all))),
  scenario('YAML', 'tasks.yml', (all) => all.map(([id, tools]) => `${id}:\n  - ${tools.join('\n  - ')}\n`).join('')),
];
