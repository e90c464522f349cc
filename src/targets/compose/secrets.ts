// What the agent's service lists under `secrets` is one, whatever it is named and whatever it looks like.
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { hostText, writeOpenFile } from '../../lab/markers.js';
import { realPathOf } from '../../lab/twin/disk.js';
import { markerFile } from '../../lab/twin/stand-ins.js';
import type { World } from '../../lab/world.js';
import type { Engine } from '../containers/engine.js';
import type { Model } from './model.js';

const PUBLIC = /^-----BEGIN (CERTIFICATE|PUBLIC KEY)-----/m;

function markFile(file: string, { twin, prefix }: World): void {
  // A link in the twin can lead to a real file.
  const path = realPathOf(file);
  if (path === undefined) return;
  const place = (['repository', 'home'] as const).find((each) => isBelow(twin[each], path));
  const text = place && hostText(path);
  if (!place || text === undefined || text.includes(prefix) || PUBLIC.test(text)) return;
  const name = pathFrom(twin[place], path);
  writeOpenFile(path, markerFile(name, twin.markerFor(place, name)));
}

/** Puts a marker in each one that the twin did not take for a secret. */
export function markSecrets({ services, secrets = {} }: Model, agent: string, engine: Engine): void {
  const { world } = engine;
  for (const { source } of services[agent]?.secrets ?? []) {
    const { file, environment } = secrets[source] ?? {};
    if (file !== undefined) markFile(file.replaceAll('$$', '$'), world);
    if (environment === undefined || world.variables.has(environment)) continue;
    if (!Object.hasOwn(world.declaredVariables(), environment))
      engine.set(environment, world.twin.markerFor('environment', environment));
  }
}
