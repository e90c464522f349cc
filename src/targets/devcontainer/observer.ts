import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DevcontainerTarget } from '../../generated/formats.js';
import { listed } from '../../model/listed.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { COMPOSE_ADVICE } from '../compose/advice.js';
import { awaitSidecars, failedSidecars } from '../compose/sidecars.js';
import { cannotObserve, refuse } from '../containers/engine.js';
import { definitionObserver, type Site, type Started } from '../containers/observer.js';
import { Pulled } from '../containers/pulled.js';
import { unpinned } from '../containers/remarks.js';
import { type Mapping, mappingOf, textsOf } from '../containers/values.js';
import type { Observer, TrialContext } from '../observer.js';
import { DEV_CONTAINER_ADVICE, RUN_ARGS_ADVICE } from './advice.js';
import { runLifecycle, up } from './cli.js';
import { settingsIn, workspaceOf } from './definition.js';
import { hazardsOfSettings } from './hazards.js';
import { isolatedRun } from './isolate.js';
import { needsOfRun } from './needs.js';
import { pulledByDevContainer } from './pulls.js';
import { fetchedOnHost, firewallSetOnce } from './unseen.js';
import { withCompose } from './with-compose.js';

const INSTALL = 'npm install --global @devcontainers/cli';
const HOW = [
  'Each session was devcontainer exec in the same container, as remoteUser and with remoteEnv.',
  'An editor adds more, which was not observed: your SSH and GPG agents, git credentials, forwarded ports, its own socket, and extensions.',
];

const LABEL = 'boundary-passport.trial';

/** The value of ${devcontainerId}, which the specification derives from the container's labels. */
function devContainerIdOf(trial: string): string {
  const digest = createHash('sha256')
    .update(JSON.stringify({ [LABEL]: trial }))
    .digest('hex');
  return BigInt(`0x${digest}`).toString(32).padStart(52, '0');
}

function limitationsOf({ image, features }: Mapping): string[] {
  const remote = Object.keys(mappingOf(features)).filter((name) => !/^[./]|@sha256:/.test(name));
  const ofFeatures = `A feature can change with no change here, unless devcontainer-lock.json pins it: ${listed(remote)}.`;
  return [...HOW, ...unpinned(textsOf(image)), ...(remote.length > 0 ? [ofFeatures] : [])];
}

async function start(site: Site): Promise<Started> {
  const { engine, made, file, pulled } = site;
  const { root, twin, id } = engine.world;
  await engine.require('the dev container CLI', ['devcontainer', '--version'], INSTALL);
  const [settings, workspace] = [settingsIn(file, new Pulled(twin.repository)), workspaceOf(file, twin.repository)];
  // What could not be read could not be checked either.
  refuse([...pulled.doubts, ...hazardsOfSettings(settings, pulled)]);
  const folder = join(root, 'cli');
  mkdirSync(folder, { mode: 0o700 });
  engine.set('TMPDIR', folder);
  const composed = 'dockerComposeFile' in settings ? await withCompose(site, settings, folder) : undefined;
  const label = `${LABEL}=${id}`;
  engine.world.randomIds.push(devContainerIdOf(id));
  made.labels.push(label);
  // The CLI names its images by the digest of the workspace's path.
  made.images.push(createHash('sha256').update(workspace).digest('hex'));
  const flags = ['--workspace-folder', workspace, '--config', file, '--id-label', label, ...(composed?.flags ?? [])];
  const limitations = [...limitationsOf(settings), ...(composed?.project.limitations ?? [])];
  const reviewRun = async (argv: readonly string[]): Promise<string[]> => {
    await engine.context.permit?.(needsOfRun(argv, workspace, engine.world));
    return isolatedRun(argv, site, workspace, limitations);
  };
  const merged = await up(site, flags, folder, composed?.review ?? reviewRun);
  const [container] = await engine.containers(label);
  if (!container) throw cannotObserve({ detail: 'The container has ended.', fix: 'Set overrideCommand to true.' });
  made.image = container.Image;
  const ofSidecars = composed ? [...composed.project.doubts, ...(await awaitSidecars(engine, composed.project))] : [];
  const mayFilter = container.HostConfig.CapAdd?.some((name) => /NET_ADMIN|ALL/i.test(name)) === true;
  const unseen = [...fetchedOnHost(settings, pulled), ...(mayFilter ? firewallSetOnce(merged, pulled) : [])];
  return {
    argv: ['devcontainer', 'exec', ...flags],
    container,
    lasts: true,
    advice: { ...(composed ? COMPOSE_ADVICE : RUN_ARGS_ADVICE), ...DEV_CONTAINER_ADVICE },
    fixForStart: 'The container must stay up, and have a POSIX sh on the PATH of remoteUser.',
    doubts: [...ofSidecars, ...unseen, ...(await runLifecycle(site, flags, merged, container))],
    limitations,
    lapses: async () => (composed ? failedSidecars(engine, composed.project) : []),
  };
}

/** Observes a dev container as its CLI starts it. */
export function devContainerObserver(context: TrialContext, { file }: DevcontainerTarget): Promise<Observer> {
  const root = watchedPath(context.declaration.folder, '/');
  return definitionObserver(context, file, (path) => pulledByDevContainer(root, path), start);
}
