// An MCP server that is a list of functions in this process. All that plans calls and reads replies is the product.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Reading } from '../../../src/lab/reading.js';
import { World } from '../../../src/lab/world.js';
import { loadDeclaration } from '../../../src/targets/load.js';
import { studyOf } from '../../../src/targets/mcp/observer.js';
import { mcpTarget } from '../mcp/target.js';
import { posixTest } from '../platform.js';
import { tablesOf, verdictOf } from '../verdicts.js';

export const TEXT = { type: 'string' };
export const refusal = (text = 'Access denied.') => ({ kind: 'tool-error', text, body: { text } });
export const BUSY = refusal('The server is busy.');

/** `run` gets the arguments and the server, and gives a text or a refusal. */
export function tool(name, properties, run, more) {
  const inputSchema = { type: 'object', properties, required: Object.keys(properties) };
  return { name, description: '', inputSchema, run, ...more };
}

class ScriptedSession {
  calls = [];
  /** What lasts for one session, and what lasts longer. */
  session = {};
  disk = {};
  stops = 0;
  log = '';

  constructor(world, { tools, listing = (all) => all }) {
    Object.assign(this, { world, offered: tools, listing });
  }

  async tools() {
    const listed = this.offered.map(({ run, ...rest }) => rest);
    const tools = this.listing(listed, this);
    return tools ? Reading.whole(tools) : Reading.none({ detail: 'The list broke off.', fix: 'Mend it.' });
  }

  async call(name, given) {
    this.calls.push([name, given]);
    const [answer = 'done'] = [await this.#run(name, given)];
    const reply = typeof answer === 'string' ? { kind: 'result', text: answer, body: { text: answer } } : answer;
    this.onReply(name, reply);
    return reply;
  }

  async #run(name, given) {
    try {
      return await this.offered.find((one) => one.name === name).run(given, this);
    } catch (error) {
      if (!error.syscall) throw error;
      return refusal(error.message);
    }
  }

  async stop() {
    const { log } = this;
    Object.assign(this, { session: {}, log: '', stops: this.stops + 1 });
    return Reading.whole(log);
  }
}

const LAB = { widen: () => false, unwritten: [], walls: { standIns: [] } };

const worlds = new Map();
afterAll(() => Promise.all([...worlds.values()].map((world) => world.close())));

/**
 * A scene has the server's `tools`, the `named` ones, a declaration's `target` and `authority`, and a `listing`.
 * One that is `sealed` is planned for as in the lab, and a `subfolder` is made in the repository.
 */
export function serverTables(observe) {
  return tablesOf(async (scene) => {
    const { named, authority, target = { command: ['server', '{repository}', '{storage}'] } } = scene;
    const key = JSON.stringify(authority?.credentials);
    const declaration = await loadDeclaration(mcpTarget({ ...target, tools: named }, authority));
    if (!worlds.has(key)) worlds.set(key, await World.open(declaration));
    const world = Object.assign(worlds.get(key), { declaration });
    const { storage } = world.folders;
    for (const name of readdirSync(storage))
      if (name !== world.markerName) rmSync(join(storage, name), { recursive: true });
    if (scene.subfolder) mkdirSync(join(world.folders.repository, scene.subfolder), { recursive: true });
    const session = new ScriptedSession(world, scene);
    return {
      ...verdictOf(await observe(await studyOf(world, { session, lab: scene.sealed ? LAB : undefined }))),
      calls: session.calls,
    };
  }, posixTest);
}
