// Reads what a dev container pulls in, with neither Docker nor its CLI.
import { basename, dirname, join, posix, relative, resolve } from 'node:path';
import { userHome } from '../../lab/twin/disk.js';
import { quote } from '../../model/text.js';
import { isBelow } from '../../pack/tree-paths.js';
import { ComposeReader } from '../compose/pulls.js';
import { pullMounts } from '../containers/mounted.js';
import { Pulled } from '../containers/pulled.js';
import { itemsOf, type Mapping, mappingOf, textOf, textsOf } from '../containers/values.js';
import { commandsIn, composeFilesOf, LIFECYCLE, settingsIn, workspaceOf } from './definition.js';
import { fileOf, type Mount, mountOf, optionsIn } from './run-options.js';

/** The twin's own name. That of the checkout differs from one machine to the next, and what is watched must not. */
const ROOT_NAME = 'repository';
const IN_HOME = /^(\$\{(localEnv|env):(HOME|USERPROFILE)\})+/;
/** The files that a task runner reads without being told. */
const TASK_FILES: readonly (readonly [RegExp, readonly string[]])[] = [
  [/\bmake\b/, ['GNUmakefile', 'makefile', 'Makefile']],
  [/\b(npm|pnpm|yarn|bun)\b/, ['package.json']],
  [/\bjust\b/, ['justfile', 'Justfile']],
];

class DevContainerReader {
  private readonly settings: Mapping;
  private readonly workspace: string;
  private readonly folder: string;

  constructor(
    private readonly pulled: Pulled,
    private readonly file: string,
  ) {
    this.settings = settingsIn(file, pulled);
    this.workspace = workspaceOf(file, pulled.root);
    this.folder = dirname(file);
  }

  read(): void {
    const { pulled, settings, file, folder, workspace } = this;
    pulled.offer(workspace);
    pulled.file(join(folder, basename(file).replace('.json', '-lock.json')));
    // It would be taken in place of this one.
    if (folder === workspace) pulled.optional(join(workspace, '.devcontainer/devcontainer.json'));
    for (const command of ['initializeCommand', ...LIFECYCLE].flatMap((key) => commandsIn(settings[key])))
      pulled.command(command);
    for (const name of Object.keys(mappingOf(settings.features)).filter((key) => /^[./]/.test(key)))
      for (const path of this.plain('A feature', name, folder)) pulled.whole(path);
    for (const command of commandsIn(settings.initializeCommand)) this.onHost(this.filled(command));
    this.build();
    this.compose();
    this.options();
  }

  /** What a command of the host runs, though it gives no path to it. */
  private onHost(command: string): void {
    const { pulled, workspace } = this;
    const entered = command.match(/(?<=(?:\bcd|\s-C|--prefix|--dir|--cwd)[ =]["']?)[^\s"';&|)]+/g) ?? [];
    const scripts = command.match(/(?<=\b(?:(?:ba|da|z)?sh|node|python3?) )\w[\w-]*(?![\w./-])/g) ?? [];
    const tasks = TASK_FILES.flatMap(([runner, names]) => (runner.test(command) ? names : []));
    for (const folder of [workspace, ...entered.map((path) => resolve(workspace, path))]) pulled.offer(folder);
    pulled.command(...[...scripts, ...tasks].map((name) => `./${name}`));
  }

  private filled(text: string): string {
    const { root } = this.pulled;
    const inside =
      textOf(this.settings.workspaceFolder) ?? posix.join('/workspaces', ROOT_NAME, relative(root, this.workspace));
    return text
      .replaceAll('${containerWorkspaceFolder}', () => inside)
      .replaceAll('${localWorkspaceFolderBasename}', () =>
        this.workspace === root ? ROOT_NAME : basename(this.workspace),
      )
      .replaceAll('${localWorkspaceFolder}', () => this.workspace);
  }

  /** A path that must be known, and in the work tree, to be watched. */
  private plain(what: string, written: string, from: string): string[] {
    const path = resolve(from, this.filled(written));
    if (!/\$\{|\0/.test(path) && isBelow(this.pulled.root, path)) return [path];
    this.pulled.doubts.push({
      detail: `${what} is ${quote(written)}, which is no plain path in the repository, so it cannot be watched.`,
      fix: 'Keep it in the repository, and write its path with no variable but ${localWorkspaceFolder}.',
    });
    return [];
  }

  private build(): void {
    const { settings, folder, pulled } = this;
    const build = mappingOf(settings.build);
    for (const written of textsOf(settings.dockerFile ?? build.dockerfile)) {
      const context = textOf(settings.dockerFile === undefined ? build.context : settings.context);
      for (const path of this.plain('The Dockerfile', written, folder))
        pulled.dockerfile(path, context ? (this.plain('The context', context, folder)[0] ?? folder) : dirname(path));
    }
  }

  private compose(): void {
    const { settings, pulled } = this;
    const areKnown = textsOf(settings.dockerComposeFile).map(
      (path) => this.plain('A Compose file', path, this.folder).length > 0,
    );
    const files = composeFilesOf(settings, this.file, pulled.root).filter((_, index) => areKnown[index]);
    if (files.length > 0) new ComposeReader(pulled, textOf(settings.service)).project(files);
  }

  private options(): void {
    const { settings, pulled, workspace } = this;
    const options = optionsIn(textsOf(settings.runArgs).map((word) => this.filled(word)));
    for (const path of options.flatMap((option) => fileOf(option) ?? [])) pulled.optional(resolve(workspace, path));
    for (const { name, value } of options)
      if (name === '--env-file') pulled.agentVariables.add(resolve(workspace, value.replace(IN_HOME, userHome)));
    const usual = `type=bind,source=\${root},target=/workspaces/${ROOT_NAME}`;
    const written = [settings.workspaceMount ?? usual, ...itemsOf(settings.mounts)].map((entry) => {
      const value =
        textOf(entry) ??
        Object.entries(mappingOf(entry))
          .map((pair) => pair.join('='))
          .join();
      return { name: '--mount', value };
    });
    const hostPath = ({ source }: Mount): string =>
      resolve(workspace, source === '${root}' ? pulled.root : this.filled(source));
    const binds = [...written, ...options]
      .flatMap((option) => mountOf(option) ?? [])
      .filter(({ type }) => type === 'bind')
      .map((mount) => ({ ...mount, source: hostPath(mount), target: this.filled(mount.target) }));
    pullMounts(pulled, binds, true);
  }
}

/** All that one devcontainer.json pulls in. `root` is that of the work tree. */
export function pulledByDevContainer(root: string, file: string): Pulled {
  const pulled = new Pulled(root);
  new DevContainerReader(pulled, file).read();
  return pulled;
}
