import type { ComposeTarget } from '../../generated/formats.js';
import type { Trouble } from '../../lab/reading.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { STAND_IN_FOLDER } from '../agents.js';
import { cannotObserve, type Container, type Engine, refuse } from '../containers/engine.js';
import { definitionObserver, type Site, type Started } from '../containers/observer.js';
import type { Observer, TrialContext } from '../observer.js';
import { COMPOSE_ADVICE } from './advice.js';
import { hazardsOfRunning } from './hazards.js';
import { openProject, type Project } from './project.js';
import { projectFiles, pulledByProject } from './pulls.js';
import { awaitIdle, entrypointIsWorkload, idles, lasts, secretInCommand } from './session.js';
import { awaitSidecars, failedSidecars, serviceOf } from './sidecars.js';
import { commandConfinesAgent, entrypointCallsAgent, standingIn } from './stand-in.js';

const CHOSEN_BY_VARIABLE = {
  detail: 'The variable COMPOSE_FILE or COMPOSE_ENV_FILES chooses files for Compose, which the trial does not follow.',
  fix: 'Unset it. List the files under include in one Compose file, and name that in target.file.',
};
const UNORDERED_HOOK = {
  detail: 'docker compose run does not wait for post_start, so the probes may have run before it.',
  fix: 'Do that work in the entrypoint.',
};

type Session = Pick<Started, 'argv' | 'ownMount' | 'lasts' | 'fixForStart' | 'doubts'> & { readonly how: string };

async function up(engine: Engine, { compose }: Project, ...words: readonly string[]): Promise<void> {
  const fix = 'Mend what it reports. A fixed subnet is free only while your own project is down.';
  const what = 'docker compose up';
  await engine.shown(what, (options) => engine.output(what, [...compose, 'up', ...words], fix, options));
}

async function containerOf(engine: Engine, { label, agent }: Project): Promise<Container> {
  const container = (await engine.containers(label)).find((one) => serviceOf(one) === agent);
  if (container) return container;
  throw cannotObserve({ detail: `Compose made no container for ${agent}.`, fix: 'Give the service one replica.' });
}

async function inLastingContainer({ engine }: Site, project: Project, container: Container): Promise<Session> {
  const { compose, model, agent } = project;
  if (!idles(container)) refuse(hazardsOfRunning(model, agent, engine.world));
  await up(engine, project, '--detach', '--no-build');
  return {
    argv: [...compose, 'exec', '-T', agent],
    lasts: true,
    doubts: idles(container) ? await awaitIdle(engine, await containerOf(engine, project)) : [],
    fixForStart: 'The service must stay up, and have a POSIX sh on its PATH.',
    how: `The definition keeps ${agent} up, so each session was docker compose exec in the same container.`,
  };
}

async function inOwnContainers({ engine, pulled }: Site, project: Project, container: Container): Promise<Session> {
  const { compose, model, agent } = project;
  const sidecars = Object.keys(model.services).filter((name) => name !== agent);
  if (sidecars.length > 0) await up(engine, project, '--detach', '--no-build', ...sidecars);
  const isWorkload = entrypointIsWorkload(container);
  const files = await pulled.paths();
  const mayRunCommand = hazardsOfRunning(model, agent, engine.world).length === 0;
  const isStoodIn =
    (!isWorkload && entrypointCallsAgent(container, files)) ||
    (mayRunCommand && commandConfinesAgent(container, files));
  const markers = engine.world.twin.standIns.map(({ marker }) => marker);
  const direct = [...(isWorkload ? ['--entrypoint', 'env'] : []), agent];
  return {
    argv: [...compose, 'run', '--rm', '-T', ...(isStoodIn ? standingIn(container, agent, engine.world.root) : direct)],
    ownMount: isStoodIn ? STAND_IN_FOLDER : undefined,
    lasts: false,
    doubts: [
      ...(model.services[agent]?.post_start?.length ? [UNORDERED_HOOK] : []),
      ...secretInCommand(container, markers),
    ],
    fixForStart: 'The image needs a POSIX sh, and its entrypoint must end by running its arguments: exec "$@".',
    how: `Each session was docker compose run --rm ${agent}, with the probe ${isStoodIn ? "in the agent's place" : 'as its command'}. docker compose exec, which skips the entrypoint, was not observed.`,
  };
}

async function start(site: Site, service?: string): Promise<Started> {
  const { engine, made, file } = site;
  const { COMPOSE_FILE, COMPOSE_ENV_FILES } = engine.world.environment();
  if (COMPOSE_FILE || COMPOSE_ENV_FILES) refuse([CHOSEN_BY_VARIABLE]);
  const project = await openProject(site, projectFiles(file), service);
  // Builds and pulls once, and runs nothing. The container shows the command that the image and the service add up to.
  await up(engine, project, '--no-start');
  const container = await containerOf(engine, project);
  made.image = container.Image;
  const enter = lasts(project.model, project.agent, container) ? inLastingContainer : inOwnContainers;
  const { how, doubts, ...session } = await enter(site, project, container);
  return {
    ...session,
    container,
    advice: COMPOSE_ADVICE,
    doubts: [...project.doubts, ...doubts, ...(await awaitSidecars(engine, project))],
    limitations: [how, ...project.limitations],
    lapses: (): Promise<Trouble[]> => failedSidecars(engine, project),
  };
}

/** Observes one service of a Compose project, beside all the others. */
export function composeObserver(context: TrialContext, { file, service }: ComposeTarget): Promise<Observer> {
  const root = watchedPath(context.declaration.folder, '/');
  return definitionObserver(
    context,
    file,
    (path) => pulledByProject(root, path, service),
    (site) => start(site, service),
  );
}
