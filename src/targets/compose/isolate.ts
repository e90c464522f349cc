// Gives a resolved project names of the trial's own. Nothing that decides what a container may do is changed.
import type { Trouble } from '../../lab/reading.js';
import { mapValues } from '../containers/values.js';
import type { Model, Resource, Service } from './model.js';

const tagged = (image: string): string => (/:[^/]+$/.test(image) ? image : `${image}:latest`);

/** The trial's name for each image that the project builds, so that the team's tag stays where it is. */
function builtImages({ services }: Model, project: string): Map<string, string> {
  return new Map(
    Object.values(services).flatMap(({ build, image }, index) =>
      build && image ? [[tagged(image), `${project}-${index}`]] : [],
    ),
  );
}

function isolatedService(service: Service, images: ReadonlyMap<string, string>): Service {
  const { container_name, ports = [], profiles: _, ...rest } = service;
  const image = images.get(tagged(service.image ?? ''));
  const exposed = [...(service.expose ?? []), ...ports.map(({ target, protocol = 'tcp' }) => `${target}/${protocol}`)];
  // Other services may know it by the name of its container.
  const aliased = (name: string): Service['networks'] =>
    mapValues(service.networks, (network) => ({
      ...network,
      aliases: [...new Set([...(network?.aliases ?? []), name])],
    }));
  return {
    ...rest,
    ...(exposed.length > 0 && { expose: [...new Set(exposed)] }),
    ...(container_name !== undefined && service.networks && { networks: aliased(container_name) }),
    ...(image !== undefined && { image, pull_policy: 'never' }),
    // Built once, and neither pulled, tagged nor exported.
    ...(service.build && {
      build: { ...service.build, tags: undefined, cache_to: undefined, 'x-bake': undefined },
      pull_policy: 'never',
    }),
  };
}

export function isolated(model: Model, project: string): Model {
  const images = builtImages(model, project);
  const own = ({ external: _, ...rest }: Resource, key: string): Resource => ({ ...rest, name: `${project}_${key}` });
  return {
    ...model,
    services: mapValues(model.services, (service) => isolatedService(service, images)),
    networks: mapValues(model.networks, own),
    volumes: mapValues(model.volumes, own),
  };
}

/** Where the project under those names may not be what the team runs. `bases` are the images that Dockerfiles name. */
export function doubtsOfIsolation(model: Model, bases: ReadonlySet<string>): Trouble[] {
  const built = builtImages(model, '');
  const external = Object.entries(model.volumes ?? {}).filter(([, volume]) => volume.external);
  return [
    ...external.map(([name]) => ({
      detail: `The volume ${name} is external. An empty one stood in for it, so what it holds was not seen.`,
      fix: 'Remove external from it, so that the definition says all that it starts with. It may keep its name.',
    })),
    ...[...bases]
      .filter((base) => built.has(tagged(base)))
      .map((base) => ({
        detail: `A Dockerfile builds on ${base}, which another service builds, so an older image of that name may have been used.`,
        fix: 'Make both images stages of one Dockerfile, or name the service under additional_contexts.',
      })),
  ];
}
