// Reads a devcontainer.json with its lines, and with neither Docker nor the CLI, which resolves what is started.
import { basename, dirname, posix, relative } from 'node:path';
import { findNodeAtLocation, type Node, parse, parseTree } from 'jsonc-parser';
import { lineFinder } from '../../input/decode.js';
import type { DataPath } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { changesIn } from '../compose/advice.js';
import type { Changes } from '../containers/locate.js';
import { composeFile, type ComposeFile, statedService } from '../compose/stated.js';
import { sourceOf, type StatedContainer, type StatedMount, TWIN_NAME } from '../containers/stated.js';
import { itemsOf, type Mapping, mappingOf, textOf, textsOf } from '../containers/values.js';
import { variablesIn } from '../containers/written.js';
import type { Candidate, Need, Place } from '../scanner.js';
import { NO_NETWORK } from './advice.js';
import { commandsIn, composeFilesOf, workspaceOf } from './definition.js';
import { settingsOfRun } from './needs.js';
import { type Mount, mountOf, type Option, optionsIn } from './run-options.js';

/** Keys of the definition, under the names that a Compose service has for them. The later one counts. */
const SETTINGS = Object.entries({
  privileged: 'privileged',
  capAdd: 'cap_add',
  securityOpt: 'security_opt',
  containerUser: 'user',
  remoteUser: 'user',
});

export class DevContainerFile {
  readonly project: readonly ComposeFile[];
  readonly service: string;
  private readonly settings: Mapping;
  private readonly tree: Node | undefined;
  private readonly workspace: string;

  constructor(private readonly candidate: Candidate) {
    const { file, root, text } = candidate;
    this.settings = mappingOf(parse(text, [], { allowTrailingComma: true }));
    this.tree = parseTree(text, [], { allowTrailingComma: true });
    this.workspace = workspaceOf(file, root);
    const files = composeFilesOf(this.settings, file, root);
    this.project = files.map((path) => composeFile(path, dirname(files[0] ?? path)));
    this.service = textOf(this.settings.service) ?? '';
  }

  private at(...path: DataPath): Place {
    const { file, text } = this.candidate;
    return { file, line: lineFinder(text)((this.tree && findNodeAtLocation(this.tree, [...path])?.offset) ?? 0) };
  }

  /** As the CLI would in the twin. The home folder becomes ~, and the workspace a dot. */
  private filled(text: string): string {
    const { root } = this.candidate;
    const inside =
      textOf(this.settings.workspaceFolder) ?? posix.join('/workspaces', TWIN_NAME, relative(root, this.workspace));
    return text
      .replaceAll('${containerWorkspaceFolder}', () => inside)
      .replaceAll('${localWorkspaceFolderBasename}', () =>
        this.workspace === root ? TWIN_NAME : basename(this.workspace),
      )
      .replaceAll('${localWorkspaceFolder}', '.')
      .replaceAll('${devcontainerId}', 'ID')
      .replace(/\$\{(?:localEnv|env):(\w+)(?::([^}]*))?\}/g, (whole, name: string, otherwise?: string) => {
        if (name === 'HOME' || name === 'USERPROFILE') return name === 'HOME' ? '~' : '';
        return name === 'SSH_AUTH_SOCK' ? whole : (process.env[name] ?? otherwise ?? whole);
      });
  }

  private options(): { option: Option; place: Place }[] {
    const words = textsOf(this.settings.runArgs).map((word) => this.filled(word));
    return optionsIn(words).map((option) => {
      const index = words.indexOf(option.words.at(-1) ?? '');
      return { option, place: index === -1 ? this.at('runArgs') : this.at('runArgs', index) };
    });
  }

  private mounts(): StatedMount[] {
    const { workspaceMount, mounts } = this.settings;
    const stated = (mount: Mount | undefined, place: Place): StatedMount[] => {
      if (!mount?.target.startsWith('/') || mount.type === 'tmpfs') return [];
      const { type, source, target, writable } = mount;
      const isPath = type === 'bind' || source.startsWith('~');
      const origin = isPath ? sourceOf(source, this.workspace) : ({ from: 'volume', source } as const);
      return [{ ...origin, target: posix.join(target, '.'), writable, place }];
    };
    const written = (entry: unknown, place: Place): StatedMount[] => {
      const fields = Object.entries(mappingOf(entry)).map((pair) => pair.join('='));
      return stated(mountOf({ name: '--mount', value: this.filled(textOf(entry) ?? fields.join()) }), place);
    };
    const source = relative(this.workspace, this.candidate.root) || '.';
    const usual = `type=bind,source=${source},target=/workspaces/${TWIN_NAME}`;
    return [
      ...(this.project.length > 0 ? [] : written(workspaceMount ?? usual, this.at('workspaceMount'))),
      ...itemsOf(mounts).flatMap((entry, index) => written(entry, this.at('mounts', index))),
      ...this.options().flatMap(({ option, place }) => stated(mountOf(option), place)),
    ];
  }

  private variables(): (readonly [string, Place])[] {
    const ofOptions = this.options().flatMap(({ option: { name, value }, place }) => {
      const inFile = name === '--env-file' ? [...variablesIn(sourceOf(value, this.workspace).source).keys()] : [];
      return (name === '--env' ? [value.replace(/=.*/s, '')] : inFile).map((each) => [each, place] as const);
    });
    const ofKeys = ['containerEnv', 'remoteEnv'].flatMap((key) =>
      Object.keys(mappingOf(this.settings[key])).map((name) => [name, this.at(key, name)] as const),
    );
    return [...ofOptions, ...ofKeys];
  }

  private envFiles(): string[] {
    return this.options().flatMap(({ option: { name, value } }) =>
      name === '--env-file' ? sourceOf(value, this.workspace).source : [],
    );
  }

  private ownSettings(): StatedContainer['settings'] {
    const words = textsOf(this.settings.runArgs);
    const ofRun = settingsOfRun(words).map(({ setting, index }) => ({ setting, place: this.at('runArgs', index) }));
    const ofKeys = SETTINGS.flatMap(([key, name]) =>
      itemsOf(this.settings[key]).map((value) => ({ setting: [name, String(value)] as const, place: this.at(key) })),
    );
    return [...ofRun, ...ofKeys];
  }

  changes(): Changes {
    if (this.project[0]) return changesIn(this.project[0].file);
    const { root } = this.candidate;
    const { workspaceMount, workspaceFolder } = this.settings;
    // The twin's folder has another name than the team's, and so has the usual place for it inside.
    const isNamedByFolder = [workspaceMount, workspaceFolder].some((path) => textOf(path)?.includes('Basename}'));
    const name = this.workspace === root ? '${localWorkspaceFolderBasename}' : basename(root);
    const inside = (target: string): string =>
      workspaceMount === undefined || isNamedByFolder ? target.replace(`/${TWIN_NAME}/`, () => `/${name}/`) : target;
    return {
      noNetwork: NO_NETWORK,
      mountReadOnly: (source, target) =>
        `Add to mounts: "source=\${localWorkspaceFolder}/${relative(this.workspace, source)},target=${inside(target)},type=bind,readonly"`,
    };
  }

  hostCommands(): Need[] {
    const place = this.at('initializeCommand');
    return commandsIn(this.settings.initializeCommand).map((command) => ({
      what: `runs ${quote(command)} on the host`,
      place,
    }));
  }

  container(): StatedContainer {
    const { file, root } = this.candidate;
    const service = this.project.length > 0 ? statedService(this.project, this.service, root) : undefined;
    const settings = [...(service?.settings ?? []), ...this.ownSettings()];
    const isCutOff = settings.some(({ setting: [key, value] }) => key === 'network_mode' && value === 'none');
    return {
      root,
      place: service?.place ?? { file, line: this.at().line },
      mounts: [...(service?.mounts ?? []), ...this.mounts()],
      variables: new Map([...(service?.variables ?? []), ...this.variables()]),
      keyFiles: service?.keyFiles,
      envFiles: [...(service?.envFiles ?? []), ...this.envFiles()],
      settings,
      lasts: true,
      isRouted: service?.isRouted ?? !isCutOff,
    };
  }
}
