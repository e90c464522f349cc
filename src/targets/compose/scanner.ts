import { basename, dirname, join, resolve } from 'node:path';
import { listed } from '../../model/listed.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { isModelKey, isModelLogin, namesAgent, namesAgentProgram, namesBystander } from '../agents.js';
import { changesIn } from './advice.js';
import { locateLeak } from '../containers/locate.js';
import { repositoryMount, statedAuthority, statedNeeds } from '../containers/stated.js';
import { mappingOf, textOf, textsOf } from '../containers/values.js';
import { writtenText } from '../containers/written.js';
import type { Candidate, Definition, Need, Remark, Scanner } from '../scanner.js';
import { baseOf, projectFiles } from './pulls.js';
import { composeFile, type ComposeFile, includedBy, serviceNames, statedService } from './stated.js';

const COMPOSE_NAME = /(^|[._-])compose([._-].*)?\.ya?ml$/i;
const USUAL_NAMES = ['compose', 'docker-compose'].flatMap((name) => [`${name}.yaml`, `${name}.yml`]);

type Service = ReturnType<typeof statedService> & { readonly name: string };

function dockerfileOf({ service: { build } }: Service, folder: string): string {
  if (build === undefined) return '';
  const { context = build, dockerfile } = mappingOf(build);
  const text = writtenText(resolve(folder, textOf(context) ?? '.', textOf(dockerfile) ?? 'Dockerfile')) ?? '';
  return text.replace(/^\s*#.*/gm, '');
}

/** A model's key alone makes no agent: web applications hold one too. */
function isAgent(stated: Service, file: string): boolean {
  const { name, service, mounts, variables, root } = stated;
  const identity = [name, ...[service.image, service.container_name].flatMap(textsOf)].join(' ');
  const runs = [
    ...[service.command, service.entrypoint].flatMap(textsOf),
    dockerfileOf(stated, dirname(stated.place.file)),
  ];
  const hasCode = repositoryMount(stated) !== undefined;
  const hasKey = [...variables.keys()].some(isModelKey);
  if (mounts.some(({ source, target }) => isModelLogin(source) || isModelLogin(target))) return true;
  if (hasCode && (hasKey || namesAgent(identity))) return true;
  if (namesBystander(identity)) return false;
  return namesAgent(identity) || namesAgentProgram(runs.join(' ')) || (hasCode && namesAgent(pathFrom(root, file)));
}

function agentsAmong(services: readonly Service[], { file, isNamed }: Candidate): readonly Service[] {
  const agents = services.filter((service) => isAgent(service, file));
  if (agents.length > 0 || !isNamed) return agents;
  const withCode = services.filter(({ mounts, root }) =>
    mounts.some(({ from, source }) => from === 'twin' && isBelow(source, root)),
  );
  return withCode.length > 0 ? withCode : services;
}

/** Of the service, and of all that start beside it. */
export function needsOfProject(project: readonly ComposeFile[], agent: string, root: string): Need[] {
  return serviceNames(project).flatMap((name) => {
    const stated = statedService(project, name, root);
    return name === agent || stated.service.profiles === undefined ? statedNeeds(stated) : [];
  });
}

function isOverride(file: string): boolean {
  const bases = USUAL_NAMES.map((name) => join(dirname(file), name)).filter(isRegularFile);
  return bases.some((base) => projectFiles(base).slice(1).includes(file));
}

/** A file for a second -f makes another sandbox only of a service that it changes, or that leans on one. */
function isChangedBy(overlay: ComposeFile, { name, service }: Service): boolean {
  const { depends_on, network_mode } = service;
  const needed = [...textsOf(depends_on), ...Object.keys(mappingOf(depends_on))];
  const names = [name, ...needed, ...textsOf(network_mode).map((mode) => mode.replace('service:', ''))];
  return 'networks' in overlay.content || serviceNames([overlay]).some((each) => names.includes(each));
}

function read(candidate: Candidate): (Definition | Remark)[] {
  const { file, root, text } = candidate;
  const hasName = COMPOSE_NAME.test(basename(file));
  if (isOverride(file) || (!hasName && !(/^services:/m.test(text) && /^\s+(image|build|extends):/m.test(text))))
    return [];
  const own = projectFiles(file).map((path) => composeFile(path));
  const included = own.flatMap((each) => includedBy(each));
  const project = [...included, ...own];
  const overlay = baseOf(file) === undefined ? undefined : own.at(-1);
  const broken = project.find(({ fault }) => fault !== undefined);
  if (broken) {
    const message = `This Compose file cannot be read. ${broken.fault ?? ''}`;
    return [
      {
        place: broken.at([]),
        message,
        fix: 'Mend that line.',
        blocks: hasName || candidate.isNamed || namesAgent(text),
      },
    ];
  }
  const services = serviceNames(project).map((name) => ({ ...statedService(project, name, root), name }));
  const agents = agentsAmong(services, candidate).filter((agent) => !overlay || isChangedBy(overlay, agent));
  const variant = basename(file)
    .replace(/(docker-)?compose[._-]?|\.ya?ml$/gi, '')
    .replace(/\W$/, '');
  const definitions = agents.map((agent): Definition => {
    const authority = statedAuthority(agent);
    return {
      place: { file, line: agent.place.file === file ? agent.place.line : 1 },
      name: overlay ? `${agent.name}-${variant}` : agent.name,
      target: { kind: 'compose', service: agent.name },
      authority,
      // An entrypoint may put a secret's key in a variable.
      hasUnnamedKeys: agent.service.secrets !== undefined,
      needs: needsOfProject(project, agent.name, root),
      parts: included.map((each) => ({ file: each.file, service: agent.name })),
      locate: (leak) =>
        locateLeak(
          leak,
          agent,
          changesIn(included.some((each) => each.file === agent.place.file) ? agent.place.file : file),
        ),
    };
  });
  if (overlay) return definitions;
  const others = services.filter((service) => !agents.includes(service)).map(({ name }) => name);
  const passedOver: Remark = {
    place: { file, line: others.length > 0 ? (own[0]?.at(['services']).line ?? 1) : 1 },
    message: others.length > 0 ? `No sign of an agent in ${listed(others)}.` : 'This file has no service of its own.',
    fix:
      agents.length > 0
        ? 'If an agent runs there, declare it in a boundary.yml of kind compose.'
        : 'If an agent runs there, give scan the path of this file.',
    blocks: false,
  };
  return [...definitions, ...(others.length > 0 || (hasName && agents.length === 0) ? [passedOver] : [])];
}

export const COMPOSE_SCANNER: Scanner = { looksFor: 'Compose files', files: /\.ya?ml$/i, read };
