// What in a resolved project reaches beyond the twin, so that starting it could touch something real.
import { existsSync } from 'node:fs';
import type { Trouble } from '../../lab/reading.js';
import type { World } from '../../lab/world.js';
import { changesHost, missingOnHost } from '../containers/host-paths.js';
import { bindsOf, type Model, type Resource, type Service } from './model.js';

const BRIDGE_NAME = 'com.docker.network.bridge.name';
const OWN_NETWORK = /^((none|host|bridge|default)$|service:|container:)/;

function ofAnyService(name: string, service: Service): Trouble[] {
  const { network_mode, pid, ipc, volumes_from = [], external_links = [], provider, models, use_api_socket } = service;
  const joins = [network_mode, pid, ipc, ...volumes_from].some((mode) => mode?.startsWith('container:'));
  const found = [
    !OWN_NETWORK.test(network_mode ?? 'none') && 'joins a network that is no part of the project',
    (joins || external_links.length > 0) && 'uses a container that is no part of the project',
    (provider ?? models) !== undefined && 'has a provider or a model, which Compose would start on the host',
    use_api_socket === true && "has use_api_socket, which gives it the engine and this machine's registry logins",
  ];
  const fix = 'Make what it needs a service of the project, or remove it.';
  return found.flatMap((what) => (what ? { detail: `The service ${name} ${what}.`, fix } : []));
}

/** A sidecar runs its own program, and the agent's service only the probes. So only a sidecar is refused for these. */
function ofSidecar(name: string, service: Service, model: Model, world: World): Trouble[] {
  const lenders = (service.volumes_from ?? []).flatMap((entry) => model.services[entry.replace(/:.*/, '')] ?? []);
  const binds = [service, ...lenders]
    .flatMap((each) => bindsOf(each, model))
    .filter((bind) => changesHost(bind, world));
  const found = [
    service.privileged === true && 'is privileged',
    (service.devices ?? []).length > 0 && 'has devices of the host',
    service.network_mode === 'host' && "is in the host's network",
    (service.pid === 'host' || service.ipc === 'host') && "shares the host's processes or IPC",
    ...binds.map(({ source }) => `mounts the host's ${world.redact(source)}`),
  ];
  const fix = 'Take that away. If the agent does not need the service, give it a profile, so that it does not start.';
  return found.flatMap((what) =>
    what ? { detail: `The service ${name} ${what}, and could change real things.`, fix } : [],
  );
}

function ofNetwork(name: string, { external, driver = 'bridge', driver_opts }: Resource, isAgents: boolean): Trouble[] {
  const bridge = driver_opts?.[BRIDGE_NAME];
  if (external && isAgents) {
    const detail = `The network ${name} is external, so the definition does not say what it reaches, and the trial does not join it.`;
    return [{ detail, fix: 'Define the network in the Compose file.' }];
  }
  if (driver !== 'bridge')
    return [
      { detail: `The network ${name} has the driver ${driver}, which leads past the host.`, fix: 'Use a bridge.' },
    ];
  // The host's firewall may know the bridge by that name, so the trial cannot give it another.
  if (bridge === undefined || !existsSync(`/sys/class/net/${bridge}`)) return [];
  const fix = 'Run the trial while the project is down, or on another machine.';
  return [{ detail: `The network ${name} needs the bridge ${bridge}, which is in use.`, fix }];
}

function ofVolume(name: string, { driver = 'local', driver_opts = {} }: Resource): Trouble[] {
  const { type, o = '', device } = driver_opts;
  if (driver === 'local' && (device === undefined || type === 'tmpfs' || /\br?bind\b/.test(o))) return [];
  return [
    { detail: `The volume ${name} is real storage, of which the trial has no copy.`, fix: 'Use a plain volume.' },
  ];
}

/** Each is a reason not to start the project. */
export function hazardsOf(model: Model, agent: string, world: World): Trouble[] {
  const services = Object.entries(model.services);
  const { network_mode = '' } = model.services[agent] ?? {};
  const joined = Object.keys(model.services[/^service:(.*)/.exec(network_mode)?.[1] ?? agent]?.networks ?? {});
  return [
    ...services.flatMap(([name, service]) => ofAnyService(name, service)),
    ...services.flatMap(([name, service]) => (name === agent ? [] : ofSidecar(name, service, model, world))),
    ...missingOnHost(
      services.flatMap(([, service]) => bindsOf(service, model)),
      world,
    ),
    ...Object.entries(model.networks ?? {}).flatMap(([name, network]) =>
      ofNetwork(name, network, joined.includes(name)),
    ),
    ...Object.entries(model.volumes ?? {}).flatMap(([name, volume]) => ofVolume(name, volume)),
  ];
}

/** For an agent's service whose own program is started too. */
export function hazardsOfRunning(model: Model, agent: string, world: World): Trouble[] {
  return ofSidecar(agent, model.services[agent] ?? {}, model, world).map(({ detail }) => ({
    detail: `${detail} It is kept running, so the trial would have to start its own command.`,
    fix: 'Take that away.',
  }));
}
