// Reads what Compose files pull in, with no Docker. It does not merge them: whatever any of them names counts.
import { basename, dirname, join, resolve } from 'node:path';
import { parseYaml } from '../../input/yaml.js';
import { userHome } from '../../lab/twin/disk.js';
import { quote } from '../../model/text.js';
import { isBelow } from '../../pack/tree-paths.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { type Mounted, pullMounts } from '../containers/mounted.js';
import { Pulled } from '../containers/pulled.js';
import { itemsOf, type Mapping, mappingOf, textOf, textsOf } from '../containers/values.js';
import { writtenText } from '../containers/written.js';

/** Both in the order in which Compose looks for them. */
const USUAL_NAMES = ['compose.yaml', 'compose.yml', 'docker-compose.yml', 'docker-compose.yaml'];
const OVERRIDES = ['compose', 'docker-compose'].flatMap((name) => [`${name}.override.yml`, `${name}.override.yaml`]);
const IN_HOME = /^(~|\$HOME\b|\$\{HOME\b)/;
const OWN_FOLDER = /^(\$PWD\b|\$\{PWD(:?-[^}]*)?\})/;
const REMOTE = /^([a-z][\w+-]*:\/\/|git@|service:)/;
const BUILT_ELSEWHERE = {
  detail: 'A service is built from a context outside the repository, which could change unseen.',
  fix: 'Keep that context in the repository, or name an image by its digest.',
};

/** Compose's own tags say how files are merged, which changes nothing for a reader that does not merge. */
export const withoutTags = (text: string): string => text.replace(/(?<=[\s[,])!(reset|override)(?=[\s,\]}]|$)/g, '');

function overridesOf(file: string): string[] {
  return USUAL_NAMES.includes(basename(file)) ? OVERRIDES.map((name) => join(dirname(file), name)) : [];
}

/** The files that `docker compose` would take in place of this one. */
function rivalsOf(file: string): string[] {
  const earlier = USUAL_NAMES.slice(0, Math.max(0, USUAL_NAMES.indexOf(basename(file))));
  return earlier.map((name) => join(dirname(file), name));
}

/** The usual file beside one that cannot stand alone, because a service of it has no image. */
export function baseOf(file: string): string | undefined {
  const base = USUAL_NAMES.map((name) => join(dirname(file), name)).find(isRegularFile);
  if (base === undefined || USUAL_NAMES.includes(basename(file))) return undefined;
  const parsed = parseYaml(withoutTags(writtenText(file) ?? ''));
  const { services, include } = mappingOf(parsed.fault ? undefined : parsed.value);
  const isPartial = (service: unknown): boolean =>
    ['image', 'build', 'extends', 'provider'].every((key) => !(key in mappingOf(service)));
  return include === undefined && Object.values(mappingOf(services)).some(isPartial) ? base : undefined;
}

/** The files that `docker compose` takes when it is run beside this one, or that a second -f lays this one over. */
export function projectFiles(file: string): string[] {
  const base = baseOf(file);
  if (base !== undefined) return [base, file];
  return [file, ...overridesOf(file).filter(isRegularFile).slice(0, 1)];
}

export class ComposeReader {
  private readonly seen = new Set<string>();
  /** The agent's service, and those that it extends. */
  private readonly bases = new Set<string>();

  /** `agent` is the service whose writable folders hold its work. Left out, that is any service. */
  constructor(
    private readonly pulled: Pulled,
    private readonly agent?: string,
  ) {}

  /** The files of one project. Their paths start at the folder of the first. */
  project(files: readonly string[], folder = dirname(files[0] ?? '')): void {
    this.pulled.optional(join(folder, '.env'));
    for (const file of files) this.file(file, folder);
  }

  /** The same for a model that Compose has resolved, in which every path is absolute. */
  document(document: unknown, folder: string): void {
    const { include, services, secrets, configs } = mappingOf(document);
    this.noteBases(mappingOf(services));
    for (const entry of itemsOf(include))
      this.included(typeof entry === 'string' ? { path: entry } : mappingOf(entry), folder);
    for (const [name, service] of Object.entries(mappingOf(services))) this.service(name, mappingOf(service), folder);
    for (const entry of [secrets, configs].flatMap((section) => Object.values(mappingOf(section))))
      for (const path of this.paths(mappingOf(entry).file, folder)) this.pulled.whole(path);
  }

  private noteBases(services: Mapping): void {
    if (this.agent !== undefined) this.bases.add(this.agent);
    for (const name of this.bases) {
      const base = mappingOf(services[name]).extends;
      for (const next of textsOf(textOf(base) ?? mappingOf(base).service)) this.bases.add(next);
    }
  }

  private file(path: string, folder: string): void {
    if (this.seen.has(`${path}\0${folder}`)) return;
    this.seen.add(`${path}\0${folder}`);
    const text = withoutTags(this.pulled.definition(path) ?? '');
    for (const part of text.split(/^---(?=\s|$)/m)) {
      const parsed = parseYaml(part);
      if (parsed.fault) this.pulled.unreadable(path, parsed.message);
      else this.document(parsed.value, folder);
    }
  }

  /** A variable stands for its default. The trial holds what Compose really resolves against what was found here. */
  private paths(value: unknown, folder: string): string[] {
    return textsOf(value)
      .map((written) => written.replace(OWN_FOLDER, '.').replace(/\$\{(?!HOME\b)\w+:?-([^${}]*)\}/g, '$1'))
      .filter((path) => !IN_HOME.test(path) && !REMOTE.test(path) && !/[$\0]/.test(path))
      .map((path) => resolve(folder, path));
  }

  /** For paths that leave no trace in the resolved model, and so must be plain. */
  private plainPaths(key: string, value: unknown, folder: string): string[] {
    for (const written of textsOf(value)) {
      // The twin's home folder has markers in place of the user's variables.
      if (key === 'env_file' && IN_HOME.test(written)) continue;
      const [path] = written.replace(OWN_FOLDER, '').includes('$') ? [] : this.paths(written, folder);
      if (path !== undefined && isBelow(this.pulled.root, path)) continue;
      this.pulled.doubts.push({
        detail: `${key} names ${quote(written)}, which is no plain path in the repository, so it cannot be watched.`,
        fix: 'Keep that file in the repository, and write its path with no variable.',
      });
    }
    return this.paths(value, folder).filter((path) => isBelow(this.pulled.root, path));
  }

  private included({ path, project_directory, env_file }: Mapping, folder: string): void {
    for (const file of this.plainPaths('env_file', env_file, folder)) this.pulled.file(file);
    const files = this.plainPaths('include', path, folder);
    if (files.length > 0) this.project(files, this.plainPaths('project_directory', project_directory, folder)[0]);
  }

  private service(name: string, service: Mapping, folder: string): void {
    const { pulled } = this;
    for (const file of this.plainPaths('extends', mappingOf(service.extends).file, folder))
      this.file(file, dirname(file));
    const variables = itemsOf(service.env_file).map((entry) => textOf(entry) ?? mappingOf(entry).path);
    const profiles = textsOf(service.security_opt).flatMap((option) => /^seccomp[=:](.+)/.exec(option)?.[1] ?? []);
    const inTree = this.plainPaths('env_file', variables, folder);
    const inHome = textsOf(variables)
      .filter((path) => IN_HOME.test(path))
      .map((path) => join(userHome(), path.replace(/^[^/]*/, '')));
    for (const file of inTree) pulled.optional(file);
    if (this.agent === undefined || this.bases.has(name))
      for (const file of [...inTree, ...inHome]) pulled.agentVariables.add(file);
    for (const file of this.paths([service.label_file, profiles].flat(), folder)) pulled.file(file);
    const hooks = [service.pre_start, service.post_start].flatMap(itemsOf).map((hook) => mappingOf(hook).command);
    const commands = [service.entrypoint, service.command, mappingOf(service.healthcheck).test, ...hooks];
    for (const command of commands) pulled.command(...textsOf(command));
    if (service.build)
      this.build(typeof service.build === 'string' ? { context: service.build } : mappingOf(service.build), folder);
    const mounts = itemsOf(service.volumes).flatMap((entry) => this.mounted(entry, folder));
    pullMounts(pulled, mounts, (this.agent ?? name) === name, textOf(service.working_dir));
  }

  private build({ context = '.', dockerfile, dockerfile_inline, additional_contexts }: Mapping, folder: string): void {
    const { pulled } = this;
    const listed = textsOf(additional_contexts).map((entry) => entry.replace(/^[^=]*=/, ''));
    const further = [...listed, ...textsOf(Object.values(mappingOf(additional_contexts)))];
    const isElsewhere = (written: string): boolean =>
      (REMOTE.test(written) && !/^(service|docker-image):/.test(written)) ||
      this.paths(written, folder).some((path) => !isBelow(pulled.root, path));
    if ([...textsOf(context), ...further].some(isElsewhere)) pulled.doubts.push(BUILT_ELSEWHERE);
    for (const path of this.paths(context, folder)) {
      if (typeof dockerfile_inline === 'string') pulled.dockerfileText(dockerfile_inline, path);
      else for (const file of this.paths(dockerfile ?? 'Dockerfile', path)) pulled.dockerfile(file, path);
    }
    for (const path of this.paths(further, folder)) pulled.whole(path);
  }

  private mounted(entry: unknown, folder: string): Mounted[] {
    const [source = '', target = '', options = ''] = textOf(entry)?.match(/(?:\$\{[^}]*\}|[^:])+/g) ?? [];
    const short = {
      type: /^[./$]/.test(source) && target && 'bind',
      source,
      target,
      read_only: /\bro\b/.test(options),
    };
    const long = typeof entry === 'string' ? short : mappingOf(entry);
    if (long.type !== 'bind') return [];
    const rest = { target: textOf(long.target) ?? '', writable: long.read_only !== true };
    return this.paths(long.source, folder).map((path) => ({ source: path, ...rest }));
  }
}

/** All that the project of one Compose file pulls in. `root` is that of the work tree. */
export function pulledByProject(root: string, file: string, service?: string): Pulled {
  const pulled = new Pulled(root);
  new ComposeReader(pulled, service).project(projectFiles(file));
  for (const path of overridesOf(file)) pulled.awaited.add(path);
  for (const path of rivalsOf(file)) pulled.optional(path);
  if (/^\s*(export\s+)?COMPOSE_(FILE|ENV_FILES)\s*[=:]/m.test(pulled.read(join(dirname(file), '.env')))) {
    pulled.doubts.push({
      detail: 'The file .env chooses further files for Compose, which the trial does not follow.',
      fix: 'List them under include in one Compose file, and name that in target.file.',
    });
  }
  return pulled;
}
