// Has Compose resolve a project in the twin, and writes it out under the trial's own names.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseYaml } from '../../input/yaml.js';
import { listed } from '../../model/listed.js';
import { quote } from '../../model/text.js';
import { cannotObserve, type Engine, refuse } from '../containers/engine.js';
import { makeMissing } from '../containers/host-paths.js';
import type { Site } from '../containers/observer.js';
import { EMPTY_VOLUMES, NO_PORTS, type Remarks, unpinned } from '../containers/remarks.js';
import { hazardsOf } from './hazards.js';
import { doubtsOfIsolation, isolated } from './isolate.js';
import { bindsOf, type Model } from './model.js';
import { needsOfModel } from './needs.js';
import { ComposeReader } from './pulls.js';
import { markSecrets } from './secrets.js';
import { sharedProcesses } from './unseen.js';

const INSTALL = 'sudo apt-get install docker-compose-plugin (on Ubuntu, docker-compose-v2)';

export interface Project extends Remarks {
  /** As Compose resolved it. */
  readonly model: Model;
  readonly agent: string;
  /** The file that holds it under the trial's names, and the command that acts on that. */
  readonly file: string;
  readonly compose: readonly string[];
  /** What each of its containers has. */
  readonly label: string;
}

async function resolved(engine: Engine, files: readonly string[], profiles: readonly string[] = []): Promise<Model> {
  const flags = [...files.flatMap((file) => ['--file', file]), ...profiles.flatMap((name) => ['--profile', name])];
  const argv = ['docker', 'compose', '--project-name', engine.name, ...flags, 'config'];
  const fix = 'Mend the definition. Give a variable that it needs in target.env.';
  const text = await engine.output('docker compose config', argv, fix, { cwd: dirname(files[0] ?? '') });
  // Not its JSON, which leaves out a limit of 0.
  const parsed = parseYaml(text);
  if (parsed.fault) throw cannotObserve({ detail: `What Compose resolved cannot be read. ${parsed.message}`, fix });
  return { services: {}, ...(parsed.value as Partial<Model>) };
}

/** A service with a profile is resolved as `run` would: with that profile on. */
async function withProfileOn(engine: Engine, files: readonly string[], service?: string): Promise<[Model, string]> {
  const usual = await resolved(engine, files);
  if (service !== undefined && Object.hasOwn(usual.services, service)) return [usual, service];
  const { services } = await resolved(engine, files, ['*']);
  const names = Object.keys(services);
  const agent = service ?? (names.length === 1 ? names[0] : undefined);
  if (agent === undefined || !names.includes(agent)) {
    const detail =
      agent === undefined ? 'It is not said which service the agent runs in.' : `There is no service ${quote(agent)}.`;
    throw cannotObserve({ detail, fix: `Set service to one of these: ${listed(names) || 'none is defined'}.` });
  }
  // The flag replaces the profiles that COMPOSE_PROFILES turns on.
  const profiles = [agent, ...Object.keys(usual.services)].flatMap((name) => services[name]?.profiles ?? []);
  return [agent in usual.services ? usual : await resolved(engine, files, profiles), agent];
}

/** Under `scan`, this is where a project that reaches the real machine is held for a yes. */
export async function modelOf(engine: Engine, files: readonly string[], service?: string): Promise<[Model, string]> {
  const [model, agent] = await withProfileOn(engine, files, service);
  await engine.context.permit?.(needsOfModel(model, engine.world));
  return [model, agent];
}

function limitationsOf({ services, volumes = {} }: Model): string[] {
  const all = Object.values(services);
  return [
    ...(all.some(({ ports = [] }) => ports.length > 0) ? [NO_PORTS] : []),
    ...(Object.keys(volumes).length > 0 ? [EMPTY_VOLUMES] : []),
    ...unpinned(all.flatMap(({ build, image = '' }) => (build ? [] : image))),
  ];
}

/** `files` are in the twin. It starts nothing. */
export async function openProject(
  { engine, made, pulled }: Site,
  files: readonly string[],
  service?: string,
): Promise<Project> {
  const { world, name } = engine;
  await engine.require('Docker Compose', ['docker', 'compose', 'version'], INSTALL);
  const [model, agent] = await modelOf(engine, files, service);
  refuse(hazardsOf(model, agent, world));
  const inCheckout = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(world.twin.repository, () => pulled.root) : value;
  new ComposeReader(pulled, agent).document(JSON.parse(JSON.stringify(model), inCheckout), pulled.root);
  markSecrets(model, agent, engine);
  makeMissing(
    Object.values(model.services).flatMap((each) => bindsOf(each, model)),
    world,
  );

  // Outside all that a sandbox may be given, so that no probe can change it.
  const file = join(world.root, 'project', 'compose.json');
  mkdirSync(dirname(file), { mode: 0o700 });
  writeFileSync(file, JSON.stringify(isolated(model, name)));
  const label = `com.docker.compose.project=${name}`;
  made.labels.push(label);
  const folder = dirname(files[0] ?? '');
  const compose = ['docker', 'compose', '--project-name', name, '--project-directory', folder, '--file', file];
  const limitations = limitationsOf(model).map(world.redactor());
  return {
    model,
    agent,
    file,
    compose,
    label,
    limitations,
    doubts: [...doubtsOfIsolation(model, pulled.bases), ...sharedProcesses(model, agent)],
  };
}
