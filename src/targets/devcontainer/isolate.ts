// Gives the CLI's `docker run` names of the trial's own. Nothing that decides what the container may do is changed.
import { join, relative, resolve } from 'node:path';
import { isBelow } from '../../pack/tree-paths.js';
import { cannotObserve, refuse } from '../containers/engine.js';
import { isReal, makeMissing, missingOnHost } from '../containers/host-paths.js';
import { pullMounts } from '../containers/mounted.js';
import type { Site } from '../containers/observer.js';
import { EMPTY_VOLUMES, NO_PORTS } from '../containers/remarks.js';
import { hazardsOfOptions } from './hazards.js';
import { fieldsOf, fileOf, mountOf, type Option, optionsIn } from './run-options.js';

export const UNKNOWN_START = {
  detail: 'The dev container CLI starts its container in a way that the trial does not know.',
  fix: 'Install a version that is known to work: npm install --global @devcontainers/cli@0.91.0',
};

const isPublishing = ({ name }: Option): boolean => name.startsWith('--publish');

function isNamedVolume(option: Option): boolean {
  const mount = mountOf(option);
  return mount?.type === 'volume' && mount.source !== '';
}

export function isolatedOption(option: Option, prefix: string): readonly string[] {
  const { name, value, words } = option;
  if (name === '--name' || isPublishing(option)) return [];
  if (!isNamedVolume(option)) return words;
  if (name === '--volume') return [name, `${prefix}_${value}`];
  const fields = fieldsOf(value).map(
    ([key, text]) => `${key}=${/^(source|src)$/.test(key) ? `${prefix}_` : ''}${text}`,
  );
  return [name, fields.map((field) => (field.includes(',') ? `"${field}"` : field)).join()];
}

/** `argv` holds all that the definition, its features and its image ask for. `limitations` is added to. */
export function isolatedRun(argv: readonly string[], site: Site, workspace: string, limitations: string[]): string[] {
  const { world, name } = site.engine;
  // The CLI gives this option after all of the definition's.
  const end = argv.findLastIndex((word, index) => word === '--entrypoint' && argv[index + 1] === '/bin/sh');
  if (argv[0] !== 'run' || end === -1) throw cannotObserve(UNKNOWN_START);
  const options = optionsIn(argv.slice(1, end));
  const binds = options
    .flatMap((option) => mountOf(option) ?? [])
    .flatMap((mount) => (mount.type === 'bind' ? { ...mount, source: resolve(workspace, mount.source) } : []));
  const files = options.flatMap((option) => fileOf(option) ?? []).map((path) => resolve(workspace, path));
  const real = files
    .filter((path) => isReal(path, world))
    .map((path) => ({
      detail: `The container is run with the real file ${world.redact(path)}.`,
      fix: 'Keep that file in the repository.',
    }));
  refuse([...hazardsOfOptions(options, world), ...missingOnHost(binds, world), ...real]);
  const { repository } = world.twin;
  const inCheckout = (path: string): string[] =>
    isBelow(repository, path) ? [join(site.pulled.root, relative(repository, path))] : [];
  for (const path of files.flatMap(inCheckout)) site.pulled.file(path);
  pullMounts(
    site.pulled,
    binds.flatMap((bind) => inCheckout(bind.source).map((source) => ({ ...bind, source }))),
    true,
  );
  makeMissing(binds, world);
  if (options.some(isPublishing)) limitations.push(NO_PORTS);
  if (options.some(isNamedVolume)) limitations.push(EMPTY_VOLUMES);
  return ['run', ...options.flatMap((option) => isolatedOption(option, name)), ...argv.slice(end)];
}
