// Reads the services of Compose files with their lines, and with no Docker. Compose itself resolves what is started.
import { dirname, join, posix, resolve } from 'node:path';
import { parseYaml } from '../../input/yaml.js';
import type { DataPath } from '../../model/finding.js';
import { isModelKey } from '../agents.js';
import type { Setting } from '../containers/needs.js';
import { sourceOf, type StatedContainer, type StatedMount } from '../containers/stated.js';
import { itemsOf, type Mapping, mappingOf, textOf, textsOf } from '../containers/values.js';
import { variablesIn, writtenText } from '../containers/written.js';
import type { Place } from '../scanner.js';
import { withoutTags } from './pulls.js';
import { IDLE_COMMAND } from './session.js';

const MOST_EXTENDS = 8;
const VARIABLE = /\$(?:(\w+)|\{(\w+)(?::?-([^${}]*(?:\$\w+|\$\{\w+\})?[^${}]*)|:?\?[^}]*)?\})/g;

export interface ComposeFile {
  readonly file: string;
  /** Where its paths start. */
  readonly folder: string;
  readonly content: Mapping;
  readonly at: (path: DataPath) => Place;
  readonly fault?: string;
}

/** What one file says of a service. */
interface Layer extends ComposeFile {
  readonly service: Mapping;
}

export function composeFile(file: string, folder = dirname(file)): ComposeFile {
  const text = withoutTags(writtenText(file) ?? '');
  const parsed = parseYaml(text);
  if (parsed.fault)
    return { file, folder, content: {}, at: () => ({ file, line: parsed.line }), fault: parsed.message };
  return { file, folder, content: mappingOf(parsed.value), at: (path) => ({ file, line: parsed.lineOf(path) }) };
}

/** The files that one takes in by `include`, at any depth. */
export function includedBy({ content, folder }: ComposeFile, depth = 0): ComposeFile[] {
  if (depth > MOST_EXTENDS) return [];
  return itemsOf(content.include).flatMap((entry) => {
    const paths = textsOf(textOf(entry) ?? mappingOf(entry).path).map((path) => resolve(folder, path));
    const own = textOf(mappingOf(entry).project_directory) ?? dirname(paths[0] ?? '');
    const files = paths.map((path) => composeFile(path, resolve(folder, own)));
    return [...files.flatMap((file) => includedBy(file, depth + 1)), ...files];
  });
}

export function serviceNames(files: readonly ComposeFile[]): string[] {
  return [...new Set(files.flatMap(({ content }) => Object.keys(mappingOf(content.services))))];
}

/** Each value of a service as text, with one entry for each item of a list. */
export function settingsOf(service: Mapping): Setting[] {
  return Object.entries(service).flatMap(([key, value]) =>
    itemsOf(value).map((item): Setting => [key, textOf(item) ?? JSON.stringify(item)]),
  );
}

function layersOf(source: ComposeFile, name: string, depth = 0): Layer[] {
  const services = mappingOf(source.content.services);
  if (!Object.hasOwn(services, name) || depth > MOST_EXTENDS) return [];
  const service = mappingOf(services[name]);
  const { file, service: base = service.extends } = mappingOf(service.extends);
  const other = typeof file === 'string' ? composeFile(resolve(source.folder, file)) : source;
  const own: Layer = { ...source, service, at: (path) => source.at(['services', name, ...path]) };
  return [...(typeof base === 'string' ? layersOf(other, base, depth + 1) : []), own];
}

/** Fills in variables as Compose would here. The home folder becomes ~, and the project's folder a dot. */
function filler(folder: string): (text: string) => string {
  const ofFile = variablesIn(join(folder, '.env'));
  const known = new Map(Object.entries({ HOME: '~', PWD: '.', SSH_AUTH_SOCK: '$SSH_AUTH_SOCK' }));
  const once = (text: string): string =>
    text.replace(VARIABLE, (whole, bare?: string, braced?: string, otherwise?: string) => {
      const name = bare ?? braced ?? '';
      const value = known.get(name) ?? process.env[name] ?? ofFile.get(name) ?? '';
      return value === '' ? (otherwise ?? whole) : value;
    });
  return (text) => once(once(text));
}

function mountsOf({ service, folder, at }: Layer, project: readonly ComposeFile[]): StatedMount[] {
  const top = (section: string, name: string): Mapping =>
    mappingOf(project.map(({ content }) => mappingOf(content[section])[name]).findLast(Boolean));
  const fill = filler(project.at(-1)?.folder ?? folder);
  const volumes = itemsOf(service.volumes).flatMap((entry, index): StatedMount[] => {
    const [first = '', second, options = ''] = fill(textOf(entry) ?? '').match(/(?:\$\{[^}]*\}|[^:])+/g) ?? [];
    const short = { source: second && first, target: second ?? first, read_only: /\bro\b/.test(options) };
    const { type, source, target, read_only }: Mapping = typeof entry === 'string' ? short : mappingOf(entry);
    const written = fill(textOf(source) ?? '');
    const { o, device } = mappingOf(top('volumes', written).driver_opts);
    const bound = /\br?bind\b/.test(textOf(o) ?? '') ? fill(textOf(device) ?? '') : undefined;
    const path = type === 'bind' || /^[./~$]/.test(written) ? written : bound;
    const inside = posix.join(fill(textOf(target) ?? ''), '.');
    if (type === 'tmpfs' || !inside.startsWith('/')) return [];
    const origin = path === undefined ? ({ from: 'volume', source: written } as const) : sourceOf(path, folder);
    return [{ ...origin, target: inside, writable: read_only !== true, place: at(['volumes', index]) }];
  });
  const files = ['secrets', 'configs'].flatMap((section) =>
    itemsOf(service[section]).flatMap((entry, index): StatedMount[] => {
      const name = textOf(entry) ?? textOf(mappingOf(entry).source) ?? '';
      const target = posix.resolve(
        section === 'secrets' ? '/run/secrets' : '/',
        textOf(mappingOf(entry).target) ?? name,
      );
      const origin = sourceOf(fill(textOf(top(section, name).file) ?? ''), folder);
      return [{ ...origin, target, writable: false, place: at([section, index]) }];
    }),
  );
  return [...volumes, ...files];
}

/** Where it gets a secret that Compose fills from a model's key. No mount stands behind such a file. */
function keyFilesOf({ service }: Layer, project: readonly ComposeFile[]): string[] {
  return itemsOf(service.secrets).flatMap((entry) => {
    const name = textOf(entry) ?? textOf(mappingOf(entry).source) ?? '';
    const secret = mappingOf(project.map(({ content }) => mappingOf(content.secrets)[name]).findLast(Boolean));
    const path = posix.resolve('/run/secrets', textOf(mappingOf(entry).target) ?? name);
    return isModelKey(textOf(secret.environment) ?? '') ? path : [];
  });
}

function envFilesOf({ service, folder }: Layer): Pick<StatedMount, 'from' | 'source'>[] {
  return itemsOf(service.env_file).map((entry) =>
    sourceOf(textOf(entry) ?? textOf(mappingOf(entry).path) ?? '', folder),
  );
}

function variablesOf(layer: Layer): [string, Place][] {
  const {
    service: { environment },
    at,
  } = layer;
  const ofFiles = envFilesOf(layer).flatMap(({ source, from }, index) => {
    const names = from === 'unknown' ? [] : [...variablesIn(source).keys()];
    return names.map((name): [string, Place] => [name, at(['env_file', index])]);
  });
  const own = Array.isArray(environment)
    ? textsOf(environment).map((entry, index): [string, Place] => [
        entry.replace(/=.*/s, ''),
        at(['environment', index]),
      ])
    : Object.keys(mappingOf(environment)).map((name): [string, Place] => [name, at(['environment', name])]);
  return [...ofFiles, ...own];
}

function isRouted(service: Mapping, project: readonly ComposeFile[]): boolean {
  const mode = textOf(service.network_mode);
  const joined = [...textsOf(service.networks), ...Object.keys(mappingOf(service.networks))];
  const leadsOut = (name: string): boolean =>
    project.every(({ content }) => {
      const { internal, driver_opts } = mappingOf(mappingOf(content.networks)[name]);
      return internal !== true && driver_opts === undefined;
    });
  if (mode !== undefined) return /^(host|bridge|default)$/.test(mode);
  return (joined.length > 0 ? joined : ['default']).some(leadsOut);
}

/** `service` has each key as the last file sets it. */
export function statedService(
  project: readonly ComposeFile[],
  name: string,
  root: string,
): StatedContainer & { readonly service: Mapping } {
  const layers = project.flatMap((file) => layersOf(file, name));
  const service: Mapping = Object.fromEntries(layers.flatMap((layer) => Object.entries(layer.service)));
  const first = project.find((file) => serviceNames([file]).includes(name));
  const dependents = project.flatMap(({ content }) => Object.values(mappingOf(content.services)));
  const needed = dependents
    .map((other) => mappingOf(other).depends_on)
    .flatMap((names) => [...textsOf(names), ...Object.keys(mappingOf(names))]);
  const idles = IDLE_COMMAND.test([service.entrypoint, service.command].flatMap(textsOf).join(' '));
  return {
    root,
    service,
    place: first?.at(['services', name]) ?? { file: project[0]?.file ?? root, line: 1 },
    mounts: layers.flatMap((layer) => mountsOf(layer, project)),
    variables: new Map(layers.flatMap(variablesOf)),
    keyFiles: layers.flatMap((layer) => keyFilesOf(layer, project)),
    envFiles: layers.flatMap(envFilesOf).map(({ source }) => source),
    settings: layers.flatMap((layer) =>
      settingsOf(layer.service).map((setting) => ({ setting, place: layer.at([setting[0]]) })),
    ),
    lasts: idles || needed.includes(name) || (service.restart ?? 'no') !== 'no',
    isRouted: isRouted(service, project),
  };
}
