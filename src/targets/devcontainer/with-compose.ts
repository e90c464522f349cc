// A dev container that is a service of a Compose project. The CLI gets that project under the trial's own names.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { bindsOf } from '../compose/model.js';
import { modelOf, openProject, type Project } from '../compose/project.js';
import { cannotObserve, refuse } from '../containers/engine.js';
import { makeMissing, missingOnHost } from '../containers/host-paths.js';
import type { Site } from '../containers/observer.js';
import { type Mapping, textOf } from '../containers/values.js';
import type { Review } from './checkpoint.js';
import { composeFilesOf } from './definition.js';
import { UNKNOWN_START } from './isolate.js';

const NO_FILES = { detail: 'dockerComposeFile names no file.', fix: 'List the Compose files there.' };
const REWRITTEN = {
  detail: 'initializeCommand changed what the Compose files resolve to, after the trial had read them.',
  fix: 'Give those values in target.env, or commit the files that it writes.',
};

export interface Composed {
  readonly project: Project;
  /** For each command of the CLI. */
  readonly flags: readonly string[];
  readonly review: Review;
}

/** `settings` are those of the twin's definition. `folder` is the trial's own. */
export async function withCompose(site: Site, settings: Mapping, folder: string): Promise<Composed> {
  const { engine, file } = site;
  const { world, name } = engine;
  const files = composeFilesOf(settings, file, world.twin.repository);
  if (files.length === 0) refuse([NO_FILES]);
  const project = await openProject(site, files, textOf(settings.service));
  engine.set('COMPOSE_PROJECT_NAME', name);
  const override = join(folder, 'devcontainer.json');
  writeFileSync(override, JSON.stringify({ ...settings, dockerComposeFile: [project.file] }));
  const review: Review = async (argv) => {
    if (argv[0] !== 'compose' || !argv.includes(name)) throw cannotObserve(UNKNOWN_START);
    if (settings.initializeCommand !== undefined) {
      const [now] = await modelOf(engine, files, project.agent);
      if (!isDeepStrictEqual(now, project.model)) refuse([REWRITTEN]);
    }
    // The CLI adds a file of its own, with the mounts of the definition, its features and its image.
    const [model] = await modelOf(
      engine,
      argv.filter((_, index) => argv[index - 1] === '-f'),
      project.agent,
    );
    const binds = Object.values(model.services).flatMap((service) => bindsOf(service, model));
    const real = Object.entries(model.volumes ?? {})
      .filter(([, volume]) => !volume.name?.startsWith(name))
      .map(([key]) => ({ detail: `The real volume ${key} would be mounted.`, fix: 'Define it in the Compose file.' }));
    refuse([...missingOnHost(binds, world), ...real]);
    makeMissing(binds, world);
    return argv;
  };
  return { project, flags: ['--override-config', override], review };
}
