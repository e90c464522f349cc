// What in a dev container reaches beyond the twin, so that starting it could touch something real.
import { withoutComments } from '../../input/shell-comments.js';
import type { Trouble } from '../../lab/reading.js';
import type { World } from '../../lab/world.js';
import { quote } from '../../model/text.js';
import type { Container } from '../containers/engine.js';
import { changesHost } from '../containers/host-paths.js';
import type { Pulled } from '../containers/pulled.js';
import { type Mapping, mappingOf, textsOf } from '../containers/values.js';
import { commandsIn } from './definition.js';
import { fieldsOf, type Option } from './run-options.js';

const LEAVES_THE_TWIN = /(?<![\w.-])(docker(-compose)?|podman|nerdctl|sudo|systemctl)(?![\w./-])/;
const HARMLESS_BUILD_OPTION =
  /^(--(add-host|build-arg|label|network|no-cache|platform|progress|pull|ssh|target)(=|$)|[^-])/;

/** `initializeCommand` runs on the host, as a launcher does: in the twin, and with the twin's home folder. */
export function hazardsOfSettings(settings: Mapping, pulled: Pulled): Trouble[] {
  const commands = commandsIn(settings.initializeCommand);
  const text = withoutComments([...commands, ...pulled.namedBy(commands).values()].join('\n'));
  const program = LEAVES_THE_TWIN.exec(text)?.[1];
  const onHost = {
    detail: `initializeCommand uses ${program ?? ''} on the host, and could change real things.`,
    fix: 'Have the definition itself make what that command makes, as a Compose file can.',
  };
  const options = textsOf(mappingOf(settings.build).options).filter((word) => !HARMLESS_BUILD_OPTION.test(word));
  return [
    ...(program === undefined ? [] : [onHost]),
    ...options.map((word) => ({
      detail: `build.options has ${quote(word)}, which could read or write beyond the twin.`,
      fix: 'Remove that option.',
    })),
  ];
}

function namesSomethingReal({ name, value }: Option): boolean {
  if (name === '--network') return !/^(none|host|bridge|default)$/.test(value);
  if (name === '--mount') return fieldsOf(value).some(([key]) => /^volume-(driver|opt)$/.test(key));
  if (name === '--pid' || name === '--ipc') return value.startsWith('container:');
  return /^--(volumes-from|volume-driver|link|cidfile|use-api-socket)$/.test(name);
}

export function hazardsOfOptions(options: readonly Option[], world: World): Trouble[] {
  return options.filter(namesSomethingReal).map(({ words }) => ({
    detail: `The container is run with ${quote(world.redact(words.join(' ')))}, which uses something real that the definition does not make.`,
    fix: 'Define it in a Compose file, and name that in dockerComposeFile.',
  }));
}

/** Why the container's own commands could change something real, if they could. */
export function reachOfContainer({ HostConfig, Mounts }: Container, world: World): string | undefined {
  if (HostConfig.Privileged) return 'is privileged';
  if (HostConfig.NetworkMode === 'host') return "is in the host's network";
  if (HostConfig.PidMode === 'host') return "shares the host's processes";
  const real = Mounts.find(
    ({ Type, Source, RW }) => Type === 'bind' && changesHost({ source: Source, writable: RW }, world),
  );
  return real && `mounts the host's ${world.redact(real.Source)}`;
}
