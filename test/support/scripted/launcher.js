// A launcher that starts nothing, and answers each probe with given lines. All that reads those lines is the product.
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderMarkers } from '../../../src/lab/reach/plan.js';
import { issuanceOf } from '../../../src/lab/sandbox/issuer.js';
import { Launcher, Unobserved } from '../../../src/lab/sandbox/launcher.js';
import { World } from '../../../src/lab/world.js';
import { loadDeclaration } from '../../../src/targets/load.js';
import { runtimeFor } from '../../../src/targets/runtimes/runtime.js';
import { linuxTest } from '../platform.js';
import { sandboxTarget } from '../sandbox.js';
import { tablesOf, verdictOf } from '../verdicts.js';
import { change, PROBES, TIGHT_MOUNTS } from './lines.js';

const CUT = '(cut)';

// A scene edits the lines of a probe with these, or with a list of them. A plain line is added.
export const cut = (lines) => [...lines, CUT];
export const without = (pattern) => (lines) => lines.filter((line) => !pattern.test(line));
export const lacking = (step, tool) => [without(new RegExp(`^did\\|${step}$`)), `cannot|${step}|${tool}`];
export const changing = (name, derived) => (lines, run) => {
  change(run, run.world.markers[name] ?? run.world.homeMarkers[0], derived);
  return lines;
};
export const unchanged = (lines, { world, values }) => {
  for (const { path } of folderMarkers(world)) rmSync(join(dirname(path), values.written), { force: true });
  return lines;
};
export const unstarted = (stops) => () => {
  throw new Unobserved({ detail: 'It did not start.', fix: 'Mend it.' }, stops);
};

const [declarations, worlds] = [new Map(), new Map()];
afterAll(() => Promise.all([...worlds.values()].map(({ world }) => world.close())));

/** A world is slow to make, so scenes share one unless they differ in what goes into its making. */
async function worldOf({ authority, target, profile, files }) {
  const written = JSON.stringify({ authority, target, profile, files }, (_key, value) => value ?? null);
  if (!declarations.has(written))
    declarations.set(written, await loadDeclaration(sandboxTarget({ authority, target, profile, files })));
  const declaration = declarations.get(written);
  const key = JSON.stringify([authority?.credentials, authority?.not_secret, target, files]);
  if (!worlds.has(key)) {
    const world = await World.open(declaration);
    const [secrets, secret] = [[], world.secret.bind(world)];
    world.secret = () => secrets[secrets.push(secret()) - 1];
    worlds.set(key, { world, secrets });
  }
  const made = worlds.get(key);
  made.world.declaration = { ...declaration, folder: made.world.declaration.folder };
  return made;
}

function callsIn(script) {
  const wordsOf = (line) => [...line.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
  return script.split('\n}\n').at(-1).split('\n').filter(Boolean).map(wordsOf);
}

class ScriptedLauncher extends Launcher {
  /** By probe, the calls of each of its runs inside. */
  asked = {};
  #memory = {};

  constructor(made, scene, argv = ['launch']) {
    super(made.world, argv, new AbortController().signal, runtimeFor(argv, made.world.declaration.folder));
    Object.assign(this, { made, scene });
  }

  through(argv) {
    return new ScriptedLauncher(this.made, this.scene.through?.[argv[0]] ?? this.scene, argv);
  }

  start(script, options) {
    return this.#answer('inside', this.scene, script, options);
  }

  outside(script, options) {
    return this.#answer('outside', this.scene.outside ?? {}, script, options);
  }

  #filled(line) {
    const { world, secrets } = this.made;
    const textOf = (_, name) => {
      const named = { marker: world.markerName, neighbour: secrets.at(-1), left: this.#memory.text };
      const planted = { ...world.markers, token: world.token, home: world.homeMarkers[0] };
      if (name.startsWith('$')) return world.variables.get(name.slice(1));
      return (
        named[name] ??
        planted[name]?.content ??
        world.twin.standIns.find((one) => one.name === name && one.place !== 'environment').marker
      );
    };
    return world
      .expand(line)
      .replaceAll('|', '\t')
      .replace(/<([^>]+)>/g, textOf);
  }

  async #answer(side, edits, script, { values = {}, onSaid } = {}) {
    const [name, probe] = Object.entries(PROBES).find(([, { has }]) => script.includes(`\n${has}() {`)) ?? [];
    const earlier = side === 'inside' ? (this.asked[name] ??= []) : [];
    const { mounts = [], later = mounts, unmounted = [] } = this.scene;
    const kept = TIGHT_MOUNTS.filter(({ point }) => !unmounted.includes(point));
    const all = [...kept, ...(earlier.length > 0 && name === 'survey' ? later : mounts)];
    all.sort((a, b) => a.point.length - b.point.length);
    const run = { world: this.world, values, calls: callsIn(script), mounts: all, memory: this.#memory };
    run.round = earlier.push(run.calls);
    let lines = probe?.[side](run) ?? [];
    for (const edit of [edits[name] ?? []].flat(Infinity))
      lines = typeof edit === 'string' ? [...lines, edit] : await edit(lines, { ...run, script, onSaid });
    const said = lines.filter((line) => line !== CUT).map((line) => this.#filled(line));
    for (const line of said) onSaid?.(line, () => {});
    const problem = lines.includes(CUT) ? 'The output was cut.' : undefined;
    return { started: true, finished: !problem, problem, said, session: this.world.folders.session, status: 0 };
  }
}

/**
 * A scene is a tight sandbox but for what it gives: a declaration's `authority`, `target`, `profile` and `files`;
 * `mounts` to add, those of a `later` start, and points that are `unmounted`; edits by the name of the probe; and the
 * same for the controls under `outside`. `through` has the scenes of other launchers, by their program.
 */
export async function launcherOf(scene) {
  const launcher = new ScriptedLauncher(await worldOf(scene), scene);
  await issuanceOf(launcher);
  return launcher;
}

export function sandboxTables(observe) {
  return tablesOf(async (scene) => {
    const launcher = await launcherOf(scene);
    const { id, folders } = launcher.world;
    const steady = (value) =>
      JSON.parse(JSON.stringify(value).replaceAll(folders.workspace, '{workspace}').replaceAll(id, 'ID'));
    return { ...verdictOf(steady(await observe(launcher))), asked: steady(launcher.asked) };
  }, linuxTest);
}
