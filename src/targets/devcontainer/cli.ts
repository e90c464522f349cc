// The two commands of the dev container CLI that make a container ready.
import type { Trouble } from '../../lab/reading.js';
import { cannotObserve, type Container, type Engine } from '../containers/engine.js';
import type { Site } from '../containers/observer.js';
import { itemsOf, type Mapping, mappingOf, textsOf } from '../containers/values.js';
import { Checkpoint, type Review } from './checkpoint.js';
import { commandsIn, LIFECYCLE } from './definition.js';
import { reachOfContainer } from './hazards.js';
import { UNKNOWN_START } from './isolate.js';

/** Without BuildKit, the CLI builds this anew for each container that has features. */
const FEATURES_IMAGE = 'dev_container_feature_content_temp';

/** Shows the CLI's progress, and gives what it prints as its result. */
async function resultOf(what: string, argv: readonly string[], engine: Engine): Promise<Mapping> {
  const { stdout } = await engine.shown(what, (options) =>
    engine.run(['devcontainer', ...argv], { ...options, onLine: undefined }),
  );
  const result = mappingOf(JSON.parse(/^\{"outcome".*\}$/m.exec(stdout)?.[0] ?? '{}'));
  if (result.outcome === 'success') return result;
  const why = engine.world.redact(textsOf(result.description ?? result.message).join()) || 'It gave no result.';
  const fix = 'Mend what it reports above. It ran with markers in place of secrets: give what it needs in target.env.';
  throw cannotObserve({ detail: `${what} failed. ${why}`, fix });
}

/** Makes the container, and runs no lifecycle command. It gives the settings of the definition, its features and its image. */
export async function up(
  { engine, made }: Site,
  flags: readonly string[],
  folder: string,
  review: Review,
): Promise<Mapping> {
  const checkpoint = new Checkpoint(folder);
  const own = ['--docker-path', checkpoint.program, '--skip-post-create', '--include-merged-configuration'];
  try {
    const result = await checkpoint.during(resultOf('devcontainer up', ['up', ...flags, ...own], engine), review);
    if (checkpoint.passed === 0 || result.mergedConfiguration === undefined) throw cannotObserve(UNKNOWN_START);
    return mappingOf(result.mergedConfiguration);
  } finally {
    if (engine.log.some((line) => line.includes(`tagged ${FEATURES_IMAGE}`))) made.images.push(FEATURES_IMAGE);
  }
}

/** Runs the lifecycle commands to their end, unless they could change something real. It says which did not run. */
export async function runLifecycle(
  { engine, pulled }: Site,
  flags: readonly string[],
  merged: Mapping,
  container: Container,
): Promise<Trouble[]> {
  const commandsOf = (step: string): string[] => itemsOf(merged[`${step}s`]).flatMap(commandsIn);
  const steps = LIFECYCLE.filter((step) => commandsOf(step).length > 0);
  if (steps.length === 0) return [];
  // A feature or an image can name a script of the repository too.
  for (const command of steps.flatMap(commandsOf)) pulled.command(command);
  const reach = reachOfContainer(container, engine.world);
  if (reach !== undefined) {
    const detail = `The container ${reach}, so its lifecycle commands could change real things, and were not run.`;
    return [{ detail, fix: 'Take that away from the container.' }];
  }
  await resultOf('A lifecycle command', ['run-user-commands', ...flags], engine);
  // The CLI reports success for a step that it passed over, because it could not note it in the user's home folder.
  return steps
    .filter((step) => !engine.log.some((line) => line.includes('Running ') && line.includes(step)))
    .map((step) => ({
      detail: `The CLI did not run ${step}.`,
      fix: 'Give remoteUser a home folder that it can write.',
    }));
}
