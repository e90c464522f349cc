// The twin's .git: no object or ref of the real one, but its hooks and settings.
import { rmSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { isBelow } from '../../pack/tree-paths.js';
import { makeOpenFolder } from '../markers.js';
import type { Copier } from './copier.js';
import { bytesAt, createOpenFile, targetAt } from './disk.js';
import { askGit } from './git.js';

const OWN_SETTINGS = '[core]\n\trepositoryformatversion = 0\n\tbare = false\n';
/** These describe how the real repository is stored. */
const OF_THE_STORE =
  /^(extensions|index)\.|^core\.(repositoryformatversion|bare|worktree|sparsecheckout\w*|splitindex|fsmonitor)$|\.(promisor|partialclonefilter)$/;
/** The commit holds the files as they are in the work tree, so none may be converted on the way. */
const NO_CONVERSION = '* -text -filter -ident -working-tree-encoding\n';

function lineOf(path: string): string | undefined {
  return targetAt(path)?.isFile() ? bytesAt(path)?.toString().trim() : undefined;
}

/** One repository's folder in the twin. A linked worktree becomes a whole repository, with the settings that it shares. */
export class GitFolder {
  readonly path: string;
  readonly branch: string;
  readonly #real: string;
  readonly #shared: string;

  constructor(
    private readonly source: string,
    private readonly destination: string,
    private readonly copier: Copier,
  ) {
    const { checkout, repository } = copier.places;
    const pointer = /^gitdir: (.*)/.exec(lineOf(join(source, '.git')) ?? '')?.[1];
    this.#real = resolve(source, pointer ?? '.git');
    this.#shared = resolve(this.#real, lineOf(join(this.#real, 'commondir')) ?? '.');
    this.branch =
      /^ref: (refs\/heads\/\w[\w./-]*)$/.exec(lineOf(join(this.#real, 'HEAD')) ?? '')?.[1] ?? 'refs/heads/main';
    const isSubmodule =
      source !== checkout && this.#real === this.#shared && isBelow(join(checkout, '.git/modules'), this.#real);
    this.path = isSubmodule ? join(repository, relative(checkout, this.#real)) : join(destination, '.git');
    for (const name of ['objects', 'refs/heads', 'info']) makeOpenFolder(join(this.path, name));
    createOpenFile(join(this.path, 'HEAD'), `ref: ${this.branch}\n`);
    createOpenFile(join(this.path, 'config'), OWN_SETTINGS);
    createOpenFile(join(this.path, 'info/attributes'), NO_CONVERSION);
    if (isSubmodule) createOpenFile(join(destination, '.git'), `gitdir: ${relative(destination, this.path)}\n`);
  }

  /** A setting's value, with no path that leads to the real checkout or to real hooks. */
  #relocated(key: string, value: string): string {
    if (key === 'core.hookspath' && !value.startsWith('~')) {
      const hooks = resolve(this.source, value);
      if (hooks === join(this.#shared, 'hooks')) return join(this.path, 'hooks');
      return !isAbsolute(value) && isBelow(this.source, hooks) ? value : this.copier.counterpartOf(hooks);
    }
    const isPath = isAbsolute(value) && (/^include(if)?\./.test(key) || isBelow(this.copier.places.checkout, value));
    return isPath ? this.copier.counterpartOf(value) : value;
  }

  #settingsIn(file: string): string[] {
    const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
    const listed = targetAt(file) && askGit(this.destination, ['config', '--file', file, '--list', '-z']);
    return (listed ?? []).flatMap((setting) => {
      const [, section = '', part, name = '', value = 'true'] =
        /^([^.]+)\.(?:([^\n]*)\.)?([^.\n]+)(?:\n([^]*))?$/.exec(setting) ?? [];
      const key = `${section}.${name}`;
      const head = part === undefined ? section : `${section} ${quoted(part)}`;
      return OF_THE_STORE.test(key) ? [] : `[${head}]\n\t${name} = ${quoted(this.#relocated(key, value))}\n`;
    });
  }

  /** Git on the host takes settings from these, so a launcher may guard them. They stay empty. */
  #copyGuardedPlaces(): void {
    const [real, twin] = [
      (name: string): string => join(this.#shared, name),
      (name: string): string => join(this.path, name),
    ];
    if (lineOf(real('commondir')) === '.') createOpenFile(twin('commondir'), '.\n');
    if (targetAt(real('worktrees'))) makeOpenFolder(twin('worktrees'));
    if (targetAt(real('config.worktree'))) createOpenFile(twin('config.worktree'), '');
  }

  /** Comes after the commit, so that nothing of the user's runs while it is made. */
  copySettings(): void {
    const { copier, path } = this;
    for (const name of ['hooks', 'info/exclude']) copier.copyUntracked(join(this.#shared, name), join(path, name));
    if (!targetAt(join(path, 'hooks'))) {
      rmSync(join(path, 'hooks'), { force: true });
      makeOpenFolder(join(path, 'hooks'));
    }
    this.#copyGuardedPlaces();
    const files = [join(this.#shared, 'config'), join(this.#real, 'config.worktree')];
    const settings = [OWN_SETTINGS, ...files.flatMap((file) => this.#settingsIn(file))].join('');
    const config = join(path, 'config');
    rmSync(config);
    createOpenFile(config, copier.standIns.scrubbed(settings, 'repository', copier.nameOf(config), 'login'));
  }
}
