import type { World } from '../../lab/world.js';
import { resolvedNeeds } from '../containers/needs.js';
import { itemsOf, mappingOf, textsOf } from '../containers/values.js';
import type { Need } from '../scanner.js';
import { bindsOf, type Model } from './model.js';
import { settingsOf } from './stated.js';

/** What a resolved project is given of the real machine. A build or a hook can have a privilege of its own. */
export function needsOfModel(model: Model, world: World): Need[] {
  const services = Object.values(model.services);
  const parts = services
    .map(mappingOf)
    .flatMap((service) => [service, service.build, service.pre_start, service.post_start, service.pre_stop])
    .flatMap(itemsOf);
  const { secrets, configs } = mappingOf(model);
  const files = [secrets, configs].flatMap((section) => Object.values(mappingOf(section)));
  const sources = [
    ...services.flatMap((service) => bindsOf(service, model)).map(({ source }) => source),
    ...files.flatMap((entry) => textsOf(mappingOf(entry).file)),
  ];
  return resolvedNeeds(parts.map(mappingOf).flatMap(settingsOf), sources, world);
}
